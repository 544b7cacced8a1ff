"""Fields and steps that many forms share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from games.sheets import Figure
from games.text import Refusal
from scoring.amounts import read_amount, read_figure, read_sum
from tournament.changes import MAX_REASON, FieldRefusal
from tournament.rules.names import clean_name, tidy
from tournament.words import as_typed, say

T = TypeVar("T")


def posted(request: HttpRequest) -> QueryDict | None:
    """For `Form(posted(request))`: unbound on a GET."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_into(form: forms.BaseForm) -> Iterator[None]:
    """Shows a service's refusal in the form, which keeps what was typed."""
    try:
        yield
    except Refusal as refusal:
        field = refusal.field if isinstance(refusal, FieldRefusal) else None
        form.add_error(field if field in form.fields else None, say(refusal.reason))


def validated(read: Callable[[str], T], typed: str) -> T:
    try:
        return read(typed)
    except Refusal as refusal:
        raise forms.ValidationError(say(refusal.reason)) from None


class NameField(forms.CharField):
    widget = forms.TextInput(
        {"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}
    )

    def to_python(self, value: Any) -> str:
        return validated(lambda typed: clean_name(typed, required=False), value or "")


class AmountField(forms.Field):
    """Text rather than a number input, which would drop `1 500` before the server saw it."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})

    def to_python(self, value: Any) -> int | None:
        return validated(read_amount, value or "")


class FigureField(AmountField):
    """A figure, or a sum. `static/js/sums.js` shows its total, and adds the missing keys."""

    def __init__(self, figure: Figure, **options: Any) -> None:
        self.figure = figure
        super().__init__(**{"label": say(figure.label), **options})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        keypad = "decimal" if self.figure.step.denominator > 1 else "numeric"
        return {"inputmode": keypad, "data-sum": True, "data-signed": self.figure.least < 0}

    def prepare_value(self, value: Any) -> Any:
        return as_typed(value) if isinstance(value, Fraction) else value

    def to_python(self, value: Any) -> Any:
        return validated(
            lambda typed: read_sum(typed, partial(read_figure, self.figure)), value or ""
        )


class LineField(forms.CharField):
    """One line of text, with nothing invisible in it."""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class ParagraphsField(forms.CharField):
    """Several lines of text, with no empty one and nothing invisible in them."""

    def to_python(self, value: Any) -> str:
        return "\n".join(filter(None, map(tidy, (super().to_python(value) or "").splitlines())))


class ReasonField(LineField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("label", _("Reason"))
        super().__init__(max_length=MAX_REASON, **options)


class EditForm(forms.Form):
    """Saves only what its user changed, so that a page left open undoes nobody's work."""

    def __getitem__(self, name: str) -> forms.BoundField:
        self.fields[name].show_hidden_initial = True
        return super().__getitem__(name)

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class ReasonForm(forms.Form):
    reason = ReasonField()
