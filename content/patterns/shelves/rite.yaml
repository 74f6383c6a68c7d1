# Motivation and upkeep. ../catalogue.yaml describes the fields.

signs:
  cheaper: >-
    (потребност* | содержани* | запрос* | цена | требовани* | need | upkeep) (\S+ ){0,4}?(на |-|by )<n:amount>
    | дешевле на <n:amount> | на <n:amount> (MOTIVATION )?(дешевле | меньше MOTIVATION) | (треб* | прос[ия]т) на <n:amount> (MOTIVATION )?меньше
    | скидк* (\S+ ){0,4}?-?<n:amount> | -<n:amount> (к )?(потребност* | содержани* | цен* | стоимост* | требовани*)
  loss: (теря* | потеря* | отнима* | пропада* | сгора* | отказыва* | лиша* | уходит | loses?) ~ <amount:amount> <currency:currency> | -<amount:amount> (\w+ )??<currency:currency>
  gain: \+?<amount:amount> ((к | ко | в) )?((всей | всем | всех | EACH | любой | видам) ){0,2}<currency:currency>

patterns:
  income:
    shelf: rite
    name: {ru: Доход, en: Income}
    signs: [gain]
    weight: 1
    slots: [amount, currency, when, term, price, roll, per, cap, often, die, who, against, only]
    presets: {when: turn}
    reads: {when: {action: use, ally_dies: death}}
    then: $currency +$amount $term
  loot:
    like: income
    name: {ru: Трофеи, en: Spoils}
    themes: трофе* | мародер* | обыск* | обира* | loot*
    weight: 0
    presets: {when: victory}
  offering:
    like: income
    name: {ru: Жертва за мотивацию, en: Sacrifice for motivation}
    title: {ru: Подношение, en: Offering}
    signs: []
    presets: {when: use, price: 'victim:1', currency: fear, amount: 'n:2'}
  gamble:
    like: income
    name: {ru: Бросок на удачу, en: Gamble}
    signs: []
    presets: {when: turn, roll: 'faces:6', amount: 'n:2'}
  toll:
    like: income
    name: {ru: Потеря мотивации, en: Loss of motivation}
    title: {ru: Расплата, en: Toll}
    signs: [loss]
    then: $currency −$amount $term
  thrift:
    shelf: rite
    name: {ru: Дешёвое содержание, en: Cheaper upkeep}
    epithet: {ru: Неприхотливые, en: Frugal}
    signs: [cheaper]
    slots: [who, amount]
    when: upkeep
    then: need −$amount

usual:
  - {if: {pattern: [income, toll], when: [unsaid], roll: [unsaid], per: [unsaid], made: [unsaid]}, then: {when: once}}
  - {if: {pattern: [income, loot, toll, recruit], when: [unsaid], price: [any]}, then: {when: use}}
  - {if: {pattern: [income, toll], when: [unsaid], term: [turns], roll: [unsaid], per: [unsaid]}, then: {when: use}}
  - {if: {pattern: [income, toll], when: [unsaid], per: [slain, tally, fallen]}, then: {when: after}}
