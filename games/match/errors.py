"""The ways in which a match refuses something. None of them changes the match."""

from collections.abc import Callable, Collection
from typing import Any

from games.match.names import Names, seat_name
from games.text import Refusal, Text

_CITED = Text("{why} (rule {rule})")


class Malformed(Refusal):
    """The input has the wrong shape, whatever the position. `field` says where."""

    code = "malformed"

    def __init__(self, field: str, why: Text) -> None:
        super().__init__(Text("“{field}” {why}").fill(field=field, why=why))
        self.field = field
        self.why = why
        # The values that would do, where they are few.
        self.allowed: Collection[object] = ()


class Illegal(Refusal):
    """The input is understood, and `rule` forbids it. A few refusals have no rule number."""

    code = "illegal"

    def __init__(self, rule: int | None, why: Text, /, **values: Any) -> None:
        """`values` fill in `why`. One called `seat` is a seat’s number."""
        self.rule, self._why, self._values = rule, why, values
        self.why = self._filled({})
        super().__init__(self.naming({}))

    def _filled(self, names: Names) -> Text:
        seat = {"seat": seat_name(self._values["seat"], names)} if "seat" in self._values else {}
        return self._why.fill(**self._values | seat) if self._values else self._why

    def naming(self, names: Names) -> Text:
        """The reason, with the player’s name in place of a seat."""
        why = self._filled(names)
        return why if self.rule is None else _CITED.fill(why=why, rule=self.rule)


class BadAction(Refusal):
    """A stored log holds an action that is refused. `number` counts from 1."""

    code = "bad_action"

    def __init__(self, number: int, action: object, cause: Refusal) -> None:
        name = action.get("do") if isinstance(action, dict) else None
        known = isinstance(name, str) and name.isidentifier()
        super().__init__(
            Text("Action {number}{name}: {why}").fill(
                number=number, name=f" ({name:.30})" if known else "", why=cause.reason
            )
        )
        self.number = number
        self.cause = cause


def is_legal(check: Callable[..., object], *arguments: object) -> bool:
    """Whether a check lets these arguments through."""
    try:
        check(*arguments)
    except Illegal:
        return False
    return True
