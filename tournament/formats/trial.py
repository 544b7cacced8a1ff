"""The trial sheet of the format page: it is scored as it is typed, and never stored."""

from typing import Any

from django import forms

from scoring.checks import off_total
from scoring.results import BadSheet, SeatResult, Status
from scoring.scores import Score
from tournament.rules.format_files import WholeFormat
from tournament.rules.formats import Format
from tournament.web.forms import FigureField
from tournament.words import say


class TrialForm(forms.Form):
    """Of the first stage. An empty row is a bankrupt or, in a game with none, an empty chair."""

    def __init__(self, data: Any, whole: WholeFormat) -> None:
        super().__init__(data, prefix="trial")
        stage = Format.from_json(whole.stages).stages[0]
        self.scoring = stage.scoring(whole.title.sheet, None, whole.game_settings)
        self.figures, self.seats = whole.title.sheet.figures, range(1, max(stage.sizes) + 1)
        for seat in self.seats:
            for figure in self.figures:
                field = self.fields[f"{seat}-{figure.key}"] = FigureField(figure, required=False)
                # This page has no minus key of its own.
                field.widget.attrs = {"aria-label": f"{field.label} {seat}", "autocomplete": "off"}
        self.scores: list[tuple[int, Score]] = []
        self.notes: list[str] = []
        if self.is_valid():
            self._score()
        self.notes += [str(errors[0]) for errors in self.errors.values()]

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{seat}-{figure.key}"] for figure in self.figures] for seat in self.seats]

    def _score(self) -> None:
        results, rules = {}, self.scoring.rules
        for seat in self.seats:
            typed = {f.key: self.cleaned_data[f"{seat}-{f.key}"] for f in self.figures}
            if figures := {key: value for key, value in typed.items() if value is not None}:
                results[seat] = SeatResult(Status.SURVIVOR, figures)
            elif rules.bankruptcies:
                results[seat] = SeatResult(Status.BANKRUPT, out_order=len(self.seats) + 1 - seat)
        seats, listed = list(results), list(results.values())
        if not any(result.figures for result in listed):
            return
        try:
            self.scores = list(zip(seats, self.scoring.check(listed), strict=True))
        except BadSheet as refusal:
            self.notes = list(dict.fromkeys(say(fault.reason) for fault in refusal.faults))
        else:
            self.notes = [say(off)] if (off := off_total(listed, rules)) else []
