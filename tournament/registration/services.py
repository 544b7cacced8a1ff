"""Registering, editing, withdrawing and checking in players."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Event, Mail, Player
from tournament.play.seats import restore_seats, vacate_seats
from tournament.play.telling import post_mail
from tournament.registration import waiting
from tournament.registration.numbers import free_numbers, require_lost
from tournament.rules.groupings import MAX_IN_EVENT, by_key, categories_of
from tournament.rules.lots import new_seed, player_lot
from tournament.rules.names import clean_name, is_first_name, tidy
from tournament.rules.seating.constraints import MAX_PLAYERS


def register(change: Change, player: Player, *, any_number: bool = False) -> Player:
    """`player` is unsaved. Anybody may register while sign-up is open."""
    _require_sign_up(change, None)
    if player.number is not None and not any_number:
        require_lost(change.event, player.number)
    add_players(change.event, [player])
    change.log("registered", player=player.number, touched=[player])
    return player


def admit(change: Change, player: Player, *, any_number: bool = False) -> Player:
    """Registers somebody who has not played yet, on the waiting list if the event is full."""
    if (any_number or player.number is None) and waiting.is_full(change.event):
        waiting.put_last(change, player)
    register(change, player, any_number=any_number)
    if player.waiting_order:
        change.log("put_on_waiting_list", player=player.number, touched=[player])
    post_mail(Player.objects.among([player]), Mail.Kind.LINK)
    return player


def sign_up_again(change: Change, player: Player) -> None:
    """Somebody who withdrew, or left the waiting list, comes after everybody else."""
    _require_sign_up(change, player)
    if not player.withdrawn_at or player.waiting_order:
        return
    if waiting.is_full(change.event):
        waiting.put_last(change, player)
        player.save(update_fields=["waiting_order", "withdrawn_at"])
        change.log("put_on_waiting_list", player=player.number, touched=[player])
    else:
        _bring_back(change, [player])


def _require_sign_up(change: Change, player: Player | None) -> None:
    if not change.may(Right.REGISTER, player):
        raise Refusal(_("Sign-up is closed. Please go to the desk."), "sign_up_closed")


def add_players(event: Event, players: Sequence[Player]) -> None:
    """Gives unsaved players a number and a lot if they have none, then saves them together."""
    known = dict(event.players.values_list("number", "lot"))
    if len(known) + len(players) > MAX_PLAYERS:
        raise Refusal(_("An event is limited to 10,000 players."), "too_many_players")
    numbers = {*known, *(player.number for player in players if player.number)}
    lots = {*known.values(), *(player.lot for player in players)}
    free = free_numbers(event, numbers)
    own_seed = new_seed() if event.lot_seed_is_out else ""
    for player in players:
        player.event = event
        _clean(player)
        player.number = player.number or next(free)
        if player.lot is None:
            # A player who was lost in a restore gets the same lot again.
            player.lot_seed = own_seed if player.number >= event.first_player_number else ""
            player.lot = player_lot(player.lot_seed or event.lot_seed, player.number, lots)
        lots.add(player.lot)
    _check_categories(event, [player.categories for player in players])
    Player.objects.bulk_create(players)


def _check_categories(event: Event, added: Sequence[str]) -> None:
    if not any(added):
        return
    stored = {*added, *event.players.values_list("categories", flat=True).distinct()}
    if len(by_key(name for own in stored for name in categories_of(own))) > MAX_IN_EVENT:
        message = _("An event is limited to %(most)s categories.") % {"most": MAX_IN_EVENT}
        raise FieldRefusal("categories", message, "too_many_categories")


def _clean(player: Player) -> None:
    player.name = clean_name(player.name, required=not player.anonymised)
    player.phone = tidy(player.phone)
    if not is_first_name(player.name, player.first_name):
        player.first_name = ""


def edit(change: Change, player: Player, values: Mapping[str, Any]) -> None:
    is_naming = values.keys() <= {"alias", "unnamed"}
    change.require(Right.CHOOSE_NAME if is_naming else Right.EDIT_PLAYER, player)
    changed = {key: value for key, value in values.items() if getattr(player, key) != value}
    if changed.keys() & {"user", "ineligible"}:
        # Otherwise a referee could unlink themselves and confirm their own table (C4).
        change.require(Right.OVERRULE)
    if not changed:
        return
    if player.anonymised:
        raise FieldRefusal("name", _("This player was anonymised."), "player_anonymised")
    for key, value in changed.items():
        setattr(player, key, value)
    if changed.get("first_name") and not is_first_name(player.name, player.first_name):
        message = _("Give the first name alone, as it is written in the name.")
        raise FieldRefusal("first_name", message, "bad_first_name")
    _clean(player)
    _check_categories(change.event, [changed.get("categories", "")])
    player.save()
    change.log("player_edited", player=player.number, fields=sorted(changed), touched=[player])


def withdraw(change: Change, players: Sequence[Player]) -> None:
    """Their games and their rank stay. Each place that they free goes to the first who waits."""
    places = sum(not player.withdrawn_at for player in players)
    _withdraw(change, players, "withdrawn")
    waiting.promote(change, places)


def _withdraw(change: Change, players: Sequence[Player], action: str) -> None:
    for player in players:
        change.require(Right.WITHDRAW, player)
    leaving = [player for player in players if player.waiting_order or not player.withdrawn_at]
    if leaving:
        _set_withdrawn(leaving, change.now)
        vacate_seats(*leaving)
        change.log(action, players=[player.number for player in leaving], touched=leaving)


def withdraw_together(change: Change, players: Sequence[Player]) -> None:
    """It can be undone, so it is logged apart and promotes nobody."""
    change.require(Right.WITHDRAW_MANY)
    _withdraw(change, [player for player in players if not player.checked_in], "withdrawn_together")


def reinstate(change: Change, players: Sequence[Player]) -> None:
    """Even past the capacity, or out of turn from the waiting list."""
    change.require(Right.WITHDRAW)
    waiting.give_places(change, [player for player in players if player.waiting_order])
    _bring_back(change, [p for p in players if p.withdrawn_at and not p.waiting_order])


def _bring_back(change: Change, back: Sequence[Player]) -> None:
    if back:
        _set_withdrawn(back, None)
        restore_seats(*back)
        change.log("reinstated", players=[player.number for player in back], touched=back)


def _set_withdrawn(players: Sequence[Player], at: datetime | None) -> None:
    """In one query: thousands may go at once, and every referee waits for the lock meanwhile."""
    Player.objects.among(players).update(withdrawn_at=at, waiting_order=None)
    for player in players:
        player.withdrawn_at, player.waiting_order = at, None


def check_in(change: Change, player: Player, present: bool) -> None:
    change.require(Right.CHECK_IN, player)
    if player.checked_in != present:
        player.checked_in = present
        player.save(update_fields=["checked_in"])
        action = "checked_in" if present else "check_in_undone"
        change.log(action, player=player.number, touched=[player])
