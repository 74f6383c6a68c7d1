# Raids, before they arrive. ../catalogue.yaml describes the fields.

signs:
  delay: (отклад* | задерж* | отлож* | отсроч* | оттяг*) ~ набег*( на <n:amount> TURN)? | набег* ~ (отклад* | задерж* | позже | опазд*)( на <n:amount> TURN)? | delay* ~ raid
  scout: развед* | (знаем | узна* | показыва* | видим | вид[ия]т | раскрыва*) ~ (состав* | набег* | кто (идет | придет)) | scout*

patterns:
  scout:
    shelf: field
    name: {ru: Разведка, en: Scouting}
    signs: [scout]
    slots: [when, price, roll, die, often]
    presets: {when: turn}
    reads: {when: {before: null, action: use}}
    then: scout the raid
  delay:
    like: scout
    name: {ru: Отложить набег, en: Delaying a raid}
    title: {ru: Отсрочка, en: Delay}
    signs: [delay]
    slots: [amount, when, price, roll, die, often]
    presets: {when: use}
    then: delay the raid by $amount turns
