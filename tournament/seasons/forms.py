"""The forms for a season's rules, for one of its events, and for its final."""

import re
from fractions import Fraction
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.text import Refusal, Text
from scoring.exact import Exact, exact, simplest, storable
from tournament.formats.editing import whole_format
from tournament.models import Event, Season
from tournament.rules.format_files import write_format
from tournament.rules.seasons import MAX_EVENTS, Points, SeasonRules
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.web.forms import LineField, NameField, validated
from tournament.words import as_typed

MAX_LISTED = 1000
NOT_A_NUMBER = Text("“{typed}” is not a number such as 2 or 1.5.")


def read_decimal(typed: str) -> Exact:
    """Never three decimals, which could be a thousands separator."""
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,2})?", typed.strip()):
        raise Refusal(NOT_A_NUMBER.fill(typed=typed[:20]), "not_a_number")
    return simplest(Fraction(typed.strip().replace(",", ".")))


def _count(label: Any, most: int, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=0, max_value=most, required=False
    )


class SeasonForm(forms.Form):
    name = NameField(label=_("Name"))
    points = forms.ChoiceField(
        label=_("Points for an event"),
        choices={
            Points.BY_FIELD: _("From 1,000 for the winner to 0 for the last"),
            Points.BY_LIST: _("From a list, by final rank"),
            Points.OWN: _("The points scored in the event"),
        },
    )
    by_rank = LineField(
        label=_("The list"),
        help_text=_("Best first, with spaces between, as in 25 18 15 12. Later ranks get none."),
        max_length=10 * MAX_LISTED,
        required=False,
    )
    best = _count(_("Results that count"), MAX_EVENTS, _("Each person’s best. Empty for all."))
    minimum = _count(_("Events needed to be ranked"), MAX_EVENTS)
    places = _count(_("Places in the final for the season’s best"), MAX_PLAYERS)

    def __init__(self, data: Any, season: Season | None) -> None:
        rules = SeasonRules(**season.rules if season else {})
        listed = " ".join(as_typed(exact(points)) for points in rules.by_rank)
        initial = vars(rules) | {"name": season and season.name, "by_rank": listed}
        super().__init__(data, initial=initial)

    def clean_by_rank(self) -> list[int | str]:
        if self.cleaned_data.get("points") != Points.BY_LIST:
            return []
        words = [
            word.rstrip(",") for word in re.split(r"[\s;/]+", self.cleaned_data["by_rank"]) if word
        ]
        points = [validated(read_decimal, word) for word in words]
        if not 0 < len(points) <= MAX_LISTED or points != sorted(points, reverse=True):
            raise forms.ValidationError(_("Give the points from the most to the fewest."))
        return list(map(storable, points))

    def rules(self) -> SeasonRules:
        data = self.cleaned_data
        counts = data["best"] or None, data["minimum"] or 1, data["places"] or 0
        return SeasonRules(data["points"], data["by_rank"], *counts)


class TermsForm(forms.Form):
    weight = LineField(
        label=_("Weight"), help_text=_("Its points are multiplied by this."), initial="1"
    )
    places = _count(_("Places in the final for its best"), MAX_PLAYERS)

    def clean_weight(self) -> Exact:
        return validated(read_decimal, self.cleaned_data["weight"])

    def clean_places(self) -> int:
        return self.cleaned_data["places"] or 0


class AddEventsForm(TermsForm):
    def __init__(self, data: Any, offered: QuerySet[Event]) -> None:
        super().__init__(data)
        self.fields["events"] = forms.ModelMultipleChoiceField(
            offered, label=_("Events"), to_field_name="slug", widget=forms.CheckboxSelectMultiple
        )
        if not offered:
            self.fields["events"].help_text = _(
                "You organise no other event. Import or create one."
            )
        self.order_fields(["events"])


class FinalForm(forms.Form):
    name = NameField(label=_("Name"))
    starts_on = forms.DateField(
        label=_("First day"), required=False, widget=forms.DateInput({"type": "date"})
    )
    # The places as they were shown.
    seen = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, events: list[Event], seen: str) -> None:
        super().__init__(data, initial={"seen": seen})
        self.events = {f"as-{event.slug}": event for event in events[::-1]}
        own = [(key, _("As in %(event)s") % {"event": e.name}) for key, e in self.events.items()]
        self.fields["format"] = forms.ChoiceField(
            label=_("Format"),
            help_text=_("You can change it in the final’s settings."),
            choices=own,
        )

    def format(self) -> dict[str, Any]:
        model = self.events[self.cleaned_data["format"]]
        return {"format_file": write_format(whole_format(model)), "time_zone": model.time_zone}
