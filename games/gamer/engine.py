"""Monopoly Gamer, as an `Engine`."""

from games.gamer import (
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
from games.match.engine import Engine, Setting
from games.text import Text

# The two-player and three-player rules follow from the number of seats.
VARIANT = Setting(
    "variant",
    Text("Variant"),
    "standard",
    {
        "standard": Text("Standard"),
        "party": Text("Party: teams of characters"),
    },
)

ENGINE = Engine(
    key="gamer",
    seats=range(2, 5),
    settings=(VARIANT,),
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
