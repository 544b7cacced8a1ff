"""The forms for backups."""

import secrets
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _


class SecondFolderForm(forms.Form):
    folder = forms.CharField(
        label=_("Folder"),
        help_text=_("Such as E:\\ or /Volumes/STICK. Leave it empty to stop the copies."),
        required=False,
        max_length=500,
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )


class RestoreForm(forms.Form):
    file = forms.FileField(label=_("Backup file"))
    understood = forms.BooleanField(label=_("Replace every event and login with this backup"))
    # The events that the page said would go.
    named = forms.CharField(required=False, widget=forms.HiddenInput)
    # Random for each form shown, so that a double tap or the Back button restores only once.
    ticket = forms.CharField(required=False, widget=forms.HiddenInput, initial=secrets.token_hex)

    def __init__(self, *arguments: Any, upload: bool, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if not upload:
            del self.fields["file"]


class DeleteForm(forms.Form):
    earlier = forms.BooleanField(
        label=_("Also delete every earlier backup, except those made before a restore"),
        required=False,
    )
