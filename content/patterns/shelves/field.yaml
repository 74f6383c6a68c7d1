# The formation and the field. ../catalogue.yaml describes the fields.

signs:
  volley: >-
    (дела* | да[ею]т | успева*) ~ залп | (бесплатн* | упреждающ* | <extra>) залп | стреля[ею]т(?= (до | перед) (начал* )?BATTLE) | free volley
    | (бесплатн* | <extra>) (выстрел | атак*)(?= (до | перед) (начал* |1th )?(BATTLE | ROUND))
    | (бесплатн* | <extra> | свободн*) (выстрел* | залп*)(?= (еще )?(до | перед) (начал* |1th )?(BATTLE | ROUND)) | успева* (1 раз )?(выстрелить | стрельнуть)
  steadfast: >-
    не (могут |может |имеют права )?(отступа* | бегут | бежит | убега* | сбега* | пят*) | (отступать | бежать | убегать | отступление | бегство) (\S+ ){0,4}?(нельзя | запрещ* | не мо[гж]*) | нельзя (\w+ )?(отступать | бежать) | never (retreat | flee)
    | <cannot> (\w+ )?(уходить | уйти | отходить | переходить | перейти | бежать) в тыл | никто не (отступа* | бежит)
    | (уходить | уход) в (беглецы | тыл) ([^\s.]+ ){0,4}?(запрещ* | нельзя) | (покидать поле | сбегать) ([^\s.]+ ){0,2}?(запрещ* | нельзя)
  first: >-
    (ход[ия]т | бь[ею]т | действу* | атаку* | стреля*) (всегда )?(перв(ым|ыми) | раньше) | (?<=т )1th(?= [,.]|$) | (acts? | strikes?) 1th
    | (ход[ия]т | бь[ею]т | действу* | атаку*) (всегда )?до FOES?
  swap: >-
    меня* местами | swaps? places
    | (переставля* | поменять | переставить | меняю) местами
  pull: (вытя[гн]* | подтя[гн]* | притя[гн]* | подтаскива* | вытаскива* | выдергива*) ~ на (1 )?RANK( (вперед | ближе))?
  drag: >-
    (вытаскива* | вытягива* | выдергива* | тащит | выдернуть | перетаскива* | вытащить) ([^\s.,]+ ){0,7}?(вперед | в (их )?<front>) | подтяг*
    | притяг* | подтаскива* | (вытаскива* | вытягива* | выдергива* | тащит | выдернуть | перетаскива*) ~ (вперед | RANK) | drags? | pulls?
    | (закидыва* | перекидыва* | перемеща* | телепортир* | перенос* | выталкива* | выманива*) ([^\s.,]+ ){0,5}?в (их )?<front>
    | (вытягива* | вытаскива* | выдергива* | тащит) в 1th
    | (выбега* | выход* | выскакива* | бежит | несется) (за (ним | ней) | на (запах | звук | приманку)) (вперед | в (ближний BATTLE | <front>))
    | (выманива* | вытаскива* | вытягива* | выдергива* | перетаскива* | тащит) ([^\s.,]+ ){0,6}?в ближний BATTLE
  unseat: >-
    спешива* | (стаскива* | сбива* | выбива* | сдергива*) ~ (с (коня | лошади | седла | E_war_horse) | из седла) | unseat*
    | (лет[ия]т | слета* | пада* | вылета* | сбрасыва* | скидыва* | валится) ~ (с (коня | коней | лошади | седла | E_war_horse) | из седла)
    | (стаскива* | стащить | сбрасыва* | сбросить | скидыва* | скинуть | сдерн* | сдергива* | ссажива* | ссадить) (вражеск* )?(всадник* | наездник* | седок*)( с \w+( существа)?)?
  reserve: (жд[еу]т | сид[ия]т | оста* | держ* | сто[ия]т) ~ (в резерве | в засаде) | in reserve
  narrow: (не больше | только | максимум | лишь | помеща* | влеза* | пролеза*) (по )?<n:amount> (FOES? )?в (\S+ )?RANK | в (\S+ )?RANK ~ (помеща* | влеза* | встать) ~ <n:amount>( FOES?)? | ширин* ~ <n:amount>
  escape: >-
    без (свободн* | бесплатн* | провоцир*) (атак* | удар*) | не (получа* | провоцир* | вызыва*) (свободн* | бесплатн*) (атак* | удар*)
    | в спину (бесплатно )?не (бь[ею]т | удар*) | без (удар* | атак*) в спину
    | не (получа* | подставля*) (удар* | атак*) в спину
  fall_back: >-
    (отход[ия]т | отполза* | отступа[ею]т | уход[ия]т | отбега* | отпрыгива* | отскакива* | шага* | пят[ия]тся | телепортир*
    | переношусь | перенос[ия]тся) (на |в )?(1 )?(RANK назад | назад( на (1 )?RANK)? | задн* RANK | тыл | следующ* RANK)
  cut_off: >-
    (вступа* | вход* | приход* | подход* | появля*) (в BATTLE )?(только |лишь )(?=(с|со|на|в) <n>) | опаздыва* (в | к) BATTLE
    | опозда* (в | к | на) BATTLE | (появ* | явятся | прид*) (только |лишь )(?=к <n>)
    | (отсека* | отреза[ею]т | запира[ею]т)(?= (вражеск* |от BATTLE )?(SHOOTERS | <n> FOES?))

patterns:
  steadfast:
    shelf: field
    name: {ru: Ни шагу назад, en: No retreat}
    signs: [steadfast]
    slots: [who]
    lines: 'tags: steadfast'
  first:
    shelf: field
    name: {ru: Бить первыми, en: Striking first}
    epithet: {ru: Быстрые, en: Quick}
    signs: [first]
    slots: [who, rounds, only, made]
    when: turn order
    then: initiative +1
  swap:
    shelf: field
    name: {ru: Смена раненых, en: Relief of the wounded}
    signs: [swap]
    slots: [who, only, often, rounds]
    presets: {only: wounded}
    when: activation
    if: rank = 1
    to: healthiest ally where rank of chosen = 2
    then: swaps with chosen
  drag:
    like: push
    shelf: field
    name: {ru: Вытащить врага вперёд, en: Dragging an enemy forward}
    title: {ru: Крюк, en: Hook}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [drag]
    then: drag $it to rank 1
  pull:
    like: push
    shelf: field
    name: {ru: Подтянуть на эшелон, en: Pulling one rank closer}
    title: {ru: Крюк, en: Hook}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [pull]
    then: $it steps forward
  volley:
    shelf: field
    name: {ru: Залп до боя, en: A volley before battle}
    title: {ru: Первый залп, en: Opening volley}
    signs: [volley]
    slots: [when, only, roll, die, often, price]
    presets: {when: before}
    to: all allies where chosen wields shooting
    then: make chosen attack
  unseat:
    like: push
    shelf: field
    name: {ru: Выбить из седла, en: Unseating}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [unseat]
    then: unseat $it
  reserve:
    shelf: field
    name: {ru: Резерв, en: Reserve}
    signs: [reserve]
    slots: [who, when, whom, lasts, only, often, price, made]
    presets: {when: before, whom: self, lasts: 'rounds:2'}
    friendly: true
    then: $it waits in reserve for $lasts rounds
  narrow:
    shelf: field
    name: {ru: Узкий проход, en: Bottleneck}
    signs: [narrow]
    slots: [amount, only]
    presets: {amount: 'n:3', only: home}
    when: before battle
    then: enemy rank width $amount
  fall_back:
    shelf: field
    name: {ru: Отойти назад, en: Falling back}
    title: {ru: Отход, en: Falling back}
    signs: [fall_back]
    absorbs: [stun]
    crafts: [doctrine]
    slots: [only, when, who, roll, die, often, rounds, made]
    presets: {when: action}
    friendly: true
    if: self can step back
    then: self steps back
  escape:
    shelf: field
    name: {ru: Бегство без ударов в спину, en: Safe flight}
    title: {ru: Запасной выход, en: Back door}
    signs: [escape]
    absorbs: [rout, retreat]
    slots: [when, whom, who, only, made, lasts, often, price]
    presets: {when: before, whom: allies}
    friendly: true
    status: {ru: путь к отступлению, en: way out}
    then: apply $status to $it
    lines: 'status: $declared, lasts $lasts, tags elusive'
  cut_off:
    shelf: field
    name: {ru: Отсечь часть врагов, en: Cutting enemies off}
    title: {ru: Заслон, en: Portcullis}
    signs: [cut_off]
    absorbs: [stun, root, dodge]
    slots: [whom, lasts, when, only, against, made, roll, die, often, price]
    presets: {when: before, whom: 'some:2', lasts: 'rounds:2'}
    then: $it waits in reserve for $lasts rounds
  shuffle:
    like: push
    shelf: field
    name: {ru: Поменять двух врагов местами, en: Swapping two enemies}
    title: {ru: Рокировка, en: Castling}
    epithet: null
    signs: [swap]
    needs: местами (2 )?(люб* )?(FOES? | вражеск*) | (FOES? | вражеск*) ([^\s.]+ ){0,4}?местами
    presets: {when: action, whom: picked}
    status: {ru: подмена, en: displaced}
    then: >-
      if rank of $it above 1 then (remember rank of $it as #leap, apply $status to $it, drag $it to rank 1,
      for random enemy where rank of chosen = 1 and not (chosen bears $status) (drag chosen to rank #leap),
      remove $status from $it)
    lines: |
      word: #leap ru «эшелон» en «rank»

      status: $declared
  trade:
    shelf: field
    name: {ru: Поменяться со своим, en: Trading places}
    signs: []
    slots: [partner, when, who, only, often, price, made, rounds, roll, die]
    presets: {when: action}
    friendly: true
    to: $partner
    then: swaps with chosen
  castling:
    shelf: field
    name: {ru: Переставить двоих, en: Reshuffling two}
    signs: []
    slots: [whom, alike, when, who, against, often, price, made, only, rounds, roll, die, aim]
    presets: {when: action, whom: picked}
    then: reshuffle $it$alike
  send:
    shelf: field
    name: {ru: Перенести своего, en: Moving an ally}
    signs: []
    slots: [whom, row, when, who, often, price, made, only, rounds, roll, die]
    presets: {when: action, whom: ally}
    friendly: true
    then: drag $it to rank $row
  stride:
    shelf: field
    name: {ru: Шаг и удар разом, en: Step and strike}
    signs: []
    slots: [who, often, made, price, only, rounds]
    when: before attacking
    if: not an enemy in reach and self can step forward to attack
    then: self steps forward
  anchored:
    shelf: field
    name: {ru: Не сходит с места, en: Never changes rank}
    signs: []
    slots: [who, made]
    lines: 'tags: rooted'
  trip:
    shelf: field
    name: {ru: Сорвать врагу шаг, en: Foiling a move}
    signs: []
    slots: [roll, when, against, only, rounds, often, die, made]
    presets: {when: foe_tries, roll: 'faces:1-2'}
    status: {ru: подножка, en: tripped}
    then: apply $status to self
    lines: |
      status: $declared, tags rooted
      when: round end; then: remove $status
  barred:
    shelf: field
    name: {ru: Отрезать путь к бегству, en: Barring flight}
    signs: []
    slots: [whom, lasts, when, only, against, who, often, price, made, roll, die]
    presets: {when: before, whom: enemies}
    status: {ru: выхода нет, en: no way out}
    then: apply $status to $it$for
    lines: 'status: $declared, lasts $lasts, tags steadfast'
  headstrong:
    shelf: field
    name: {ru: Приказы в бою не меняются, en: No new orders in battle}
    signs: []
    slots: [who, made]
    lines: 'tags: headstrong'
  obedient:
    shelf: field
    name: {ru: Приказы понятны всегда, en: Orders always understood}
    signs: []
    slots: [when, whom, who, only, made]
    presets: {when: before, whom: allies}
    friendly: true
    status: {ru: ясный приказ, en: clear orders}
    then: apply $status to $it
    lines: 'status: $declared, tags unfailing'
  sluggish:
    shelf: field
    name: {ru: Шаг за два раунда, en: Two rounds to a step}
    signs: []
    slots: [who, only, made]
    status: {ru: собирается с силами, en: lumbering}
    when: before stepping
    then: 'if counter #heave = 0 then (counter #heave = 1, apply $status to self) else (counter #heave = 0)'
    lines: |
      counter: #heave ru «начатый шаг» en «step begun», per battle, for each creature

      status: $declared, tags rooted
      when: round end; then: remove $status
  vanish:
    shelf: field
    name: {ru: Исчезнуть с поля, en: Vanishing from the field}
    signs: []
    slots: [whom, when, who, only, often, price, made, roll, die]
    presets: {when: action, whom: self, only: half}
    friendly: true
    then: banish $it
