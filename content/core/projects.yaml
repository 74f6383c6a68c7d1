projects:
  # One effect, as anyone may write it.
  most_clauses: 12            # its statuses' included
  most_entries: 60            # conditions, steps and quantities in one clause
  deepest: 10                 # how far they nest
  most_in_list: 20
  largest_number: 1000
  longest_term: 30            # in turns
  longest_name: 60
  longest_text: 2000
  most_engines: 3             # of one kind
  tags:                       # that mean something even while nobody has them
    - rooted                  # cannot move
    - steadfast               # cannot step back or flee, and cannot be pushed
    - unarmed                 # fights bare-handed, without its weapon's upgrades
    - helpless                # makes no attack and no choice, and does not hold the field
    - incurable               # regains no HP
    - elusive                 # draws no free attacks when it flees
    - unfailing               # takes in new orders without a roll
    - headstrong              # takes no new orders in mid-battle
    - mute                    # a Lord who can give no orders
    - ironless                # its arrows are not of iron
    - peaceable               # its enmity kills no allies

  # One campaign.
  most_in_force: 40           # those still in the works count too
  most_waiting: 3             # one Lord's projects that have not yet started
  most_turns: 10              # that the master may ask a project to take
  most_timers: 10             # events that one effect may have scheduled
  most_yield: 150             # capacity in one currency that one effect may add
  most_unpaid: 30             # creatures that one effect may keep for free
  remembered: 200             # marked objects, such as desecrated shrines, that cannot be marked again
  retired_kept: 10            # effects that old reports can still name
  most_lasting_hp: 20         # by how much effects may change one creature for good, up or down
  most_lasting_armor: 3
  most_lasting_traits: 3
  longest_delay: 3            # turns by which a raid may be put off, once
  fallen_kept: 6              # the army's latest dead, whom a rite can still revive

  forge_step: 1               # the net gain of one step; a side effect counts as 1
  forge_total: 2              # for one stat of one weapon
  pool_quorum: 0.5            # the share of an army that must follow a doctrine for it to move the pool
  converts_a_turn: 1
  tier_costs: {1: [2, 5], 2: [5, 9], 3: [14, 20]}
  outlook_turns: 6            # how far the master's card looks ahead
  sample_army: {goblin: 4, bugbear: 1, skeleton: 2}   # fights its trial while there is no army

  cult: {ru: {one: Культ Безымянной Тьмы}, en: {one: Cult of the Nameless Dark}}
  ruling: {ru: {one: слово мастера}, en: {one: the master's word}}

# The game's 12 sample projects, which need no approval. No code names any of them.
stock:
  tactics:
    name:
      ru:
        one: Тактикульность
        aliases: [тактика]
        about: последователи держат в голове на два условия больше и такой приказ меняют в бою без броска на дисциплину
      en:
        one: Tactics
        aliases: [tacticool]
        about: followers hold two more conditions in an order, and take in a change of such an order with no discipline roll
    kind: doctrine
    tags: [unfailing]
    clauses:
      - {when: always, do: [{modify: conditions, add: 2}]}

  individuality:
    name:
      ru:
        one: Индивидуальность
        about: единица на кубике попадания достаётся случайному соседу по эшелону; кто убил врага и выжил, получает 1 опыт и растёт в уровнях, оставаясь ниже Файтера
      en:
        one: Individuality
        about: a 1 on the die to hit lands on a random rank-mate; whoever kills and survives gains 1 XP, and rises in level while staying below the Fighter
    kind: doctrine
    clauses:
      - when: hit_rolled
        if: [{value: {blow: hit_die}, equals: 1}]
        to: {among: own_rank, where: [{not: {is: holder, who: chosen}}], order: random, count: 1}
        do: [{deflect: chosen}]
      - when: battle_over
        holder: followers
        if: [{not: {is: lord}}, {value: {stat: kills}, at_least: 1}]
        do: [{xp: 1, below: {level_of: fighter}}]

  merriment:
    name:
      ru:
        one: Веселье
        about: победа навсегда добавляет к каждой мотивации число побеждённых, делённое на число победителей, а поражение столько же отнимает; доктрине должна следовать хотя бы половина участников боя
      en:
        one: Merriment
        aliases: [fun]
        about: a victory adds the defeated divided by the victors to every motivation for good, and a defeat takes as much away; at least half of those who fight must follow it
    kind: doctrine
    clauses:
      - when: battle_over
        if: [{battle: won}]
        do:
          - gain:
              divide: &theirs {number: all_enemies, where: [{not: {is: summoned, who: chosen}}]}
              by: &ours {number: all_allies, where: [{not: {is: summoned, who: chosen}}]}
              round: nearest
      - when: battle_over
        if: [{battle: lost}]
        do:
          - gain: {minus: {divide: *ours, by: *theirs, round: nearest}}

  sacrifice:
    name:
      ru:
        one: Жертвоприношения
        aliases: [жертвоприношение, жертва]
        about: раз в ход каждая жертва даёт +1 страха или власти до конца хода; годятся пленные и миньоны, отслужившие ход
      en:
        one: Sacrifices
        aliases: [sacrifice]
        about: once a turn, each victim gives +1 fear or power until the turn ends; prisoners will do, and minions who have served a turn
    kind: ritual
    labels:
      fear: {ru: {one: страх}, en: {one: fear}}
      power: {ru: {one: власть}, en: {one: power}}
    clauses:
      - when: used
        if: [{cue: fear}]
        cost: &altar
          - victims: 1
            or_more: true
            where:
              - any_of: [{is: prisoner, who: chosen}, {value: {stat: served, of: chosen}, at_least: 1}]
        do: [{gain: {rite: victims}, of: [fear], turns: 1}]
      - when: used
        if: [{cue: power}]
        cost: *altar
        do: [{gain: {rite: victims}, of: [power], turns: 1}]

  debauchery:
    name:
      ru:
        one: Похоть и разврат
        aliases: [разврат, похоть]
        about: каждый ход без боёв снижает потребность каждого существа на 1, но в день боя урон падает на число праздных дней; после этого дня всё возвращается как было
      en:
        one: Lust and Debauchery
        aliases: [debauchery, lust]
        about: each turn without a battle lowers every creature's need by 1, but on a day of battle damage falls by the number of idle days; after that day all is as it was
    kind: ritual
    counters:
      idle: {per: campaign}
    labels:
      idle: {ru: {one: дни праздности}, en: {one: idle days}}
    clauses:
      - when: turn_end
        do:
          - if: [{value: {clock: battles}, equals: 0}]
            then: [{count: idle, add: 1}]
            otherwise: [{count: idle, set: 0}]
      - {when: upkeep, do: [{modify: need, add: {minus: {counter: idle}}}]}
      - when: dealing_damage
        if: [{value: {counter: idle}, at_least: 1}]
        do: [{modify: damage, add: {minus: {counter: idle}}}]

  unholy_chants:
    name:
      ru:
        one: Нечестивые песнопения
        aliases: [песнопения]
        about: каждая осквернённая святыня или реликвия навсегда даёт +1 знаний; осквернения отмечает мастер
      en:
        one: Unholy Chants
        aliases: [chants]
        about: each shrine or relic desecrated gives +1 knowledge for good; the master marks desecrations
    kind: ritual
    labels:
      desecration: {ru: {one: осквернение}, en: {one: desecration}}
    clauses:
      - {when: event, if: [{cue: desecration}], do: [{gain: 1, of: [knowledge]}]}

  cursed_arrows:
    name:
      ru:
        one: Проклинающие стрелы
        aliases: [проклятые стрелы]
        about: вместо урона стрела отнимает столько кубиков, сколько выпало; каждый кубик ниже нуля заставляет перебросить попадание или наибольший урон; без приказа лучник берёт такую стрелу, только когда она выгоднее простой
      en:
        one: Cursed Arrows
        aliases: [cursing arrows]
        about: instead of damage an arrow takes as many extra dice as was rolled; each die below zero forces a reroll of a hit or of top damage; unbidden, an archer takes one only where it does more than a plain arrow
    kind: enchant
    holder: {weapon: bow}
    labels:
      sparing: {ru: {one: беречь, aliases: [экономно]}, en: {one: sparing}}
    clauses:
      - when: instead_of_damage
        may:
          under: [sparing]
          usually: [{not: {blow: lethal}}, {value: {stat: dice, of: victim}, at_least: 0}]
        do: &curse [{give_dice: {minus: {blow: natural}}, who: victim}]
      - when: instead_of_damage
        may: {always: [], usually: [{blow: outdone}]}
        do: *curse

  frost_sorrow:
    name:
      ru:
        one: Ледяная скорбь
        aliases: [скорбь]
        about: единственный меч, который может вместо урона заморозить врага на столько же раундов; у глыбы броня 9, дробящий урон по ней удваивается, и поля она не удерживает
      en:
        one: Frost Sorrow
        about: one sword, which may freeze its victim for as many rounds instead of dealing the damage; the ice has armour 9, takes double blunt damage and does not hold the field
    kind: enchant
    item: {at_once: 1, weapon: sword}
    clauses:
      - when: instead_of_damage
        if: [{not: {bears: frozen, who: victim}}, {value: {blow: damage}, at_least: 1}]
        may: {usually: [{not: {blow: lethal}}]}
        do: [{apply: frozen, who: victim, lasts: {blow: damage}}]
    statuses:
      frozen:
        name: {ru: {one: лёд}, en: {one: ice}}
        lasts: 1
        tags: [helpless, rooted]
        clauses:
          - {when: compelled, do: [{wait: true}]}
          - {when: always, do: [{modify: armor, floor: 9}, {modify: armor, cap: 9}]}
          - {when: taking_damage, if: [{damage_type: [blunt]}], do: [{modify: damage, multiply: 2}]}

  poisoned_air:
    name:
      ru:
        one: Отравление воздуха
        aliases: [отравленный воздух]
        about: "по особому приказу Маг тратит действие и навсегда 1 знание: все враги получают одни и те же 1d6 урона без броска на попадание"
      en:
        one: Poisoned Air
        aliases: [air poisoning]
        about: "when told to, the Mage spends an action and 1 knowledge for good: all enemies take the same 1d6 damage, with no roll to hit"
    kind: enchant
    holder: {lord: mage}
    labels:
      dose: {ru: {one: доза}, en: {one: dose}}
    clauses:
      - when: action
        if: [&in_the_fight {value: {stat: rank}, at_most: 3}]
        may: {under: []}
        cost: [{motivation: 1, of: knowledge}]
        do:
          - {remember: {roll: 6}, name: dose}
          - each: {among: enemies}
            do: [{harm: {result: dose}, who: chosen, type: poison}]

  spike_trap:
    name:
      ru:
        one: Ловушка с кольями
        aliases: [ловушка, колья]
        about: за день делается одна; боец первого эшелона, под которым она стоит, отступает, и следующий враг, ударивший вплотную, гибнет
      en:
        one: Spike Trap
        aliases: [trap, spikes]
        about: one is made a day; the ally in rank 1 who stands on it steps back, and the next enemy to attack in melee is destroyed
    kind: invent
    item: {made: 1, most: 99, fits: [&in_front {value: {stat: rank}, equals: 1}]}
    counters:
      open: {}
    labels:
      open: {ru: {one: открытые ловушки}, en: {one: open traps}}
    clauses:
      - when: action
        # The last one in front stays: stepping back would give up the field.
        if: [*in_front, {can_step: back}, {value: {number: own_rank}, at_least: 2}]
        may: {usually: [{value: {number: enemies, where: [{wields: melee, who: chosen}]}, at_least: 1}]}
        limit: {per: battle}
        do: [{move: back}, {count: open, add: 1}]
      - when: attack_begins
        holder: enemies
        if: [{wields: melee}, {is: enemy, who: victim}]
        cost: [{spend: open}, {spend: stock}]
        do: [{take_out: self}]

  acid_bomb:
    name:
      ru:
        one: Кислотная бомба
        aliases: [бомба, бомбы]
        about: за день делается 1d6; метатель тратит действие, и целый эшелон врага теряет 1 брони до конца боя, а у кого осталось 10 и меньше, ещё и 1 хит
      en:
        one: Acid Bomb
        aliases: [bomb, bombs]
        about: 1d6 are made a day; a thrower spends an action, and a whole enemy rank loses 1 armour for the battle; those left with 10 or less also lose 1 HP
    kind: invent
    item: {made: {roll: 6}, most: 99, fits: [{any_of: [{is: armed}, {tagged: thrower}]}]}
    labels:
      rank: {ru: {one: прицел}, en: {one: aim}}
    clauses:
      - when: action
        if: [*in_the_fight]
        may:
          # A Lord who fights alone gives up too many attacks for it.
          usually:
            - any_of: [{not: {is: lord}}, {value: {number: allies}, at_least: 2}]
            - any_of:
                - {value: {number: enemies, where: [&their_front {value: {stat: rank, of: chosen}, equals: 1}]}, at_least: 3}
                - {value: {number: enemies, where: [*their_front, {value: {stat: armor, of: chosen}, at_least: 13}]}, at_least: 1}
        limit: {per: battle}
        cost: [{spend: stock}]
        to: {among: enemies, count: 1}
        do:
          - {remember: {stat: rank, of: chosen}, name: rank}
          - each: {among: enemies, where: [{value: {stat: rank, of: chosen}, equals: {result: rank}}]}
            do:
              - {apply: corroded, who: chosen}
              - if: [{value: {stat: armor, of: chosen}, at_most: 10}]
                then: [{harm: 1, who: chosen, type: acid}]
                # Even harmless acid stops regeneration.
                otherwise: [{harm: 0, who: chosen, type: acid}]
    statuses:
      corroded:
        name: {ru: {one: разъеденная броня, accusative: разъеденную броню}, en: {one: corroded armour}}
        stacks: true
        clauses:
          - {when: always, do: [{modify: armor, add: -1}]}

  supermagnet:
    name:
      ru:
        one: Супермагнит
        aliases: [магнит]
        about: пока он цел, железные стрелы обеих сторон летят только в него и не вредят ему; без приказа его выключают, пока доля лучников у нас не меньше, чем у врага; в поход его тащат существа общим размером 4
      en:
        one: Supermagnet
        aliases: [magnet]
        about: while it stands, the iron arrows of both sides fly only at it and do it no harm; unbidden, it is switched off while archers are as large a part of our side as of theirs; away from home it takes haulers of total size 4
    kind: invent
    item: {at_once: 1, engine: magnet, haulers: 4}
    species:
      magnet:
        portrait: 🧲
        name:
          ru: {one: супермагнит, few: супермагнита, many: супермагнитов, accusative: супермагнит}
          en: {one: supermagnet, many: supermagnets}
        role: object
        hp: 12
        armor: 9
        size: 2
        weapon: fists
    clauses:
      - when: aiming
        holder: everyone
        if: [{wields: iron}, {not: {tagged: ironless}}]
        to: {among: objects, where: [{tagged: magnet, who: chosen}, {not: {bears: idle, who: chosen}}], count: 1}
        do: [{target: chosen, only: true}]
      - when: taking_damage
        if: [{wields: iron, who: attacker}, {not: {tagged: ironless, who: attacker}}]
        do: [{modify: damage, cap: 0}]
      - when: round_start
        holder: {species: magnet}
        if: [{not: {bears: idle}}]
        may:
          always: ["off"]
          usually:
            - value: &our_bows {number: allies, where: &iron [{wields: iron, who: chosen}, {not: {tagged: ironless, who: chosen}}]}
              at_least: 1
            - &binds_no_more_of_theirs
              value: {product: [{number: enemies, where: *iron}, {number: allies}]}
              at_most: {product: [*our_bows, {number: enemies}]}
        do: [{apply: idle}]
      - when: round_start
        holder: {species: magnet}
        if: [{bears: idle}]
        may: {usually: [{not: *binds_no_more_of_theirs}]}
        do: [{remove: idle}]
    statuses:
      idle:
        name: {ru: {one: простой}, en: {one: standstill}}
