"""A player's own forms: their table's sheet, and their public name."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.results import SeatResult, Status
from tournament.models import Game, Player
from tournament.play.reports import is_report
from tournament.registration.forms import DetailsForm
from tournament.rules.names import family_name, fold
from tournament.sheets.forms import SheetForm
from tournament.web.forms import EditForm, ReasonField


class ReportForm(SheetForm):
    """The referee's form, with public names, no sanctions, and nothing that the staff typed."""

    statuses = tuple(status for status in Status if status is not Status.EXCLUDED)

    def __init__(self, data: Any, game: Game) -> None:
        super().__init__(data, game)
        self.has_penalties = False
        for seat in self.seats:
            # These rows are only shown, never saved.
            seat.player.name = seat.player.public_name

    def prefilled(self) -> Sequence[SeatResult]:
        if self.current and is_report(self.current):
            return self.current.results
        return [SeatResult(Status.ABSENT if s.absent else Status.SURVIVOR) for s in self.seats]


class DisputeForm(forms.Form):
    why = ReasonField(label=_("What is wrong?"))


class PublicNameForm(EditForm):
    alias = DetailsForm.base_fields["alias"]
    unnamed = DetailsForm.base_fields["unnamed"]

    def __init__(self, data: Any, player: Player) -> None:
        super().__init__(data, initial={"alias": player.alias, "unnamed": player.unnamed})
        self.player = player

    def clean(self) -> None:
        """A child may hold the link, and must not undo what protects them."""
        player, data = self.player, self.cleaned_data
        if not player.minor:
            return
        if player.unnamed and not data["unnamed"]:
            self.add_error("unnamed", _("For a minor, only the desk can change this."))
        hidden = fold(family_name(player.name, player.first_name) or player.name).split()
        alias = fold(data.get("alias", "")).replace(" ", "")
        if "alias" in self.changed_data and any(word in alias for word in hidden if len(word) > 2):
            self.add_error("alias", _("A minor’s public name cannot hold their family name."))
