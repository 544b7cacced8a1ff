# Rules 16 to 19. In `broke`, square 2 leads to Dragon Gate at 400 a night.

- &broke
  rule: 16
  name: a whole hotel goes to the highest bidder with its entrances
  players: {1: {cash: 100}}
  sites:
    3: &gate {owner: 2, buildings: 3, base: true, entrances: [2]}
    5: {owner: 1, buildings: 1, base: true, entrances: [4, 5]}
    8: {owner: 1}
  do: [roll 2, pass, nights 3, auction 5 3 1500]
  then: {owner: {5: 3, 8: 1}, base: {5: true}, entrances: {5: [4, 5]}, cash: {1: 400, 2: 13200, 3: 10500}, prompt: roll 2}
- {<<: *broke, name: there is no minimum and a second sale may be needed, do: [roll 2, pass, nights 3, auction 5 2 50], then: {owner: {5: 2}, cash: {1: 150}, prompt: debt 1}}
- &owing {<<: *broke, name: the seller does not bid, do: [roll 2, pass, nights 3], then: {prompt: debt 1}, refused: auction 5 1 50}
- {<<: *owing, name: bids go in steps of 50, refused: auction 5 3 1525}
- {<<: *owing, name: nothing is not a bid, refused: auction 5 3 0}
- {<<: *owing, name: bids are in cash, refused: auction 5 3 12050}
- {<<: *owing, name: only the debtor’s property is sold, refused: auction 3 4 500}
- {<<: *owing, name: those who are out do not bid, do: [leave 4, roll 2, pass, nights 3], refused: auction 5 4 500}
- {rule: 16, name: a purchase beyond the cash forces an auction, players: {1: {cash: 100}}, sites: {8: {owner: 1}}, do: [roll 3, buy 3, auction 8 2 900], then: {owner: {3: 1, 8: 2}, cash: {1: 0}, status: {1: survivor}}}
- {rule: 16, name: it lapses if the sales fall short, players: {1: {cash: 100}}, sites: {8: {owner: 1}}, do: [roll 3, buy 3, auction 8 2 50], then: {owner: {3: null}, cash: {1: 150}, prompt: roll 2}}
- {rule: 16, name: a base never costs its own hotel, players: {1: {cash: 100}}, sites: {5: {owner: 1, buildings: 1}, 8: {owner: 1}}, do: [base 5, auction 8 2 50], then: {owner: {5: 1}, base: {5: false}, cash: {1: 150}, prompt: roll 1}}
- {rule: 16, name: nor does an entrance, players: {1: {cash: 0, square: 26}}, sites: {1: {owner: 1, buildings: 1}, 8: {owner: 1}}, do: [roll 1, entrance 1 12, auction 8, pass], then: {owner: {1: 1}, entrances: {1: []}, prompt: roll 2}}
- {rule: 16, name: with nothing to auction it is refused, players: {1: {cash: 950}}, do: [roll 3], refused: buy 3}
- rule: 16
  name: whoever sells the hotel that they stand at owes its buyer a stay
  players: {1: {cash: 3600}}
  sites: {1: {owner: 1}, 5: {owner: 1, buildings: 1, entrances: [4]}}
  do: [roll 4, permit 1 1, permit_die double, auction 5 2 4000, nights 1]
  then: {buildings: {1: 1}, cash: {1: 0, 2: 8400}}

- {<<: *broke, rule: 17, name: without a bid the hotel is razed, do: [roll 2, pass, nights 3, auction 5], then: {owner: {5: null}, buildings: {5: 0}, base: {5: false}, entrances_left: 29, cash: {1: 100}, prompt: debt 1}}
- {<<: *broke, rule: 17, name: its deed is for sale again at the full price, do: [roll 2, pass, nights 3, auction 5, auction 8 4 2000, roll 3, buy 5], then: {owner: {5: 2}, buildings: {5: 0}, cash: {2: 12700}}}

- {<<: *broke, rule: 18, name: the bank covers no shortfall, do: [roll 2, pass, nights 3, auction 5 3 200, auction 8], then: {cash: {1: 0, 2: 12300}, status: {1: bankrupt}, prompt: roll 2}}
- {<<: *owing, rule: 18, name: nobody rolls while a debt is open, refused: roll 1}
- {<<: *owing, rule: 18, name: a debt is not declined, refused: pass}
- {rule: 18, name: there are no voluntary sales, sites: {8: {owner: 1}}, refused: auction 8 2 500}
- {<<: *broke, rule: 18, name: the sales stop once the debt is covered, refused: auction 8 2 500}

- {rule: 19, name: paying exactly with no deed is the end, players: {1: {cash: 400}}, sites: {3: *gate}, do: [roll 2, nights 1], then: {status: {1: bankrupt}, cash: {2: 12400}}}
- {rule: 19, name: a deed and no cash is not, players: {1: {cash: 400}}, sites: {3: *gate, 8: {owner: 1}}, do: [roll 2, pass, nights 1], then: {status: {1: survivor}, cash: {1: 0}}}
- {rule: 19, name: the bankrupt lose the turn that a 6 gave, players: {1: {cash: 50, square: 27}}, sites: {3: *gate}, do: [roll 6, nights 1], then: {prompt: roll 2}}
- {rule: 19, name: the last one in wins, seats: 3, players: {1: {cash: 50}, 3: {status: bankrupt}}, sites: {3: *gate}, do: [roll 2, nights 1], then: {ending: last_survivor, places: [2, 1, 3]}, refused: roll 1}
- rule: 19
  name: at time the round is finished and net worth decides
  players: {3: {cash: 5000}}
  sites: {1: {owner: 3, buildings: 4, base: true, entrances: [12, 13]}}
  do: [roll 3, buy 5, call_time, roll 2, roll 4, roll 1]
  then: {ending: time, worth: {1: 12000, 3: 20700}, places: [3, 2, 4, 1], tied: [2, 4]}
- {rule: 19, name: the last turn is not passed over, turn: 4, do: [call_time, roll 3], refused: roll 1}
- {rule: 19, name: a 6 in the last turn is played, turn: 4, do: [call_time, roll 6], then: {ending: null, prompt: roll 4}}
- {rule: 19, name: time is called once, turn: 2, do: [call_time], refused: call_time}
- {rule: 19, name: a round cap ends the game, seats: 2, settings: {round_cap: 2}, do: [roll 1, roll 2, roll 3, roll 4], then: {square: {2: 6}, prompt: null, ending: round_cap}}
- {rule: 19, name: so does a table where no bill can arise, seats: 2, players: {1: {cash: 400}, 2: {cash: 450}}, then: {ending: no_more_bills, places: [2, 1]}}
- {rule: 19, name: the cheapest site keeps it alive, seats: 2, players: {1: {cash: 400}, 2: {cash: 500}}, then: {ending: null}}
- {rule: 19, name: so does bare land, seats: 2, players: {1: {cash: 50}, 2: {cash: 50}}, sites: {8: {owner: 1}}, then: {ending: null}}
- {<<: *broke, rule: 19, name: a debtor who leaves pays with their cash and their sites are razed, do: [roll 2, pass, nights 3, leave 1], then: {cash: {2: 12100}, owner: {5: null, 8: null}, status: {1: left}, prompt: roll 2}}
- {<<: *broke, rule: 19, name: a bill lapses when its creditor leaves, do: [roll 2, pass, nights 3, leave 2], then: {cash: {1: 100}, prompt: roll 3}}
- {rule: 19, name: a correction brings a player back, seats: 2, do: [leave 1, {do: correct, reason: r, players: [{seat: 1, status: survivor, cash: 900}]}], then: {ending: null, cash: {1: 900}}}
