# Traps and supplies. ../catalogue.yaml describes the fields.

terms:
  thrown: >-
    (бомб* | гранат* | склянк* | горш* | бутыл* | шашк* | колб* | мешоч* | бочк* | бочон* | банк[ауи] | снаряд* | bombs?
    | grenades? | сет[ьи] | сетк* | порош* | флешк* | метает* | кидает* | пакет* | кувшин* | яйц* | дротик*)
  drunk: >-
    (зель* | эликсир* | настойк* | отвар* | пойл* | микстур* | бинт* | аптечк* | маз[ьи] | самогон* | фляг* | potions?
    | пьет* | выпи* | глото* | порци* | пилюл* | таблет*)

signs:
  capture: >-
    (бер[еу][тм]* | взять | попада* | захват*) ~ в плен | пленя* | captur*
    | (у нас | оказыва*) в плену | станов* (нашим |ALLIES )?пленн*
  mercy: >-
    (не убива* | вместо (того чтобы )?(убийства | смерти | убить | убивать)) (, )?~ (в плен | пленн* | оглуша* | выруба*)
    | (убит* | добит* | поверженн*) ~ не (умира* | гибн* | погиба*) (, )?~ (в плен | пленн*) | (смертельн* | добивающ*) удар ~ в плен
    | не (умира* | гибн* | погиба*) (, )?а ~ (в плен | пленн*) | не убит* (, )?а ~ в плен
    | не (добива* | убива*) (, )?а ~ в плен
  prisoners: (1 (из )?)?(убит* | труп* | павш*) ([^\s.]+ ){0,4}?(счита* | оказыва* | станов*) (пленн* | жив*)

patterns:
  trap:
    like: sting
    shelf: device
    name: {ru: Ловушка, en: Trap}
    epithet: null
    themes: >-
      ловушк* | капкан* | ям[аыуе] | растяжк* | мин[аыу] | обвал* | наступ* | коридор* | вход* | порог* | потол* | пол[уе]? | чеснок | trap* | pit
      | пада[ею]т | руш* | самострел* | ведр* | бревн* | наковальн* | кольями | кипящ*
    crafts: [invent, forge]
    slots: [amount, whom, made, roll, only, element, against, when, die, rounds, often, price, aim, who]
    presets: {when: before, whom: first, amount: 'n:1d6'}
  bomb:
    like: sting
    shelf: device
    name: {ru: Бомба, en: Bomb}
    epithet: null
    themes: <thrown>
    crafts: [invent]
    slots: [amount, whom, made, element, who, often, against, when, roll, die, price, aim, only, rounds]
    presets: {when: action, whom: nearest, amount: 'n:1d6', made: 'daily:1'}
  gas:
    like: stun
    shelf: device
    name: {ru: Оглушающий припас, en: Stunning supply}
    epithet: null
    themes: <thrown>
    crafts: [invent]
    slots: [whom, made, lasts, roll, who, when, against, die, often, price, aim, ends, only, rounds]
    presets: {when: action, whom: nearest, lasts: 'rounds:1', made: 'daily:1'}
  glue:
    like: gas
    name: {ru: Липкий припас, en: Sticky supply}
    signs: [root]
    status: {ru: путы, en: snare}
    lines: 'status: $declared, lasts $lasts, tags rooted and steadfast'
  smoke:
    like: curse
    shelf: device
    name: {ru: Дымовая завеса, en: Smoke screen}
    title: null
    epithet: null
    themes: <thrown>
    crafts: [invent]
    presets: {when: action, whom: enemies, stat: hit, by: 'n:-1', lasts: 'rounds:1', made: 'daily:1'}
    status: {ru: помеха, en: hindrance}
  slick:
    like: curse
    shelf: device
    name: {ru: Помеха перед боем, en: Prepared ground}
    title: null
    epithet: null
    themes: null
    crafts: [invent]
    presets: {when: before, whom: front, stat: hit, by: 'n:-1'}
    status: {ru: помеха, en: hindrance}
  potion:
    like: leech
    shelf: device
    name: {ru: Лечебное зелье, en: Healing potion}
    epithet: null
    themes: <drunk>
    crafts: [invent]
    presets: {when: action, whom: self, only: wounded, amount: 'n:1d6', made: 'daily:1'}
  brew:
    like: curse
    shelf: device
    name: {ru: Боевое зелье, en: Battle brew}
    title: null
    epithet: null
    signs: [boon, malus]
    themes: <drunk>
    crafts: [invent]
    presets: {when: action, whom: self, made: 'daily:1'}
    friendly: true
    status: {ru: кураж, en: fervour}
  capture:
    like: push
    shelf: device
    name: {ru: Взять в плен, en: Capture}
    title: {ru: Ловчая снасть, en: Capture}
    epithet: {ru: Ловчие, en: Catching}
    signs: [capture]
    then: capture $it
  caltrops:
    shelf: device
    name: {ru: Шипы под ноги, en: Caltrops}
    signs: [harm]
    crafts: [invent]
    themes: <enters>
    slots: [amount, when, whom, made, element, against, only]
    presets: {when: before, whom: enemies}
    status: {ru: шипы под ногами, en: caltrops}
    then: apply $status to $it
    lines: |
      status: $declared
      when: moving; if: rank = 1; then: deal self $amount $element damage
  mercy:
    shelf: device
    name: {ru: Плен вместо смерти, en: Capture instead of a kill}
    title: {ru: Брать живьём, en: Taken alive}
    epithet: {ru: Ловчие, en: Catching}
    signs: [mercy]
    slots: [who, against, roll, die, only, often, made, rounds]
    when: instead of damage
    foe: target
    if: blow is lethal
    then: capture target
  prisoners:
    shelf: device
    name: {ru: Пленник после боя, en: A prisoner after battle}
    title: {ru: Недобитки, en: Left for dead}
    signs: [prisoners]
    slots: [when, against, roll, die]
    presets: {when: victory}
    to: random enemy who fought where dead and $against
    then: take alive chosen
  whetstone:
    like: brew
    name: {ru: Расходник на один бой, en: A supply for one battle}
    signs: [boon]
    themes: расходник* | одноразов* | на 1 BATTLE
    presets: {when: before, whom: self, made: 'daily:1'}
    status: {ru: подготовка, en: readiness}
  strewn:
    like: caltrops
    name: {ru: Шипы на каждом шагу, en: Caltrops at every step}
    themes: null
    lines: |
      status: $declared
      when: moving; then: deal self $amount $element damage
  time_bomb:
    shelf: device
    name: {ru: Урон с задержкой, en: Delayed damage}
    signs: []
    slots: [amount, fuse, whom, when, element, who, against, made, often, price, only, roll, die, aim]
    presets: {when: action, whom: nearest, amount: 'n:1d6'}
    status: {ru: горящий фитиль, en: burning fuse}
    then: 'if not ($it bears $status) then (counter #fuse of $it = 0, apply $status to $it)'
    lines: |
      counter: #fuse ru «сгоревший фитиль» en «fuse burnt», per battle, for each creature

      status: $declared
      when: round start; then: counter #fuse +1, if counter #fuse at least $fuse then (deal self $amount $element damage, remove $status)
