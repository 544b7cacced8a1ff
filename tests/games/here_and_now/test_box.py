import pytest

from games.here_and_now.box import box_data, read_box
from games.here_and_now.console import extras
from games.here_and_now.engine import ENGINE
from games.match import Malformed, Match, bot_match
from games.match.boxes import Provenance
from games.match.editing import leaves
from games.match.soak import soak


def changed(**values):
    """The practice box with other values, each named by its path with double underscores."""
    box = box_data("practice")
    for path, value in values.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("__"))
        parent = box
        for step in steps:
            parent = parent[step]
        parent[last] = value
    return box


COMPONENTS = {p for p, _ in leaves(box_data("practice")) if p[0] not in ("version", "provenance")}


def test_all_but_the_cities_and_their_colours_is_marked_as_invented():
    provenance = Provenance.of(box_data("practice"))
    known = {path for path in COMPONENTS if not provenance.invented(*path)}
    assert known == {("locations", n, key) for n in range(22) for key in ("name", "colour")}
    assert not provenance.ranked


def test_the_form_offers_every_component():
    rows = [row for section in ENGINE.box_form(box_data("practice")) for row in section.rows]
    assert {field.path for row in rows for field in row.fields} == COMPONENTS


@pytest.mark.parametrize(("checked", "star"), [(False, "*"), (True, "")])
def test_a_stand_in_has_a_star_until_the_box_is_checked(checked, star):
    box = changed(provenance__checked=checked)
    match = Match("here-and-now", box=box, actions=[{"do": "roll", "dice": [1, 3]}])
    assert match.prompt().choices[0].label.en == f"Buy for 100{star}"
    for action in (
        {"do": "buy"},
        {"do": "roll", "dice": [1, 3]},
        {"do": "play", "seat": 1, "card": 11},
    ):
        match.play(action)
    said = " ".join(line.text.en for line in match.lines())
    assert all(f"{words}{star}." in said for words in ("for 100", "fee of 60", "collect 200"))
    view = match.view(public=True)
    assert view["squares"][4]["stand_ins"] == ([] if checked else ["price", "fee"])
    assert view["stand_in_order"] is view["players"][0]["stand_in_value"] is not checked
    assert extras(box, {})["cards"]["here_and_now"][11].en == f"Collect 200{star}"


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"version": 2}, "version"),
        ({"squares__0": "chance", "squares__3": "go"}, "squares.0"),
        ({"squares__1": "chance"}, "squares"),
        ({"squares__9": None}, "squares"),
        ({"squares__3": "tax"}, "squares.3"),
        ({"locations__4__name": " "}, "locations.4.name"),
        ({"locations__0__colour": "red"}, "locations.1.colour"),
        ({"locations__2__price": 0}, "locations.2.price"),
        ({"locations__2__fee": "60"}, "locations.2.fee"),
        ({"locations__21__height": 61}, "locations.21.height"),
        ({"passport__left": 640, "passport__right": 600}, "passport"),
        ({"passport__first_class": None}, "passport.first_class"),
        ({"chance": []}, "chance"),
        ({"chance__0__amount": None}, "chance.0.amount"),
        ({"chance__4__location": 23}, "chance.4.location"),
        ({"chance__5__amount": 3}, "chance.5.amount"),
        ({"chance__6__roll": 7}, "chance.6.roll"),
        ({"here_and_now__0__who": "each"}, "here_and_now.0.who"),
        ({"here_and_now__1__effect": "win"}, "here_and_now.1.effect"),
        ({"provenance__checked": "yes"}, "provenance.checked"),
    ],
)
def test_a_bad_box_is_refused_naming_the_field(values, field):
    with pytest.raises(Malformed) as refusal:
        read_box(changed(**values))
    assert refusal.value.field == f"box.{field}"


@pytest.mark.parametrize(
    ("values", "size"),
    [
        ({f"squares__{n}": None for n in (3, 8, 13, 18, 27)}, 31),
        ({f"squares__{n}": ("chance", "airport", "first_class")[n % 3] for n in range(36, 48)}, 48),
    ],
)
def test_a_set_with_other_squares_can_be_typed_in_and_played(values, size):
    box = changed(**values)
    match = bot_match("here-and-now", 1, box=box)
    assert (len(match.view()["squares"]), match.outcome().reason) == (size, "full_passport")
    assert sum(soak(Match("here-and-now", box=box), seed)["lands"] for seed in range(3)) > 20


def test_every_sum_in_the_practice_box_can_be_paid_in_notes_of_20():
    sums = [
        value
        for path, value in leaves(box_data("practice"))
        if path[-1] in ("price", "fee", "amount") and value
    ]
    assert len(sums) > 44 and not [value for value in sums if value % 20]
