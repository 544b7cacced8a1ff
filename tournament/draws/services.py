"""Closing qualifying, drawing and redrawing rounds, and publishing them (Q4, K1 to K7)."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change, FieldRefusal, Right
from tournament.draws.plans import plan_draw, with_tables
from tournament.draws.play_offs import require_play_offs
from tournament.draws.searching import PreparedDraw, Wanted
from tournament.models import Bye, Draw, Round, Seat
from tournament.play import blanks
from tournament.play.games import new_game, retire, save_games
from tournament.play.telling import announce_draw
from tournament.play.why import ChangeReason
from tournament.rules.algorithms import MAX_SEED, Drawn, with_secret
from tournament.rules.causes import Cause
from tournament.rules.lots import new_seed
from tournament.rules.names import tidy
from tournament.rules.rounds import BY_STANDINGS
from tournament.rules.stages.base import DrawPlan
from tournament.state import GameState


def describe_due(table: GameState) -> str:
    values = {"table": table.table_number, "sheet": table.sheet_number, "state": _due_word(table)}
    if table.table_number is None:
        return _("sheet %(sheet)s (%(state)s)") % values
    return _("table %(table)s, sheet %(sheet)s (%(state)s)") % values


def _due_word(table: GameState) -> str:
    words = {"submitted": _("not confirmed"), "disputed": _("disputed")}
    return words.get(table.state, _("missing"))


def require_sheets(due: Sequence[GameState]) -> None:
    if due:
        listed = "; ".join(map(describe_due, due[:20])) + ("; …" if len(due) > 20 else "")
        raise Refusal(_("Sheets are still due: %(sheets)s.") % {"sheets": listed}, "sheets_due")


def close_qualifying(change: Change, *, rest_unused: bool = False) -> None:
    """Closes the stage now played for points.

    With `rest_unused`, printed blanks hold it up only if they lie between two games.
    """
    change.require(Right.RUN_ROUNDS)
    event, state = change.event, states.fresh(change.event)
    stage = event.open_stage
    if not (stage and state.open_stage):
        raise Refusal(_("Qualifying is closed."), "qualifying_closed")
    require_sheets(state.due)
    if state.open_stage.rounds_left:
        raise Refusal(
            _("Rounds are still to be played. To play fewer, change the format."), "rounds_left"
        )
    if not state.open_stage.records:
        raise Refusal(
            _("Nobody has a confirmed game yet, so nobody can qualify."), "no_confirmed_game"
        )
    require_play_offs(event, state)
    if event.queue_is_open:
        blanks.require_none(blanks.gaps(event) if rest_unused else blanks.missing_numbers(event))
    for round_ in stage.rounds.all():
        _publish(change, round_, results=True)
    queue = event.players.exclude(queued_at=None).order_by("queued_at", "id")
    stage.closed_at = change.now
    stage.before_closing = {
        "queue": list(queue.values_list("number", flat=True)),
        "sign_up_open": event.sign_up_open,
    }
    stage.save()
    event.sign_up_open, event.lot_seed_is_out = False, True
    event.players.update(queued_at=None, checked_in=False)
    change.log("qualifying_closed")


def reopen_qualifying(change: Change) -> None:
    """Reopens the stage that was closed last, with its queue and its sign-up."""
    change.require(Right.RUN_ROUNDS)
    event = change.event
    closed = [stage for stage in event.stage_by_key.values() if stage.closed_at]
    if not closed:
        return
    stage, latest = closed[-1], event.rounds.last()
    if latest and latest.plan == BY_STANDINGS:
        # It has no game: it only says that the standings are final.
        latest.delete()
    elif event.games.live().filter(stage__position__gt=stage.position).exists() or (
        latest and latest.stage.position > stage.position
    ):
        raise Refusal(
            _("A round has been drawn. A forgotten game can still be entered."), "round_drawn"
        )
    event.players.update(queued_at=None)
    event.sign_up_open = stage.before_closing.get("sign_up_open", False)
    for place, number in enumerate(stage.before_closing.get("queue", ())):
        waiting = event.players.available().filter(number=number)
        waiting.update(queued_at=change.now + timedelta(microseconds=place))
    stage.closed_at, stage.before_closing = None, {}
    stage.save()
    change.log("qualifying_reopened")


def draw_round(
    change: Change,
    number: int,
    *,
    seed: str = "",
    accept_rematches: bool = False,
    by_hand: Sequence[Sequence[int]] = (),
    prepared: PreparedDraw | None = None,
) -> Round:
    """`number` is the round that the organiser means, so that pressing twice draws once."""
    change.require(Right.RUN_ROUNDS)
    state = states.fresh(change.event)
    if number != len(state.rounds) + 1:
        raise Refusal(_("This round has already been drawn."), "round_drawn")
    require_sheets(state.due)
    plan = plan_draw(change.event, state, number)
    if by_hand:
        plan = with_tables(plan, state, by_hand, accept_rematches=accept_rematches)
    found = _search(change, plan, seed, accept_rematches, prepared)
    round_ = Round(event=change.event, number=number)
    taken_back = change.event.draws_taken_back
    why = ChangeReason(Cause.OTHER) if taken_back.exists() else ChangeReason()
    _save(change, round_, plan, *found, why)
    taken_back.update(round=round_, taken_back_in=None)
    change.log("seated_without_draw" if by_hand else "drawn", round=round_.plan.name)
    return round_


def redraw(
    change: Change,
    draw_id: int,
    reason: str,
    *,
    cause: str = Cause.OTHER,
    seed: str = "",
    accept_rematches: bool = False,
    by_hand: Sequence[Sequence[int]] = (),
    prepared: PreparedDraw | None = None,
) -> Round:
    """Replaces that draw, from the players who are left now. The old one stays on record."""
    change.require(Right.RUN_ROUNDS)
    why = ChangeReason.of(cause, reason)
    state = states.fresh(change.event)
    round_ = _unplayed_round(change, draw_id)
    require_sheets([table for table in state.due if table.round_id != round_.pk])
    plan = plan_draw(change.event, state, round_.number)
    if by_hand:
        plan = with_tables(plan, state, by_hand, accept_rematches=accept_rematches)
    found = _search(change, plan, seed, accept_rematches, prepared)
    for game in round_.games.live():
        retire(game)
    round_.draws.update(is_current=False)
    round_.notices.all().delete()
    round_.draw_published = round_.results_published = False
    _save(change, round_, plan, *found, why)
    change.log("redrawn", why.logged, round=round_.plan.name)
    return round_


def take_back(change: Change, draw_id: int, reason: str, *, cause: str = Cause.OTHER) -> None:
    """Leaves the event as it was before that draw, which stays on record."""
    change.require(Right.RUN_ROUNDS)
    why = ChangeReason.of(cause, reason)
    event, round_ = change.event, _unplayed_round(change, draw_id)
    for game in round_.games.live():
        retire(game)
    # They are kept, so that a sheet that was printed says that it is cancelled.
    round_.games.update(round=None, stage=event.first_stage)
    round_.draws.update(round=None, taken_back_in=event, is_current=False)
    if round_.stage.rules.is_open:
        event.players.filter(number__in=round_.entrants).update(checked_in=True)
    change.log("draw_taken_back", why.logged, round=round_.plan.name)
    round_.delete()


def _unplayed_round(change: Change, draw_id: int) -> Round:
    round_ = change.event.rounds.last()
    if not (round_ and round_.draws.filter(pk=draw_id, is_current=True).exists()):
        raise Refusal(_("This draw has already been replaced."), "draw_replaced")
    if any(game.kicked_off() for game in round_.games.live()):
        raise Refusal(_("The round has kicked off, so it cannot be redrawn."), "kicked_off")
    return round_


def _search(
    change: Change, plan: DrawPlan, seed: str, accept_rematches: bool, prepared: PreparedDraw | None
) -> tuple[Wanted, Drawn]:
    """With no `prepared`, it searches here, under the lock."""
    seed = tidy(seed) or (prepared.seed if prepared else new_seed())
    if len(seed) > MAX_SEED:
        raise FieldRefusal(
            "seed",
            _("A seed is limited to %(limit)s characters.") % {"limit": MAX_SEED},
            "seed_too_long",
        )
    numbers = sorted(player.number for player in plan.to_seat)
    constraints = with_secret(plan.constraints, change.event.secret_seed)
    wanted = Wanted(plan.algorithm, seed, numbers, constraints, accept_rematches)
    return wanted, prepared.drawn(wanted) if prepared else wanted.search(change.event)


def _save(
    change: Change, round_: Round, plan: DrawPlan, wanted: Wanted, drawn: Drawn, why: ChangeReason
) -> None:
    ids = {player.number: player.id for player in plan.entrants.players}
    tables, quality = drawn
    round_.stage, round_.settings = change.event.stage_by_key[plan.stage_key], asdict(plan.round)
    round_.entrants = list(ids)
    round_.passed_over = [player.number for player in plan.entrants.passed_over]
    round_.save()
    if round_.stage.rules.eliminates:
        change.event.sign_up_open = False
    if round_.stage.rules.is_open:
        # The next heat has a roll call of its own.
        change.event.players.update(checked_in=False)
    Draw.objects.create(
        round=round_,
        algorithm=plan.algorithm,
        seed=wanted.seed,
        entrants=wanted.entrants,
        constraints=wanted.constraints,
        tables=[table._asdict() for table in tables],
        quality=asdict(quality) if quality else None,
        **why._asdict(),
    )
    seated = {number for table in tables for number in table.players}
    round_.byes.all().delete()
    Bye.objects.bulk_create(
        Bye(round=round_, player_id=ids[number])
        for number in ids
        if tables and number not in seated
    )
    games = []
    for number, (players, banker) in enumerate(tables, 1):
        game = new_game(change, round_, table_number=number, on_floor=True)
        game.banker = players.index(banker) + 1 if banker else None
        games.append((game, [Seat(player_id=ids[n]) for n in players]))
    save_games(change, games)


def publish_draw(change: Change, round_: Round) -> None:
    """A draw gives away who came through, so the results before it are published too."""
    change.require(Right.RUN_ROUNDS)
    for earlier in change.event.rounds.filter(number__lt=round_.number):
        _publish(change, earlier, results=True)
    _publish(change, round_, results=False)


def publish_results(change: Change, round_: Round) -> None:
    """Publishing the last round's results publishes the final ranking."""
    change.require(Right.RUN_ROUNDS)
    due = states.fresh(change.event).due
    require_sheets([t for t in due if t.round_id == round_.pk or round_.plan.is_last])
    publish_draw(change, round_)
    _publish(change, round_, results=True)


def _publish(change: Change, round_: Round, *, results: bool) -> None:
    if not round_.draw_published:
        round_.draw_published = True
        announce_draw(change, round_)
        change.event.lot_seed_is_out |= not change.event.format.has_standings
        change.log("draw_published", round=round_.plan.name)
    if results and not round_.results_published:
        round_.results_published = True
        change.log("results_published", round=round_.plan.name)
    round_.save()


def hide(change: Change, round_: Round, *, draw: bool) -> None:
    """Takes back the results after a slip, and with `draw` the tables too."""
    change.require(Right.RUN_ROUNDS)
    if change.event.rounds.filter(number__gt=round_.number, draw_published=True).exists():
        raise Refusal(_("Hide the next round’s draw first."), "later_draw_public")
    if round_.plan.for_points and any(game.kicked_off() for game in round_.games.live()):
        raise Refusal(
            _("This round already counts in the standings, so it stays public."), "round_counts"
        )
    if round_.results_published:
        round_.results_published = False
        change.log("results_hidden", round=round_.plan.name)
    # A round with no tables is nothing but its result.
    if (draw or round_.plan.tables == 0) and round_.draw_published:
        round_.draw_published = False
        change.log("draw_hidden", round=round_.plan.name)
    round_.save()


def advance(change: Change, seed: str = "", prepared: PreparedDraw | None = None) -> Round | None:
    """Closes what is finished, then draws and publishes what is next. None if nothing is drawn."""
    stage = states.fresh(change.event).open_stage
    if stage and not stage.rounds_left:
        close_qualifying(change, rest_unused=True)
        if change.event.queue_is_open:
            return None
    round_ = change.event.rounds.last()
    if round_ is None or not round_.plan.is_last:
        round_ = draw_round(
            change, round_.number + 1 if round_ else 1, seed=seed, prepared=prepared
        )
        if round_.games.exists():
            publish_draw(change, round_)
            return round_
    publish_results(change, round_)
    return None
