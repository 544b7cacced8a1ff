"""Choosing players in a form, by number or by name."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from tournament.state import EventState, PlayerState


class PlayerField(forms.CharField):
    """Gives a player's number. The page includes `parts/player_list.html` for suggestions."""

    widget = forms.TextInput({"list": "players", "autocomplete": "off"})

    def __init__(self, state: EventState, **options: Any) -> None:
        super().__init__(max_length=140, **options)
        self.widget.attrs["placeholder"] = _("Name or number")
        self.state = state

    def clean(self, value: Any) -> int | None:
        typed = super().clean(value)
        return find_player(self.state, typed).number if typed else None


def find_player(state: EventState, typed: str) -> PlayerState:
    suggested = re.search(r"#(\d+)$", typed)
    found = state.search(suggested[1] if suggested else typed)
    if not found:
        raise forms.ValidationError(_("No player matches “%(typed)s”.") % {"typed": typed})
    if len(found) > 1:
        message = _("Several players match: %(players)s. Type the number.")
        raise forms.ValidationError(message % {"players": ", ".join(map(str, found[:5]))})
    return found[0]


class TableForm(forms.Form):
    """The players of one table, each perhaps a stand-in."""

    def __init__(self, data: Any, state: EventState) -> None:
        super().__init__(data)
        self.seats = range(1, max(state.format.queue_stage.sizes) + 1)
        for seat in self.seats:
            label = _("Player %(number)s") % {"number": seat}
            self.fields[f"player{seat}"] = PlayerField(state, label=label, required=False)
            self.fields[f"stand_in{seat}"] = forms.BooleanField(label=_("Stand-in"), required=False)

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"player{seat}"], self[f"stand_in{seat}"]) for seat in self.seats]

    def chosen(self, *, stand_ins_only: bool = False) -> list[int]:
        data = self.cleaned_data
        seats = (seat for seat in self.seats if data[f"stand_in{seat}"] or not stand_ins_only)
        return [data[f"player{seat}"] for seat in seats if data[f"player{seat}"]]
