"""The guided practice match: two rounds with each thing that a scribe often enters."""

from games.match.engine import Action
from games.match.lessons import Lesson, Step
from games.text import Text

ADA, BEN, CLEO = 1, 2, 3
VAUGIRARD, COURCELLES = 6, 8
COLLECT_50 = 7

_PRESS = Text("Press “{button}”.")
_DICE = Text("Tap each die, or type its number.")
_BUY = Text("Press the Buy button, or Enter.")


def _roll(*dice: int, **speed: int) -> Action:
    return {"do": "roll", "dice": list(dice), **speed}


STEPS = (
    Step(Text("You are the scribe, and enter what the table does. Ada rolls:"), _DICE, _roll(2, 4)),
    Step(Text("Ada buys the street."), _BUY, {"do": "buy"}),
    Step(Text("Ben rolls:"), _DICE, _roll(5, 3)),
    Step(
        Text("Ben does not buy. Cleo wins the auction for 80."),
        Text("Press “{button}”, then give the winner and the price.").fill(button=Text("Auction")),
        {"do": "auction", "winner": CLEO, "price": 80},
    ),
    Step(
        Text("Cleo has passed GO, so she rolls the speed die too:"),
        Text("Enter the speed die last."),
        _roll(1, 3, speed=2),
    ),
    Step(
        Text("The console has paid Ada her rent, but she forgot to ask for it."),
        _PRESS.fill(button=Text("Rent not claimed")),
        {"do": "unclaimed"},
    ),
    Step(Text("Ada rolls:"), _DICE, _roll(3, 1)),
    Step(
        Text("You misread a die."),
        _PRESS.fill(button=Text("Undo")),
        {"do": "undo", "steps": 1},
    ),
    Step(Text("Ada really rolled:"), _DICE, _roll(2, 1)),
    Step(Text("Ada buys the street."), _BUY, {"do": "buy"}),
    Step(
        Text("Ada gives Cleo 150 for her street."),
        Text("Press “{button}”, and say what each gives.").fill(button=Text("Trade")),
        {
            "do": "trade",
            "seat": ADA,
            "with": CLEO,
            "give": {"cash": 150},
            "take": {"deeds": [COURCELLES]},
        },
    ),
    Step(
        Text("Ada builds one house on {street}.").fill(street="Rue de Vaugirard"),
        Text("Press “{button}”, then choose the player and the street.").fill(
            button=Text("Build, mortgage")
        ),
        {"do": "build", "seat": ADA, "squares": [VAUGIRARD]},
    ),
    Step(Text("Ben rolls:"), _DICE, _roll(4, 5)),
    Step(
        Text("Ben draws a card that gives him 50."),
        Text("Pick the card by what it does."),
        {"do": "card", "card": COLLECT_50},
    ),
    Step(
        Text("The referee counts Ben’s cash: he really has 1540."),
        Text("Press “{button}”, change his cash, and give a reason.").fill(
            button=Text("The board says otherwise")
        ),
        {"do": "correct", "reason": "Counted", "players": [{"seat": BEN, "cash": 1540}]},
    ),
    Step(
        Text("The referee calls time. The clock alone never ends a game."),
        _PRESS.fill(button=Text("Call time")),
        {"do": "call_time"},
    ),
    Step(Text("The round is played out. Cleo rolls:"), _DICE, _roll(1, 2, speed=1)),
)

LESSON = Lesson(
    setup={
        "game": "monopoly",
        "seats": 3,
        "position": {"players": [{"seat": CLEO, "passed_go": True}]},
    },
    names={ADA: "Ada", BEN: "Ben", CLEO: "Cleo"},
    steps=STEPS,
)
