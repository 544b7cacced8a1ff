import pytest

from games.match import Match, read_match, write_match
from games.text import Refusal

FILE = write_match(Match("monopoly", actions=[{"do": "roll", "dice": [1, 2]}]))


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("unknown_game", lambda: Match("chess")),
        ("no_engine", lambda: Match("other")),
        ("malformed", lambda: Match("monopoly").play({"do": "roll"})),
        ("illegal", lambda: Match("monopoly").play({"do": "buy"})),
        ("bad_action", lambda: Match("monopoly", actions=[{"do": "buy"}])),
        ("file_too_large", lambda: read_match(FILE + b" " * 11_000_000)),
        ("wrong_kind_of_file", lambda: read_match(b"name,score")),
        ("file_too_new", lambda: read_match(FILE.replace(b'"version":2', b'"version":99'))),
        ("damaged_file", lambda: read_match(FILE[:-5])),
        ("wrong_encoding", lambda: read_match(FILE.decode().encode("cp1252"))),
        (
            "match_too_long",
            lambda: read_match(FILE.replace(b'"actions":[', b'"actions":[' + b"0," * 100_000)),
        ),
    ],
)
def test_a_refusal_has_its_code(code, attempt):
    with pytest.raises(Refusal) as caught:
        attempt()
    assert caught.value.code == code
