"""The score sheet of a game that a format describes, rather than a package (F1 to F3, F11)."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from games.catalogue import TITLES
from games.match.errors import Malformed
from games.match.fields import check_list, check_text
from games.sheets import MAX_AMOUNT, Criterion, Figure, Figures, Level, SharedFirst, SheetRules
from games.text import Text
from games.titles import Title
from scoring.exact import Exact, exact, number_text, optional_exact, simplest
from scoring.settings import Amount, BySize, Choice, Name, Number, Switch, checked

# The one game whose sheet a format can describe.
ANY_GAME = "other"
MAX_FIGURES = 8
# A figure that is worked out, never typed.
GAME_SCORE = "game_score"
# Results files and the sheet's form use these for something else.
_RESERVED = (
    *("sheet", "player", "name", "status", "roll", "penalty", "round", "table", "place", "points"),
    *("void", "age", "out_order", "stand_in", "exclusion_lifted", GAME_SCORE),
)

Json = dict[str, Any]

FIGURE_SETTINGS = (
    Name("name", Text("Name"), {"en": "Score"}),
    Amount(
        "step",
        Text("In steps of"),
        1,
        hint=Text("1 for whole numbers, 0.5 for halves, 100 for hundreds."),
    ),
    Amount("least", Text("Least"), None, hint=Text("Empty allows any negative number.")),
    Amount("most", Text("Most"), None),
    BySize("coefficient", Text("Adds to the player’s score, times"), 1, is_rare=True),
    BySize(
        "tablemates",
        Text("Adds to each tablemate’s score, times"),
        0,
        hint=Text("To vary by table size, write for instance 4: 30; 3: 40."),
        is_rare=True,
    ),
    Choice(
        "settles",
        Text("Between level scores"),
        "no",
        {
            "no": Text("It settles nothing"),
            "higher": Text("More is better"),
            "lower": Text("Less is better"),
        },
        is_rare=True,
    ),
)
SHEET_SETTINGS = (
    Name("name", Text("Game"), {"en": "Another game"}),
    Switch("lowest_wins", Text("The lowest score wins"), False),
    Choice(
        "level",
        Text("Level players"),
        "share",
        {
            Level.SHARE: Text("Share the place and its points"),
            Level.ROLL: Text("Roll the dice"),
            Level.EARLIER: Text("The earlier in playing order wins"),
            Level.LATER: Text("The later in playing order wins"),
        },
    ),
    Amount(
        "table_total",
        Text("A table should add up to"),
        None,
        hint=Text("Another total gives a warning."),
    ),
    Amount("constant", Text("Added to every score"), 0, is_rare=True),
    Amount("cap", Text("The most of one score that counts in totals"), None, is_rare=True),
    Choice(
        "shared_first",
        Text("A shared first place is"),
        "win",
        {
            SharedFirst.WIN: Text("A win for each"),
            SharedFirst.PART: Text("A part of a win"),
            SharedFirst.NO_WIN: Text("No win"),
        },
        is_rare=True,
    ),
    Switch("dense_places", Text("After a shared second comes third"), False, is_rare=True),
    Amount("win_needs", Text("A win needs a score of at least"), None, is_rare=True),
    BySize("most_in_all", Text("A table cannot add up to more than"), None, is_rare=True),
    Number(
        "full_table",
        Text("For shares, a full table is of"),
        None,
        2,
        6,
        hint=Text("A smaller table adds its mean score for each missing player."),
        is_rare=True,
    ),
    Amount("usual_penalty", Text("The usual penalty"), None, is_rare=True),
    Switch("pairs", Text("Fixed pairs play as one side"), False, is_rare=True),
    Switch("banker", Text("One player is drawn to keep the bank"), False, is_rare=True),
)
# What `games/other` does by itself, as a format would say it.
PLAIN_SHEET = {"figures": [{"key": "score", "least": 0}], "level": "roll", "banker": True}


def check_sheet(given: Any) -> Json:
    """Gives it as it is stored. Raises `Malformed`."""
    sheet = checked(SHEET_SETTINGS, given, "sheet", "figures")
    sheet["figures"] = []
    for index, item in enumerate(check_list(given.get("figures"), "sheet.figures", 1, MAX_FIGURES)):
        field = f"sheet.figures.{index}"
        figure = checked(FIGURE_SETTINGS, item, field, "key")
        figure["key"] = check_text(item.get("key"), f"{field}.key", 30)
        for key, reason in _figure_faults(figure, sheet["figures"]):
            raise Malformed(f"{field}.{key}", reason)
        sheet["figures"].append(figure)
    if not any(map(_scores, sheet["figures"])):
        raise Malformed("sheet.figures.0.coefficient", Text("must not be 0 for every figure."))
    return sheet


def _figure_faults(figure: Json, before: Sequence[Json]) -> Iterator[tuple[str, Text]]:
    key, step = figure["key"], exact(figure["step"])
    if not re.fullmatch("[a-z][a-z_]*", key) or key in (*_RESERVED, *(f["key"] for f in before)):
        yield "key", Text("must be a word of its own in small letters, such as “tricks”.")
    taken = {name.casefold() for other in before for name in other["name"].values()}
    if any(name.casefold() in taken for name in figure["name"].values()):
        yield "name", Text("is the name of another figure.")
    if step <= 0 or step * 1000 % 1:
        yield "step", Text("must be above 0, with at most 3 decimals.")
    if None not in (figure["least"], figure["most"]) and exact(figure["least"]) > exact(
        figure["most"]
    ):
        yield "most", Text("must not be below the least.")


def free_key(name: str, taken: Sequence[str]) -> str:
    """For a figure that is added on the page."""
    key = "_".join(re.findall("[a-z]+", name.lower()))[:20] or "figure"
    while key in (*_RESERVED, *taken):
        key += "_b"
    return key


def _scores(figure: Json) -> bool:
    return bool(figure["coefficient"] or figure["tablemates"])


def _at_size(stored: Any, players: int) -> Exact:
    """A size that is not given takes the nearest that is."""
    if not isinstance(stored, dict):
        return exact(stored)
    return exact(stored[min(stored, key=lambda size: (abs(int(size) - players), size))])


def title_of(game: str, sheet: Mapping[str, Any]) -> Title:
    return _described(json.dumps(sheet, sort_keys=True)) if sheet else TITLES[game]


# The same object for the same sheet, so that the scores remembered for it stay valid.
@lru_cache(maxsize=64)
def _described(stored: str) -> Title:
    sheet = json.loads(stored)
    return replace(TITLES[ANY_GAME], name=Text.stored(sheet["name"]), sheet=_rules(sheet))


def _figure(stored: Json, is_first: bool) -> Figure:
    return Figure(
        stored["key"],
        Text.stored(stored["name"]),
        headings=("net_worth", "fortune") * is_first,
        tie_break=stored["settles"] != "no" and not _scores(stored),
        step=exact(stored["step"]),
        least=-MAX_AMOUNT if stored["least"] is None else exact(stored["least"]),
        most=MAX_AMOUNT if stored["most"] is None else exact(stored["most"]),
    )


def _criterion(key: str, label: Text, phrase: Text, *, lower_wins: bool) -> Criterion:
    return Criterion(
        label, phrase, (key,), lambda figures: -figures[key] if lower_wins else figures[key]
    )


def _rules(sheet: Json) -> SheetRules:
    stored, constant = sheet["figures"], exact(sheet["constant"])
    figures = tuple(_figure(figure, figure is stored[0]) for figure in stored)
    formula = _formula(sheet)
    label = (
        Text("Game score")
        if formula
        else next(f for f, s in zip(figures, stored, strict=True) if _scores(s)).label
    )

    def with_table(table: Sequence[Figures], played: int) -> list[Figures]:
        scores = [constant] * len(table)
        for figure in filter(_scores, stored):
            own, mates = (_at_size(figure[key], played) for key in ("coefficient", "tablemates"))
            values = [seat.get(figure["key"], 0) for seat in table]
            total = sum(values)
            scores = [
                s + own * v + mates * (total - v) for s, v in zip(scores, values, strict=True)
            ]
        return [{**seat, GAME_SCORE: simplest(s)} for seat, s in zip(table, scores, strict=True)]

    def table_faults(table: Sequence[Figures], settings: Mapping[str, Any]) -> dict[str, Text]:
        if sheet["most_in_all"] is None:
            return {}
        most = _at_size(sheet["most_in_all"], settings["played"])
        total = sum(seat.get(figures[0].key, 0) for seat in table)
        fault = Text("“{figure}” adds up to {total}, and this table can have only {most}.")
        values = {
            "figure": figures[0].label,
            "total": number_text(total),
            "most": number_text(most),
        }
        return {figures[0].key: fault.fill(**values)} if total > most else {}

    return SheetRules(
        figures=figures,
        criteria=(
            _criterion(GAME_SCORE, label, Text("score"), lower_wins=sheet["lowest_wins"]),
            *(
                _criterion(
                    f.key,
                    f.label,
                    Text("“{name}”").fill(name=f.label),
                    lower_wins=s["settles"] == "lower",
                )
                for f, s in zip(figures, stored, strict=True)
                if s["settles"] != "no"
            ),
        ),
        worth=lambda seat: seat.get(GAME_SCORE, 0),
        faults=lambda seat: {},
        table_faults=table_faults,
        bankruptcies=False,
        worth_label=label,
        worth_phrase=Text("total score"),
        rules_page=lambda settings: tuple(_in_words(sheet, figures, formula)),
        formula=formula,
        has_banker=sheet["banker"],
        with_table=with_table,
        lowest_wins=sheet["lowest_wins"],
        cap=optional_exact(sheet["cap"]),
        table_total=optional_exact(sheet["table_total"]),
        full_table=sheet["full_table"],
        level=Level(sheet["level"]),
        has_dense_places=sheet["dense_places"],
        shared_first=SharedFirst(sheet["shared_first"]),
        win_needs=optional_exact(sheet["win_needs"]),
        usual_penalty=optional_exact(sheet["usual_penalty"]),
        is_for_pairs=sheet["pairs"],
    )


def _by_size(stored: Any) -> Text:
    if not isinstance(stored, dict):
        return number_text(exact(stored))
    at = Text("{amount} at {size}")
    sizes = (
        at.fill(amount=number_text(exact(stored[s])), size=s) for s in sorted(stored, reverse=True)
    )
    return Text.join("", ["(", Text.join(", ", sizes), ")"])


def _formula(sheet: Json) -> Text | None:
    """None if the game score is simply one figure."""
    terms: list[tuple[Any, Text | None]] = []
    for figure in sheet["figures"]:
        name = Text.stored(figure["name"])
        mates = Text("tablemates’ “{name}”").fill(name=name)
        terms += [(figure["coefficient"], name), (figure["tablemates"], mates)]
    terms = [term for term in (*terms, (sheet["constant"], None)) if term[0]]
    if [times for times, _ in terms] == [1] and not any(f["tablemates"] for f in sheet["figures"]):
        return None
    parts: list[object] = []
    for times, what in terms:
        is_negative = str(times).startswith("-")
        size = str(times).removeprefix("-") if not isinstance(times, dict) else times
        parts.append(" − " if is_negative else " + " * bool(parts))
        factor = [] if size == "1" and what else [_by_size(size)]
        parts.append(Text.join(" × ", [*factor, *filter(None, [what])]))
    return Text.join("", parts)


def _in_words(sheet: Json, figures: Sequence[Figure], formula: Text | None) -> Iterator[Text]:
    yield Text("The sheet asks each player for: {figures}.").fill(
        figures=Text.join(", ", (figure.label for figure in figures if not figure.tie_break))
    )
    if formula:
        yield Text("Game score = {formula}.").fill(formula=formula)
    sentences = {
        "table_total": Text("A table should add up to {amount}."),
        "most_in_all": Text("A table adds up to at most {amount}."),
        "cap": Text("At most {amount} a game counts towards a total."),
        "win_needs": Text("A win needs a score of {amount} or more."),
        "full_table": Text(
            "For shares, a table of fewer than {amount} adds its mean score, rounded, for each "
            "missing player."
        ),
        "usual_penalty": Text("The usual penalty is {amount}."),
    }
    yield from (
        s.fill(amount=_by_size(sheet[key]))
        for key, s in sentences.items()
        if sheet[key] is not None
    )
    if sheet["level"] == Level.SHARE:
        yield {
            SharedFirst.WIN: Text("A shared first place is a win for each."),
            SharedFirst.PART: Text("Those who share first place share one win."),
            SharedFirst.NO_WIN: Text("A shared first place is no win."),
        }[sheet["shared_first"]]
    if sheet["dense_places"]:
        yield Text("After a shared second place comes third.")
    if sheet["pairs"]:
        yield Text("Each side is a fixed pair, and is ranked as one.")
