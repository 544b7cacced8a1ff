# Rules 1 to 9. Sites: 1 Artika, 2 Reine, 3 Dragon Gate, 4 Zebra Lodge, 5 Reef Resort,
# 6 Uptown Towers, 7 Coconut Beach Club, 8 Al Kalif.

- {rule: 1, name: each starts with 12000 off the loop, then: {cash: {1: 12000, 4: 12000}, square: {1: 0, 4: 0}, entrances_left: 30, prompt: roll 1}}
- {rule: 1, name: play goes clockwise, seats: 3, do: [roll 2, roll 4, roll 1], then: {square: {1: 2, 2: 4, 3: 1}, prompt: roll 1}}
- {rule: 1, name: nobody rolls out of turn, refused: {do: roll, seat: 2, die: 3}}
- {rule: 1, name: a hotel has no more buildings than its deed, refused: {do: correct, reason: r, sites: [{site: 5, owner: 1, buildings: 2}]}}
- rule: 1
  name: the entrances run out
  box: {entrances: 2}
  players: {1: {square: 26}}
  sites: {1: {owner: 1, buildings: 1, entrances: [12, 13]}}
  do: [roll 1]
  refused: entrance 1 14

- {rule: 2, name: an occupied square is passed, players: {2: {square: 1}}, do: [roll 1], then: {square: {1: 2}}}
- {rule: 2, name: so are three in a row, players: {1: {square: 29}, 2: {square: 30}, 3: {square: 31}, 4: {square: 1}}, do: [roll 1], then: {square: {1: 2}}}
- {rule: 2, name: skipped squares count for crossing a line, players: {1: {square: 5}, 2: {square: 7}}, do: [roll 2], then: {square: {1: 8}, cash: {1: 14000}}}
- {rule: 2, name: the plane of a player who is out is gone, players: {2: {square: 4}}, do: [leave 2, roll 4], then: {square: {1: 4}}}
- {rule: 2, name: the loop skips the start, players: {1: {square: 31}}, do: [roll 2], then: {square: {1: 2}}}
- {rule: 2, name: two planes never share a square, players: {2: {square: 4}}, refused: {do: correct, reason: r, players: [{seat: 1, square: 4}]}}

- {rule: 3, name: a 6 plays again, do: [roll 6], then: {prompt: roll 1, turn: 1}}
- {rule: 3, name: there is no limit to sixes, do: [roll 6, roll 6, roll 6, roll 6, pass], then: {prompt: roll 1, square: {1: 24}, turn: 1}}
- {rule: 3, name: a 6 for nights does not, sites: {3: {owner: 2, buildings: 1, entrances: [2]}}, do: [roll 2, nights 6], then: {prompt: roll 2, cash: {1: 11400}}}
- {rule: 3, name: the square comes before the stay, sites: {3: {owner: 2, buildings: 1, entrances: [3]}}, do: [roll 3, buy 5], then: {prompt: nights 1}}
- {rule: 3, name: the stay does not come first, sites: {3: {owner: 2, buildings: 1, entrances: [3]}}, do: [roll 3], refused: nights 2}
- {rule: 3, name: after a 6 the stay is paid before the next roll, sites: {3: {owner: 2, buildings: 1, entrances: [6]}}, do: [roll 6], refused: roll 1}
- {rule: 3, name: the next roll passes over an offer, do: [roll 3, roll 2], then: {square: {1: 3, 2: 2}, owner: {3: null, 5: null}, prompt: roll 3}}
- {rule: 3, name: but not over a free construction, sites: {3: {owner: 1}}, do: [roll 1], refused: roll 2}

- {rule: 4, name: the rulebook’s square offers Al Kalif or Reine, players: {1: {square: 20}}, do: [roll 2], then: {offered: [8, 2]}}
- {rule: 4, name: land is paid to the bank, players: {1: {square: 20}}, do: [roll 2, buy 8], then: {cash: {1: 10500}, owner: {8: 1}, prompt: roll 2}}
- {rule: 4, name: a site elsewhere is not for sale, players: {1: {square: 20}}, do: [roll 2], refused: buy 1}
- {rule: 4, name: one site a turn, do: [roll 3, buy 5], refused: buy 3}
- {rule: 4, name: a rival’s bare site is taken at its buy-back price, sites: {3: {owner: 2}}, do: [roll 3, buy 3], then: {owner: {3: 1}, cash: {1: 11500, 2: 12500}}}
- {rule: 4, name: one building protects it, sites: {3: {owner: 2, buildings: 1}}, do: [roll 3], refused: buy 3}
- {rule: 4, name: nobody buys their own site, sites: {3: {owner: 1}}, do: [roll 3], refused: buy 3}
- {rule: 4, name: nothing is bought on a permit square, do: [roll 4], refused: buy 3}

- {rule: 5, name: not in the turn of the purchase, do: [roll 3, buy 5], refused: permit 5 1}
- {rule: 5, name: the turn that a 6 gives is the next one, players: {1: {square: 28}}, do: [roll 6, buy 5, roll 1, permit 5 1, permit_die green], then: {buildings: {5: 1}, cash: {1: 9700}}}

- {rule: 6, name: several buildings anywhere in the deed’s order, sites: {1: {owner: 1, buildings: 1}}, do: [roll 2, permit 1 2, permit_die green], then: {buildings: {1: 3}, cash: {1: 7600}}}
- {rule: 6, name: exactly affordable, players: {1: {cash: 3600}}, sites: {1: {owner: 1}}, do: [roll 2, permit 1 1], then: {prompt: permit_die 1}}
- {rule: 6, name: not more than can be afforded, players: {1: {cash: 6150}}, sites: {1: {owner: 1}}, do: [roll 2], refused: permit 1 2}
- {rule: 6, name: one building whatever the cash, players: {1: {cash: 50}}, sites: {1: {owner: 1}}, do: [roll 2, permit 1 1, permit_die free], then: {buildings: {1: 1}, cash: {1: 50}}}
- {rule: 6, name: granted it forces an auction, players: {1: {cash: 3550}}, sites: {1: {owner: 1}, 2: {owner: 1}}, do: [roll 2, permit 1 1, permit_die green, auction 2 3 50], then: {buildings: {1: 1}, cash: {1: 0}}}
- {rule: 6, name: but not two, players: {1: {cash: 50}}, sites: {1: {owner: 1}}, do: [roll 2], refused: permit 1 2}
- {rule: 6, name: not on a rival’s site, sites: {1: {owner: 1}, 2: {owner: 2}}, do: [roll 2], refused: permit 2 1}
- {rule: 6, name: not on two sites, sites: {1: {owner: 1}, 2: {owner: 1}}, do: [roll 2, permit 1 1], refused: permit 2 1}
- {rule: 6, name: a permit does not cover the base, sites: {5: {owner: 1}}, do: [roll 2], refused: permit 5 2}
- {rule: 6, name: declare before rolling, sites: {5: {owner: 1}}, do: [roll 2], refused: permit_die free}
- {rule: 6, name: without a site nothing is asked, do: [roll 2], then: {prompt: roll 2}}

- {rule: 7, name: red refuses, sites: {1: {owner: 1}}, do: [roll 2, permit 1 1, permit_die red], then: {buildings: {1: 0}, cash: {1: 12000}, prompt: roll 2}}
- {rule: 7, name: H is free for all that was declared, sites: {1: {owner: 1}}, do: [roll 2, permit 1 4, permit_die free], then: {buildings: {1: 4}, cash: {1: 12000}}}
- {rule: 7, name: 2 costs double, sites: {1: {owner: 1}}, do: [roll 2, permit 1 1, permit_die double], then: {buildings: {1: 1}, cash: {1: 4800}}}
- {rule: 7, name: a declaration is not withdrawn, sites: {1: {owner: 1}}, do: [roll 2, permit 1 1], refused: pass}
- rule: 7
  name: a granted permit forces an auction and is then built
  players: {1: {cash: 4000}}
  sites: {1: {owner: 1}, 2: {owner: 1}}
  do: [roll 2, permit 1 1, permit_die double, auction 2 3 3250]
  then: {buildings: {1: 1}, owner: {2: 3}, cash: {1: 50, 3: 8750}, prompt: roll 2}
- {rule: 7, name: that site is sold last, players: {1: {cash: 4000}}, sites: {1: {owner: 1}, 2: {owner: 1}}, do: [roll 2, permit 1 1, permit_die double], refused: auction 1 3 5000}
- rule: 7
  name: if it goes the permit and its debt lapse
  players: {1: {cash: 4000}}
  sites: {1: {owner: 1}}
  do: [roll 2, permit 1 1, permit_die double, auction 1 3 5000]
  then: {buildings: {1: 0}, owner: {1: 3}, cash: {1: 9000}, prompt: roll 2}

- {rule: 8, name: one free building, sites: {6: {owner: 1}}, do: [roll 1, free_building 6], then: {buildings: {6: 1}, cash: {1: 12000}, prompt: roll 2}}
- {rule: 8, name: or the base of a finished hotel, sites: {6: {owner: 1, buildings: 4}}, do: [roll 1, free_building 6], then: {base: {6: true}, stars: {6: 5}, cash: {1: 12000}}}
- {rule: 8, name: not on a rival’s site, sites: {6: {owner: 1}, 1: {owner: 2}}, do: [roll 1], refused: free_building 1}
- {rule: 8, name: not on a complete hotel, sites: {6: {owner: 1}, 5: {owner: 1, buildings: 1, base: true}}, do: [roll 1], refused: free_building 5}
- {rule: 8, name: only one, sites: {6: {owner: 1}}, do: [roll 1, free_building 6], refused: free_building 6}

- {rule: 9, name: several bases at once with no permit, sites: {5: {owner: 1, buildings: 1}, 3: {owner: 1, buildings: 3}}, do: [base 5, base 3], then: {base: {3: true, 5: true}, cash: {1: 11250}, prompt: roll 1}}
- {rule: 9, name: until the next player rolls, sites: {5: {owner: 1, buildings: 1}}, do: [roll 2, base 5], then: {base: {5: true}}}
- {rule: 9, name: not after that, sites: {5: {owner: 1, buildings: 1}}, do: [roll 2, roll 4], refused: base 5}
- {rule: 9, name: not on an unfinished hotel, sites: {3: {owner: 1, buildings: 2}}, refused: base 3}
- {rule: 9, name: not in the turn that finished it, sites: {5: {owner: 1}}, do: [roll 1, free_building 5], refused: base 5}
- {rule: 9, name: but in the turn that a 6 gives, sites: {5: {owner: 1}}, do: [roll 6, permit 5 1, permit_die free, base 5], then: {base: {5: true}, cash: {1: 11750}}}
- {rule: 9, name: only one a hotel, sites: {5: {owner: 1, buildings: 1, base: true}}, refused: base 5}
- {rule: 9, name: a ruling lets a late one stand, sites: {5: {owner: 3, buildings: 1}}, do: [{do: ruling, reason: r, rule: 9, stands: {do: base, site: 5}}], then: {base: {5: true}, cash: {3: 11750}}}
