# The words of a stat block, and of a spreadsheet's header.
phrases:
  stat_labels:
    tier: [ус, уровень силы, уровня силы, ур силы, уровень, уровня, ур, ранг, tier, level, lvl, power level]
    hp: [хиты, хитов, хита, хит, хитами, стартовые хиты, хп, хитпоинты, здоровье, здоровья, жизни, жизней, оз, очки здоровья, hp, hits, hit points, health, ❤, ♥]
    armor: [броня, брони, броней, защита, защиты, защитой, кд, кб, класс брони, класс доспеха, armor, armour, ac, armor class, armour class, defence, defense, 🛡]
    size: [размер, размера, size]
    discipline: [дисциплина, discipline]
    cost: [мотивация, мотивации, цена, стоимость, стоит, найм, цена найма, стоимость найма, содержание, требует, нужно, потребность, cost, costs, price, motivation, upkeep, needs, requires]
    prefers: [предпочтения, предпочтение, предпочитает, приоритеты, приоритет, вкусы, порядок мотиваций, порядок мотивации, prefers, preferences, priorities, tastes]
    weapon: [оружие, вооружение, тип оружия, предпочитаемое оружие, атака, weapon, weapons, attack]
    traits: [свойства, свойство, особые свойства, особое свойство, особенности, особенность, способности, способность, умения, черты, особое, traits, trait, abilities, special, special traits, special abilities]
    name: [название, имя, наименование, существо, создание, монстр, вид, враг, кто, name, creature, species, monster, enemy]
    portrait: [портрет, эмодзи, эмоджи, емодзи, иконка, значок, смайл, смайлик, portrait, emoji, icon]
    about: [описание, заметки, примечание, примечания, комментарий, about, description, notes]
    role: [роль, сторона, role, side]
    forms: [формы, склонение, forms, plural]
    aliases: [прозвища, прозвище, синонимы, aliases]
    tags: [группы, группа, теги, groups, group, tags]
    reach: [дистанция, дальность, reach, range]
    damage: [урон, вид урона, тип урона, damage, damage type]
  stat_reach:
    melee: [ближнее, ближний бой, ближнего боя, рукопашное, вплотную, melee]
    polearm: [древковое, копейщик, polearm]
    shooting: [стрелковое, стрелок, метательное, дальнее, дальнобойное, дальний бой, shooting, ranged, thrown, shooter]
  stat_role:
    minion: [свой, свои, наш, миньон, миньоны, наёмный, minion, minions, ours]
    enemy: [враг, враги, врагов, противник, противники, enemy, enemies, foe, foes]
    new: [новый вид, новый, new species, new]
    skip: [пропустить, убрать, skip]

groups:
  stat_filler: [и, с, для, найма, очков, очка, ед, единиц, единицы, затем, потом, имеет, следующие, and, with, for, of, points, then]
  stat_setting: [поставь, поставить, сделай, сделать, установи, установить, измени, изменить, поменяй, поменять, пусть, будет, теперь,
    set, make, change, now]
  stat_idle: [у, до, have, has, the, to, of, s]
  stat_nothing: [нет, ничего, никаких, отсутствуют, none, "no", nothing]
  stat_titles: [бестиарий, существа, создания, монстры, список, таблица, итого, всего, bestiary, creatures, monsters, list, table, total]
  # What a creature does with its weapon, when a block names it in a sentence.
  stat_wields: [вооружён, вооружена, вооружены, сражается, дерётся, бьёт, атакует, wields, fights with, armed with, attacks with]
  stat_throws: [бросает, метает, мечет, швыряет, кидает, стреляет из, стреляет, плюётся, throws, hurls, shoots, spits]
  stat_weapon_filler: [оружие, урон, урона, бой, боя, удар, weapon, damage]
  stat_natural: [природное, естественное, natural]
  stat_unarmed: [без оружия, безоружный, unarmed]
  stat_struck: [бьёт, вижу, нанять]
