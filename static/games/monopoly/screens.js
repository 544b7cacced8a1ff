// Monopoly's small forms.

import { say } from "../../js/console/dom.js";
import {
  chooseField,
  dependent,
  diceField,
  group,
  numberField,
  pickField,
  seatField,
  selectField,
} from "../../js/console/fields.js";
import { actionScreen, survivors } from "../../js/console/seats.js";

export function squareField(label, squares, value) {
  const options = squares.map(({ square, name }) => [square, `${name} (${square})`]);
  return value === undefined ? chooseField(label, options) : selectField(label, options, value);
}

const EFFECTS = {
  collect: say("Collect from the bank", "Recevoir de la banque"),
  pay: say("Pay the bank", "Payer à la banque"),
  collect_each: say("Collect from each player", "Recevoir de chaque joueur"),
  pay_each: say("Pay each player", "Payer à chaque joueur"),
  advance_to: say("Advance to a square", "Avancer jusqu’à une case"),
  back_to: say("Go back to a square", "Retourner à une case"),
  move_back: say("Move back", "Reculer"),
  next_station: say("Advance to the next station", "Avancer jusqu’à la prochaine gare"),
  next_utility: say("Advance to the next utility", "Avancer jusqu’à la prochaine compagnie"),
  go_to_jail: say("Go to jail", "Aller en prison"),
  jail_card: say("Keep a jail card", "Garder une carte de sortie de prison"),
  repairs: say("Pay for repairs", "Payer des réparations"),
  pay_or_chance: say("Pay, or draw a Chance card", "Payer, ou tirer une carte Chance"),
};
const FIGURES = {
  amount: say("Amount", "Montant"),
  steps: say("Squares", "Cases"),
  times: say("Multiplier", "Multiplicateur"),
  house: say("For each house", "Par maison"),
  hotel: say("For each hotel", "Par hôtel"),
};

export function effectField({ extras, view }) {
  const figure = (key) => [
    key,
    key === "square" ? squareField(say("Square", "Case"), view.squares) : numberField(FIGURES[key]),
  ];
  return dependent(
    selectField(say("What the card does", "Effet de la carte"), Object.entries(EFFECTS)),
    (effect) => group(Object.fromEntries(extras.effects[effect].map(figure))),
    (effect, figures) => ({ effect, ...figures }),
  );
}

// By its effect, so that it is right whichever deck the engine expects.
export function cardScreen(desk) {
  const { decks } = desk.extras;
  const cardField = (deck) => {
    const known = new Map(decks[deck].cards.map((text, index) => [text, [decks[deck].effects[index], text]]));
    const chooser = chooseField(say("Card", "Carte"), [
      ...known.values(),
      [null, say("Another card…", "Une autre carte…")],
    ]);
    return dependent(
      chooser,
      (card) => (card === null ? effectField(desk) : group({})),
      (card, effect) => card ?? effect,
    );
  };
  const chooser = pickField(
    say("Deck", "Paquet"),
    Object.entries(decks).map(([deck, { name }]) => [deck, name]),
    "chance",
  );
  desk.screen({ title: say("Card", "Carte"), ...dependent(chooser, cardField, (_, card) => ({ do: "card", card })) });
}

export function tripleScreen(desk) {
  actionScreen(desk, say("Triple", "Triple"), "triple", {
    square: squareField(say("Go to", "Aller à"), desk.view.squares),
  });
}

export function shortageBidScreen(desk) {
  const { bidders } = desk.prompt.details;
  const streets = (winner) =>
    bidders.find(({ seat }) => seat === winner).squares.map((square) => desk.view.squares[square]);
  const form = dependent(
    seatField(say("Winner", "Gagnant"), desk.names, { seats: bidders.map(({ seat }) => seat), value: bidders[0].seat }),
    (winner) =>
      group({
        price: numberField(say("Price", "Prix")),
        square: squareField(say("Built on", "Construit sur"), streets(winner)),
      }),
    (winner, bid) => ({ do: "auction", winner, ...bid }),
  );
  desk.screen({ title: desk.prompt.text, ...form });
}

// The keys take only the dice that are due. This takes what was really thrown, for a ruling.
export function oddRollScreen(desk) {
  const faces = [
    [null, say("None", "Aucun")],
    [1, "1"],
    [2, "2"],
    [3, "3"],
    ["mr_monopoly", "Mr"],
    ["bus", "Bus"],
  ];
  actionScreen(desk, say("An irregular roll", "Un jet irrégulier"), "roll", {
    seat: seatField(say("Player", "Joueur"), desk.names, { seats: survivors(desk), value: desk.view.current }),
    dice: diceField(),
    speed: pickField(say("Speed die", "Dé rapide"), faces, null),
  });
}
