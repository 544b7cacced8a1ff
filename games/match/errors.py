"""The ways in which a match refuses something. None of them changes the match."""

from collections.abc import Callable, Collection

from games.text import Refusal, Text


class Malformed(Refusal):
    """The input has the wrong shape, whatever the position. `field` says where."""

    def __init__(self, field: str, why: Text) -> None:
        super().__init__(Text("“{field}” {why}", "« {field} » {why}").fill(field=field, why=why))
        self.field = field
        self.why = why
        # The values that would do, where they are few.
        self.allowed: Collection[object] = ()


class Illegal(Refusal):
    """The input is understood, and `rule` forbids it. A few refusals have no rule number."""

    def __init__(self, rule: int | None, why: Text) -> None:
        cited = Text("{why} (rule {rule})", "{why} (règle {rule})").fill(why=why, rule=rule)
        super().__init__(why if rule is None else cited)
        self.rule = rule
        self.why = why


class BadAction(Refusal):
    """A stored log holds an action that is refused. `number` counts from 1."""

    def __init__(self, number: int, action: object, cause: Refusal) -> None:
        name = action.get("do") if isinstance(action, dict) else None
        known = isinstance(name, str) and name.isidentifier()
        super().__init__(
            Text("Action {number}{name}: {why}", "Action {number}{name} : {why}").fill(
                number=number, name=f" ({name:.30})" if known else "", why=cause.reason
            )
        )
        self.number = number
        self.cause = cause


def illegal(rule: int | None, en: str, fr: str, **values: object) -> Illegal:
    return Illegal(rule, Text(en, fr).fill(**values))


def malformed(field: str, en: str, fr: str, **values: object) -> Malformed:
    return Malformed(field, Text(en, fr).fill(**values))


def passes(check: Callable[..., object], *arguments: object) -> bool:
    """Whether a check lets these arguments through."""
    try:
        check(*arguments)
    except Illegal:
        return False
    return True
