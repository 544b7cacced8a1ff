"""The forms for an event's identity and its logos."""

from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.rules.colours import BRAND
from tournament.rules.identity import (
    TEAMS,
    Identity,
    Prize,
    ranks_of,
    read_group_prizes,
    read_prizes,
)
from tournament.state import EventState
from tournament.web.forms import EditForm, LineField, NameField, ParagraphsField, validated
from tournament.words import say

SIGNATORIES = 3


def _box(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class IdentityForm(EditForm):
    description = ParagraphsField(
        label=_("Description"), max_length=1000, required=False, widget=_box(3)
    )
    contact = LineField(
        label=_("Contact"),
        help_text=_("An email, a phone number or a website. Everybody can see it."),
        max_length=200,
        required=False,
    )
    accent = forms.RegexField(
        r"^#[0-9a-fA-F]{6}\Z",
        label=_("Accent colour"),
        help_text=_("It is darkened or lightened wherever text needs the contrast."),
        widget=forms.ColorInput,
    )
    prizes = forms.CharField(
        label=_("Prizes by rank"),
        help_text=_("One a line, such as “1: A cup” or “2-4: A medal”."),
        max_length=10_000,
        required=False,
        widget=_box(4),
    )
    rules = ParagraphsField(
        label=_("Your own rules"),
        help_text=_("One a line. They are added to the rules page."),
        max_length=10_000,
        required=False,
        widget=_box(4),
    )

    def __init__(self, data: Any, identity: Identity, state: EventState) -> None:
        group_prizes = identity.get("group_prizes", {})
        self.categories = [category.name for category in state.categories]
        self.categories += [
            name for name in group_prizes if name not in (TEAMS.en, *self.categories)
        ]
        prizes = (f"{ranks_of(prize)}: {prize['prize']}" for prize in identity.get("prizes", ()))
        initial = {"accent": BRAND, **identity, "prizes": "\n".join(prizes)}
        initial["group_prizes"] = "\n".join(
            f"{say(TEAMS) if name == TEAMS.en else name} {ranks_of(prize)}: {prize['prize']}"
            for name, own in group_prizes.items()
            for prize in own
        )
        for index, signatory in enumerate(identity.get("signatories", ())):
            initial |= {f"name{index}": signatory["name"], f"role{index}": signatory["role"]}
        super().__init__(data, initial=initial)
        if self.categories or group_prizes or any(player.team for player in state.players.values()):
            self.fields["group_prizes"] = forms.CharField(
                label=_("Prizes for teams and categories"),
                help_text=_("One a line, such as “Teams 1: A cup” or “Junior 1-3: A medal”."),
                max_length=10_000,
                required=False,
                widget=_box(4),
            )
        for index in range(SIGNATORIES):
            self.fields[f"name{index}"] = NameField(label=_("Name"), required=False)
            self.fields[f"role{index}"] = NameField(label=_("Role"), required=False)

    def texts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if not name[-1].isdecimal()]

    def signatories(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"name{index}"], self[f"role{index}"]) for index in range(SIGNATORIES)]

    def clean_prizes(self) -> list[Prize]:
        return validated(read_prizes, self.cleaned_data["prizes"])

    def clean_group_prizes(self) -> dict[str, list[Prize]]:
        read = partial(read_group_prizes, categories=self.categories)
        return validated(read, self.cleaned_data["group_prizes"])

    def clean_accent(self) -> str:
        """A colour picker cannot be left empty, so Fourtop's own colour stands for none."""
        accent: str = self.cleaned_data["accent"].lower()
        return "" if accent == BRAND else accent

    def changes(self) -> dict[str, Any]:
        changed = super().changes()
        values = {key: value for key, value in changed.items() if not key[-1].isdecimal()}
        if len(values) < len(changed):
            data = self.cleaned_data
            typed = (
                {"name": data[f"name{i}"], "role": data[f"role{i}"]} for i in range(SIGNATORIES)
            )
            values["signatories"] = [signatory for signatory in typed if any(signatory.values())]
        return values


class LogoForm(forms.Form):
    image = forms.FileField(
        label=_("Image"),
        help_text=_("PNG, JPEG, WebP or GIF, up to 10 MB. It is shown on white."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    name = NameField(label=_("Whose logo"), help_text=_("Read out to those who cannot see it."))
    is_sponsor = forms.BooleanField(label=_("A sponsor rather than an organiser"), required=False)
