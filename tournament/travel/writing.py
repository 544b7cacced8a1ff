"""Writes an event file."""

import io
import json
import zipfile
from collections.abc import Iterator
from typing import Any

from django.contrib.auth import get_user_model
from django.db import models
from django.utils import timezone

from tournament.models import Event
from tournament.privacy.mentions import Mentions
from tournament.privacy.wiping import ERASED
from tournament.state.rows import snapshot
from tournament.travel.layout import CONTACTS, KIND, LABEL, LOG, PARTS, PLAYERS, VERSIONS, Part

Row = dict[str, Any]

# By part: each login's field, and the one that takes its name.
_LOGINS = {
    LOG.name: {"user": "actor_label"},
    VERSIONS.name: {"submitter": "submitter_label", "confirmer": "confirmer_label"},
}


def write_event(event: Event, *, with_contacts: bool = False) -> bytes:
    file = io.BytesIO()
    with snapshot(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        label = {
            "format": KIND.format,
            "version": KIND.version,
            "uuid": str(event.copy_of or event.uuid),
            "slug": event.slug,
            "made_at": timezone.now().isoformat(),
            "has_contacts": with_contacts,
        }
        archive.writestr(LABEL, json.dumps(label, indent=2))
        writer = _Writer(event, with_contacts)
        for part in PARTS:
            with archive.open(part.file, "w") as lines:
                for row in writer.rows(part):
                    line = json.dumps(row, ensure_ascii=False, default=lambda at: at.isoformat())
                    lines.write(f"{line}\n".encode())
        for name, data in writer.files.items():
            archive.writestr(name, data)
    return file.getvalue()


class _Writer:
    def __init__(self, event: Event, with_contacts: bool) -> None:
        self.event, self.with_contacts = event, with_contacts
        self.names = dict(get_user_model().objects.values_list("pk", "name"))
        self.positions: dict[object, dict[int | None, int | None]] = {}
        self.files: dict[str, bytes] = {}
        contacts = () if with_contacts else event.players.values_list("email", "phone")
        self.quotes_a_contact = Mentions(contacts=[each for pair in contacts for each in pair])

    def rows(self, part: Part) -> Iterator[Row]:
        rows, fields, logins = part.rows(self.event), part.fields, _LOGINS.get(part.name, {})
        numbered = enumerate(rows.values_list("pk", flat=True), 1)
        self.positions[part.model] = {None: None} | {pk: position for position, pk in numbered}
        for row in rows.values(*(field.name for field in fields), *logins, "pk").iterator(2000):
            del row["pk"]
            for field in fields:
                if field.is_relation:
                    row[field.name] = self.positions[field.related_model][row[field.name]]
                elif isinstance(field, models.BinaryField):
                    name = f"files/{len(self.files) + 1}"
                    self.files[name], row[field.name] = bytes(row[field.name]), name
            for login, label in logins.items():
                row[label] = self.names.get(row.pop(login), row[label])
            yield self._for_another_site(part, row)

    def _for_another_site(self, part: Part, row: Row) -> Row:
        if part is LOG:
            row["details"].pop("logins", None)
            if (user := row["details"].get("user")) is not None:
                row["details"]["user"] = self.names.get(user, user)
        if part is PLAYERS and not self.with_contacts:
            return {name: value for name, value in row.items() if name not in CONTACTS}
        for holder in (row, row.get("action"), *row.get("changes", ())):
            reason = holder.get("reason") if isinstance(holder, dict) else None
            if holder and reason and self.quotes_a_contact(reason):
                holder["reason"] = ERASED
        return row
