"""Here & Now, as an `Engine`."""

from games.here_and_now import (
    bots,
    box,
    ending,
    form,
    invariants,
    prompts,
    random_play,
    rules,
    view,
    wording,
)
from games.match.engine import Engine, Setting
from games.text import Text

ENGINE = Engine(
    key="here-and-now",
    seats=range(2, 5),
    settings=(Setting("starting_cash", Text("Starting cash"), 1500),),
    boxes=box.BOXES,
    box=box.box_data,
    read_box=box.read_box,
    box_form=form.box_form,
    price_list=box.price_list,
    start=rules.start,
    apply=rules.RULEBOOK.apply,
    prompt=prompts.prompt,
    options=prompts.options,
    outcome=ending.outcome,
    end_in_sight=ending.in_sight,
    view=view.view,
    worths=view.worths,
    describe=wording.describe,
    deal=bots.deal,
    bots=bots.Bots,
    random_action=random_play.random_action,
    broken_invariants=invariants.broken_invariants,
)
