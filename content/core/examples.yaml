# Proposals that work, for players to start from. Unlike stock projects, they need the master's approval.
examples:
  locked_shields:
    name:
      ru:
        one: Сомкнутые щиты
        about: пока в первом эшелоне четверо последователей или больше, у каждого из них +1 к броне и −1 к попаданию
      en:
        one: Locked Shields
        about: while four or more followers stand in rank 1, each of them has +1 armour and −1 to hit
    kind: doctrine
    clauses:
      - when: attacked
        if: &locked
          - {value: {stat: rank}, equals: 1}
          - {value: {number: own_rank, where: [{holds: chosen}]}, at_least: 4}
        do: [{modify: armor, add: 1}]
      - {when: attacking, if: *locked, do: [{modify: hit, add: -1}]}

  wolf_law:
    name:
      ru:
        one: Волчий закон
        about: боец идёт на врага, в которого в этом раунде уже попал сородич, и наносит ему +1 урона; потеряв всех сородичей, он бежит
      en:
        one: Wolf Law
        about: a fighter goes for an enemy whom its kin have hit this round, and deals it +1 damage; having lost all its kin, it runs
    kind: doctrine
    counters:
      kin_hits: {per: round, owner: species}
      own_hits: {per: round, owner: creature}
    labels:
      kin_hits: {ru: {one: попадания сородичей}, en: {one: hits by its kind}}
      own_hits: {ru: {one: свои попадания}, en: {one: its own hits}}
    clauses:
      - when: hit_landed
        holder: army
        do: [{count: kin_hits, add: 1, about: victim}, {count: own_hits, add: 1, about: victim}]
      - when: aiming
        to:
          among: in_reach
          where:
            - value: {counter: kin_hits, about: chosen}
              at_least: {sum: [{counter: own_hits, about: chosen}, 1]}
          order: random
          count: 1
        do: [{target: chosen}]
      - when: dealing_damage
        if:
          - value: {counter: kin_hits, about: victim}
            at_least: {sum: [{counter: own_hits, about: victim}, 1]}
        do: [{modify: damage, add: 1}]
      - when: compelled
        if:
          - not: {tagged: rooted}
          - {value: {number: allies, where: [{is: kin, who: chosen}]}, equals: 1}
          - {value: {number: all_allies, where: [{is: kin, who: chosen}]}, at_least: 2}
        do: [{move: away}]

  blood_debt:
    name:
      ru:
        one: Долг крови
        about: каждый союзник, погибший в этом бою, даёт последователям +1 к попаданию и урону; выше +2 бонус всё равно не поднимется
      en:
        one: Blood Debt
        about: each ally who has died in this battle gives the followers +1 to hit and to damage; the bonus still stops at +2
    kind: doctrine
    counters:
      fallen: {}
    labels:
      fallen: {ru: {one: павшие}, en: {one: the fallen}}
    clauses:
      - {when: death, holder: army, do: [{count: fallen, add: 1}]}
      - when: attacking
        if: &grieving [{value: {counter: fallen}, at_least: 1}]
        do: [{modify: hit, add: {counter: fallen}}]
      - {when: dealing_damage, if: *grieving, do: [{modify: damage, add: {counter: fallen}}]}

  moonless_vigil:
    name:
      ru:
        one: Безлунное бдение
        about: "каждый четвёртый ход бросается 1d6: на 1 случайный миньон 1 УС уходит, на 2–5 у всех на день лишний кубик, на 6 на три хода приходит бесплатный зомби"
      en:
        one: Moonless Vigil
        about: "every fourth turn a d6 is rolled: on 1 a random tier 1 minion leaves, on 2–5 everyone has one more die for the day, and on 6 a zombie serves three turns for free"
    kind: ritual
    clauses:
      - when: turn_start
        if: [{value: {clock: turn}, multiple_of: 4}]
        do:
          - table: {roll: 6}
            rows:
              - up_to: 1
                do:
                  - each:
                      among: allies
                      where: [&lowly {value: {stat: tier, of: chosen}, equals: 1}]
                      order: random
                      count: 1
                    do: [{take_out: chosen, fate: fled}]
              - up_to: 5
                do: [{each: {among: allies}, do: [{give_dice: 1, who: chosen}]}]
              - up_to: 6
                do: [{recruit: zombie, turns: 3, free: true}]

  pawned_soul:
    name:
      ru:
        one: Душа в закладе
        about: даёт +10 власти на три хода; до срока заклад выкупают жертвой от 2 УС, иначе 3 власти пропадают навсегда; второго заклада до срока не дают
      en:
        one: A Soul in Pawn
        about: gives +10 power for three turns; unless a victim of tier 2 or more redeems it in time, 3 power is lost for good; there is no second pledge until the term is up
    kind: ritual
    counters:
      pledged: {per: campaign}
      owed: {per: campaign}
    labels:
      pledged: {ru: {one: заклад}, en: {one: pledge}}
      owed: {ru: {one: долг}, en: {one: debt}}
      redeem: {ru: {one: выкуп, aliases: [выкупить]}, en: {one: redeem}}
      due: {ru: {one: срок}, en: {one: the term}}
    clauses:
      - when: used
        if: [{not: {cue: redeem}}, {value: {counter: pledged}, equals: 0}]
        do:
          - {gain: 10, of: [power], turns: 3}
          - {count: pledged, set: 1}
          - {count: owed, set: 1}
          - {schedule: due, turns: 3}
      - when: used
        if: [{cue: redeem}]
        cost: [{spend: owed}, {victims: 1, where: [{value: {stat: tier, of: chosen}, at_least: 2}]}]
      - when: event
        if: [{cue: due}]
        do:
          - if: [{value: {counter: owed}, equals: 1}]
            then: [{gain: -3, of: [power]}]
          - {count: pledged, set: 0}
          - {count: owed, set: 0}

  rat_dividends:
    name:
      ru:
        one: Крысиные дивиденды
        about: крыса, принесённая в жертву, навсегда даёт +1 золота, и вместо неё бесплатно приходят две; рост остановят только пределы кампании
      en:
        one: Rat Dividends
        about: a sacrificed rat gives +1 gold for good, and two more come for free in its place; only the campaign's limits stop the growth
    kind: ritual
    clauses:
      - when: used
        cost: [{victims: 1, or_more: true, where: [&rat {tagged: giant_rat, who: chosen}]}]
      - when: sacrificed
        holder: {species: giant_rat}
        do: [{gain: 1, of: [gold]}, {recruit: giant_rat, number: 2, free: true}]

  saw_edges:
    name:
      ru:
        one: Клинки-пилы
        about: "5 или 6 на кубике урона меча открывает рану: цель теряет по 1 хиту в начале двух своих ходов; раны не складываются, лечение их закрывает, а нежить не кровоточит"
      en:
        one: Saw Edges
        about: "a 5 or 6 on a sword's damage die opens a wound: the victim loses 1 HP at the start of its next two activations; wounds do not stack, healing closes them, and the undead do not bleed"
    kind: forge
    holder: {weapon: sword}
    clauses:
      - when: hit_landed
        if: [{value: {blow: natural}, at_least: 5}, {is: alive, who: victim}, {not: {tagged: undead, who: victim}}]
        do: [{apply: bleeding, who: victim}]
    statuses:
      bleeding:
        name: {ru: {one: кровотечение}, en: {one: bleeding}}
        lasts: 2
        clauses:
          - {when: activation, do: [{harm: 1, who: self}]}
          - {when: healed, do: [{remove: bleeding}]}

  goblin_flinger:
    name:
      ru:
        one: Гоблиномёт
        about: орудие строится два хода; раз в два раунда двое из расчёта теряют действие, а гоблин летит в эшелон врага и делит 2d6 дробящего урона между тремя; на 5–6 он возвращается после боя
      en:
        one: Goblin Flinger
        about: an engine that takes two turns to build; every other round a crew of two lose their actions, and a goblin flies at an enemy rank, sharing 2d6 blunt damage among three; on 5–6 he walks home after the battle
    kind: forge
    item: {made: 1, every: 2, engine: flinger}
    species:
      flinger:
        portrait: 🪃
        name:
          ru: {one: гоблиномёт, few: гоблиномёта, many: гоблиномётов, accusative: гоблиномёт}
          en: {one: goblin flinger, many: goblin flingers}
        role: object
        hp: 8
        armor: 10
        size: 2
        weapon: fists
    labels:
      far: {ru: {one: по задним}, en: {one: far}}
      second: {ru: {one: по второму}, en: {one: second}}
      rank: {ru: {one: прицел}, en: {one: aim}}
      share: {ru: {one: доля}, en: {one: share}}
    clauses:
      - when: action
        if: [{value: {number: allies, where: &fit_for_crew [{not: {is: lord, who: chosen}}, {not: {tagged: helpless, who: chosen}}]}, at_least: 3}]
        may: {always: [default, "on", second, far]}
        limit: {per: round, every: 2}
        to: {among: allies, where: [{tagged: goblin, who: chosen}], order: weakest, count: 1}
        do:
          - if: [{value: {roll: 6}, at_least: 5}]
            then: [{take_out: chosen, fate: fled}]
            otherwise: [{take_out: chosen}]
          - each: {among: allies, where: *fit_for_crew, order: farthest, count: 2}
            do: [{apply: winding, who: chosen}]
          - {remember: 1, name: rank}
          - each: {among: enemies, where: [{ordered: second}, {value: {stat: rank, of: chosen}, equals: 2}], count: 1}
            do: [{remember: 2, name: rank}]
          - each: {among: enemies, where: [{ordered: far}], order: farthest, count: 1}
            do: [{remember: {stat: rank, of: chosen}, name: rank}]
          - remember:
              divide: {roll: 6, dice: 2}
              by: {least_of: [3, {number: enemies, where: &in_that_rank [{value: {stat: rank, of: chosen}, equals: {result: rank}}]}]}
            name: share
          - each: {among: enemies, where: *in_that_rank, order: random, count: 3}
            do: [{harm: {result: share}, who: chosen, type: blunt}]
    statuses:
      winding:
        name: {ru: {one: работа у ворота, accusative: работу у ворота}, en: {one: work at the winch}}
        lasts: 1
        clauses:
          - {when: compelled, do: [{wait: true}]}

  star_iron_clubs:
    name:
      ru:
        one: Дубины из звёздного железа
        about: +3 к урону и +1 к попаданию разом, а существам 1 УС ещё и вторая атака; нарушает все пределы кузницы
      en:
        one: Star-Iron Clubs
        about: +3 damage and +1 to hit in one step, and a second attack for tier 1; it breaks every limit of the forge
    kind: forge
    holder: {weapon: club}
    clauses:
      - {when: always, do: [{modify: damage, add: 3}, {modify: hit, add: 1}]}
      - {when: always, if: [{value: {stat: tier}, equals: 1}], do: [{modify: attacks, add: 1}]}

  leaping_spark:
    name:
      ru:
        one: Прыгучая искра
        about: "вместо атаки Маг тратит два кубика: цель получает 1d6, и разряд скачет по новым врагам в том же или соседнем эшелоне, слабея на 1; металлической броне достаётся на 1 больше"
      en:
        one: Leaping Spark
        about: "instead of an attack the Mage spends two dice: the target takes 1d6, and the bolt leaps to fresh enemies in the same or the next rank, 1 weaker each time; metal armour takes 1 more"
    kind: enchant
    holder: {lord: mage}
    labels:
      charge: {ru: {one: заряд}, en: {one: charge}}
      rank: {ru: {one: место}, en: {one: spot}}
    clauses:
      - when: instead_of_attack
        if: [{value: {stat: rank}, at_most: 3}]
        may: {usually: [{value: {number: enemies}, at_least: 3}]}
        cost: [{dice: 2}]
        to: {among: enemies, order: random, count: 1}
        do:
          - {remember: {roll: 6}, name: charge}
          - &shock
            if: [{tagged: metal_armor, who: chosen}]
            then: [{harm: {sum: [{result: charge}, 1]}, who: chosen, type: lightning}]
            otherwise: [{harm: {result: charge}, who: chosen, type: lightning}]
          - &from_here {remember: {stat: rank, of: chosen}, name: rank}
          - repeat: {sum: [{result: charge}, -1]}
            do:
              - each:
                  among: enemies
                  where:
                    - {value: {stat: rank, of: chosen}, at_least: {sum: [{result: rank}, -1]}}
                    - {value: {stat: rank, of: chosen}, at_most: {sum: [{result: rank}, 1]}}
                  order: random
                  count: 1
                fresh: true
                do: [{remember: {sum: [{result: charge}, -1]}, name: charge}, *shock, *from_here]

  stitchling:
    name:
      ru:
        one: Сшивень
        about: крыса и паук сшиваются в одно существо с паутиной и болезнью; погибая, оно выпускает двух паучат до конца боя; сшивать можно раз в ход
      en:
        one: Stitchling
        about: a rat and a spider are sewn into one creature with a web and a disease; when it dies, two spiderlings burst out for the rest of the battle; one can be sewn each turn
    kind: enchant
    holder: {species: stitchling}
    species:
      stitchling:
        portrait: 🧵
        name:
          ru: {one: сшивень, few: сшивня, many: сшивней, accusative: сшивня}
          en: {one: stitchling, many: stitchlings}
        role: made
        hp: 6
        armor: 11
        weapon: teeth
        cost: 5
        prefers: [knowledge, fear, gold, power]
        traits: [web, disease]
        tags: [beast]
      spiderling:
        portrait: 🐜
        name:
          ru: {one: паучонок, few: паучонка, many: паучат, accusative: паучонка}
          en: {one: spiderling, many: spiderlings}
        role: made
        hp: 1
        armor: 10
        weapon: teeth
    clauses:
      - when: started
        if:
          - {value: {number: allies, where: [*rat]}, at_least: 1}
          - {value: {number: allies, where: [&spider {tagged: giant_spider, who: chosen}]}, at_least: 1}
        do:
          - {each: {among: allies, where: [*rat], order: weakest, count: 1}, do: [{take_out: chosen}]}
          - {each: {among: allies, where: [*spider], order: weakest, count: 1}, do: [{take_out: chosen}]}
          - recruit: stitchling
      - when: used
        cost: [{victims: 1, where: [*rat]}, {victims: 1, where: [*spider]}]
        do: [{recruit: stitchling}]
      - {when: death, do: [{summon: spiderling, number: 2}]}

  slick_floor:
    name:
      ru:
        one: Скользкий пол
        about: за день варится бочка масла, в запасе до трёх; в обороне она даёт нелетающим в первом эшелоне врага −1 к попаданию, а от огня вспыхивает и два раунда жжёт этот эшелон на 1d3
      en:
        one: Slick Floor
        about: a barrel of oil is boiled a day, up to three; at home it gives those in the enemy's rank 1 who do not fly −1 to hit, and fire turns it into 1d3 a round for that rank, for two rounds
    kind: invent
    holder: enemies
    item: {made: 1, most: 3}
    counters:
      spilt: {}
      burning: {}
    labels:
      spilt: {ru: {one: разлито}, en: {one: spilt}}
      burning: {ru: {one: горит}, en: {one: burning}}
    clauses:
      - {when: deployed, if: [{battle: at_home}], may: {}, cost: [{spend: stock}], do: [{count: spilt, set: 1}]}
      - when: attacking
        if: [{value: {counter: spilt}, equals: 1}, &on_the_oil {value: {stat: rank}, equals: 1}, {not: {tagged: flying}}]
        do: [{modify: hit, add: -1}]
      - &catches
        when: struck
        if: [*on_the_oil, {damage_type: [fire]}]
        cost: [{spend: spilt}]
        do: [{count: burning, set: 2}]
      - {<<: *catches, when: attack_begins}
      - when: round_end
        cost: [{spend: burning}]
        do:
          - each: {among: enemies, where: [{value: {stat: rank, of: chosen}, equals: 1}]}
            do: [{harm: {roll: 3}, who: chosen, type: fire}]

  talking_door:
    name:
      ru:
        one: Говорящая дверь
        about: "перед боем дверь загадывает героям загадку, а исход решает мастер: так можно сыграть любую выдумку"
      en:
        one: Talking Door
        about: "before a battle the door sets the heroes a riddle, and the master rules on it: any idea at all can be played this way"
    kind: invent
    clauses:
      - when: deployed
        do:
          - note:
              ru: Вор пишет в чат новую загадку. Если за сутки она вам не дастся, уберите из набега самого умного героя.
              en: The Thief posts a new riddle. If you have not solved it in a day, take the cleverest hero out of the raid.

  delegation:
    name:
      ru:
        one: Делегирование
        about: раз в раунд Лорд за кубик подставляет под удар соседа 1 УС; если тот гибнет, Подземелье получает +1 страха до конца следующего хода
      en:
        one: Delegation
        about: once a round, for a die, the Lord passes a hit on to a tier 1 rank-mate; if that one dies, the Dungeon has +1 fear until the next turn ends
    kind: trait
    clauses:
      - when: hit_taken
        may: {}
        limit: {per: round}
        cost: [{dice: 1}]
        to: {among: own_rank, where: [*lowly], order: random, count: 1}
        do:
          - deflect: chosen
          - if: [{is: dead, who: chosen}]
            then: [{gain: 1, of: [fear], turns: 1}]

  mouse_tide:
    name:
      ru:
        one: Мышиный прилив
        about: по приказу Лорд тратит действие и становится роем или собирается обратно; рой размера 2 летает, теряет за удар не больше 2 хитов, если это не огонь, не отдаёт приказов и кусает троих ближайших на 1
      en:
        one: Mouse Tide
        about: when told to, the Lord spends an action to become a swarm or to gather again; the swarm has size 2, flies, loses at most 2 HP to any blow but fire, gives no orders, and bites the three nearest for 1
    kind: trait
    labels:
      scatter: {ru: {one: рассыпаться}, en: {one: scatter}}
      gather: {ru: {one: собраться}, en: {one: gather}}
    clauses:
      - {when: action, if: [{not: {bears: swarm}}], may: {always: ["on", scatter], under: []}, do: [{apply: swarm}]}
      - {when: action, if: [{bears: swarm}], may: {always: ["on", gather], under: []}, do: [{remove: swarm}]}
    statuses:
      swarm:
        name: {ru: {one: рой}, en: {one: swarm}}
        tags: [unarmed, mute]
        traits: [flight]
        clauses:
          - {when: always, do: [{modify: size, set: 2}]}
          - {when: taking_damage, if: [{not: {damage_type: [fire]}}], do: [{modify: damage, cap: 2}]}
          - when: instead_of_attack
            if: [{sees: target}]
            do:
              - each: {among: in_reach, order: random, count: 3}
                do: [{harm: 1, who: chosen}]
