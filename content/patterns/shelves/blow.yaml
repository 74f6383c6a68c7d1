# What a hit does. ../catalogue.yaml describes the fields.

signs:
  drain: >-
    лечит (себя |себе )?(на )?<share:amount> | (леч* | восстанавлива* | исцеля* | heals?) ~ (на )?(<share:amount>)
    | (половин* | 0.5) (нанесенн* )?DMG ~ (себе | в HP | возвраща*) | вампиризм (на )?<share:amount>
    | <heals> (себе )?(столько HP (, )?(какой | каков | сколько) <by_tier:amount>( у)?( убитого| FOE| жертвы)? | (HP )?(равн* | по | на | в размере) <by_tier:amount>( убитого| FOE| жертвы)?)
  heal: >-
    лечит <fully:amount> | (отъеда* | отжира* | наеда* | поправля*) (себе )?(по )?<amount:amount> HP | \+<dice:amount> HP
    | (хил | лечение | исцеление | отхил) ([^\s.]+ ){0,6}?\+?<amount:amount> HP
    | (\w*леч(ит|ат|ится|атся|у|им|ивает*|ивают*|ить) | восстан* | исцел* | отхил* | хил* | регенер* | реген* | возвраща[ею]т
    | заращива* | отращива* | высасыва* | отпива* | heals? | regains? | restores?) ( [^\s.,]+){0,5}? \+?<amount:amount>(?! (ALLY|ALLIES|ROUND|TURN|раз|DICE|C_|сам|ранен))( HP)?
    | \+<amount:amount> HP (себе | обратно)
    | (верну(л|ла|ть) | вернет | возвраща* | подлеч* | залеч* | заживля* | штопа*) (себе |ему |им )?(по )?<amount:amount> HP
  extra_harm: \+<amount:amount> (DMG )?(от )?<element> | \+<dice:amount> DMG
  harm: >-
    (лиша* | лиши*) <amount:amount> HP | ран[ия]т на <amount:amount> HP | <amount:amount> (<word> )?DMG
    | DMG (в |по |- |: )?<amount:amount>(?! (FOE|E_|ALL|ROUND|раз|случайн|сам)) | <amount:amount> <element>
    | (теря* | снима* | отнима* | сжира* | loses?) ~ <amount:amount> HP | по <amount:amount> HP
    | <amount:amount> HP(?= (EACH | в | за | a | per) ROUND)
    | (<gets> | нанос* | бь[ею]т | жж[ею]т | жарит | обжига* | ранит | deals?) ~ <dice:amount>(?! (HP|штук*))
    | (<gets> | нанос* | бь[ею]т | ранит | ранится) (в ответ )?(на |по )?<n:amount>(?= [,.]| в ответ|$)
    | (на|по) <dice:amount>(?= [,.]| (всем|по|EACH|<n> (\w+ )?FOE)|$) | <dice:amount> (всем | по | EACH | сверху) | еще <dice:amount>(?! (\w+ )?(K_|штук))
    | (?<=RANK )по <n:amount>(?= [,.]|$) | (EACH | всем) (по )?<dice:amount>(?= [,.]|$) | обжига* на <n:amount>
    | (горени* | яд | кровотечени* | горит) (- |: |на |по )?<amount:amount>(?= (в|за|EACH) ROUND)
    | (напарыва* | напорол* | накалыва* | наколол* | режется | колется | ранится | обжига[ею]тся) на <amount:amount>( HP)?
    | (раня | ран[ия]т | калеч*) (\w+ ){0,2}?на <amount:amount> HP
  stun: >-
    оглуш* | оглох* | глуш[иа]т | цепене* | столбене* | в отключк* | в ступор* | без сознания | парали* | стан(ит|ят) | усып[ли]* | засыпа[ею]т
    | усн[еу]т | спит | замора* | замерза* | камене* | окамене* | выруба* | ошеломл*
    | (пропуска* | пропустит | теря[ею]т) ~ (TURN | ROUND | действие | атаку | удар)
    | не (может |могут )?(бьет | бьют | атаку* | атаковать | бить | действовать | ходит) | stun* | paraly* | freez* | sleeps?
    | (skips? | loses?) ~ (TURN | action) | превраща* ([^\s.]+ ){0,2}?в (жаб* | лягуш* | овц* | овеч* | куриц* | свин* | камень | стату* | лед)
    | (атаковать | бить | действовать) не (может | могут) | (?<!расчете )(?<!расчета )не стреля[ею]т | лиша* (TURN | атаки | действия) | сбива* с ног | афк
    | (летит | пада[ею]т | валится) (наземь | на землю | с ног) | сбит* с ног
    | ничего не (дела[ею]т | может (с)?делать) | не (может | могут) ничего (с)?делать | выбыва* из BATTLE(?= на) | вывод* из строя | бездейству*
  root: >-
    не (может |могут )?(двига* | сдвин* | шевел* | сбежать | убежать | (с|по)?мен(ить|ять) RANK) | сто[ия]т на месте | обездвиж* | прилипа*
    | приклеи* | увяза* | вязн[еу]т | опутыва* | застрева* | cannot move | rooted | <cannot> (\w+ )?(с|по)?мен(ить|ять) (ALLY )?RANK
    | не (меня[ею]т | смен[ия]т) RANK | не (может | могут) (уйти | перемещаться | ходить) | пригвожд* | приков* | примерза*
    | не (с?может | с?могут) (\w+ )?(сойти с места | сдвинуться | двигаться | перейти ~ RANK)
    | (перейти | переходить) в другой RANK ([^\s.]+ ){0,8}?не с?мо[гж]*
  push: >-
    отбрас* | отталкива* | отбро[сш]* | отлета* | оттесн* | откидыва* | отшвыр* | (отступа* | пят[ия]тся | отход* | отодвига* | сдвига* | толка*) ~ (назад | RANK) | push* | knock*
  execute: >-
    (мгновенн* | сразу | на месте | тут же | instantly) (убива* | умира* | гибн* | погиба* | добива* | dies | kills?)
    | (убива* | умира* | гибн* | добива*) (сразу | мгновенно | на месте | наповал) | (снос* | отруб* | руб[ия]т) ~ голов* | казн[ия]т
    | (?<=[,-] )(FOE | она | он) (умирает | гибнет | погибает)(?= [,.]|$) | добива[ею]тся
    | добива[ею]т(?= FOES? , у котор* ([^\s.]+ ){0,3}?<n> HP)
  poison: отрав* | трав[ия]т | яд | кровот* | истека* | поджига* | загора* | гни[ею]т | poison* | bleed*
  exposed: EXPOSED \+?<n:amount> | (все | ALLIES) ~ по (нему | ней) \+<n:amount> DMG
  doubly: >-
    (получа* | огреба*) (от <element> )?(двойн* | удвоенн* | x2 | вдвое больш*) DMG | уязвим* (к | для) <element>
    | DMG (от )?<element> по (нему | ней) (удваива* | x2)
  antiheal: >-
    <cannot> (\w+ )?(вылечить | исцелить | лечиться | восстанавливать HP | регенерировать) | (нельзя | невозможно) (\w+ )?лечить
    | (лечить | вылечить) (его |ее )?нельзя | (?<!нее )(?<!них )не (лечится | лечатся | заживают | заживает | регенерирует | восстанавлива* HP)
    | (лечение | регенерация | отхил | хил) ~ не (работает | действует | проходит) | (блокиру* | отключа* | запреща*) (лечение | регенерацию)
    | антихил* | cannot be healed
  silence: >-
    не (может | могут | сможет) (\w+ )?(лечить | лечение | колдовать | кастовать | молиться | хилить) | не (лечит | лечат | колду[ею]т | хил[ия]т)
    | немот* | сайленс* | silence*
  numb: >-
    <cannot> (\w+ )?((тратить | использовать | применять | кидать | бросать | пользоваться) (\w+ )?DICE | перебрасывать)
    | DICE (тратить | использовать | применять) <cannot> | (блокир* | запреща*) (\w+ ){0,2}?DICE | can(not | t) (spend | use) (\w+ )?DICE
  web: >-
    как (у |от |в )?(обычн* |паучь* |настоящ* )?паутин* | (опут* | накладыва* | эффект | действует) ~ паутин* | (накрыва* | опут*) ~ сетью
    | как (от |при |по )?свойств* паутина | (опутан* | эффект) (, )?(как )?(от |у |в )?паутин*
  splash: >-
    (на )?<halves:amount> DMG(?= ([^\s.]+ ){0,4}?(сосед|еще 1|друг|за н)) | (?<=RANK )на <halves:amount> DMG | (?<=FOE )на <halves:amount> DMG
    | (еще 1 | соседн* | друг(ой|ому) | 2th) (случайн* )?FOE ([^\s.]+ ){0,6}?<halves:amount> DMG
  overkill: >-
    (лишн* | избыт* | излиш* | остат* | оставш*) DMG ([^\s.]+ ){0,3}?(идет | переход* | уходит | проход* | доста* | получа*)
    | DMG , (оставш* | лишн*) ([^\s.]+ ){0,6}?(переход* | идет | уходит)

patterns:
  poison:
    shelf: blow
    name: {ru: 'Яд, огонь, кровотечение', en: 'Poison, fire, bleeding'}
    title: {ru: Долгая рана, en: Lingering wound}
    epithet: {ru: Жгучие, en: Festering}
    signs: [harm, extra_harm, poison]
    themes: >-
      яд* | отрав* | трав[ия]т | кровот* | истека* | гни* | гор(ит|ят|еть|ени*) | поджиг* | загора* | тле* | poison* | bleed* | burns? | жжет
      | разъеда* | чум* | зараз* | дот
    slots: [amount, lasts, who, roll, against, element, when, whom, stacks, die, only, rounds, often, price, made, aim, ends]
    presets: {when: hit, whom: foe, lasts: 'rounds:2'}
    status: {ru: долгая рана, en: lingering wound}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts$stacks
      when: activation; then: deal self $amount $element damage
  sting:
    shelf: blow
    name: {ru: Добавочный урон, en: Extra damage}
    epithet: {ru: Злые, en: Wicked}
    signs: [harm, extra_harm]
    crafts: [forge, enchant, doctrine, trait]
    slots: [amount, who, when, whom, roll, element, against, only, rounds, die, often, price, made, aim]
    presets: {when: hit, whom: foe}
    then: deal $it $amount $element damage
  stun:
    shelf: blow
    name: {ru: Оглушение, en: Stun}
    epithet: {ru: Оглушающие, en: Stunning}
    signs: [stun]
    slots: [roll, lasts, who, when, whom, against, die, only, rounds, often, price, made, aim, ends]
    presets: {when: hit, whom: foe, lasts: 'rounds:1'}
    status: {ru: оглушение, en: stun}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: instead of acting; then: lose the action
  root:
    like: stun
    name: {ru: Путы, en: Snare}
    epithet: {ru: Цепкие, en: Clinging}
    signs: [root]
    status: {ru: путы, en: snare}
    lines: 'status: $declared, lasts $lasts, tags rooted and steadfast'
  curse:
    shelf: blow
    name: {ru: Ослабление врага, en: Weakening}
    title: {ru: Порча, en: Hex}
    epithet: {ru: Калечащие, en: Crippling}
    signs: [malus]
    themes: >-
      прокл* | порч* | сглаз* | слеп* | ослеп* | curse* | hex
      | кто (\w+ )?<strikes>
    slots: [stat, by, lasts, when, whom, who, roll, stacks, against, die, only, rounds, often, price, made, aim, ends]
    presets: {when: hit, whom: foe, stat: hit, by: 'n:-1'}
    status: {ru: порча, en: hex}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts$stacks
      $bonus_frame; then: $stat $by
  push:
    shelf: blow
    name: {ru: Отбросить назад, en: Knockback}
    epithet: {ru: Таранные, en: Battering}
    signs: [push, fall_back]
    slots: [roll, who, when, whom, against, die, only, rounds, often, price, made, aim]
    presets: {when: hit, whom: foe}
    then: $it steps back
  execute:
    like: push
    name: {ru: Убить на месте, en: Instant kill}
    title: {ru: Казнь, en: Execution}
    epithet: {ru: Смертельные, en: Lethal}
    signs: [execute]
    then: kill $it
  falter:
    like: stun
    shelf: guard
    name: {ru: Сам пропускает ход, en: It loses its own action}
    title: {ru: Осечка, en: Misfire}
    epithet: null
    needs: >-
      (заклин(и*|ива*) | клинит | заел[ао]? | осечк* | спотыка* | застрева* | выпа* 1 | промах* | промаз*) ([^\s.]+ ){0,12}?(SHOOTERS | боец | сам | владел* | хозя* | носител* | <kin>) ([^\s.,]+ ){0,2}?(не (стреля* | бьет | атаку*) | пропуска* | теряет (TURN | действие))
    slots: [roll, who, when, die, only, made, against, often]
    presets: {when: miss}
    friendly: true
    status: {ru: заминка, en: fumbling}
    then: apply $status to self
    lines: |
      status: $declared
      when: instead of acting; then: lose the action, remove $status
  leech:
    shelf: blow
    name: {ru: Вампиризм, en: Life drain}
    epithet: {ru: Кровососущие, en: Vampiric}
    signs: [heal, drain]
    themes: вампир* | кров* | пияв* | высасыва* | vampir* | drain*
    crafts: [forge, enchant]
    slots: [amount, who, when, whom, roll, only, against, rounds, die, often, price, made]
    presets: {when: hit, whom: self}
    friendly: true
    then: heal $it by $amount
  splash:
    like: sting
    name: {ru: Удар по соседу цели, en: Splash}
    epithet: {ru: Размашистые, en: Sweeping}
    signs: [splash]
    presets: {when: hit, whom: beside, amount: half}
  web:
    like: stun
    name: {ru: Сеть, en: Net}
    epithet: {ru: Ловчие, en: Netting}
    signs: [web]
    slots: [whom, when, aim, made, who, roll, against, die, only, often, price, rounds, ends, mesh]
    presets: {when: hit, whom: foe}
    status: {ru: сеть, en: net}
    then: apply $status to $it
    lines: |
      status: $declared, HP $mesh, tags rooted
      when: always; then: hit -3
  antiheal:
    like: stun
    name: {ru: Незаживающая рана, en: Unhealing wound}
    epithet: {ru: Гнилые, en: Rotting}
    signs: [antiheal]
    presets: {when: hit, whom: foe}
    status: {ru: незаживающая рана, en: unhealing wound}
    lines: 'status: $declared, lasts $lasts, tags incurable'
  silence:
    like: antiheal
    name: {ru: Лекарь не лечит, en: Silencing a healer}
    title: {ru: Немота, en: Silence}
    epithet: {ru: Немые, en: Silencing}
    signs: [silence]
    status: {ru: немота, en: silence}
    lines: 'status: $declared, lasts $lasts, loses #healing'
  numb:
    like: stun
    shelf: spell
    name: {ru: Враг не тратит кубики, en: An enemy spends no dice}
    title: {ru: Невезение, en: Bad luck}
    epithet: {ru: Невезучие, en: Jinxing}
    signs: [numb]
    status: {ru: невезение, en: bad luck}
    then: 'apply $status to $it$for, apply #unlucky to $it, $it now spends no dice'
    lines: |
      status: $declared, lasts $lasts

      status: #unlucky ru «ждёт удачи» en «waiting for luck»
      when: activation; if: not (self bears $status); then: self now steady, remove #unlucky
  mark:
    like: stun
    name: {ru: Враг получает больше урона, en: An enemy takes more damage}
    title: {ru: Метка, en: Mark}
    epithet: {ru: Метящие, en: Marking}
    signs: [exposed]
    slots: [amount, lasts, when, whom, who, element, roll, against, die, only, often, price, made, aim, rounds, ends]
    presets: {when: hit, whom: foe}
    status: {ru: метка, en: mark}
    lines: |
      status: $declared, lasts $lasts
      when: taking damage$of_element; then: damage +$amount
  exposed:
    like: mark
    name: {ru: Враг получает двойной урон, en: An enemy takes double damage}
    title: {ru: Уязвимость, en: Exposure}
    signs: [doubly]
    slots: [element, lasts, when, whom, who, roll, against, die, only, often, price, made, aim, rounds, ends]
    status: {ru: уязвимость, en: exposure}
    lines: |
      status: $declared, lasts $lasts
      when: taking damage$of_element; then: damage ×2
  overkill:
    shelf: blow
    name: {ru: Лишний урон — стоящему сзади, en: Excess damage carries on}
    title: {ru: Навылет, en: Run through}
    epithet: {ru: Сквозные, en: Skewering}
    signs: [overkill]
    slots: [who]
    holder: enemies
    who_is: attacker
    when: before damage
    if: blow damage above HP
    to: random ally where rank of chosen = rank of self + 1
    then: deal chosen damage equal to (blow damage − HP of self)
  spinner:
    shelf: blow
    name: {ru: Паутина покрепче, en: A stronger web}
    signs: []
    slots: [mesh, who, ends]
    presets: {mesh: 'n:9', who: 'kin:giant_spider'}
    status: {ru: крепкая паутина, en: strong web}
    when: instead of damage
    if: target is not snared and better than damage
    then: on a second hit apply $status to target
    lines: |
      loses: #web

      status: $declared, HP $mesh, tags rooted
      when: always; then: hit -3
  ill_luck:
    shelf: blow
    name: {ru: Враг перебрасывает попадание, en: An enemy rerolls its hit}
    signs: []
    slots: [when, whom, who, against, roll, die, only, often, price, made, aim]
    presets: {when: hit, whom: foe}
    status: {ru: сглаз, en: evil eye}
    then: apply $status to $it
    lines: |
      for: army; when: hit taken; if: attacker bears $status; then: remove $status from attacker, cancel the blow, attacker attacks self

      status: $declared
  cleave:
    shelf: blow
    name: {ru: Излишек урона — соседу, en: Excess damage to a neighbour}
    signs: []
    slots: [who]
    holder: enemies
    who_is: attacker
    when: before damage
    if: blow damage above HP
    to: random ally in own rank where not the holder
    then: deal chosen damage equal to (blow damage − HP of self)
  provoke:
    shelf: blow
    name: {ru: Вызвать на себя, en: Provoking}
    signs: []
    slots: [lasts, ends, when, whom, who, against, roll, die, only, often, price, made, aim]
    presets: {when: hit, whom: foe, ends: blow}
    status: {ru: вызов, en: provoked}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: aiming; if: source is standing; then: aim only at source
