# Rules 14 to 19. The bosses are the practice box's stand-ins. `roll 4 coins` from 28 leaves Mario 16.

- {rule: 14, name: the trigger pays the bank and rolls then the next may, at: &go {mario: 28}, do: [roll 4 coins, fight 2], then: {coins: {1: 15}, pot: 0, prompt: fight 2}, refused: {do: fight, seat: 1, number: 6}}
- {rule: 14, name: round and round, at: *go, do: [roll 4 coins, fight 1, fight 1, fight 1, fight 1], then: {prompt: fight 1}, refused: roll 1 coins}
- {rule: 14, name: a pass is final, at: *go, do: [roll 4 coins, pass, fight 1, pass, pass], then: {prompt: fight 2}, refused: {do: fight, seat: 1, number: 6}}
- {rule: 14, name: who cannot pay is passed over and cannot sell, at: *go, coins: {2: 0}, deeds: {2: [31]}, do: [roll 4 coins, pass], then: {prompt: fight 3}, refused: {do: sell, seat: 2, squares: [31]}, by: 17}
- {rule: 14, name: nor trade once the fight is on, at: *go, deeds: {1: [31]}, do: [roll 4 coins, fight 1], refused: {do: trade, seat: 1, with: 2, give: {deeds: [31]}, take: {coins: 5}}}
- {rule: 14, name: some fees go onto the card, at: *go, stack: [3, 4], do: [roll 4 coins, fight 3, fight 1], then: {coins: {1: 14, 2: 8}, pot: 4}}
- {rule: 14, name: no boss no fight, refused: fight 6}
- rule: 14
  name: an unknown card is entered by its effect
  at: *go
  do: [roll 4 coins, {do: boss_card, card: {fee: 5, target: 2, points: 45, bonus: {effect: collect, amount: 1}}}, fight 2]
  then: {coins: {1: 12}, score: {1: 65}}
- {rule: 14, name: but not in the middle of its fight, at: *go, do: [roll 4 coins, fight 1], refused: {do: boss_card, card: {fee: 5, target: 2, points: 45, bonus: {effect: nothing}}}}

- {rule: 15, name: meeting the target wins the card and its bonus, at: *go, do: [roll 4 coins, fight 3], then: {bosses: {1: [1]}, coins: {1: 18}, stack: [2, 3, 4, 5, 6, 7, 8], prompt: roll 2}}
- {rule: 15, name: another's win does not change whose turn is next, at: *go, do: [roll 4 coins, pass, pass, fight 6], then: {bosses: {3: [1]}, prompt: roll 2}}
- {rule: 15, name: the winner takes the coins on the card, at: *go, stack: [3, 4], do: [roll 4 coins, fight 3, fight 4], then: {coins: {1: 14, 2: 12}, bosses: {2: [3]}}}
- {rule: 15, name: if all pass the boss and its coins go, at: *go, stack: [3, 4], do: [roll 4 coins, fight 3, pass, pass, pass, pass], then: {coins: {1: 14, 2: 10}, stack: [4], pot: 0, bosses: {1: []}, prompt: roll 2}}
- {rule: 15, name: a bonus that jails, at: *go, stack: [5, 8], do: [roll 4 coins, fight 4, target peach], then: {jailed: [peach], prompt: jail 2}}
- {rule: 15, name: a bonus of a free deed, at: *go, stack: [6, 8], do: [roll 4 coins, fight 5, deed 31], then: {owner: {31: 1}, coins: {1: 16}}}
- {rule: 15, name: which must be unowned, at: *go, stack: [6, 8], deeds: {2: [31]}, do: [roll 4 coins, fight 5], refused: deed 31}
- {rule: 15, name: a bonus that takes the only rival deed, at: *go, stack: [7, 8], deeds: {1: [1], 3: [9]}, do: [roll 4 coins, fight 5], then: {owner: {9: 1}, prompt: roll 2}}
- {rule: 15, name: a boss has one card, bosses: {1: [1]}, refused: {do: correct, reason: test, players: [{seat: 2, bosses: [1]}]}}

- {rule: 16, name: deeds for deeds and coins before the roll, deeds: &two {1: [1], 2: [3, 9]}, do: [{do: trade, seat: 1, with: 2, give: {deeds: [1], coins: 2}, take: {deeds: [9]}}], then: {owner: {1: 2, 9: 1}, coins: {1: 8, 2: 12}, flagged: 0}}
- {rule: 16, name: or after the move until the next roll, at: {mario: 12}, deeds: {3: [3]}, do: [roll 4 coins, &deal {do: trade, seat: 1, with: 3, give: {coins: 2}, take: {deeds: [3]}}], then: {owner: {3: 1}}}
- {rule: 16, name: not in another's turn, turn: 2, deeds: {3: [3]}, refused: *deal}
- {rule: 16, name: only what one owns, refused: *deal}
- {rule: 16, name: only the coins that one has, coins: {1: 1}, deeds: {3: [3]}, refused: *deal}
- {rule: 16, name: never a boss, bosses: {1: [1]}, refused: {do: trade, seat: 1, with: 2, give: {bosses: [1]}, take: {coins: 5}}}
- {rule: 16, name: no gifts, deeds: *two, refused: &gift {do: trade, seat: 1, with: 2, give: {deeds: [1]}, take: {}}}
- {rule: 16, name: unless the referee lets one stand, deeds: *two, do: [{do: ruling, reason: test, rule: 16, stands: *gift}], then: {owner: {1: 2}, flagged: 1}}
- {rule: 16, name: a lopsided trade is flagged, deeds: {2: [31]}, do: [{do: trade, seat: 1, with: 2, give: {coins: 1}, take: {deeds: [31]}}], then: {flagged: 1}}

- {rule: 17, name: short of the rent one must sell first, at: &near {mario: 14}, coins: {1: 1}, deeds: &held {1: [1, 9, 31], 2: [17]}, do: [roll 3 coins move], then: {prompt: debt 1}, refused: roll 1 coins}
- {rule: 17, name: to the bank at the printed price, at: *near, coins: {1: 1}, deeds: *held, do: [roll 3 coins move, sell 31], then: {coins: {1: 7, 2: 13}, owner: {31: null}}}
- {rule: 17, name: or to a player, at: *near, coins: {1: 1}, deeds: *held, do: [roll 3 coins move, {do: trade, seat: 1, with: 4, give: {deeds: [1]}, take: {coins: 2}}], then: {coins: {1: 4, 2: 13, 4: 8}}}
- {rule: 17, name: but only for coins, at: *near, coins: {1: 1}, deeds: *held, do: [roll 3 coins move], refused: {do: trade, seat: 1, with: 2, give: {deeds: [31]}, take: {deeds: [17]}}}
- {rule: 17, name: and no more than is needed, at: *near, coins: {1: 1}, deeds: *held, do: [roll 3 coins move], refused: sell 9 31}
- {rule: 17, name: the bank buys nothing otherwise, deeds: *held, refused: sell 31}
- {rule: 17, name: a shell's victim sells out of turn, at: {mario: 12}, coins: {3: 0}, deeds: {3: [17]}, do: [roll 4 red_shell, target yoshi, {do: trade, seat: 3, with: 4, give: {deeds: [17]}, take: {coins: 4}}], then: {coins: {3: 1}, piles: {0: 3}}}
- {rule: 17, name: so does a Thwomp's, at: {mario: 11}, coins: {1: 0}, deeds: {1: [9]}, do: [roll 1 coins move, sell 9], then: {coins: {1: 4}, piles: {12: 2}}}
- {rule: 17, name: and a Super Star's in clockwise order, turn: 4, coins: {1: 0, 2: 0}, deeds: {1: [17], 2: [19]}, do: [roll 6 coins, sell 17], then: {prompt: debt 2, coins: {4: 16}}}
- {rule: 17, name: with nothing to sell one pays what there is and plays on, at: *near, coins: {1: 1}, deeds: {2: [17]}, do: [roll 3 coins move], then: {coins: {1: 4, 2: 11}, status: {1: survivor}, prompt: roll 2}}
- {rule: 17, name: also after selling everything, at: *near, coins: {1: 0}, deeds: {1: [1], 2: [17, 19]}, do: [roll 3 coins move, sell 1], then: {coins: {1: 4, 2: 11}, prompt: roll 2}}
- {rule: 17, name: one who leaves pays first and the rest goes to the bank, at: *near, coins: {1: 1}, deeds: *held, do: [roll 3 coins move, leave 1], then: {coins: {1: 0, 2: 13}, owner: {31: null}, status: {1: left}, prompt: roll 2}, refused: leave 1}

- {rule: 18, name: the rulebook's example - three deeds two bosses and 13 coins make 150, coins: {1: 13}, deeds: {1: [1, 9, 17]}, bosses: {1: [2, 3]}, then: {score: {1: 150}}}
- {rule: 18, name: 13 coins score 20, coins: {1: 13, 2: 4, 3: 15, 4: 0}, then: {score: {1: 20, 2: 0, 3: 30, 4: 0}}}
- {rule: 18, name: the last boss ends the game after its bonus, at: *go, stack: [8], do: [roll 4 coins, fight 5], then: {ending: last_boss, score: {1: 140, 2: 10}}, refused: roll 1 coins}
- {rule: 18, name: also if it escapes, at: *go, stack: [8], do: [roll 4 coins, pass, pass, pass, pass], then: {ending: last_boss, score: {1: 30}}, refused: call_time}
- {rule: 18, name: at time the round is finished, seats: 3, at: &three {mario: 12, peach: 12, yoshi: 12}, do: [roll 4 coins, call_time, roll 4 coins], then: {ending: null, prompt: roll 3}, refused: call_time}
- {rule: 18, name: counted from who started, seats: 3, at: *three, do: [start 3, roll 4 coins, call_time, roll 4 coins, roll 4 coins], then: {ending: time}}
- {rule: 18, name: paying the fine opens a round, seats: 3, jailed: [mario], do: [pay_fine, call_time], then: {ending: null, prompt: roll 1}}
- {rule: 18, name: the last at the table wins, do: [leave 1, leave 2, leave 4], then: {ending: last_survivor, places: [3, 4, 2, 1]}}

- {rule: 19, name: a tie goes to the most deeds and bosses, coins: {1: 4, 2: 0, 3: 0, 4: 0}, deeds: {1: [25], 2: [1, 3], 3: [9, 11]}, bosses: {2: [1]}, do: [call_time], then: {score: {1: 40, 2: 40, 3: 40}, places: [2, 3, 1, 4], tied: []}}
- {rule: 19, name: then to coins and then to the dice, coins: {1: 10, 2: 14, 3: 10, 4: 12}, do: [call_time], then: {places: [2, 4, 1, 3], tied: [1, 3]}}
