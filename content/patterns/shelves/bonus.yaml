# Bonuses and drill. ../catalogue.yaml describes the fields.

signs:
  pierce: >-
    (игнорир* | пробива* | не замеча* | ignores?) ~ <n:amount> ARM | ARM (FOE |FOES )?счита* на <n:amount> (ниже|меньше)
  ghost: >-
    (игнорир* | сквозь | не замеча* | мимо | ignores?) ~ (ARM | доспех* | латы) | ARM ~ счита* ~ 10 | счита* ARM (FOE |FOES )?(равн* |за |как )?10
    | ARM FOES? (всегда |равна |как )?10(?= [,.)]|$) | бестелесн* атак* | без учета ARM
  die: >-
    1d<n:sides> (DMG )?(вместо | instead of) 1d6 | вместо 1d6 ~ 1d<n:sides> | DICE DMG ~ 1d<n:sides> | (с )?1d6 (на|до) 1d<n:sides>
    | DMG (брос* | кида* | теперь | станов* | -) (на |по )?1d<n:sides>(?= [,.]|$) | (?<=но )DMG (всего |только |теперь )?1d<n:sides>(?= [,.]|$)
  double: >-
    (двойн* | удвоенн* | double | x2 | вдвое больш*) DMG | DMG ~ (удваива* | x2 | вдвое | двойной | doubled) | удваива* ~ DMG
    | (вдвое | в 2 раза) (сильнее | больнее) | x2 (к )?DMG | DMG (\w+ )?умножа* на 2
  more_dice: >-
    по \+<amount:amount> (<extra> )?DICE | \+<amount:amount> (<extra> )?DICE | (<amount:amount> )?<extra> (1 )?DICE
    | (получа* | да[ею]т | gains? | gets?) ~ <amount:amount> DICE | (получа* | да[ею]т | возвраща*) (\w+ )?DICE | по <amount:amount> DICE
    | переброси* | перебрасыва*
  boon: <plus:by> <stat:stat>
  malus: (?<!лечат )(?<!лечит )(?<!исцеляют )(?<!исцеляет )<minus:by> <stat:stat>
  focus: >-
    (бь[ею]т | бьем | атаку* | целят* | стреля* | выбира* | добива* | кида* | набрасыва* | attack | target) (\w+ ){0,3}?(<prey:prey>)
    | (бь[ею]т | атаку* | стреля* | целят* | выбира* | добива* | фокус*) ([^\s.]+ ){0,4}?(<prey:prey>)
    | (сначала | сперва | в 1th очередь | приоритет*) (бь[ею]т |убива* |вынос* |по |- |: ){0,2}<quarry:prey> | фокус* (в |по |на )?<quarry:prey>
    | (бь[ею]т | атаку* | стреля* | выбира* | если не могут | иначе) ([^\s.]+ ){0,7}?(?=(у кого|у которого|с) (меньше всего|наименьш|больше всего))<prey:prey>
  reach: >-
    (доста* | бь[ею]т | атак* | дотягива* | бить) ~ (через (1 )?RANK | до 2th RANK) | (из|со) [23]th RANK ~ доста* | (на )?1 RANK дальше
    | \+1 (к )?дальност* | longer reach | (могут | может) (бить | атаковать | достать) (и )?(2th RANK | через ALLIES)
    | доста[ею]т (до )?[23]th RANK | (могут | может | можно | позволя*) ~ (из | со) [23]th RANK | доста* ~ (из | со) [23]th RANK
  reload: >-
    (но | зато | правда | только) (, )?(<word> ){0,2}?(стреля* | бь[ею]т | атаку* | бить | замах*) (только |лишь |теперь )?(через ROUND
    | раз в 2 ROUND | EACH 2th ROUND) | (?<=DMG , )стреля* (через ROUND | раз в 2 ROUND)
    | (но | зато | потом | после выстрела) (\w+ )?(ROUND (на )?перезаря* | перезаря* (целый |1 )?ROUND)
    | ROUND (стреля* | бь[ею]т) , (а )?ROUND ([^\s.]+ ){0,3}?(перезаря* | взвод*) | после (EACH )?выстрела ~ ROUND ~ (перезаря* | взвод*)
    | (?<=DMG , )(зато |но |правда )?перезаря* (целый |1 )?ROUND
  thrifty: >-
    DICE (\w+ )?(трат* | расход* | жж* | использу* | сжига* | берег* | эконом*) (только |лишь |исключительно )?(на |для )?(DICE )?<tempers:temper>
    | (трат* | жж[ею]* | сжига*) (все )?DICE (только |лишь )?(на )?<tempers:temper>
    | (максимум | не больше | не более | только | по) 1 (<extra> )?DICE (за | в) ROUND( (, )?(и )?только (на |для )(DICE )?<tempers:temper>)?
    | (<extra> )?DICE ([^\s.]+ ){0,8}?только (на | для) (DICE )?(?=промах)<tempers:temper>
  patience: >-
    (в )?первые <n:amount> ROUND (BATTLE )?(<extra> )?DICE (не трат* | трат* (запрещ* | нельзя) | берег* | коп[ия]*)( вообще)?
    | (не трат* | берег*) (<extra> )?DICE (в )?первые <n:amount> ROUND
  reroll: >-
    (перебрасыва* | переброси* | перекидыва* | перекинуть | DICE) (1 |ALLY |любой |1th )?(промах* | неудачн* (атак*
    | брос*) | бросок (атаки | на попадание)) | промах* (можно |бесплатно ){0,2}(перебрасыва* | переброси* | перекидыва*) | rerolls? a miss
  hatred: '(неприязн* | ненавист* | ненавид*) (\( |к |ко |: )?<foe_kind:hated>'
  floor: >-
    DMG (\w+ )?(не (меньше | ниже | менее) | (как )?минимум) <n:amount> | минимальн* DMG (- |теперь )?<n:amount> | минимум <n:amount> DMG
    | 1 (на (DICE )?DMG )?(счита* | станов* | превраща*) (за |как |в )?<n:amount> | счита* (за | как) <n:amount>(?= [,.]|$)
  second_roll: 1 (на |при )?(DICE )?DMG (\w+ )?(перебрасыва* | перекидыва*) | (перебрасыва* | перекидыва*) 1 (на )?(DICE )?DMG
  sure_hit: попада* (автоматом | автоматически | всегда) | (всегда | автоматически) попада* | автопопадани*
  legacy: DICE ([^\s.]+ ){0,2}?(переход* | доста[ею]тся | переда[ею]тся) | (переда[ею]т | отда[ею]т | завеща*) ([^\s.]+ ){0,2}?DICE
  priority: >-
    (сначала | сперва | в 1th очередь | всегда) (бь[ею]т | атаку* | стреля* | целят* | выбива*) (по |в )?(вражеск* )?<quarry:prey>
    | (бь[ею]т | атаку* | стреля*) (сначала | сперва | в 1th очередь | только) (по |в )?(вражеск* )?<quarry:prey>(?= [,.]| пока|$)

patterns:
  bonus:
    shelf: bonus
    name: {ru: Прибавка или штраф, en: Bonus or penalty}
    title: {ru: Выучка, en: Edge}
    epithet: {ru: Улучшенные, en: Improved}
    signs: [boon, malus]
    slots: [who, stat, by, against, only, rounds, per, cap, roll, die, often, price, made]
    then: $stat $by
  opening:
    like: bonus
    name: {ru: Бонус по раундам, en: Bonus by round}
    title: {ru: Натиск, en: Onslaught}
    signs: []
    slots: [rounds, stat, by, who, against, only, per, cap, roll, die, often, price, made]
    presets: {rounds: 'first:1'}
  aura:
    like: bonus
    name: {ru: Помеха врагам, en: Hindrance to enemies}
    title: {ru: Помеха, en: Hindrance}
    signs: []
    presets: {who: enemies, stat: hit, by: 'n:-1'}
  double:
    shelf: bonus
    name: {ru: Двойной урон, en: Double damage}
    epithet: {ru: Убойные, en: Deadly}
    signs: [double]
    slots: [who, against, roll, only, rounds, die, often, price, made]
    when: hit
    foe: target
    then: damage ×2
  big_die:
    shelf: bonus
    name: {ru: Другой кубик урона, en: Another damage die}
    title: {ru: Тяжёлая рука, en: Heavy hand}
    epithet: {ru: Тяжёлые, en: Heavy}
    signs: [die]
    slots: [who, sides, only, made]
    then: damage die = $sides
  pierce:
    shelf: bonus
    name: {ru: Пробивание брони, en: Armour piercing}
    epithet: {ru: Бронебойные, en: Piercing}
    signs: [pierce]
    slots: [who, amount, against, only, rounds, made]
    when: attack
    foe: target
    then: armour −$amount
  ghost:
    like: pierce
    name: {ru: Удар сквозь броню, en: Ignoring armour}
    signs: [ghost]
    slots: [who, against, only, rounds, made]
    then: armour at most 10
  reach:
    shelf: bonus
    name: {ru: Удар через эшелон, en: Longer reach}
    epithet: {ru: Длинные, en: Long}
    signs: [reach]
    slots: [who, made]
    then: reach at least 2
  frenzy:
    like: curse
    shelf: bonus
    name: {ru: Раж после удачи, en: Frenzy}
    title: {ru: Раж, en: Frenzy}
    epithet: {ru: Яростные, en: Frenzied}
    signs: [boon, malus]
    themes: null
    presets: {when: kill, whom: self}
    friendly: true
    status: {ru: раж, en: frenzy}
  vengeance:
    like: curse
    shelf: bonus
    name: {ru: Месть за павших, en: Vengeance}
    title: null
    epithet: {ru: Мстительные, en: Vengeful}
    signs: [boon]
    themes: мест[ьи] | мст* | отомст* | aveng* | venge*
    presets: {when: ally_dies, whom: allies}
    friendly: true
    status: {ru: злость, en: wrath}
  luck:
    shelf: bonus
    name: {ru: Кубики в награду, en: Dice as a reward}
    title: {ru: Удача, en: Luck}
    epithet: {ru: Везучие, en: Lucky}
    signs: [more_dice]
    slots: [amount, when, whom, who, roll, die, only, often, price, made, rounds, against]
    presets: {when: kill, whom: self}
    friendly: true
    then: give $it $amount dice
  more_dice:
    shelf: bonus
    name: {ru: Запас кубиков, en: More dice a day}
    title: {ru: Удача, en: Luck}
    epithet: {ru: Везучие, en: Lucky}
    signs: [more_dice]
    slots: [who, amount, made]
    then: dice +$amount
  flurry:
    shelf: bonus
    name: {ru: Вторая атака, en: A second attack}
    epithet: {ru: Быстрые, en: Quick}
    signs: [strike]
    slots: [who, only, rounds, made]
    when: stance
    then: attacks +1
  focus:
    shelf: bonus
    name: {ru: Выбор цели, en: Choice of target}
    signs: [focus, priority]
    slots: [prey, who, only, rounds]
    when: aiming
    to: $prey
    then: aim at chosen
  reload:
    shelf: bonus
    name: {ru: Атака через раунд, en: Attacks every other round}
    title: {ru: Перезарядка, en: Reloading}
    signs: [reload]
    slots: [who, made]
    when: instead of acting
    if: round number multiple of 2
    then: lose the action
  floor:
    shelf: bonus
    name: {ru: Наименьший урон, en: Least damage}
    epithet: {ru: Надёжные, en: Trusty}
    signs: [floor]
    slots: [who, amount, against, only, made, rounds]
    presets: {amount: 'n:2'}
    when: hit
    foe: target
    then: damage at least $amount
  second_roll:
    shelf: bonus
    name: {ru: Переброс единицы на уроне, en: Rerolling a 1 for damage}
    epithet: {ru: Надёжные, en: Trusty}
    signs: [second_roll]
    slots: [who, against, only, often, made]
    when: after a hit
    foe: target
    if: damage die = 1
    then: deal target 1d6-1 damage
  reroll:
    shelf: bonus
    name: {ru: Переброс промаха, en: Rerolling a miss}
    title: {ru: Вторая попытка, en: Second try}
    epithet: {ru: Меткие, en: Unerring}
    signs: [reroll]
    slots: [who, often, against, only, rounds, price, made]
    presets: {often: round}
    when: miss
    foe: target
    then: attack target
  thrifty:
    shelf: bonus
    name: {ru: Как тратить кубики, en: How dice are spent}
    title: {ru: Бережливость, en: Thrift}
    signs: [thrifty]
    slots: [temper, who]
    lines: 'temperament: $temper'
  hatred:
    shelf: bonus
    name: {ru: Неприязнь, en: Enmity}
    signs: [hatred]
    slots: [hated, who]
    presets: {hated: 'kind:human'}
    lines: 'traits: #enmity ($hated)'
  crit:
    like: double
    name: {ru: Двойной урон по кубику попадания, en: Double damage by the die to hit}
    presets: {}
    when: after a hit
    then: deal target damage equal to blow damage
  sure_hit:
    shelf: bonus
    name: {ru: Без промаха, en: Never misses}
    epithet: {ru: Меткие, en: Unerring}
    signs: [sure_hit]
    slots: [who, rounds, against, only, made]
    when: attack
    foe: target
    then: armour at most 1
  legacy:
    shelf: bonus
    name: {ru: Кубики по наследству, en: Dice handed on}
    title: {ru: Наследство, en: Legacy}
    signs: [legacy]
    slots: [whom, when, who, only]
    presets: {when: death, whom: anyone}
    friendly: true
    then: give $it (dice of self) dice
  patience:
    shelf: bonus
    name: {ru: Беречь кубики в первых раундах, en: Saving dice in the first rounds}
    title: {ru: Выдержка, en: Patience}
    signs: [patience]
    slots: [amount, temper, who]
    presets: {amount: 'n:2'}
    when: activation
    then: if round number at most $amount then (self now spends no dice) else (self now $temper)
  sparing:
    shelf: bonus
    name: {ru: Кубики только по делу, en: Dice only when it counts}
    signs: []
    slots: [against, only, rounds, temper]
    presets: {against: 'strong:2'}
    when: attack begins
    foe: target
    then: 'self now $temper; else: self now spends no dice'
  far_reach:
    shelf: bonus
    name: {ru: Достаёт любой эшелон, en: Reaching any rank}
    signs: []
    slots: [who, made, only, rounds]
    then: reach at least 99
  idle:
    shelf: bonus
    name: {ru: Пропускает действие, en: Loses its action}
    signs: []
    slots: [who, rounds, only, made]
    when: instead of acting
    then: lose the action
  true_aim:
    shelf: bonus
    name: {ru: Верный удар на время, en: True aim for a while}
    signs: []
    slots: [amount, when, whom, who, often, lasts, ends, price, made, only]
    presets: {amount: 'n:1', when: own_turn, whom: self, often: 'battle:1', ends: blow}
    friendly: true
    status: {ru: верная рука, en: true aim}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: attack; then: armour at most $amount
  dice_in_store:
    shelf: bonus
    name: {ru: Кубики на следующий бой, en: Dice for the next battle}
    camp: true
    signs: []
    slots: [by, when, price, often, only, roll, die]
    presets: {when: use}
    then: 'counter #promised $by'
    lines: |
      counter: #promised ru «обещанные кубики» en «dice promised», per campaign

      when: before battle; if: not (counter #promised = 0); then: for all allies (give chosen (counter #promised) dice), counter #promised = 0
