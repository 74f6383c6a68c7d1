# The 18 traits, in the rule language that docs/effects.md describes. No code names any of them.
# "on" and "off" are quoted because YAML would read them as true and false.
traits:
  undead:
    name:
      ru:
        one: нежить
        accusative: нежить
        about: погибнув, тут же заменяется новым существом 1 уровня, если на поле лежит труп не-нежити того же УС; Лорд сохраняет уровень, но встаёт раз за бой
      en:
        one: undead
        about: when it dies, a new level 1 creature takes its place if a corpse of its tier lies on the field and is not undead; a Lord keeps their level, once a battle
    tags: [undead]
    labels:
      "on": {ru: {one: вставать из мёртвых}, en: {one: rise again}}
      "off": {ru: {one: не вставать из мёртвых}, en: {one: stay dead}}
    clauses:
      - when: death
        if: [{not: {is: lord}}]
        may: {}
        to: &fresh_corpse
          among: corpses
          where:
            - {value: {stat: tier, of: chosen}, equals: {stat: tier}}
            - not: {tagged: undead, who: chosen}
          count: 1
        do: [{rise: chosen}]
      - when: death
        if: [{is: lord}]
        may: {}
        to: *fresh_corpse
        limit: {per: battle}
        do: [{rise: chosen, level: {stat: level}}]

  flight:
    name:
      ru:
        one: полёт
        aliases: [полет, крылья, летать]
        about: перед первой атакой в раунде может бесплатно перейти в соседний эшелон, если строй это позволяет
      en:
        one: flight
        aliases: [flying, wings]
        about: before its first attack of a round it may take one legal step for free
    tags: [flying]
    labels:
      step: {ru: {one: шаг}, en: {one: step}}
    clauses:
      - when: before_attacking
        if: [{can_step: forward, and_attack: true}]
        may: {always: [forward], under: [default, "on"], usually: [{not: {sees: target}}]}
        limit: {per: round, shared: step}
        do: [{move: forward}]
      - when: before_attacking
        if: [{can_step: back, and_attack: true}]
        may: {always: ["on", back]}
        limit: {per: round, shared: step}
        do: [{move: back}]

  disease:
    name:
      ru:
        one: болезнь
        aliases: [зараза, заражать, заражают]
        about: выбросив 6 или больше на кубике урона, может вместо урона дать цели −1 к урону до конца дня; штрафы складываются
      en:
        one: disease
        aliases: [plague]
        about: on a damage die of 6 or more it may deal nothing and give the victim −1 damage for the day; this stacks
    clauses:
      - when: instead_of_damage
        if: [{value: {blow: natural}, at_least: 6}]
        may: {usually: [&worth_it {blow: outdone}]}
        do: [{apply: diseased, who: victim}]
    statuses:
      diseased:
        name: {ru: {one: хворь}, en: {one: sickness}}
        lasts: day
        stacks: true
        clauses:
          - {when: always, do: [{modify: damage, add: -1}]}

  web:
    name:
      ru:
        one: паутина
        accusative: паутину
        about: попав, может вместо урона повторить бросок атаки; при успехе цель не двигается и бьёт с −3 к попаданию, пока паутине не нанесут 6 урона; огонь сжигает её сразу, а пленнику наносит 2 урона
      en:
        one: web
        aliases: [webs]
        about: after a hit it may roll to hit again instead of dealing damage; on a success the victim cannot move and has −3 to hit until the web takes 6 damage; fire burns it off at once and deals the captive 2
    clauses:
      - when: instead_of_damage
        if: [{not: {bears: webbed, who: victim}}]
        may: {usually: [*worth_it]}
        do:
          - hit_again: [{apply: webbed, who: victim}]
    statuses:
      webbed:
        name: {ru: {one: паутина, accusative: паутину}, en: {one: web}}
        hp: 6
        tags: [rooted]
        clauses:
          - {when: always, do: [{modify: hit, add: -3}]}
          - &burns
            when: struck
            if: [{damage_type: [fire]}]
            do:
              - remove: webbed
              - {harm: 2, who: self, by: attacker, type: fire}
          - {<<: *burns, when: snare_struck}

  regeneration:
    name:
      ru:
        one: регенерация
        accusative: регенерацию
        aliases: [реген]
        about: в начале своего хода восстанавливает 1 хит; огонь, кислота, а для нежити и святая вода прекращают это до конца боя
      en:
        one: regeneration
        aliases: [regen]
        about: regains 1 HP at the start of its activation; fire, acid or, for the undead, holy water stop this for the battle
    clauses:
      - when: activation
        if: [{is: wounded}, {not: {bears: seared}}]
        do: [{heal: 1}]
      - when: struck
        if:
          - any_of:
              - damage_type: [fire, acid]
              - all_of: [{damage_type: [holy_water]}, {tagged: undead}]
          - not: {bears: seared}
        do: [{apply: seared}]
    statuses:
      seared:
        name: {ru: {one: ожог}, en: {one: burn}}

  berserk:
    name:
      ru:
        one: берсерк
        aliases: [ярость]
        about: "когда пролилась кровь, может впасть в ярость: −3 к броне, зато двойной урон или лишняя бесплатная атака; успокоиться можно после попадания"
      en:
        one: berserk
        aliases: [rage]
        about: "once blood is drawn it may rage: −3 armour, and either double damage or one more attack for free; it may calm down after a hit"
    clauses:
      - when: activation
        if: &may_rage [{not: {tagged: raging}}, {sees: blood}]
        may: {under: [default, double], usually: &fit_to_rage [{not: {is: below_half}}, {sees: target}]}
        do: [{apply: fury}]
      - when: activation
        if: *may_rage
        may: {always: [], under: [extra_attack], usually: *fit_to_rage}
        do: [{apply: frenzy}]
      - when: hit_landed
        if: [{tagged: raging}]
        may: {always: ["off"], under: [default, double, extra_attack], usually: [{is: below_half}]}
        do: [{remove: fury}, {remove: frenzy}]
    statuses:
      fury:
        name: {ru: {one: ярость}, en: {one: fury}}
        tags: [raging]
        clauses:
          - {when: always, do: [{modify: armor, add: -3}, {modify: damage, multiply: 2}]}
      frenzy:
        name: {ru: {one: неистовство}, en: {one: frenzy}}
        tags: [raging]
        clauses:
          - {when: always, do: [{modify: armor, add: -3}, {modify: attacks, add: 1}]}

  holey:
    name:
      ru:
        one: дырявый
        aliases: [дырявость]
        about: колющее оружие ранит его, только когда кубик урона показал 1; модификаторы при этом учитываются
      en:
        one: holey
        aliases: [full of holes]
        about: piercing damage hurts it only on a damage die of 1, with modifiers as usual
    clauses:
      - when: taking_damage
        if: [{damage_type: [piercing]}, {value: {blow: natural}, at_least: 2}]
        do: [{modify: damage, cap: 0}]

  torment:
    name:
      ru:
        one: истязания
        aliases: [истязание, пытки]
        about: ранив уже раненого врага и не убив его, возвращает 1 хит себе или соседу по эшелону
      en:
        one: torment
        aliases: [torture]
        about: when it damages an already wounded enemy who survives, it or a rank-mate regains 1 HP
    clauses:
      - when: hit_landed
        if: &suffers
          - blow: on_wounded
          - {is: alive, who: victim}
          - {is: enemy, who: victim}
          - {value: {blow: damage}, at_least: 1}
        may: {}
        to: {among: own_rank, order: most_wounded, count: 1}
        do: [{heal: 1, who: chosen}]
      - when: hit_landed
        if: [{is: wounded}, {all_of: *suffers}]
        may: {always: [keep, "off"], under: []}
        do: [{heal: 1}]

  pain_bridge:
    name:
      ru:
        one: мост боли
        about: раз за свой ход, не тратя действия, забирает по 1 хиту у 1d6 союзников, а за каждого убитого этим получает 1d6; берёт у любых, даже у Лордов, но без приказа никого не добивает
      en:
        one: pain bridge
        aliases: [bridge of pain]
        about: once in its activation, for free, it takes 1 HP each from 1d6 allies, and gains 1d6 for any that this kills; any ally will do, even a Lord, but unbidden it kills nobody
    labels:
      had: {ru: {one: было}, en: {one: before}}
    clauses:
      - when: activation
        if: [{is: wounded}]
        may:
          usually: [{is: below_half}]
          usually_to: [{value: {stat: hp, of: chosen}, at_least: 2}]
        to:
          among: allies
          where: [{not: {is: holder, who: chosen}}]
          order: healthiest
          count: {roll: 6}
        do:
          - {remember: {stat: hp, of: chosen}, name: had}
          - {harm: 1, who: chosen}
          - if: [{value: {result: had}, equals: 1}]
            then: [{heal: {roll: 6}}]
            otherwise: [{heal: 1}]

  disarm:
    name:
      ru:
        one: захват оружия
        aliases: [обезоруживание, разоружение]
        about: попав, может вместо урона повторить бросок атаки; при успехе цель остаётся без оружия и бьёт только вплотную с −2 к урону, пока похититель не погибнет; клыки и когти не отнять
      en:
        one: disarm
        aliases: [weapon grab]
        about: after a hit it may roll to hit again instead of dealing damage; on a success the victim loses a held weapon, and fights in melee at −2 damage until the taker dies
    clauses:
      - when: instead_of_damage
        if: [{is: armed, who: victim}]
        may: {usually: [*worth_it]}
        do:
          - hit_again: [{apply: disarmed, who: victim}]
    statuses:
      disarmed:
        name: {ru: {one: без оружия}, en: {one: disarmed}}
        lasts: while_source_stands
        tags: [unarmed]
        clauses:
          - {when: always, do: [{modify: damage, add: -2}, {modify: reach, cap: 1}]}

  incorporeal_attack:
    name:
      ru:
        one: бестелесная атака
        accusative: бестелесную атаку
        aliases: [бестелесность]
        about: против его атак броня любой цели равна ровно 10
      en:
        one: incorporeal attack
        aliases: [incorporeal]
        about: against its attacks every armour counts as exactly 10
    clauses:
      - {when: attacking, do: [{modify: armor, set: 10}]}

  fear:
    name:
      ru:
        one: наслать страх
        aliases: [страх, ужас]
        about: попав, может вместо урона повторить бросок атаки; при успехе цель тратит следующий ход на шаг назад, а если шагнуть нельзя, просто теряет его; из четвёртого эшелона она убегает совсем
      en:
        one: fear
        aliases: [cause fear, terror]
        about: after a hit it may roll to hit again instead of dealing damage; on a success the victim spends its next action stepping back, or loses it if it cannot; from rank 4 it leaves the field
    clauses:
      - when: instead_of_damage
        if: [{not: {bears: afraid, who: victim}}]
        may: {usually: [*worth_it]}
        do:
          - hit_again: [{apply: afraid, who: victim}]
    statuses:
      afraid:
        name: {ru: {one: страх}, en: {one: fright}}
        lasts: 1
        clauses:
          - &backs_away
            when: compelled
            do:
              - if: [{can_step: back}]
                then: [{move: back}]
                otherwise:
                  - if: [{value: {stat: rank}, equals: 4}, {not: {tagged: rooted}}]
                    then: [{move: away}]
                    otherwise: [{wait: true}]

  flat:
    name:
      ru:
        one: плоский
        aliases: [плоскость]
        about: "при построении и в свой ход может сжаться до размера 0: места в строю не занимает и никого не прикрывает, но бьёт и получает удары как обычно"
      en:
        one: flat
        about: at deployment or in its activation it may shrink to size 0, taking no room and screening nobody; it still attacks and can be attacked
    clauses:
      - when: stance
        may: {usually: [{value: {stat: rank}, at_least: 2}]}
        do: [{modify: size, set: 0}]

  mental_order:
    name:
      ru:
        one: ментальный приказ
        aliases: [внушение]
        about: раз за свой ход тратит кубик и велит любому врагу замереть, отступить, подойти или ударить соседа; тот может отменить приказ своим кубиком
      en:
        one: mental order
        aliases: [mind control, command]
        about: once in its activation, for a die, it orders any enemy to freeze, go back, come or strike a rank-mate; the victim may cancel this with a die of its own
    labels:
      order: {ru: {one: приказ}, en: {one: order}}
    clauses:
      - &order
        when: activation
        may:
          always: ["on", freeze]
          # The die would buy an attack, which is worth more than an enemy's to the side that is outnumbered.
          usually: [{value: {number: allies}, at_least: {number: enemies}}]
          usually_to: [{value: {stat: tier, of: chosen}, at_least: 2}]
        cost: [{dice: 1}]
        limit: {per: round, shared: order}
        to: {among: enemies, where: [{not: {tagged: enthralled, who: chosen}}], order: healthiest, count: 1}
        do: [{unless_resisted: [{apply: freeze, who: chosen}], who: chosen}]
      - <<: *order
        may: {always: [back], under: []}
        do: [{unless_resisted: [{apply: back, who: chosen}], who: chosen}]
      - <<: *order
        may: {always: [come], under: []}
        to:
          among: enemies
          where: [{value: {stat: rank, of: chosen}, at_least: 2}, {not: {tagged: enthralled, who: chosen}}]
          order: healthiest
          count: 1
        do: [{unless_resisted: [{apply: come, who: chosen}], who: chosen}]
      - <<: *order
        may: {always: [betray], under: []}
        do: [{unless_resisted: [{apply: betray, who: chosen}], who: chosen}]
    statuses:
      freeze:
        name: {ru: {one: приказ «замри»}, en: {one: the order to freeze}}
        lasts: 1
        tags: [enthralled]
        clauses:
          - &stands_still {when: compelled, do: [{wait: true}]}
      back:
        name: {ru: {one: приказ «назад»}, en: {one: the order to go back}}
        lasts: 1
        tags: [enthralled]
        clauses: [*backs_away]
      come:
        name: {ru: {one: приказ «ко мне»}, en: {one: the order to come}}
        lasts: 1
        tags: [enthralled]
        clauses:
          - {when: compelled, if: [{can_step: forward}], do: [{move: forward}]}
          - *stands_still
      betray:
        name: {ru: {one: приказ «предай»}, en: {one: the order to betray}}
        lasts: 1
        tags: [enthralled]
        clauses:
          - when: compelled
            if: [{value: {stat: rank}, at_most: 3}]
            to: {among: own_rank, where: [{not: {is: holder, who: chosen}}], order: random, count: 1}
            do: [{attack: chosen}]
          - *stands_still

  healing:
    name:
      ru:
        one: лечение
        aliases: [исцеление, лекарь]
        about: вместо атаки возвращает 1d6 хитов себе или соседу по эшелону либо 1 хит любому другому союзнику; кубик покупает переброс или ещё одно лечение, всего не больше УС за раунд
      en:
        one: healing
        aliases: [heal]
        about: instead of an attack it restores 1d6 HP in its own rank, or 1 HP to any other ally; a die buys a reroll or another heal, up to its tier in a round
    tags: [healer]
    labels:
      heals: {ru: {one: лечения}, en: {one: heals}}
    clauses:
      - when: instead_of_attack
        may:
          # Two healers can undo each other's side's work for ever, so unbidden they give up on a long battle.
          usually: [&still_hopeful {value: {clock: round}, at_most: 15}]
          usually_to:
            - any_of:
                - all_of:
                    - {value: {stat: wounds, of: chosen}, at_least: 3}
                    # On the frail most of a heal is lost, since the next blow kills them all the same.
                    - {value: {stat: max_hp, of: chosen}, at_least: 6}
                    # A side that is far outnumbered gains more by thinning the enemy.
                    - {value: {number: enemies}, at_most: {product: [2, {number: allies}]}}
                - {not: {sees: target}}
        limit: &heals {times: {stat: tier}, per: round, shared: heals}
        to: {among: own_rank, order: most_wounded, count: 1}
        do: [{heal: {roll: 6, reroll: true}, who: chosen}]
      - when: instead_of_attack
        may: {usually: [*still_hopeful, {not: {sees: target}}, {not: {can_step: forward}}]}
        limit: *heals
        to: {among: allies, order: most_wounded, count: 1}
        do: [{heal: 1, who: chosen}]

  mount:
    name:
      ru:
        one: верховое
        aliases: [верховой, ездовое, скакун]
        about: везёт всадников общим размером не больше своего; они не занимают места в строю, бросают 1d8 на урон и достают как древковым оружием; само верхом не ездит
      en:
        one: mount
        aliases: [rideable]
        about: carries riders up to its own size in all; they take no room, roll 1d8 for damage and reach as a polearm does; it cannot ride
    tags: [carrier]
    clauses:
      - {when: deployed, to: {among: riders}, do: [{apply: mounted, who: chosen}]}
    statuses:
      mounted:
        name: {ru: {one: верхом}, en: {one: mounted}}
        lasts: while_source_stands
        clauses:
          - {when: always, do: [{modify: damage_die, set: 8}, {modify: reach, floor: 2}]}

  enmity:
    name:
      ru:
        one: неприязнь
        aliases: [ненависть, вражда]
        about: атакуя ненавистных, получает лишний кубик на этот раунд; если они служат в той же армии, в конце каждого хода один из них погибает
      en:
        one: enmity
        aliases: [hatred, hate]
        about: gets one more die for each round in which it attacks those it hates; if they serve in the same army, one of them dies at the end of each turn
    subject: [human]
    hates_subject: true
    clauses:
      - when: attack_begins
        if: [{subject: victim}]
        limit: {per: round}
        do: [{lend_die: self}]
      - when: turn_end
        if: [{not: {tagged: peaceable}}]
        limit: {per: turn, owner: species}
        to:
          among: allies
          where: [{subject: chosen}, {not: {is: lord, who: chosen}}, {not: {is: holder, who: chosen}}]
          order: random
          count: 1
        do: [{take_out: chosen}]

  eco_thinking:
    name:
      ru:
        one: экологичное мышление
        aliases: [экология, экологичность]
        about: "даёт одну скидку на содержание телесной нежити: −1 на пару существ 1 УС, −1 на существо 2 УС или −2 на существо 3 УС"
      en:
        one: eco-thinking
        aliases: [eco, eco thinking, ecology]
        about: "gives one discount on the need of bodily undead: −1 for a pair of tier 1, −1 for one of tier 2, or −2 for one of tier 3"
    clauses:
      - when: upkeep
        do:
          - discount:
              - where:
                  - &bodily_undead
                    all_of:
                      - {tagged: undead, who: chosen}
                      - not: {tagged: incorporeal, who: chosen}
                      - not: {is: lord, who: chosen}
                  - {value: {stat: tier, of: chosen}, equals: 3}
                cut: 2
              - where: [*bodily_undead, {value: {stat: tier, of: chosen}, equals: 2}]
                cut: 1
              - where: [*bodily_undead, {value: {stat: tier, of: chosen}, equals: 1}]
                cut: 1
                per: 2
