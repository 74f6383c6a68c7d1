# Stat blocks: a new species, an engine, an item and how fast it is made.

# How a name in the accusative goes back to the nominative. The longest ending that fits is taken.
adjective_endings:
  {ую: ая, юю: яя, ого: ый, его: ий, кого: кий, гого: гий, хого: хий, ое: ое, ее: ее, ый: ый, ий: ий,
   яного: яной, льшого: льшой, злого: злой, лесного: лесной, боевого: боевой, морского: морской, стального: стальной,
   ночного: ночной, цепного: цепной, живого: живой, гнилого: гнилой, золотого: золотой, слепого: слепой}
noun_endings:
  {у: а, ю: я, а: "", я: ь, ея: ей, ая: ай, оя: ой, уя: уй, нка: нок, чка: чок, вца: вец, нца: нец, йца: ец, зня: зень,
   тня: тень, шня: шень, пса: пёс, льва: лев, зла: зёл, орла: орёл}

phrases:
  # What may stand before a new creature's name.
  breeding:
    - ru: >-
        (я? хочу|хотим|предлагаю|давайте)? (вывести|выве{дем,ду}|выво{дим,жу}|созда{ть,ем,ю,дим}|вырастить|выращива{ем,ю}|сотворить)
      means: accusative
    - ru: >-
        ((я? хочу|предлагаю)? (вывести|выво{дим,жу}|созда{ть,ем,ю})?) нов{ое,ый,ая,ую,ого} (существо|вид|монстр{,а}|тварь) (:|-|,)?
      en: (i want to|lets)? (breed|create|grow) | new (creature|species|monster) (:|-|,)?

  fact_link:
    - both: ',|:|-|\(|\)|и|а|and'

  facts:
    - both: <stat_fact> ((,|и|and)? <facts>)?

  fact:
    - ru: (с|со|имеет|у него/нее)? <stat_fact>
      en: (with|it? has)? <stat_fact>
    - ru: (выходит|получается|созда{ем,ю}|выводим|это)? нов{ое,ый}? (существо|вид|монстр|тварь)
      en: (it is|create)? new? (creature|species|monster)
      means: {new: true}
    - en: new? tier <n> (creature|species|monster)
      means: {new: true, tier: $n}
    - {both: <attack>, means: {attack: $attack}}
    - ru: (кусает|кусается|укус) <blow_of>
      en: (bite|bites) <blow_of>
      means: {weapon: teeth, attack: $blow_of}
    - ru: (бьет|атакует|дерется|стреляет из) <weapon> <blow_of>
      en: (attacks|fights) with <weapon> <blow_of>
      means: {weapon: $weapon, attack: $blow_of}
    - ru: <element> укус
      en: <element> bite
      means: {weapon: teeth, attack: {deals: $element}}
    - {both: <single_use>, means: {item: {used_up: true}}}
    - ru: осадн*? (орудие|машина)
      en: siege? engine | war machine
      means: {role: object, new: true}
    - ru: (сшива{ем,ю}|скрещива{ем,ю}|объединя{ем,ю}|сращива{ем,ю}) <breed> (и|с|со) <breed:other> (\( об{а,е} (исчезают|погибают|расходуются) \))?
      en: we? (stitch|merge|cross|fuse|sew) <breed> (and|with|to) <breed:other> together? (\( both (vanish|die|are consumed) \))?
      means: {parents: [$breed, $other]}
    - ru: стро{ится,им} за? <n> (ход*|дн*|день)
      en: (takes <n> turns/days to build|(is? built|builds) in <n> turns/days)
      means: {item: {made: 1, every: $n}}
    - ru: <daily> <made> по? <count> <article>? | <made> по? <count> <article>? <daily> | по? <count> <article> <daily>
      en: <made> <count> <article>? <daily> | <daily> <made> <count> <article>? | <count> <article> (is/are made/brewed)? <daily>
      means: {item: {made: $count}}
    - {ru: <daily> <made> <article> | <made> <article> <daily>, means: {item: {made: 1}}}
    - ru: <made> по? <count> <article>? (за|в|раз в|каждые) <n> (ход*|дн*)
      en: <made> <count> <article>? every <n> turns/days
      means: {item: {made: $count, every: $n}}
    - ru: (на складе|в запасе|храним|хранится|запас)? (не (больше|более)|максимум|до) <count> <article>? (на складе|в запасе)?
      en: we? can? (store|keep|stock|hold)? (up to|at most|max|maximum|no more than) <count> <article>? (in stock/store)?
      means: {item: {most: $count}}
    - ru: (1|единственн*) <weapon>
      en: (1|unique) <weapon>
      means: {item: {at_once: 1, weapon: $weapon}}
    - ru: в поход* (его|ее) (тащат|несут) существа общим размером <n>
      en: needs haulers of total size <n>
      means: {item: {haulers: $n}}

  # A creature's own attack. Spitting is the mouth's doing, and reaches every rank.
  attack:
    - ru: (<damage>|атака) <is>? <blow_of> | (<deals>|бьет|атакует|дышит) <blow_of> | <own_die> <damage> <of_element>? | <deals>? <of_element> <damage>
      en: (<damage>|attack) <is>? <blow_of> | (<deals>|breathes) <blow_of> | <own_die> <of_element>? <damage> | <deals>? <of_element> <damage>
    - ru: (плюется|плюет|стреляет|пуляет) <blow_of>
      en: (spits|shoots) <blow_of>
      means: {weapon: teeth, reach: shooting}
  blow_of:
    - ru: на? <own_die> <damage>? <of_element>? | <of_element> (на? <own_die> <damage>?)?
      en: for? <own_die> <of_element>? <damage>? | <of_element> (for? <own_die> <damage>?)?
  own_die:
    - {both: <usual_die>}
    - {both: <dice>, means: {attack_of: $dice}}
  of_element:
    - {both: <element>, means: {deals: $element}}

  stat_fact:
    - ru: <n>/<nth:n> ус | ус <is>? <n>
      en: tier <is>? <n>
      means: {tier: $n}
    - both: <count> <hp> | <hp> <is>? <count>
      means: {hp: $count}
    - both: <armour> <is>? <n> | <n> <armour>
      means: {armor: $n}
    - ru: размер* <is>? <n>
      en: size <is>? <n>
      means: {size: $n}
    - ru: (цен{а,ой}|стоимость*|стоит|потребность) <is>? <n> мотивации?
      en: (cost*|price|need*) <is>? <n> motivation?
      means: {cost: $n}
    - ru: (люб{ит,ят}|обожа{ет,ют}|предпочита{ет,ют}|предпочтения :?|мотивация :?)? <likes>
      en: (likes|prefers|loves)? <likes>
      means: {prefers: $likes}
    - ru: (свойств* :?)? <traits>
      en: (trait* :?)? <traits>
      means: {traits: $traits}
    - ru: лета{ет,ют}
      en: flies | can fly
      means: {traits: [flight]}
    - ru: кусается | кусает
      en: bites
      means: {weapon: teeth}
    - {ru: царапается, means: {weapon: claws}}
    - ru: (бьет|вооружен*|оружие <is>?|атакует|стреляет из|дерется)? <weapon>
      en: (armed with|fights with|weapon :?|wields)? <weapon>
      means: {weapon: $weapon}
    - {both: <tag>, means: {tags: [$tag]}}
  is:
    - both: ':|-|='
  likes:
    - {both: <currency>, means: [$currency]}
    - both: '<currency> (,|>)? (потом|затем|и|then|and)? <likes>'
      means: [$currency, $likes]

  daily:
    - ru: (за|в|каждый) (день|ход) | ежедневно
      en: (per|each|every)? day/turn | daily
  made:
    - ru: вор? (дела{ем,ю,ет,ется,ются}|вар{им,ю,ит,ится,ятся}|производ{им,ится,ятся}|изготавлива{ем,ется,ются}|собира{ем,ется}|мастер{им,ю}|гото{вим,вится}|гоним)
      en: we? (make|brew|produce|craft|build) | thief? (makes|produces|brews)
  article:
    - ru: штук* | шт | бочк* | бочек | бутыл* | порци* | бомб* | зель* | зелий | склянк* | гранат* | шаш{ка,ку,ки,ек} | ловуш{ка,ку,ки,ек} | заряд* | <namesake_in_any_case> <namesake_in_any_case>?
      en: barrel* | bomb* | potion* | flask* | grenade* | trap* | charge* | <namesake_in_any_case> <namesake_in_any_case>?

  single_use:
    - ru: одноразов* | на 1 (применение|использование)
      en: (single|1) use
