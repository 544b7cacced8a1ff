"""Converts typed text to a box's values. A field is named by its path: `box.deeds.3.price`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.match import editing
from games.match.boxes import BoxField, BoxPath, dotted
from games.match.engine import Engine, Json
from games.match.errors import Malformed
from games.text import Refusal, Text
from scoring.amounts import read_amount

_REQUIRED = Text("This value is required.")
_CHOOSE = Text("Choose from: {labels}.")
_NAMED = Text("“{label}” {why}")
_SECTION = Text("This part {why}")


class AppliedDraft(NamedTuple):
    """`faults` are by field or part of the box. If there are any, `box` is unchanged."""

    box: Json
    faults: dict[str, Text]


def field_name(path: BoxPath) -> str:
    return dotted(("box", *path))


def as_typed(engine: Engine[Any], box: Json) -> dict[str, str]:
    values = editing.components(box)
    return {
        field_name(f.path): str(values.get(f.path, "")) for f in editing.form_fields(engine, box)
    }


def apply_draft(engine: Engine[Any], box: Json, draft: Mapping[str, str]) -> AppliedDraft:
    if not draft:
        return AppliedDraft(box, {})
    fields = {field_name(field.path): field for field in editing.form_fields(engine, box)}
    values, faults = {}, {}
    for name in draft.keys() & fields.keys():
        try:
            values[fields[name].path] = _read(fields[name], draft[name])
        except Refusal as refusal:
            faults[name] = refusal.reason
    if faults:
        return AppliedDraft(box, faults)
    try:
        return AppliedDraft(editing.edited(engine, box, values), {})
    except Malformed as error:
        return AppliedDraft(box, {error.field: _worded(error, fields)})


def _read(field: BoxField, typed: str) -> Any:
    if not typed:
        if field.optional:
            return None
        raise Refusal(_REQUIRED, "value_required")
    if field.options is None:
        return typed if field.is_text else read_amount(typed)
    for option in field.options:
        if str(option) == typed:
            return option
    raise Refusal(_choose(list(field.options.values())), "bad_choice")


def _choose(labels: list[Text]) -> Text:
    return _CHOOSE.fill(labels=Text.join(", ", labels))


def _worded(error: Malformed, fields: Mapping[str, BoxField]) -> Text:
    """Words the error with the form's labels, in place of the file's paths."""
    if (field := fields.get(error.field)) is None:
        in_form = any(other.startswith(f"{error.field}.") for other in fields)
        return _SECTION.fill(why=error.why) if in_form else error.reason
    if field.options and (labels := [t for k, t in field.options.items() if k in error.allowed]):
        return _choose(labels)
    return _NAMED.fill(label=field.label, why=error.why)
