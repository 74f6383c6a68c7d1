# Words in an unread sentence that put the sentences around it in doubt.
phrases:
  # It limits or prices something, whatever else it says.
  restriction:
    - ru: >-
        только | лишь | кроме | однако | исключ* | исключени* | при услови* | зато | взамен | за это | ценой | цен{а,у} | плат{а,ит,им,ят}
        | сто{ит,ят,имость} | трат* | требу* | нуж{ен,на,но,ны} | расходу* | одноразов* | перезаряд* | перезаряжа* | длится
        | не (действу*|работа*|чаще|больше|более|складыва*) | раз в/за | пропада* | исчеза* | лома{ется,ются}
      en: >-
        only | except | unless | however | provided | in exchange/return | cost* | price | spend* | pay* | require* | need* | consume*
        | cooldown | recharge* | last{s,ing} | once | twice | (doesnt|not|dont) (work|apply|affect|stack) | at most | immune | unaffected
        | wears off | fade* | expire* | break*
    - both: <made> <count>

  # It may do so, if it also has a word of the game in it.
  doubt:
    - ru: не | нет | ни | нельзя | никогда | всегда | медленн* | без | но | если | когда | пока | после | при | долж* | иначе | до | максимум | теря* | штраф*
      en: not | no | never | always | slow* | cant | cannot | dont | doesnt | wont | without | but | if | when | while | until | after | must | otherwise | lose* | penalty
    - both: <number> | <times>
  number:
    - both: <n> | <signed> | <dice> | <signed_dice> | <nth> | <span>

  game_word:
    - both: <noun> | <stat> | <currency> | <battle> | <rank> | <extra_dice> | <whole_project> | <signed> | <dice> | <namesake_in_any_case>
    - ru: раунд* | ход{,а,ов,у,ит,ят} | двига* | ус | день | дн{я,ей} | это | этого | он | она | оно | они | их | его
      en: round* | turn* | move* | tier | day* | it | this | they | them

  # A sentence that begins so goes on from the one before, or sets the scene for the next.
  lead_in:
    - both: <no_name> | <row>
    - ru: (а|и)? (но | потом | затем | дальше | далее | позже | впоследствии | иначе | тогда | правда | хотя | наоборот | все{,м}? <other>)
      en: and? (but | then | afterwards | later | thereafter | otherwise | though | although | all? <other> | everyone else)
    - ru: (а|и) <no_name>

  # It does no harm until it is told how much, and the rule before it stands without it.
  affliction:
    - both: <afflicts> | <afflicted>
  and_affliction:
    - both: ',? (и|а еще|and) (<afflicts> (цель|враг{а,ов}|target|enemy)? | <afflicted>)'

  # Whatever follows may be what they do, and no standing rule.
  doer:
    - ru: маг | клирик | файтер | вор | лорд | я
      en: mage | cleric | thief | lord | i

  whole_project:
    - ru: доктрин{а} | ритуал | обряд | все это | эффект* | бонусы | работа{ет,ют}
      en: doctrine | ritual | rite | all of? this | effect* | bonuses | work/works

  # In a name, it shows that the rule is not for the whole army.
  for_some:
    - {ru: для | <of_a_species>, en: for}
  # In a forge step's name or story, it shows that the step is not for all such arms, or not for good.
  narrowing:
    - ru: >-
        себе | мо{й,я,е,ю} | сво{й,я,е,ю} | личн* | лорда | половин* | част{ь,и} | некотор* | нескольк* | гварди* | элиты | пехоты | передовой
        | авангарда | временн* | на сегодня | завтрашн* | перед <battle>/набегом
      en: my | myself | personal | half | some | few | rookie* | veteran* | elite | officer* | temporary | for today
  of_a_species:
    - ru: гоблинск* | ороч{ий,ья,ье,ьи,ьих,ью} | тролл{ьи,ьих} | троллин* | крысин* | пауч{ий,ья,ье,ьи,ьих,ью} | скелетн*
      en: orcish | goblinish

  # In a name, it gives the rule's harm a type.
  tainted:
    - {ru: отравлен* | зажигательн* | горящ* | пылающ*, en: poisoned | venom* | flaming}

  # In a name, it says where the rule works.
  at_the_door:
    - ru: (у|на|при|перед) (вход*|ворот*|порог*|двер*)
      en: (at|by) (entrance|gate*|door*)

  # In a name, what follows is not whom the rule is for.
  opposing:
    - {ru: от | против | вместо, en: against | vs | anti | instead of}

  # In a creature's name, it says how the creature is got or how long it stays.
  proviso_of_a_breed:
    - {ru: временн* | призванн* | бесплатн* | все | кажд*, en: temporary | summoned | free | all | each | from | into | for | with | without}

  # It has a thing, of which there may be one or many.
  owner:
    - ru: владел{ец,ьца,ьцу} | носител{ь,я,ю,ем} | хозя{ин,ину}
      en: owner | owners | wearer | bearer | carrier

  # To the rulebook it is one weapon, and to a player much more.
  magic:
    - {ru: 'маги{я,и,ю,ей}', en: magic}

  # It is the speaker's own, and not every one of its kind.
  own_weapon:
    - ru: мо{й,я,е,ю,ему,ей} (меч{,у}|топор{,у}|копь{е,ю}|лук{,у}|дубин{а,у,е}|посох{,у})

  # A first line that begins so is a condition, and no name.
  no_name:
    - ru: если | когда | пока | только | лишь | при | против | по | в | во | раз | после | перед | кроме | без | кажд* | ночью | днем | иногда | у | для
      en: if | when | while | only | against | vs | on | in | at | once | after | before | unless | except | each | every | during | sometimes | for
    - ru: (маг|клирик|файтер|вор|лорд|я|мы) <word> <word>
      en: (mage|cleric|thief|lord|i|we) <word> <word>
