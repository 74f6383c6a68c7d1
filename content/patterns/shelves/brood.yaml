# New creatures and engines, recruits and XP. ../catalogue.yaml describes the fields.

signs:
  engine: >-
    баллист* | катапульт* | требушет* | пушк[ауи] | турел* | скорпион | онагр* | мортир* | осадн* \w+ | оруди[ея] 
    | \w+мет(?= ) | \w+пульт[ау] | таран | ballista | catapult | cannon | turret | siege engine | <stat_line>
  creature: >-
    <n> ус | ус <n> | tier <n> | нов* (существ* | твар* | вид* | монстр* | звер*) | new (creature | species)
    | <stat_line>
  revive: >-
    воскре[шс]* | ожив(ля*|а[ею]т|ить) | (возвраща* | верну*) ~ (к жизни | с того света) | reviv* | resurrect*
    | (подня(ть|л) | поднима*) (1 )?(павш* |убит* |погибш* )?(ALLY | из ALLIES)
  growth: (навсегда | насовсем | перманентн*) ~ \+<n:amount> <stat:stat> | \+<n:amount> (максимальн* )?<stat:stat> (навсегда | насовсем | for good)
  xp: \+?<amount:amount> (к )?XP | (получа* | gains?) (\+1 )?(XP | уровень)
  enlist: (вербу* | завербов* | перевербов* | обраща* | перевоспит*) ~ пленн* | пленн* ~ (вступа* | переход* | присоедин* | станов* ALLY) | enlist*
  summon: >-
    (приз[ыо]в* | вызыва* | поднима* | вста[ею]т | восста* | вылеза* | выбега* | вылета* | выполза* | появля* | приход* | прибега* | прибива* | присоедин* | вылупля* | рожда* | нанима* | выкапыва* | откапыва* | заводится | превраща* | станов* | распада* | summons? | raises? | recruits? | get)
    ( [^\s.,]+){0,5}?( <amount:amount>)?( <word>){0,2} <minion:kin>
    | (\+?<amount:amount> )?(бесплатн* | халявн* | даров* | нов(ый|ого|ая|ую|ых) | free) <minion:kin> | \+<amount:amount> <minion:kin>
    | (<amount:amount> )?<minion:kin> ~ (приход* | появля* | прибега* | вылеза* | вста[ею]т | присоедин* | joins? | arrives?)
    | (<amount:amount> )?<minion:kin> (\S+ ){0,4}?(служит | служат | служить | бесплатно | (за)?даром | в (армию | войско | строй))
    | получа* (<amount:amount> )?<minion:kin>(?= [,.]| бесплатно|$)
  desert: (существо | миньон | боец | K_<id> | кто-то | кого-то) ~ (уходит | дезертир* | сбегает | пропадает | съеда* | leaves | deserts)
  trait: >-
    (получа* | обрета* | да[юе]* | приви* | появи* | появля* | свойство | gains? | gets?) (свойство )?<gift:traits> | (теперь | умеют | могут | смогут | учатся) ~ лета* | (приш* | отращ* | приращ*) ~ крыл*

patterns:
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
  revive:
    shelf: brood
    name: {ru: Воскрешение, en: Revival}
    signs: [revive]
    slots: [when, left, often, price, roll, die, who, made]
    presets: {when: action}
    reads: {when: {ally_dies: null, death: null}}
    to: picked fallen ally
    then: revive chosen $left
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

usual:
  - {if: {pattern: [growth], when: [kill, victory, after, hired]}, then: {whom: self}}
