"""Logins."""

import secrets

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

MAX_USERNAME = 60


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter and add a space.
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractBaseUser):
    """A personal login. It needs no email, since the hall has no internet."""

    username = models.CharField(max_length=MAX_USERNAME, unique=True)
    name = models.CharField(max_length=120)
    # The owner is an organiser of every event, those made by command included.
    is_owner = models.BooleanField(default=False)
    # False once deleted. The row stays, because sheets and the log refer to it.
    is_active = models.BooleanField(default=True)

    objects = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Normalising a long run of accents takes many seconds, and no login is that long.
        return super().normalize_username(username.strip()[: 4 * MAX_USERNAME]).strip().lower()

    def erase(self) -> None:
        """Leaves no name and no way in. Nobody can choose a login with a colon in it."""
        self.username, self.name, self.is_active = f"deleted:{self.pk}", "[…]", False
        self.last_login = None
        self.set_unusable_password()
        self.save()


def _nonce() -> str:
    return secrets.token_hex(16)


class JoinLink(models.Model):
    """A member of staff's latest QR link. Deleting it logs out every phone that joined by one."""

    post = models.OneToOneField("tournament.Staff", models.CASCADE, related_name="join_link")
    # Marks the sessions of those phones. The link itself is signed by this machine's secret key.
    nonce = models.CharField(max_length=32, unique=True, default=_nonce)
    # Signed into the link, so a new time makes a new link. Null when no link is on offer.
    expires_at = models.DateTimeField(null=True)
    # A digest that tells the phone which used the link from any other.
    used_by = models.CharField(max_length=64, blank=True)
