"""Making a box one's own: replacing its values, and keeping track of the stand-ins left.

No function changes the box that it is given.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from games.match.boxes import BoxField, Path, Provenance, dotted
from games.match.engine import Engine, Json
from games.match.fields import copied
from games.text import Text

MAX_CAVEAT = 1000
# What a box says of itself, rather than of the components.
_ABOUT = ("name", "version", "provenance")

_UNCHECKED = Text("An organiser’s own box, not yet checked against a set.")
_INHERITED = Text("{own} Before it was edited: {caveat}")
_ACCEPTED = Text(
    "An organiser checked this box, and accepted stand-in values that are not the publisher’s"
    " ({count})."
)


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def components(box: Json) -> dict[Path, Any]:
    """Every value that the box gives. A null gives none."""
    return {p: value for p, value in leaves(box) if p[0] not in _ABOUT and value is not None}


def form_fields(engine: Engine[Any], box: Json) -> list[BoxField]:
    return [field for part in engine.box_form(box) for row in part.rows for field in row.fields]


def stand_ins(box: Json) -> dict[Path, Any]:
    """The invented values, whether or not somebody has since checked the box."""
    said = Provenance.of(box)._replace(checked=False)
    if not said.stand_ins:
        return {}
    return {path: value for path, value in components(box).items() if said.invented(*path)}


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


def _saying(box: Json, **said: Any) -> Json:
    return box | {"provenance": box.get("provenance", {}) | said}


def _marking(box: Json, paths: Iterable[Path]) -> Json:
    return _saying(box, stand_ins=sorted(map(dotted, paths)))


def unchecked(box: Json) -> Json:
    """Also lists its stand-ins one by one, so that each can be replaced alone."""
    return _marking(_saying(box, checked=False), stand_ins(box))


def checked(box: Json) -> Json:
    return _saying(box, checked=True)


def confirmed(box: Json, paths: Iterable[Path]) -> Json:
    """These stand-ins turn out to be what the real set says."""
    return _marking(box, stand_ins(box).keys() - set(paths))


def edited(engine: Engine[Any], box: Json, values: Mapping[Path, Any]) -> Json:
    """`values` are for fields of the box's form. Raises `Malformed` if they do not fit."""
    before = components(box)
    changed = {path: value for path, value in values.items() if before.get(path) != value}
    if not changed:
        return box
    new: Json = copied(unchecked(confirmed(box, changed)))
    for (*steps, last), value in changed.items():
        holder: Any = new
        for step in steps:
            holder = holder[step]
        holder[last] = value
    engine.read_box(new)
    return new


def adopted(engine: Engine[Any], box: Json) -> Json:
    """A box from outside, whose word on itself is not taken.

    It is unchecked, and a practice box if its game ships one. A value that is still the shipped
    stand-in is marked, whatever the file says, and one that has replaced it is not.
    """
    said, shipped = Provenance.of(box), [engine.box(key) for key in engine.boxes]
    invented = {
        _by_key(source, path): value
        for source in shipped
        for path, value in stand_ins(source).items()
    }
    claimed = stand_ins(box)
    marked = [
        path
        for path, value in components(box).items()
        if (invented[at] == value if (at := _by_key(box, path)) in invented else path in claimed)
    ]
    sources = [said, *map(Provenance.of, shipped)]
    caveat = next((source.caveat.by_language() for source in sources if source.caveat), None)
    practice = any(source.practice for source in sources)
    return _marking(_saying(box, practice=practice, checked=False, caveat=caveat), marked)


def _by_key(box: Json, path: Path) -> Path:
    """A row that has a key goes by it, since removing an earlier one changes its position."""
    steps: list[str | int] = []
    value: Any = box
    for step in path:
        value = value[step]
        steps.append(value.get("key", step) if isinstance(value, dict) else step)
    return tuple(steps)


def as_played(box: Json) -> Json:
    """An organiser's box as a match takes it, with a caveat that is true of it now."""
    said = Provenance.of(box)
    if said.checked:
        left = len(stand_ins(box))
        caveat = _ACCEPTED.fill(count=left) if left else None
    else:
        caveat = _INHERITED.fill(own=_UNCHECKED, caveat=said.caveat) if said.caveat else _UNCHECKED
    words = (
        {key: text[:MAX_CAVEAT] for key, text in caveat.by_language().items()} if caveat else None
    )
    return _saying(box, caveat=words)
