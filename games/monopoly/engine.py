"""Monopoly, as an `Engine`."""

from games.match.engine import Engine, Setting
from games.monopoly import (
    bots,
    box,
    dealer,
    ending,
    form,
    invariants,
    prompts,
    random_play,
    rules,
    shares,
    view,
    wording,
)
from games.text import Text

SETTINGS = (
    Setting("starting_cash", Text("Starting cash"), 1500),
    Setting(
        "speed_die",
        Text("Speed die"),
        "on",
        {
            "on": Text("The speed die"),
            "stand-in": Text("An ordinary third die"),
            "off": Text("None"),
        },
    ),
    Setting(
        "automatic_rent",
        Text("Rent"),
        False,
        {False: Text("Must be claimed"), True: Text("Automatic")},
    ),
    Setting(
        "hotel_value",
        Text("A hotel counts as"),
        box.HOTEL,
        {n: Text("{n} × the house cost").fill(n=n) for n in range(1, 6)},
    ),
)

ENGINE = Engine(
    key="monopoly",
    seats=range(2, 9),
    settings=SETTINGS,
    boxes=box.BOXES,
    box=box.box_data,
    read_box=box.read_box,
    start=rules.start,
    apply=rules.RULEBOOK.apply,
    prompt=prompts.prompt,
    options=prompts.options,
    outcome=ending.outcome,
    end_in_sight=ending.in_sight,
    view=view.view,
    worths=view.worths,
    describe=wording.describe,
    deal=dealer.deal,
    bots=bots.Bots,
    random_action=random_play.random_action,
    broken_invariants=invariants.broken_invariants,
    box_form=form.box_form,
    price_list=box.price_list,
    trade_shares=shares.trade_shares,
)
