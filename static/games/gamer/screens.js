// Gamer's forms: teams, trades, a boss's card and the referee's corrections.

import { h, token } from "../../js/console/dom.js";
import {
  chooseField,
  dependent,
  dieField,
  group,
  nodesOf,
  numberField,
  pickField,
  seatField,
  selectField,
  tickField,
  ticks,
} from "../../js/console/fields.js";
import {
  actionScreen,
  changed,
  changes,
  exchangeScreen,
  ownerOptions,
  STATUSES_BUT_BANKRUPT,
  seatLabel,
  section,
  turnChanges,
} from "../../js/console/seats.js";
import { say } from "../../js/say.js";
import { abilities, deedName, deedsOf } from "./pieces.js";

const characterOptions = ({ extras }, keys = Object.keys(extras.characters)) =>
  keys.map((key) => [key, extras.characters[key].name + (extras.characters[key].stand_in ? "*" : "")]);

function ticksField(legend, items) {
  const { nodes, read } = ticks(items);
  return { node: h("fieldset.ticks", {}, legend && h("legend", {}, legend), nodes), read };
}

function listField(fields) {
  return {
    node: h("div.fields.across", {}, nodesOf(fields)),
    read: () => fields.map((field) => field.read()).filter(Boolean),
  };
}

// Party's starting character, or both of a duel's, must be off the board. A reserve may be anybody.
function teamField(desk, size, free, team) {
  const { party } = desk.view;
  const slot = (n) => {
    const label = party && !n ? say("On the board") : say("Character {n}", { n: n + 1 });
    const options = characterOptions(desk, party && n ? undefined : free);
    return selectField(label, n === 2 ? [[null, say("None")], ...options] : options, team[n] ?? null);
  };
  return listField(Array.from({ length: size }, (_, n) => slot(n)));
}

export function teamScreen(desk) {
  const { sizes, free, seats } = desk.prompt.details;
  actionScreen(desk, desk.prompt.text, "pick", {
    seat: seatField(say("Player"), desk.names, { seats, value: seats[0] }),
    characters: teamField(desk, sizes.at(-1), free, free.slice(0, 2)),
  });
}

export function charactersScreen(desk) {
  const { extras } = desk;
  const card = (one) =>
    h(
      "p.character",
      {},
      h("strong", {}, one.name),
      abilities(one, extras).map((text) => h("span", {}, text)),
    );
  const legend = extras.stand_ins && h("p.soft", {}, say("* A stand-in, not the publisher’s."));
  desk.screen({
    title: say("The characters"),
    node: [h("div.columns", {}, Object.values(extras.characters).map(card)), legend],
    wide: true,
  });
}

function offer({ view, gap }, seat) {
  const { coins } = view.players[seat - 1];
  const deeds = gap ? deedsOf(view).map(({ square }) => square) : view.players[seat - 1].deeds;
  return group({
    coins: numberField(say("Coins (has {n})", { n: coins }), { required: false }),
    deeds: ticksField(
      null,
      deeds.map((square) => [square, deedName(view.squares[square])]),
    ),
  });
}

export const tradeScreen = (desk) => exchangeScreen(desk, offer);

// These three are for a wifi gap, when the view is old and rules nothing out.
export function characterScreen(desk, title, name) {
  actionScreen(desk, title, name, { character: pickField(say("Character"), characterOptions(desk)) });
}

export function deedScreen(desk, title, action) {
  const deed = chooseField(
    say("Deed"),
    deedsOf(desk.view).map((one) => [one.square, deedName(one)]),
  );
  desk.screen({ title, node: deed.node, read: () => action(deed.read()) });
}

export function blindPickScreen(desk) {
  const { party, players } = desk.view;
  const size = party ? 3 : players.length === 2 ? 2 : 1;
  actionScreen(desk, say("The characters"), "pick", {
    seat: seatField(say("Player"), desk.names),
    characters: teamField(desk, size, undefined, []),
  });
}

function effectField({ extras: { effects, targets } }) {
  const figure = (key) => [
    key,
    key === "amount" ? numberField(say("Coins")) : selectField(say("Target"), Object.entries(targets)),
  ];
  return dependent(
    selectField(
      say("Bonus"),
      Object.entries(effects).map(([key, { label }]) => [key, label]),
    ),
    (effect) => group(Object.fromEntries(effects[effect].figures.map(figure))),
    (effect, figures) => ({ effect, ...figures }),
  );
}

// Left empty, so that no stand-in passes for a figure read from the card.
export function bossScreen(desk) {
  const { boss } = desk.view.bosses.find(({ status }) => ["waiting", "fighting"].includes(status));
  const card = group({
    fee: numberField(say("Fee to fight")),
    fee_to: pickField(say("Paid to"), Object.entries(desk.extras.fee_to), "bank"),
    target: dieField(say("Roll needed")),
    points: numberField(say("Points")),
    bonus: effectField(desk),
  });
  actionScreen(desk, say("The card of boss {n}", { n: boss }), "boss_card", { card });
}

function pawnRow(desk, { seat, characters }, pawn) {
  const squares = desk.extras.squares.map((name, square) => [square, name]);
  return changes(
    { seat, character: pawn.character },
    {
      square: selectField([token(seat), " ", desk.extras.characters[pawn.character].name], squares, pawn.square),
      jailed: tickField(say("In jail"), pawn.jailed),
      ...(characters.length > 1 && {
        face_down: tickField(say("Card face down"), pawn.face_down),
      }),
    },
  );
}

function rareRow(desk, { seat, status, team, bosses, characters }) {
  const starters = characters.map(({ character }) => character);
  const inOrder = [...starters, ...team.filter((key) => !starters.includes(key))];
  return changes(
    { seat },
    {
      status: selectField(seatLabel(desk, seat), STATUSES_BUT_BANKRUPT, status),
      ...(team.length > 0 && { team: teamField(desk, desk.view.party ? 3 : team.length, undefined, inOrder) }),
      bosses: ticksField(
        say("Bosses beaten"),
        desk.view.bosses.map(({ boss }) => [boss, String(boss), bosses.includes(boss)]),
      ),
    },
  );
}

export function correction(desk) {
  const { view, extras } = desk;
  const purses = view.players.map(({ seat, coins }) =>
    changes(
      { seat },
      {
        coins: numberField(seatLabel(desk, seat, say("coins")), {
          value: coins,
          name: `coins-${seat}`,
        }),
      },
    ),
  );
  const pawns = view.players.flatMap((player) => player.characters.map((pawn) => pawnRow(desk, player, pawn)));
  const rare = view.players.map((player) => rareRow(desk, player));
  const deeds = deedsOf(view).map((deed) =>
    changes({ square: deed.square }, { owner: selectField(deedName(deed), ownerOptions(desk), deed.owner) }),
  );
  const piles = view.squares.map(({ square, coins }) =>
    changes({ square }, { coins: numberField(extras.squares[square], { value: coins }) }),
  );
  const toCome = view.bosses.map(({ boss, status }) => [boss, String(boss), ["waiting", "fighting"].includes(status)]);
  const stack = changes({}, { stack: ticksField(say("Bosses to come"), toCome) });
  const play = turnChanges(desk);
  return {
    node: h(
      "div.fields.correction",
      {},
      listField(purses).node,
      section(say("Where the characters stand"), pawns),
      section(say("Coins on the board"), [listField(piles)]),
      section(say("Owners"), [listField(deeds)]),
      section(say("Whose turn, status, teams and bosses"), [play, stack, ...rare]),
    ),
    // A character is placed before its team changes, since it is named as it was.
    read: () => ({
      ...changed("players", [...pawns, ...rare, ...purses]),
      ...changed("deeds", deeds),
      ...changed("coins", piles),
      ...stack.read(),
      ...play.read(),
    }),
  };
}
