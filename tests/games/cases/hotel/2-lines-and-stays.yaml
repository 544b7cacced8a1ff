# Rules 10 to 15. The hangar line follows square 7, and the tower line square 26.

- {rule: 10, name: crossing pays 2000, players: {1: {square: 7}}, do: [roll 1], then: {cash: {1: 14000}}}
- {rule: 10, name: stopping before the line does not, players: {1: {square: 6}}, do: [roll 1], then: {cash: {1: 12000}}}
- {rule: 10, name: nor does moving on from beyond it, players: {1: {square: 8}}, do: [roll 3], then: {cash: {1: 12000}}}
- {rule: 10, name: three players are still paid, players: {1: {square: 7}, 4: {status: bankrupt}}, do: [roll 1], then: {cash: {1: 14000}}}
- {rule: 10, name: two left are not, settings: {hangar_pays_two: true}, players: {1: {square: 7}, 3: {status: left}, 4: {status: bankrupt}}, do: [roll 1], then: {cash: {1: 12000}}}
- {rule: 10, name: nor two from the start, seats: 2, players: {1: {square: 7}}, do: [roll 1], then: {cash: {1: 12000}}}
- {rule: 10, name: unless the setting says so, seats: 2, settings: {hangar_pays_two: true}, players: {1: {square: 7}}, do: [roll 1], then: {cash: {1: 14000}}}
- {rule: 10, name: a line after the last square is crossed on the way to the first, box: {hangar_after: 31}, players: {2: {square: 31}}, do: [roll 2, roll 1], then: {cash: {1: 12000, 2: 14000}}}

- rule: 11
  name: one entrance for each built site and then the square
  players: {1: {square: 26}}
  sites: {1: {owner: 1, buildings: 1}, 5: {owner: 1, buildings: 1}}
  do: [roll 3, entrance 1 12, entrance 5 3]
  then: {entrances: {1: [12], 5: [3]}, cash: {1: 11700}, prompt: land 1}
- {rule: 11, name: not two for one site, players: {1: {square: 26}}, sites: {1: {owner: 1, buildings: 1}}, do: [roll 1, entrance 1 12], refused: entrance 1 13}
- {rule: 11, name: not for bare land, players: {1: {square: 26}}, sites: {1: {owner: 1}}, do: [roll 1], refused: entrance 1 12}
- {rule: 11, name: not without crossing, players: {1: {square: 25}}, sites: {1: {owner: 1, buildings: 1}}, do: [roll 1], refused: entrance 1 12}
- {rule: 11, name: before the square is resolved, players: {1: {square: 26}}, sites: {1: {owner: 1, buildings: 1}}, do: [roll 3], refused: buy 4}
- {rule: 11, name: not for a site first built after the line, players: {1: {square: 26}}, sites: {1: {owner: 1}}, do: [roll 1, permit 1 1, permit_die green], refused: entrance 1 12}

- {rule: 12, name: on any square beside the hotel, players: {1: {square: 26}}, sites: {2: {owner: 1, buildings: 1}}, do: [roll 1, entrance 2 30], then: {entrances: {2: [30]}, entrances_left: 29}}
- {rule: 12, name: not elsewhere, players: {1: {square: 26}}, sites: {2: {owner: 1, buildings: 1}}, do: [roll 1], refused: entrance 2 12}
- rule: 12
  name: the rulebook’s Dragon Gate entrance shuts out Reef Resort
  players: {1: {square: 26}}
  sites: {5: {owner: 1, buildings: 1}, 3: {owner: 2, buildings: 1, entrances: [4]}}
  do: [roll 1]
  refused: entrance 5 4
- {rule: 12, name: never on a hatched edge, hatched: {4: outside}, players: {1: {square: 26}}, sites: {5: {owner: 1, buildings: 1}}, do: [roll 1], refused: entrance 5 4}
- {rule: 12, name: the other edge stays open, hatched: {4: outside}, players: {1: {square: 26}}, sites: {3: {owner: 1, buildings: 1}}, do: [roll 1, entrance 3 4], then: {entrances: {3: [4]}}}

- rule: 13
  name: a free entrance comes on top of the one bought
  players: {1: {square: 26}}
  sites: {1: {owner: 1, buildings: 1}}
  do: [roll 4, entrance 1 12, free_entrance 1 13]
  then: {entrances: {1: [12, 13]}, cash: {1: 11800}, prompt: roll 2}
- {rule: 13, name: not for bare land, players: {1: {square: 18}}, sites: {1: {owner: 1, buildings: 1}, 2: {owner: 1}}, do: [roll 1], refused: free_entrance 2 9}
- {rule: 13, name: not for a rival, players: {1: {square: 18}}, sites: {1: {owner: 1, buildings: 1}, 2: {owner: 2, buildings: 1}}, do: [roll 1], refused: free_entrance 2 9}
- {rule: 13, name: with no room nothing is asked, players: {1: {square: 18}}, sites: {5: {owner: 1, buildings: 1, entrances: [3, 4, 5, 6]}}, do: [roll 1], then: {prompt: roll 2}}

- rule: 14
  name: four nights at a three-building Artika cost 1200
  players: {1: {square: 12}}
  sites: {1: {owner: 2, buildings: 3, entrances: [13]}}
  do: [roll 1, nights 4]
  then: {stars: {1: 2}, cash: {1: 10800, 2: 13200}}
- {rule: 14, name: the base raises the rate, players: {1: {square: 12}}, sites: {6: {owner: 2, buildings: 4, base: true, entrances: [13]}}, do: [roll 1, nights 6], then: {cash: {1: 5400, 2: 18600}}}
- {rule: 14, name: no entrance no bill, players: {1: {square: 12}}, sites: {1: {owner: 2, buildings: 3, entrances: [14]}}, do: [roll 1], refused: nights 4}
- {rule: 14, name: nor at one’s own entrance, sites: {5: {owner: 1, buildings: 1, entrances: [4]}}, do: [roll 4], refused: nights 4}
- {rule: 14, name: the square reached counts and not the one skipped, players: {3: {square: 3}}, sites: {3: {owner: 2, buildings: 1, entrances: [3]}, 5: {owner: 4, buildings: 1, entrances: [4]}}, do: [roll 3, nights 1], then: {cash: {2: 12000, 4: 12400}}}

- {rule: 15, name: a bill lapses, sites: {3: {owner: 2, buildings: 1, entrances: [2]}}, do: [roll 2, unclaimed bill], then: {cash: {1: 12000}, prompt: roll 2}}
- {rule: 15, name: a bill that was paid was claimed, sites: {3: {owner: 2, buildings: 1, entrances: [2]}}, do: [roll 2, nights 1], refused: unclaimed bill}
- {rule: 15, name: the 2000 lapses, players: {1: {square: 7}}, do: [roll 1, unclaimed salary], then: {cash: {1: 12000}}}
- {rule: 19, name: but it never puts the winner out, seats: 3, players: {1: {cash: 150, square: 7}}, sites: {2: {owner: 2, buildings: 1, entrances: [9]}}, do: [roll 2, nights 1, leave 2, leave 3], refused: unclaimed salary}
- {rule: 15, name: after the next roll it stands, players: {1: {square: 7}}, do: [roll 1, roll 2], refused: unclaimed salary}
- {rule: 15, name: spent it was claimed, players: {1: {square: 7, cash: 1500}}, do: [roll 2, buy 2], refused: unclaimed salary}
- {rule: 15, name: entrances may be bought until the next player rolls, players: {1: {square: 26}}, sites: {5: {owner: 1, buildings: 1}}, do: [roll 1, pass, entrance 5 3], then: {entrances: {5: [3]}, prompt: roll 2}}
- {rule: 15, name: one’s own roll after a 6 does not end that, players: {1: {square: 25}}, sites: {5: {owner: 1, buildings: 1}}, do: [roll 6, roll 2, entrance 5 3], then: {entrances: {5: [3]}}}
- {rule: 15, name: the next player’s does, players: {1: {square: 26}}, sites: {5: {owner: 1, buildings: 1}}, do: [roll 1, roll 2], refused: entrance 5 3, by: 11}
