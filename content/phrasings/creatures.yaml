# Who is meant. `IT` stands for each of them.
phrases:
  who:
    - ru: он | она | оно | они | ему | ей | им | его | ее | их | себе | себя | у него/нее/них | (кажд*|все|всем) из? них/они
      en: he | she | it | they | him | her | them | its | their | his | (each|all) of them | they all | itself | himself
      means: {ref: it}
    - ru: тот | та | того
      en: that one
      means: {ref: that}
    - ru: я | мне | меня | у меня
      en: i | me | my
      means: {ref: me, number: one}
    - ru: мы | нам | нас | у нас | к нам | подземель* | наше подземелье | культ
      en: we | us | our? dungeon | cult
      means: {ref: we, side: ours}
    - ru: (у|для)? <picking>? <qualities>? <noun> <details>?
      en: (for|to)? <picking>? <qualities>? <noun> <details>?
    - ru: (у|для)? кажд{ый,ому,ого}
      en: each
      means: {each: true, number: one}
    - en: everyone/everybody else
      means: {others: true, number: many}
    - ru: (у|для)? (все|всем|всех|кажд{ый,ому,ого}) <details>? | (те|тот|тех|тем) <details>
      en: (for|to)? (everyone|everybody|all|anyone) <details>? | those <details>
      means: {each: true}
    - ru: (у|для)? <picking>? <qualities> <details>?
      means: {number: many}
    - en: all? <other>
      means: {others: true, number: many}
    - ru: <count> нов{ые,ых}
      en: <count> (more|new ones)
      means: {count: $count}
    - ru: (сделать|выдать|раздать|дать|сшить|<smithing>) <picking>? <sort_of> <gear> | (сделать|выдать|<smithing>)? <gear> для? <picking>? <sort_of>
      en: give <picking>? <sort_of> <gear> | (make|<smithing>)? <gear> for <picking>? <sort_of>
    - ru: <workmanship>? наконечники для? <weapon>
      means: {weapons: [$weapon], number: many}
    - {both: <project>, means: {ref: thing, number: one}}

  project:
    - ru: (этот|эта|это)? (доктрина|ритуал|обряд|заклинание|эффект|бонус|яд|кровотечение|ловушка|аура|свойство|способность|орудие|<namesake> <namesake>? <namesake>?)
      en: this? (doctrine|ritual|rite|spell|effect|bonus|poison|bleeding|trap|aura|trait|ability|engine|<namesake> <namesake>? <namesake>?)

  sort_of:
    - both: <qualities>? <noun> | <qualities>

  picking:
    - ru: все | всех | всем | весь | вся | всей | всю | кажд*
      en: all of? | whole | entire | each | every
      means: {each: true}
    - both: <count> <ordering>?
      means: {count: $count}
    - {both: <ordering>}
    - {both: <ordering> <count>, means: {count: $count}}

  ordering:
    - ru: случайн* | разн{ым,ых}
      en: random | different
      means: {order: random}
    - ru: выбранн*
      en: chosen
      means: {order: picked}
    - ru: сам* слаб* | слабейш*
      en: weakest
      means: {order: weakest}
    - ru: сам* (сильн*|здоров*|крепк*|живуч*) | сильнейш*
      en: strongest | healthiest | toughest
      means: {order: healthiest}
    - ru: (сам*|наиболее) (ранен*|израненн*)
      en: most wounded/injured/hurt
      means: {order: most_wounded}
    - ru: ближайш*
      en: nearest | closest
      means: {order: listed}
    - ru: сам* дальн*
      en: farthest | furthest
      means: {order: farthest}

  qualities:
    - both: <quality> <quality>? <quality>?

  quality:
    - ru: наш* | мо{и,их,им,й,я} | сво{и,их,им,его,ему} | союзн{ый,ые,ых,ым,ого,ому}
      en: our | my | allied | friendly
      means: {side: ours}
    - {both: <other>, means: {others: true}}
    - ru: вражеск*
      en: enemy | hostile
      means: {side: theirs}
    - ru: сосед{ний,ние,них,ним,него,нему}
      en: adjacent | neighbouring | neighboring | nearby
      means: {beside: true}
    - ru: выживш*
      en: surviving
      means: {where: [{is: alive, who: IT}]}
    - ru: павш* (в этом? <battle>)? | погибш* (в этом? <battle>)? | убит{ого,ых,ый} (в этом? <battle>)?
      en: fallen | dead | slain
      means: {among: fallen, where: [{is: dead, who: IT}]}
    - {both: <state>, means: {where: [$state]}}
    - {en: <tier>, means: {where: [$tier]}}

  other:
    - ru: остальн{ые,ых,ым} | проч{ие,их,им} | друг{ие,их,им}
      en: other | others | rest of? | remaining

  # Adjectives, as conditions.
  state:
    - ru: тяжело ранен*
      en: badly wounded/hurt | bloodied
      means: {is: below_half, who: IT}
    - ru: ранен* | поврежденн*
      en: wounded | injured | hurt | damaged
      means: {is: wounded, who: IT}
    - ru: невредим* | нетронут* | не ранен*
      en: unhurt | unwounded | undamaged
      means: {not: {is: wounded, who: IT}}
    - ru: летающ* | летуч{ие,их,им}
      en: flying
      means: {tagged: flying, who: IT}
    - ru: нелетающ*
      en: non flying | grounded
      means: {not: {tagged: flying, who: IT}}
    - ru: жив{ые,ых,ым,ой,ому,ого}
      en: living
      means: {not: {tagged: undead, who: IT}}
    - ru: бронированн*
      en: armored | armoured | metal armored/armoured
      means: {tagged: metal_armor, who: IT}
    - ru: верхом | конн{ые,ых,ым}
      en: mounted
      means: {is: riding, who: IT}
    - ru: безоружн*
      en: unarmed
      means: {not: {is: armed, who: IT}}
    - ru: вооруженн*
      en: armed
      means: {is: armed, who: IT}
    - ru: крупн* | больш{ие,их,им}
      en: large | big
      means: {value: {stat: size, of: IT}, at_least: 2}

  noun:
    - ru: бо{ец,йца,йцу,йцом} | носител{ь,я,ю,ем} доктрины? | последовател{ь,я,ю,ем} доктрины? | владел{ец,ьца,ьцу} | воин{,а,у} | выпивш{ий,ему} | хозя{ин,ину}
      en: fighter | follower | wielder | bearer | owner | warrior | user | carrier | wearer | drinker
      means: {ref: own, number: one}
    - ru: бойц{ы,ов,ам,ами} | носител{и,ей,ям} доктрины? | последовател{и,ей,ям} доктрины? | владельц{ы,ам,ев} | воин{ы,ов,ам} | ребят{а,ам} | парн{и,ям} | солдат{ы,ам}
      en: fighters | followers | wielders | bearers | warriors | carriers | guys | boys | soldiers
      means: {ref: own, number: many}
    - ru: существ{о,а,у,ом} | создани{е,я,ю,ем} | рекрут{,а,у} | юнит{,а,у}
      en: creature | unit
      means: {number: one}
    - ru: существ{,ам,ами} | создани{й,ям} | рекрут{ы,ов,ам} | юнит{ы,ов,ам}
      en: creatures | units
      means: {number: many}
    - ru: миньон{,а,у}
      en: minion
      means: {side: ours, number: one, where: &minion [{not: {is: lord, who: IT}}]}
    - ru: миньон{ы,ов,ам}
      en: minions
      means: {side: ours, number: many, where: *minion}
    - ru: арми* | войск* | отряд*
      en: army | troops
      means: {number: many}
    - ru: союзник{,а,у,ом} | товарищ{,а,у} | соратник{,а,у}
      en: ally | comrade | friend
      means: {ref: ally, number: one}
    - ru: союзник{и,ов,ам,ами} | товарищ{и,ей,ам} | соратник{и,ов,ам}
      en: allies | comrades
      means: {ref: ally, number: many}
    - ru: сосед{,а,у} (по <rank>)?
      en: neighbour | neighbor | rank mate
      means: {ref: ally, number: one, beside: true}
    - ru: сосед{и,ей,ям} (по <rank>)?
      en: neighbours | neighbors | rank mates
      means: {ref: ally, number: many, beside: true}
    - ru: сородич{,а,у}
      means: {ref: ally, number: one, where: &kin [{is: kin, who: IT}]}
    - ru: сородич{и,ей,ам}
      en: kin
      means: {ref: ally, number: many, where: *kin}
    - ru: враг{,а,у,ом} | противник{,а,у,ом} | геро{й,я,ю}
      en: enemy | enemys | foe | opponent | hero | raider
      means: {side: theirs, number: one}
    - ru: враг{и,ов,ам,ами} | противник{и,ов,ам,ами} | геро{и,ев,ям}
      en: enemies | foes | opponents | heroes | raiders
      means: {side: theirs, number: many}
    - ru: (эт*|так*)? (цел{ь,и,ью}|жертв{а,е,у,ы})
      en: that? (target|victim|targets)
      means: {ref: target, number: one}
    - ru: цел{ям,ей}
      means: {side: theirs, number: many}
    - ru: атакующ* | атаковавш* | нападающ* | нападавш* | ударивш* | обидчик* | убийц*
      en: attacker | killer
      means: {ref: attacker, number: one}
    - ru: темн*? лорд{,а,у,ом}
      en: dark? lord/lords
      means: {ref: lord}
    - ru: лорд{ы,ов,ам}
      means: {ref: lord, number: many}
    - ru: маг{,а,у,ом} | заклинатель
      en: mage | caster | wizard
      means: {ref: lord, seat: mage}
    - ru: клирик*
      en: cleric
      means: {ref: lord, seat: cleric}
    - {ru: файтер*, means: {ref: lord, seat: fighter}}
    - ru: вор{,а,у,ом}
      en: thief
      means: {ref: lord, seat: thief}
    - ru: пленн{ик,ика,ый,ого}
      en: prisoner | captive
      means: {among: prisoners, number: one}
    - ru: пленн{ики,иков,ые,ых}
      en: prisoners | captives
      means: {among: prisoners, number: many}
    - ru: <nth> <rank>
      en: <nth> <rank> | <rank> <n:nth>
      means: {number: many, where: [{value: {stat: rank, of: IT}, equals: $nth}]}
    - {both: <sort>}
    - {both: <kind_list>, means: {kinds: $kind_list, number: many}}
    - both: <workmanship>? <weapons>
      means: {weapons: $weapons, number: many}

  # Words that only say how well the new gear is made.
  workmanship:
    - ru: >-
        нов{ые,ых,ым} | тяжел* | утяжелен* | легк* | остр* | заточен* | зазубрен* | закален* | раскален* | шипаст* | длинн*
        | стальн* | железн* | кожан* | крепк* | прочн* | улучшен* | усилен* | сбалансирован* | хорош*
      en: >-
        new | heavy | heavier | light | lighter | sharp | sharper | sharpened | serrated | barbed | tempered | spiked | longer
        | steel | iron | leather | sturdy | better | improved | balanced | bigger
  gear:
    - ru: <workmanship>? (щит{ы,ов} | шлем{ы,ов} | доспех{и,ов} | латы | кольчуги | куртки | нагрудники | панцири)
      en: <workmanship>? (shields | helmets | mail | jerkins | breastplates)

  sort:
    - ru: стрел{ки,ков,кам,ок,ка} | дальнобойн*
      en: shooter* | ranged units/attackers/fighters
      means: {where: [{wields: shooting, who: IT}], number: many}
    - ru: лучник{и,ов,ам}
      en: archers | bowmen
      means: {weapons: [bow], number: many}
    - ru: копейщик{и,ов,ам}
      en: spearmen
      means: {weapons: [spear], number: many}
    - ru: мечник{и,ов,ам}
      en: swordsmen
      means: {weapons: [sword], number: many}
    - ru: всадник* | наездник*
      en: riders
      means: {where: [{is: riding, who: IT}], number: many}
    - {en: flyers | fliers, means: {where: [{tagged: flying, who: IT}], number: many}}
    - {both: <tag>, means: {kinds: [$tag], number: many}}
    - {both: <breed>}

  tag:
    - ru: нежит{ь,и,ью}
      en: undead
      means: undead
    - ru: люд{и,ей,ям,ьми} | человек*
      en: human | humans
      means: human
    - ru: звер{ь,и,ей,ям} | животн*
      en: beast* | animal*
      means: beast
    - ru: зеленокож*
      en: greenskin*
      means: greenskin
    - ru: демон{,ы,ов,ам}
      en: demon*
      means: demon
    - ru: бестелесн{ые,ых,ым}
      en: incorporeal
      means: incorporeal
    - ru: лекар{и,ей,ям} | целител{и,ей,ям}
      en: healers
      means: healer

  kind:
    - {both: <tag>, means: [$tag]}
    - {both: <breed>, means: $breed.kinds}
  kind_list:
    - both: <kind> (, <kind>)? (, <kind>)? (и|или|and|or) <kind>
  weapons:
    - {both: <weapon>, means: [$weapon]}
    - both: '<weapon> (, <weapon:second>)? (,|и|или|and|or) <weapon:third>'
      means: [$weapon, $second, $third]

  details:
    - both: <detail> <detail>? <detail>?

  detail:
    - ru: (стоящ*|котор* сто{ит,ят})? <place>
      en: standing? <place>
      means: {where: [$place]}
    - ru: (в|из) (его|ее|своем|своего|моем|том|одном с ним) <rank> | (в|из) <rank> лорда | рядом (с ним/ней/лордом)?
      en: (in|from) (his|her|its|their|my|same|lords) own? <rank> | (next to|beside) him/it/lord
      means: {beside: true}
    - {ru: <nth> <rank>, means: {where: [{value: {stat: rank, of: IT}, equals: $nth}]}}
    - {both: <tier>, means: {where: [$tier]}}
    - ru: (,? у котор*/кого осталось?|с) <health> ,? | при <health>
      en: (with|at|who has/have)? <health>
      means: {where: [$health]}
    - ru: (с|со|вооруженн*) <weapons>
      en: (with|wielding|armed with) <weapons>
      means: {weapons: $weapons}
    - ru: (с|со) свойством? <trait>
      en: with <trait> trait?
      means: {where: [{has: $trait, who: IT}]}
    - ru: в (металлическ*|железн*|тяжел*) (брон*|доспех*) | в латах
      en: in (metal|heavy) <armour> | in plate
      means: {where: [{tagged: metal_armor, who: IT}]}
    - {ru: ближнего боя, means: {where: [{wields: melee, who: IT}]}}
    - ru: (,? у котор*/кого)? размер* <bound>
      en: of size <bound>
      means: {where: [{value: {stat: size, of: IT}, with: $bound}]}
    - ru: с <armour> <bound>
      en: with <armour> <bound>
      means: {where: [{value: {stat: armor, of: IT}, with: $bound}]}
    - {ru: врага | врагов | противника, means: {side: theirs}}
    - ru: на поле боя?
      en: on field/battlefield
    - ru: ',? кроме <sort_of:who> ,?'
      en: ',? (except|but not|other than) for? <sort_of:who> ,?'
      means: {where: [{unlike: $who}]}
    - ru: ',? в котор* (в этом раунде) попал* (его|ее|их)? сородич* ,?'
      en: (that|which|whom)? (its|his|their)? kin (has|have)? already? hit this round | already? hit by (its|his|their)? kin this round
      means: {where: [{value: {counter: kin_hits, about: IT}, at_least: {sum: [{counter: own_hits, about: IT}, 1]}}]}

  place:
    - ru: (в|во|из|со) <nth> <rank>
      en: (in|of|from) <nth> <rank> | (in|of|from) <rank> <n:nth>
      means: {value: {stat: rank, of: IT}, equals: $nth}
    - ru: (в|на|из) передн* <rank> | на передовой
      en: (in|of|at) front <rank>?
      means: {value: {stat: rank, of: IT}, equals: 1}
    - ru: в тылу
      en: in rear
      means: {value: {stat: rank, of: IT}, equals: 4}

  tier:
    - ru: <n>/<nth:n> ус | ус <n>
      en: of? tier <n>
      means: {value: {stat: tier, of: IT}, equals: $n}
    - ru: <bound> ус | ус <bound>
      en: of? tier <bound>
      means: {value: {stat: tier, of: IT}, with: $bound}
    - {ru: <n> ус и/или выше, means: {value: {stat: tier, of: IT}, at_least: $n}}
    - ru: <n>/<nth:n> уровня
      en: of? level <n>
      means: {value: {stat: level, of: IT}, equals: $n}
    - ru: <bound> уровня | уровня <bound>
      en: of? level <bound>
      means: {value: {stat: level, of: IT}, with: $bound}

  health:
    - ru: (меньше|менее|ниже) (половины|50 %) <hp> | <hp> (меньше|ниже) (половины|50 %)
      en: (below|under|less than) (half|50 %) of? (its|his|their)? <hp> | <hp> (is|drops|falls)? below half
      means: {is: below_half, who: IT}
    - ru: полн* <hp>
      en: full <hp>
      means: {not: {is: wounded, who: IT}}
    - {both: <bound> <hp>, means: {value: {stat: hp, of: IT}, with: $bound}}
    - ru: <n> <hp> или меньше
      en: <n> <hp> or less/fewer
      means: {value: {stat: hp, of: IT}, at_most: $n}
