numbers:
  die: 6
  hp: 10                      # a hero with starting gear, which is not a card and cannot be lost
  attack: 3
  defence: 1
  least_damage: 1
  save: 4                     # a trap is avoided on this roll or more, unless its card says otherwise
  most_luck: 2                # all that items can add to one roll
  auto_floor: 4               # automatic attacks stop here, unless the hero names another number
  smash_damage: 2             # added to a smash, after which the monster cannot miss
  distraction_bonus: 1        # added to the die of the next blow at a distracted monster
  wary_bonus: 2               # added to the dodge of a hero who distracts or covers
  usual_kit: [rope, torch, healing_potion]   # a new pick pushes out the first

  # By the party's size. A monster answers every hero, so it only has to last as long.
  scales:
    - {hp: 1.0, draws: 1}
    - {hp: 2.0, draws: 1}
    - {hp: 3.0, draws: 2}
    - {hp: 4.0, draws: 2}
    - {hp: 5.0, draws: 3}

  waits:                      # ISO 8601 durations
    gathering: PT24H          # a party that is silent for this long never sets out
    leader: PT10M             # after this much of the leader's silence, anyone may steer
    round: PT5M               # counted from when somebody is first kept waiting
    vote: PT5M
    chase: PT30M              # a party that stands this long has stopped
    duel: PT10M
    sharing: PT10M
    abandoned: PT72H          # a party that is silent for this long makes for the exit by itself
  slow_waits:                 # for a party that plays hours apart: each lasts a night
    gathering: PT72H
    leader: PT12H
    round: PT12H
    vote: PT12H
    chase: PT24H
    duel: PT12H
    sharing: PT12H
    abandoned: P7D
    call: PT10M

  entrance_card: entrance
  grave_card: place_of_death
  most_graves: 3              # in one dungeon of one chat
  most_heroes: 100            # in one chat; whoever has been away longest is forgotten
  most_records: 20
