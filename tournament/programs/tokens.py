"""Makes, finds and revokes tokens. Only a digest is stored."""

import hashlib
import secrets

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Event, Role, Token
from tournament.rules.names import tidy

MAX_TOKENS = 20
MAX_NAME = 60


def _digest(secret: str) -> str:
    """With 256 random bits, a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def tokens_of(event: Event) -> QuerySet[Token]:
    return Token.objects.filter(event_uuid=event.uuid)


def find_token(secret: str) -> Token | None:
    return Token.objects.filter(digest=_digest(secret)).first()


def make_token(change: Change, role: Role, name: str = "") -> str:
    """Gives its secret, which cannot be had again."""
    change.require(Right.MANAGE_STAFF)
    own = tokens_of(change.event)
    name = tidy(name) or f"{role}-{change.event.audit.filter(action='token_made').count() + 1}"
    if len(name) > MAX_NAME or own.filter(name=name).exists():
        message = _("Give it a name of its own, of %(limit)s characters at most.")
        raise FieldRefusal("name", message % {"limit": MAX_NAME}, "bad_token_name")
    if own.count() >= MAX_TOKENS:
        message = _("An event is limited to %(limit)s tokens. Revoke one first.")
        raise FieldRefusal("name", message % {"limit": MAX_TOKENS}, "too_many_tokens")
    secret = f"fourtop_{secrets.token_hex(32)}"
    own.create(event_uuid=change.event.uuid, digest=_digest(secret), role=role, name=name)
    change.log("token_made", name=name, role=role, touched=())
    return secret


def revoke_token(change: Change, token_id: int) -> None:
    change.require(Right.MANAGE_STAFF)
    if token := tokens_of(change.event).filter(pk=token_id).first():
        token.delete()
        change.log("token_revoked", name=token.name, touched=())
