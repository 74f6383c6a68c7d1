# Spells, healing, and rites that act in battle. ../catalogue.yaml describes the fields.

signs:
  own_harm: SUFFERS <amount:amount>
  fewer_dice: >-
    -<amount:amount> DICE | (теря* | отнима* | сжига* | крад* | вору* | сгора* | лиша* | забира* | loses?) ~ (<amount:amount> )?DICE
  disarm: обезоруж* | (выбива* | роня* | теря* | вырыва* | отбира*) ~ оружие | disarm*
  confuse: (бьет | бьют | атаку* | бить | напада* | кида*) (на |по )?(ALLY | ALLIES)(?= [,.]| же|$) | attacks its own
  sway: переход* на (нашу | мою) сторону | переман* | подчиня* | очаров* | (сража* | дерется | воюет) за нас | charm*
  retreat: (?<!не )(убега* | отступа* | бежит | бегут | flees?) (с поля | из BATTLE)
  rout: (?<!не )(убега* | сбега* | бежит | бегут | удира* | драпа* | разбега* | сбежит | flees?) | в бегство
  element: (DMG | нанос* | бь[ею]т) ~ (станов* | теперь | счита*) ~ <element> | (бь[ею]т | нанос* DMG) <element>(?= [,.]|$) | счита* <element> | deals? <element> DMG

patterns:
  disarm:
    like: stun
    shelf: spell
    name: {ru: Выбить оружие, en: Disarming}
    epithet: {ru: Коварные, en: Disarming}
    signs: [disarm]
    presets: {when: hit, whom: foe}
    status: {ru: без оружия, en: disarmed}
    lines: 'status: $declared, lasts $lasts, tags unarmed'
  spell:
    like: sting
    shelf: spell
    name: {ru: Боевое заклинание, en: Attack spell}
    epithet: null
    themes: заклинани* | заклят* | L_mage | шар | фаербол* | луч | spell | fireball | bolt
    crafts: [enchant]
    weight: 0
    wants: []
    slots: [amount, whom, often, price, element, who, when, against, roll, die, only, rounds, made]
    presets: {when: action, whom: nearest, amount: 'n:1d6'}
    reads: {when: {turn: null, every: null}}
  blessing:
    like: curse
    shelf: spell
    name: {ru: Благословение союзника, en: Blessing on an ally}
    title: {ru: Благословение, en: Blessing}
    epithet: null
    signs: [boon]
    themes: благослов* | заклинани* | баф* | bless* | spell
    crafts: [enchant]
    presets: {when: action, whom: ally, stat: armor, lasts: 'rounds:2'}
    friendly: true
    status: {ru: благословение, en: blessing}
  healer:
    like: leech
    shelf: spell
    name: {ru: Лечение союзника, en: Healing an ally}
    title: {ru: Лечение, en: Healing}
    epithet: null
    themes: заклинани* | лекар* | целит* | санитар* | L_<id> | spell
    crafts: [enchant, ritual]
    weight: 0
    presets: {when: action, whom: hurt, amount: 'n:1d6'}
    reads: {when: {turn: round, every: null}, whom: {ally: hurt}}
  regrowth:
    like: leech
    shelf: spell
    name: {ru: Заживление ран, en: Regrowth}
    epithet: {ru: Живучие, en: Regrowing}
    themes: регенер* | зараста* | затягива* | regen*
    weight: 0
    presets: {when: round, whom: self}
  jinx:
    like: push
    shelf: spell
    name: {ru: Отнять кубики, en: Draining dice}
    title: {ru: Сглаз, en: Jinx}
    epithet: {ru: Невезучие, en: Jinxing}
    signs: [fewer_dice]
    slots: [amount, when, whom, who, roll, against, die, only, often, price, made]
    then: take $amount dice from $it
  rout:
    like: push
    shelf: spell
    name: {ru: Обратить в бегство, en: Rout}
    title: {ru: Паника, en: Panic}
    epithet: {ru: Жуткие, en: Dreadful}
    signs: [rout, retreat]
    then: $it flees
  element:
    shelf: spell
    name: {ru: Другой вид урона, en: Another damage type}
    title: {ru: Стихия, en: Element}
    epithet: {ru: Стихийные, en: Elemental}
    signs: [element]
    slots: [who, element, made]
    presets: {element: fire}
    lines: 'damage type: $element'
  bloodletting:
    shelf: rite
    name: {ru: Урон своим, en: Harm to our own}
    title: {ru: Кровопускание, en: Bloodletting}
    signs: [own_harm]
    slots: [amount, whom, when, who, roll, die, often]
    presets: {when: before, whom: allies}
    friendly: true
    then: deal $it $amount damage
  feast:
    like: curse
    shelf: rite
    name: {ru: Обряд на день, en: A rite for the day}
    title: {ru: Обряд, en: Rite}
    epithet: null
    signs: [boon, malus]
    themes: обряд* | пир | молитв* | молеб* | месс[ау] | праздн*
    crafts: [ritual]
    weight: -0.5
    presets: {when: use, whom: self, lasts: day}
    reads: {lasts: {battle: day}}
    friendly: true
    status: {ru: благодать, en: grace}
  summon:
    shelf: brood
    name: {ru: Призыв в бою, en: Summoning}
    title: {ru: Призыв, en: Summoning}
    signs: [summon]
    themes: до конца BATTLE | в BATTLE | на поле | на (1 )?BATTLE | за BATTLE
    crafts: [enchant, invent, trait]
    slots: [kin, amount, when, often, price, who, roll, die, only, rounds, made]
    presets: {when: action, kin: 'kin:skeleton'}
    then: summon $kin ×$amount
  confuse:
    like: push
    shelf: spell
    name: {ru: Враг бьёт своих, en: Turning an enemy on its own}
    title: {ru: Морок, en: Confusion}
    signs: [confuse]
    epithet: {ru: Дурманящие, en: Maddening}
    then: make $it attack its own side
  sway:
    like: push
    shelf: spell
    name: {ru: Переманить врага, en: Winning an enemy over}
    title: {ru: Соблазн, en: Temptation}
    signs: [sway]
    epithet: null
    then: sway $it
