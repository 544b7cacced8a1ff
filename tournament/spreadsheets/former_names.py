"""A former name is kept nowhere, so in a list imported again it looks like a newcomer's."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.text import Refusal, Text
from tournament.models import Event, Player
from tournament.spreadsheets.faults import listed

MAYBE_ERASED = Text(
    "Nothing was imported. A player who was anonymised ({players}) may be among these names: "
    "{rows}. Import a file with only the newcomers, and leave out anybody who asked to be erased."
)
MAYBE_RENAMED = Text(
    "Nothing was imported. A player whose name was changed ({players}) may be among these names: "
    "{rows}. Correct their name in the file. If they are not in it, import only the newcomers."
)


def refuse_former_names(
    event: Event, new_rows: Sequence[Text], players: Iterable[Player], matched: Iterable[Player]
) -> None:
    if not new_rows:
        return
    found = {player.merged_into_id or player.pk for player in matched}
    missing = [p for p in players if p.pk not in found and not p.merged_into_id]
    rows = listed(new_rows)
    if erased := [f"#{player.number}" for player in missing if player.anonymised]:
        raise Refusal(MAYBE_ERASED.fill(rows=rows, players=listed(erased)), "maybe_anonymised")
    numbers = _renamed_since_their_import(event)
    if renamed := [player for player in missing if player.number in numbers]:
        raise Refusal(MAYBE_RENAMED.fill(rows=rows, players=listed(renamed)), "maybe_renamed")


def _renamed_since_their_import(event: Event) -> set[int]:
    def logged(action: str) -> Iterable[dict[str, Any]]:
        return event.audit.filter(action=action).values_list("details", flat=True)

    renamed = {edit["player"] for edit in logged("player_edited") if "name" in edit["fields"]}
    return renamed - {entry["player"] for entry in logged("registered")}
