"""Making a box one's own: replacing its values, and keeping track of the stand-ins left.

No function changes the box that it is given.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from games.match.boxes import MAX_CAVEAT, BoxField, BoxPath, Provenance, dotted
from games.match.engine import Engine, Json
from games.match.fields import copy_json
from games.text import Text

_METADATA = ("name", "version", "provenance")

_UNCHECKED = Text("An organiser’s own box, not yet checked against a set.")
_INHERITED = Text("{own} Before it was edited: {caveat}")
_ACCEPTED = Text(
    "An organiser checked this box, and accepted stand-in values that are not the publisher’s"
    " ({count})."
)


def leaves(value: Any, path: BoxPath = ()) -> Iterator[tuple[BoxPath, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def components(box: Json) -> dict[BoxPath, Any]:
    """Every value of the box by its path, without nulls and metadata."""
    return {p: value for p, value in leaves(box) if p[0] not in _METADATA and value is not None}


def form_fields(engine: Engine[Any], box: Json) -> list[BoxField]:
    return [field for part in engine.box_form(box) for row in part.rows for field in row.fields]


def stand_ins(box: Json) -> dict[BoxPath, Any]:
    """The invented values, whether or not somebody has since checked the box."""
    provenance = Provenance.of(box)._replace(checked=False)
    if not provenance.stand_ins:
        return {}
    return {path: value for path, value in components(box).items() if provenance.invented(*path)}


def file_only(engine: Engine[Any], box: Json) -> list[str]:
    """The parts that the form does not reach, such as "chance" or "squares.*.kind"."""
    typed = {field.path for field in form_fields(engine, box)}
    partly = {path[0] for path in typed}
    return sorted(
        {
            dotted("*" if isinstance(step, int) else step for step in path)
            if path[0] in partly
            else str(path[0])
            for path in components(box).keys() - typed
        }
    )


def with_provenance(box: Json, **changes: Any) -> Json:
    return box | {"provenance": box.get("provenance", {}) | changes}


def _with_stand_ins(box: Json, paths: Iterable[BoxPath]) -> Json:
    return with_provenance(box, stand_ins=sorted(map(dotted, paths)))


def unchecked(box: Json) -> Json:
    """Also lists its stand-ins one by one, so that each can be replaced alone."""
    return _with_stand_ins(with_provenance(box, checked=False), stand_ins(box))


def checked(box: Json) -> Json:
    return with_provenance(box, checked=True)


def confirmed(box: Json, paths: Iterable[BoxPath]) -> Json:
    """Unmarks stand-ins that turn out to match the real set."""
    return _with_stand_ins(box, stand_ins(box).keys() - set(paths))


def edited(engine: Engine[Any], box: Json, values: Mapping[BoxPath, Any]) -> Json:
    """`values` are for fields of the box's form. Raises `Malformed` if they do not fit."""
    before = components(box)
    changed = {path: value for path, value in values.items() if before.get(path) != value}
    if not changed:
        return box
    new: Json = copy_json(unchecked(confirmed(box, changed)))
    for (*steps, last), value in changed.items():
        holder: Any = new
        for step in steps:
            holder = holder[step]
        holder[last] = value
    engine.read_box(new)
    return new


def adopted(engine: Engine[Any], box: Json) -> Json:
    """An imported box, with its provenance worked out again rather than trusted.

    It is unchecked, and a practice box if its game ships one. A value that is still the shipped
    stand-in is marked, whatever the file says, and one that has replaced it is not.
    """
    provenance, shipped = Provenance.of(box), [engine.box(key) for key in engine.boxes]
    invented = {
        _path_by_keys(source, path): value
        for source in shipped
        for path, value in stand_ins(source).items()
    }
    claimed = stand_ins(box)
    marked = [
        path
        for path, value in components(box).items()
        if (
            invented[at] == value
            if (at := _path_by_keys(box, path)) in invented
            else path in claimed
        )
    ]
    sources = [provenance, *map(Provenance.of, shipped)]
    caveat = next((stored_caveat(source.caveat) for source in sources if source.caveat), None)
    practice = any(source.practice for source in sources)
    return _with_stand_ins(
        with_provenance(box, practice=practice, checked=False, caveat=caveat), marked
    )


def _path_by_keys(box: Json, path: BoxPath) -> BoxPath:
    """Uses a row's `key` where it has one, since removing an earlier row changes its index."""
    steps: list[str | int] = []
    value: Any = box
    for step in path:
        value = value[step]
        steps.append(value.get("key", step) if isinstance(value, dict) else step)
    return tuple(steps)


def as_played(box: Json) -> Json:
    """An organiser's box as a match stores it, with its caveat brought up to date."""
    provenance = Provenance.of(box)
    if provenance.checked:
        left = len(stand_ins(box))
        caveat = _ACCEPTED.fill(count=left) if left else None
    elif provenance.caveat:
        caveat = _INHERITED.fill(own=_UNCHECKED, caveat=provenance.caveat)
    else:
        caveat = _UNCHECKED
    return with_provenance(box, caveat=stored_caveat(caveat) if caveat else None)


def stored_caveat(caveat: Text) -> dict[str, str]:
    """In every language, so that it still reads once the catalogues have changed."""
    return {language: text[:MAX_CAVEAT] for language, text in caveat.by_language().items()}
