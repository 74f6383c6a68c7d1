# The game names the five kinds of path card. These cards and their numbers are ours.
cards:
  entrance:
    kind: corridor
    portrait: 🚪
    name:
      ru:
        one: вход
        about: он же выход, если повезёт
      en:
        one: entrance
        about: also the exit, with luck

  place_of_death:
    kind: treasure
    portrait: 🪦
    name:
      ru:
        one: место смерти
        about: здесь кто-то тоже решил открыть ещё одну карту
      en:
        one: place of death
        about: someone else thought they would turn just one more card

  # Met in every dungeon.
  empty_passage:
    kind: corridor
    portrait: 👣
    name:
      ru:
        one: пустой коридор
        about: ничего. Подозрительно ничего
      en:
        one: empty passage
        about: nothing. A suspicious amount of nothing
    dungeons: [cellars, crypt, mine]

  chalk_arrows:
    kind: corridor
    portrait: 🧭
    name:
      ru:
        one: меловые стрелки
        about: все подписаны «выход» и все смотрят в разные стороны
      en:
        one: chalk arrows
        about: each says "way out", and no two agree
    dungeons: [cellars, crypt, mine]

  cold_camp:
    kind: corridor
    portrait: 🥣
    name:
      ru:
        one: остывший привал
        about: пять мисок, четыре ложки, один сапог
      en:
        one: cold camp
        about: five bowls, four spoons, one boot
    dungeons: [cellars, crypt, mine]

  cave_in:
    kind: obstacle
    portrait: 🪨
    name:
      ru:
        one: завал
        about: потолок решил прилечь
      en:
        one: cave-in
        about: the ceiling has had a lie-down
    tools: [pick]
    damage: 2
    dungeons: [cellars, crypt, mine]

  lost_pack:
    kind: treasure
    portrait: 🎒
    name:
      ru:
        one: брошенная котомка
        about: хозяин бежал налегке и, судя по пятну, недалеко
      en:
        one: dropped pack
        about: its owner travelled light and, going by the stain, not far
    loot: {gold: 3, one_of: [healing_potion, torch, rope, supplies]}
    dungeons: [cellars, crypt, mine]
