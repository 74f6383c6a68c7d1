# Model-written ideas by craft, each with the name and the recipe that it must be given.
- forge: 'Ржавые тесаки. Мой лорд неделю держал их в болоте)) кого зацепили, тот гниёт: по хиту в раунд, два раунда. Скелетам пофиг'
  name: Ржавые тесаки
  recipe: poison who=weapon:sword against=except:undead
- doctrine: Второе дыхание. Короче первые два раунда раскачиваемся с -1 к попаданию, зато потом +2 к урону
  name: Второе дыхание
  recipe: bonus by=n:-1 stat=hit rounds=first:2 bonus by=n:+2 rounds=after:2
- doctrine: Круговая порука. Когда в бою погибает кто-то из наших, остальные злятся и бьют на 1 сильнее. Не складывается
  name: Круговая порука
  recipe: vengeance
- ritual: Гадание на потрохах. кидаю д6 каждый ход, на шестёрке +2 знаний, на единице минус 2 страха, вот так вот
  name: Гадание на потрохах
  recipe: income amount=n:2 currency=knowledge roll=faces:6 toll roll=faces:1 amount=n:2 currency=fear
- enchant: Прощальный подарок. Бесы теперь лопаются когда дохнут, убийце прилетает 1д4 огнём
  name: Прощальный подарок
  recipe: burst element=fire who=kin:imp
- enchant: Дубовая шкура. Кастую на одного нашего, +2 к защите на два раунда
  name: Дубовая шкура
  recipe: blessing by=n:+2 who=lord
- invent: Перцовка. Метнул во врага, тот раунд чихает и не бьёт. Варим по две в день
  name: Перцовка
  recipe: gas made=daily:2 whom=foe
- enchant: 'Вывожу новое существо. крысопаук: 1 УС, 4 хита, броня 12, паутина и болезнь'
  name: Крысопаук
  recipe: creature hp=n:4 armor=n:12 traits=trait:web,trait:disease
- forge: Лучше перетяну луки жилами виверны, чтоб было +1 к попаданию
  name: Улучшенные луки
  recipe: bonus stat=hit who=weapon:bow
- forge: Шипастые нагрудники. Навариваю гвозди на всё подряд. Кто ударит нашего в ближнем бою, сам получает 1 урон
  name: Шипастые нагрудники
  recipe: thorns
- forge: Посеребрить копья? нет, наоборот, закоптить. Копья дают +1 к урону против паладинов и прочих рыцарей
  name: Улучшенные копья
  recipe: bonus against=kind:paladin+knight who=weapon:spear
- forge: Баллиста. Здоровенная дура, 12 хитов, броня 10, раз в два раунда стреляет по случайному врагу на 2д6
  name: Баллиста
  recipe: engine often=rounds:2 hp=n:12
- forge: 'Крючья на копьях: при попадании стаскивают с врага доспех, -1 к броне до конца боя, складывается'
  name: Крючья на копьях
  recipe: curse stat=armor stacks=yes who=weapon:spear
- forge: Зажигательные стрелы. Попал — цель горит, 1д3 огнём каждый раунд в течение трёх раундов
  name: Зажигательные стрелы
  recipe: poison amount=n:1d3 element=fire lasts=rounds:3 who=weapon:bow
- doctrine: Ни шагу назад! Когда защищаем родное подземелье, все получают +1 к броне, а на вылазках наоборот -1 к попаданию
  name: Ни шагу назад
  recipe: bonus stat=armor only=home bonus by=n:-1 stat=hit only=away
- doctrine: Кураж. Убил врага - тут же бьёшь ещё раз, но не чаще раза в раунд
  name: Кураж
  recipe: riposte when=kill often=round whom=nearest
- doctrine: Бей слабого. Наши всегда лупят самого раненого врага, до кого дотянутся
  name: Бей слабого
  recipe: focus prey=wounded
- ritual: День мертвеца. Раз в три хода из могилы вылезает бесплатный скелет и идёт к нам служить
  name: День мертвеца
  recipe: recruit
- ritual: Кровавая баня. Режем пленника на алтаре, получаем +3 страха на два хода
  name: Кровавая баня
  recipe: income amount=n:3 currency=fear term=turns:2 price=prisoner:1 when=use
- ritual: Великий пост. Нежить постится и требует на 1 меньше мотивации
  name: Великий пост
  recipe: thrift who=kin:undead
- ritual: Чёрная месса. Перед боем молимся, и все наши получают по одному лишнему кубику переброса
  name: Чёрная месса
  recipe: luck whom=allies when=before
- enchant: Огненный шар. Классика же! Маг раз за бой вместо атаки жахает по трём случайным врагам, каждому 1д6 огнём
  name: Огненный шар
  recipe: spell element=fire whom=some:3 often=battle:1 who=lord
- enchant: Пришиваю гоблинам крылья от летучих мышей, теперь они летают
  name: Изменённые гоблины
  recipe: graft who=kin:goblin
- enchant: Некромантия для чайников. Трачу два кубика и поднимаю двух скелетов до конца боя
  name: Некромантия для чайников
  recipe: summon amount=n:2 price=dice:2 who=lord
- enchant: Каменная кожа. Тролли получают на 1 меньше урона от любых ударов, шкура-то каменная
  name: Каменная кожа
  recipe: resist who=kin:forest_troll
- enchant: Сон. Усыпляю одного врага на 1д3 раунда, стоит 1 кубик
  name: Сон
  recipe: stun whom=picked lasts=rounds:1d3 price=dice:1 when=action who=lord
- invent: Волчья яма. Копаем у входа, в начале боя случайный враг из первого ряда проваливается и получает 1д6 урона. Одна яма в ход
  name: Волчья яма
  recipe: trap only=home made=daily:1
- invent: 'Дымовуха. Кидаешь под ноги, и все враги два раунда мажут: -2 к попаданию. Делаю по одной в день'
  name: Дымовуха
  recipe: smoke by=n:-2 lasts=rounds:2
- invent: Грибная настойка. Боец выпивает вместо атаки и лечит 1д6 хитов. Гоним 2 бутылки за ход
  name: Грибная настойка
  recipe: potion made=daily:2
- invent: Фальшивомонетный станок. Печатает нам по 1 золоту каждый ход, но на единице на д6 приходит стража и мы теряем 3 золота
  name: Фальшивомонетный станок
  recipe: income toll amount=n:3 roll=faces:1
- invent: Кривые зеркала в коридорах, вражеские лучники путаются и стреляют с -2 к попаданию
  name: Кривые зеркала в коридорах
  recipe: bonus by=n:-2 stat=hit who=their_shooters
- forge: 'Зазубрины. Напильником прошлись по всем копьям. На 5-6 на кубике урона рана не закрывается, и враг истекает кровью: 1 хит каждый раунд до конца боя'
  name: Зазубрины
  recipe: poison die=damage roll=faces:5-6 lasts=battle who=weapon:spear
- forge: Палаческий топор. Один на всё подземелье. На натуральной 20 сносит голову сразу, без бросков урона
  name: Палаческий топор
  recipe: execute roll=faces:20 who=weapon:axe made=single die=hit
- doctrine: Вкус крови. Каждый, кто убил врага, восстанавливает 2 хита и до конца боя бьёт на +1 сильнее
  name: Вкус крови
  recipe: leech amount=n:2 when=kill frenzy
- doctrine: Трусость — это тактика!!! Как только у бойца меньше половины хп, он сваливает с поля боя. Живой гоблин лучше мёртвого))
  name: Трусость
  recipe: retreat
- ritual: Поминки. За каждого нашего, погибшего в бою, получаем +1 страха на один ход
  name: Поминки
  recipe: income currency=fear term=turns:1 per=fallen when=after
- enchant: Скрестил зомби с пауком, получился гнилопряд. 8 хитов, броня 10, кусается, плюётся паутиной. Нежить, само собой. Цена 5
  name: Гнилопряд
  recipe: creature hp=n:8 armor=n:10 traits=trait:web,trait:undead need=n:5
- enchant: Слабость. Насылаю на самого сильного врага, у него -2 к урону на три раунда
  name: Слабость
  recipe: curse by=n:-2 stat=damage lasts=rounds:3 whom=strongest when=action who=lord
- invent: Озверин. Глотнул и три раунда +2 к урону, но -2 к броне. Варю по штуке в день
  name: Озверин
  recipe: brew by=n:+2 lasts=rounds:3 brew by=n:-2 lasts=rounds:3 stat=armor
- forge: Катапульта Маруся. Хитов 15, защита 8, размер 3. Каждый третий раунд кидает валун в задний ряд врага, 3д6 дробящего
  name: Катапульта Маруся
  recipe: engine amount=n:3d6 often=rounds:3 whom=farthest element=blunt hp=n:15 armor=n:8 size=n:3
- doctrine: Разогрев. За каждое попадание боец получает +1 к урону до конца боя, складывается
  name: Разогрев
  recipe: frenzy when=hit stacks=yes
- ritual: 'Колесо фортуны. Каждый ход бросок д6: 1-2 теряем 1 золота, 3-5 ничего, 6 получаем 3 золота'
  name: Колесо фортуны
  recipe: toll roll=faces:1-2 income roll=faces:6 amount=n:3
- ritual: Допросы с пристрастием. Каждый пленник в темнице приносит 1 знаний в ход
  name: Допросы с пристрастием
  recipe: income currency=knowledge per=prisoner
- enchant: Ускорение. Накладываю на союзника, он два раунда атакует дважды
  name: Ускорение
  recipe: blessing stat=attacks who=lord
- forge: Стальные ошейники для зверей. Крысы и пауки получают +2 к броне, зато -1 к попаданию, тяжело же
  name: Стальные ошейники для зверей
  recipe: bonus by=n:+2 stat=armor who=kin:giant_rat+giant_spider bonus by=n:-1 stat=hit who=kin:giant_rat+giant_spider
- ritual: Жребий. Раз в ход бросаю д20. Если выпадет 15 или больше, приходит бес и служит бесплатно, если 1 - теряю 2 власти
  name: Жребий
  recipe: recruit kin=kin:imp roll=faces:15+ die=own:20 when=turn toll roll=faces:1 amount=n:2 currency=power die=own:20
- enchant: Поцелуй упыря. Зомби при укусе восстанавливают себе столько хитов, сколько нанесли урона
  name: Поцелуй упыря
  recipe: leech amount=all who=kin:zombie
- invent: Капканы. Перед боем расставляю 2 капкана, двое случайных врагов получают по 1д4 и не могут двигаться один раунд
  name: Капканы
  recipe: trap amount=n:1d4 whom=some:2 root when=before whom=some:2
- invent: Потолок-давилка. Раз за бой, на третьем раунде, падает плита и все враги получают 1д6 дробящего. Только дома конечно
  name: Потолок-давилка
  recipe: trap whom=enemies element=blunt rounds=only:3 often=battle:1 only=home when=round
- doctrine: Внезапность. В первом раунде наши ходят первыми и получают +1 к попаданию
  name: Внезапность
  recipe: first rounds=first:1 bonus stat=hit rounds=first:1
- ritual: Урожай черепов. Отбили набег - получаем 2 страха. Проиграли - теряем 2 страха. Всё честно
  name: Урожай черепов
  recipe: loot amount=n:2 currency=fear toll amount=n:2 currency=fear when=defeat
- enchant: Туман. Напускаю туман на два раунда, все вражеские стрелки получают -3 к попаданию. Раз за бой
  name: Туман
  recipe: curse by=n:-3 whom=shooters lasts=rounds:2 often=battle:1 when=action who=lord
- forge: Войлочные поддоспешники, мягонькие. Дробящий урон по нашим уменьшается на 1
  name: Войлочные поддоспешники, мягонькие
  recipe: resist element=blunt
- doctrine: Не брат ты мне. Против людей наши получают +1 урона, а против зверей -1, жалко зверушек
  name: Не брат ты мне
  recipe: bonus against=kind:human bonus by=n:-1 against=kind:beast
- ritual: Воскрешение. Раз в три хода за 2 власти возвращаю к жизни одного павшего миньона
  name: Воскрешение
  recipe: revive price=power:2 often=turns:3 when=use
- forge: Rusty blades. Soaked them in a bog lol. On a hit the target bleeds, 1 HP a round for 2 rounds
  name: Rusty blades
  recipe: poison who=weapon:sword
- ritual: Tithe. The flock coughs up +1 gold every turn, bless them
  name: Tithe
  recipe: income
- enchant: Fireball. Once per battle I cast it at all enemies, 1d6 fire damage
  name: Fireball
  recipe: spell element=fire whom=enemies often=battle:1 who=lord
- invent: Медвежий капкан. Ставим по одному в ход, первый наступивший получает 2д4 и стоит на месте 2 раунда
  name: Медвежий капкан
  recipe: trap amount=n:2d4 made=daily:1 glue when=before whom=first lasts=rounds:2
- forge: 'Гвоздодёры. Топоры с клювом, сдирают с врага железо: при каждом попадании его броня снижается на 1, до конца боя'
  name: Гвоздодёры
  recipe: curse stat=armor who=weapon:axe
- doctrine: Держать строй! Стоящие в первом ряду получают +1 к броне, а лучники за их спинами +1 к попаданию
  name: Держать строй
  recipe: bonus stat=armor only=front bonus stat=hit who=shooters
- ritual: Триумф. Выиграли бой — парад, фанфары, головы на пиках. +2 страха и +1 власти навсегда
  name: Триумф
  recipe: loot amount=n:2 currency=fear loot currency=power
- ritual: Жертвенный нож. Приносим в жертву крысу, и на этот ход все наши получают по кубику переброса
  name: Жертвенный нож
  recipe: luck price=kin:giant_rat whom=allies when=use
- enchant: Плащ теней. Кто его наденет, у того +2 к защите против стрелков
  name: Плащ теней
  recipe: bonus by=n:+2 stat=armor against=shooters made=single
- enchant: 'Огнежаб. Вывел в чане: 1 УС, 5 хитов, броня 10, плюётся огнём, а когда дохнет, взрывается на 1д4 по убийце'
  name: Огнежаб
  recipe: creature hp=n:5 armor=n:10 arms=weapon:fire_staff burst element=fire

# Conditions, targets and side effects that a slot carries.
- forge: 'Зазубренные мечи: +1 к урону по целям с защитой 12 и ниже'
  name: Зазубренные мечи
  recipe: bonus against=soft:12 who=weapon:sword
- invent: Чеснок (шипы на пол). Враг, входящий в эшелон ближнего боя, получает 1 урон. Комплект на один бой, делаю 1 в день
  name: Чеснок (шипы на пол)
  recipe: caltrops made=daily:1
- ritual: 'Кровавое причастие: перед боем жертвуем 1 крысу, все наши в первом раунде +1 к урону'
  name: Кровавое причастие
  recipe: frenzy whom=allies price=kin:giant_rat when=before lasts=rounds:1
- forge: тяжелый арбалет, +2 урон, но стреляет через раунд
  name: Тяжелый арбалет
  recipe: bonus by=n:+2 who=weapon:bow reload who=weapon:bow
- invent: Капкан. Первый враг, атаковавший в ближнем бою, получает 2 урона и до конца боя не может менять эшелон. 1 шт в день
  name: Капкан
  recipe: trap amount=n:2 when=foe_attacks often=side:1 made=daily:1 whom=foe root when=foe_attacks made=daily:1 often=side:1 lasts=battle
- doctrine: Месть. Если в твоем эшелоне погиб союзник, следующая твоя атака +2 к попаданию
  name: Месть
  recipe: vengeance by=n:+2 stat=hit ends=blow whom=rank
- doctrine: 'Ротация: боец с 2 хитами и меньше вместо атаки отходит на эшелон назад'
  name: Ротация
  recipe: fall_back only=low:2
- enchant: 'Руна отражения на скелетах: если стрелок выкинул по скелету 1 на d20, стрела бьет его самого'
  name: Руна отражения на скелетах
  recipe: backfire who=kin:skeleton
- enchant: Зеркальные двойники. Первые 2 атаки по мне в каждом бою уходят в пустоту
  name: Зеркальные двойники
  recipe: dodge who=lord often=battle:2
- invent: Сеть с грузилами. Бросок вместо атаки, при попадании цель опутана как паутиной. Одноразовые, 2 в день
  name: Сеть с грузилами
  recipe: web aim=roll when=action made=daily:2
- enchant: Пришиваю крылья трем гоблинам. Получают Полет, -1 хит
  name: Изменённые гоблины
  recipe: graft who=kin:goblin made=few:3 bonus by=n:-1 stat=hp who=kin:goblin made=few:3
- forge: 'Сквозные болты: если арбалет убил цель, лишний урон идет во врага в следующем эшелоне'
  name: Сквозные болты
  recipe: overkill who=weapon:bow
- doctrine: Стая. +1 к урону, если эту цель в этом раунде уже ранил союзник
  name: Стая
  recipe: bonus against=bled
- ritual: Щит веры. Пока я на поле боя и жива, у моего эшелона +1 к защите
  name: Щит веры
  recipe: bonus stat=armor only=lords_rank
- enchant: Стрелы немоты (луки). Цель, получившая урон, 2 раунда не может применять Лечение.
  name: Стрелы немоты (луки)
  recipe: silence lasts=rounds:2 who=weapon:bow
- enchant: 'фрост энчант на луки, хит дает слоу: цель 2 раунда не может менять линию'
  name: Цепкие луки
  recipe: root lasts=rounds:2 who=weapon:bow
- invent: 'банки с хотом: выпил и регенишь по 2 хп 3 раунда, сбивается уроном. варю d4 в день'
  name: Банки с хотом
  recipe: mending amount=n:2 ends=hurt made=daily:1d4
- doctrine: 'Плечом к плечу: боец получает +1 к броне, если в его эшелоне есть ещё хотя бы двое союзников.'
  name: Плечом к плечу
  recipe: bonus stat=armor only=company:2
- enchant: 'Стрелы порчи: раненного ими нельзя лечить до конца боя.'
  name: Стрелы порчи
  recipe: antiheal who=weapon:bow
- invent: 'Горшок с маслом: метается во вражеский эшелон, все в нём получают 1 урон огнём два раунда подряд. 1 горшок в день.'
  name: Горшок с маслом
  recipe: blight element=fire whom=row made=daily:1
- enchant: 'луки самонаводящиеся: первый промах за бой перебрасывается бесплатно'
  name: Луки самонаводящиеся
  recipe: reroll often=battle:1 who=weapon:bow
- forge: 'копья: на нат 20 урон х2'
  name: Копья
  recipe: crit roll=faces:20 die=hit who=weapon:spear
- enchant: мечи ржавчины, каждый хит по цели снимает ей 1 кд до конца боя, максимум -3
  name: Мечи ржавчины
  recipe: curse stat=armor who=weapon:sword stacks=upto:3
- enchant: 'Метка: выбранный враг 3 раунда получает +1 урона от всех источников'
  name: Метка
  recipe: mark lasts=rounds:3 whom=picked when=action who=lord
- ritual: Паника. Враг потерял половину отряда → каждый ополченец кидает d6, на 1-3 убегает
  name: Паника
  recipe: rout roll=faces:1-3 die=each:6 whom=enemies only=routed against=kind:militia when=round often=battle:1
- invent: клетка-ловушка. После победы один из убитых врагов 1 УС считается пленным
  name: Клетка-ловушка
  recipe: prisoners against=weak
- forge: Кривые сабли. На натуральной 1 меч ломается и боец дерётся без оружия до конца боя
  name: Кривые сабли
  recipe: breakage who=weapon:sword die=hit roll=faces:1 when=miss
- enchant: 'Молниевые копья: на 6 урона молния перескакивает на соседнего врага и наносит 2 урона'
  name: Молниевые копья
  recipe: sting amount=n:2 whom=beside element=lightning die=damage roll=faces:6 who=weapon:spear
- forge: Арбалеты с воротом бьют больнее на 2, однако выстрелить можно лишь каждый второй раунд
  name: Улучшенные луки
  recipe: bonus by=n:+2 who=weapon:bow reload who=weapon:bow
- forge: 'Пилы вместо мечей. На пятёрке или шестёрке урона открывается рана: враг теряет по хиту каждый раунд в течение двух раундов. Мертвецы не кровоточат'
  name: Пилы вместо мечей
  recipe: poison die=damage roll=faces:5-6 who=weapon:sword against=except:undead
- forge: Колючие панцири паукам. Атакующий в ближнем бою при попадании по пауку получает 1 ответного урона
  name: Колючие панцири паукам
  recipe: thorns who=kin:giant_spider
- enchant: Костяной щит. Каждый скелет раз за бой полностью поглощает одно попадание
  name: Костяной щит
  recipe: dodge often=battle:1 who=kin:skeleton
- doctrine: 'Локоть к локтю: +1 к броне каждому, у кого в ряду есть хотя бы два соседа того же вида'
  name: Локоть к локтю
  recipe: bonus stat=armor only=kinsmen:2
- doctrine: 'Ротация: как только у бойца остаётся 3 хита или меньше, он уходит в задний эшелон и в этот раунд не атакует. На нежить не распространяется'
  name: Ротация
  recipe: fall_back only=low:3 who=except:undead
- doctrine: 'Месть. Враг, убивший нашего, становится целью: все бьют по нему с +1 к попаданию до конца боя'
  name: Месть
  recipe: vengeance stat=hit against=killer
- doctrine: Сначала хилеров. В первую очередь выбиваем вражеских лекарей, потом стрелков
  name: Сначала хилеров
  recipe: focus prey=healers focus prey=shooters
- ritual: Чёрная метка. В начале боя указываю на одного врага, и все наши получают +1 к урону по нему
  name: Чёрная метка
  recipe: bonus against=marked
- ritual: Анафема. Каждый ход объявляю один тип врагов проклятым, против них у наших +1 к попаданию
  name: Анафема
  recipe: bonus stat=hit against=named
- ritual: 'Знамение. Перед боем бросаем d6: 1 - всем -1 к попаданию на бой, 6 - всем +1 к попаданию на бой, остальное ничего'
  name: Знамение
  recipe: frenzy by=n:-1 stat=hit whom=allies roll=faces:1 when=before frenzy when=before roll=faces:6 whom=allies stat=hit
- ritual: 'Жертва перед боем: режем гоблина, и вся армия до конца боя имеет +1 к попаданию'
  name: Жертва перед боем
  recipe: frenzy stat=hit whom=allies price=kin:goblin when=before
- enchant: 'Цепная молния: трачу кубик, молния бьёт врага на 1d6, затем прыгает на соседнего на 1d4'
  name: Цепная молния
  recipe: fork second=n:1d4 element=lightning price=dice:1 who=lord
- enchant: 'Разряд. Вместо атаки бью молнией троих врагов: первый получает 4 урона, второй 2, третий 1. Раз за бой'
  name: Разряд
  recipe: chain amount=n:4 second=n:2 element=lightning often=battle:1 who=lord
- enchant: Сон. Раз в бой усыпляю врага не выше 2 УС на два раунда, от удара он просыпается
  name: Сон
  recipe: stun against=lesser:3 often=battle:1 lasts=rounds:2 ends=hurt when=action who=lord
- enchant: Зеркало. Стрелы, попавшие в Мага, на 5-6 на d6 летят обратно в стрелка
  name: Зеркало
  recipe: mirror roll=faces:5-6 who=lord against=shooters
- enchant: Рокировка. Раз за бой переставляю местами вражеского стрелка и бойца из первого ряда
  name: Рокировка
  recipe: shuffle often=battle:1 whom=shooter who=lord
- enchant: Вытягивание жизни. Вместо атаки отнимаю у врага 1d4 хитов и столько же восстанавливаю себе
  name: Вытягивание жизни
  recipe: siphon amount=n:1d4 whom=foe who=lord
- enchant: Каменная кожа. Вместо атаки даю союзнику 4 временных хита до конца боя
  name: Каменная кожа
  recipe: barrier by=n:+4 whom=ally when=action who=lord
- invent: Капкан на медведя. Первый, кто шагнёт в первый ряд, получает d6 урона и застревает на 2 раунда. Один капкан в сутки
  name: Капкан на медведя
  recipe: trap when=foe_enters often=side:1 made=daily:1 whom=foe root when=foe_enters made=daily:1 often=side:1 lasts=rounds:2
- invent: Мухоморовка. Пьётся вместо атаки, на 3 раунда даёт +2 к урону, когда отпустит - минус 1 к броне до конца боя. Бутылка в день
  name: Мухоморовка
  recipe: brew by=n:+2 lasts=rounds:3 hangover made=daily:1 stat=armor
- ritual: 'Благословение. Перед боем благословляю одно существо: один раз оно переживёт смертельный удар и останется на 1 хите'
  name: Благословение
  recipe: spared
- enchant: 'Шипы

    Триггер: при попадании

    Эффект: цель пропускает следующий ход'
  name: Шипы
  recipe: stun
- enchant: 'Жатва. Триггер: убийство врага. Эффект: боец восстанавливает 2 хита'
  name: Жатва
  recipe: leech amount=n:2 when=kill
- forge: 'Щиты гоблинам: +1 к броне. Тем кто с луком не даём'
  name: Щиты гоблинам
  recipe: bonus stat=armor who=kin:goblin only=not_armed:bow
- forge: Секиры оркам. Хотела +2 к урону, но ладно, пусть будет +1
  name: Секиры оркам
  recipe: bonus who=kin:orc_berserker
- doctrine: Выдержка. Первые два раунда кубики не тратим
  name: Выдержка
  recipe: patience
- doctrine: Пост. Все худеют и получают -1 к урону, вот беда
  name: Пост
  recipe: bonus by=n:-1
- doctrine: Азарт. Боец бьёт с +1 к урону, если он ранен или если врагов больше, вот беда
  name: Азарт
  recipe: bonus only=wounded,outnumbered,either
- doctrine: Спартанцы. Если врагов больше, у всех +1 к урону, а если их вдвое больше, то +2
  name: Спартанцы
  recipe: bonus only=outnumbered bonus only=swamped
- enchant: Кислотная кровь паукам. Кто ранил паука вблизи, теряет 1 брони до конца боя
  name: Кислотная кровь паукам
  recipe: curse stat=armor who=kin:giant_spider when=melee
- invent: Колючки. Рассыпаем у входа перед боем, каждый враг в первом эшелоне получает 1 урон. Летунам хоть бы что
  name: Колючки
  recipe: trap amount=n:1 whom=front against=walking only=home
- enchant: Амулет, для себя. Первый удар по мне в бою урона не причиняет
  name: Амулет, для себя
  recipe: dodge who=lord often=battle:1
- forge: Тугие луки. Если на д20 выпала 1, то осечка, и стрелок пропускает раунд
  name: Тугие луки
  recipe: falter who=shooters die=hit roll=faces:1
- ritual: Кровники. Если погиб наш орк, остальные орки до конца боя получают +1 к урону по его убийце, месть
  name: Кровники
  recipe: vengeance against=killer_of:orc_berserker who=kin:orc_berserker whom=kind:orc_berserker
- ritual: ну и вот, после победы все лечат по 2 хита, красота
  name: Передышка
  recipe: respite amount=n:2
- invent: Чесотка. Кидаем вместо атаки в одного врага, и он два раунда не может тратить кубики
  name: Чесотка
  recipe: numb lasts=rounds:2 whom=picked when=action made=daily:1
- doctrine: Стая. Если в эшелоне хотя бы двое таких же (например, крыса с крысами), то +1 к броне
  name: Стая
  recipe: bonus stat=armor only=kinsmen:2
