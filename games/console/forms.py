"""Choosing a new match's box and settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from games.console.boxes import BoxOption
from games.console.reports import box_notices, localised
from games.match import Match
from games.match.boxes import Provenance
from games.match.engine import Setting
from games.sheets import MAX_AMOUNT
from games.titles import Title


class SetupForm(forms.Form):
    """`defaults` has any of the engine's setting keys, and perhaps `box`."""

    def __init__(
        self, data: Any, title: Title, boxes: Mapping[str, BoxOption], defaults: Mapping[str, Any]
    ) -> None:
        super().__init__(data)
        self.engine, self.boxes = title.engine, boxes
        caveat = "<b>{0}</b> — {1}<br>" if len(boxes) > 1 else "{1}"
        self.fields["box"] = forms.ChoiceField(
            label=_("Box"),
            choices=[(key, localised(offer.label)) for key, offer in boxes.items()],
            initial=defaults.get("box"),
            help_text=format_html_join("", caveat, _caveats(boxes)),
        )
        for setting in self.engine.settings:
            self.fields[setting.key] = _field(setting, defaults.get(setting.key, setting.default))

    def match(self, seats: int) -> Match:
        data = self.cleaned_data
        settings = {setting.key: data[setting.key] for setting in self.engine.settings}
        return Match(self.engine, seats=seats, settings=settings, box=self.boxes[data["box"]].data)


def _caveats(boxes: Mapping[str, BoxOption]) -> Iterator[tuple[str, str]]:
    for offer in boxes.values():
        if notices := box_notices(Provenance.of(offer.data)):
            yield localised(offer.label), " ".join(notice.text for notice in notices)


def _field(setting: Setting, initial: object) -> forms.Field:
    label = localised(setting.label)
    if not setting.options:
        return forms.IntegerField(
            label=label, initial=initial, min_value=setting.least, max_value=MAX_AMOUNT
        )
    values = {str(value): value for value in setting.options}
    choices = [(str(value), localised(text)) for value, text in setting.options.items()]
    return forms.TypedChoiceField(
        label=label, initial=str(initial), choices=choices, coerce=values.__getitem__
    )
