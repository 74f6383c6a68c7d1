dungeons:
  mine:
    name:
      ru:
        one: Драконья копь
        aliases: [копь, шахта, копи]
        about: гномы перевыполнили план по глубине
      en:
        one: The Dragon's Mine
        aliases: [mine]
        about: the dwarves exceeded their target for depth
    danger: 3
    guardian: old_dragon
    deck: {monster: 7, trap: 5, treasure: 5, obstacle: 3}
    maps:
      - |
        ##.###
        .###.#
        ##.#.#
        #..###
        ####..
        .#.###
        .E##.#
      - |
        #.##.#
        ###.##
        #.###.
        ..#.##
        ####.#
        #..###
        ##.E.#
      - |
        .###.#
        ##.###
        .#...#
        ####.#
        #..###
        ###.#.
        #.E###

cards:
  old_dragon:
    kind: monster
    portrait: 🐉
    name:
      ru:
        one: старый дракон
        accusative: старого дракона
        about: помнит каждую монету и ни одного героя
      en:
        one: old dragon
        about: remembers every coin and not one hero
    hp: 22
    attack: 8
    defence: 2
    sweeps: true
    loot: {gold: 120, items: [dragon_heart, scale_coat], one_of: [rune_axe, troll_blood]}

  kobold_foreman:
    kind: monster
    portrait: 👷
    name:
      ru:
        one: кобольд-бригадир
        accusative: кобольда-бригадира
        about: вы без каски, и сейчас он покажет, зачем она нужна
      en:
        one: kobold foreman
        about: you have no helmet, and he will now show why you need one
    hp: 8
    attack: 5
    loot: {gold: 8, one_of: [pick, supplies, torch]}
    dungeons: [mine]

  cave_troll:
    kind: monster
    portrait: 🧌
    name:
      ru:
        one: пещерный тролль
        accusative: пещерного тролля
        about: заживает быстрее, чем соображает
      en:
        one: cave troll
        about: heals faster than he thinks
    hp: 13
    attack: 6
    regenerates: 1
    loot: {items: [troll_blood]}
    dungeons: [mine]

  salamander:
    kind: monster
    portrait: 🦎
    name:
      ru:
        one: саламандра
        accusative: саламандру
        about: доспех для неё вроде сковородки
      en:
        one: salamander
        about: regards armour as cookware
    hp: 8
    attack: 4
    pierces: true
    dungeons: [mine]

  night_shift:
    kind: monster
    portrait: 🧔
    name:
      ru:
        one: гном из ночной смены
        accusative: гнома из ночной смены
        about: смена началась в прошлом веке, гудка всё нет
      en:
        one: night-shift dwarf
        about: clocked on last century, and the whistle has yet to blow
    hp: 9
    attack: 6
    defence: 1
    loot: {gold: 15}
    dungeons: [mine]

  rock_worm:
    kind: monster
    portrait: 🪱
    name:
      ru:
        one: камнеед
        accusative: камнееда
        about: вы для него что-то вроде десерта
      en:
        one: rock worm
        about: thinks of you as the soft centre
    hp: 9
    attack: 6
    defence: 2
    loot: {gold: 20}
    dungeons: [mine]

  blood_bat:
    kind: monster
    portrait: 🦇
    name:
      ru:
        one: нетопырь-кровосос
        accusative: нетопыря-кровососа
        about: единственный, кто ценит ваш внутренний мир
      en:
        one: blood bat
        about: the only one here who cares what you are like inside
    hp: 7
    attack: 5
    drains: 2
    dungeons: [mine]

  dragon_brood:
    kind: monster
    portrait: 🐲
    name:
      ru:
        one: драконий выводок
        about: маленькие, милые и уже огнеопасные
      en:
        one: dragon's brood
        about: small, sweet and already a fire risk
    hp: 8
    attack: 7
    sweeps: true
    least_party: 2
    loot: {gold: 12}
    dungeons: [mine]

  overloaded_cage:
    kind: trap
    portrait: 🛗
    name:
      ru:
        one: перегруженная клеть
        about: рассчитана на одного гнома, и то натощак
      en:
        one: overloaded cage
        about: rated for one dwarf, before breakfast
    damage: 5
    save: 5
    repeats: true
    least_party: 2
    dungeons: [mine]

  crowded_gangway:
    kind: trap
    portrait: 🌉
    name:
      ru:
        one: шаткие мостки
        about: на табличке было «не больше трёх», но её унесло вместе с четвёртым
      en:
        one: shaky gangway
        about: the sign said three at most, but it went down with the fourth
    damage: 5
    save: 5
    repeats: true
    least_party: 4
    dungeons: [mine]

  firedamp:
    kind: trap
    portrait: 💥
    name:
      ru:
        one: рудничный газ
        about: канарейка уволилась первой
      en:
        one: firedamp
        about: the canary was the first to resign
    damage: 5
    dungeons: [mine]

  runaway_cart:
    kind: trap
    portrait: 🛒
    name:
      ru:
        one: шальная вагонетка
        accusative: шальную вагонетку
        about: ходит по кругу и строго по расписанию
      en:
        one: runaway cart
        about: runs in a loop, and always on time
    damage: 4
    save: 3
    repeats: true
    dungeons: [mine]

  steam_vent:
    kind: trap
    portrait: 💨
    name:
      ru:
        one: паровая трещина
        accusative: паровую трещину
        about: герой на пару полезнее жареного
      en:
        one: steam vent
        about: steamed hero is healthier than fried
    damage: 3
    repeats: true
    dungeons: [mine]

  rotten_props:
    kind: trap
    portrait: 🪵
    name:
      ru:
        one: гнилая крепь
        accusative: гнилую крепь
        about: держалась на честном слове, а вы чихнули
      en:
        one: rotten props
        about: held up by habit, until you sneezed
    damage: 4
    save: 5
    dungeons: [mine]

  gold_fever:
    kind: trap
    portrait: 🤑
    name:
      ru:
        one: золотая лихорадка
        accusative: золотую лихорадку
        about: стены блестят, и руки трясутся сами
      en:
        one: gold fever
        about: the walls glitter, and hands start to shake
    damage: 2
    weakens: 2
    dungeons: [mine]

  gold_vein:
    kind: treasure
    portrait: 💎
    name:
      ru:
        one: золотая жила
        about: ради неё всё и затевалось
      en:
        one: gold vein
        about: what all this was for
    loot: {gold: 40}
    dungeons: [mine]

  dwarven_forge:
    kind: treasure
    portrait: ⚒️
    name:
      ru:
        one: гномья кузня
        about: заказ готов, заказчик съеден
      en:
        one: dwarven forge
        about: the order is ready and the customer eaten
    loot: {one_of: [rune_axe, chainmail, silver_mace]}
    dungeons: [mine]

  blasting_store:
    kind: treasure
    portrait: 🧨
    name:
      ru:
        one: склад взрывника
        about: от самого взрывника остался силуэт
      en:
        one: blaster's store
        about: of the blaster himself there remains an outline
    loot: {one_of: [fireball_scroll, fireball_scroll, frost_scroll]}
    dungeons: [mine]

  hot_spring:
    kind: treasure
    portrait: ♨️
    name:
      ru:
        one: горячий источник
        about: лечит всё. Лавровый лист в воде слегка настораживает
      en:
        one: hot spring
        about: cures everything. The bay leaf in it is a slight worry
    heals: 6
    dungeons: [mine]

  first_aid_post:
    kind: treasure
    portrait: ⛑️
    name:
      ru:
        one: медпункт
        about: журнал травм обрывается на слове «дра»
      en:
        one: first-aid post
        about: the accident book breaks off at "dra"
    loot: {items: [healing_potion], one_of: [troll_blood, mending_scroll, rage_potion]}
    dungeons: [mine]

  bottomless_shaft:
    kind: obstacle
    portrait: 🌀
    name:
      ru:
        one: бездонный ствол
        about: брошенный камень пока не отчитался
      en:
        one: bottomless shaft
        about: the stone you dropped has yet to report back
    tools: [rope]
    damage: 4
    dungeons: [mine]

  sheer_face:
    kind: obstacle
    portrait: 🧗
    name:
      ru:
        one: отвесная стена
        about: лестницу списали как излишество
      en:
        one: sheer face
        about: the ladder was written off as a luxury
    tools: [rope, pick]
    damage: 3
    dungeons: [mine]

  long_drift:
    kind: obstacle
    portrait: 🛤️
    name:
      ru:
        one: бесконечный штрек
        about: три дня пути, и на третий товарищи выглядят аппетитно
      en:
        one: endless drift
        about: three days long, and by the third your friends look tasty
    tools: [supplies]
    damage: 3
    dungeons: [mine]

  safety_notice:
    kind: corridor
    portrait: ⚠️
    name:
      ru:
        one: плакат по охране труда
        about: "«Дней без происшествий: 0». Ноль высечен в камне"
      en:
        one: safety notice
        about: it counts the days without an accident, and the nought is carved in stone
    dungeons: [mine]

  scorched_gallery:
    kind: corridor
    portrait: 🌋
    name:
      ru:
        one: оплавленная штольня
        about: на стене пять теней в героических позах
      en:
        one: scorched gallery
        about: five shadows on the wall, in heroic poses
    dungeons: [mine]
