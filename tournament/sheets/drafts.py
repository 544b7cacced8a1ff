"""A sheet that was filled in from a match follows that match when it is corrected."""

from django.http import QueryDict

from scoring.results import SeatResult, Status
from scoring.states import SheetState
from tournament.models import Game, Seat
from tournament.sheets.forms import SheetForm


def follow_match(form: SheetForm, sent: QueryDict, game: Game) -> list[Seat] | None:
    """If `sent` began from an older draft, puts the current one's rows in the form.

    Gives the seats whose rows were changed by hand: the count at the table wins, so they stay.
    """
    current, based_on = game.sheet.current(), sent.get("based_on")
    if not current or current.state != SheetState.DRAFT or based_on == str(current.number):
        return None
    drafts = game.sheet.versions.filter(state=SheetState.DRAFT)
    older = next((draft for draft in drafts if str(draft.number) == based_on), None)
    if older is None:
        return None
    data, by_hand = sent.copy(), []
    data["based_on"] = str(current.number)
    for index, seat in enumerate(form.seats):
        was = older.results[index] if older.results else SeatResult(Status.SURVIVOR)
        values = {**was.figures, "status": was.status.value, "out_order": was.out_order}
        prefix = f"p{seat.player.number}-"
        row = {name: field for name, field in form.fields.items() if name.startswith(prefix)}
        if any(
            field.has_changed(values.get(name.removeprefix(prefix)), sent.get(name))
            for name, field in row.items()
            # A roll for a tie is no part of the count.
            if name != f"{prefix}roll"
        ):
            by_hand.append(seat)
        else:
            for name, field in row.items():
                data[name] = "" if field.initial is None else str(field.initial)
    form.data = data
    return by_hand
