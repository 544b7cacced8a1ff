"""Erasures. None can be undone, and none touches a result. Follow each with `remnants.purge`."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, Right, changing
from tournament.events.staff import rename_login
from tournament.models import Event, Player
from tournament.people.services import elsewhere
from tournament.privacy import wiping
from tournament.privacy.signals import erased
from tournament.privacy.wiping import ERASED as ERASED


def with_contacts(event: Event) -> QuerySet[Player]:
    return event.players.exclude(email="", phone="", guardian="", answers={})


def erase_contacts(change: Change) -> None:
    """Every email, phone number, guardian and answer, and the reasons that quote a contact."""
    change.require(Right.ERASE)
    if (players := with_contacts(change.event)).exists():
        wiping.contacts(change.event, players)
        change.log("contacts_erased")
        _announce(change, {})


def registrations(player: Player) -> list[Player]:
    """One person's registrations: the one that was kept, then its merged duplicates."""
    return sorted(wiping.registrations(player.pk), key=lambda each: bool(each.merged_into_id))


def logins_of(players: list[Player]) -> list[Any]:
    return list(dict.fromkeys(each.user for each in players if each.user))


def anonymise(change: Change, player: Player) -> None:
    """In all their events. The organisers of one that the actor does not run are asked to."""
    others = [other for other in elsewhere(player) if not other.anonymised]
    anonymise_here(change, player)
    for other in others:
        with changing(other.event, change.actor) as there:
            if there.may(Right.ERASE):
                anonymise_here(there, other)
            else:
                Player.objects.among([other]).update(erasure_asked_at=there.now, unnamed=True)
                there.log("erasure_asked", player=other.number)


def anonymise_here(change: Change, player: Player) -> None:
    """Their staff login, if they have one, loses its name and keeps its access."""
    change.require(Right.ERASE)
    players = registrations(change.event.players.get(pk=player.pk))
    if all(each.anonymised for each in players):
        raise Refusal(_("This player was anonymised."), "player_anonymised")
    logins = logins_of(players)
    wiping.person(change.event, player.pk)
    for user in logins:
        name = wiping.nameless_login(user.pk)
        rename_login(change, user, name, name)
    change.log("anonymised", player=players[0].number, logins=[user.pk for user in logins])
    _announce(change, {each.number: each.name for each in players})


def _announce(change: Change, names: dict[int, str]) -> None:
    def send() -> None:
        erased.send(Player, event=change.event, at=change.now, names=names)

    transaction.on_commit(send, robust=True)


def ask_for_erasure(change: Change, player: Player, *, wanted: bool) -> None:
    """An organiser does the erasing, since a card left on a table must not be enough for it."""
    change.require(Right.OWN_AFFAIRS, player)
    if bool(player.erasure_asked_at) != wanted:
        player.erasure_asked_at = change.now if wanted else None
        player.save(update_fields=["erasure_asked_at"])
        action = "erasure_asked" if wanted else "erasure_cancelled"
        change.log(action, player=player.number, touched=())
