# The formation and the field. ../catalogue.yaml describes the fields.

signs:
  volley: (дела* | да[ею]т | успева*) ~ залп | (бесплатн* | упреждающ* | <extra>) залп | стреля[ею]т(?= (до | перед) (начал* )?BATTLE) | free volley
  steadfast: >-
    не (могут |может |имеют права )?(отступа* | бегут | бежит | убега* | сбега* | пят*) | (отступать | бежать | убегать | отступление | бегство) (\S+ ){0,4}?(нельзя | запрещ* | не мо[гж]*) | нельзя (\w+ )?(отступать | бежать) | never (retreat | flee)
  first: (ход[ия]т | бь[ею]т | действу* | атаку* | стреля*) (всегда )?(перв(ым|ыми) | раньше) | (?<=т )1th(?= [,.]|$) | (acts? | strikes?) 1th
  swap: меня* местами | swaps? places
  pull: (вытя[гн]* | подтя[гн]* | притя[гн]* | подтаскива* | вытаскива* | выдергива*) ~ на (1 )?RANK( (вперед | ближе))?
  drag: подтяг* | притяг* | подтаскива* | (вытаскива* | вытягива* | выдергива* | тащит | выдернуть | перетаскива*) ~ (вперед | RANK) | drags? | pulls?
  unseat: спешива* | (стаскива* | сбива* | выбива* | сдергива*) ~ (с (коня | лошади | седла | E_war_horse) | из седла) | unseat*
  reserve: (жд[еу]т | сид[ия]т | оста* | держ* | сто[ия]т) ~ (в резерве | в засаде) | in reserve
  narrow: (не больше | только | максимум | лишь | помеща* | влеза* | пролеза*) (по )?<n:amount> (FOES? )?в (\S+ )?RANK | в (\S+ )?RANK ~ (помеща* | влеза* | встать) ~ <n:amount>( FOES?)? | ширин* ~ <n:amount>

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
    slots: [who, only, often]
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
    reads: {only: {front: null, rear: null}, whom: {front: foe, first: foe}}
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
    slots: [when, roll, die, often, price]
    presets: {when: before}
    to: all allies where chosen wields shooting
    then: make chosen attack
  unseat:
    like: push
    shelf: field
    name: {ru: Выбить из седла, en: Unseating}
    epithet: {ru: Цепкие, en: Hooked}
    signs: [unseat]
    reads: {only: {mounted: null}}
    then: unseat $it
  reserve:
    shelf: field
    name: {ru: Резерв, en: Reserve}
    signs: [reserve]
    slots: [who, when, whom, lasts]
    presets: {when: before, whom: self, lasts: 'rounds:2'}
    friendly: true
    then: $it waits in reserve for $lasts rounds
  narrow:
    shelf: field
    name: {ru: Узкий проход, en: Bottleneck}
    signs: [narrow]
    slots: [amount, only]
    presets: {amount: 'n:3', only: home}
    reads: {only: {front: null, crowd: null}}
    when: before battle
    then: enemy rank width $amount
