# Rules 9 to 12. The board is described in 1-squares.yaml.
# `card` and `play SEAT` take a card's number, or an effect with its figures in order.

- {rule: 9, name: the square gives a secret card without a question, do: [roll 1 2], then: {hand: {1: 3}, draw_pile: 5, prompt: roll 2}}
- {rule: 9, name: any number may be played and none replaces the roll, do: [play 1 11, play 1 8], then: {cash: {1: 1700}, stamps: {1: [F]}, hand: {1: 0}, discards: [11, 8], prompt: roll 1}, refused: play 1 10}
- {rule: 9, name: a card may interrupt another's question, do: [roll 1 3, play 3 10], then: {cash: {1: 1460, 2: 1460, 3: 1620, 4: 1460}, prompt: buy 1}}
- {rule: 9, name: a card may bring the cash for a purchase that was out of reach, players: {1: {cash: 50}}, do: [roll 1 3, play 1 11, buy], then: {owner: {4: 1}, cash: {1: 150}, prompt: roll 2}}
- {rule: 4, name: but no card takes back a refusal to buy, do: [roll 1 3, decline, play 1 11], refused: buy}
- {rule: 9, name: an offer lapses if a card's player takes the stamp first, do: [roll 1 3, play 3 fly, fly 4, buy], then: {owner: {4: 3}, cash: {1: 1500, 3: 1400}, prompt: roll 2}}
- {rule: 9, name: a discarded card is not played again, do: [play 1 11], refused: play 2 11}
- {rule: 9, name: but its twin is, do: [play 1 0, play 2 0], then: {discards: [0, 1]}, refused: play 3 0}
- {rule: 9, name: an empty deck is made again from the discards, players: {1: {hand: 8}}, do: [play 1 11, play 1 8, roll 1 2], then: {hand: {1: 7}, discards: [], draw_pile: 1}}
- {rule: 9, name: with all cards in hand there is none to draw, players: {1: {hand: 8}}, do: [roll 1 2], then: {hand: {1: 8}}}
- rule: 9
  name: cards played at once resolve from the active player leftwards
  turn: 3
  players: {2: {stamps: [35]}}
  # Seat 4 takes the stamp, and seat 1 then takes it from seat 4. The other way round, 4 would keep it.
  do: [{do: play_together, plays: [{seat: 1, card: {effect: take_stamp, who: right}}, {seat: 4, card: 3}]}]
  then: {owner: {35: 1}, prompt: roll 3}
- {rule: 9, name: one bad card refuses them all, refused: {do: play_together, plays: [{seat: 1, card: 11}, {seat: 2, card: 11}]}}
- {rule: 9, name: a target is asked only if there are several, players: {2: {stamps: [1]}, 3: {stamps: [2]}}, do: [play 1 3], then: {prompt: target 1}, refused: target 4}
- {rule: 9, name: the chosen player loses their last stamp, players: {2: {stamps: [1]}, 3: {stamps: [2, 4]}}, do: [play 1 5, target 3], then: {stamps: {2: [1], 3: [2]}, owner: {4: null}}}
- {rule: 9, name: stamps pass to the right all at once, players: {1: {stamps: [1]}, 2: {stamps: [4]}}, do: [play 3 7], then: {stamps: {1: [4], 2: [], 3: [], 4: [1]}}}

- {rule: 10, name: a Chance card is obeyed, do: [roll 3 5, card 0], then: {cash: {1: 1660}, prompt: roll 2}}
- {rule: 10, name: it goes under the deck so that an early return is flagged, do: [roll 3 5, card 0, roll 3 5, card 0], then: {flagged: 1}}
- {rule: 10, name: it must be drawn, do: [roll 3 5], refused: roll 3 5}
- {rule: 10, name: and only on the square, refused: card 0}
- {rule: 10, name: a jail card that is held is not drawn, do: [roll 3 5, card 6, roll 3 5], then: {jail_cards: {1: 1}}, refused: card 6}
- {rule: 10, name: an unknown card is entered by its effect, do: [roll 3 5, card give_cash 30 each], then: {cash: {1: 1410, 2: 1530, 4: 1530}, flagged: 0}}
- {rule: 10, name: advancing passes GO and resolves the square, players: {1: {square: 29}}, do: [roll 1 2, card 4], then: {square: {1: 17}, cash: {1: 1700}, prompt: buy 1}}
- {rule: 10, name: advancing to GO pays once, do: [roll 3 5, card 3], then: {square: {1: 0}, cash: {1: 1700}}}
- {rule: 10, name: a card's roll that is high enough works and is no double, players: {1: {square: 1}}, do: [roll 3 4, card 13, roll 4 4], then: {stamps: {1: [F]}, square: {1: 8}, prompt: roll 2}}
- {rule: 10, name: six and the swap face make the seven needed, do: [roll 3 5, card 13, roll 6 swap], then: {stamps: {1: [F]}}}
- {rule: 10, name: a roll too low does nothing, do: [roll 3 5, card 13, roll 2 4], then: {stamps: {1: []}, prompt: roll 2}}
- {rule: 10, name: the left is the next to play, players: {1: {stamps: [1]}, 2: {stamps: [4]}, 4: {stamps: [10]}}, do: [roll 3 5, card 7], then: {stamps: {1: [4], 2: [1], 4: [10]}}}
- {rule: 10, name: the right is the one before, players: {1: {stamps: [1]}}, do: [roll 3 5, card 10], then: {owner: {1: 4}}}
- {rule: 10, name: Free Parking and Just Visiting do nothing, players: {1: {square: 15}}, do: [roll 1 2, roll 4 5], then: {cash: {1: 1500, 2: 1500}, jailed: [], prompt: roll 3}}

- {rule: 11, name: Go to Jail pays no salary and ends a double's turn, players: {1: {square: 23}}, do: [roll 2 2], then: {jailed: [1], square: {1: 9}, cash: {1: 1500}, prompt: roll 2}}
- {rule: 11, name: a prisoner collects no fee, players: {2: {stamps: [4], jailed: true}}, do: [roll 1 3], then: {cash: {1: 1500, 2: 1500}}}
- {rule: 11, name: a prisoner cannot bid, players: {2: {jailed: true}}, do: [roll 1 3], refused: auction 2 50}
- {rule: 11, name: a buyer sent to jail by a card leaves the stamp to the auction, do: [roll 2 2, play 2 12, target 1, auction 2 20], then: {jailed: [1], owner: {4: 2}, prompt: roll 2}}

- {rule: 12, name: paying 100 gives an ordinary roll, players: {1: {jailed: true}}, do: [pay_fine, roll 3 3, card 0], then: {cash: {1: 1560}, square: {1: 15}, prompt: roll 1}}
- {rule: 12, name: a Chance card does the same for nothing, players: {1: {jailed: true, jail_cards: 1}}, do: [use_card, roll 4 5], then: {cash: {1: 1500}, square: {1: 18}, jail_cards: {1: 0}}}
- {rule: 12, name: a secret jail card goes under its own deck, players: {1: {jailed: true}}, do: [play 1 13], then: {jailed: [], hand: {1: 1}, discards: [], draw_pile: 7, prompt: roll 1}}
- {rule: 12, name: a double frees and moves with no extra roll, players: {1: {jailed: true}}, do: [roll 5 5, buy], then: {square: {1: 19}, cash: {1: 1280}, prompt: roll 2}}
- {rule: 12, name: the swap face is a failed try, players: {1: {jailed: true, stamps: [1]}, 2: {stamps: [2]}}, do: [roll 1 swap], then: {jailed: [1], tries: {1: 1}, prompt: roll 2}}
- {rule: 12, name: the third failure pays 100 and moves, players: {1: {tries: 2}}, do: [roll 4 5], then: {jailed: [], cash: {1: 1400}, square: {1: 18}}}
- {rule: 12, name: a double on the third try is free, players: {1: {tries: 2}}, do: [roll 2 2], then: {cash: {1: 1500}, square: {1: 13}}}
- {rule: 12, name: a free player pays no fine, refused: pay_fine}
- {rule: 12, name: no card is used without one, players: {1: {jailed: true}}, refused: use_card}
- {rule: 12, name: a jail card waits for its holder's turn, players: {2: {jailed: true}}, refused: play 2 13}
- {rule: 12, name: nobody flies out of jail, players: {1: {jailed: true}}, refused: play 1 9}
