"""An event's rules in words, from its settings. The page and the PDF both read them here."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.sheets import SheetRules
from scoring.measures import Measure, metrics
from scoring.scores import PointsGrid
from tournament.models import Event
from tournament.rules.formats import Knockout, Qualifying, RoundPlan
from tournament.words import say


class Section(NamedTuple):
    title: str
    lines: list[str]
    grid: PointsGrid | None = None

    @property
    def table(self) -> list[list[str]]:
        return grid_rows(self.grid) if self.grid else []


def grid_rows(grid: PointsGrid) -> list[list[str]]:
    """With its headings."""
    places = range(1, max(map(len, grid.rows)) + 1)
    rows = [[_("Points"), *(_("Place %(place)s") % {"place": place} for place in places)]]
    if grid.is_by_place:
        return [*rows, [_("Survivors"), *map(str, grid.rows[-1])]]
    for count, points in enumerate(grid.rows, 1):
        label = ngettext("%(count)s survivor", "%(count)s survivors", count) % {"count": count}
        rows.append([label, *map(str, points), *[""] * (len(places) - len(points))])
    return rows


def grid_notes(grid: PointsGrid, rules: SheetRules) -> list[str]:
    notes = [_("Everybody else scores 0.")]
    if grid.outright is not None and rules.outright:
        outright = _("%(win)s: %(points)s points instead for the winner.")
        label = say(rules.outright.label)
        notes.append(outright % {"win": label[:1].upper() + label[1:], "points": grid.outright})
    if grid.is_by_place:
        return notes
    if grid.empty_seats_survive:
        return [*notes, _("An empty or absent seat counts as one more survivor, placed last.")]
    return [*notes, _("At a short table, only the real survivors are counted.")]


def standings_order(order: Iterable[Measure]) -> str:
    return _in_turn(say(metric.label) for metric in order)


def advancing(rung: RoundPlan) -> str:
    if rung.is_last:
        return _("The winner is the champion.")
    return ngettext(
        "The winner of each table goes through.",
        "The first %(count)s of each table go through.",
        rung.advance,
    ) % {"count": rung.advance}


def placing(rules: SheetRules) -> str:
    criteria = _in_turn(say(criterion.label) for criterion in rules.criteria)
    return _("Survivors are placed by %(criteria)s, then by a roll of the dice.") % {
        "criteria": criteria
    }


def _in_turn(steps: Iterable[str]) -> str:
    return _(", then ").join(step.lower() for step in steps)


def sections(event: Event) -> list[Section]:
    own = [say(line) for line in event.title.sheet.rules_page(event.game_settings)]
    game = [Section(say(event.title.name), own)] if own else []
    format_ = event.format
    stages = [part(event, stage) for stage in format_.qualifying for part in (_qualifying, _points)]
    knockout = [_knockout(event, format_.knockout)] if format_.knockout else []
    return [_table(event), *game, *stages, *knockout, _fair(event)]


def _table(event: Event) -> Section:
    return Section(
        _("At the table"),
        [
            _("A table seats %(size)s players. The playing order and the banker are drawn by lot.")
            % {"size": event.format.table_size},
            _("When time is called, finish the round so that everybody has had as many turns."),
            placing(event.title.sheet),
            _(
                "Next come the bankrupt, the last one out ahead, then those who left, then the "
                "excluded. An absent player has no place."
            )
            if event.title.sheet.bankruptcies
            else _("Next come those who left, then the excluded. An absent player has no place."),
        ],
    )


def _points(event: Event, stage: Qualifying) -> Section:
    grid = stage.grid
    rows = _("In qualifying, the number of survivors chooses the row, and your place the column.")
    if grid.is_by_place:
        rows = _("In qualifying, survivors score by their place.")
    others, *notes = grid_notes(grid, event.title.sheet)
    return Section(_("Points"), [f"{rows} {others}", *notes], grid)


def _qualifying(event: Event, stage: Qualifying) -> Section:
    facts = {"minutes": stage.minutes, "tables": event.tables, "rounds": stage.rounds}
    if stage.rounds:
        lines = [
            _("Rounds: %(rounds)s, of %(minutes)s minutes each. Your points add up.") % facts,
            _("Players of near rank sit together, with no repeat opponents where possible.")
            if stage.by_standings
            else _("Tables are drawn so that, where possible, nobody meets twice."),
        ]
    else:
        lines = [
            _(
                "A game lasts %(minutes)s minutes and starts when a table is full. Play as often "
                "as you like: your points add up. Tables in the hall: %(tables)s."
            )
            % facts,
            _(
                "The queue is called in order of arrival. When seats are short, those with the "
                "fewest games go first."
            ),
        ]
    if stage.best_of:
        lines.append(_("Each player’s best %(count)s games count.") % {"count": stage.best_of})
    order = standings_order(metrics(stage.tie_breaks, event.title.sheet.worth_label))
    lines.append(
        _("The standings go by %(order)s. Your lot is drawn when you register; higher wins.")
        % {"order": order}
    )
    cut = _(
        "The best %(cut)s with at least one confirmed game qualify. If one withdraws "
        "before the draw, the next moves up."
    )
    lines.append(
        cut % {"cut": stage.cut} if stage.cut else _("The standings become the final ranking.")
    )
    return Section(say(stage.kind.label), lines)


def _knockout(event: Event, knockout: Knockout) -> Section:
    lines = [
        _("Tables are seeded by rank, in a snake. The number of players left chooses the round.")
        if knockout.seeding == "snake"
        else _("Tables are drawn by lot. The number of players left chooses the round.")
    ]
    if knockout.table_size != event.format.table_size:
        lines.append(_("A table seats %(size)s players.") % {"size": knockout.table_size})
    most = largest = event.format.cut or max(event.players.count(), knockout.table_size**2)
    for rung in knockout.ladder:
        if rung.from_players > most:
            continue
        wording = _("%(round)s (%(least)s to %(most)s players): %(minutes)s minutes.")
        if most == rung.from_players:
            wording = _("%(round)s (%(most)s players): %(minutes)s minutes.")
        facts = wording % {
            "round": say(rung.label),
            "least": rung.from_players,
            "most": most,
            "minutes": rung.minutes,
        }
        apart = [_("Tablemates of the round before are kept apart.")] * (
            rung.no_rematch and most < largest
        )
        official = [_("An official is the banker.")] * rung.official_banker
        lines.append(" ".join([facts, advancing(rung), *apart, *official]))
        most = rung.from_players - 1
    lines += [
        _(
            "Miss the kick-off and you are out. A short table still plays, and a player who is "
            "alone wins. A player who left or was excluded never goes through."
        ),
        *[_("If too few survive, the last to go bankrupt goes through.")]
        * event.title.sheet.bankruptcies,
        _(
            "The final ranking goes by the round reached, then the place at that table, then the "
            "rank in qualifying."
        )
        if event.format.qualifying
        else _(
            "The final ranking goes by the round reached, then the place at that table, then "
            "the lot."
        ),
    ]
    return Section(_("Knock-out rounds"), lines)


def _fair(event: Event) -> Section:
    confirmed = (
        _("A result counts once a second official has confirmed its sheet.")
        if event.second_official
        else _("A result counts once a referee has confirmed its sheet.")
    )
    return Section(
        _("Fair play"),
        [
            confirmed + " " + _("Check it before you initial it. Every correction is on record."),
            _(
                "Cheating, stalling or unsporting conduct can get a player excluded at once. "
                "They lose their rank; their opponents keep their points."
            ),
        ],
    )
