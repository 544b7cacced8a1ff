// Monopoly's small forms.

import {
  chooseField,
  dependent,
  diceField,
  group,
  numberField,
  numberOptions,
  pickField,
  seatField,
  selectField,
} from "../../js/console/fields.js";
import { actionScreen, survivors } from "../../js/console/seats.js";
import { say, sayIn } from "../../js/say.js";
import { SYMBOL_FACES } from "./deeds.js";

export function squareField(label, squares, value) {
  const options = squares.map(({ square, name }) => [square, `${name} (${square})`]);
  return chooseField(label, options, value);
}

const EFFECTS = {
  collect: say("Collect from the bank"),
  pay: say("Pay the bank"),
  collect_each: say("Collect from each player"),
  pay_each: say("Pay each player"),
  advance_to: say("Advance to a square"),
  back_to: say("Go back to a square"),
  move_back: say("Move back"),
  next_station: say("Advance to the next station"),
  next_utility: say("Advance to the next utility"),
  go_to_jail: say("Go to jail"),
  jail_card: say("Keep a jail card"),
  repairs: say("Pay for repairs"),
  pay_or_chance: say("Pay, or draw a Chance card"),
};
const FIGURES = {
  amount: say("Amount"),
  steps: say("Squares"),
  times: say("Multiplier"),
  house: say("For each house"),
  hotel: say("For each hotel"),
};

export function effectField({ extras, view }) {
  const figure = (key) => [
    key,
    key === "square" ? squareField(say("Square"), view.squares) : numberField(FIGURES[key]),
  ];
  return dependent(
    selectField(say("What the card does"), Object.entries(EFFECTS)),
    (effect) => group(Object.fromEntries(extras.effects[effect].map(figure))),
    (effect, figures) => ({ effect, ...figures }),
  );
}

// By its effect, so that it is right whichever deck the engine expects.
export function cardScreen(desk) {
  const { decks } = desk.extras;
  const cardField = (deck) => {
    const known = new Map(decks[deck].cards.map((text, index) => [text, [decks[deck].effects[index], text]]));
    const chooser = chooseField(say("Card"), [...known.values(), [null, say("Another card…")]]);
    return dependent(
      chooser,
      (card) => (card === null ? effectField(desk) : group({})),
      (card, effect) => card ?? effect,
    );
  };
  const chooser = pickField(
    say("Deck"),
    Object.entries(decks).map(([deck, { name }]) => [deck, name]),
    "chance",
  );
  desk.screen({ title: say("Card"), ...dependent(chooser, cardField, (_, card) => ({ do: "card", card })) });
}

export function tripleScreen(desk) {
  actionScreen(desk, say("Triple"), "triple", {
    square: squareField(say("Go to"), desk.view.squares),
  });
}

export function shortageBidScreen(desk) {
  const { bidders } = desk.prompt.details;
  const streets = (winner) =>
    bidders.find(({ seat }) => seat === winner).squares.map((square) => desk.view.squares[square]);
  const form = dependent(
    seatField(sayIn("console", "Winner"), desk.names, {
      seats: bidders.map(({ seat }) => seat),
      value: bidders[0].seat,
    }),
    (winner) =>
      group({
        price: numberField(say("Price")),
        square: squareField(say("Built on"), streets(winner)),
      }),
    (winner, bid) => ({ do: "auction", winner, ...bid }),
  );
  desk.screen({ title: desk.prompt.text, ...form });
}

// The keys take only the dice that are due. This takes what was really thrown, for a ruling.
export function oddRollScreen(desk) {
  const faces = [[null, say("None")], ...numberOptions(1, 3), ...SYMBOL_FACES];
  actionScreen(desk, say("An irregular roll"), "roll", {
    seat: seatField(say("Player"), desk.names, { seats: survivors(desk), value: desk.view.current }),
    dice: diceField(),
    speed: pickField(say("Speed die"), faces, null),
  });
}
