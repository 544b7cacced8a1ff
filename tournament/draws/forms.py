"""The forms for drawing and for seating by hand."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.amounts import read_amount
from tournament.draws.reseating import BYE
from tournament.rules.algorithms import MAX_SEED
from tournament.rules.causes import Cause
from tournament.rules.play_offs import Tie
from tournament.state import GameState, PlayerState, RoundState, SeatState
from tournament.web.forms import ReasonField, validated
from tournament.words import say

# Every seat lists every table, so the form grows with the square of this.
TABLES_RESEATED = 16


def why_fields() -> dict[str, forms.Field]:
    cause = forms.TypedChoiceField(
        label=_("Public reason"),
        choices=[(cause.value, say(cause.label)) for cause in Cause],
        empty_value=Cause.OTHER.value,
        required=False,
        widget=forms.RadioSelect,
    )
    reason = ReasonField(
        label=_("Details"), help_text=_("Only the staff see them."), required=False
    )
    return {"cause": cause, "reason": reason}


class TablesField(forms.CharField):
    widget = forms.Textarea({"rows": 6, "placeholder": "1 2 3 4"})

    def clean(self, value: Any) -> list[list[int]]:
        lines = [re.findall(r"[^\s,;#]+", line) for line in super().clean(value).splitlines()]
        return [[validated(read_amount, word) or 0 for word in line] for line in lines if line]


class TakeBackForm(forms.Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields = why_fields()


class PlayOffForm(forms.Form):
    """Each level player's place in the play-off."""

    def __init__(self, data: Any, tie: Tie) -> None:
        super().__init__(data)
        self.fields = {
            f"p{standing.player.number}": forms.IntegerField(
                label=str(standing.player),
                min_value=1,
                max_value=len(tie.level),
                initial=place if tie.is_played else None,
            )
            for place, standing in enumerate(tie.level, 1)
        }

    def clean(self) -> None:
        if not self.errors and len(set(self.cleaned_data.values())) < len(self.fields):
            raise forms.ValidationError(_("Give each player a different place."))

    def order(self) -> list[int]:
        return [int(name[1:]) for name in sorted(self.fields, key=self.cleaned_data.__getitem__)]


class DrawForm(forms.Form):
    seed = forms.CharField(
        label=_("Seed"),
        help_text=_("Optional: for instance dice rolled in front of the hall. It is published."),
        max_length=MAX_SEED,
        required=False,
    )

    by_hand = TablesField(
        label=_("Or seat them by hand"),
        help_text=_(
            "One table a line, as player numbers in playing order. A number alone has a bye."
        ),
        required=False,
    )

    def __init__(self, data: Any, *, rematches: int, again: bool) -> None:
        super().__init__(data)
        if data and data.get("by_hand", "").strip():
            accept = forms.BooleanField(label=_("Accept a rematch"), required=False)
            self.fields["accept_rematches"] = accept
            rematches = 0
        if again:
            self.fields = why_fields() | self.fields
        if rematches:
            label = _("No legal draw exists. Accept the one with fewest rematches: %(count)s")
            self.fields["accept_rematches"] = forms.BooleanField(label=label % {"count": rematches})


class ReseatForm(forms.Form):
    accept_rematches = forms.BooleanField(label=_("Accept a rematch"), required=False)
    seen = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, round_: RoundState, asked: str = "") -> None:
        """A large round shows only the tables `asked` for."""
        super().__init__(data, initial={"seen": round_.seating_version})
        self.fields |= why_fields()
        self.round, self.shown = round_, round_.tables
        self.is_large = len(round_.tables) > TABLES_RESEATED
        if self.is_large:
            numbers = re.findall(r"\d+", asked)[:TABLES_RESEATED]
            self.shown = [table for table in round_.tables if str(table.table_number) in numbers]
        choices = [
            (t.table_number, _("Table %(table)s") % {"table": t.table_number}) for t in self.shown
        ]
        self.resting = round_.byes if round_.plan.for_points else []
        choices += [(BYE, str(_("Bye")))] * round_.plan.for_points
        for player in self.resting:
            self.fields[f"p{player.number}"] = forms.TypedChoiceField(
                choices=choices, coerce=int, initial=BYE
            )
        for table in self.shown:
            for seat in table.seats:
                self.fields[f"p{seat.player.number}"] = forms.TypedChoiceField(
                    choices=choices,
                    coerce=int,
                    initial=table.table_number,
                    disabled=table.kicked_off,
                )

    def tables(self) -> list[tuple[GameState, list[tuple[SeatState, forms.BoundField]]]]:
        return [(t, [(s, self[f"p{s.player.number}"]) for s in t.seats]) for t in self.shown]

    def byes(self) -> list[tuple[PlayerState, forms.BoundField]]:
        return [(player, self[f"p{player.number}"]) for player in self.resting]

    def wanted(self) -> dict[int, int]:
        return {p.number: self.cleaned_data[f"p{p.number}"] for p in self.resting} | {
            seat.player.number: self.cleaned_data.get(
                f"p{seat.player.number}", table.table_number or 0
            )
            for table in self.round.tables
            for seat in table.seats
        }
