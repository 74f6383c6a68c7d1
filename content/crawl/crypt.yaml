dungeons:
  crypt:
    name:
      ru:
        one: Склеп казначеев
        aliases: [склеп]
        about: они всё-таки забрали деньги с собой и продолжают их считать
      en:
        one: The Treasurers' Crypt
        aliases: [crypt]
        about: they did take it with them, and they are still counting it
    danger: 2
    guardian: lich_auditor
    deck: {monster: 5, trap: 4, treasure: 4, obstacle: 2}
    maps:
      - |
        #.#.#
        #####
        #.#.#
        ..#..
        #####
        #.E.#
      - |
        .###.
        ##.##
        .###.
        #.#.#
        #####
        ..E.#
      - |
        ###.##
        #.###.
        ###.##
        ..#..#
        .####.
        .#.E..

cards:
  lich_auditor:
    kind: monster
    portrait: ☠️
    name:
      ru:
        one: лич-ревизор
        accusative: лича-ревизора
        about: "нашёл недостачу: вы до сих пор живы"
      en:
        one: lich auditor
        about: "has found a discrepancy: you are still alive"
    hp: 15
    attack: 6
    defence: 1
    sweeps: true
    loot: {gold: 45, items: [auditors_monocle], one_of: [silver_mace, chainmail, coffin_lid]}

  skeleton_clerk:
    kind: monster
    portrait: 💀
    name:
      ru:
        one: скелет-писарь
        accusative: скелета-писаря
        about: сгорел на работе, но приёмные часы соблюдает
      en:
        one: skeleton clerk
        about: worked to the bone, and still keeps office hours
    hp: 6
    attack: 4
    loot: {gold: 5}
    dungeons: [crypt]

  ghoul_collector:
    kind: monster
    portrait: 🧛
    name:
      ru:
        one: упырь-мытарь
        accusative: упыря-мытаря
        about: после смерти почти не сменил привычек
      en:
        one: ghoul taxman
        about: death has hardly changed his habits
    hp: 7
    attack: 4
    drains: 1
    loot: {gold: 10}
    dungeons: [crypt]

  debtors_ghost:
    kind: monster
    portrait: 👻
    name:
      ru:
        one: призрак должника
        accusative: призрака должника
        about: отпустят, как только выплатит проценты
      en:
        one: debtor's ghost
        about: free to go as soon as the interest is paid
    hp: 5
    attack: 3
    pierces: true
    dungeons: [crypt]

  red_tape_mummy:
    kind: monster
    portrait: 🤕
    name:
      ru:
        one: мумия-волокитчица
        accusative: мумию-волокитчицу
        about: замотана в сорок локтей неподписанных прошений
      en:
        one: red-tape mummy
        about: wrapped in forty yards of unsigned petitions
    hp: 10
    attack: 4
    loot: {one_of: [sleep_scroll, mending_scroll]}
    dungeons: [crypt]

  strongbox_golem:
    kind: monster
    portrait: 🗿
    name:
      ru:
        one: несгораемый голем
        accusative: несгораемого голема
        about: сейф, которому надоело ждать взломщиков
      en:
        one: strongbox golem
        about: a safe that tired of waiting for burglars
    hp: 6
    attack: 5
    defence: 2
    loot: {gold: 18}
    dungeons: [crypt]

  grabbing_hand:
    kind: monster
    portrait: 🫳
    name:
      ru:
        one: загребущая рука
        accusative: загребущую руку
        about: отрублена за казнокрадство, выводов не сделала
      en:
        one: grasping hand
        about: cut off for embezzlement, and has learnt nothing
    hp: 4
    attack: 5
    loot: {gold: 6}
    dungeons: [crypt]

  heirs_choir:
    kind: monster
    portrait: 😱
    name:
      ru:
        one: хор наследников
        about: триста лет воют, что им недодали
      en:
        one: choir of heirs
        about: three centuries of wailing that they were short-changed
    hp: 6
    attack: 6
    sweeps: true
    least_party: 2
    dungeons: [crypt]

  poll_tax:
    kind: trap
    portrait: 💸
    name:
      ru:
        one: подушная подать
        about: взимается с каждой головы, на входе и на выходе
      en:
        one: poll tax
        about: levied on every head, going in and coming out
    damage: 4
    save: 5
    repeats: true
    least_party: 2
    dungeons: [crypt]

  joint_liability:
    kind: trap
    portrait: 🔗
    name:
      ru:
        one: круговая порука
        about: оступился один, а плиты смыкаются на всех
      en:
        one: joint liability
        about: one puts a foot wrong, and the slabs close on all
    damage: 4
    save: 5
    repeats: true
    least_party: 4
    dungeons: [crypt]

  budget_blade:
    kind: trap
    portrait: ✂️
    name:
      ru:
        one: маятник-секвестр
        about: сокращает всех входящих примерно на голову
      en:
        one: budget cut
        about: a swinging blade that reduces all comers by about a head
    damage: 3
    repeats: true
    dungeons: [crypt]

  poisoned_coin:
    kind: trap
    portrait: 🪙
    name:
      ru:
        one: отравленная монета
        accusative: отравленную монету
        about: лежит посреди коридора совершенно случайно
      en:
        one: poisoned coin
        about: lying in the middle of the passage quite by chance
    damage: 4
    dungeons: [crypt]

  fine_print:
    kind: trap
    portrait: 🔍
    name:
      ru:
        one: мелкий шрифт
        about: проклятие было в сноске, надо было читать
      en:
        one: the small print
        about: the curse was in a footnote, had you cared to read it
    damage: 1
    weakens: 2
    save: 5
    dungeons: [crypt]

  falling_slab:
    kind: trap
    portrait: 🥞
    name:
      ru:
        one: падающая плита
        accusative: падающую плиту
        about: надгробие с пустым местом для имени
      en:
        one: falling slab
        about: a headstone with the name left blank
    damage: 6
    save: 3
    dungeons: [crypt]

  dart_gallery:
    kind: trap
    portrait: 🎯
    name:
      ru:
        one: галерея дротиков
        about: выплаты поступают регулярно и мелкими частями
      en:
        one: dart gallery
        about: paid out regularly, in small instalments
    damage: 2
    repeats: true
    dungeons: [crypt]

  slush_fund:
    kind: treasure
    portrait: 💰
    name:
      ru:
        one: чёрная касса
        about: по бумагам её нет, так что и кражи не было
      en:
        one: slush fund
        about: on paper it does not exist, so neither does the theft
    loot: {gold: 25}
    dungeons: [crypt]

  guards_tomb:
    kind: treasure
    portrait: 🏛️
    name:
      ru:
        one: гробница стража
        about: похоронен со всем казённым имуществом
      en:
        one: guardsman's tomb
        about: buried with all his government property
    loot: {one_of: [silver_mace, chainmail, coffin_lid]}
    dungeons: [crypt]

  embalmers_cabinet:
    kind: treasure
    portrait: ⚗️
    name:
      ru:
        one: шкафчик бальзамировщика
        about: кое-что отсюда помогает и живым
      en:
        one: embalmer's cabinet
        about: some of this works on the living too
    loot: {one_of: [troll_blood, healing_potion, stone_potion]}
    dungeons: [crypt]

  gamblers_urn:
    kind: treasure
    portrait: ⚱️
    name:
      ru:
        one: урна растратчика
        about: всё, что осталось от годового бюджета
      en:
        one: embezzler's urn
        about: all that is left of one year's budget
    loot: {gold: 1, items: [loaded_die]}
    dungeons: [crypt]

  secret_archive:
    kind: treasure
    portrait: 🗄️
    name:
      ru:
        one: тайный архив
        about: хранить вечно, перед прочтением пригнуться
      en:
        one: secret archive
        about: keep for ever; duck before reading
    loot: {one_of: [fireball_scroll, frost_scroll, mending_scroll]}
    dungeons: [crypt]

  debt_pit:
    kind: obstacle
    portrait: 📉
    name:
      ru:
        one: долговая яма
        about: с каждым годом глубже на двенадцать процентов
      en:
        one: debtors' pit
        about: twelve per cent deeper every year
    tools: [rope]
    damage: 3
    dungeons: [crypt]

  bricked_arch:
    kind: obstacle
    portrait: 🧱
    name:
      ru:
        one: замурованная арка
        about: "на кладке табличка: «Перерыв 15 минут»"
      en:
        one: bricked-up arch
        about: a sign on the bricks says "Back in 15 minutes"
    tools: [pick, rope]
    damage: 3
    dungeons: [crypt]

  endless_queue:
    kind: obstacle
    portrait: ⏳
    name:
      ru:
        one: вечная очередь
        about: мертвецы стоят к окошку. Без еды не достоять, без очереди бьют
      en:
        one: eternal queue
        about: the dead wait for a window. Bring lunch, or push in and be thumped
    tools: [supplies]
    damage: 3
    dungeons: [crypt]

  vacant_niches:
    kind: corridor
    portrait: 🕯️
    name:
      ru:
        one: свободные ниши
        about: сухо, тихо, и одна как раз вашего роста
      en:
        one: vacant niches
        about: dry, quiet, and one is just your size
    dungeons: [crypt]

  honour_wall:
    kind: corridor
    portrait: 🖼️
    name:
      ru:
        one: доска почёта
        about: лучший покойник месяца уже двести лет один и тот же
      en:
        one: wall of honour
        about: the same corpse of the month for two hundred years
    dungeons: [crypt]
