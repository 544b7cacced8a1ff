# Rules 17 to 29.

- {rule: 17, name: a double rolls again, do: [roll 5 5], then: {prompt: roll 1}, refused: {do: roll, seat: 2, dice: [1, 2]}}
- {rule: 17, name: any other roll passes the turn, do: [roll 4 6], then: {prompt: roll 2}, refused: {do: roll, seat: 1, dice: [1, 2]}}
- {rule: 17, name: the third double jails without moving, do: [roll 5 5, roll 5 5, roll 2 2], then: {jailed: [1], square: {1: 10}, prompt: roll 2}}
- {rule: 17, name: doubles are counted by turn, do: [roll 5 5, roll 4 6, roll 5 5, roll 5 5], then: {jailed: [], prompt: roll 2}}

- {rule: 18, name: the jail square ends a double's turn unpaid, players: {1: {square: 20}}, do: [roll 5 5], then: {jailed: [1], cash: {1: 1500}, prompt: roll 2}}
- {rule: 18, name: so does the card, players: {1: {square: 32}}, do: [roll 2 2, card go_to_jail], then: {jailed: [1], cash: {1: 1500}, prompt: roll 2}}
- rule: 18
  name: a third double that would pass GO earns nothing
  players: {1: {square: 14}}
  deeds: {1: [26, 34]}
  do: [roll 6 6, roll 4 4, roll 6 6]
  then: {jailed: [1], cash: {1: 1500}}
- {rule: 18, name: a prisoner stands nowhere else, refused: {do: correct, reason: test, players: [{seat: 1, square: 20, jailed: true}]}}

- {rule: 19, name: after paying a double rolls again, players: &jailed {1: {jailed: true, passed_go: true}}, do: [pay_fine, roll 4 4 2], then: {cash: {1: 1450}, square: {1: 20}, prompt: roll 1}}
- {rule: 19, name: after paying the speed die is rolled, players: *jailed, do: [pay_fine], refused: roll 4 6, by: 22}
- {rule: 19, name: a card frees for nothing, players: {1: {jailed: true, cards: [chance]}}, do: [use_card, roll 4 6], then: {cash: {1: 1500}, square: {1: 20}, cards: {1: []}}}
- {rule: 19, name: a double frees with no extra roll, players: *jailed, do: [roll 5 5], then: {jailed: [], square: {1: 20}, cash: {1: 1500}, prompt: roll 2}}
- {rule: 19, name: a failure stays in jail, players: *jailed, do: [roll 4 6], then: {jailed: [1], prompt: roll 2}, refused: {do: pay_fine, seat: 1}}
- {rule: 19, name: a try has no speed die, players: *jailed, refused: roll 4 6 1}
- {rule: 19, name: a card must be held, players: *jailed, refused: use_card}
- {rule: 19, name: a visitor pays no fine, players: {1: {square: 10}}, refused: pay_fine}
- {rule: 19, name: the fine must be within one's means, players: {1: {jailed: true, cash: 49}}, refused: pay_fine}

- rule: 20
  name: the third failure pays 50 and moves
  seats: 2
  players: {1: {jailed: true}, 2: {jailed: true}}
  do: [roll 1 2, roll 1 2, roll 1 2, roll 1 2, roll 4 6]
  then: {jailed: [2], cash: {1: 1450}, square: {1: 20}, prompt: roll 2}
- {rule: 20, name: a double on the third try is free, players: {1: {tries: 2}}, do: [roll 5 5], then: {cash: {1: 1500}, square: {1: 20}}}
- rule: 20
  name: the fine is raised before the move
  players: {1: {tries: 2, cash: 0, cards: [chance]}}
  deeds: {1: [5]}
  do: [roll 4 6]
  then: {square: {1: 10}, prompt: debt 1}
  refused: use_card
  by: 4
- {rule: 20, name: the move follows the fine, players: {1: {tries: 2, cash: 0}}, deeds: {1: [5]}, do: [roll 4 6, mortgage 5], then: {square: {1: 20}, cash: {1: 50}}}

- {rule: 21, name: a card is drawn before the next roll, do: [roll 3 4], then: {prompt: card 1}, refused: roll 1 2}
- {rule: 21, name: no card is drawn elsewhere, do: [roll 4 6], refused: {do: card, card: 0}}
- {rule: 21, name: advance to GO, do: [roll 3 4, card advance_to 0], then: {square: {1: 0}, cash: {1: 1700}}}
- {rule: 21, name: advance over GO to a deed, do: [roll 3 4, card advance_to 5], then: {cash: {1: 1700}, prompt: buy 1}}
- {rule: 21, name: advance short of GO, do: [roll 3 4, card advance_to 39], then: {cash: {1: 1500}, square: {1: 39}}}
- {rule: 21, name: the next station costs double, players: {1: {square: 31}}, deeds: {2: [5, 15]}, do: [roll 2 3, card next_station 2], then: {cash: {1: 1600, 2: 1600}, square: {1: 5}}}
- {rule: 21, name: the next utility costs ten times a fresh roll, deeds: {2: [12]}, do: [roll 3 4, card next_utility 10, roll 2 2], then: {cash: {2: 1540}, prompt: roll 2}}
- {rule: 21, name: an unsold utility is for sale, do: [roll 3 4, card next_utility 10], then: {square: {1: 12}, prompt: buy 1}}
- {rule: 21, name: back three to a tax, do: [roll 3 4, card move_back 3], then: {square: {1: 4}, cash: {1: 1300}}}
- {rule: 21, name: back three to another card, players: {1: {square: 31}}, do: [roll 2 3, card move_back 3, card collect 200], then: {square: {1: 33}, cash: {1: 1700}}}
- {rule: 21, name: pay the bank, do: [roll 3 4, card pay 15], then: {cash: {1: 1485}}}
- {rule: 21, name: pay each survivor, players: {3: {status: bankrupt}}, do: [roll 3 4, card pay_each 50], then: {cash: {1: 1400, 2: 1550, 3: 0, 4: 1550}}}
- {rule: 21, name: repairs count houses and hotels, deeds: {1: [1, 3]}, buildings: {1: 4, 3: 5}, do: [roll 3 4, card repairs 25 100], then: {cash: {1: 1300}}}
- {rule: 21, name: the older card goes back with no salary, box: paris-traditional, players: {1: {square: 28}}, do: [roll 2 3, card back_to 1], then: {square: {1: 1}, cash: {1: 1500}, prompt: buy 1}}
- {rule: 21, name: the older fine is paid, box: paris-traditional, do: [roll 1 1, card pay_or_chance 10, choose pay], then: {cash: {1: 1490}}}
- {rule: 21, name: or swapped for a Chance card, box: paris-traditional, do: [roll 1 1, card pay_or_chance 10, choose chance, card pay 150], then: {cash: {1: 1350}}}
- {rule: 21, name: a jail card is kept and cannot be drawn meanwhile, do: [roll 3 4, card jail_card, roll 3 4], then: {cards: {1: [chance]}}, refused: card jail_card}
- {rule: 21, name: a card goes under so a repeat is flagged, do: [roll 3 4, card pay 15, roll 3 4, card pay 15], then: {cash: {2: 1485}, flagged: 1}}
- rule: 21
  name: a card entered by its effect goes under too
  do: [roll 3 4, {do: card, card: {effect: pay, amount: 15}}, roll 3 4, card pay 15]
  then: {flagged: 1}
- {rule: 21, name: twin cards may follow each other, do: [roll 1 1, card pay 50, roll 3 5, roll 1 1, card pay 50], then: {flagged: 0}}
- rule: 21
  name: a jail card is traded
  players: {1: {cards: [chance]}}
  do: [&card_sale {do: trade, seat: 1, with: 2, give: {cards: [chance]}, take: {cash: 40}}]
  then: {cards: {1: [], 2: [chance]}, cash: {1: 1540}}
  refused: *card_sale

- {rule: 22, name: there is no speed die on the first lap, refused: roll 1 2 3}
- {rule: 22, name: landing on GO earns it for the very next roll, players: {1: {square: 38}}, do: [roll 1 1], refused: roll 4 6}
- {rule: 22, name: it is earned by each player, players: {1: {square: 37}}, do: [roll 1 2], refused: roll 4 6 1}
- {rule: 22, name: a card to GO earns it, players: {1: {square: 1}}, do: [roll 3 3, card advance_to 0, roll 3 4 3], then: {square: {1: 10}}}
- {rule: 22, name: it can be switched off, settings: {speed_die: "off"}, players: &lapped {1: {passed_go: true}}, refused: roll 4 5 1}
- {rule: 22, name: two dice then do, settings: {speed_die: "off"}, players: *lapped, do: [roll 4 6], then: {square: {1: 10}}}

- {rule: 23, name: a number adds to the move, players: *lapped, do: [roll 2 5 3], then: {square: {1: 10}}}
- {rule: 23, name: it makes no double, players: *lapped, do: [roll 3 4 3], then: {prompt: roll 2}, refused: {do: roll, seat: 1, dice: [1, 2], speed: 1}, by: 17}
- {rule: 23, name: nor spoils one, players: *lapped, do: [roll 4 4 2], then: {square: {1: 10}, prompt: roll 1}}

- {rule: 24, name: a triple goes anywhere with no extra roll, players: *lapped, do: [roll 2 2 2, triple 39, buy], then: {owner: {39: 1}, cash: {1: 1100}, prompt: roll 2}}
- {rule: 24, name: it goes forward over GO, players: {1: {square: 21, passed_go: true}}, do: [roll 1 1 1, triple 20], then: {cash: {1: 1700}}}
- {rule: 24, name: it goes to another square, players: *lapped, do: [roll 3 3 3], refused: triple 0}
- {rule: 24, name: after two doubles it is not jail, players: *lapped, do: [roll 4 4 2, roll 4 4 2, roll 3 3 3, triple 0], then: {jailed: [], cash: {1: 1700}, prompt: roll 2}}
- {rule: 24, name: it must have been rolled, refused: triple 39}

- rule: 25
  name: Mr Monopoly resolves the square then goes to the next unsold deed
  players: *lapped
  deeds: {2: [3, 5, 6]}
  do: [roll 1 2 mr_monopoly]
  then: {cash: {1: 1496}, square: {1: 8}, prompt: buy 1}
- rule: 25
  name: with none unsold he goes to the next rent due
  players: *lapped
  deeds: {1: [11], 2: [12], 3: [13], 4: rest}
  mortgaged: [12]
  do: [roll 4 6 mr_monopoly]
  then: {square: {1: 13}, cash: {1: 1490, 3: 1510}, prompt: roll 2}
- rule: 25
  name: unsold is tested after the first landing
  players: *lapped
  deeds: {2: [5], 4: rest}
  unsold: [3]
  do: [roll 1 2 mr_monopoly, buy]
  then: {square: {1: 5}, cash: {1: 1415}}
- rule: 25
  name: the second move starts where a card left and pays over GO
  players: *lapped
  do: [roll 3 4 mr_monopoly, card advance_to 39, buy]
  then: {square: {1: 1}, cash: {1: 1300}, prompt: buy 1}
- {rule: 25, name: with no target the player stays, players: *lapped, deeds: {1: rest}, do: [roll 4 6 mr_monopoly], then: {square: {1: 10}, prompt: roll 2}}
- rule: 25
  name: one roll brings two auctions and a double still rolls again
  players: *lapped
  do: [roll 3 3 mr_monopoly, auction 2 10, auction 3 20]
  then: {owner: {6: 2, 8: 3}, prompt: roll 1}
- rule: 25
  name: one roll brings two debts
  players: {1: {passed_go: true, cash: 100}}
  deeds: {1: [15, 25], 2: [5], 4: rest}
  do: [roll 1 3 mr_monopoly, mortgage 15, mortgage 25]
  then: {cash: {1: 75, 2: 1525}, prompt: roll 2}

- {rule: 26, name: no second move after Go to Jail, players: {1: {square: 25, passed_go: true}}, do: [roll 2 3 mr_monopoly], then: {jailed: [1], square: {1: 10}, prompt: roll 2}, refused: buy, by: 3}
- {rule: 26, name: nor after a third double, players: *lapped, do: [roll 4 4 2, roll 4 4 2, roll 2 2 mr_monopoly], then: {jailed: [1], prompt: roll 2}}
- {rule: 26, name: nor after a card to jail, players: *lapped, do: [roll 3 4 mr_monopoly, card go_to_jail], then: {square: {1: 10}, prompt: roll 2}}
- {rule: 26, name: nor after bankruptcy, players: {1: {passed_go: true, cash: 0}}, do: [roll 2 2 mr_monopoly, bankrupt], then: {square: {1: 4}, prompt: roll 2}}

- {rule: 27, name: the Bus moves by the first die, players: *lapped, do: [roll 3 4 bus, bus 3], then: {square: {1: 3}}}
- {rule: 27, name: or the second, players: *lapped, do: [roll 3 4 bus, bus 4], then: {square: {1: 4}}}
- {rule: 27, name: or their sum, players: *lapped, do: [roll 3 4 bus, bus 7], then: {square: {1: 7}}}
- {rule: 27, name: and by nothing else, players: *lapped, do: [roll 3 4 bus], refused: bus 5}
- {rule: 27, name: a double 5 moves 5 or 10 and rolls again, players: *lapped, do: [roll 5 5 bus, bus 5, buy], then: {square: {1: 5}, prompt: roll 1}}

- {rule: 28, name: 4-4-4 is a double with Mr Monopoly, settings: &stand_in {speed_die: stand-in}, players: *lapped, do: [roll 4 4 4, buy, buy], then: {owner: {8: 1, 9: 1}, prompt: roll 1}}
- {rule: 28, name: so is 5-5-5, settings: *stand_in, players: *lapped, do: [roll 5 5 5, buy], then: {owner: {11: 1}, prompt: roll 1}}
- {rule: 28, name: 6-6-6 is a double with the Bus, settings: *stand_in, players: *lapped, do: [roll 6 6 6, bus 6, buy], then: {owner: {6: 1}, prompt: roll 1}}
- {rule: 28, name: 3-3-3 is still a triple, settings: *stand_in, players: *lapped, do: [roll 3 3 3], then: {prompt: triple 1}}
- {rule: 28, name: the real speed die has no 4, players: *lapped, refused: roll 1 2 4}

- rule: 29
  name: six deeds are bought in one turn
  players: *lapped
  do: [roll 3 3 mr_monopoly, buy, buy, roll 2 2 mr_monopoly, buy, buy, roll 1 2 mr_monopoly, buy, buy]
  then: {owner: {6: 1, 8: 1, 12: 1, 13: 1, 16: 1, 18: 1}, cash: {1: 650}, prompt: roll 2}
