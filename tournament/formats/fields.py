"""A form's field for each kind of setting."""

from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.match.errors import Malformed
from games.sheets import SheetRules
from games.text import Refusal
from scoring.measures import offered, reverse
from scoring.settings import MAX_WORDS, Choice, Name, Number, Setting, Switch
from tournament.formats.notation import notation_of
from tournament.rules.stages.settings import MAX_MEASURES, Measures
from tournament.web.forms import LineField
from tournament.words import say

MAX_TYPED = 50_000
SPARE_MEASURES = 2


class WrittenField(forms.Field):
    def __init__(self, setting: Setting, **options: Any) -> None:
        self.setting, self.notation = setting, notation_of(setting)
        box = forms.Textarea({"rows": 4}) if self.notation.is_several_lines else forms.TextInput()
        box.attrs |= {"autocomplete": "off", "maxlength": MAX_TYPED}
        super().__init__(widget=box, required=False, **options)

    def written(self, stored: Any) -> str:
        return "" if stored is None else self.notation.write(stored)

    def clean(self, value: Any) -> Any:
        typed = (value or "")[:MAX_TYPED].strip()
        if not typed and not isinstance(self.setting.default, list):
            return self.setting.default
        try:
            return self.setting.check(self.notation.read(typed), "")
        except Malformed as fault:
            raise forms.ValidationError(say(Malformed(str(self.label), fault.why).reason)) from None
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal.reason)) from None


class _InTurn(forms.Select):
    """One list for each step of the order, under one name."""

    use_fieldset = True

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return list(filter(None, data.getlist(name)))

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        one = forms.Select(choices=self.choices)
        steps = enumerate([*value, *[""] * SPARE_MEASURES][:MAX_MEASURES], 1)
        lists = (
            [one.render(name, key, {"aria-label": _("Step %(number)s") % {"number": number}})]
            for number, key in steps
        )
        return format_html(
            '<ol class="measures">{}</ol>', format_html_join("", "<li>{}</li>", lists)
        )


class MeasuresField(forms.MultipleChoiceField):
    widget = _InTurn

    def __init__(self, sheet: SheetRules, **options: Any) -> None:
        known = offered(sheet).values()
        reversed_ = (reverse(m) for m in known if not (m.among or m.column == "games"))
        choices = [
            ("", "—"),
            *((m.key, say(m.label.capitalised())) for m in known),
            (_("The other way round"), [(m.key, say(m.label.capitalised())) for m in reversed_]),
        ]
        super().__init__(choices=choices, **options)


def field_for(setting: Setting, sheet: SheetRules) -> forms.Field:
    words: dict[str, Any] = {
        "label": say(setting.label),
        "help_text": say(setting.hint) if setting.hint else "",
    }
    match setting:
        case Number(least=least, most=most, default=default):
            return forms.IntegerField(
                min_value=least, max_value=most, required=default is not None, **words
            )
        case Choice(options=options):
            return forms.ChoiceField(
                choices=[(str(k), say(v)) for k, v in options.items()], **words
            )
        case Switch():
            return forms.BooleanField(required=False, **words)
        case Name():
            return LineField(max_length=MAX_WORDS, **words)
        case Measures():
            return MeasuresField(sheet, **words | {"help_text": _("The lot always comes last.")})
    return WrittenField(setting, **words)
