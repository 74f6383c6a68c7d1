# The patterns that ideas are made of, as the menu lists them.
#
#   `signs`    by which it is found, from words.yaml. Of the patterns with one sign, the best fitting is taken: by its
#              `weight`, its `themes` anywhere in the idea, its `crafts`, and how well its slots and presets match what was said
#   `slots`    in the order of their buttons;  `presets`  what they hold if nothing is said
#   `reads`    options that mean something else here, or nothing
#   `then`     its step in the keyword form, with `when`, `if`, `to` and further `lines`. $slot is that slot's text,
#              $it whoever it is done to, $foe the other party of the blow, and $status the status that it declares
#   `epithet`  names a project for a weapon or a kind: "Poisoned" bows

shelves:
  bonus: {ru: 📈 Бонусы и выучка, en: 📈 Bonuses and drill}
  blow: {ru: 🗡 При ударе, en: 🗡 On a hit}
  guard: {ru: 🛡 Защита и ответ, en: 🛡 Guard and riposte}
  spell: {ru: ✨ Чары и лечение, en: ✨ Spells and healing}
  device: {ru: 💣 Ловушки и припасы, en: 💣 Traps and supplies}
  rite: {ru: 🕯 Мотивация, en: 🕯 Motivation}
  field: {ru: 🗺 Строй и набеги, en: 🗺 Field and raids}
  brood: {ru: 🧬 Твари и найм, en: 🧬 Creatures}

patterns:
  bonus: &bonus
    shelf: bonus
    name: {ru: Прибавка или штраф, en: Bonus or penalty}
    title: {ru: Выучка, en: Edge}
    epithet: {ru: Улучшенные, en: Improved}
    signs: [boon, malus]
    weight: 2
    slots: [who, stat, by, against, only, rounds, per, cap, roll, die, often, price, made]
    reads: {when: {hit: null, round: null}, lasts: {battle: null}, stacks: {'no': null}}
    then: $stat $by
  opening:
    <<: *bonus
    name: {ru: Бонус по раундам, en: Bonus by round}
    title: {ru: Натиск, en: Onslaught}
    signs: []
    slots: [rounds, stat, by, who, against, only, made]
    presets: {rounds: 'first:1'}
  aura:
    <<: *bonus
    name: {ru: Помеха врагам, en: Hindrance to enemies}
    title: {ru: Помеха, en: Hindrance}
    signs: []
    presets: {who: enemies, stat: hit, by: 'n:-1'}
  double:
    shelf: bonus
    name: {ru: Двойной урон, en: Double damage}
    epithet: {ru: Убойные, en: Deadly}
    signs: [double]
    slots: [who, against, roll, only, rounds, die, often, price, made]
    when: hit
    foe: target
    then: damage ×2
  big_die:
    shelf: bonus
    name: {ru: Другой кубик урона, en: Another damage die}
    title: {ru: Тяжёлая рука, en: Heavy hand}
    epithet: {ru: Тяжёлые, en: Heavy}
    signs: [die]
    slots: [who, sides, only, made]
    then: damage die = $sides
  pierce: &pierce
    shelf: bonus
    name: {ru: Пробивание брони, en: Armour piercing}
    epithet: {ru: Бронебойные, en: Piercing}
    signs: [pierce]
    slots: [who, amount, against, only, rounds, made]
    when: attack
    foe: target
    then: armour −$amount
  ghost:
    <<: *pierce
    name: {ru: Удар сквозь броню, en: Ignoring armour}
    signs: [ghost]
    slots: [who, against, only, rounds, made]
    then: armour at most 10
  reach:
    shelf: bonus
    name: {ru: Удар через эшелон, en: Longer reach}
    epithet: {ru: Длинные, en: Long}
    signs: [reach]
    slots: [who, made]
    then: reach at least 2

  poison:
    shelf: blow
    name: {ru: 'Яд, огонь, кровотечение', en: 'Poison, fire, bleeding'}
    title: {ru: Долгая рана, en: Lingering wound}
    epithet: {ru: Жгучие, en: Festering}
    signs: [harm, extra_harm, poison]
    themes: яд* | отрав* | трав[ия]т | кровот* | истека* | гни* | гор(ит|ят|еть|ени*) | поджиг* | загора* | тле* | poison* | bleed* | burns?
    weight: -1
    slots: [amount, lasts, who, roll, against, element, when, whom, stacks, die, only, rounds, often, price, made]
    presets: {when: hit, whom: foe, lasts: 'rounds:2'}
    reads: {when: {round: null, turn: null}, often: {round: null}}
    status: {ru: долгая рана, en: lingering wound}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts$stacks
      when: activation; then: deal self $amount $element damage
  sting: &harm
    shelf: blow
    name: {ru: Добавочный урон, en: Extra damage}
    epithet: {ru: Злые, en: Wicked}
    signs: [harm, extra_harm]
    crafts: [forge, enchant, doctrine, trait]
    weight: 1
    wants: [who, when, die]
    slots: [amount, who, when, whom, roll, element, against, only, rounds, die, often, price, made]
    presets: {when: hit, whom: foe}
    reads: {when: {turn: round, every: null, ally_dies: death}}
    then: deal $it $amount $element damage
  stun: &stun
    shelf: blow
    name: {ru: Оглушение, en: Stun}
    epithet: {ru: Оглушающие, en: Stunning}
    signs: [stun]
    slots: [roll, lasts, who, when, whom, against, die, only, rounds, often, price, made]
    presets: {when: hit, whom: foe, lasts: 'rounds:1'}
    reads: {when: {turn: null, every: null}}
    status: {ru: оглушение, en: stun}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: instead of acting; then: lose the action
  root:
    <<: *stun
    name: {ru: Путы, en: Snare}
    epithet: {ru: Цепкие, en: Clinging}
    signs: [root]
    status: {ru: путы, en: snare}
    lines: &rooted 'status: $declared, lasts $lasts, tags rooted and steadfast'
  disarm:
    <<: *stun
    shelf: spell
    name: {ru: Выбить оружие, en: Disarming}
    epithet: {ru: Коварные, en: Disarming}
    signs: [disarm]
    presets: {when: hit, whom: foe}
    status: {ru: без оружия, en: disarmed}
    lines: 'status: $declared, lasts $lasts, tags unarmed'
  curse: &status
    shelf: blow
    name: {ru: Ослабление врага, en: Weakening}
    title: {ru: Порча, en: Hex}
    epithet: {ru: Калечащие, en: Crippling}
    signs: [malus]
    themes: прокл* | порч* | сглаз* | слеп* | ослеп* | curse* | hex
    slots: [stat, by, lasts, when, whom, who, roll, stacks, against, die, only, rounds, often, price, made]
    presets: {when: hit, whom: foe, stat: hit, by: 'n:-1'}
    reads: {when: {round: null}}
    status: {ru: порча, en: hex}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts$stacks
      when: always; then: $stat $by
  push: &push
    shelf: blow
    name: {ru: Отбросить назад, en: Knockback}
    epithet: {ru: Таранные, en: Battering}
    signs: [push]
    slots: [roll, who, when, whom, against, die, only, rounds, often, price, made]
    presets: {when: hit, whom: foe}
    then: $it steps back
  execute:
    <<: *push
    name: {ru: Убить на месте, en: Instant kill}
    title: {ru: Казнь, en: Execution}
    epithet: {ru: Смертельные, en: Lethal}
    signs: [execute]
    then: kill $it
  leech: &heal
    shelf: blow
    name: {ru: Вампиризм, en: Life drain}
    epithet: {ru: Кровососущие, en: Vampiric}
    signs: [heal, drain]
    themes: вампир* | кров* | пияв* | высасыва* | vampir* | drain*
    crafts: [forge, enchant]
    weight: 1
    slots: [amount, who, when, whom, roll, only, against, rounds, die, often, price, made]
    presets: {when: hit, whom: self}
    reads: {when: {turn: round, every: null}}
    friendly: true
    then: heal $it by $amount

  thorns:
    <<: *harm
    shelf: guard
    name: {ru: Шипы, en: Thorns}
    epithet: {ru: Шипастые, en: Spiked}
    themes: шип* | колюч* | в ответ | обратно | игл* | thorns? | spike*
    weight: 0
    presets: {when: melee, whom: foe}
  burst:
    <<: *harm
    shelf: guard
    name: {ru: Взрыв при гибели, en: Burst on death}
    epithet: {ru: Взрывные, en: Bursting}
    themes: лопа* | взрыва* | explod* | bursts?
    crafts: []
    weight: 0
    presets: {when: death, whom: foe, amount: 'n:1d4'}
  resist: &resist
    shelf: guard
    name: {ru: Меньше урона, en: Less damage taken}
    title: {ru: Стойкость, en: Toughness}
    epithet: {ru: Стойкие, en: Tough}
    signs: [resist]
    slots: [who, amount, element, against, only, rounds, made]
    when: taking damage
    foe: attacker
    if: damage type is $element
    then: damage −$amount
  halve:
    <<: *resist
    name: {ru: Половина урона, en: Half damage taken}
    signs: [halve]
    slots: [who, element, against, only, rounds, made]
    then: damage ×1/2
  immune:
    <<: *resist
    name: {ru: Невосприимчивость, en: Immunity}
    signs: [immune]
    slots: [who, element, only, made]
    presets: {element: fire}
    then: damage at most 0
  dodge: &dodge
    shelf: guard
    name: {ru: Уклонение, en: Dodge}
    epithet: {ru: Вёрткие, en: Nimble}
    signs: [dodge]
    slots: [roll, who, often, against, only, rounds, die, price, made]
    when: hit taken
    foe: attacker
    then: cancel the blow
  shield:
    <<: *dodge
    name: {ru: Живой щит, en: Living shield}
    signs: [shield]
    to: random ally in own rank where not the holder
    then: deflect blow to chosen
  survive:
    shelf: guard
    name: {ru: Пережить смертельный удар, en: Cheating death}
    title: {ru: Живучесть, en: Cheating death}
    epithet: {ru: Живучие, en: Undying}
    signs: [survive]
    slots: [who, often, roll, amount, die, only, price, made]
    presets: {often: 'battle:1'}
    reads: {price: {hp: null}, only: {low: null}}
    when: after taking damage
    if: HP at most 0
    then: self survives with $amount HP
  backfire:
    shelf: guard
    name: {ru: Враг ранит сам себя, en: An enemy's fumble}
    title: {ru: Отражение, en: Backfire}
    epithet: {ru: Зеркальные, en: Mirrored}
    signs: [backfire]
    slots: [roll, who, amount, against, die, often, made]
    presets: {roll: 'faces:1', die: hit, amount: 'n:1d6'}
    reads: {die: {own: hit}}
    when: dodged
    foe: attacker
    then: deal attacker $amount damage
  riposte:
    shelf: guard
    name: {ru: Ответный или лишний удар, en: A free attack}
    title: {ru: Лишний удар, en: Free attack}
    epithet: {ru: Быстрые, en: Quick}
    signs: [strike]
    slots: [when, who, often, roll, whom, only, against, rounds, die, price, made]
    presets: {when: struck, whom: foe}
    reads: {when: {round: null, turn: null, action: null}}
    then: attack $it

  spell:
    <<: *harm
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
    <<: *status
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
    <<: *heal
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
    <<: *heal
    shelf: spell
    name: {ru: Заживление ран, en: Regrowth}
    epithet: {ru: Живучие, en: Regrowing}
    themes: регенер* | зараста* | затягива* | regen*
    weight: 0
    presets: {when: round, whom: self}
  jinx:
    <<: *push
    shelf: spell
    name: {ru: Отнять кубики, en: Draining dice}
    title: {ru: Сглаз, en: Jinx}
    epithet: {ru: Невезучие, en: Jinxing}
    signs: [fewer_dice]
    slots: [amount, when, whom, who, roll, against, die, only, often, price, made]
    then: take $amount dice from $it
  rout:
    <<: *push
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

  trap:
    <<: *harm
    shelf: device
    name: {ru: Ловушка, en: Trap}
    epithet: null
    themes: &traps ловушк* | капкан* | ям[аыуе] | растяжк* | мин[аыу] | обвал* | наступ* | коридор* | вход* | порог* | потол* | пол[уе]? | чеснок | trap* | pit
    crafts: [invent, forge]
    weight: 0
    wants: []
    slots: [amount, whom, made, roll, only, element, against, when, die, rounds, often, price]
    presets: {when: before, whom: first, amount: 'n:1d6'}
    reads: {when: {turn: null, hit: null}, whom: {foe: first}}
  bomb:
    <<: *harm
    shelf: device
    name: {ru: Бомба, en: Bomb}
    epithet: null
    themes: &thrown бомб* | гранат* | склянк* | горш* | бутыл* | шашк* | колб* | мешоч* | бочк* | бочон* | банк[ауи] | снаряд* | bombs? | grenades?
    crafts: [invent]
    weight: -0.75
    wants: []
    slots: [amount, whom, made, element, who, often, against, when, roll, die, price]
    presets: {when: action, whom: nearest, amount: 'n:1d6', made: 'daily:1'}
    reads: {when: {turn: null, every: null, hit: null}}
  gas: &gas
    <<: *stun
    shelf: device
    name: {ru: Оглушающий припас, en: Stunning supply}
    epithet: null
    themes: *thrown
    crafts: [invent]
    weight: -1.75
    slots: [whom, made, lasts, roll, who, when, against, die, often, price]
    presets: {when: action, whom: nearest, lasts: 'rounds:1', made: 'daily:1'}
    reads: {when: {turn: null, every: null, hit: null}}
  glue:
    <<: *gas
    name: {ru: Липкий припас, en: Sticky supply}
    signs: [root]
    status: {ru: путы, en: snare}
    lines: *rooted
  smoke:
    <<: *status
    shelf: device
    name: {ru: Дымовая завеса, en: Smoke screen}
    title: null
    epithet: null
    themes: *thrown
    crafts: [invent]
    weight: -1
    presets: {when: action, whom: enemies, stat: hit, by: 'n:-1', lasts: 'rounds:1', made: 'daily:1'}
    reads: {when: {turn: null, every: null, round: null, hit: null}}
    status: {ru: помеха, en: hindrance}
  slick:
    <<: *status
    shelf: device
    name: {ru: Помеха перед боем, en: Prepared ground}
    title: null
    epithet: null
    themes: null
    crafts: [invent]
    weight: 0.75
    wants: [made whom]
    presets: {when: before, whom: front, stat: hit, by: 'n:-1'}
    reads: {when: {turn: null, every: null, round: null}}
    status: {ru: помеха, en: hindrance}
  potion:
    <<: *heal
    shelf: device
    name: {ru: Лечебное зелье, en: Healing potion}
    epithet: null
    themes: &drunk зель* | эликсир* | настойк* | отвар* | пойл* | микстур* | бинт* | аптечк* | маз[ьи] | самогон* | фляг* | potions?
    crafts: [invent]
    weight: 0
    presets: {when: action, whom: self, only: wounded, amount: 'n:1d6', made: 'daily:1'}
    reads: {when: {turn: null, every: null}, whom: {ally: hurt}}
  brew:
    <<: *status
    shelf: device
    name: {ru: Боевое зелье, en: Battle brew}
    title: null
    epithet: null
    signs: [boon]
    themes: *drunk
    crafts: [invent]
    presets: {when: action, whom: self, made: 'daily:1'}
    reads: {when: {turn: null, every: null, round: null}}
    friendly: true
    status: {ru: кураж, en: fervour}
  engine:
    shelf: device
    name: {ru: Осадное орудие, en: Siege engine}
    signs: [engine]
    crafts: [forge, invent]
    slots: [amount, whom, often, hp, armor, size, price, element, rounds]
    presets: {amount: 'n:2d6', whom: random, hp: 'n:10', armor: 'n:10', size: 'n:2'}
    reads: {whom: {foe: random}, often: {turn: round}}
    absorbs: [harm, extra_harm, creature]
    block: true
    when: action
    then: deal $it $amount $element damage
    lines: |
      species: $named, engine, HP $hp, armour $armor, size $size
      item: at once 1, engine #brood
  capture:
    <<: *push
    shelf: device
    name: {ru: Взять в плен, en: Capture}
    title: {ru: Ловчая снасть, en: Capture}
    epithet: {ru: Ловчие, en: Catching}
    signs: [capture]
    then: capture $it

  income: &income
    shelf: rite
    name: {ru: Доход, en: Income}
    signs: [gain]
    weight: 1
    slots: [amount, currency, when, term, price, roll, per, cap, often, die, who, against, only]
    presets: {when: turn}
    reads: {when: {action: use, ally_dies: death}}
    then: $currency +$amount $term
  loot:
    <<: *income
    name: {ru: Трофеи, en: Spoils}
    themes: трофе* | мародер* | обыск* | обира* | loot*
    weight: 0
    presets: {when: victory}
  offering:
    <<: *income
    name: {ru: Жертва за мотивацию, en: Sacrifice for motivation}
    title: {ru: Подношение, en: Offering}
    signs: []
    presets: {when: use, price: 'victim:1', currency: fear, amount: 'n:2'}
  gamble:
    <<: *income
    name: {ru: Бросок на удачу, en: Gamble}
    signs: []
    presets: {when: turn, roll: 'faces:6', amount: 'n:2'}
  toll:
    <<: *income
    name: {ru: Потеря мотивации, en: Loss of motivation}
    title: {ru: Расплата, en: Toll}
    signs: [loss]
    then: $currency −$amount $term
  bloodletting:
    shelf: rite
    name: {ru: Урон своим, en: Harm to our own}
    title: {ru: Кровопускание, en: Bloodletting}
    signs: [own_harm]
    slots: [amount, whom, when, who, roll, die, often]
    presets: {when: before, whom: allies}
    friendly: true
    then: deal $it $amount damage
  thrift:
    shelf: rite
    name: {ru: Дешёвое содержание, en: Cheaper upkeep}
    epithet: {ru: Неприхотливые, en: Frugal}
    signs: [cheaper]
    slots: [who, amount]
    when: upkeep
    then: need −$amount
  feast:
    <<: *status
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

  creature:
    shelf: brood
    name: {ru: Новая тварь, en: New creature}
    signs: [creature]
    crafts: [enchant]
    slots: [hp, armor, traits, arms, tier, need, prefers, size]
    presets: {hp: 'n:6', armor: 'n:11', arms: 'weapon:teeth'}
    absorbs: [trait]
    block: true
    lines: 'species: $named, tier $tier, HP $hp, armour $armor, size $size, weapon $arms, prefers $prefers$need$with_traits'
  graft:
    shelf: brood
    name: {ru: Новое свойство, en: A new trait}
    title: {ru: Прививка, en: Graft}
    epithet: {ru: Изменённые, en: Altered}
    signs: [trait]
    slots: [who, traits, made]
    presets: {traits: 'trait:flight'}
    lines: 'traits: $traits'
  recruit:
    shelf: brood
    name: {ru: Пополнение, en: Recruits}
    signs: [summon]
    crafts: [ritual]
    weight: 1
    slots: [kin, amount, when, term, pay, roll, price, die, often]
    presets: {when: 'every:3', kin: 'kin:skeleton'}
    reads: {when: {action: use}}
    then: recruit $kin ×$amount $term $pay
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
  lesson:
    shelf: brood
    name: {ru: Опыт, en: Experience}
    title: {ru: Наука, en: Lessons}
    signs: [xp]
    slots: [amount, when, whom, who, roll, die, often, price]
    presets: {when: victory, whom: self}
    friendly: true
    then: give $it $amount XP
  desertion:
    shelf: brood
    name: {ru: Кто-то уходит, en: Somebody leaves}
    title: {ru: Дезертирство, en: Desertion}
    signs: [desert]
    slots: [when, roll, die]
    presets: {when: turn}
    to: random ally where not Lord
    then: banish chosen

  frenzy:
    <<: *status
    shelf: bonus
    name: {ru: Раж после удачи, en: Frenzy}
    title: {ru: Раж, en: Frenzy}
    epithet: {ru: Яростные, en: Frenzied}
    signs: [boon, malus]
    themes: null
    weight: 0.5
    presets: {when: kill, whom: self}
    friendly: true
    status: {ru: раж, en: frenzy}
  vengeance:
    <<: *status
    shelf: bonus
    name: {ru: Месть за павших, en: Vengeance}
    title: null
    epithet: {ru: Мстительные, en: Vengeful}
    signs: [boon]
    themes: мест[ьи] | мст* | отомст* | aveng* | venge*
    weight: -1
    presets: {when: ally_dies, whom: allies}
    friendly: true
    status: {ru: злость, en: wrath}
  luck:
    shelf: bonus
    name: {ru: Кубики в награду, en: Dice as a reward}
    title: {ru: Удача, en: Luck}
    epithet: {ru: Везучие, en: Lucky}
    signs: [more_dice]
    slots: [amount, when, whom, who, roll, die, only, often, price, made]
    presets: {when: kill, whom: self}
    reads: {lasts: {day: null, battle: null}}
    friendly: true
    then: give $it $amount dice
  more_dice:
    shelf: bonus
    name: {ru: Запас кубиков, en: More dice a day}
    title: {ru: Удача, en: Luck}
    epithet: {ru: Везучие, en: Lucky}
    signs: [more_dice]
    weight: 2
    slots: [who, amount, made]
    reads: {when: {turn: null}, lasts: {day: null}}
    then: dice +$amount
  flurry:
    shelf: bonus
    name: {ru: Вторая атака, en: A second attack}
    epithet: {ru: Быстрые, en: Quick}
    signs: [strike]
    weight: 0.5
    slots: [who, only, rounds, made]
    reads: {when: {round: null, turn: null}}
    when: stance
    then: attacks +1
  retreat:
    shelf: guard
    name: {ru: Своевременное бегство, en: Timely flight}
    signs: [retreat, rout]
    crafts: [doctrine]
    wants: [only]
    weight: 1
    slots: [only, who, rounds]
    presets: {only: half}
    when: activation
    then: self flees
  focus:
    shelf: bonus
    name: {ru: Выбор цели, en: Choice of target}
    signs: [focus]
    slots: [prey, who, only, rounds]
    when: aiming
    to: $prey
    then: aim at chosen
  steadfast:
    shelf: field
    name: {ru: Ни шагу назад, en: No retreat}
    signs: [steadfast]
    slots: [who]
    lines: 'tags: steadfast'
  first:
    shelf: field
    name: {ru: Бить первыми, en: Striking first}
    epithet: {ru: Быстрые, en: Quick}
    signs: [first]
    slots: [who, rounds, only, made]
    when: turn order
    then: initiative +1
  swap:
    shelf: field
    name: {ru: Смена раненых, en: Relief of the wounded}
    signs: [swap]
    slots: [who, only, often]
    presets: {only: wounded}
    when: activation
    if: rank = 1
    to: healthiest ally where rank of chosen = 2
    then: swaps with chosen
  drag:
    <<: *push
    shelf: field
    name: {ru: Вытащить врага вперёд, en: Dragging an enemy forward}
    title: {ru: Крюк, en: Hook}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [drag]
    reads: {only: {front: null, rear: null}, whom: {front: foe, first: foe}}
    then: drag $it to rank 1
  pull:
    <<: *push
    shelf: field
    name: {ru: Подтянуть на эшелон, en: Pulling one rank closer}
    title: {ru: Крюк, en: Hook}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [pull]
    then: $it steps forward
  volley:
    shelf: field
    name: {ru: Залп до боя, en: A volley before battle}
    title: {ru: Первый залп, en: Opening volley}
    signs: [volley]
    slots: [when, roll, die, often, price]
    presets: {when: before}
    to: all allies where chosen wields shooting
    then: make chosen attack
  unseat:
    <<: *push
    shelf: field
    name: {ru: Выбить из седла, en: Unseating}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [unseat]
    reads: {only: {mounted: null}}
    then: unseat $it
  reserve:
    shelf: field
    name: {ru: Резерв, en: Reserve}
    signs: [reserve]
    slots: [who, when, whom, lasts]
    presets: {when: before, whom: self, lasts: 'rounds:2'}
    friendly: true
    then: $it waits in reserve for $lasts rounds
  narrow:
    shelf: field
    name: {ru: Узкий проход, en: Bottleneck}
    signs: [narrow]
    slots: [amount, only]
    presets: {amount: 'n:3', only: home}
    reads: {only: {front: null, crowd: null}}
    when: before battle
    then: enemy rank width $amount
  scout: &raid
    shelf: field
    name: {ru: Разведка, en: Scouting}
    signs: [scout]
    slots: [when, price, roll, die, often]
    presets: {when: turn}
    reads: {when: {before: null, action: use}}
    then: scout the raid
  delay:
    <<: *raid
    name: {ru: Отложить набег, en: Delaying a raid}
    title: {ru: Отсрочка, en: Delay}
    signs: [delay]
    slots: [amount, when, price, roll, die, often]
    presets: {when: use}
    then: delay the raid by $amount turns
  confuse:
    <<: *push
    shelf: spell
    name: {ru: Враг бьёт своих, en: Turning an enemy on its own}
    title: {ru: Морок, en: Confusion}
    signs: [confuse]
    epithet: {ru: Дурманящие, en: Maddening}
    then: make $it attack its own side
  sway:
    <<: *push
    shelf: spell
    name: {ru: Переманить врага, en: Winning an enemy over}
    title: {ru: Соблазн, en: Temptation}
    signs: [sway]
    epithet: null
    then: sway $it
  share:
    shelf: guard
    name: {ru: Урон пополам с соседом, en: Sharing damage}
    title: {ru: Общая боль, en: Shared pain}
    signs: [share]
    slots: [who, only, often, price, made]
    when: before damage
    to: healthiest ally in own rank where not the holder
    then: share damage with chosen
  revive:
    shelf: brood
    name: {ru: Воскрешение, en: Revival}
    signs: [revive]
    slots: [when, often, price, roll, die, who, made]
    presets: {when: action}
    reads: {when: {ally_dies: null, death: null}}
    to: picked fallen ally
    then: revive chosen
  enlist:
    shelf: brood
    name: {ru: Вербовка пленных, en: Enlisting prisoners}
    signs: [enlist]
    slots: [when, roll, price, term, pay, die, often]
    presets: {when: use, pay: paid}
    reads: {when: {action: use}, price: {prisoner: null}}
    to: random prisoner
    then: enlist chosen $term $pay
  growth:
    shelf: brood
    name: {ru: Прибавка навсегда, en: Lasting growth}
    title: {ru: Закалка, en: Tempering}
    signs: [growth]
    slots: [stat, amount, when, whom, price, who, roll, die, often]
    presets: {when: use, whom: ally, stat: hp}
    reads: {when: {action: use}}
    friendly: true
    then: $it gets +$amount $stat for good

# What goes without saying. Where all of `if` hold, the slots of `then` that were not spoken of are set so.
# `any` stands for a slot that was spoken of, and `unsaid` for one that was not.
usual:
  - {if: {pattern: [frenzy, luck], when: [unsaid]}, then: {when: before}}
  - {if: {pattern: [income, toll], when: [unsaid], roll: [unsaid], per: [unsaid], made: [unsaid]}, then: {when: once}}
  - {if: {craft: [ritual], when: [unsaid], price: [any]}, then: {when: use}}
  - {if: {pattern: [income, loot, toll, recruit], when: [unsaid], price: [any]}, then: {when: use}}
  - {if: {pattern: [income, toll], when: [unsaid], term: [turns], roll: [unsaid], per: [unsaid]}, then: {when: use}}
  - {if: {pattern: [income, toll], when: [unsaid], per: [slain, tally, fallen]}, then: {when: after}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, disarm, capture, execute, confuse], craft: [invent], when: [unsaid], who: [unsaid]}, then: {when: before, whom: first}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, disarm, capture, execute, confuse, sway, drag], craft: [enchant], when: [unsaid], who: [unsaid, lord], made: [unsaid]}, then: {when: action}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, sting], craft: [ritual], when: [unsaid], who: [unsaid]}, then: {when: before, whom: enemies}}
  - {if: {pattern: [leech], craft: [enchant], when: [unsaid], who: [unsaid, lord], whom: [any]}, then: {when: action}}
  - {if: {pattern: [revive], craft: [ritual], when: [unsaid]}, then: {when: use}}
  - {if: {pattern: [growth], when: [kill, victory, after, hired]}, then: {whom: self}}
  - {if: {when: [action], craft: [enchant, ritual], made: [unsaid]}, then: {who: lord}}
  - {if: {when: [action], craft: [invent]}, then: {made: 'daily:1'}}
  - {if: {when: [action], made: [daily, slow], price: [unsaid]}, then: {often: 'battle:1'}}
  - {if: {when: [ally_dies], pattern: [frenzy, luck, leech, regrowth, blessing]}, then: {whom: allies}}
  - {if: {when: [turn, turn_end, every], pattern: [frenzy, blessing, vengeance, curse]}, then: {lasts: day}}
  - {if: {when: [kill], pattern: [riposte]}, then: {whom: nearest}}
  - {if: {when: [kill], pattern: [sting, curse, stun, rout, push]}, then: {whom: random}}
