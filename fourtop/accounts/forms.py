"""The forms for logins."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from fourtop.models import MAX_USERNAME
from tournament.events.staff_forms import UsernameField, password_field
from tournament.web.forms import NameField


class FirstOrganiserForm(forms.Form):
    name = NameField(label=_("Your name"))
    username = UsernameField()
    password = password_field()


class LoginForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("Wrong login or password. An organiser can give you a new password."),
    }

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].label = _("Login")
        # Django would try a login of any length, and django-axes would store it.
        self.fields["username"].validators.append(MaxLengthValidator(MAX_USERNAME))


class OwnPasswordForm(forms.Form):
    current = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    password = password_field()

    def __init__(self, request: HttpRequest, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.request = request
        self.fields["password"].label = _("New password")

    def clean_current(self) -> None:
        # Checked as a login is, so that guesses on a phone left lying about are throttled too.
        username, typed = self.request.user.get_username(), self.cleaned_data["current"]
        if not authenticate(self.request, username=username, password=typed):
            raise forms.ValidationError(_("This is not your current password."))
