dungeons:
  cellars:
    name:
      ru:
        one: Старые погреба
        aliases: [погреба, погреб, подвал]
        about: трактирщик клянётся, что там только мыши, и просит расплатиться вперёд
      en:
        one: The Old Cellars
        aliases: [cellars, cellar]
        about: the innkeeper swears it is only mice, and asks you to settle up first
    danger: 1
    guardian: rat_king
    deck: {monster: 3, trap: 3, treasure: 3, obstacle: 1}
    maps:
      - |
        ##.##
        .###.
        ##.##
        .###.
        ..E..
      - |
        #.#.#
        #####
        #.#..
        ..###
        ..E.#
      - |
        ###.#
        #.###
        ###..
        ..##.
        .#E..

cards:
  rat_king:
    kind: monster
    portrait: 🐀
    name:
      ru:
        one: крысиный король
        accusative: крысиного короля
        about: сорок крыс, один узел и абсолютная монархия
      en:
        one: rat king
        about: forty rats, one knot and an absolute monarchy
    hp: 8
    attack: 5
    sweeps: true
    loot: {gold: 20, items: [rat_crown], one_of: [cleaver, padded_jack, chainmail]}

  fat_rat:
    kind: monster
    portrait: 🐁
    name:
      ru:
        one: жирная крыса
        accusative: жирную крысу
        about: та самая мышь, о которой говорил трактирщик
      en:
        one: fat rat
        about: the mouse that the innkeeper mentioned
    hp: 4
    attack: 3
    dungeons: [cellars]

  drunk_goblin:
    kind: monster
    portrait: 👺
    name:
      ru:
        one: пьяный гоблин
        accusative: пьяного гоблина
        about: видит вдвое больше врагов и всё равно лезет
      en:
        one: drunken goblin
        about: sees twice as many of you and comes on anyway
    hp: 5
    attack: 3
    loot: {gold: 4}
    dungeons: [cellars]

  living_mould:
    kind: monster
    portrait: 🦠
    name:
      ru:
        one: живая плесень
        accusative: живую плесень
        about: когда-то была благородной
      en:
        one: living mould
        about: it used to be the noble kind
    hp: 5
    attack: 2
    regenerates: 1
    dungeons: [cellars]

  cellar_spider:
    kind: monster
    portrait: 🕷️
    name:
      ru:
        one: погребной паук
        accusative: погребного паука
        about: мухами брезгует с прошлой осени
      en:
        one: cellar spider
        about: has been above flies since last autumn
    hp: 4
    attack: 4
    loot: {items: [spider_rope]}
    dungeons: [cellars]

  barrel_mimic:
    kind: monster
    portrait: 🛢️
    name:
      ru:
        one: бочка-мимик
        accusative: бочку-мимика
        about: выдержка двенадцать лет, и она только что кончилась
      en:
        one: barrel mimic
        about: aged twelve years, and hungry for all of them
    hp: 6
    attack: 4
    defence: 1
    loot: {gold: 8}
    dungeons: [cellars]

  late_cellarer:
    kind: monster
    portrait: 🧟
    name:
      ru:
        one: покойный ключник
        accusative: покойного ключника
        about: умер, но расчёта не получил и поста не сдал
      en:
        one: late cellarer
        about: dead, but never paid off and so still on duty
    hp: 6
    attack: 3
    loot: {gold: 3, one_of: [healing_potion, supplies]}
    dungeons: [cellars]

  rat_tide:
    kind: monster
    portrait: 🐭
    name:
      ru:
        one: крысиный прилив
        about: пол шевелится, и его хватит на всех
      en:
        one: tide of rats
        about: the floor is moving, and there is enough of it for everyone
    hp: 4
    attack: 4
    sweeps: true
    least_party: 2
    dungeons: [cellars]

  runaway_dough:
    kind: monster
    portrait: 🍞
    name:
      ru:
        one: сбежавшее тесто
        about: его поставили подходить, и вот оно подошло
      en:
        one: runaway dough
        about: it was left to rise, and it has risen against you
    hp: 5
    attack: 6
    sweeps: true
    least_party: 3
    dungeons: [cellars]

  green_serpent:
    kind: monster
    portrait: 🐍
    name:
      ru:
        one: зелёный змий
        accusative: зелёного змия
        about: является только большим компаниям и валит всех разом
      en:
        one: demon drink
        about: appears only to large companies, and floors them all at once
    hp: 5
    attack: 7
    sweeps: true
    least_party: 4
    loot: {gold: 6, one_of: [rage_potion, healing_potion]}
    dungeons: [cellars]

  rat_trap:
    kind: trap
    portrait: 🪤
    name:
      ru:
        one: крысоловка
        accusative: крысоловку
        about: размер многое говорит о здешних крысах
      en:
        one: rat trap
        about: its size says a lot about the local rats
    damage: 3
    dungeons: [cellars]

  rolling_barrels:
    kind: trap
    portrait: 🎳
    name:
      ru:
        one: катящиеся бочки
        about: впервые выпивка сама идёт к вам
      en:
        one: rolling barrels
        about: for once the drink comes to you
    damage: 3
    dungeons: [cellars]

  slimy_stairs:
    kind: trap
    portrait: 🐌
    name:
      ru:
        one: склизкие ступени
        about: тринадцать штук, и каждую можно пересчитать спиной
      en:
        one: slimy steps
        about: thirteen of them, and your back can count each one
    damage: 2
    repeats: true
    dungeons: [cellars]

  mash_fumes:
    kind: trap
    portrait: 🥴
    name:
      ru:
        one: пары браги
        about: ноги ещё идут, а руки уже отдыхают
      en:
        one: mash fumes
        about: the legs go on, but the arms have called it a night
    damage: 1
    weakens: 1
    save: 5
    dungeons: [cellars]

  meat_hooks:
    kind: trap
    portrait: 🪝
    name:
      ru:
        one: мясные крюки
        about: качаются без ветра, и свободных много
      en:
        one: meat hooks
        about: they swing with no wind, and plenty are vacant
    damage: 3
    save: 3
    repeats: true
    dungeons: [cellars]

  innkeepers_stash:
    kind: treasure
    portrait: 👛
    name:
      ru:
        one: заначка трактирщика
        about: спрятана от жены, от мытаря и, увы, не от вас
      en:
        one: innkeeper's stash
        about: hidden from his wife and the taxman, but not from you
    loot: {gold: 12}
    dungeons: [cellars]

  pickle_shelf:
    kind: treasure
    portrait: 🥒
    name:
      ru:
        one: полка с соленьями
        about: между огурцами и грибами стоит что-то светящееся
      en:
        one: pickle shelf
        about: something glows between the gherkins and the mushrooms
    loot: {one_of: [healing_potion, rage_potion, stone_potion]}
    dungeons: [cellars]

  lost_property:
    kind: treasure
    portrait: 🧳
    name:
      ru:
        one: забытые вещи
        about: всё, что гости оставили в залог или вместо себя
      en:
        one: lost property
        about: all that guests have left as a pledge, or as remains
    loot: {one_of: [cleaver, padded_jack, rabbit_foot, cowards_boots]}
    dungeons: [cellars]

  good_cask:
    kind: treasure
    portrait: 🍺
    name:
      ru:
        one: заветный бочонок
        about: единственный неразбавленный во всём заведении
      en:
        one: the good cask
        about: the only one in the house that was never watered
    heals: 3
    dungeons: [cellars]

  wizards_tab:
    kind: treasure
    portrait: 🧾
    name:
      ru:
        one: счёт чародея
        about: гость расплатился свитками и исчез, буквально
      en:
        one: wizard's tab
        about: he paid in scrolls and vanished, literally
    loot: {one_of: [spark_scroll, frost_scroll, sleep_scroll]}
    dungeons: [cellars]

  rotten_floor:
    kind: obstacle
    portrait: 🕳️
    name:
      ru:
        one: провал в полу
        about: доски кончились раньше коридора
      en:
        one: hole in the floor
        about: the boards end before the passage does
    tools: [rope]
    damage: 2
    dungeons: [cellars]

  hungry_hound:
    kind: obstacle
    portrait: 🐕
    name:
      ru:
        one: цепной пёс
        about: не злой, просто не ел с позапрошлого хозяина
      en:
        one: chained hound
        about: not vicious, only unfed since the owner before last
    tools: [supplies]
    damage: 2
    dungeons: [cellars]

  empty_bottles:
    kind: corridor
    portrait: 🍾
    name:
      ru:
        one: пустые бутылки
        about: сотни. Здесь кто-то долго собирался с духом
      en:
        one: empty bottles
        about: hundreds. Somebody spent a long time here finding their courage
    dungeons: [cellars]

  dripping_vault:
    kind: corridor
    portrait: 💧
    name:
      ru:
        one: капель
        about: с потолка капает. Хочется верить, что вино
      en:
        one: dripping vault
        about: the ceiling drips. One hopes it is wine
    dungeons: [cellars]
