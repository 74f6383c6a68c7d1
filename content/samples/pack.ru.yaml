# Образец пака. Оставьте нужные разделы и пришлите файл боту.
weapons:                      # оружие
  половник:
    reach: polearm            # melee — ближнее, polearm — древковое, shooting — стрелковое
    damage_type: blunt        # slashing, blunt, piercing, fire, acid, cold, lightning, poison, holy_water

creatures:                    # те, кого можно нанять
  огр:
    name: {one: огр, few: огра, many: огров, accusative: огра}
    about: повар по призванию, любит гостей
    tier: 2                   # уровень силы, от 1 до 3
    hp: 20                    # хиты
    armor: 11                 # броня
    size: 2                   # место в строю
    cost: 8                   # сколько мотивации нужно
    prefers: [золото, власть, страх, знания]
    weapon: половник
    traits: [регенерация]
  гоблин: {armor: 12}         # у существа из бестиария меняется только то, что указано

enemies:                      # враги для набегов и заданий
  инспектор:
    name: {one: инспектор, few: инспектора, many: инспекторов, accusative: инспектора}
    hp: 6
    armor: 12
    cost: 4
    traits: [захват оружия]

missions:                     # задания для доски
  столовая:
    name: Столовая огров
    about: Столовую огров хотят закрыть. Посетители туда заходят, а жалобы оттуда не выходят.
    seat: клирик              # файтер, клирик, маг или вор
    approaches:               # до трёх способов
      - name: Похвалить суп
        check: 10             # проверка: к20 + уровень Лорда
        success:
          text: До вас тарелку не доедал никто. Огры ваши.
          reward: {xp: 1, unlocks: огр}
        failure: Суп похвалил вас в ответ.
      - name: Встретить проверку
        enemies: {инспектор: 4, ополченец: 2}
        success:
          text: Проверка стала блюдом дня.
          reward: {xp: 2, unlocks: огр, motivation: {власть: 3}}
        failure:
          text: Вас оштрафовали за крыс в штате.
          reward: {motivation: {золото: -3}, turns: 2}

items:                        # предметы для похода
  сковорода: {kind: gear, slot: shield, defence: 1}

cards:                        # карты пути для похода
  суп:
    kind: monster             # monster, trap, treasure, obstacle или corridor
    name: прошлогодний суп
    about: у него было время подумать
    hp: 6
    attack: 3
    loot: {gold: 5, items: сковорода}
    dungeons: [cellars]       # где встречается: cellars, crypt, mine
