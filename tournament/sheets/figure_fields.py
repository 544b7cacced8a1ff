"""The boxes of one seat on a sheet, which the phone's form and the laptop's grid share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.sheets import Exact, Figure, SheetRules
from scoring.results import SeatResult, penalty_figure
from tournament.web.forms import AmountField, FigureField
from tournament.words import amount, say


class TickField(forms.BooleanField):
    """A figure that is 1 when ticked, and left out when not."""

    def clean(self, value: Any) -> int | None:
        return 1 if super().clean(value) else None


def count_keys(rules: SheetRules) -> list[str]:
    return [f"count{index}" for index in range(len(rules.count_lines))]


def seat_fields(rules: SheetRules, result: SeatResult) -> dict[str, forms.Field]:
    """By key: the subtotals, which are checked but not stored, the figures, roll and penalty."""
    fields: dict[str, forms.Field] = {
        key: FigureField(Figure(key, line), required=False)
        for key, line in zip(count_keys(rules), rules.count_lines, strict=True)
    }
    for figure in rules.figures:
        value = result.figures.get(figure.key)
        fields[figure.key] = (
            TickField(label=say(figure.label), initial=value or None, required=False)
            if figure.tick
            else FigureField(figure, initial=value, required=False)
        )
    fields["roll"] = AmountField(label=_("Dice roll"), initial=result.roll, required=False)
    usual = rules.usual_penalty
    fields["penalty"] = FigureField(
        penalty_figure(rules),
        help_text=_("Usually %(points)s.") % {"points": amount(usual)} if usual else "",
        initial=result.penalty or None,
        required=False,
    )
    return fields


def read_figures(
    form: forms.Form, rules: SheetRules, prefixes: Sequence[str]
) -> list[dict[str, Exact]]:
    """Each seat's figures, from a cleaned form. Subtotals that miss their total are an error."""
    typed = [
        {
            name.removeprefix(prefix): value
            for name, value in form.cleaned_data.items()
            if name.startswith(prefix)
        }
        for prefix in prefixes
    ]
    seats = [
        {f.key: v for f in rules.figures if (v := own.get(f.key)) is not None} for own in typed
    ]
    if not (counted := rules.counted):
        return seats
    lines = [[own.get(key) for key in count_keys(rules)] for own in typed]
    for prefix, figures, subtotals in zip(prefixes, seats, lines, strict=True):
        is_readable = not any(name.startswith(prefix) for name in form.errors)
        if is_readable and any(line is not None for line in subtotals):
            total = sum(filter(None, subtotals))
            if figures.setdefault(counted.key, total) != total:
                message = _("The subtotals add up to %(sum)s. Check them and this total.")
                form.add_error(prefix + counted.key, message % {"sum": amount(total)})
    _settle_ties_from_lines(rules, seats, lines)
    return seats


def _settle_ties_from_lines(
    rules: SheetRules, seats: Sequence[dict[str, Exact]], lines: Sequence[Sequence[int | None]]
) -> None:
    """Only in a tie, so that a sheet is stored the same whether or not its subtotals were typed."""
    level: Mapping[Exact, int] = Counter(rules.worth(figures) for figures in seats if figures)
    for figures, subtotals in zip(seats, lines, strict=True):
        for figure in rules.figures if figures and level[rules.worth(figures)] > 1 else ():
            if figure.count_line is not None and (line := subtotals[figure.count_line]) is not None:
                figures.setdefault(figure.key, line)
