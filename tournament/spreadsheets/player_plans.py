"""Works out what importing a list of players would do, without writing anything."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from django.utils import timezone

from games.text import Refusal, Text
from tournament.models import Event, Player
from tournament.rules.groupings import by_key, categories_of
from tournament.rules.names import family_name, fold, is_first_name, look_alike
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.spreadsheets.columns import NO_CHOICES, Choices
from tournament.spreadsheets.faults import Report, listed
from tournament.spreadsheets.former_names import refuse_former_names
from tournament.spreadsheets.player_columns import LAYOUT, TOO_MANY
from tournament.spreadsheets.player_files import (
    A_PHONE,
    PlayerFile,
    PlayerRow,
    read_players,
)
from tournament.spreadsheets.reading import Spreadsheet

NUMBER_TAKEN = Text(
    "Number {number} is already {known}’s. Correct the name if it is the same person; otherwise "
    "change the number, or leave it empty."
)
NOT_UPDATED = Text("Already registered with other details, which are left as they are: {items}.")
NAMESAKES = Text("Same name as another player, and counted as somebody else: {items}.")
ON_ROW = Text("{name} (row {row})")
LOTS_KEPT = Text("The lots that settle ties come from the file, and are not drawn again.")
LOTS_IGNORED = Text("The file’s tie-break lots are ignored, because the event already has players.")
MARKED = Text("Marked as withdrawn or excluded: {items}.")
BY_NUMBER = Text(
    "Minors shown in public by number only, because their first name has no column of its own: "
    "{count}. They are {items}."
)
RENAMED = Text("Already registered, and now shown in public as: {items}.")
STILL_REGISTERED = Text(
    "Already registered, though their ticket was left out. Withdraw them if they are not coming: "
    "{items}."
)
IN_PUBLIC = Text("These teams and categories will show in public: {items}.")
DETAILS = (
    *("name", "alias", "email", "phone", "group", "minor", "unnamed"),
    *("team", "is_reserve", "categories", "member", "pair_names"),
)
# A spreadsheet drops a phone's first 0, which leaves eight or nine digits.
PHONES = range(10**7, 10**9)


class PlayerUpdate(NamedTuple):
    """A registered player with the file's changes applied, not saved yet."""

    player: Player
    fields: list[str]


@dataclass(frozen=True)
class PlayerPlan:
    file: PlayerFile
    # The event's stamp at planning time. If it changes, the plan is made again.
    stamp: str
    new: list[PlayerRow]
    updates: list[PlayerUpdate]
    skipped: int
    keeps_lots: bool
    notes: list[Text]

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.updates)


def plan_players(event: Event, data: bytes, choices: Choices = NO_CHOICES) -> PlayerPlan:
    """Writes nothing and takes no lock. Raises a Refusal for a file that cannot be imported."""
    return plan_spreadsheet(event, Spreadsheet(data, LAYOUT, choices))


def plan_spreadsheet(event: Event, spreadsheet: Spreadsheet) -> PlayerPlan:
    day = event.starts_on or timezone.localdate(timezone=event.zone)
    return plan_file(event, read_players(spreadsheet, day, MAX_PLAYERS))


def plan_file(event: Event, file: PlayerFile) -> PlayerPlan:
    report = file.report.copy()
    # Merged duplicates are included, so that importing the same list does not add them again.
    known = {player.number: player for player in event.players.all()}
    by_id = {player.pk: player for player in known.values()}
    matches = _matches(file.rows, known)
    new, differing = [], []
    updates: dict[int, PlayerUpdate] = {}
    for row in file.rows:
        if not (match := matches.get(row.row)):
            new.append(row)
            # A row with a lot comes from an export, so its number is a real player number.
            if (row.number or 0) in PHONES and row.lot is None:
                reason = A_PHONE.fill(typed=row.number, remedy=file.remedy)
                report.fault(row.row, file.headings["number"], reason)
        elif match.anonymised:
            continue
        elif not (row.anonymised or _same_person(row, match)):
            reason = NUMBER_TAKEN.fill(number=row.number, known=match.name)
            report.fault(row.row, file.headings["number"], reason)
        else:
            kept = by_id[match.merged_into_id or match.pk]
            player, fields = updates.get(kept.pk) or PlayerUpdate(kept, [])
            if hiding := privacy_updates(row, player):
                player = copy(player)
                vars(player).update(hiding)
                updates[kept.pk] = PlayerUpdate(player, sorted({*fields, *hiding}))
            if _has_other_details(row, player if kept is match else match):
                differing.append(match)
    report.refuse_faults()
    if matches:
        unnumbered = [ON_ROW.fill(name=row.name, row=row.row) for row in new if not row.number]
        refuse_former_names(event, unnumbered, known.values(), matches.values())
    if len(known) + len(new) > MAX_PLAYERS:
        raise Refusal(TOO_MANY, "too_many_players")

    updated = [player for player, _ in updates.values()]
    report.note(RENAMED, [f"{p.name} → " + f"{p.public_name} #{p.number}".strip() for p in updated])
    _note_by_number(report, [*new, *updated])
    report.note(NOT_UPDATED, differing)
    gone, matched = {name.casefold() for name in file.not_coming}, set(matches.values())
    staying = (
        p for p in known.values() if not (p in matched or p.withdrawn_at or p.merged_into_id)
    )
    report.note(STILL_REGISTERED, [player for player in staying if player.name.casefold() in gone])
    _note_namesakes(report, new, [player.name for player in known.values()])
    report.note(MARKED, [row.name or row.number for row in new if row.withdrawn or row.excluded])
    report.note(
        IN_PUBLIC,
        list(by_key(n for r in new for n in (r.team, *categories_of(r.categories))).values()),
    )
    has_lots = any(row.lot is not None for row in new)
    if has_lots:
        report.notes.append(LOTS_IGNORED if known else LOTS_KEPT)
    skipped, keeps_lots = len(file.rows) - len(new), has_lots and not known
    return PlayerPlan(
        file, event.stamp, new, [*updates.values()], skipped, keeps_lots, report.notes
    )


def _matches(rows: Sequence[PlayerRow], known: Mapping[int, Player]) -> dict[int, Player]:
    """The registered player on each row that has one: by number, or else by name."""
    matches = {row.row: known[row.number] for row in rows if row.number and row.number in known}
    claimed = {row.number for row in rows}
    by_name: dict[str, deque[Player]] = defaultdict(deque)
    for number, player in known.items():
        if number not in claimed:
            by_name[player.name.casefold()].append(player)
    unnumbered = [row for row in rows if not row.number]
    for row in unnumbered:
        if namesakes := by_name.get(row.name.casefold()):
            matches[row.row] = namesakes.popleft()
    # A player imported as "DUPONT Marie" may now have the first name in a separate column.
    for row in (row for row in unnumbered if row.first_name and row.row not in matches):
        family = family_name(row.name, row.first_name)
        for name in (f"{family} {row.first_name}", f"{family}, {row.first_name}"):
            namesakes = by_name.get(name.casefold())
            if namesakes and fold(namesakes[0].first_name) in ("", fold(row.first_name)):
                matches[row.row] = namesakes.popleft()
                break
    return matches


def _same_person(row: PlayerRow, player: Player) -> bool:
    """The desk may have mended a spelling, or completed a name, since the last import."""
    one, other = row.name, player.name
    if one in (other, player.alias):
        return True
    a, b = set(fold(one).split()), set(fold(other).split())
    return bool(a and b and (a <= b or b <= a)) or look_alike(one, other)


def privacy_updates(row: PlayerRow, player: Player) -> dict[str, object]:
    """The fields to change on a registered player. A file may only make them more private."""
    if player.anonymised:
        return {}
    minor = row.minor or player.minor
    first_name = player.first_name
    if minor and not first_name and is_first_name(player.name, row.first_name):
        first_name = row.first_name
    family = set(fold(player.name).split()) - set(fold(first_name or row.first_name).split())
    gives_away = minor and not family.isdisjoint(fold(row.alias).split())
    wanted = {
        "minor": minor,
        # Erasing cannot be undone, so it is left to its own page.
        "unnamed": player.unnamed or row.unnamed or row.anonymised,
        "alias": player.alias or ("" if gives_away else row.alias),
        "first_name": first_name,
    }
    return {field: value for field, value in wanted.items() if value != getattr(player, field)}


def _has_other_details(row: PlayerRow, player: Player) -> bool:
    pairs = [
        *((getattr(row, key), getattr(player, key)) for key in DETAILS),
        (row.withdrawn, bool(player.withdrawn_at)),
    ]
    return any(given and given != stored for given, stored in pairs)


def _note_by_number(report: Report, players: Sequence[PlayerRow | Player]) -> None:
    names = [
        p.name for p in players if p.minor and not (p.public_name or p.unnamed or p.anonymised)
    ]
    if names:
        report.notes.append(BY_NUMBER.fill(count=len(names), items=listed(names)))


def _note_namesakes(report: Report, new: list[PlayerRow], known: list[str]) -> None:
    def words(name: str) -> tuple[str, ...]:
        return tuple(sorted(fold(name).split())) or (name,)

    seen = set(map(words, known))
    namesakes = []
    for row in new:
        if row.name and words(row.name) in seen:
            namesakes.append(ON_ROW.fill(name=row.name, row=row.row))
        seen.add(words(row.name))
    report.note(NAMESAKES, namesakes)
