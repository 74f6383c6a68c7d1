# New creatures and engines, recruits and XP. ../catalogue.yaml describes the fields.

terms:
  hp_said: <n> HP | HP <n>
  lasting: (HP | ARM)

signs:
  engine: >-
    баллист* | катапульт* | требушет* | пушк[ауи] | турел* | скорпион | онагр* | мортир* | осадн* \w+ | оруди[ея]
    | (?!предмет)\w+мет(?= .{0,400}(DMG | на <dice>(?! выпа))) | \w+пульт[ау] | таран | ballista | catapult | cannon | turret | siege engine
    | (<stat_line>(?=.{0,400}(<dice> | \d DMG | DMG \d)) | ((?<=\d DMG ) | (?<=d\d ))(?!DMG)\S+(?=.{0,200}<stat_line>))(?!.{0,400}не (атакует | бьет))
  fixture: <stat_line>
  creature: >-
    (<n> ус | ус <n> | (тир | tier) <n>)(?=.{0,80}(<n> HP | HP <n>)) | нов* (существ* | твар* | вид* | монстр* | звер* | моб* | юнит* | миньон*)(?=.{0,400}(HP | ус | ARM)) | new (creature | species)
    | <stat_line>
  variant: <alike> K_<id>
  conjure: >-
    (призыва(ю | ем) | вызыва(ю | ем) | призвать | вызвать) (<amount:amount> )?([^\s.]+ ){0,3}?(\. |\( |: |- |, )?(\S+ ){0,6}?(?=<stat_line>)(\S+ ){0,6}?<hp_said:hp>
  spawn: >-
    (распада* | дел[ия]тся | разделя* | спавн* | вылеза* | вылуп* | появля* | оставля* | разваливае* | расползае* | призыва* | порожда*) ~ (на )?<n:amount>( [а-я]+){0,4}? (по|с) <n:spawn_hp> HP
  revive: >-
    воскре[шс]* | ожив(ля*|а[ею]т|ить|ет) | реса* | ресн* | реанимир* | (возвраща* | верну*) ~ (к жизни | с того света | из мертвых) | reviv* | resurrect*
    | (павш* | погибш*)( [^\s.]+){0,9}? (возвраща[ею]тся( в строй)?(?! (\w+ ){0,3}<minion>) | (снова |опять )?вста[ею]т (обратно | в строй)(?! <minion>) | оказыва* жив* | выжива[ею]т)
    | (он | тот) возвраща[ею]тся (в строй | в армию | к нам)(?! (как |\w+ )?<minion>)
    | (подня(ть|л) | поднима*) (1 )?(павш* |убит* |погибш* )?(ALLY | из ALLIES)
  growth: >-
    (навсегда | насовсем | перманентн*) ~ \+<n:amount> (макс* (\. )?)?<lasting:stat> | \+<n:amount> (к )?(макс* (\. )?)?<lasting:stat> (, )?(навсегда | насовсем | перманентн* | навечно | for good)
  level: >-
    \+1 (к )?(LEVEL | уров*)( XP)? | (получа* | поднима* | повыша* | раст[еу]т | апа*) ~ (на )?(1 )?(LEVEL | уров(ень|не))(?! <n>) | левелап* | gains? a level
    | (сразу | начина* | приход* | нанима* | старту* | поступа*) (\w+ )?(со? |на )?((2(th)? | вторым) (LEVEL | уров*)( XP)? | LEVEL 2)
  xp: \+?<amount:amount> (к |<extra> )?XP | (получа* | gains?) (\+1 )?XP | XP \+<amount:amount>
  jailbreak: (1 |случайн* )?<captive> ~ (сбега* | убега* | сбежит | удира* | <dies>) | (сбега* | убега*) (1 )?(случайн* )?<captive>
  perish: >-
    (1 |случайн* )+(ALLY |из ALLIES )?(<ours> | K_<id>)( 1 ус)? (<dies> | съеда*) | (<dies> | теряем | забирает | съедает | сжирает | утаскивает) (1 |случайн* )+(ALLY |из ALLIES )?(<ours> | K_<id>)
  enlist: >-
    (верб(у*|овать) | завербов* | перевербов* | обраща* | обрати* | перевоспит* | переман* | нанима* | нанять) ~ <captive>(?! (в|во) <minion>) | enlist*
    | <captive> (\w+ ){0,2}?(обратить | завербовать | перевербовать | переманить | перевоспитать | нанять)(?! (в|во) <minion>)
    | ((вступа* | переход* | перейд* | присоедин* | вста[ею]т) (к нам | в (ALLIES |нашу |ALLY )?(RANK | армию | войско | культ | веру | секту) | на (нашу|мою) сторону) | станов* (ALLY | ALLIES | нашим) | принима* (нашу | мою) (веру | сторону))(?! (как |\w+ )?<minion>)(?!.{0,20}до конца BATTLE)
  summon: >-
    (приз[ыо]в* | вызыва* | поднима* | вста[ею]т | восста* | выла[зж]* | выбира[ею]тся | явля[ею]тся | прилета* | приполза* | выраста* | народ* | приплод | возвраща[ею]тся | обраща[ею]м | переделыва* | приводит | забреда* | вылеза* | спавн* | выбега* | вылета* | выполза* | появля* | приход* | прибега* | прибива* | присоедин* | вылупля* | рожда* | нанима* | выкапыва* | откапыва* | заводится | превраща* | станов* | распада* | summons? | raises? | recruits? | get)
    ( [^\s.,]+){0,5}?( <amount:amount>)?( <word>){0,2} <minion:kin>
    | (\+?<amount:amount> )?(бесплатн* | халявн* | даров* | нов(ый|ого|ая|ую|ых) | free) <minion:kin> | \+<amount:amount> <minion:kin>
    | (<amount:amount> )?<minion:kin> ~ (приход* | появля* | прибега* | вылеза* | вста[ею]т | присоедин* | joins? | arrives?)(?! как <minion>)
    | (<amount:amount> )?<minion:kin> ([^\s.]+ ){0,4}?((служит | служат | служить)(?! (на <n> | дешевле | за <n>)) | бесплатно | (за)?даром | в (армию | войско | строй))
    | (появля* | рожда* | прибавля* | вылупля*) еще <amount:amount>(?= [,.]|$) | получа* (<amount:amount> )?<minion:kin>(?= [,.]| бесплатно|$)
  desert: (существо | миньон | боец | K_<id> | кто-то | кого-то) ~ (уходит | дезертир* | сбегает | пропадает | leaves | deserts)
  trait: >-
    (получа* | обрета* | да[юе]* | приви* | появи* | появля* | свойств(о|ом) | у (них | него) | gains? | gets?) (свойство )?<gift:traits> | (теперь | умеют | могут | смогут | учатся) ~ лета* | (приш* | отращ* | приращ*) ~ крыл*

patterns:
  engine:
    shelf: device
    name: {ru: Осадное орудие, en: Siege engine}
    signs: [engine]
    crafts: [forge, invent]
    slots: [amount, whom, often, hp, armor, size, crew, hands, ammo, price, aim, built, element, frail, rounds, only]
    presets: {amount: 'n:2d6', whom: random, aim: roll, hp: 'n:10', armor: 'n:10', size: 'n:2'}
    absorbs: [harm, extra_harm, creature, fixture]
    block: true
    when: action
    then: deal $it $amount $element damage
    lines: |
      species: $named, engine, HP $hp, armour $armor, size $size
      item: $built, engine #brood

      $frail
  fixture:
    shelf: device
    name: {ru: Заслон или приманка, en: Barrier or decoy}
    signs: [fixture]
    crafts: [forge, invent]
    slots: [hp, armor, size, draws, blows, built, frail]
    presets: {hp: 'n:8', armor: 'n:10'}
    absorbs: [stun]
    block: true
    lines: |
      species: $named, engine, HP $hp, armour $armor, size $size
      item: $built, engine #brood

      $draws

      $frail
  conjure:
    shelf: brood
    name: {ru: Призыв новой твари, en: Summoning a new creature}
    title: {ru: Призыв, en: Summons}
    signs: [conjure]
    crafts: [enchant, ritual]
    slots: [amount, hp, armor, often, price, traits, arms, when, size, bite, deals, only, rounds, stay]
    presets: {hp: 'n:4', armor: 'n:11', arms: 'weapon:claws', when: action, often: 'battle:1'}
    absorbs: [creature, summon, trait, spawn, ghost]
    block: true
    holder: $lord
    then: 'summon #brood ×$amount$stay'
    lines: |
      species: $named, HP $hp, armour $armor, size $size, weapon $arms, not for hire$with_traits

      $deals

      $bite
  creature:
    shelf: brood
    name: {ru: Новая тварь, en: New creature}
    signs: [creature]
    crafts: [enchant]
    slots: [hp, armor, traits, arms, tier, need, prefers, size, bite, deals, frail, parents, pace]
    presets: {hp: 'n:6', armor: 'n:11', arms: 'weapon:teeth'}
    absorbs: [trait, variant]
    block: true
    lines: |
      species: $named, tier $tier, HP $hp, armour $armor, size $size, weapon $arms, prefers $prefers$need$with_traits$parents

      $deals

      $bite

      $frail
  variant:
    like: creature
    name: {ru: Новая порода, en: New breed}
    signs: [variant]
    slots: [model, traits, need, parents, pace]
    presets: {model: 'like:goblin'}
    absorbs: [trait]
    lines: 'species: $named, HP 1, armour 10$need$with_traits$parents'
  spawn:
    shelf: brood
    name: {ru: Делится при гибели, en: Splitting on death}
    signs: [spawn]
    slots: [amount, spawn_hp, who]
    presets: {amount: 'n:2'}
    when: death
    then: 'summon #spawn ×$amount'
    lines: 'species: #spawn ru «отпрыск» en «spawn», HP $spawn_hp, armour 9, weapon #teeth, not for hire'
  graft:
    shelf: brood
    name: {ru: Новое свойство, en: A new trait}
    title: {ru: Прививка, en: Graft}
    epithet: {ru: Изменённые, en: Altered}
    signs: [trait]
    slots: [who, traits, made]
    presets: {traits: 'trait:flight'}
    lines: 'traits: $traits'
  recruit:
    shelf: brood
    name: {ru: Пополнение, en: Recruits}
    signs: [summon]
    crafts: [ritual]
    camp: true
    slots: [kin, amount, when, term, pay, roll, price, per, batch, cap, wait, only, who, die, often]
    presets: {when: 'every:3', kin: 'kin:skeleton'}
    then: recruit $kin ×($amount) $term $pay
  lesson:
    shelf: brood
    name: {ru: Опыт, en: Experience}
    title: {ru: Наука, en: Lessons}
    signs: [xp]
    camp: true
    slots: [amount, when, whom, who, price, only, against, roll, die, often, top]
    presets: {when: victory, whom: self}
    friendly: true
    then: give $it $amount XP$top
  promotion:
    like: lesson
    name: {ru: Новый уровень, en: A new level}
    title: {ru: Повышение, en: Promotion}
    signs: [level]
    slots: [when, whom, who, price, only, against, roll, die, often, top]
    then: give $it (level of $it) XP$top
  desertion:
    shelf: brood
    name: {ru: Кто-то уходит, en: Somebody leaves}
    title: {ru: Дезертирство, en: Desertion}
    signs: [desert]
    camp: true
    slots: [when, roll, who, wait, die, only]
    presets: {when: turn}
    to: random ally
    where: not Lord
    then: banish chosen
  perish:
    like: desertion
    name: {ru: Кто-то гибнет, en: Somebody dies}
    title: {ru: Мор, en: Blight}
    signs: [perish]
    follows: [income, boon_of_choice, loot, toll, recruit]
    then: kill chosen
  jailbreak:
    like: desertion
    name: {ru: Пленник пропадает, en: A prisoner is lost}
    title: {ru: Побег, en: Escape}
    signs: [jailbreak, rout, retreat]
    follows: [income, boon_of_choice, loot, toll, scout, enlist]
    needs: <captive>
    slots: [when, roll, die, only]
    to: random prisoners
    where: ''
  revive:
    shelf: brood
    name: {ru: Воскрешение, en: Revival}
    signs: [revive]
    camp: true
    slots: [when, often, price, heads, left, roll, die, who, made, rounds, against]
    presets: {when: action, heads: picked}
    to: $heads fallen allies
    where: not Lord
    then: revive chosen $left
  enlist:
    shelf: brood
    name: {ru: Вербовка пленных, en: Enlisting prisoners}
    signs: [enlist]
    camp: true
    slots: [when, heads, roll, failure, price, term, pay, against, wait, die, often]
    presets: {when: use, pay: paid}
    to: $heads prisoners
    then: enlist chosen $term $pay
  press:
    like: enlist
    name: {ru: Вербовка сразу после боя, en: Enlisting after a battle}
    title: {ru: Вербовка, en: Press gang}
    presets: {when: after, pay: paid}
    to: $heads enemies who fought
    where: captured
  growth:
    shelf: brood
    name: {ru: Прибавка навсегда, en: Lasting growth}
    title: {ru: Закалка, en: Tempering}
    signs: [growth]
    camp: true
    slots: [stat, amount, when, whom, price, who, roll, die, often, only]
    presets: {when: use, whom: ally, stat: hp}
    friendly: true
    then: $it gets +$amount $stat for good
  initiation:
    like: growth
    name: {ru: Прибавка новобранцам, en: A boon for recruits}
    title: {ru: Посвящение, en: Initiation}
    signs: [boon, malus]
    needs: найм* | наня* | нанима* | нов(обранц*|обранец|ичк*|ичок|еньк*|ы[ейх]|ая) | рекрут* | hire*
    slots: [stat, by, who, when, roll, die, only]
    presets: {when: hired, stat: hp}
    then: self gets $by $stat for good
  mutation:
    like: growth
    name: {ru: Свойство навсегда, en: A trait for good}
    title: {ru: Мутация, en: Mutation}
    signs: [trait]
    slots: [traits, when, whom, price, who, roll, die, often, only]
    presets: {when: use, whom: ally, traits: 'trait:regeneration'}
    then: $it gains trait $traits for good
  net_engine:
    shelf: brood
    name: {ru: Машина-сетемёт, en: A net-throwing engine}
    signs: []
    slots: [mesh, whom, often, hp, armor, size, crew, hands, ammo, price, aim, built, frail, against, rounds]
    presets: {whom: random, aim: roll, hp: 'n:10', armor: 'n:10', size: 'n:2'}
    block: true
    crafts: [invent]
    status: {ru: сеть, en: net}
    when: action
    then: apply $status to $it
    lines: |
      species: $named, engine, HP $hp, armour $armor, size $size
      item: $built, engine #brood

      $frail

      status: $declared, HP $mesh, tags rooted
      when: always; then: hit -3
  withering:
    shelf: brood
    name: {ru: Ослабить навсегда, en: A lasting loss}
    camp: true
    signs: []
    slots: [stat, amount, when, whom, price, who, roll, die, often, only]
    presets: {when: use, whom: ally, stat: hp}
    friendly: true
    then: $it gets −$amount $stat for good
  burden:
    shelf: brood
    name: {ru: Содержание одного бойца, en: One creature's upkeep}
    camp: true
    signs: []
    slots: [by, when, whom, price, who, roll, die, often, only]
    presets: {when: use, whom: ally}
    friendly: true
    then: 'counter #wage of $it $by'
    lines: |
      counter: #wage ru «надбавка» en «extra pay», per campaign, for each creature

      for: army; when: upkeep; then: need + counter #wage
  parting:
    shelf: brood
    name: {ru: Уйдёт в конце хода, en: Leaves at the turn's end}
    signs: []
    slots: [when, whom, who, only, roll, die]
    presets: {when: survived, whom: self}
    friendly: true
    then: 'counter #parting of $it = 1'
    lines: |
      counter: #parting ru «уходит» en «leaving», per campaign, for each creature

      when: turn end; to: all allies where not Lord and counter #parting of chosen = 1; then: banish chosen
  succumb:
    shelf: brood
    name: {ru: Гибель после боя, en: Death after a battle}
    signs: []
    slots: [roll, who, when, whom, only, die, made, against]
    presets: {when: survived, whom: self, roll: 'faces:1'}
    friendly: true
    then: kill $it
  wasting:
    shelf: brood
    name: {ru: Пленник гибнет, en: A prisoner dies}
    camp: true
    signs: []
    slots: [when, heads, roll, price, against, die, often]
    presets: {when: use}
    to: $heads prisoners
    then: kill chosen
  revive_lord:
    shelf: brood
    name: {ru: Поднять Лорда, en: Reviving a Lord}
    signs: []
    slots: [when, left, often, price, who, roll, die, made]
    presets: {when: action, left: 'n:1'}
    to: picked fallen allies where Lord
    then: revive chosen $left
  maturing:
    shelf: brood
    name: {ru: Рост до предела, en: Growth with a cap}
    camp: true
    signs: []
    slots: [stat, amount, times, when, whom, price, who, roll, die, often, only]
    presets: {when: victory, whom: best, stat: hp}
    friendly: true
    then: 'if counter #grown of $it below $times then (counter #grown of $it +1, $it gets +$amount $stat for good)'
    lines: 'counter: #grown ru «рост» en «growth», per campaign, for each creature'
  truce:
    shelf: brood
    name: {ru: Неприязнь не губит своих, en: Enmity spares allies}
    title: {ru: Перемирие, en: Truce}
    signs: []
    slots: [who]
    lines: 'tags: peaceable'
