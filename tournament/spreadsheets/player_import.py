"""Registers the players of a file, all or none, and nobody twice."""

from collections import defaultdict, deque
from dataclasses import dataclass

from games.text import Refusal, Text
from tournament.changes import Change
from tournament.models import Event, Player, Role, Sanction
from tournament.registration.services import add_players
from tournament.rules.names import fold, look_alike
from tournament.rules.seating.terms import MAX_PLAYERS
from tournament.spreadsheets.faults import Report
from tournament.spreadsheets.player_files import TOO_MANY, PlayerFile, PlayerRow, read_players

NUMBER_TAKEN = Text(
    "Number {number} is already {known}’s. Correct the name if it is the same person; otherwise "
    "change the number, or leave it empty.",
    "Le numéro {number} est déjà celui de {known}. Corrigez le nom si c’est la même personne ; "
    "sinon, changez le numéro ou laissez-le vide.",
)
NOT_UPDATED = Text(
    "Already registered with other details, and left as they are: {items}.",
    "Déjà inscrits avec d’autres informations, et laissés tels quels : {items}.",
)
NAMESAKES = Text(
    "Same name as another player, and counted as somebody else: {items}.",
    "Même nom qu’un autre joueur, mais comptés comme une autre personne : {items}.",
)
ON_ROW = Text("{name} (row {row})", "{name} (ligne {row})")
LOTS_KEPT = Text(
    "The lots that settle ties come from the file, and are not drawn again.",
    "Les tirages de départage viennent du fichier et ne sont pas refaits.",
)
LOTS_IGNORED = Text(
    "The file’s tie-break lots are ignored, because the event already has players.",
    "Les tirages de départage du fichier sont ignorés, car le championnat a déjà des joueurs.",
)
MARKED = Text("Marked as withdrawn or excluded: {items}.", "Marqués forfaits ou exclus : {items}.")
GUESSED = Text(
    "These minors have no first name apart, so check that the public sees no family name: {items}.",
    "Le prénom de ces mineurs n’est pas donné à part. Vérifiez que le public ne voit pas leur nom "
    "de famille : {items}.",
)

_DETAILS = ("name", "alias", "email", "phone", "group", "minor", "unnamed")


@dataclass(frozen=True)
class PlayerPlan:
    file: PlayerFile
    # The event's, before anything was read from it.
    stamp: str
    new: list[PlayerRow]
    skipped: int
    keeps_lots: bool
    notes: list[Text]


def plan_players(event: Event, data: bytes) -> PlayerPlan:
    """Writes nothing and takes no lock. Raises a Refusal for a file that cannot be imported."""
    return _plan(event, read_players(data, MAX_PLAYERS))


def import_players(change: Change, plan: PlayerPlan) -> PlayerPlan:
    """Returns what was done, which differs from `plan` if the desk was quicker."""
    change.require(Role.ORGANISER)
    if plan.stamp != change.event.stamp or change.entries:
        plan = _plan(change.event, plan.file)
    if not plan.new:
        return plan
    players = [_unsaved(change, row, plan.keeps_lots) for row in plan.new]
    add_players(change.event, players)
    change.log("players_imported", count=len(players))
    if plan.keeps_lots:
        change.log("lots_imported")
    excluded = [player for player, row in zip(players, plan.new, strict=True) if row.excluded]
    Sanction.objects.bulk_create(
        Sanction(player=player, kind=Sanction.Kind.EXCLUSION) for player in excluded
    )
    for player in excluded:
        change.log("excluded", player=player.pk)
    return plan


def _unsaved(change: Change, row: PlayerRow, keeps_lots: bool) -> Player:
    copied = (*_DETAILS, "first_name", "anonymised")
    given = {"number": row.number, "lot": row.lot if keeps_lots else None}
    return Player(
        registered_at=change.now,
        withdrawn_at=change.now if row.withdrawn else None,
        **{field: getattr(row, field) for field in copied},
        **given,
    )


def _plan(event: Event, file: PlayerFile) -> PlayerPlan:
    report = file.report.copy()
    # Merged duplicates count, or the list that held them would bring them back.
    known = {player.number: player for player in event.players.all()}
    claimed = {row.number for row in file.rows}
    by_name: dict[str, deque[Player]] = defaultdict(deque)
    for number, player in known.items():
        if number not in claimed:
            by_name[player.name.casefold()].append(player)

    new, differing = [], []
    for row in file.rows:
        namesakes = by_name.get(row.name.casefold())
        unnumbered = namesakes.popleft() if namesakes and not row.number else None
        match = known.get(row.number) if row.number else unnumbered
        if not match:
            new.append(row)
        elif match.anonymised or row.anonymised:
            continue
        elif not _same_person(row.name, match.name):
            reason = NUMBER_TAKEN.fill(number=row.number, known=match.name)
            report.fault(row.row, file.headings["number"], reason)
        elif _says_more(row, match):
            differing.append(match)
    report.refuse_faults()
    if len(known) + len(new) > MAX_PLAYERS:
        raise Refusal(TOO_MANY)

    report.note(NOT_UPDATED, differing)
    _note_namesakes(report, new, [player.name for player in known.values()])
    report.note(MARKED, [row.name or row.number for row in new if row.withdrawn or row.excluded])
    guessed = [r for r in new if r.minor and r.public_name and not (r.first_name or r.alias)]
    report.note(GUESSED, [ON_ROW.fill(name=row.public_name, row=row.row) for row in guessed])
    has_lots = any(row.lot is not None for row in new)
    if has_lots:
        report.notes.append(LOTS_IGNORED if known else LOTS_KEPT)
    skipped = len(file.rows) - len(new)
    return PlayerPlan(file, event.stamp, new, skipped, has_lots and not known, report.notes)


def _same_person(one: str, other: str) -> bool:
    """The desk may have mended a spelling, or completed a name, since the last import."""
    a, b = set(fold(one).split()), set(fold(other).split())
    return one == other or bool(a and b and (a <= b or b <= a)) or look_alike(one, other)


def _says_more(row: PlayerRow, player: Player) -> bool:
    pairs = [
        *((getattr(row, key), getattr(player, key)) for key in _DETAILS),
        (row.withdrawn, bool(player.withdrawn_at)),
    ]
    return any(given and given != stored for given, stored in pairs)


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
