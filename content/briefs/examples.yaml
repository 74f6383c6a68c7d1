# Worked examples for the translator's brief. A test reads each of them.
- craft: forge
  idea: Вымочил копья в трясине, кого задели, тот чахнет по хиту в раунд, три раунда. Нежити всё равно
  answer: |
    holder: spear
    when: after a hit; if: target is not undead; then: apply “чахотка” to target
    status: “чахотка”, lasts 3
    when: activation; then: deal self 1 damage
- craft: forge
  idea: Дубины со свинцом, на шестёрке урона враг оглушён и пропускает ход, но махать тяжело, −1 попасть
  answer: |
    holder: club
    when: always; then: to hit −1
    when: after a hit; if: damage die = 6; then: apply “оглушение” to target
    status: “оглушение”, lasts 1
    when: instead of acting; then: lose the action
- craft: forge
  idea: Шипы на доспехах. Кто ранил нашего врукопашную, сам получает 1
  answer: |
    when: after taking damage; if: attacker wields melee; then: deal attacker 1 damage
- craft: forge
  idea: Клевцы. Топоры игнорируют 2 брони у тех, кто в железе, а на крите добавляют ещё д6
  answer: |
    holder: axe
    when: attack; if: target is in metal; then: armour −2
    when: after a hit; if: hit die = 20; then: deal target 1d6 damage
- craft: doctrine
  idea: В первом раунде прём напролом, +2 урона и −1 защиты, а с четвёртого выдыхаемся, −1 к атаке
  answer: |
    when: hit; if: round number = 1; then: damage +2
    when: defence; if: round number = 1; then: armour −1
    when: attack; if: round number at least 4; then: to hit −1
- craft: doctrine
  idea: Если нашего убили, его соседи по ряду звереют, +1 к попаданию на два раунда
  answer: |
    when: death; to: all allies in own rank; then: apply “злоба” to chosen
    status: “злоба”, lasts 2
    when: always; then: to hit +1
- craft: doctrine
  idea: Пока жив хоть один багбир, гоблины в первом ряду получают на 1 меньше урона
  answer: |
    holder: goblin
    when: taking damage; if: rank = 1 and number of allies (bugbear) at least 1; then: damage taken −1
- craft: doctrine
  idea: Добил врага — сразу бьёшь следующего, но раз в раунд. И подлечиваешься на 2
  answer: |
    when: kill; to: random enemy in reach; then: attack chosen; limit: once per round
    when: kill; then: heal self by 2
- craft: ritual
  idea: Оброк. Каждый ход капает 1 золота, а после победы ещё 2 страха
  answer: |
    when: turn start; then: gold +1
    when: victory; then: fear +2
- craft: ritual
  idea: Каждый ход кидаю д6, на 1 теряем 1 власти, на 5–6 приходит халявный бес
  answer: |
    when: turn start; then: remember 1d6 as “бросок”, (if “бросок” = 1 then power −1), (if “бросок” at least 5 then recruit imp free)
- craft: ritual
  idea: Режем пленного на алтаре и получаем 3 знаний на два хода. А раз в три хода из склепа вылезает скелет
  answer: |
    when: use; cost: 1 victim where prisoner; then: knowledge +3 for 2 turns
    when: every 3 turns; then: recruit skeleton free
- craft: ritual
  idea: Нежить обходится на 1 дешевле, а перед боем каждому зомби даём по кубику. И пусть крестьяне нас за это боятся и сдаются без боя
  answer: |
    when: upkeep; if: self is undead; then: need −1
    when: before battle; to: all allies where zombie; then: give chosen 1 die
  left_over: пусть крестьяне нас за это боятся и сдаются без боя
- craft: enchant
  idea: Крысы, подыхая, брызжут кислотой, убийце 1д3
  answer: |
    holder: giant rat
    when: death; then: deal attacker 1d3 acid damage
- craft: enchant
  idea: Раз за бой кастую на самого побитого нашего каменную кожу, +2 брони на три раунда
  answer: |
    holder: Mage
    when: action; to: most wounded ally; then: apply “каменная кожа” to chosen; limit: once per battle
    status: “каменная кожа”, lasts 3
    when: always; then: armour +2
- craft: enchant
  idea: Заговариваю одного из наших на выбор, тот два раунда получает вдвое меньше урона. Стоит кубик
  answer: |
    holder: Mage
    when: action; to: picked ally; then: apply “заговор” to chosen; cost: 1 die
    status: “заговор”, lasts 2
    when: taking damage; then: damage taken ×1/2
- craft: enchant
  idea: Раз за бой поднимаю павшего нашего с 3 хитами, а половину урона по мне берёт на себя самый здоровый зомби
  answer: |
    holder: Mage
    when: action; to: random fallen ally; then: revive chosen with 3 HP; limit: once per battle
    when: before damage; to: healthiest ally where zombie; then: share damage with chosen
- craft: doctrine
  idea: Ни шагу назад. Наши не отступают и ходят первыми
  answer: |
    tags: steadfast
    when: turn order; then: initiative +1
- craft: invent
  idea: Сужаю коридор, дома враги лезут по трое в ряд
  answer: |
    when: before battle; if: at home; then: enemy rank width 3
- craft: enchant
  idea: Файербол за 2 кубика, по 1д6 всему первому ряду врага
  answer: |
    holder: Mage
    when: action; to: all enemies where rank = 1; then: deal chosen 1d6 fire damage; cost: 2 dice
- craft: enchant
  idea: Амулет, один. Хозяин раз за бой переживает смертельный удар и лечится по хиту в раунд
  answer: |
    item: at once 1
    when: after taking damage; if: HP at most 0; then: self survives with 1 HP; limit: once per battle
    when: activation; then: heal self by 1
- craft: enchant
  idea: Вывожу упыря, 7 хп, броня 11, когти, нежить, стоит 6. Пьёт кровь, половина урона идёт ему в хиты
  answer: |
    species: “упырь”, HP 7, armour 11, weapon claws, cost 6, traits undead
    when: after a hit; then: heal self by blow damage / 2
- craft: invent
  idea: Мешочки с золой, три штуки в день. Кинул во врага, у того −2 к попаданию на раунд
  answer: |
    item: made 3, store 9
    when: action; to: random enemy; then: apply “зола в глазах” to chosen; cost: 1 from stock
    status: “зола в глазах”, lasts 1
    when: always; then: to hit −2
- craft: invent
  idea: Волчья яма у входа. Когда на нас нападают, двое нелетающих из первого ряда получают по 1д6 ещё до боя
  answer: |
    when: before battle; if: at home; to: up to 2 random enemies where rank = 1 and not flying; then: deal chosen 1d6 damage
- craft: invent
  idea: Строю одну баллисту, 8 хитов, броня 10, через раунд лупит по дальнему на 2д6
  answer: |
    item: at once 1, engine “баллиста”
    species: “баллиста”, engine, HP 8, armour 10, size 2
    when: action; to: farthest enemy; then: deal chosen 2d6 piercing damage; limit: once per 2 rounds
- craft: trait
  idea: Мой лорд вёрткий, с шансом 25% уходит от удара, а когда по нему мажут, бьёт в ответ
  answer: |
    when: hit taken; if: chance 25%; then: cancel the blow
    when: dodged; then: attack attacker
