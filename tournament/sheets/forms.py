"""The score sheet on screen: the same rows, in the same order, as the paper."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from scoring.results import BadSheet, SeatResult, Status
from scoring.states import SheetState
from tournament.draws.forms import why_fields
from tournament.models import Game, Sanction, Seat
from tournament.sheets.figure_fields import count_keys, read_figures, seat_fields
from tournament.sheets.seat_changes import needs_reason
from tournament.sheets.services import SheetEntry, is_correction
from tournament.state import EventState
from tournament.web.forms import AmountField, ReasonField
from tournament.web.picker import PlayerField, TableForm
from tournament.words import say


class SeatFields(NamedTuple):
    seat: Seat
    status: forms.BoundField
    subtotals: list[forms.BoundField]
    figures: list[forms.BoundField]
    out_order: forms.BoundField
    # Only those that a tie has called for.
    tie_breaks: list[forms.BoundField]
    penalty: forms.BoundField


class SheetForm(forms.Form):
    """Fields are named by player number, so that figures follow a player who changes seat."""

    statuses = tuple(Status)

    based_on = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    # The version that somebody else saved meanwhile, once its differences have been shown.
    compared = forms.IntegerField(
        min_value=0, max_value=10**6, required=False, widget=forms.HiddenInput
    )
    retry_key = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, use_required_attribute=False)
        self.rules = game.event.title.sheet
        self.has_penalties = game.scoring.has_penalties
        self.seats = list(game.seats.select_related("player"))
        current = self.current = game.sheet.current()
        self.initial = {
            "based_on": current.number if current else 0,
            "retry_key": secrets.token_hex(16),
        }
        for seat, result in zip(self.seats, self.prefilled(), strict=True):
            self._add_seat(seat, result)
        self.fields["override"] = ReasonField(
            label=_("Reason to confirm your own table"), required=False
        )
        self.fields["differs_from"] = forms.IntegerField(required=False)
        if is_correction(game):
            disputed = game.sheet.state() is SheetState.DISPUTED
            label = _("Your ruling") if disputed else _("Reason for the correction")
            self.fields["reason"] = ReasonField(label=label, required=False)

    def prefilled(self) -> Sequence[SeatResult]:
        results = self.current.results if self.current else []
        return results if len(results) == len(self.seats) else noted_on_the_floor(self.seats)

    def _add_seat(self, seat: Seat, result: SeatResult) -> None:
        possible = (s for s in self.statuses if self.rules.bankruptcies or s is not Status.BANKRUPT)
        choices = [(status.value, say(status.label_in(self.rules))) for status in possible]
        self.fields[_name(seat, "status")] = forms.ChoiceField(
            label=_("Status"),
            choices=choices,
            initial=result.status.value,
            widget=forms.RadioSelect,
        )
        order = AmountField(label=_("Order out"), initial=result.out_order, required=False)
        for key, field in (seat_fields(self.rules, result) | {"out_order": order}).items():
            self.fields[_name(seat, key)] = field
            if isinstance(field, AmountField):
                # The placeholder lets the style sheet tell an empty box from a filled one.
                field.widget.attrs["placeholder"] = _("1 = first out") if field is order else " "

    def clean(self) -> None:
        self.figures = read_figures(self, self.rules, [_name(seat, "") for seat in self.seats])

    def has_subtotals(self) -> bool:
        return any(field.value() for row in self.rows() for field in row.subtotals)

    def rows(self) -> list[SeatFields]:
        asked = [figure.key for figure in self.rules.figures if not figure.tie_break]
        on_demand = [*(figure.key for figure in self.rules.figures if figure.tie_break), "roll"]
        return [
            SeatFields(
                seat,
                self[_name(seat, "status")],
                [self[_name(seat, key)] for key in count_keys(self.rules)],
                [self[_name(seat, key)] for key in asked],
                self[_name(seat, "out_order")],
                [
                    f
                    for key in on_demand
                    if (f := self[_name(seat, key)]).errors or f.value() not in (None, "")
                ],
                self[_name(seat, "penalty")],
            )
            for seat in self.seats
        ]

    def entry(self) -> SheetEntry:
        data = self.cleaned_data
        results = [
            SeatResult(
                Status(data[_name(seat, "status")]),
                figures,
                data[_name(seat, "out_order")],
                data[_name(seat, "roll")],
                data[_name(seat, "penalty")] or 0,
            )
            for seat, figures in zip(self.seats, self.figures, strict=True)
        ]
        return SheetEntry(
            results,
            based_on=data["based_on"],
            lineup=[seat.player_id for seat in self.seats],
            retry_key=data["retry_key"],
            reason=data.get("reason", ""),
            override=data["override"],
            differs_from=data["differs_from"],
        )

    def show(self, refusal: BadSheet) -> None:
        for seat, field, reason in refusal.faults:
            self.add_error(None if seat is None else _name(self.seats[seat], field), say(reason))


def _name(seat: Seat, key: str) -> str:
    return f"p{seat.player.number}-{key}"


def noted_on_the_floor(seats: Sequence[Seat]) -> list[SeatResult]:
    exclusions = Sanction.objects.exclusions().filter(player__seats__in=seats)
    excluded = set(exclusions.values_list("player", flat=True))

    def noted(seat: Seat) -> SeatResult:
        if seat.absent:
            return SeatResult(Status.ABSENT)
        if seat.out_order:
            return SeatResult(Status.BANKRUPT, out_order=seat.out_order)
        if seat.occupied and seat.player_id in excluded:
            return SeatResult(Status.EXCLUDED)
        return SeatResult(
            Status.LEFT if seat.occupied and seat.player.withdrawn_at else Status.SURVIVOR
        )

    return [noted(seat) for seat in seats]


class RecordForm(TableForm):
    def __init__(self, data: Any, state: EventState, number: int | None) -> None:
        super().__init__(data, state)
        self.fields["number"] = AmountField(
            label=_("Sheet number"),
            help_text=_("As printed on a blank sheet. Leave it empty for plain paper."),
            initial=number,
            required=False,
        )


class SeatForm(forms.Form):
    def __init__(self, data: Any, state: EventState, seat: Seat) -> None:
        super().__init__(data)
        self.fields["player"] = PlayerField(state, label=_("Player"), initial=str(seat.player))
        self.fields["stand_in"] = forms.BooleanField(
            label=_("Stand-in"),
            help_text=_("Takes a place at the table, but adds nothing to this player’s record."),
            initial=seat.stand_in,
            required=False,
        )
        if seat.game.eliminates:
            self.fields["stand_in"].widget = forms.HiddenInput()
        if seat.game.round_id:
            self.fields["player"].help_text = _(
                "If they are at another table, the two change places."
            )
            self.fields |= why_fields()
        elif needs_reason(seat.game):
            self.fields["reason"] = ReasonField()
