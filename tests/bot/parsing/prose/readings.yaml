# Phrasings that must be read in full, and what each must give, in the keyword form.

# Bonuses and conditions.
- kind: forge
  says:
    - +1 к броне гоблинам
    - "гоблины: броня +1"
    - сделать гоблинам кожаные куртки (+1 брони)
    - +1 armour for goblins
  gives: |
    holder: goblin
    when: always; then: armour +1
- kind: forge
  says:
    - мечи +1 к урону, топоры +1 к попаданию
    - swords +1 damage, axes +1 to hit
  gives: |
    holder: sword
    when: always; then: damage +1
    when: always; for: axe; then: to hit +1
- kind: forge
  says:
    - "Серебряные мечи: наносят двойной урон нежити"
    - мечи наносят нежити двойной урон
    - "Silver swords: if the target is undead, deal double damage"
  gives: |
    holder: sword
    when: hit; if: target is undead; then: damage ×2
- kind: forge
  says:
    - Тяжёлые топоры наносят d8 урона вместо d6
    - axes deal d8 damage instead of d6
  gives: |
    holder: axe
    when: always; then: damage die = 8
- kind: forge
  says:
    - стрелы игнорируют 2 брони
    - bows ignore 2 points of armour
  gives: |
    holder: bow
    when: attack; then: target's armour −2
- kind: enchant
  says:
    - скелеты получают «Полёт» и наносят урон огнём
    - skeletons gain Flight and deal fire damage
  gives: |
    holder: skeleton
    traits: flight
    damage type: fire
- kind: doctrine
  says:
    - "Против нежити: +1 к попаданию"
    - +1 к попаданию по нежити
    - +1 to hit against the undead
  gives: |
    when: attack; if: target is undead; then: to hit +1
- kind: doctrine
  says:
    - Если у бойца меньше половины хитов, он получает +2 к броне
    - Followers below half HP have +2 armor
  gives: |
    when: defence; if: self is badly wounded; then: armour +2
- kind: doctrine
  says:
    - +1 к броне в обороне, +1 к урону в вылазке
    - At home +1 armour; in a sortie +1 damage
  gives: |
    when: defence; if: at home; then: armour +1
    when: hit; if: away from home; then: damage +1
- kind: doctrine
  says:
    - +2 к броне, но -1 к урону. Работает только в обороне.
    - +2 armour, but -1 damage. Works only at home.
  gives: |
    when: defence; if: at home; then: armour +2
    when: hit; if: at home; then: damage −1
- kind: doctrine
  says:
    - В первом эшелоне бойцы получают +1 к броне, иначе -1 к попаданию
    - While in the first rank, followers have +1 armour; otherwise they have -1 to hit
  gives: |
    when: defence; if: rank = 1; then: armour +1
    when: attack; if: rank ≠ 1; then: to hit −1
- kind: doctrine
  says:
    - Пока в первом эшелоне стоят четверо носителей, каждый из них получает +1 к броне
    - While there are at least four followers in the first rank, each of them gets +1 armour
  gives: |
    when: defence; if: rank = 1 and number of allies (rank = 1 and holds this) at least 4; then: armour +1
- kind: doctrine
  says:
    - Пока врагов больше, бойцы наносят на 1 больше урона
    - When outnumbered, followers deal 1 extra damage
  gives: |
    when: hit; if: number of enemies at least number of allies + 1; then: damage +1
- kind: doctrine
  says:
    - За каждого павшего союзника +1 к попаданию, максимум +2
    - +1 to hit for each fallen ally, up to +2
  gives: |
    when: attack; then: to hit + least of (number of allies who fought (dead), 2)
- kind: doctrine
  says:
    - Боец получает +1 к урону по цели, в которую в этом раунде уже попал его сородич
    - A fighter gets +1 damage against a target that its kin have already hit this round
  gives: |
    when: after a hit; for: army; then: counter “hits by its kind” about target +1, counter “its own hits” about target +1
    when: hit; if: counter “hits by its kind” about target at least counter “its own hits” about target + 1; then: damage +1
    counter: “its own hits”, per round, for each creature
    counter: “hits by its kind”, per round, for each species
- kind: trait
  says:
    - Лорд получает не больше 2 урона за удар, кроме огня
    - The Lord takes at most 2 damage per hit, except from fire
  gives: |
    when: taking damage; if: damage type is not fire; then: damage taken at most 2
- kind: trait
  says:
    - Пока Лорд на поле, враги получают -1 к попаданию. На паладинов не действует.
    - While the Lord is on the field, enemies have -1 to hit. Paladins are immune.
  gives: |
    when: before battle; to: all enemies; then: apply “mark” to chosen
    status: “mark”, lasts while the source stands
    when: always; if: self is not paladin; then: to hit −1

# Words that lean on what came before.
- kind: doctrine
  says:
    - "Разгон: в первом раунде -1 к урону, а потом +1 к урону"
    - В первом раунде -1 к урону. А затем +1 к урону.
    - -1 к урону в первом раунде, дальше +1 к урону до конца боя
    - In the first round -1 damage, then +1 damage
  gives: |
    when: hit; if: round number = 1; then: damage −1
    when: hit; if: round number at least 2; then: damage +1
- kind: doctrine
  says:
    - первые два раунда гоблины получают +1 к броне, после этого -1 к урону
  gives: |
    when: defence; if: self is goblin and round number at most 2; then: armour +1
    when: hit; if: self is goblin and round number at least 3; then: damage −1
- kind: doctrine
  says:
    - в первом эшелоне +1 к броне, во втором +1 к попаданию, в остальных -1 к урону
    - +1 armour in the first rank, +1 to hit in the second, -1 damage in the other ranks
  gives: |
    when: defence; if: rank = 1; then: armour +1
    when: attack; if: rank = 2; then: to hit +1
    when: hit; if: rank ≠ 1 and rank ≠ 2; then: damage −1
- kind: doctrine
  says:
    - +1 к урону, если боец ранен, иначе -1 к урону
  gives: |
    when: hit; if: self is wounded; then: damage +1
    when: hit; if: self is not wounded; then: damage −1
- kind: doctrine
  says:
    - +1 к урону, если боец ранен, и +1 к броне
  gives: |
    when: hit; if: self is wounded; then: damage +1
    when: always; then: armour +1
- kind: doctrine
  says:
    - гоблины получают +1 к урону, а все остальные -1 к урону
    - Гоблины получают +1 к урону. Остальным -1 к урону.
    - Goblins get +1 damage, everyone else gets -1 damage
  gives: |
    when: always; if: self is goblin; then: damage +1
    when: always; if: self is not goblin; then: damage −1
- kind: doctrine
  says:
    - +1 к урону по нежити, по остальным -1 к урону
    - +1 damage against undead and -1 damage against all others
  gives: |
    when: hit; if: target is undead; then: damage +1
    when: hit; if: target is not undead; then: damage −1
- kind: doctrine
  says:
    - когда умирает гоблин, остальные гоблины получают +1 к урону
    - When a goblin dies, the other goblins get +1 damage
  gives: |
    when: death; if: self is goblin; then: for all allies where goblin (apply “mark” to chosen)
    status: “mark”
    when: always; then: damage +1
- kind: ritual
  says:
    - получаем +5 власти на 2 хода, потом теряем 2 власти
  gives: |
    when: use; then: power +5 for 2 turns, schedule “the term” in 2 turns
    when: event; if: event is “the term”; then: power −2
- kind: ritual
  says:
    - каждый ход кидаем д6, на 6 к нам приходит бесплатный зомби, иначе теряем 1 власти
  gives: |
    when: turn start; then: table 1d6 up to 5 (power −1) up to 6 (recruit zombie free)

# Counting and comparing.
- kind: doctrine
  says:
    - Пока в первом эшелоне стоят хотя бы трое, каждый получает +1 к броне
    - While at least three stand in the first rank, each gets +1 armour
  gives: |
    when: defence; if: rank = 1 and number of allies (rank = 1) at least 3; then: armour +1
- kind: doctrine
  says:
    - гоблины получают +1 к урону если врагов меньше чем наших
  gives: |
    when: hit; if: self is goblin and number of allies at least number of enemies + 1; then: damage +1
- kind: doctrine
  says:
    - +1 к попаданию, пока крыс больше чем врагов
    - +1 to hit while there are fewer enemies than rats
  gives: |
    when: attack; if: number of allies (giant rat) at least number of enemies + 1; then: to hit +1
- kind: doctrine
  says:
    - пока рядом есть гоблин, +1 к урону
  gives: |
    when: hit; if: number of allies in own rank (goblin and not the holder) at least 1; then: damage +1
- kind: doctrine
  says:
    - +1 к урону против лучников и магов
  gives: |
    when: hit; if: target wields bow or target wields fire staff; then: damage +1

# Triggers, targets and statuses.
- kind: forge
  says:
    - стрелы поджигают врага на 2 раунда по 1 урону
    - при попадании из лука цель горит 2 раунда, получая 1 урон за раунд
    - On a hit with a bow the target burns for 2 rounds, taking 1 damage per round
  gives: |
    holder: bow
    when: after a hit; then: apply “burning” to target
    status: “burning”, lasts 2
    when: activation; then: deal self 1 fire damage
- kind: invent
  says:
    - "Капкан: одноразовый. В начале боя первый враг получает 1д6 урона."
    - "Snare: single use. At the start of a battle the first enemy takes 1d6 damage."
  gives: |
    item: at once 1
    when: before battle; to: nearest enemy; then: deal chosen 1d6 damage; cost: 1 from stock; optional: yes
- kind: enchant
  says:
    - маг кидает огненный шар, 2д6 урона трем случайным врагам, раз за бой
    - Once per battle the Mage hurls a fireball at three random enemies for 2d6 damage
  gives: |
    holder: Mage
    when: action; then: remember 2d6 as “roll”, for up to 3 random enemies (deal chosen fire damage equal to “roll”); limit: once per battle; optional: yes
- kind: doctrine
  says:
    - Убив врага, боец восстанавливает 2 хита
    - After killing an enemy, a follower heals 2 HP
  gives: |
    when: kill; then: heal self by 2
- kind: doctrine
  says:
    - Если по бойцу промахнулись в ближнем бою, он бьёт в ответ, не чаще раза в раунд
    - Once a round, when a follower is missed in melee, he strikes back
  gives: |
    when: dodged; if: attacker wields melee; then: attack attacker; limit: once per round
- kind: doctrine
  says:
    - Когда союзник погибает, бойцы получают +1 к попаданию на 2 раунда
    - When an ally dies, followers get +1 to hit for two rounds
  gives: |
    when: death; for: army; then: for all allies where holds this (apply “mark” to chosen)
    status: “mark”, lasts 2
    when: always; then: to hit +1
- kind: doctrine
  says:
    - Бойцы всегда бьют самого слабого врага
    - Followers always attack the weakest enemy
  gives: |
    when: aiming; to: weakest enemy in reach; then: aim at chosen
- kind: doctrine
  says:
    - Оставшись последним из своего вида, боец бежит
    - If a fighter is the last of his kind, he flees
  gives: |
    when: instead of acting; if: number of allies (kin) = 1 and number of allies who fought (kin) at least 2; then: self flees
- kind: forge
  says:
    - Если на кубике урона меча выпало 5 или 6, цель теряет по 1 хиту в начале двух своих следующих ходов. Не складывается, снимается лечением и не действует на нежить.
    - On a 5-6 on the sword damage die, the target loses 1 HP each round for 2 rounds. Healing ends it. Undead are immune.
  gives: |
    holder: sword
    when: after a hit; if: damage die at least 5 and target is not undead; then: apply “mark” to target
    status: “mark”, lasts 2
    when: activation; then: deal self 1 damage
    when: healed; then: remove “mark” from self
- kind: forge
  says:
    - "Дубины: при попадании с шансом 25% цель пропускает ход"
    - "Clubs: on a hit, there is a 25% chance that the target skips its next turn"
  gives: |
    holder: club
    when: after a hit; if: chance 25%; then: apply “stun” to target
    status: “stun”, lasts 1
    when: instead of acting; then: lose the action
- kind: forge
  says:
    - На натуральной 20 мечи наносят двойной урон
    - On a natural 20, swords deal double damage
  gives: |
    holder: sword
    when: after a hit; if: hit die = 20; then: deal target damage equal to blow damage
- kind: forge
  says:
    - луки наносят ещё 1d4 урона огнём
    - bows deal an extra 1d4 fire damage
  gives: |
    holder: bow
    when: after a hit; then: deal target 1d4 fire damage
- kind: trait
  says:
    - Раз за бой, когда Лорд должен погибнуть, он остаётся с 1 хитом
    - Once per battle, when the Lord would die, he stays at 1 HP
  gives: |
    when: after taking damage; if: HP at most 0; then: self survives with 1 HP; limit: once per battle
- kind: trait
  says:
    - Раз в раунд, когда по Лорду попали, он может потратить кубик и подставить под удар соседа 1 УС. Если тот погиб, получаем +1 💀 до конца следующего хода.
    - Once a round, when the Lord is hit, he may spend a die to pass the blow to a tier 1 neighbour. If that one dies, we gain +1 fear until the end of the next turn.
  gives: |
    when: hit taken; to: random ally in own rank where tier = 1 and not the holder; then: deflect blow to chosen, if chosen is dead then fear +1 for 1 turn; limit: once per round; cost: 1 die; optional: yes
- kind: invent
  says:
    - При обороне случайный враг в первом эшелоне получает 2d6 урона. Летающих не задевает.
    - When defending, a random enemy in the front rank takes 2d6 damage. Flyers are unaffected.
  gives: |
    when: before battle; if: at home; to: random enemy where rank = 1; then: if chosen is not flying then deal chosen 2d6 damage

# Abilities.
- kind: enchant
  says:
    - Вместо атаки Маг лечит самого раненого союзника на 1d6, дважды за бой
    - Twice per battle, instead of attacking, the Mage heals the most wounded ally for 1d6
  gives: |
    holder: Mage
    when: instead of attack; to: most wounded ally where not the holder; then: heal chosen by 1d6; limit: 2 times per battle; sensible on: wounded
- kind: enchant
  says:
    - Маг тратит 2 кубика и призывает 1d3 зомби
    - The Mage summons 1d3 zombies. Costs 2 dice.
  gives: |
    holder: Mage
    when: action; then: summon zombie ×1d3; cost: 2 dice; optional: yes
- kind: enchant
  says:
    - Маг наносит 1d6 урона врагу, затем разряд прыгает на двух других врагов. По нежити урон +1.
    - The Mage deals 1d6 damage to an enemy, then the bolt jumps to two other enemies. +1 damage against undead.
  gives: |
    holder: Mage
    when: action; to: picked enemy; then: remember 1d6 as “charge”, (if chosen is undead then deal chosen damage equal to “charge” + 1 else deal chosen damage equal to “charge”), repeat 2 times (for random enemy no repeats (if chosen is undead then deal chosen damage equal to “charge” + 1 else deal chosen damage equal to “charge”)); optional: yes

# Rites and the pool.
- kind: ritual
  says:
    - После победы получаем +1 страха, а после поражения теряем 1 страха
    - After a victory we gain 1 fear, and after a defeat we lose 1 fear
  gives: |
    when: after battle; if: victory; then: fear +1
    when: after battle; if: defeat; then: fear −1
- kind: ritual
  says:
    - Жертвуем двух пленных и получаем +3 страха на два хода
    - Sacrifice two prisoners to gain 3 fear for two turns
  gives: |
    when: use; then: fear +3 for 2 turns; cost: 2 victims where prisoner
- kind: ritual
  says:
    - "Каждый четвёртый ход бросаем 1d6: 1 — случайный гоблин дезертирует, 6 — бесплатно приходит зомби на три хода"
    - Every fourth turn roll a d6. On a 1 a random goblin deserts; on a 6 a zombie joins us for three turns for free.
  gives: |
    when: turn start; if: turn number multiple of 4; then: table 1d6 up to 1 (for random ally where goblin (banish chosen)) up to 5 nothing up to 6 (recruit zombie for 3 turns free)
- kind: ritual
  says:
    - Получаем +10 власти на три хода. В конце срока жертвуем существо не ниже 2 УС или теряем 3 власти.
    - We gain 10 power for three turns. At the end of the term we sacrifice a creature of tier 2 or higher, or lose 3 power.
  gives: |
    when: use; if: option is not “redeem”; then: power +10 for 3 turns, schedule “the term” in 3 turns, counter “debt” +1
    when: use; if: option is “redeem”; cost: 1 from counter “debt”, 1 victim where tier at least 2
    when: event; if: event is “the term”; then: power −3; cost: 1 from counter “debt”
    counter: “debt”, per campaign
- kind: ritual
  says:
    - Каждая принесённая в жертву крыса навсегда даёт +1 🪙
    - Each sacrificed rat gives +1 gold for good
  gives: |
    holder: giant rat
    when: sacrificed; then: gold +1
    when: use; cost: 1 victim or more where giant rat

# Stat blocks.
- kind: enchant
  says:
    - "Toad: новое существо, 8 хитов, броня 11, урон 1д6 огнем"
    - "Toad: 8 хп, защита 11. Дышит огнём."
    - "Toad: a new creature, 8 HP, armour 11, 1d6 fire damage"
  gives: |
    damage type: fire
    species: “Toad”, HP 8, armour 11, weapon fist, cost 5
- kind: enchant
  says:
    - "Toad: 8 хитов, броня 11, плюётся кислотой на 1д8+1"
    - Toad, 8 HP, armour 11, spits acid for 1d8+1
  gives: |
    damage type: acid
    when: always; then: damage die = 8, damage +1, reach at least 99
    species: “Toad”, HP 8, armour 11, weapon fang, cost 5
- kind: enchant
  says:
    - "Toad: 8 хитов, броня 11, бьёт когтями на 1д4"
  gives: |
    when: always; then: damage die = 4
    species: “Toad”, HP 8, armour 11, weapon claw, cost 5
- kind: enchant
  says:
    - "Ogre: новое существо, 2 УС, 18 хитов, броня 10, размер 2, цена 9, дубина, «Регенерация». Любит золото."
    - "Ogre\nУС: 2\nХиты: 18\nБроня: 10\nРазмер: 2\nЦена: 9\nОружие: дубина\nСвойства: регенерация\nЛюбит золото"
    - Ogre, tier 2, 18 HP, armour 10, size 2, cost 9, armed with a club, Regeneration. Loves gold.
  gives: |
    species: “Ogre”, tier 2, HP 18, armour 10, size 2, weapon club, cost 9, prefers gold fear power knowledge, traits regeneration
- kind: enchant
  says:
    - "Hybrid. Сшиваем крысу и паука: 6 хитов, броня 11, цена 5. Погибая, лопается на двух spawn с 1 хитом и бронёй 10."
    - "Hybrid. We stitch a rat and a spider: 6 HP, armour 11, cost 5. When it dies, it bursts into two spawn with 1 HP and armour 10."
  gives: |
    when: use; then: recruit “Hybrid”; cost: 1 victim where giant rat, 1 victim where giant spider
    when: death; then: summon “spawn” ×2
    species: “Hybrid”, not for hire, HP 6, armour 11, weapon fang, cost 5
    species: “spawn”, not for hire, HP 1, armour 10, weapon fist
- kind: forge
  says:
    - "Ballista. Орудие: 10 хитов, броня 12, строится 2 хода. Раз в два раунда стреляет в случайного врага на 1d8 колющего урона."
    - Ballista. A siege engine, 10 HP, armour 12, takes 2 turns to build. Once every 2 rounds it shoots a random enemy for 1d8 piercing damage.
  gives: |
    item: made 1, every 2 turns, engine “Ballista”
    when: action; to: random enemy; then: deal chosen 1d8 piercing damage; limit: once per 2 rounds; optional: yes
    species: “Ballista”, engine, HP 10, armour 12, weapon fist
- kind: invent
  says:
    - "Pots. Делаем 1d3 штуки в день, на складе не больше пяти. Гоблин может бросить одну вместо атаки: 1d6 урона огнём двум случайным врагам."
    - Pots. We make 1d3 a day and can store up to 5. A goblin can throw one instead of attacking, dealing 1d6 fire damage to two random enemies.
  gives: |
    item: made 1d3, store 5, fits if self is goblin
    when: instead of attack; if: self is goblin; then: remember 1d6 as “roll”, for up to 2 random enemies (deal chosen fire damage equal to “roll”); cost: 1 from stock; optional: yes

# What the stock projects do, in other words.
- kind: doctrine
  says:
    - Последователи помнят на два условия больше и не бросают на дисциплину
    - Followers hold two more conditions and never roll for discipline
  gives: |
    tags: unfailing
    when: always; then: order conditions +2
- kind: doctrine
  says:
    - Если на кубике попадания выпала единица, удар достаётся случайному соседу. Кто убил врага и выжил, получает 1 опыт.
    - On a 1 to hit, the blow lands on a random neighbour. Whoever kills and survives gains 1 XP.
  gives: |
    when: hit rolled; if: hit die = 1; to: random ally in own rank where not the holder; then: deflect blow to chosen
    when: after battle; for: followers; if: kills at least 1; then: give self 1 XP
- kind: doctrine
  says:
    - После победы каждая мотивация растёт на число побеждённых, делённое на число победителей
    - After a victory every motivation grows by the defeated divided by the victors
  gives: |
    when: after battle; if: victory; then: motivation + number of enemies who fought (not summoned) / number of allies who fought (not summoned) rounded to nearest
- kind: ritual
  says:
    - Каждая жертва даёт +1 страха или власти до конца хода
    - Each victim gives +1 fear or power until the end of the turn
  gives: |
    when: use; if: option is “fear”; then: fear + number of victims for 1 turn; cost: 1 victim or more
    when: use; if: option is “power”; then: power + number of victims for 1 turn; cost: 1 victim or more
- kind: ritual
  says:
    - За каждый ход без боя существа требуют на 1 меньше мотивации, но наносят на 1 меньше урона
    - For each turn without a battle, creatures need 1 less motivation but deal 1 less damage
  gives: |
    when: turn end; then: if battles this turn = 0 then counter “idle days” +1 else counter “idle days” = 0
    when: upkeep; then: need − counter “idle days”
    when: hit; then: damage − counter “idle days”
    counter: “idle days”, per campaign
- kind: ritual
  says:
    - Каждая осквернённая святыня навсегда даёт +1 знаний
    - Each shrine we desecrate gives +1 knowledge for good
  gives: |
    when: event; if: event is “desecration”; then: knowledge +1
- kind: enchant
  says:
    - Вместо урона стрелы отнимают столько кубиков, сколько выпало
    - Instead of damage, arrows drain as many dice as was rolled
  gives: |
    holder: bow
    when: instead of damage; then: give target dice equal to −damage die
- kind: enchant
  says:
    - Rime. Единственный меч. Вместо урона может заморозить врага на столько же раундов.
    - Rime. One sword. Instead of damage it may freeze the enemy for as many rounds.
  gives: |
    item: at once 1, weapon sword
    when: instead of damage; then: apply “ice” to target for blow damage; sensible if: blow is not lethal
    status: “ice”, lasts 1, tags rooted
    when: instead of acting; then: lose the action
- kind: enchant
  says:
    - "Маг тратит действие и навсегда 1 знание: все враги получают 1d6 урона ядом"
    - "The Mage spends an action and 1 knowledge: all enemies take 1d6 poison damage"
  gives: |
    holder: Mage
    when: action; then: remember 1d6 as “roll”, for all enemies (deal chosen poison damage equal to “roll”); cost: 1 knowledge; sensibly under: none
- kind: invent
  says:
    - Stakes. За день делается одна ловушка. В начале боя случайный враг в первом эшелоне погибает.
    - Stakes. We make one trap a day. At the start of a battle a random enemy in the first rank is destroyed.
  gives: |
    item: made 1, store 99
    when: before battle; to: random enemy where rank = 1; then: kill chosen; cost: 1 from stock; optional: yes
- kind: invent
  says:
    - Acid. Делаем 1d6 бомб в день. Боец тратит действие, и враги в первом эшелоне теряют 1 брони до конца боя, складывается.
    - Acid. We make 1d6 bombs a day. A fighter spends an action, and enemies in the first rank lose 1 armour for the rest of the battle, stacking.
  gives: |
    item: made 1d6, store 99
    when: action; then: for all enemies where rank = 1 (apply “Acid” to chosen); cost: 1 from stock; optional: yes
    status: “Acid”, stacks
    when: always; then: armour −1

# A bare "each" is each of the kind that was just named.
- kind: enchant
  says:
    - Гоблины получают регенерацию, но каждый требует на 1 мотивации больше
  gives: |
    holder: goblin
    traits: regeneration
    when: upkeep; then: need +1
