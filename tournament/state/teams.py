"""The standings of teams, from the first stage, which all their members play (F9)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scoring.exact import Exact, simplest
from scoring.measures import Measure
from scoring.ordering import in_order
from scoring.records import ByeScore, Extras, Record
from scoring.scores import Score
from tournament.rules.groupings import label_key
from tournament.rules.values import PlayerGames, PlayerState, StageState, Standing
from tournament.state.standings import counting_games


class TeamStanding(NamedTuple):
    name: str
    members: list[PlayerState]
    # The team's rank and record. Its player is the first member, whose lot is the team's.
    standing: Standing


def team_standings(
    stage: StageState, players: Iterable[PlayerState], games_of: Mapping[PlayerState, PlayerGames]
) -> list[TeamStanding]:
    members = defaultdict(list)
    for player in (player for player in players if player.team):
        members[label_key(player.team)].append(player)
    if not (members and stage.standings):
        return []
    teams = {team[0].lot: team for team in members.values()}
    records = [record for team in teams.values() if (record := _record(stage, team, games_of))]
    order, field = team_measures(stage.order), stage.standings[0].field
    ranked, partings = in_order(records, order, field)
    around = [None, *partings, None]
    return [
        TeamStanding(
            team[0].team,
            team,
            Standing(at, team[0], record, order, field, around[at - 1], around[at]),
        )
        for at, record in enumerate(ranked, 1)
        for team in [teams[record.lot]]
    ]


def team_measures(order: Sequence[Measure]) -> list[Measure]:
    """A team meets nobody as a team, so the measures that look at opponents are left out."""
    return [measure for measure in order if not (measure.of_opponent or measure.among)]


def _record(
    stage: StageState, team: Sequence[PlayerState], games_of: Mapping[PlayerState, PlayerGames]
) -> Record | None:
    """An excluded member's results count for nobody."""
    own = {p: stage.records[p] for p in team if p in stage.records and not p.excluded}
    if not (own and (ranking := stage.rules.ranking)):
        return None
    if ranking.team_best and stage.rounds:
        scores, byes = _best_of_each_round(stage, own, games_of, ranking.team_best)
    else:
        # With no rounds, the best members count.
        best = sorted(own.values(), key=lambda record: -record.points)[: ranking.team_best]
        scores = [score for record in best for score in record.counted]
        byes = [points for record in best for points in record.bye_points]
    penalty = sum(record.extras.penalty for record in own.values())
    bye_wins = len(byes) if ranking.counting.bye is ByeScore.WIN else 0
    return Record(
        team[0].lot,
        scores,
        points=simplest(sum(score.points for score in scores) + sum(byes) - penalty),
        net_worth=simplest(sum(score.counted for score in scores)),
        wins=simplest(sum(score.win for score in scores) + bye_wins),
        games=len(scores) + len(byes),
        extras=Extras(penalty=penalty),
    )


def _best_of_each_round(
    stage: StageState,
    own: Mapping[PlayerState, Record],
    games_of: Mapping[PlayerState, PlayerGames],
    most: int,
) -> tuple[list[Score], list[Exact]]:
    """The scores that count, and the points of the byes that do."""
    results: dict[int | None, list[tuple[Exact, Score | None]]] = defaultdict(list)
    for player, record in own.items():
        for table, seat in counting_games(games_of[player], stage.rules.key):
            results[table.round_id].append((seat.score.points if seat.score else 0, seat.score))
        resting = (r.id for r in stage.rounds if player in r.byes)
        for round_id, points in zip(resting, record.bye_points, strict=False):
            results[round_id].append((points, None))

    def merit(result: tuple[Exact, Score | None]) -> tuple[Exact, Exact]:
        return result[0], result[1].counted if result[1] else 0

    best = [
        r for listed in results.values() for r in sorted(listed, key=merit, reverse=True)[:most]
    ]
    return [score for _, score in best if score], [points for points, score in best if not score]
