"""An event's rules in words, from its settings. The page and the PDF both read them here."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.match.boxes import Provenance
from games.sheets import SheetRules
from scoring.points import PointsGrid
from tournament.boxes.offers import default_key, offered
from tournament.models import Event
from tournament.rules.stages.base import EventFacts
from tournament.rules.wording import placing
from tournament.words import points, say


class RulesSection(NamedTuple):
    title: str
    lines: list[str]
    points_rows: Sequence[Sequence[str]] = ()


def grid_rows(grid: PointsGrid | None, sheet: SheetRules) -> list[list[str]]:
    """The points grid as rows of text, headings first. Empty if places pay nothing."""
    if not (grid and grid.lines):
        return []
    places = range(1, max(map(len, grid.lines)) + 1)
    rows = [[_("Points"), *(_("Place %(place)s") % {"place": place} for place in places)]]

    def survivors(count: int) -> str:
        return ngettext("%(count)s survivor", "%(count)s survivors", count) % {"count": count}

    lines = [(_("Table of %(size)s") % {"size": len(line)}, line) for line in grid.lines]
    if not grid.is_by_place:
        lines[:1] = [(survivors(len(row)), row) for row in grid.rows]
    elif sheet.bankruptcies and grid.rows:
        lines[0] = _("Survivors"), grid.rows[-1]
    return rows + [
        [label, *map(points, row), *[""] * (len(places) - len(row))] for label, row in lines
    ]


def sections(event: Event) -> list[RulesSection]:
    sheet, format_ = event.title.sheet, event.format
    facts = EventFacts(sheet, event.tables, event.players.count(), format_.table_size, None)
    entries = [*(stage.entry for stage in format_.stages[1:]), None]
    stages = [
        RulesSection(say(title), [say(line) for line in lines], grid_rows(grid, sheet))
        for stage, entry in zip(format_.stages, entries, strict=True)
        for title, lines, grid in stage.describe(facts._replace(next_entry=entry))
    ]
    written = RulesSection(_("From the organisers"), event.identity.get("rules", "").splitlines())
    every = [_at_the_table(event), _game(event), *stages, _fair_play(event), written]
    return [section for section in every if section.lines]


def _game(event: Event) -> RulesSection:
    title, settings, box = event.title, event.game_settings, []
    if title.engine_module:
        settings = {setting.key: setting.default for setting in title.engine.settings} | settings
        offers = offered(event)
        key = default_key(event, offers)
        if key not in title.engine.boxes:
            # The name that an organiser gave to their own box is not public.
            box = [_("The board and its prices are those of the organisers’ own box.")]
        elif not Provenance.of(offers[key].data).practice:
            box = [_("Board and cards: %(box)s.") % {"box": say(offers[key].label)}]
    return RulesSection(say(title.name), [*map(say, title.sheet.rules_page(settings)), *box])


def _at_the_table(event: Event) -> RulesSection:
    seats = (
        _("A table seats %(size)s players. The playing order and the banker are drawn by lot.")
        if event.title.sheet.has_banker
        else _("A table seats %(size)s players.")
    )
    turns = _("When time is called, finish the round so that everybody has had as many turns.")
    return RulesSection(
        _("At the table"),
        [
            seats % {"size": event.format.table_size},
            # A format says nothing of how its own game ends.
            *[turns] * (not event.sheet_format),
            say(placing(event.title.sheet)),
            _(
                "Next come the bankrupt, the last one out ahead, then those who left, then the "
                "excluded. An absent player has no place."
            )
            if event.title.sheet.bankruptcies
            else _("Next come those who left, then the excluded. An absent player has no place."),
        ],
    )


def _fair_play(event: Event) -> RulesSection:
    confirmed = (
        _("A result counts once a second official has confirmed its sheet.")
        if event.second_official
        else _("A result counts once a referee has confirmed its sheet.")
    )
    return RulesSection(
        _("Fair play"),
        [
            confirmed + " " + _("Check it before you initial it. Every correction is on record."),
            _(
                "Cheating, stalling or unsporting conduct can get a player excluded at once. "
                "They lose their rank; their opponents keep their points."
            ),
        ],
    )
