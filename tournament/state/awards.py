"""The prizes of teams and categories (F9, F10)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.text import Text
from tournament.rules.groupings import label_key
from tournament.rules.identity import TEAMS, Identity, last_prize_rank, prize_for
from tournament.rules.play_offs import PODIUM
from tournament.rules.values import PlayerState
from tournament.state.event import EventState


class Award(NamedTuple):
    rank: int
    # A team and its members, or no team and one player.
    team: str
    players: Sequence[PlayerState]
    prize: str


class AwardList(NamedTuple):
    title: Text
    ranked: int
    awards: list[Award]


def award_lists(state: EventState, identity: Identity) -> list[AwardList]:
    """Empty until there is a final ranking. With no prize named, each has its first three."""
    named = {label_key(name): p for name, p in identity.get("group_prizes", {}).items()}

    def listed(title: Text, key: str, ranked: list[Award]) -> AwardList:
        own: Identity = {"prizes": named.get(label_key(key), [])}
        winners = (award for award in ranked if award.rank <= (last_prize_rank(own) or PODIUM))
        return AwardList(
            title, len(ranked), [a._replace(prize=prize_for(own, a.rank)) for a in winners]
        )

    def every() -> Iterator[AwardList]:
        teams = [Award(standing.rank, name, members, "") for name, members, standing in state.teams]
        yield listed(TEAMS, TEAMS.en, teams)
        for category in state.categories:
            ranks = [Award(r.rank, "", [r.player], "") for r in category.ranking(state.ranking)]
            yield listed(Text.verbatim(category.name), category.name, ranks)

    return [found for found in every() if found.awards] if state.ranking else []
