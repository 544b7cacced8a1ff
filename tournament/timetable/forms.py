"""The forms for a line of the timetable, a delay and an announcement."""

from datetime import date, datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.dateformat import format as date_format
from django.utils.translation import gettext_lazy as _

from tournament.models import Event
from tournament.rules.rounds import round_label
from tournament.rules.timetable import OCCASIONS, Slot
from tournament.web.forms import LineField
from tournament.words import say

# Enough players for the format to show all its rounds.
LARGE_TURNOUT = 64


def _time(label: Any, *, required: bool) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    return forms.TimeField(label=label, required=required, widget=widget)


class SlotForm(forms.Form):
    what = forms.ChoiceField()
    title = LineField(
        label=_("Title or place"),
        help_text=_("Optional, such as a room."),
        max_length=80,
        required=False,
    )
    day = forms.DateField(label=_("Day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    starts = _time(_("Starts"), required=True)
    ends = _time(_("Ends"), required=False)

    def __init__(self, data: Any, event: Event, slot: Slot | None) -> None:
        slots, self.zone = event.slots, event.zone
        steps = event.format.preview(max(event.players.count(), LARGE_TURNOUT))
        names = [step.name or "qualifying" for step in steps]
        unused = (name for name in names if name not in {slot.what for slot in slots})
        initial: dict[str, Any] = {
            "what": next(unused, "other"),
            "day": slots[-1].starts.date() if slots else event.starts_on,
        }
        if slot:
            initial = slot._asdict() | {"day": slot.starts.date()}
        super().__init__(data, initial=initial)
        offered = dict.fromkeys([*names, initial["what"], *OCCASIONS])
        choices = [(name, say(OCCASIONS.get(name) or round_label(name))) for name in offered]
        self.fields["what"] = forms.ChoiceField(label=_("What"), choices=choices)

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if not 1900 < day.year < 3000:
            raise forms.ValidationError(_("Write the year in full, such as 2016."))
        return day

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("what") == "other" and data.get("title") == "":
            self.add_error("title", _("Say what it is."))
        if self.errors:
            return
        day = data.pop("day")
        data["starts"] = datetime.combine(day, data["starts"], self.zone)
        if data["ends"] is not None:
            data["ends"] = datetime.combine(day, data["ends"], self.zone)
            # An evening may end after midnight.
            data["ends"] += timedelta(days=data["ends"] < data["starts"] and data["ends"].hour < 6)
            if data["ends"] <= data["starts"]:
                self.add_error("ends", _("It must end after it starts."))


class ShiftForm(forms.Form):
    minutes = forms.IntegerField(
        label=_("Minutes later"),
        help_text=_("The rest of that day moves with it. A negative number moves it earlier."),
        min_value=-720,
        max_value=720,
    )
    field_order = ["first"]

    def __init__(self, data: Any, slots: list[Slot]) -> None:
        super().__init__(data)
        now = timezone.now()
        # What is late has usually missed its time already.
        due = [slot for slot in slots if slot.starts > now - timedelta(minutes=30)]
        self.fields["first"] = forms.TypedChoiceField(
            label=_("From"),
            choices=[
                (s.number, f"{date_format(s.starts, 'l H:i')} · {say(s.label)}") for s in slots
            ],
            coerce=int,
            initial=due[0].number if due else None,
        )
        self.order_fields(self.field_order)


class AnnouncementForm(forms.Form):
    text = LineField(
        label=_("Message"),
        help_text=_("Everybody can read it, so call a child by their number."),
        max_length=160,
    )
