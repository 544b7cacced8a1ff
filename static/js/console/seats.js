// For games whose view has `players` with a `status`: leaving, and the parts of a correction.

import { say } from "../say.js";
import { h, token } from "./dom.js";
import { dependent, group, nodesOf, numberField, pickField, seatField, selectField, tickField } from "./fields.js";

export const survivors = ({ view }) =>
  view.players.filter(({ status }) => status === "survivor").map(({ seat }) => seat);

// The player in turn may be out, while their deeds are auctioned.
export const firstToAct = (desk) =>
  [desk.prompt.seat, desk.view.current, ...survivors(desk)].find((seat) => survivors(desk).includes(seat));

export function actionScreen(desk, title, name, fields) {
  const { node, read } = group(fields);
  desk.screen({ title, node, read: () => ({ do: name, ...read() }) });
}

export function leaveScreen(desk) {
  actionScreen(desk, say("A player leaves or is excluded"), "leave", {
    seat: seatField(say("Player"), desk.names, { seats: survivors(desk) }),
    excluded: pickField(
      say("Status"),
      [
        [false, say("Left")],
        [true, say("Excluded")],
      ],
      false,
    ),
  });
}

// `offer(desk, seat)` is a field for what one side of a trade gives.
export function exchangeScreen(desk, offer) {
  const seats = survivors(desk);
  const first = firstToAct(desk);
  const side = (label, value) =>
    dependent(
      seatField(label, desk.names, { seats, value }),
      (seat) => offer(desk, seat),
      (seat, what) => [seat, what],
    );
  const sides = [
    side(say("This player gives"), first),
    side(
      say("and this player gives"),
      seats.find((seat) => seat !== first),
    ),
  ];
  const read = () => {
    const [[seat, give], [other, take]] = sides.map((one) => one.read());
    return { do: "trade", seat, with: other, give, take };
  };
  const fault = () => read().seat === read().with && say("Choose two different players.");
  desk.screen({
    title: say("Trade"),
    node: h("div.columns.trade", {}, nodesOf(sides)),
    read,
    fault,
    wide: true,
  });
}

export const STATUSES = [
  ["survivor", say("Survivor")],
  ["bankrupt", say("Bankrupt")],
  ["left", say("Left")],
  ["excluded", say("Excluded")],
];

export const STATUSES_BUT_BANKRUPT = STATUSES.filter(([status]) => status !== "bankrupt");

// The card beside the board of a player who is out.
export const outOfGame = (status) => ({ figure: Object.fromEntries(STATUSES)[status], out: true });

export const seatLabel = ({ names }, seat, what) => [token(seat), " ", names[seat], what && [" · ", what]];

export const cashField = (desk, { seat, cash }) =>
  numberField(seatLabel(desk, seat, say("cash")), { value: cash, name: `cash-${seat}` });

export const ownerOptions = ({ names }) => [
  [null, say("The bank")],
  ...Object.entries(names).map(([seat, name]) => [Number(seat), name]),
];

// Reads as the fields that changed, with `identity`, or as null.
export function changes(identity, fields) {
  const { node, read } = group(fields);
  const before = read();
  node.classList.add("across");
  const differing = () => Object.entries(read()).filter(([key, value]) => String(value) !== String(before[key]));
  return { node, read: () => (differing().length ? { ...identity, ...Object.fromEntries(differing()) } : null) };
}

export function turnChanges(desk) {
  const rollers = [[null, say("No change")], ...survivors(desk).map((seat) => [seat, desk.names[seat]])];
  return changes(
    {},
    {
      turn: selectField(say("Next to roll"), rollers, null),
      skip: tickField(say("Drop the open question")),
      ...(desk.view.time_called && {
        end_round: tickField(say("The last round is finished")),
      }),
    },
  );
}

export const section = (title, rows) => h("details", {}, h("summary", {}, title), h("div.fields", {}, nodesOf(rows)));

export const changed = (key, rows) => {
  const list = rows.map((row) => row.read()).filter(Boolean);
  return list.length > 0 && { [key]: list };
};
