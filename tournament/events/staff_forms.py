"""The forms for the staff and their logins."""

from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.utils.translation import gettext_lazy as _

from tournament.models import Role
from tournament.web.forms import NameField

MAX_PASSWORD = 1000


class UsernameField(forms.CharField):
    """Checked as it will be stored, since normalising can make it longer."""

    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "off"})
    default_validators = [UnicodeUsernameValidator()]

    def __init__(self) -> None:
        stored: Any = get_user_model()._meta.get_field("username")
        super().__init__(label=_("Login"), max_length=stored.max_length)

    def to_python(self, value: Any) -> str:
        return get_user_model().normalize_username(super().to_python(value) or "")


def password_field(*, required: bool = True) -> forms.CharField:
    optional = _("Optional: the joining QR code needs none. At least 8 characters.")
    return forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters.") if required else optional,
        required=required,
        max_length=MAX_PASSWORD,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class RenameForm(forms.Form):
    name = NameField(label=_("Name"), required=False)
    username = UsernameField()


class StaffForm(RenameForm):
    password = password_field(required=False)
    role = forms.TypedChoiceField(label=_("Role"), choices=Role.choices, coerce=Role)


class PasswordForm(forms.Form):
    password = password_field()
