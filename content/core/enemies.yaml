# Those who raid the dungeon. All of them are ours: the rulebook has no enemies.
# `cost` and `prefers` are what a prisoner asks to change sides.
creatures:
  militia:
    portrait: 👨‍🌾
    name:
      ru:
        one: ополченец
        few: ополченца
        many: ополченцев
        accusative: ополченца
        aliases: [ополчение, крестьянин, мужик]
        about: пришёл за славой, потому что урожай всё равно погиб
      en:
        one: militiaman
        many: militia
        aliases: [militiamen, peasant]
        about: came for glory, the harvest having failed anyway
    role: enemy
    tier: 1
    hp: 4
    armor: 10
    weapon: club
    cost: 2
    prefers: [fear, gold, power, knowledge]
    tags: [human]
    temperament: steady
    discipline: 0

  archer:
    portrait: 🏹
    name:
      ru:
        one: лучник
        few: лучника
        many: лучников
        accusative: лучника
        aliases: [стрелок, охотник]
        about: храбр ровно на длину полёта стрелы
      en:
        one: archer
        many: archers
        aliases: [bowman, hunter]
        about: brave from exactly one bowshot away
    role: enemy
    tier: 1
    hp: 4
    armor: 10
    weapon: bow
    cost: 4
    prefers: [gold, fear, power, knowledge]
    tags: [human]
    temperament: steady
    discipline: 1

  spearman:
    portrait: 💂
    name:
      ru:
        one: копейщик
        few: копейщика
        many: копейщиков
        accusative: копейщика
        aliases: [пикинёр, стражник]
        about: воюет из-за чужой спины, и это записано в уставе
      en:
        one: spearman
        many: spearmen
        aliases: [pikeman, guard]
        about: fights from behind someone else, as regulations require
    role: enemy
    tier: 1
    hp: 6
    armor: 12
    weapon: spear
    cost: 4
    prefers: [gold, power, fear, knowledge]
    tags: [human]
    temperament: steady
    discipline: 1

  hound:
    portrait: 🐕
    name:
      ru:
        one: гончая
        few: гончие
        many: гончих
        accusative: гончую
        aliases: [собака, пёс, псы]
        about: единственная из гостей, кто искренне рад скелетам
      en:
        one: hound
        many: hounds
        aliases: [dog]
        about: the only guest who is honestly glad to see skeletons
    role: enemy
    tier: 1
    hp: 4
    armor: 12
    weapon: teeth
    cost: 3
    prefers: [fear, power, gold, knowledge]
    traits: ["enmity:undead"]
    tags: [beast]
    temperament: burn
    discipline: 0

  bailiff:
    portrait: 👮
    name:
      ru:
        one: пристав
        few: пристава
        many: приставов
        accusative: пристава
        aliases: [судебный пристав, мытарь]
        about: изымает оружие прямо в бою, зато под расписку
      en:
        one: bailiff
        many: bailiffs
        aliases: [taxman]
        about: seizes weapons in mid-battle, but does give a receipt
    role: enemy
    tier: 1
    hp: 6
    armor: 12
    weapon: club
    cost: 4
    prefers: [gold, power, knowledge, fear]
    traits: [disarm]
    tags: [human]
    temperament: steady
    discipline: 2

  war_horse:
    portrait: 🐎
    name:
      ru:
        one: боевой конь
        few: боевых коня
        many: боевых коней
        accusative: боевого коня
        aliases: [конь, лошадь]
        about: единственный в отряде, кто был против похода
      en:
        one: war horse
        many: war horses
        aliases: [horse, warhorse, steed]
        about: the one member of the party who voted against coming
    role: enemy
    tier: 1
    hp: 8
    armor: 10
    size: 2
    weapon: hooves
    cost: 4
    prefers: [fear, power, gold, knowledge]
    traits: [mount]
    tags: [beast]
    temperament: burn
    discipline: 1

  knight:
    portrait: ⚔️
    name:
      ru:
        one: рыцарь
        few: рыцаря
        many: рыцарей
        accusative: рыцаря
        aliases: [латник]
        about: мясо в собственной посуде
      en:
        one: knight
        many: knights
        about: meat that brings its own tin
    role: enemy
    tier: 2
    hp: 11
    armor: 15
    weapon: sword
    cost: 8
    prefers: [power, gold, fear, knowledge]
    tags: [human, knightly, metal_armor]
    temperament: steady
    discipline: 2

  priest:
    portrait: 😇
    name:
      ru:
        one: жрец
        few: жреца
        many: жрецов
        accusative: жреца
        aliases: [священник, монах, поп]
        about: штопает тех, кого мы так старательно рвали
      en:
        one: priest
        many: priests
        aliases: [monk, healer]
        about: mends what we took such pains to tear
    role: enemy
    tier: 2
    hp: 10
    armor: 11
    weapon: holy_water
    cost: 6
    prefers: [power, knowledge, fear, gold]
    traits: [healing]
    tags: [human]
    temperament: thrifty
    discipline: 2

  alchemist:
    portrait: 👨‍🔬
    name:
      ru:
        one: алхимик
        few: алхимика
        many: алхимиков
        accusative: алхимика
        about: золота не получил, зато получил кислоту
      en:
        one: alchemist
        many: alchemists
        about: never made gold, but did make acid
    role: enemy
    tier: 2
    hp: 9
    armor: 11
    weapon: acid_flask
    cost: 6
    prefers: [knowledge, gold, power, fear]
    tags: [human]
    temperament: steady
    discipline: 1

  dwarf:
    portrait: 🧔
    name:
      ru:
        one: гном
        few: гнома
        many: гномов
        accusative: гнома
        aliases: [дварф, дворф, коллектор]
        about: роет под вас и берёт за это проценты
      en:
        one: dwarf
        many: dwarves
        aliases: [dwarfs]
        about: undermines you, and charges interest on it
    role: enemy
    tier: 2
    hp: 10
    armor: 14
    weapon: axe
    cost: 8
    prefers: [gold, knowledge, power, fear]
    traits: ["enmity:greenskin"]
    tags: [metal_armor]
    temperament: thrifty
    discipline: 2

  inquisitor:
    portrait: 🕵️
    name:
      ru:
        one: инквизитор
        few: инквизитора
        many: инквизиторов
        accusative: инквизитора
        about: по сути коллега, только на окладе и с факелом
      en:
        one: inquisitor
        many: inquisitors
        aliases: [witch hunter]
        about: a colleague, really, but with a salary and a torch
    role: enemy
    tier: 2
    hp: 10
    armor: 12
    weapon: torch
    cost: 7
    prefers: [power, knowledge, gold, fear]
    traits: [torment]
    tags: [human]
    temperament: burn
    discipline: 2

  fire_mage:
    portrait: 🔥
    name:
      ru:
        one: маг огня
        few: мага огня
        many: магов огня
        accusative: мага огня
        aliases: [огненный маг, пиромант]
        about: решает любой вопрос одним и тем же способом
      en:
        one: fire mage
        many: fire mages
        aliases: [pyromancer]
        about: has one answer to every question
    role: enemy
    tier: 3
    hp: 22
    armor: 13
    weapon: fire_staff
    cost: 14
    prefers: [knowledge, power, gold, fear]
    tags: [human]
    temperament: burn
    discipline: 2

  paladin:
    portrait: 🤴
    name:
      ru:
        one: паладин
        few: паладина
        many: паладинов
        accusative: паладина
        about: сияет так, что в подземелье можно экономить на факелах
      en:
        one: paladin
        many: paladins
        about: shines enough to save the dungeon a fortune in torches
    role: enemy
    tier: 3
    hp: 26
    armor: 16
    weapon: sword
    cost: 18
    prefers: [power, knowledge, gold, fear]
    traits: [healing, "enmity:undead,demon"]
    tags: [human, knightly, metal_armor]
    temperament: steady
    discipline: 2
