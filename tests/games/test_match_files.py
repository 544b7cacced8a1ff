import json
from pathlib import Path

import pytest

from fourtop.cli import main
from games.match import Match, read_match, write_match
from games.match.chance import SeededChance
from games.text import Refusal

# Written by the first release. Every later one must read it: never regenerate it.
PINNED = Path(__file__).parent / "files" / "monopoly-version-1.json"


def changed(**fields):
    return json.dumps(json.loads(PINNED.read_bytes()) | fields).encode()


def test_a_file_of_version_1_still_replays_to_the_same_sheet():
    match = read_match(PINNED.read_bytes())
    assert match.outcome().reason == "time"
    assert [tuple(result) for result in match.outcome().results] == [
        (2, "survivor", 1, None, {"net_worth": 1650, "cash": 1310}),
        (1, "survivor", 2, None, {"net_worth": 1313, "cash": 1043}),
        (3, "bankrupt", 3, 1, {}),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_is_read(encoding):
    text = PINNED.read_text(encoding="utf-8").replace("\n", "\r\n")
    assert read_match(text.encode(encoding)).actions == read_match(PINNED.read_bytes()).actions


def test_a_match_keeps_the_box_it_began_with():
    box = Match("monopoly").setup["box"]
    box["squares"][4]["amount"] = 75
    match = Match("monopoly", box=box, actions=[{"do": "roll", "dice": [1, 3]}])
    assert read_match(write_match(match)).view()["players"][0]["cash"] == 1425


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a Fourtop match file"),
        (lambda: b"\xff\xd8\xff\xe0 a photo", "not a Fourtop match file"),
        (lambda: b"[" * 100_000, "not a Fourtop match file"),
        (lambda: b"[1]", "not a Fourtop match file"),
        (lambda: b" " * (10 * 1024 * 1024 + 1), "10 MB"),
        (lambda: PINNED.read_bytes()[:-10], r"damaged at line \d+, column \d+, near action 24"),
        (lambda: PINNED.read_bytes().replace(b'},\n{"do"', b',"do"', 1), "given twice"),
        (lambda: PINNED.read_text(encoding="utf-8").encode("cp1252"), "UTF-8"),
        (lambda: changed(version=3), "newer Fourtop"),
        (lambda: changed(game="chess"), "no game “chess”"),
        (lambda: changed(actions=None), "“actions” is missing"),
        (lambda: changed(actions=[{}] * 100_001), "100,000 actions"),
        (lambda: changed(actions=[{"do": "bankrupt"}]), r"Action 1 \(bankrupt\).*rule 31"),
        (lambda: changed(actions=[{"do": "roll", "dice": [4, 6]}, 7]), "Action 2: "),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_match(make())


@pytest.mark.parametrize("junk", ["NaN", r'"\ud800"', r'"\u0000"', "[" * 600 + "]" * 600])
def test_a_part_of_the_box_that_the_game_skips_must_still_be_storable(junk):
    head, spare, tail = write_match(Match("hotel")).decode().rpartition('"inside":null')
    with pytest.raises(Refusal, match="box"):
        read_match(f"{head}{spare.replace('null', junk)}{tail}".encode())


def places_in(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, (dict, list)):
            yield from places_in(child)


def test_a_wrong_value_anywhere_is_refused_or_harmless_and_never_crashes():
    file, chance, refused = json.loads(PINNED.read_bytes()), SeededChance("damage"), 0
    junk = [None, True, -1, 0, 1, 3, 10**12, 1.5, "", "x", [], [[]], [1, {}], {}, {"do": {}}]
    spots = list(places_in(file["actions"])) * 4 + list(places_in(file))
    for parent, key in spots:
        original, parent[key] = parent[key], chance.pick(junk)
        try:
            match = read_match(json.dumps(file).encode())
            match.lines(), match.view(), match.prompt(), match.options()
        except Refusal:
            refused += 1
        parent[key] = original
    assert refused > len(spots) * 0.7


@pytest.mark.parametrize("game", ["monopoly", "here-and-now", "hotel", "gamer"])
def test_simulate_saves_games_that_replay(game, tmp_path, capsys):
    words = ["simulate", game, "--games", "3", "--seed", "7", "--format", "json"]
    main([*words, "--save", str(tmp_path / "saved")])
    output = capsys.readouterr()
    report = json.loads(output.out)
    assert "3/3" in output.err
    replays = []
    for path in sorted((tmp_path / "saved").iterdir()):
        main(["replay", str(path), "--format", "json"])
        replays.append(json.loads(capsys.readouterr().out))
        logged = len(json.loads(path.read_bytes())["actions"])
        assert (replays[-1]["game"], replays[-1]["actions"]) == (game, logged)
    assert report["games"] == len(replays) == 3 and report["seconds"] > 0
    assert report["turns"] == sum(replay["turns"] for replay in replays)
    assert all(r["finished"] is True and sorted(r["places"]) == [1, 2, 3, 4] for r in replays)
    main(words)
    assert json.loads(capsys.readouterr().out)["turns"] == report["turns"]


def test_simulate_overwrites_no_file_and_then_writes_none(tmp_path):
    kept = tmp_path / "hotel-0002.json"
    kept.write_bytes(b"the final")
    with pytest.raises(SystemExit, match=r"hotel-0002\.json already exists"):
        main(["simulate", "hotel", "--games", "2", "--seed", "7", "--save", str(tmp_path)])
    assert list(tmp_path.iterdir()) == [kept] and kept.read_bytes() == b"the final"


def test_replay_prints_the_places(capsys, tmp_path):
    main(["replay", str(PINNED), "--format", "json"])
    report = json.loads(capsys.readouterr().out)
    promised = {"game": "monopoly", "actions": 24, "finished": True, "places": [2, 1, 3]}
    assert {key: report[key] for key in promised} == promised
    main(["replay", str(PINNED)])
    assert "1     2  survivor  net worth 1650, cash 1310" in capsys.readouterr().out
    (tmp_path / "begun.json").write_bytes(changed(actions=[]))
    main(["replay", str(tmp_path / "begun.json"), "--format", "json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["finished"], report["places"]) == (False, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate chess --games 1 --seed 1", "no game “chess”"),
        ("simulate other --games 1 --seed 1", "has a score sheet but no rules engine"),
        ("simulate monopoly --games 0 --seed 1", "--games"),
        ("replay no-such-file.json", "no-such-file.json"),
    ],
)
def test_the_commands_refuse_with_the_cause(words, cause, capsys):
    with pytest.raises(SystemExit, match=cause):
        main(words.split())
    assert capsys.readouterr().out == ""
