# How proposals in a player's own words are read. docs/own-words.md says what that gives.
#
# Each kind of phrase lists its phrasings: patterns in `ru`, `en` or `both`, and what they `mean`.
#
#   a b | c      a then b, or c            бо{й,ю}      бой or бою
#   a/b c        a or b, then c            брон*        брон, and up to four more letters
#   (a b)? c?    each may be left out      <who:other>  a phrase of the kind `who`, here called `other`
#
# In `means`, `$other` is what that slot means, `-$n` its negative, and `$n=1` gives 1 for a slot left out.
# Slots that it does not name are merged into it, and if they disagree there is no match.
# Of two phrasings that fit the same words, the earlier wins.
#
# Built in: <n>, <signed>, <nth>, <span>, <dice>, <signed_dice>, <word>, the rulebook's <breed>, <weapon> and
# <trait>, and a word of the proposal's own name: <namesake>, <namesake_in_any_case>.

numbers:
  longest_sentence: 70   # in words and signs
  most_sentences: 40     # a text with more of either goes to the master unread
  most_words: 300
  longest_name: 6        # in words
  store: 99              # how many of an item are kept, if the proposal does not say

unspoken:
  ru: [же, также, тоже, тут, сразу, немедленно, мгновенно, просто, теперь, отныне, уже, целых, пусть, пускай, аж, короче, ну, вот, пожалуйста, плиз]
  en: [a, an, the, also, immediately, instantly, simply, just, now, henceforth, please]

phrases:
  link:
    - ru: иначе | в противном случае | если нет | в остальных случаях
      en: otherwise | else | if not
      means: otherwise
    - {ru: тогда | за это | взамен | при этом | в обмен, en: in return | in exchange, means: so}
    - ru: затем | потом | после (этого|чего) | дальше | далее | позже | в дальнейшем | впоследствии
      en: after that | afterwards | later | thereafter | from then on
      means: next
    - {en: then, means: then}
    - {ru: то | то еще и, means: thus}
    - ru: (затем|потом|дальше|далее) <extra>
      en: then <extra>
      means: on_top
    - ru: но | зато | однако
      en: but | however | yet
      means: but
    - ru: или | либо
      en: or | or else
      means: or
    - ru: и | а | плюс | чтобы | чтоб | поэтому | так что | (а|и|да) еще и?
      en: and | plus | to | so | so that | in order to
      means: and
    - both: ',|:|-|\(|\)|&'
      means: comma

  filler:
    - {ru: всегда | постоянно | в любом бою, en: always, means: always}
    - ru: >-
        автоматически | дополнительно | заранее | в бою | во время боя
        | (за 1 ход)? <smithing>
        | (предлагаю|хочу) (ритуал|доктрину|заклинание|свойство)? | идея такая? | без (потолка|ограничений|предела|лимита) | без броска (на попадание)?
        | котор* можно принести в жертву | на (его|ее|их) место | вместо (него|нее|них)
        | (и)? не лопа{ется,ются}
      en: >-
        automatically | additionally | in addition | in battle | in combat | during battle | <smithing> | i (want|propose)
        | with no (cap|limit|ceiling) | without cap/limit/ceiling | with no roll (to hit)? | without roll (to hit)?
        | in its/their place
    - ru: (действует|работает|срабатывает|применяется) только/лишь? | только | лишь | это
      en: only? (works|applies|triggers) only? | only | this

  smithing:
    - ru: >-
        ку{ем,ю} | перековыва{ем,ю} | точим | {вы,с,,пере}ковать | {за,на,}точи{ть,м} | улучш{ить,аем,аю} | зачаров{ать,ываем} | закалить | утяжелить
        | укрепить | усилить | прокачать
      en: forge | reforge | sharpen | improve | upgrade | enchant | temper

  may:
    - ru: мо{жет,гут,жем,гу,жно} | способ{ен,ны}
      en: can | may | is/are able to
    - ru: (мо{жет,жем,гу,жно})? (пров{ести,одит,одим}|соверш{ить,ает,аем}|чита{ет,ть}|прочитать|произн{осит,ести}|колду{ет,ю}|каст{ует,овать}) <rite>
      en: (can|may)? (perform*|cast*) <rite>
      means: performs

  rite:
    - ru: этот? (ритуал|обряд|мессу|молитву|заклинание) | <namesake_in_any_case>
      en: this? (ritual|rite|spell) | <namesake>

  usual_die:
    - both: d6 | 1d6 | к6 | 1к6 | д6 | 1д6

  count:
    - both: <n> | <dice>
    - {ru: одном | единицу | единичку, means: 1}
    - {ru: двумя | обоих, means: 2}
    - {ru: трем | тремя | троим, means: 3}
    - {ru: четырем | четырьмя, means: 4}

  delta:
    - both: <signed> | <signed_dice>
    - ru: плюс <n> | бонус <n>
      en: plus <n>
      means: $n
    - ru: минус <n> | штраф в? <n>
      en: minus <n>
      means: -$n
    - ru: бонус/штраф в? <signed>
      en: <signed> bonus/penalty | bonus/penalty of <signed>

  times:
    - ru: <n> раз/раза
      en: <n> times/time
    - ru: раз | раза | однажды | единожды
      en: once
      means: 1
    - ru: дважды
      en: twice
      means: 2
    - ru: трижды
      en: thrice
      means: 3

  factor:
    - ru: двойн* | удвоенн* | вдвое больш* | в 2 раза больш* | x 2 | х 2
      en: double | twice as much | x 2
      means: 2
    - ru: тройн* | утроенн* | втрое больш* | в 3 раза больш* | x 3 | х 3
      en: triple | x 3
      means: 3

  # Faces of a die: the least and the most.
  faces:
    - {both: <span>, means: $span}
    - ru: <n> (\+|и/или выше/больше) | не меньше/ниже <n>
      en: <n> (\+|or more/higher/above/better)
      means: [$n, 1000]
    - ru: <n> и/или ниже/меньше
      en: <n> or less/lower/below
      means: [0, $n]
    - ru: от <n> до <n:top>
      en: from? <n> to <n:top>
      means: [$n, $top]
    - ru: <face> (или|и|,) <face:top>
      en: <face> or <face:top>
      means: {run: [$face, $top]}
    - {both: <face>, means: [$face, $face]}

  face:
    - ru: натуральн*? <n>
      en: natural/nat? <n>
    - ru: натуральн*? единиц*
      means: 1
    - {ru: двойк*, means: 2}
    - {ru: пятерк*, means: 5}
    - {ru: шестерк*, means: 6}
    - ru: натуральн*? двадцатк*
      means: 20

  # To follow `value` in a comparison.
  bound:
    - ru: (хотя бы|не меньше/менее/ниже|как? минимум|от) <count> | <count> (\+|и/или больше/более/выше)
      en: (at least|no fewer/less than) <count> | <count> (\+|or more/higher)
      means: {at_least: $count}
    - ru: (не больше/более/выше|максимум) <count> | <count> и/или меньше/менее/ниже
      en: (at most|no more than) <count> | <count> or fewer/less/lower
      means: {at_most: $count}
    - ru: больше/более/выше чем? <n>
      en: (more than|over|above) <n>
      means: {at_least: {plus_one: $n}}
    - ru: меньше/менее/ниже чем? <n>
      en: (fewer/less than|under|below) <n>
      means: {at_most: {minus_one: $n}}

  currency:
    - ru: ((единиц*|очк*|пул{,у})? мотиваци*)? (💀|страх{,а,у,ом})
      en: fear
      means: fear
    - ru: ((единиц*|очк*|пул{,у})? мотиваци*)? (👑|власт{ь,и,ью})
      en: power
      means: power
    - ru: ((единиц*|очк*|пул{,у})? мотиваци*)? (🗞|знани*)
      en: knowledge | lore
      means: knowledge
    - ru: ((единиц*|очк*|пул{,у})? мотиваци*)? (🪙|💰|золот{о,а,у,ом,ой,ых}|монет*)
      en: gold | coin*
      means: gold

  element:
    - ru: ог{онь,ня,нем,ню} | огненн* | пламен*
      en: fire | flame* | burning
      means: fire
    - ru: яд{,а,ом,у} | ядовит*
      en: poison
      means: poison
    - ru: холод{,а,ом,у} | льд{а,ом} | ледян* | мороз*
      en: cold | frost | ice
      means: cold
    - ru: кислот*
      en: acid
      means: acid
    - ru: молни* | электрич* | электрическ*
      en: lightning | shock
      means: lightning
    - ru: рубящ* | режущ*
      en: slashing
      means: slashing
    - ru: дробящ*
      en: blunt | bludgeoning | crushing
      means: blunt
    - ru: колющ*
      en: piercing
      means: piercing
    - ru: свят* вод*
      en: holy water
      means: holy_water

  elements:
    - {both: <element>, means: [$element]}
    - both: '<element> (,|и|или|and|or) <elements>'
      means: [$element, $elements]

  hp:
    - ru: хит{,а,ов,ы,ам,ом,ами,у} здоровья? | хп | здоровь* | оз | жизн{ь,и,ей}
      en: hp | health | hit point*
  armour:
    - ru: брон{я,и,е,ю,ей} | защит{а,ы,е,у} | кб | кд
      en: armor | armour | ac | defence | defense
  damage:
    - ru: (единиц*|очк*)? (урон{,а,у,ом}|повреждени{й,я,ям}) | дамаг*
      en: (point* of)? damage | dmg
  extra_dice:
    - ru: <extra>? куб{ик,ика,иков,ику,ики,икам,,а,ов} переброса? | переброс* | дополнительн* брос{ок,ка,ков} кубика?
      en: <extra>? reroll? die/dice | reroll*
  extra:
    - ru: еще | дополнительн* | доп | лишн*
      en: extra | additional | more | another | bonus
  battle:
    - ru: бо{й,я,ю,е,ем,ев} | битв* | сражени* | схватк*
      en: battle* | fight | combat
  rank:
    - ru: эшелон* | ряд{,у,а,е} | лини* (строя|построения)? | шеренг*
      en: rank | row | line
  if:
    - ru: если | когда | пока | всякий/каждый раз ,? когда | как только
      en: if | when | while | whenever | as/so long as | each/every time
  every:
    - ru: кажд* | люб{ой,ая,ое,ого,ому,ую}
      en: each | every | any

labels:
  roll: {ru: {one: бросок}, en: {one: roll}}
  charge: {ru: {one: заряд}, en: {one: charge}}
  rank: {ru: {one: эшелон удара}, en: {one: rank struck}}
  fear: {ru: {one: страх}, en: {one: fear}}
  power: {ru: {one: власть}, en: {one: power}}
  knowledge: {ru: {one: знания}, en: {one: knowledge}}
  gold: {ru: {one: золото}, en: {one: gold}}
  due: {ru: {one: срок}, en: {one: the term}}
  owed: {ru: {one: долг}, en: {one: debt}}
  redeem: {ru: {one: выкуп, aliases: [выкупить]}, en: {one: redeem}}
  desecration: {ru: {one: осквернение}, en: {one: desecration}}
  idle: {ru: {one: дни без боя}, en: {one: idle days}}
  kin_hits: {ru: {one: попадания сородичей}, en: {one: hits by its kind}}
  own_hits: {ru: {one: свои попадания}, en: {one: its own hits}}

counters:
  owed: {counter: {per: campaign}}
  idle:
    counter: {per: campaign}
    clauses:
      - when: turn_end
        holder: dungeon
        do: [{if: [{value: {clock: battles}, equals: 0}], then: [{count: idle, add: 1}], otherwise: [{count: idle, set: 0}]}]
  own_hits: {counter: {per: round, owner: creature}}
  kin_hits:
    counter: {per: round, owner: species}
    clauses:
      - {when: hit_landed, holder: army, do: [{count: kin_hits, add: 1, about: victim}, {count: own_hits, add: 1, about: victim}]}

unnamed_status: {ru: {one: метка, accusative: метку}, en: {one: mark}}

statuses:
  stunned:
    name: {ru: {one: оглушение}, en: {one: stun}}
    lasts: 1
    clauses: [{when: compelled, do: [{wait: true}]}]
  poison: {name: {ru: {one: отравление}, en: {one: poisoned}}}
  fire: {name: {ru: {one: горение}, en: {one: burning}}}
  frozen:
    name: {ru: {one: лёд}, en: {one: ice}}
    lasts: 1
    tags: [rooted]
    clauses: [{when: compelled, do: [{wait: true}]}]
