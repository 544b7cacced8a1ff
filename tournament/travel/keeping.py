"""What this site decided about an event, and keeps when a file replaces it."""

from collections.abc import Collection
from datetime import datetime

from tournament.changes import Change
from tournament.models import AuditEntry, Decline, Event, Likeness, Player
from tournament.people.services import about
from tournament.privacy import services as privacy
from tournament.travel.layout import CONTACTS
from tournament.travel.reading import EventFile

_ERASURES = ("anonymised", "contacts_erased")


def _is_the_sites_own(entry: AuditEntry) -> bool:
    """It is about logins, tokens or seasons, none of which a file replaces."""
    is_about_a_login = isinstance(entry.details.get("user"), int)
    return is_about_a_login or entry.action.startswith(("token_", "season_", "event_imported"))


def changes_lost(event: Event, file_times: Collection[datetime]) -> list[AuditEntry]:
    """What was done here, and is not in the file."""
    entries = event.audit.exclude(action__in=_ERASURES).order_by("id").iterator()
    return [e for e in entries if e.at not in file_times and not _is_the_sites_own(e)]


class Kept:
    """Read before the event is emptied."""

    def __init__(self, event: Event) -> None:
        self.players = {player.number: player for player in event.players.all()}
        self.entries = list(filter(_is_the_sites_own, event.audit.order_by("id").iterator()))
        self.erasures = set(_contact_erasures(event))

    def put_back(self, change: Change, file: EventFile) -> None:
        event, same, erased = change.event, set(), []
        # An erasure on either side holds.
        erasures = set(_contact_erasures(event))
        keeps_contacts = not file.has_contacts and erasures <= self.erasures
        for player in event.players.all():
            before = self.players.get(player.number)
            if before and before.registered_at == player.registered_at:
                same.add(player.number)
                _carry(before, player, keeps_contacts)
                erased += [player] * (before.anonymised and not player.merged_into_id)
        for number in self.players.keys() - same:
            Likeness.objects.filter(about((event.pk, number))).delete()
            Decline.objects.filter(event=event, number=number).delete()
        self._put_back_log(event, same)
        for player in (player for player in erased if not player.anonymised):
            privacy.anonymise_here(change, player)
        if self.erasures - erasures:
            privacy.erase_contacts(change)

    def _put_back_log(self, event: Event, same: set[int]) -> None:
        for entry in self.entries:
            # After a round trip, the file has a copy of it.
            event.audit.filter(at=entry.at, action=entry.action, pk__gt=entry.pk).delete()
        AuditEntry.objects.bulk_create(
            e for e in self.entries if "player" not in e.details or e.details["player"] in same
        )


def _contact_erasures(event: Event) -> list[datetime]:
    return list(event.audit.filter(action="contacts_erased").values_list("at", flat=True))


def _carry(before: Player, player: Player, keeps_contacts: bool) -> None:
    """Their link and login, and whatever hides more of them."""
    values = {name: getattr(before, name) for name in ("link", "link_replaced_at")}
    if not player.anonymised:
        for name in ("user_id", "minor", "unnamed", "alias", "erasure_asked_at"):
            values[name] = getattr(player, name) or getattr(before, name)
        if keeps_contacts:
            values |= {name: getattr(before, name) for name in CONTACTS}
    Player.objects.filter(pk=player.pk).update(**values)
