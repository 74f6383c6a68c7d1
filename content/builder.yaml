# The questions by which a simple clause, or a creature, is put together with buttons. Their texts are `build-<question>` and
# `build-<question>-<answer>`.
#
# An answer adds its `clause` or `species` to what is there, gives values to `$names` with `let`, and says what to
# `ask` next. One that cannot lead to a valid clause is not offered.

when:
  always: {clause: {when: always}, ask: [stat]}
  hit: {clause: {when: hit_landed}, let: {foe: victim}, ask: [deed, only, who]}
  struck: {clause: {when: struck, if: [{is: enemy, who: attacker}]}, let: {foe: attacker}, ask: [deed, only, who]}
  slew: {clause: {when: slew}, ask: [deed, only, who]}
  death: {clause: {when: death}, let: {foe: attacker}, ask: [deed, only, who]}
  action: {clause: {when: action, may: {}, limit: {per: battle}}, ask: [deed, who]}
  won: {clause: {when: battle_over, if: [{battle: won}]}, ask: [yield]}
  day: {clause: {when: turn_start}, ask: [yield]}
  rite: {clause: {when: used}, ask: [yield, price]}

stat:
  hit: {clause: {do: [{modify: hit, add: $amount}]}, let: {moment: attacking, foe: victim}, ask: &bonus [bonus, against, who]}
  damage: {clause: {do: [{modify: damage, add: $amount}]}, let: {moment: dealing_damage, foe: victim}, ask: *bonus}
  armor: {clause: {do: [{modify: armor, add: $amount}]}, let: {moment: attacked, foe: attacker}, ask: *bonus}
  hp: {clause: {do: [{modify: hp, add: $amount}]}, ask: [bonus, who]}
  dice: {clause: {do: [{modify: dice, add: $amount}]}, ask: [bonus, who]}
  need: {clause: {when: upkeep, do: [{modify: need, add: $amount}]}, ask: [bonus, who]}

bonus:
  plus-1: {let: {amount: 1}}
  plus-2: {let: {amount: 2}}
  minus-1: {let: {amount: -1}}
  minus-2: {let: {amount: -2}}

against:
  any: {}
  undead: {clause: {when: $moment, if: [{tagged: undead, who: $foe}]}}
  humans: {clause: {when: $moment, if: [{tagged: human, who: $foe}]}}
  wounded: {clause: {when: $moment, if: [{is: wounded, who: $foe}]}}
  shooters: {clause: {when: $moment, if: [{wields: shooting, who: $foe}]}}
  hurt: {clause: {when: $moment, if: [{is: wounded}]}}
  front: {clause: {when: $moment, if: [{value: {stat: rank}, equals: 1}]}}
  home: {clause: {when: $moment, if: [{battle: at_home}]}}

deed:
  harm: {clause: {do: [{harm: $amount, who: $foe}]}, ask: [amount]}
  burn: {clause: {do: [{harm: $amount, who: $foe, type: fire}]}, ask: [amount]}
  push: {clause: {do: [{move: back, who: $foe}]}}
  strike: {clause: {to: {among: enemies, order: random, count: 1}, do: [{harm: $amount, who: chosen}]}, ask: [amount]}
  blast: {clause: {to: {among: enemies}, do: [{harm: $amount, who: chosen}]}, ask: [amount]}
  heal: {clause: {do: [{heal: $amount}]}, ask: [amount], not_after: [death]}
  tend: {clause: {to: {among: allies, order: most_wounded, count: 1}, do: [{heal: $amount, who: chosen}]}, ask: [amount]}
  luck: {clause: {do: [{give_dice: $amount}]}, ask: [amount], not_after: [death]}

only:
  any: {}
  often: {clause: {if: [{value: {roll: 6}, at_least: 4}]}}
  seldom: {clause: {if: [{value: {roll: 6}, at_least: 6}]}}
  round: {clause: {limit: {per: round}}, not_after: [death]}
  battle: {clause: {limit: {per: battle}}, not_after: [death]}
  die: {clause: {may: {}, cost: [{dice: 1}]}, not_after: [death]}

amount:
  one: {let: {amount: 1}}
  two: {let: {amount: 2}}
  three: {let: {amount: 3}}
  d3: {let: {amount: {roll: 3}}}
  d6: {let: {amount: {roll: 6}}}

yield:
  fear: {let: {of: [fear]}, ask: &gain [amount, term]}
  power: {let: {of: [power]}, ask: *gain}
  knowledge: {let: {of: [knowledge]}, ask: *gain}
  gold: {let: {of: [gold]}, ask: *gain}
  all: {let: {of: [fear, power, knowledge, gold]}, ask: *gain}

term:
  turn: {clause: {do: [{gain: $amount, of: $of, turns: 1}]}}
  three: {clause: {do: [{gain: $amount, of: $of, turns: 3}]}}
  ever: {clause: {do: [{gain: $amount, of: $of}]}}

price:
  victim: {clause: {cost: [{victims: 1}]}}
  prisoner: {clause: {cost: [{victims: 1, where: [{is: prisoner, who: chosen}]}]}}
  free: {}

# Asked only where the project has no holder of its own.
who:
  army: {clause: {holder: army}}
  sword: {clause: {holder: {weapon: sword}}}
  club: {clause: {holder: {weapon: club}}}
  spear: {clause: {holder: {weapon: spear}}}
  bow: {clause: {holder: {weapon: bow}}}
  undead: {clause: {holder: {species: undead}}}
  beasts: {clause: {holder: {species: beast}}}
  lord: {clause: {holder: {lord: $seat}}}

# A new creature starts here. Its price follows from its stat block, which these answers' texts may quote.
body:
  puny: {species: {tier: 1, hp: 3, armor: 10}, ask: &creature [arms, gift, taste]}
  nimble: {species: {tier: 1, hp: 4, armor: 14}, ask: *creature}
  plain: {species: {tier: 1, hp: 6, armor: 11}, ask: *creature}
  tough: {species: {tier: 1, hp: 10, armor: 12}, ask: *creature}
  beast: {species: {tier: 2, hp: 14, armor: 12}, ask: *creature}
  plated: {species: {tier: 2, hp: 11, armor: 15}, ask: *creature}
  hulk: {species: {tier: 2, hp: 22, armor: 11, size: 2}, ask: *creature}
  horror: {species: {tier: 3, hp: 30, armor: 16}, ask: *creature}

arms:
  teeth: {species: {weapon: teeth}}
  claws: {species: {weapon: claws}}
  embers: {species: {weapon: embers}}
  sword: {species: {weapon: sword}}
  club: {species: {weapon: club}}
  spear: {species: {weapon: spear}}
  bow: {species: {weapon: bow}}

gift:
  none: {}
  flight: {species: {traits: [flight]}}
  web: {species: {traits: [web]}}
  disease: {species: {traits: [disease]}}
  regeneration: {species: {traits: [regeneration]}}
  undead: {species: {traits: [undead]}}
  berserk: {species: {traits: [berserk]}}
  mount: {species: {traits: [mount]}}

taste:
  fear: {species: {prefers: [fear, power, knowledge, gold]}}
  power: {species: {prefers: [power, fear, gold, knowledge]}}
  knowledge: {species: {prefers: [knowledge, fear, power, gold]}}
  gold: {species: {prefers: [gold, power, fear, knowledge]}}
