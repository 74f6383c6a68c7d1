# The rulebook names these species. Their stat blocks are ours.
creatures:
  imp:
    portrait: 😈
    name:
      ru:
        one: бес-прислужник
        few: беса-прислужника
        many: бесов-прислужников
        accusative: беса-прислужника
        aliases: [бес, имп, бесёнок, чертёнок]
        about: подаёт, приносит, поджигает; иногда в нужном порядке
      en:
        one: imp
        many: imps
        aliases: [servant imp, devil]
        about: fetches, carries and sets alight, now and then in the right order
    tier: 1
    hp: 4
    armor: 11
    weapon: embers
    cost: 3
    prefers: [knowledge, power, fear, gold]
    traits: [flight]
    tags: [demon, thrower]
    temperament: burn
    discipline: 1

  goblin:
    portrait: 👺
    name:
      ru:
        one: гоблин
        few: гоблина
        many: гоблинов
        accusative: гоблина
        aliases: [гоб, гобла, гоблинша, гоблинчик, гоблинёнок]
        about: дёшев, жаден и уверен, что убьют соседа
      en:
        one: goblin
        many: goblins
        aliases: [gob, gobbo]
        about: cheap, greedy and sure that the next one over will die first
    tier: 1
    hp: 5
    armor: 11
    weapon: sword
    cost: 3
    prefers: [gold, power, fear, knowledge]
    tags: [greenskin]
    temperament: steady
    discipline: 1

  giant_rat:
    portrait: 🐀
    name:
      ru:
        one: гигантская крыса
        few: гигантские крысы
        many: гигантских крыс
        accusative: гигантскую крысу
        aliases: [крыса, крыс, крысюк, крыска]
        about: кусает один раз, а помнят её до вечера
      en:
        one: giant rat
        many: giant rats
        aliases: [rat]
        about: bites once and is remembered all day
    tier: 1
    hp: 2
    armor: 10
    weapon: teeth
    cost: 2
    prefers: [fear, gold, power, knowledge]
    traits: [disease]
    tags: [beast]
    temperament: burn
    discipline: 0

  giant_bat:
    portrait: 🦇
    name:
      ru:
        one: гигантская летучая мышь
        few: гигантские летучие мыши
        many: гигантских летучих мышей
        accusative: гигантскую летучую мышь
        aliases: [летучая мышь, мышь, мышка, летучка, нетопырь]
        about: висит вниз головой и видит наши дела в верном свете
      en:
        one: giant bat
        many: giant bats
        aliases: [bat]
        about: hangs upside down, and so sees our affairs as they are
    tier: 1
    hp: 3
    armor: 14
    weapon: teeth
    cost: 3
    prefers: [power, fear, knowledge, gold]
    traits: [flight]
    tags: [beast]
    temperament: burn
    discipline: 0

  giant_spider:
    portrait: 🕷️
    name:
      ru:
        one: гигантский паук
        few: гигантских паука
        many: гигантских пауков
        accusative: гигантского паука
        aliases: [паук, паучиха, паучок]
        about: единственный здесь, кто упаковывает гостей с собой
      en:
        one: giant spider
        many: giant spiders
        aliases: [spider]
        about: the only one here who wraps guests to go
    tier: 1
    hp: 9
    armor: 13
    weapon: teeth
    cost: 4
    prefers: [knowledge, fear, gold, power]
    traits: [web]
    tags: [beast]
    temperament: thrifty
    discipline: 0

  zombie:
    portrait: 🧟
    name:
      ru:
        one: зомби
        few: зомби
        many: зомби
        accusative: зомби
        aliases: [зомбак, мертвяк, мертвец]
        about: не спит, не ест и не считает смерть поводом для отгула
      en:
        one: zombie
        many: zombies
        aliases: [walker]
        about: does not sleep, eat or count death as grounds for a day off
    tier: 1
    hp: 6
    armor: 9
    weapon: fists
    cost: 4
    prefers: [fear, knowledge, power, gold]
    traits: [undead]
    temperament: burn
    discipline: 0

  bugbear:
    portrait: 🐻
    name:
      ru:
        one: багбир
        few: багбира
        many: багбиров
        accusative: багбира
        aliases: [багбер, бугай]
        about: отбирает у героев оружие, а у своих обед
      en:
        one: bugbear
        many: bugbears
        about: takes weapons from heroes and lunch from colleagues
    tier: 1
    hp: 12
    armor: 13
    weapon: spear
    cost: 5
    prefers: [power, gold, fear, knowledge]
    traits: [disarm]
    tags: [greenskin]
    temperament: steady
    discipline: 1

  orc_berserker:
    portrait: 👹
    name:
      ru:
        one: орк-берсерк
        few: орка-берсерка
        many: орков-берсерков
        accusative: орка-берсерка
        aliases: [орк]
        about: знает один тактический приём и очень им доволен
      en:
        one: orc berserker
        many: orc berserkers
        aliases: [orc, ork]
        about: knows one tactic and is delighted with it
    tier: 2
    hp: 11
    armor: 13
    weapon: axe
    cost: 7
    prefers: [power, gold, fear, knowledge]
    traits: [berserk, "enmity:knightly"]
    tags: [greenskin]
    temperament: burn
    discipline: 0

  forest_troll:
    portrait: 🧌
    name:
      ru:
        one: лесной тролль
        few: лесных тролля
        many: лесных троллей
        accusative: лесного тролля
        aliases: [тролль, троль]
        about: зарастает быстрее, чем думает; по пятницам ворошит компост
      en:
        one: forest troll
        many: forest trolls
        aliases: [troll]
        about: heals faster than he thinks, and turns the compost on Fridays
    tier: 2
    hp: 24
    armor: 12
    size: 2
    weapon: club
    cost: 8
    prefers: [gold, fear, power, knowledge]
    traits: [regeneration, eco_thinking]
    temperament: steady
    discipline: 0

  skeleton:
    portrait: ☠️
    name:
      ru:
        one: скелет
        few: скелета
        many: скелетов
        accusative: скелета
        aliases: [скелет-лучник, скелетон, костяк]
        about: стреляет не дыша, а ответные стрелы пропускает сквозь рёбра
      en:
        one: skeleton
        many: skeletons
        aliases: [skeleton archer, skelly]
        about: never breathes on the shot, and lets the reply pass between his ribs
    tier: 2
    hp: 11
    armor: 12
    weapon: bow
    cost: 6
    prefers: [fear, knowledge, power, gold]
    traits: [undead, holey]
    temperament: steady
    discipline: 2

  werewolf:
    portrait: 🐺
    name:
      ru:
        one: волколак
        few: волколака
        many: волколаков
        accusative: волколака
        aliases: [оборотень, вервольф, волк]
        about: возит седока, не выносит летучих мышей и линяет на трон
      en:
        one: werewolf
        many: werewolves
        aliases: [wolf, wolves, lycan]
        about: carries a rider, cannot abide bats and sheds on the throne
    tier: 2
    hp: 14
    armor: 14
    weapon: claws
    cost: 7
    prefers: [power, fear, gold, knowledge]
    traits: [mount, regeneration, "enmity:giant_bat"]
    tags: [beast]
    temperament: burn
    discipline: 1

  giant_skeleton:
    portrait: 🦴
    name:
      ru:
        one: скелет гиганта
        few: скелета гиганта
        many: скелетов гиганта
        accusative: скелета гиганта
        aliases: [гигантский скелет, большой скелет, скелет великана, скелеты гигантов]
        about: при жизни был выше всего этого, теперь просто выше
      en:
        one: giant skeleton
        many: giant skeletons
        aliases: [skeleton giant, bone giant]
        about: in life he was above all this; now he is just above
    tier: 2
    hp: 18
    armor: 11
    size: 2
    weapon: club
    cost: 8
    prefers: [fear, knowledge, power, gold]
    traits: [undead, holey]
    temperament: steady
    discipline: 1

  dark_mistress:
    portrait: 💋
    name:
      ru:
        one: тёмная госпожа
        few: тёмные госпожи
        many: тёмных госпож
        accusative: тёмную госпожу
        aliases: [госпожа, темная госпожа]
        about: лечит своих, чтобы их хватило надолго
      en:
        one: dark mistress
        many: dark mistresses
        aliases: [mistress]
        about: heals her own so that they last longer
    tier: 3
    hp: 32
    armor: 16
    weapon: whip
    cost: 14
    prefers: [power, gold, knowledge, fear]
    traits: [torment, pain_bridge, healing]
    temperament: steady
    discipline: 2

  warlock_shade:
    portrait: 👻
    name:
      ru:
        one: тень колдуна
        few: тени колдуна
        many: теней колдуна
        accusative: тень колдуна
        aliases: [тень, призрак, тени колдунов]
        about: колдун давно умер, а дурной характер остался
      en:
        one: warlock's shade
        many: warlock's shades
        aliases: [shade, warlock shade, shadow, ghost]
        about: the warlock is long dead, but his temper stayed on
    tier: 3
    hp: 32
    armor: 17
    weapon: grave_chill
    cost: 14
    prefers: [knowledge, power, fear, gold]
    traits: [undead, incorporeal_attack, fear, flat, mental_order]
    tags: [incorporeal]
    temperament: thrifty
    discipline: 2

  lord:
    portrait: 🦹
    name:
      ru:
        one: Тёмный Лорд
        few: Тёмных Лорда
        many: Тёмных Лордов
        accusative: Тёмного Лорда
        aliases: [лорд]
        about: начальство; в бою появляется редко и об этом жалеет
      en:
        one: Dark Lord
        many: Dark Lords
        aliases: [lord]
        about: the management, seldom seen in battle and sorry when it is
    role: lord
    tier: 3
    hp: 10
    armor: 12
    weapon: sword
    temperament: steady
    discipline: 2
