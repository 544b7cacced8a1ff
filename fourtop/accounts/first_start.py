"""The one-time link that creates the first organiser. There is no default password."""

from django.db import connection, transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from fourtop.models import User
from games.text import Refusal


def _token() -> str:
    """From the secret key, so that only who can read the terminal or the data folder has it."""
    return salted_hmac("first organiser", "", algorithm="sha256").hexdigest()[:32]


def is_needed() -> bool:
    return not User.objects.filter(is_owner=True).exists()


def link_path() -> str:
    return reverse("first-organiser", args=[_token()])


def opens(token: str) -> bool:
    return constant_time_compare(token, _token()) and is_needed()


@transaction.atomic
def create_owner(username: str, name: str, password: str) -> User:
    if connection.vendor == "postgresql":
        # Two web processes must not both find the link unused. On SQLite the transaction locks.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('fourtop first organiser'))")
    if not is_needed():
        raise Refusal(_("This link has already been used."), "link_used")
    user = User(username=User.normalize_username(username), name=name, is_owner=True)
    user.set_password(password)
    user.save()
    return user
