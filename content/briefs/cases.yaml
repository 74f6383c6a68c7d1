# Answers that a model gave to the brief of a new campaign. Tests replay them all, and `keeper doctor` asks the host's
# model the first. CONTRIBUTING.md tells how to record one. The verdicts are model-labelled.
- craft: forge
  idea: 'Зазубренные мечи: +1 к урону по уже раненым врагам'
  answer: |-
    ```
    holder: sword
    when: hit; if: target is wounded; then: damage +1
    left over: nothing
    ```
  rule: |-
    holder: sword
    when: hit; if: target is wounded; then: damage +1
  meaning: Swords deal +1 damage to targets below full HP.
- craft: forge
  idea: тяжёлые болты для арбалетов, +1 к попаданию по целям с бронёй 14 и выше
  answer: |-
    ```
    holder: bow
    when: attack; if: target's armour at least 14; then: to hit +1
    left over: nothing
    ```
  rule: |-
    holder: bow
    when: attack; if: target's armour at least 14; then: to hit +1
  meaning: Crossbows get +1 to hit against targets with armour 14 or more.
- craft: forge
  idea: Так, я вчера пересмотрела «Храброе сердце» и меня понесло)) Брунгильда снимает с петель ворота старой тюрьмы и пилит их на щиты.
    Выдаём зомби, им всё равно торопиться некуда. Броня у них +1, но из-за этой дуры ничего не видно, так что попадание -1. Гоблинам
    не дам, пропьют.
  answer: |-
    ```
    holder: zombie
    when: always; then: armour +1, to hit −1
    left over: nothing
    ```
  rule: |-
    holder: zombie
    when: always; then: armour +1, to hit −1
  meaning: Zombies get +1 armour and -1 to hit. No other creature is affected.
- craft: forge
  idea: Копья с крюком. Если на попадании выпало 19 или 20, цель вдобавок к урону вытягивается на один ряд вперёд
  answer: |-
    ```
    holder: spear
    when: after a hit; if: hit die at least 19; then: target steps forward
    left over: nothing
    ```
  rule: |-
    holder: spear
    when: after a hit; if: hit die at least 19; then: target steps forward
  meaning: When a spear hits with a natural 19 or 20, it deals normal damage and pulls the target one echelon forward (no move if already
    in melee).
- craft: forge
  idea: 'шипастые ошейники крысам: кто попал по крысе в ближнем бою, сам получает 1 урон'
  answer: |-
    ```
    holder: giant rat
    when: hit taken; if: attacker wields melee; then: deal attacker 1 damage
    left over: nothing
    ```
  rule: |-
    holder: giant rat
    when: hit taken; if: attacker wields melee; then: deal attacker 1 damage
  meaning: An enemy that hits a rat with a melee attack takes 1 damage.
- craft: forge
  idea: Баллиста. Размер 2, броня 10, 8 хитов, стоит в стрелках, бьёт раз в два раунда на 2d6
  answer: |-
    ```
    item: at once 1, engine “баллиста”
    species: “баллиста”, engine, HP 8, armour 10, size 2
    when: action; to: nearest enemy; then: deal chosen 2d6 damage; limit: once per 2 rounds
    left over: стоит в стрелках
    ```
  rule: |-
    item: at once 1, engine “баллиста”
    species: “баллиста”, engine, HP 8, armour 10, size 2
    when: action; to: nearest enemy; then: deal chosen 2d6 damage; limit: once per 2 rounds
  meaning: 'One siege engine: size 2, armour 10, 8 HP, in the shooters'' echelon; it attacks every second round for 2d6 damage.'
  right: false
- craft: doctrine
  idea: 'Стая: +1 к попаданию, если по этой же цели в этом раунде уже бил союзник'
  answer: |-
    ```
    when: attack; if: target bears “добыча стаи”; then: to hit +1
    when: after a hit; then: apply “добыча стаи” to target
    when: miss; then: apply “добыча стаи” to target
    when: round end; to: all enemies; then: remove “добыча стаи” from chosen
    status: “добыча стаи”, lasts 1
    left over: nothing
    ```
  rule: |-
    when: attack; if: target bears “добыча стаи”; then: to hit +1
    when: after a hit; then: apply “добыча стаи” to target
    when: miss; then: apply “добыча стаи” to target
    when: round end; to: all enemies; then: remove “добыча стаи” from chosen
    status: “добыча стаи”, lasts 1
  meaning: Followers of the doctrine get +1 to hit a target an ally has already attacked this round.
- craft: doctrine
  idea: 'Народ, задолбало хоронить гоблинов пачками, я им даже имена придумывать не успеваю. Вводим «Живой трус лучше»! Брунгильда скрипит
    зубами, но подписывает. Суть: у кого остался 1 хит, тот в свой ход не геройствует, а отползает на ряд назад, и до конца боя у него
    +1 к броне. Позорище, зато экономия.'
  answer: |-
    ```
    when: instead of acting; if: HP = 1; then: self steps back, apply “живой трус” to self, lose the action
    status: “живой трус”
    when: always; then: armour +1
    left over: nothing
    ```
  rule: |-
    when: instead of acting; if: HP = 1; then: self steps back, apply “живой трус” to self, lose the action
    status: “живой трус”
    when: always; then: armour +1
  meaning: A follower at exactly 1 HP spends its next turn moving one echelon back instead of attacking, and has +1 armour for the rest
    of the battle (once only).
- craft: doctrine
  idea: Натиск. В первом раунде у всех +2 к урону, с третьего раунда -1 к попаданию
  answer: |-
    ```
    when: hit; if: round number = 1; then: damage +2
    when: attack; if: round number at least 3; then: to hit −1
    left over: nothing
    ```
  rule: |-
    when: hit; if: round number = 1; then: damage +2
    when: attack; if: round number at least 3; then: to hit −1
  meaning: Followers get +2 damage in round 1, nothing in round 2, and -1 to hit from round 3 on.
- craft: doctrine
  idea: «За Пупыря!» Кто не в курсе, Пупырь это гоблин, которого затоптали в первом же бою, я до сих пор не отошла 😭 В казарме теперь
    висит его портрет углём. Короче, как только в бою гибнет кто-то из наших, все его сородичи (ну того же вида) звереют и следующий
    раунд лупят с +1 к урону. Не стакается, я ж не наглая.
  answer: |-
    ```
    when: death; to: all allies where kin; then: apply “За Пупыря!” to chosen
    status: “За Пупыря!”, lasts 1
    when: always; then: damage +1
    left over: nothing
    ```
  rule: |-
    when: death; to: all allies where kin; then: apply “За Пупыря!” to chosen
    status: “За Пупыря!”, lasts 1
    when: always; then: damage +1
  meaning: When an allied creature dies, followers of the same species get +1 damage during the next round. It does not stack.
- craft: ritual
  idea: 'Чёрная месса: каждый ход без боя даёт +2 мотивации властью, после боя накопленное сгорает'
  answer: |-
    ```
    counter: “чёрная месса”, per campaign
    when: turn end; if: battles this turn = 0; then: power +2, counter “чёрная месса” +2
    when: after battle; then: power − counter “чёрная месса”, counter “чёрная месса” = 0
    left over: nothing
    ```
  rule: |-
    counter: “чёрная месса”, per campaign
    when: turn end; if: battles this turn = 0; then: power +2, counter “чёрная месса” +2
    when: after battle; then: power − counter “чёрная месса”, counter “чёрная месса” = 0
  meaning: Each turn without a battle adds 2 power motivation, cumulatively; the whole bonus is lost after any battle.
- craft: ritual
  idea: Ой, слушайте, мне в душе пришло)) Праздник Урожая Черепов! После драки всем приходом выходим с корзинками, детишки-гоблинята
    поют, Морвена в веночке. За каждых трёх убитых в бою врагов +1 к страху, насовсем. Остаток не считаем. Мастер, не кривись, ну пусть
    не больше двух за бой.
  answer: |-
    ```
    when: after battle; then: fear + least of (2, number of enemies who fought (dead) / 3)
    left over: nothing
    ```
  rule: 'when: after battle; then: fear + least of (2, number of enemies who fought (dead) / 3)'
  meaning: After each battle gain 1 permanent fear motivation per three enemies killed, rounded down, at most 2 per battle.
- craft: ritual
  idea: Помазание пеплом. Вся нежить получает +1 хит
  answer: |-
    ```
    holder: undead
    when: always; then: HP +1
    left over: nothing
    ```
  rule: |-
    holder: undead
    when: always; then: HP +1
  meaning: All allied undead have +1 maximum HP.
- craft: ritual
  idea: 'Великий пост: найм любого существа дешевле на 1 (минимум 1), но у всех -1 к урону'
  answer: |-
    ```
    when: upkeep; if: need at least 2; then: need −1
    when: always; then: damage −1
    left over: nothing
    ```
  rule: |-
    when: upkeep; if: need at least 2; then: need −1
    when: always; then: damage −1
  meaning: Every creature costs 1 less motivation to hire, minimum 1; all allied creatures have -1 damage.
- craft: ritual
  idea: Десятина — в конце каждого хода 2 золота превращаются в 3 власти
  answer: |-
    ```
    when: turn end; cost: 2 gold; then: power +3
    left over: nothing
    ```
  rule: 'when: turn end; cost: 2 gold; then: power +3'
  meaning: At each turn's end, if 2 free gold motivation is available, it is permanently converted into 3 power motivation.
- craft: ritual
  idea: 'Значит так. Пленные сидят, жрут нашу кашу и ничего не делают, прям как мой бывший. Матушка заводит Исповедь: раз в ход берёт
    одного пленного и душевно с ним беседует часиков девять. Кидаем d6, на 4+ он колется и нам капает +2 знаний навсегда, на 1-3 помирает
    от скуки. Расколовшегося отпускаем, толку с него уже ноль.'
  answer: |-
    ```
    when: use; cost: 1 victim where prisoner; then: remember 1d6 as “исповедь”, (if “исповедь” at least 4 then knowledge +2)
    left over: Расколовшегося отпускаем
    ```
  rule: 'when: use; cost: 1 victim where prisoner; then: remember 1d6 as “исповедь”, (if “исповедь” at least 4 then knowledge +2)'
  meaning: 'Once a turn, spend one prisoner and roll d6: on 4-6 gain 2 permanent knowledge motivation and the prisoner is released;
    on 1-3 he dies with no gain.'
- craft: ritual
  idea: Анафема. Перед боем называю один тип врагов, у них -1 к попаданию на весь бой
  answer: |-
    ```
    against: human
    when: defence; if: attacker among the named; then: to hit −1
    left over: Перед боем называю один тип врагов
    ```
  rule: |-
    against: human
    when: defence; if: attacker among the named; then: to hit −1
  meaning: Before each battle the Cleric names one enemy type; enemies of that type have -1 to hit for the battle.
  right: false
- craft: ritual
  idea: 'ночь открытых могил: каждый третий ход к нам приходит 1 зомби, мотивации не требует'
  answer: |-
    ```
    when: every 3 turns; then: recruit zombie free
    left over: nothing
    ```
  rule: 'when: every 3 turns; then: recruit zombie free'
  meaning: Every third turn one zombie joins the army and takes up no motivation.
- craft: ritual
  idea: у нас в культе будет свой святой, почему нет. Святой Грызь, покровитель крыс, мученически погиб в мышеловке (икону нарисую на
    выходных, если мелкий даст). Перед боем крысы прикладываются к мощам, и первая убитая в этом бою крыса тут же встаёт с 1 хитом.
    Чудо!! одна за бой, на большее святого не хватает
  answer: |-
    ```
    holder: giant rat
    when: death; then: revive self with 1 HP; limit: once per battle for each side
    left over: nothing
    ```
  rule: |-
    holder: giant rat
    when: death; then: revive self with 1 HP; limit: once per battle for each side
  meaning: Once per battle, the first allied rat to be killed immediately returns with 1 HP.
- craft: ritual
  idea: Кровавое причастие, классика же, как мы без него жили. Морвена обходит строй с чашей и ножичком, все морщатся, тролль просит
    добавки 🙈 В начале боя каждый наш в первом ряду теряет 1 хит, зато получает лишний переброс. У кого и так один хит, тех не трогаем,
    я добрая.
  answer: |-
    ```
    when: before battle; to: all allies where rank = 1 and HP at least 2; then: deal chosen 1 damage, give chosen 1 die
    left over: nothing
    ```
  rule: 'when: before battle; to: all allies where rank = 1 and HP at least 2; then: deal chosen 1 damage, give chosen 1 die'
  meaning: At the start of a battle each allied creature in the melee echelon with more than 1 HP loses 1 HP and gains 1 extra reroll.
- craft: enchant
  idea: 'мечи на вампиризм: убил врага — восстановил 2 хита'
  answer: |-
    ```
    holder: sword
    when: kill; then: heal self by 2
    left over: nothing
    ```
  rule: |-
    holder: sword
    when: kill; then: heal self by 2
  meaning: A sword wielder that kills an enemy heals 2 HP, up to its maximum.
- craft: enchant
  idea: 'Коллеги, прорыв! Мордекай по пьяни уронил паука в чан с зомби, и оно вылезло. И оно ко мне привязалось. Назвал Трупоткач. По
    цифрам: 2 УС, 8 хитов, броня 11, размер 1, кусает в ближнем, Нежить и Паутина. Просит 6 мотивации, порядок знания, страх, власть,
    золото. Не гладить.'
  answer: |-
    ```
    species: “Трупоткач”, tier 2, HP 8, armour 11, size 1, weapon fang, cost 6, prefers knowledge fear power gold, traits undead and web
    left over: nothing
    ```
  rule: 'species: “Трупоткач”, tier 2, HP 8, armour 11, size 1, weapon fang, cost 6, prefers knowledge fear power gold, traits undead
    and web'
  meaning: 'A new hireable creature, Corpseweaver: tier 2, 8 HP, armour 11, size 1, melee, Undead and Web; cost 6, preferences knowledge,
    fear, power, gold.'
- craft: enchant
  idea: 'Заклинание «Цепная молния»: раз за бой 1d6 урона трём случайным врагам, без броска на попадание'
  answer: |-
    ```
    holder: Mage
    when: action; to: up to 3 random enemies; then: deal chosen 1d6 lightning damage; limit: once per battle
    left over: nothing
    ```
  rule: |-
    holder: Mage
    when: action; to: up to 3 random enemies; then: deal chosen 1d6 lightning damage; limit: once per battle
  meaning: Once per battle the Mage deals 1d6 damage to each of three random enemies, with no attack roll.
- craft: enchant
  idea: призрачные стрелы для луков, игнорируют доспех (защита цели 10), но -1 к урону
  answer: |-
    ```
    holder: bow
    when: attack; then: armour = 10
    when: hit; then: damage −1
    left over: nothing
    ```
  rule: |-
    holder: bow
    when: attack; then: armour = 10
    when: hit; then: damage −1
  meaning: Bow attacks treat the target's armour as 10 and deal -1 damage.
- craft: enchant
  idea: 'Новое существо: грибной бомбер. 1 УС, 2 хита, броня 9, цена 2 (знания). При смерти наносит 1 урон всему первому ряду врага'
  answer: |-
    ```
    species: “грибной бомбер”, tier 1, HP 2, armour 9, cost 2, prefers knowledge fear gold power
    when: death; to: all enemies where rank = 1; then: deal chosen 1 damage
    left over: nothing
    ```
  rule: |-
    species: “грибной бомбер”, tier 1, HP 2, armour 9, cost 2, prefers knowledge fear gold power
    when: death; to: all enemies where rank = 1; then: deal chosen 1 damage
  meaning: 'A new hireable creature, Mushroom Bomber: tier 1, 2 HP, armour 9, cost 2, knowledge first. When it dies, every enemy in
    the melee echelon takes 1 damage.'
- craft: enchant
  idea: я тут на совещании сидел и понял, какое оружие самое страшное. Заклинание «Планёрка». Маг начинает монотонно зачитывать квартальный
    отчёт, и 1d6 врагов из первого ряда вырубаются и пропускают следующий раунд. Раз за бой. Стоит 1 знаний перманентно, потому что
    от такого и сам тупеешь лол
  answer: |-
    ```
    holder: Mage
    when: action; to: up to 1d6 random enemies where rank = 1; then: apply “планёрка” to chosen; limit: once per battle; cost: 1 knowledge
    status: “планёрка”, lasts 1
    when: instead of acting; then: lose the action
    left over: nothing
    ```
  rule: |-
    holder: Mage
    when: action; to: up to 1d6 random enemies where rank = 1; then: apply “планёрка” to chosen; limit: once per battle; cost: 1 knowledge
    status: “планёрка”, lasts 1
    when: instead of acting; then: lose the action
  meaning: Once per battle the Mage makes 1d6 enemies in the melee echelon skip the next round; each cast permanently costs 1 knowledge
    motivation.
- craft: enchant
  idea: 'вивисекция: пришиваю гоблинам крылья. Получают Полет, но -1 хит'
  answer: |-
    ```
    holder: goblin
    traits: flight
    when: always; then: HP −1
    left over: nothing
    ```
  rule: |-
    holder: goblin
    traits: flight
    when: always; then: HP −1
  meaning: Goblins gain Flight and have 1 less maximum HP.
- craft: enchant
  idea: 'Тлеющие копья. При попадании цель горит: 1 урон в раунд, 2 раунда, регенерация в это время не работает'
  answer: |-
    ```
    holder: spear
    when: after a hit; then: apply “горение” to target
    status: “горение”, lasts 2, loses regeneration
    when: activation; then: deal self 1 damage
    left over: nothing
    ```
  rule: |-
    holder: spear
    when: after a hit; then: apply “горение” to target
    status: “горение”, lasts 2, loses regeneration
    when: activation; then: deal self 1 damage
  meaning: 'A spear hit sets the target burning: 1 damage a round for 2 rounds, during which it cannot regenerate.'
- craft: enchant
  idea: Помните зеркало, которое Глеб спёр у графини и не смог продать? Я его того, разбил. Нечаянно. Семь лет несчастий, зато осколки
    вставил скелетам в рёбра, диско-шар отдыхает ✨ Теперь когда враг бьёт скелета и выкидывает на d20 от 1 до 3, удар прилетает ему
    самому, урон кидает как обычно. Глеб, прости.
  answer: |-
    ```
    holder: skeleton
    when: dodged; if: hit die at most 3; then: deal attacker 1d6 damage
    left over: nothing
    ```
  rule: |-
    holder: skeleton
    when: dodged; if: hit die at most 3; then: deal attacker 1d6 damage
  meaning: When an enemy attacking a skeleton rolls a natural 1-3 on the d20, it hits itself and rolls its normal damage against itself.
- craft: enchant
  idea: 'Каменная кожа: перед боем один выбранный союзник получает +2 брони на 3 раунда'
  answer: |-
    ```
    holder: Mage
    when: before battle; to: picked ally; then: apply “каменная кожа” to chosen
    status: “каменная кожа”, lasts 3
    when: always; then: armour +2
    left over: nothing
    ```
  rule: |-
    holder: Mage
    when: before battle; to: picked ally; then: apply “каменная кожа” to chosen
    status: “каменная кожа”, lasts 3
    when: always; then: armour +2
  meaning: Before each battle one chosen ally gets +2 armour for the first 3 rounds.
- craft: invent
  idea: Падающая решётка. В начале боя отсекает вражеских стрелков, первые 2 раунда они не атакуют. Одноразовая, 1 в день
  answer: |-
    ```
    item: made 1, store 3
    when: before battle; to: all enemies; then: if chosen wields shooting then apply “за решёткой” to chosen; cost: 1 from stock
    status: “за решёткой”, lasts 2
    when: instead of acting; then: lose the action
    left over: nothing
    ```
  rule: |-
    item: made 1, store 3
    when: before battle; to: all enemies; then: if chosen wields shooting then apply “за решёткой” to chosen; cost: 1 from stock
    status: “за решёткой”, lasts 2
    when: instead of acting; then: lose the action
  meaning: 'A single-use trap, one made a day: the enemy shooters'' echelon cannot attack in rounds 1 and 2.'
- craft: invent
  idea: Пацаны и дамы, тема на миллион. Кладём у входа кошелёк на верёвочке. Всё. Ну почти всё, над ним висит наковальня (Ань, я верну).
    Перед боем один случайный ополченец, они ж нищие, лезет за халявой и огребает 2d6. Рыцари и прочие не ведутся. Взводится заново
    сама к каждому бою.
  answer: |-
    ```
    when: before battle; to: random enemy where militiaman; then: deal chosen 2d6 damage
    left over: nothing
    ```
  rule: 'when: before battle; to: random enemy where militiaman; then: deal chosen 2d6 damage'
  meaning: Before every battle one random enemy militiaman takes 2d6 damage. Other enemy types are unaffected. The trap is reusable.
- craft: invent
  idea: 'перцовая бомба: метается вместо атаки, цель 2 раунда бьёт с -2 к попаданию. 1d6 штук в день'
  answer: |-
    ```
    item: made 1d6, store 18
    when: instead of attack; to: random enemy; then: apply “перец в глазах” to chosen; cost: 1 from stock
    status: “перец в глазах”, lasts 2
    when: always; then: to hit −2
    left over: nothing
    ```
  rule: |-
    item: made 1d6, store 18
    when: instead of attack; to: random enemy; then: apply “перец в глазах” to chosen; cost: 1 from stock
    status: “перец в глазах”, lasts 2
    when: always; then: to hit −2
  meaning: A bomb thrown in place of an attack gives one enemy -2 to hit for 2 rounds; 1d6 are made a day.
- craft: invent
  idea: Масло на лестнице — в первом раунде у первого ряда врага -2 к броне
  answer: |-
    ```
    holder: enemies
    when: defence; if: round number = 1 and rank = 1; then: armour −2
    left over: nothing
    ```
  rule: |-
    holder: enemies
    when: defence; if: round number = 1 and rank = 1; then: armour −2
  meaning: In round 1 of each battle, enemies in the melee echelon have -2 armour.
- craft: invent
  idea: 'короче Шнырь три дня не вылезал из мастерской, оттуда мат и пружины летели, и вот: ЗАВОДНОЙ ДРОВОСЕК. Бочка на ножках с топорами,
    красавец, весь в меня. Размер 2, броня 14, 10 хитов, в ближнем машет два раза за раунд по d6. Косяк один, завода хватает на 4 раунда,
    дальше стоит мебелью. Мотивации не просит, он же бочка. Экземпляр один'
  answer: |-
    ```
    item: at once 1, engine “заводной дровосек”
    species: “заводной дровосек”, engine, HP 10, armour 14, size 2, weapon axe
    when: always; then: attacks +1
    when: instead of acting; if: round number at least 5; then: lose the action
    left over: nothing
    ```
  meaning: 'One machine: size 2, armour 14, 10 HP, two melee attacks a round for 1d6 each. After round 4 it stops attacking but stays
    in the line. It costs no motivation.'
  right: false
- craft: invent
  idea: 'Печатный станок для фальшивых монет: +2 золота каждый ход, но в конце хода d6, на 1 станок ломается навсегда'
  answer: |-
    ```
    counter: “поломка станка”, per campaign
    when: turn start; if: counter “поломка станка” = 0; then: gold +2
    when: turn end; if: counter “поломка станка” = 0; then: remember 1d6 as “бросок”, (if “бросок” = 1 then counter “поломка станка” +1)
    left over: nothing
    ```
  rule: |-
    counter: “поломка станка”, per campaign
    when: turn start; if: counter “поломка станка” = 0; then: gold +2
    when: turn end; if: counter “поломка станка” = 0; then: remember 1d6 as “бросок”, (if “бросок” = 1 then counter “поломка станка” +1)
  meaning: The press adds 2 gold motivation each turn. At each turn's end roll d6; on a 1 it is destroyed and produces no more.
- craft: invent
  idea: клетка-ловушка. После победы один из убитых врагов 1 УС считается пленным
  answer: |-
    ```
    when: victory; then: note “Один из убитых врагов 1 УС считается пленным”
    left over: nothing
    ```
  rule: 'when: victory; then: note “Один из убитых врагов 1 УС считается пленным”'
  meaning: After each won battle one slain tier-1 enemy becomes a prisoner instead.
  right: false
- craft: invent
  idea: Вера, закрой глаза, тебе не понравится. Крыса + бочонок пороха + очень короткий фитиль = проект «Пискун». Крыса в свой ход вместо
    укуса забегает в строй к светлым и бабах, по d6 двум врагам из первого ряда, без броска на попадание. Крыса, понятно, всё, F в чат.
    Больше одного бочонка в день не соберу, порох нынче конский по цене
  answer: |-
    ```
    item: made 1, store 3, fits if self is giant rat
    when: action; then: for up to 2 random enemies where rank = 1 (deal chosen 1d6 damage), kill self; cost: 1 from stock
    left over: nothing
    ```
  rule: |-
    item: made 1, store 3, fits if self is giant rat
    when: action; then: for up to 2 random enemies where rank = 1 (deal chosen 1d6 damage), kill self; cost: 1 from stock
  meaning: 'One keg is made a day. A rat carrying one may, instead of attacking, explode: two enemies in the melee echelon each take
    1d6 with no attack roll; the rat dies and the keg is spent.'
- craft: invent
  idea: 'Перископ: видим врага заранее, наши стрелки делают один бесплатный залп до начала боя'
  answer: |-
    ```
    when: before battle; to: all allies; then: if chosen wields shooting then make chosen attack
    left over: nothing
    ```
  rule: 'when: before battle; to: all allies; then: if chosen wields shooting then make chosen attack'
  meaning: Allied creatures in the shooters' echelon each make one free attack before round 1.
- craft: invent
  idea: липучая бомба, 2 шт в день. При попадании цель 3 раунда не может сменить ряд или сбежать
  answer: |-
    ```
    item: made 2, store 6
    when: after a hit; then: apply “прилип” to target; cost: 1 from stock
    status: “прилип”, lasts 3, tags rooted and steadfast
    left over: nothing
    ```
  rule: |-
    item: made 2, store 6
    when: after a hit; then: apply “прилип” to target; cost: 1 from stock
    status: “прилип”, lasts 3, tags rooted and steadfast
  meaning: Two bombs are made a day. A thrown bomb needs an attack roll; on a hit the target cannot change echelon or flee for 3 rounds.
  right: false
