# What a hit does. ../catalogue.yaml describes the fields.

signs:
  drain: >-
    (леч* | восстанавлива* | исцеля* | heals?) ~ (на )?(<share:amount>) | (половин* | 0.5) (нанесенн* )?DMG ~ (себе | в HP | возвраща*)
  heal: >-
    (\w*леч(ит|ат|ится|атся|у|им|ивает*|ивают*|ить) | восстан* | исцел* | отхил* | хил* | регенер* | реген* | возвраща[ею]т | заращива* | отращива* | высасыва* | отпива* | heals? | regains? | restores?)
    ( [^\s.,]+){0,5}? \+?<amount:amount>(?! (ALLY|ALLIES|ROUND|TURN|раз|DICE|C_|сам|ранен))( HP)? | \+<amount:amount> HP (себе | обратно)
  extra_harm: \+<amount:amount> (DMG )?(от )?<element> | \+<dice:amount> DMG
  harm: >-
    <amount:amount> (<word> )?DMG | DMG (в |по |- |: )?<amount:amount> | <amount:amount> <element> | (теря* | снима* | отнима* | сжира* | loses?) ~ <amount:amount> HP
    | по <amount:amount> HP | <amount:amount> HP(?= (EACH | в | за | a | per) ROUND) | (<gets> | нанос* | бь[ею]т | жж[ею]т | жарит | обжига* | ранит | deals?) ~ <dice:amount>(?! (HP|штук*))
    | (<gets> | нанос* | бь[ею]т | ранит | ранится) (в ответ )?(на |по )?<n:amount>(?= [,.]| в ответ|$) | (на|по) <dice:amount>(?= [,.]| (всем|по|EACH|<n> (\w+ )?FOE)|$) | <dice:amount> (всем | по | EACH | сверху) | еще <dice:amount>
  stun: >-
    оглуш* | оглох* | глуш[иа]т | цепене* | столбене* | в отключк* | в ступор* | без сознания | парали* | стан(ит|ят) | усыпл* | засыпа[ею]т | усн[еу]т | спит | замора* | замерза* | камене* | окамене* | выруба* | ошеломл*
    | (пропуска* | пропустит | теря[ею]т) ~ (TURN | ROUND | действие | атаку | удар) | не (может |могут )?(бьет | бьют | атаку* | атаковать | бить | действовать | ходит)
    | stun* | paraly* | freez* | sleeps? | (skips? | loses?) ~ (TURN | action)
  root: >-
    не (может |могут )?(двига* | сдвин* | шевел* | сбежать | убежать | (с|по)?мен(ить|ять) RANK) | сто[ия]т на месте | обездвиж* | прилипа* | приклеи* | увяза* | вязн[еу]т | опутыва* | застрева* | cannot move | rooted
  push: >-
    отбрас* | отталкива* | отбро[сш]* | отлета* | оттесн* | откидыва* | отшвыр* | (отступа* | пят[ия]тся | отход* | отодвига* | сдвига* | толка*) ~ (назад | RANK) | push* | knock*
  execute: >-
    (мгновенн* | сразу | на месте | тут же | instantly) (убива* | умира* | гибн* | погиба* | добива* | dies | kills?) | (убива* | умира* | гибн* | добива*) (сразу | мгновенно | на месте | наповал)
    | (снос* | отруб* | руб[ия]т) ~ голов* | казн[ия]т
  poison: отрав* | трав[ия]т | яд | кровот* | истека* | поджига* | загора* | гни[ею]т | poison* | bleed*

patterns:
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
  sting:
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
  stun:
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
    like: stun
    name: {ru: Путы, en: Snare}
    epithet: {ru: Цепкие, en: Clinging}
    signs: [root]
    status: {ru: путы, en: snare}
    lines: 'status: $declared, lasts $lasts, tags rooted and steadfast'
  curse:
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
  push:
    shelf: blow
    name: {ru: Отбросить назад, en: Knockback}
    epithet: {ru: Таранные, en: Battering}
    signs: [push]
    slots: [roll, who, when, whom, against, die, only, rounds, often, price, made]
    presets: {when: hit, whom: foe}
    then: $it steps back
  execute:
    like: push
    name: {ru: Убить на месте, en: Instant kill}
    title: {ru: Казнь, en: Execution}
    epithet: {ru: Смертельные, en: Lethal}
    signs: [execute]
    then: kill $it
  leech:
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
