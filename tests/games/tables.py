"""The tables that the browser tests play at: an event for each game, named by its key."""

from games.catalogue import find_title
from games.match import Match
from tests.hall import Hall, make_user
from tournament.boxes import services as boxes
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.matches.services import open_match


def seated(game, *tables, slug=None):
    hall = Hall(create_event(TERMINAL, slug or game, "france-2016", game=game))
    hall.crowd(sum(map(len, tables)))
    for number, players in enumerate(tables, 1):
        hall.seat(number, *players)
    return hall


def on_a_checked_box(game, position=None):
    """Table 1 has its match open. Table 2 is left for the unchecked practice box."""
    hall = seated(game, (1, 2, 3, 4), (5, 6))
    box = find_title(game).engine.box("practice")
    box["provenance"]["checked"] = True
    hall.do(open_match, hall.game(1), Match(game, box=box, position=position))


def set_up():
    make_user("olga", is_owner=True)
    seated("monopoly", (1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12), (13, 14))
    hotel = seated("hotel", (1, 2, 3, 4), (5, 6, 7, 8))
    box = hotel.do(boxes.copy_box, "2013")
    hotel.do(boxes.check_box, box, box.stamp, accept_stand_ins=True)
    hotel.do(boxes.set_game_settings, {"box": box.key})
    # Its box is as shipped.
    seated("hotel", (1, 2), slug="hotel-unchecked")
    on_a_checked_box("gamer")
    # Seat 2 has six stamps in each column, and the next one crosses the line.
    on_a_checked_box("here-and-now", {"players": [{"seat": 2, "stamps": ["first_class"] * 12}]})
