// Answering the prompts `buy` and `auction` by key presses. Their details list the `bidders`.

import { say, sayIn } from "../say.js";
import { amount, h, range, token } from "./dom.js";
import { dependent, group, numberField, pickField } from "./fields.js";
import { keepPart } from "./presses.js";
import { survivors } from "./seats.js";
import { SMALL } from "./tools.js";

export const AUCTION_KEY = sayIn("key for an auction", "a");
// The English and French keys work in every language.
const AUCTION_KEYS = [AUCTION_KEY, "a", "e", "-"];
const LONGEST_BID = 6;

export const bidding = ({ prompt, entry }) => prompt.kind === "auction" || (prompt.kind === "buy" && entry.bidding);

// The winner's seat, the price, then Enter. Seat 0 is no bid.
export function pressBid(key, { entry, prompt }) {
  const price = entry.price ?? "";
  if (key === "Backspace") {
    if (price) entry.price = price.slice(0, -1);
    else if (entry.winner) delete entry.winner;
    else delete entry.bidding;
    return true;
  }
  if (key === "Enter") return price ? { do: "auction", winner: entry.winner, price: Number(price) } : false;
  if (!/^\d$/.test(key)) return AUCTION_KEYS.includes(key) && !entry.winner;
  if (entry.winner) return price.length < LONGEST_BID && keepPart(entry, { price: price + key });
  if (key === "0") return { do: "auction", winner: null };
  return prompt.details.bidders.some(({ seat }) => seat === Number(key)) && keepPart(entry, { winner: Number(key) });
}

export function pressBuy(key, { entry, prompt }) {
  if (key === "Enter" || key === "b") return { do: "buy", seat: prompt.seat };
  return AUCTION_KEYS.includes(key) && keepPart(entry, { bidding: true });
}

export function bidPanel(desk) {
  const { winner, price } = desk.entry;
  const erase = desk.button(say("Back"), "Backspace", SMALL);
  if (!winner) {
    const bidder = ({ seat }) => desk.button([token(seat), desk.names[seat]], String(seat));
    return [
      h("div.slots", {}, h("span", {}, say("Who wins the auction?")), desk.entry.bidding && erase),
      h("div.choices", {}, desk.prompt.details.bidders.map(bidder), desk.button(say("No bid"), "0")),
    ];
  }
  const digit = (n) => desk.button(String(n % 10), String(n % 10), { key: null, repeats: true });
  const sold = desk.button(say("Sold"), "Enter", { css: "", disabled: !price });
  return [
    h(
      "div.slots",
      {},
      token(winner),
      h("span", {}, say("pays")),
      h("output.bid", {}, price ? amount(Number(price)) : "…"),
      h("span"),
      erase,
      sold,
    ),
    h("div.pad", {}, range(1, 10).map(digit)),
  ];
}

// For a wifi gap, when nobody knows whether an auction is open. `lot` has any fields for what is sold.
export function auctionScreen(desk, lot = {}) {
  const bidders = [...survivors(desk).map((seat) => [seat, desk.names[seat]]), [null, say("No bid")]];
  const bid = dependent(
    pickField(sayIn("console", "Winner"), bidders),
    (winner) => group(winner ? { price: numberField(say("Price")) } : {}),
    (winner, price) => ({ do: "auction", winner, ...price }),
  );
  const sold = group(lot);
  desk.screen({
    title: say("Auction"),
    node: [sold.node, bid.node],
    read: () => ({ ...bid.read(), ...sold.read() }),
  });
}
