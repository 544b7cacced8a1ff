"""Changing the seats of a drawn round, on the record."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Bye
from tournament.play.drawn_seats import rewrite_tables
from tournament.play.why import ChangeReason
from tournament.rules.causes import Cause
from tournament.rules.draws import draw_order, rematches
from tournament.rules.lots import SeededRandom, new_seed

BYE = 0


def seat_by_hand(
    change: Change,
    wanted: Mapping[int, int],
    reason: str,
    *,
    cause: str = Cause.OTHER,
    accept_rematches: bool = False,
    seen: str = "",
) -> list[int]:
    """`wanted` maps each player's number to a table or `BYE`. Returns the tables changed."""
    change.require(Right.RUN_ROUNDS)
    why = ChangeReason.of(cause, reason)
    state = states.fresh(change.event)
    round_ = state.round
    # Seeds who skip a knock-out round have earned it, so only a round for points can move a bye.
    resting = {p.number for p in round_.byes} if round_ and round_.plan.for_points else set()
    wanted = dict.fromkeys(resting, BYE) | dict(wanted)
    if (
        not round_
        or set(wanted) != {seat.player.number for seat in round_.seats} | resting
        or seen not in ("", round_.seating_version)
    ):
        raise Refusal(
            _("The players of this round have changed. Open the page again."), "round_changed"
        )
    before = {t.table_number or 0: {seat.player.number for seat in t.seats} for t in round_.tables}
    after = {table: {p for p, chosen in wanted.items() if chosen == table} for table in before}
    size = max(state.stage_of(round_).rules.sizes)
    byes = [number for number, chosen in wanted.items() if chosen == BYE and round_.plan.for_points]
    if sum(map(len, after.values())) + len(byes) < len(wanted) or not all(
        0 < len(t) <= size for t in after.values()
    ):
        raise Refusal(
            _("Each table needs 1 to %(size)s players.") % {"size": size}, "bad_table_size"
        )
    changed = [table for table in before if before[table] != after[table]]
    if not changed:
        raise Refusal(_("Nobody changes table."), "nothing_changes")
    for table in round_.tables:
        if table.table_number in changed and table.kicked_off:
            raise Refusal(
                _("Table %(table)s has kicked off.") % {"table": table.table_number}, "kicked_off"
            )
    former = {s.player.number: s.former_table for s in round_.seats if s.former_table}
    clashing = [table for table in changed if rematches([after[table]], former)]
    if clashing and round_.plan.no_rematch and not accept_rematches:
        message = _("Table %(table)s would hold a rematch.") % {"table": clashing[0]}
        raise FieldRefusal("accept_rematches", message, "rematch")
    seed = new_seed()
    rng, banks = (
        SeededRandom(seed),
        change.event.title.sheet.has_banker and not round_.plan.official_banker,
    )
    tables = {table: draw_order(after[table], rng, player_banks=banks) for table in changed}
    moved = {"byes": sorted(byes)} if set(byes) != resting else {}
    rewrite_tables(
        change, state, round_, tables, kind="by_hand", seed=seed, **why._asdict(), **moved
    )
    if moved:
        Bye.objects.filter(round=round_.id).delete()
        Bye.objects.bulk_create(
            Bye(round_id=round_.id, player_id=state.by_number[n].id) for n in byes
        )
    change.log("seated_by_hand", why.logged, round=round_.plan.name, tables=changed)
    return changed
