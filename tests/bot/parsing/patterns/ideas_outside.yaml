# Model-written ideas that act outside battle or make a creature, each with its recipe and the words that it leaves out.
- ritual: Нашла за кладбищем чудесное болотце, вонь до небес 😍 будем там крестить новеньких. Все зомби кого наймем с этого дня получают +1 хит навсегда. Старых не макаю, развалятся
  recipe: growth when=hired who=kin:zombie whom=self
- ritual: у нас в культе теперь есть исповедь. ну как исповедь.. все стучат друг на друга а я записываю в тетрадочку 😇 каждый ход +1 к власти за каждые 5 существ в армии. не копится, просто пересчитываем
  recipe: income currency=power per=army batch=n:5 term=turns:1
- enchant: сшил двух зомби вместе, получился Толстяк, прошу любить и жаловать. 2 УС, хитов 14, броня 9, размер 2, нежить, бьет кулаками вблизи. На каждого уходит 2 зомби. мотивации просит 5, предпочтения как у зомби
  recipe: creature hp=n:14 armor=n:9 traits=trait:undead arms=weapon:fists tier=n:2 need=n:5 prefers=like:zombie size=n:2 parents=two:zombie
- invent: 'Фальшивомонетный станок: +2 🪙 каждый ход, накапливается. Каждый ход кидаем d6, на 1 станок ломается и все накопленное сгорает'
  recipe: income amount=n:2 wind_up roll=faces:1 forfeit when=turn roll=faces:1
- ritual: Десятина. 3 🪙 переводим в 2 👑, раз в ход, по моему желанию
  recipe: income amount=n:2 currency=power price=gold:3 often=turn when=use
- doctrine: Децимация. После каждого поражения казним одного рекрута 1 УС, в пул +2💀 перманентно.
  recipe: income amount=n:2 currency=fear price=lowly:1 when=defeat
- ritual: Тризна. За каждого нашего, павшего в бою, +1👑 до конца след. страт. хода, макс. +5.
  recipe: income currency=power term=turns:1 per=fallen cap=n:5 when=after
- ritual: 'Перекрещивание. Раз в страт. ход кидаю d6 за одного пленного: 5-6 встаёт к нам зомби, 1-4 просто дохнет.'
  recipe: recruit kin=kin:zombie roll=faces:5-6 price=prisoner:1 often=turn when=use
- ritual: 'У нас опять золота в пуле гора, а власти ноль, Глеб, без обид. Ввожу индульгенции: раз в ход можно перегнать 🪙 в 👑 по курсу 2 к 1, не больше 6🪙 за раз.'
  recipe: income currency=power price=gold:2 when=use often=daily:3
- ritual: Трофейные черепа. За каждого убитого рыцаря +1 💀 навсегда, максимум +10
  recipe: loot currency=fear per=slain_kind:knight when=after total=n:10
- ritual: Придумала пока стояла в пробке. День Непослушания! раз в 5 ходов гоблины командуют, а мы им носим тапки. В этот ход +6 к мотивации властью, зато страх -3, ну кто нас будет бояться с тапками. Потом все как было
  recipe: income amount=n:6 currency=power term=turns:1 when=every:5 toll when=every:5 amount=n:3 currency=fear term=turns:1
- invent: Заводной болванчик. Защита 10, 5 хитов, не атакует. Стоит в первом ряду, враги в ближнем бою сперва бьют его. 1 шт за 2 дня
  recipe: fixture hp=n:5 draws=melee built=slow:2
- ritual: Вводим культ Паучьей Матери (я арахнофоб, так что это терапия). Отдаем ей одного пленного, она его заматывает, и через 2 хода из кокона вылазят 1d3 новых паучка. Мотивацию на них тратим как обычно, халявы нет
  recipe: recruit amount=n:1d3 kin=kin:giant_spider price=prisoner:1 pay=paid wait=turns:2 when=use
- enchant: Новая тварь - слизень. УС 1, хиты 6, защита 8, ближний бой, регенерация. При попадании снижает защиту цели на 1 до конца боя. Цена 3, 🗞️💀🪙👑
  recipe: creature armor=n:8 traits=trait:regeneration need=n:3 prefers=knowledge,fear,gold,power curse stat=armor
- ritual: Обращение. После боя за каждого пленного ополченца d6, на 5-6 он переходит к нам за 2 👑
  recipe: press roll=faces:5-6 price=power:2 heads=all against=kind:militia
- ritual: 'дейлик: каждый день молимся и получаем +1 власти, стакается до 5. если был бой стрик сбрасывается вместе с бонусом'
  recipe: income currency=power total=n:5 forfeit
- invent: 'пацаны я в фарм, не пингуйте. собираю мидас: за каждый мой ластхит +1 голды в мотивацию, кап 3 за бой. к сессии окупится'
  recipe: income who=lord when=kill often=side:3
- ritual: Посвящение. Кто пережил 3 боя, требует на 1 мотивации меньше, минимум 1
  recipe: thrift only=seasoned:3
- invent: Аня ругается что я ниче полезного не делаю. Вот, пожалуйста, крысиная ферма. Колесо, сено, романтическая музыка. Каждые два хода +1 крыса, пока их в армии меньше 10. Содержание 1 золото, пока ферма стоит
  recipe: recruit kin=kin:giant_rat when=every:2 only=scarce:10 who=kin:giant_rat rent
- ritual: 'Сделка с Бездной: раз за игру воскрешаю погибшего Лорда с 1 хитом, цена -5 👑 навсегда'
  recipe: revive often=ever left=n:1 price=power:5 when=use
- enchant: 'Бес-подрывник, новый вид. 1 УС, 2 хита, защита 13, Полет, стрелок, урон 1d4 огнем. Мотивация 2: 👑🗞️🪙💀'
  recipe: creature hp=n:2 armor=n:13 traits=trait:flight arms=weapon:bow need=n:2 prefers=power,knowledge,gold,fear bite=dice:1d4 deals=fire
- ritual: Мне это, честное слово, приснилось в электричке. После каждой победы мы коронуем одну крысу и носим её по залам на подушке. Всякая мелочь глядит и мечтает, и власти у нас становится на три больше, правда, всего на два дня. Ну прелесть же?
  recipe: loot amount=n:3 currency=power term=turns:2
- ritual: Пленного рыцаря на закате опускают в Чёрный колодец, и назад он не возвращается. Взамен к рассвету оттуда выбираются двое бесов, которые служат нам, не прося никакой мотивации.
  recipe: recruit amount=n:2 kin=kin:imp price=captive:knight when=use
- invent: Под полом главного зала я прокладываю жёлоб, куда скатывается всё, что выпадет из карманов покойников. После боя каждые трое убитых врагов приносят нам одну меру золота, и она остаётся в казне насовсем.
  recipe: income per=slain batch=n:3 when=after
- enchant: 'Новое существо Костяная гончая: 1 УС, 4 хита, броня 12, размер 1, Нежить, Дырявый. Найм 3, 💀🗞️👑🪙.'
  recipe: creature hp=n:4 armor=n:12 traits=trait:undead,trait:holey need=n:3 prefers=fear,knowledge,power,gold
- ritual: 'Триумф: победа без потерь даёт +2 👑 навсегда.'
  recipe: income amount=n:2 currency=power when=flawless
- enchant: моб слизень. ус1, 6 хп, кд 8, реген, стоит 3. после смерти делится на двух по 2 хп, мелкие уже не делятся
  recipe: creature armor=n:8 traits=trait:regeneration need=n:3 spawn
- ritual: ну че, казино? 🎰 каждый ход кидаю к6 во славу бога рандома. 1-2 минус 2 власти, 3-4 ниче, 5-6 плюс 3 власти. все до следущего хода. матожидание в плюс я считала
  recipe: toll amount=n:2 currency=power roll=faces:1-2 term=turns:1 income roll=faces:5-6 amount=n:3 currency=power term=turns:1
- ritual: Почитание старших. За каждое существо третьего уровня опыта и выше казна власти больше на единицу, пока оно живо.
  recipe: income currency=power per=veteran:3 term=turns:1
- ritual: Покаяние. После поражения страх возрастает на три, а власть убывает на один. Срок — два хода.
  recipe: income amount=n:3 currency=fear when=defeat term=turns:2 toll currency=power term=turns:2 when=defeat
- ritual: Так, мои хорошие, мама пришла с баффами 💅 Вводим Работника месяца. Кто набил больше всех фрагов за бой, тот после боя апает уровень. Если ничья то никто, нечего было делиться
  recipe: promotion when=after whom=best
- ritual: 'Сделка с бездной: +6 👑 сразу, через 3 хода -8 👑 на один ход'
  recipe: income amount=n:6 currency=power when=once toll when=once amount=n:8 currency=power term=turns:1 wait=turns:3
- enchant: 'Юнит: Мимик

    УС 2 / ХП 9 / броня 13 / цена 6 🪙💀👑🗞️

    Его первая атака в бою всегда попадает'
  recipe: creature hp=n:9 armor=n:13 tier=n:2 need=n:6 prefers=gold,fear,power,knowledge sure_hit rounds=first:1
- ritual: 'Сорри за голосовые, пишу текстом. Смысл такой: культ Вечной Пятницы 🍷 После каждой победы бухаем, это +2 ко всем четырём мотивациям на ход. Но если на следущий день бой, то у всех живых похмелье, -1 к попаданию. Нежити норм'
  recipe: loot amount=n:2 currency=all term=turns:1 streak by=n:-1 stat=hit who=except:undead
- ritual: Мне кажется мы слишком однообразные, одни гоблины кругом. Даёшь дайверсити во имя Тьмы 🖤 За каждый отдельный вид существ в армии +1 к власти. Вид вымер - бонус пропал, так что берегите последнего паука
  recipe: income currency=power per=species term=turns:1
- ritual: Выкуп. Пленных продаём родне, за каждого 2 золота
  recipe: income amount=n:2 price=prisoners per=victims when=use
- ritual: Берём у демона в долг 10 власти, через 3 хода надо вернуть 12
  recipe: income amount=n:10 currency=power when=once toll when=once amount=n:12 currency=power wait=turns:3
- ritual: После боя кидаем d6 за каждого павшего гоблина, на 6 он воскресает
  recipe: revive roll=faces:6 who=kin:goblin heads=all when=after
- ritual: 'Вербовка: раз в ход один пленный кидает d6, на 4+ вступает в культ, на 1 сбегает'
  recipe: enlist roll=faces:4+ when=turn jailbreak roll=faces:1
- ritual: Каждый ход без боя у всех +1 к урону в следующем бою, копится до +3
  recipe: streak when=peace stored=up:3
- ritual: 'Гоблины размножаются: если в армии хотя бы 5 гоблинов, каждый второй ход появляется ещё один'
  recipe: recruit when=every:2 who=kin:goblin only=horde:5 kin=kin:goblin
- ritual: 'Крещение: новые существа при найме получают +1 хит'
  recipe: initiation
- ritual: 'Шабаш каждый пятый ход: приходят 1d3 беса на 2 хода'
  recipe: recruit amount=n:1d3 kin=kin:imp term=turns:2 when=every:5
- ritual: Пока в темнице есть хотя бы один пленник, +2 к страху
  recipe: income amount=n:2 currency=fear only=jailers:1 term=turns:1
- invent: Наёмники. Плачу 4 золота, на один бой приходят 2 орка
  recipe: recruit amount=n:2 kin=kin:orc_berserker term=turns:1 price=gold:4 when=use
- enchant: 'Новая тварь: кислотный жаб. 2 УС, 9 хитов, броня 10, плюётся кислотой на 2d6, цена 6, любит знания, потом золото'
  recipe: creature hp=n:9 armor=n:10 arms=weapon:acid_flask tier=n:2 need=n:6 prefers=knowledge,gold bite=dice:2d6
- enchant: 'Сшиваю гоблина с бесом, выходит гоблобес: 1 УС, 4 хп, защита 12, летает, стреляет. Мотивация 3. На одного уходит 1 гоблин и 1 бес'
  recipe: creature hp=n:4 armor=n:12 traits=trait:flight arms=weapon:bow need=n:3 parents=one:goblin+imp
- ritual: 'Год змеи: следующие 3 хода найм всех существ на 1 дешевле'
  recipe: thrift season amount=n:3
- ritual: +3 к страху, пока не проиграем бой
  recipe: income amount=n:3 currency=fear when=once forfeit when=defeat
- ritual: 'Серия побед: каждая победа подряд даёт +1 власти, поражение всё обнуляет'
  recipe: loot currency=power forfeit when=defeat
- ritual: Отпевание — каждый погибший в бою зомби возвращает 1 страха
  recipe: income currency=fear per=lost:zombie when=after
- ritual: Матушка решила что мы мало радуемся. День рождения Подземелья! Празднуем каждый 5й ход, торт из пленных. В этот ход все существа требуют на 1 мотивации меньше, а на следующий у всех болит живот
  recipe: thrift only=nth:5
  left_out: торт из пленных.
- ritual: Культ личности — за каждый уровень Клирика +1 к власти
  recipe: income currency=power per=cleric term=turns:1
- enchant: Я тут это. Голем из навоза. Не спрашивайте. Хитов двадцать, броня восемь, размер два, УС 2, бьёт кулаком на d8, регенерация. Просит семь, в первую очередь знаний
  recipe: creature hp=n:20 armor=n:8 traits=trait:regeneration arms=weapon:fists tier=n:2 need=n:7 prefers=knowledge size=n:2 bite=dice:1d8
- ritual: 'Кровавый договор: +5 к любой мотивации на выбор, но каждый ход умирает один случайный гоблин'
  recipe: boon_of_choice amount=n:5 often=ever perish who=kin:goblin
- ritual: Костяная десятина. Вся нежить 2 УС требует на 1 мотивации меньше, гоблины на 1 больше.
  recipe: thrift only=tier:2 who=kin:undead greed who=kin:goblin
- forge: 'Баллиста. Осадная машина: размер 2, броня 11, 10 хитов, расчёт из двух гоблинов. Стреляет раз в два раунда по любому эшелону, урон 1d6+2. Без расчёта не стреляет.'
  recipe: engine amount=n:1d6+2 often=rounds:2 whom=picked armor=n:11 crew=some:2 hands=kin:goblin
- invent: 'Гоблиномет. Осадное орудие, размер 2, защита 10, 8 хитов. Раз в раунд стреляет гоблином по любому эшелону: 2d6 урона одному врагу, гоблин погибает.'
  recipe: engine often=round whom=picked hp=n:8 ammo=kin:goblin
- forge: 'Баллиста: размер 2, защита 11, 8 хитов. Стоит у стрелков, нужен расчет из 2 гоблинов. Стреляет раз в два раунда, урон 1d6+1, при попадании существо прямо за целью тоже получает 1 урона.'
  recipe: engine amount=n:1d6+1 often=rounds:2 hp=n:8 armor=n:11 crew=some:2 hands=kin:goblin
  left_out: Стоит у стрелков … при попадании существо прямо за целью тоже получает 1 урона.
- invent: Чучело Темного Лорда. Размер 1, броня 10, 4 хита, само не атакует. Пока оно цело, первая вражеская атака в каждом раунде направляется в него. На поле может стоять только одно чучело.
  recipe: fixture hp=n:4 draws=all blows=round:1
- invent: Соломенный рыцарь. 5 хитов, броня 8, сам не бьет. Вражеские лучники стреляют в него, пока не развалится. Огонь наносит ему двойной урон
  recipe: fixture hp=n:5 armor=n:8 draws=shooters frail=fire
- ritual: 'Десятина: каждый ход можно обменять до 4 единиц мотивации золотом на мотивацию властью, за две 🪙 одна 👑. Обмен навсегда.'
  recipe: income currency=power price=gold:2 when=use often=daily:2
- ritual: 'Индульгенции: раз в ход можно обменять 4🪙 из котла на 2👑, обмен навсегда'
  recipe: income amount=n:2 currency=power price=gold:4 often=turn when=use
- invent: 'Механическая моль-разведчик: перед боем показывает состав и построение врага. После каждого вылета кидаем d6, на 1 она ломается.'
  recipe: scout wind_up when=after roll=faces:1
- invent: Станок для фальшивых монет. Каждый ход +2 🪙, но с вероятностью 1 из 10 нас ловят, и тогда вместо прибыли теряем 5 🪙.
  recipe: income amount=n:2 roll=faces:2+ die=own:10 toll amount=n:5 roll=faces:1 die=own:10
- ritual: обращение пленных. кидаем д6, на 5-6 пленник переходит к нам за обычную мотивацию, иначе умирает. не больше одного за ход
  recipe: enlist roll=faces:5-6 failure=dies often=daily:1
- ritual: Объявляю культ Святой Пятницы 🍷 (у меня на работе отчёт, не осуждайте). Каждый пятый ход гуляем и получаем +3 к мотивации золотом на этот ход. Но если в этот же ход драка, у всех наших -1 к попаданию, ибо головушка бо-бо
  recipe: income amount=n:3 term=turns:1 when=every:5 frenzy when=every:5 lasts=day by=n:-1 stat=hit whom=allies
- enchant: Не знаю, пропустит ли бот, но попробую)) Хочу нового зверя, крысопаука. Берем одну крысу и одного паука (оба в расход, увы), на выходе тварь 2 УС, 8 хитов, броня 12, умеет и Паутину и Болезнь. Больше одного за ход не сошью, у меня лапки
  recipe: creature hp=n:8 armor=n:12 traits=trait:web,trait:disease tier=n:2 parents=one:giant_rat+giant_spider pace=n:1
- ritual: 'Крещение в болоте: каждый новый рекрут 1 УС требует на 1 мотивации меньше (минимум 1). На уже нанятых не действует.'
  recipe: thrift who=small:1 only=fresh
- invent: Крысиные кармашки. Каждая крыса, пережившая победный бой, приносит 1 🪙, не больше 4 за бой.
  recipe: loot per=outliving:giant_rat cap=n:4
- invent: Вы тут всё про урон да про урон, а кушать на что? Шью крысам кармашки. Каждый раз как крыса попала по врагу, она тырит монетку, +1 к мотивации золотом. Наглеть не буду, максимум 4 за бой на всех
  recipe: pickpocket who=kin:giant_rat often=side:4
- ritual: Избранник Бездны. Перед боем выбираю одно наше существо, оно получает 3 дополнительных переброса на этот бой. Если погибнет, теряем 3👑 до конца следующего хода.
  recipe: luck amount=n:3 whom=ally when=before stake amount=n:3 currency=power term=turns:1
- ritual: Каждый третий нанятый скелет достаётся бесплатно
  recipe: bulk who=kin:skeleton
- ritual: Пирамида черепов. Копим черепа убитых врагов, за каждые пять черепов +1 власти. Остаток переносится на следующий бой
  recipe: income currency=power when=after per=tally:5
- ritual: Собираем кости. После каждой победы половина погибших скелетов собирается обратно
  recipe: revive heads=part:2 when=victory who=kin:skeleton
- ritual: Вторая жизнь. После боя погибший гоблин с шансом 1 из 3 возвращается как скелет
  recipe: recruit roll=faces:5+ when=after per=lost:goblin
- enchant: 'Призыв теней. Раз за бой вызываю двух теней: по 2 хита, броня 12, бестелесная атака. После боя исчезают'
  recipe: conjure amount=n:2 hp=n:2 armor=n:12 traits=trait:incorporeal_attack
- enchant: 'Пришиваю крысе крылья летучей мыши, получается крысолёт: всё как у крысы, плюс полёт и +2 хита. Уходит одна крыса и одна мышь'
  recipe: variant model=like:giant_rat traits=trait:flight parents=one:giant_rat+giant_bat bonus by=n:+2 stat=hp
- doctrine: Пленных брать! Убегающих врагов не добиваем, а берём в плен. Каждый пленник, пока сидит в темнице, даёт +1 💀, всего не больше 5.
  recipe: income currency=fear per=prisoner term=turns:1 cap=n:5
- ritual: Праздник урожая. Каждый пятый ход +3 к одной мотивации на мой выбор, до следующего хода
  recipe: boon_of_choice amount=n:3 term=turns:1 often=turns:5
- ritual: Триумф. После победы +1 к любой мотивации на выбор
  recipe: loot currency=all
  left_out: После победы +1 к любой мотивации на выбор
- ritual: Говение. Гоблины едят вдвое меньше, то есть стоят 2 мотивации вместо 3, но у них минус один хит
  recipe: flat_pay amount=n:2 who=kin:goblin bonus by=n:-1 stat=hp who=kin:goblin
- ritual: Исповедальня. Пока в темнице сидит хотя бы один жрец, +2 к знаниям
  recipe: income amount=n:2 currency=knowledge only=jailed:priest term=turns:1
- ritual: Поминки. Погиб наш — плюс один к страху на два хода. Не больше трёх за бой
  recipe: income currency=fear term=turns:2 when=after cap=n:3 per=fallen
- ritual: Молитвенное бдение. Каждый мирный ход даёт +1 к знаниям (до +4). Любой бой сбрасывает бонус
  recipe: income currency=knowledge when=peace total=n:4 forfeit
- invent: Лотерея. Раз в ход ставлю 2 золота и кидаю д6, на 5+ получаю 6, иначе ставка сгорает
  recipe: income amount=n:6 roll=faces:5+ price=gold:2 often=turn when=use
- enchant: 'Вивисекция: вживляю одному багбиру печень тролля. Он получает Регенерацию, но максимум хитов падает на 2, а требование к мотивации растет на 1.'
  recipe: graft traits=trait:regeneration who=kin:bugbear made=single bonus by=n:-2 stat=hp who=kin:bugbear made=single
  left_out: а требование к мотивации растет на 1.
