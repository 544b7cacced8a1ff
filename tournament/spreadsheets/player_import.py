"""Registers the players of a file, all or none, and nobody twice."""

from collections.abc import Sequence

from tournament.changes import Change, Right
from tournament.models import Player, Sanction
from tournament.registration.services import add_players
from tournament.spreadsheets.bulk import update_each
from tournament.spreadsheets.player_files import (
    PlayerRow,
)
from tournament.spreadsheets.player_plans import (
    DETAILS,
    PlayerPlan,
    PlayerUpdate,
    plan_file,
)


def import_players(change: Change, plan: PlayerPlan) -> PlayerPlan:
    """Returns what was done, which differs from `plan` if the event has changed since."""
    change.require(Right.IMPORT)
    if plan.stamp != change.event.stamp or change.entries:
        plan = plan_file(change.event, plan.file)
    _update(change, plan.updates)
    if not plan.new:
        return plan
    players = [_unsaved(change, row, plan.keeps_lots) for row in plan.new]
    add_players(change.event, players)
    change.log("players_imported", count=len(players))
    if plan.keeps_lots:
        change.log("lots_imported")
    excluded = [player for player, row in zip(players, plan.new, strict=True) if row.excluded]
    Sanction.objects.bulk_create(
        Sanction(player=player, kind=Sanction.Kind.EXCLUSION) for player in excluded
    )
    for player in excluded:
        change.log("excluded", player=player.number)
    return plan


def _update(change: Change, updates: Sequence[PlayerUpdate]) -> None:
    update_each([player for player, _ in updates], ("minor", "unnamed", "alias", "first_name"))
    for player, fields in updates:
        change.log("player_edited", player=player.number, fields=fields)


def _unsaved(change: Change, row: PlayerRow, keeps_lots: bool) -> Player:
    copied = (*DETAILS, "first_name", "anonymised")
    given = {"number": row.number, "lot": row.lot if keeps_lots else None}
    return Player(
        registered_at=change.now,
        withdrawn_at=change.now if row.withdrawn else None,
        **{field: getattr(row, field) for field in copied},
        **given,
    )
