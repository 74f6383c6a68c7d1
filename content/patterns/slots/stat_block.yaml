# A stat block's slots, which are looked for only beside one. ../catalogue.yaml describes the fields.

terms:
  stitched: (дела[ею]тся | сшива[ею]тся | собира[ею]тся | шьется | получается | выходит | лепится)
  used_up: (уход[ия]т | нуж(ен|н[аоы]) | трат[ия]тся | расходу* | требуется | <stitched> из)
  drawn: >-
    (сперва |сначала |всегда |обязаны |должны )?(бьют | бьет | бить | атакуют | атакует | атаковать | стреляют | стрелять | пал(ить|ят) | целиться | целятся | лупить | лупят | кидаются | ид[еу]т | лет[ия]т | уход[ия]т | направля[ею]тся | приход[ия]тся | доста[ею]тся)
    (сперва |сначала |только |именно |в 1th очередь )?(в |по |на )?(его | ее | их | ним | них | нему | ней | него | нее | ему | ей | чучел* | пугал* | манекен* | приманк*)
  alike: (все | статы | характеристики | параметры | остальное | в остальном) (те же |такие же )?(, )?(как | что и) у( обычн*)?
  blow: (атак* | удар* | выстрел*)
  mans: (расчет* | обслуг* | экипаж* | прислуг* | обслужива* | толка[ею]т | крут[ия]т | заряжают | управля[ею]т | навод[ия]т | нуж(ен|н[аоы]) | требу[ею]т(ся)? | crew of)
  hurls: (стреля* | пуля* | пуляет | мета* | мечет | швыря* | запуска* | заряжа(ем|ю|ется|ть) | кида(ет|ется) | выстрелива* | (снаряд* | боеприпас*)( -| :| служ*)?)
  spent_shot: K_<id> (, \w+ , |при этом |тоже |конечно |естественно |сам* |- ){0,2}(<dies> | все(?= [,.]|$) | одноразов* | расходу* | трат[ия]тся | не выжива* | разбива* | в лепешку | всмятку | в расход)
  twofold: (DMG (\w+ )?(x2 | вдвое | двойной | удваива*) | (двойн* | удвоенн* | x2 | вдвое больш*) DMG)
  sews: (бер[еу]м? | сши(ваю|ваем|л|ла|ть) | сошью | скрещива* | скрестил* | собира(ю|ем) | леплю | сращива* | соединя* | склеива* | <stitched> из)
  are_spent: (в расход | расходу* | трат[ия]тся | не пережив* | на выходе | (об[ае] | исходн* | исходник* | ингредиент* | донор* | родител*) (\S+ ){0,4}?(уход[ия]т | исчеза* | погиба* | гибнут | пропада*))

slots:
  tier: {ru: УС, en: Tier, reach: block, options: {n: {ru: _, en: _, offers: [1, 2, 3], text: $_, cue: '(?<!ARM )(?<!HP )(?P<_>[123])(th)? (ус | тир*) | (ус | тир | tier) (: |- )?(?P<_>[123])'}}}

  hp: {ru: Хиты, en: HP, reach: block, options: {n: {ru: _, en: _, offers: [3, 4, 6, 8, 10, 12, 16, 22, 30], text: $_, cue: '(?<![+-])(?<!ARM )(?<!ус )(?<!по )<n:> HP | HP (: |- )?<n:>'}}}

  armor: {ru: Броня, en: Armour, reach: block, options: {n: {ru: _, en: _, offers: [8, 9, 10, 11, 12, 13, 14, 15, 16], text: $_, cue: 'ARM (: |- )?<n:>(?! HP) | (?<![+-])<n:> ARM | ARM <n:>'}}}

  size: {ru: Размер, en: Size, reach: block, options: {n: {ru: _, en: _, offers: [1, 2, 3], text: $_, cue: '(размер* | size) (: )?<n:>'}}}

  need:
    ru: Цена найма
    en: Cost
    reach: block
    options:
      usual: {ru: Как у похожих, en: As its peers, text: ''}
      n: {ru: _, en: _, offers: [2, 3, 4, 5, 7, 9, 14, 20], text: ', cost $_', cue: '(цен[аеуо]й? | стои* | потребност* | содержани* | треб* | просит | хочет | жрет | найм* | наем | нанима* за | cost) (найма )?(: |- )?<n:>( MOTIVATION)? | (?<!на )<n:> MOTIVATION | MOTIVATION (: |- )?<n:>(?! (HP|ус))'}

  prefers:
    ru: Служит за
    en: Serves for
    reach: block
    many: true
    within: >-
      C_<id>( (, |и |- |а ){0,2}(потом |затем |дальше |после |then )?C_<id>)+
      | (за | люб* | предпоч* | 1th | порядок | ценит | прежде всего | в 1th очередь | лучше всего | больше всего | мотивир* | <n>( \()? | MOTIVATION) (: |- |всего )?(?<!наслать )C_<id>( (, |и |- |а ){0,2}(потом |затем )?C_<id>){0,3}
      | C_<id>(?= (- )?(на 1th месте | превыше | прежде всего | в 1th очередь | важнее | 1th))
      | (предпочтени* | MOTIVATION | вкусы) (те же )?(, )?(как | что и) у K_<id>
    options:
      usual: {ru: Как все, en: As most do}
      like: {ru: 'Как _', en: 'As _', of: species, cue: 'K_<id:>'}
      fear: {ru: Страх, en: Fear, cue: C_fear}
      power: {ru: Власть, en: Power, cue: C_power}
      knowledge: {ru: Знания, en: Knowledge, cue: C_knowledge}
      gold: {ru: Золото, en: Gold, cue: C_gold}
  bite:
    ru: Кубик урона
    en: Damage die
    reach: block
    options:
      usual: {ru: Обычный, en: The usual one, text: ''}
      dice:
        ru: _
        en: _
        offers: [1d4, 1d8, 1d10, 2d6]
        blank: amount
        cue: >-
          (?<!еще )(DMG (: |- )?|(куса* | бьет | бьют | плю[ею]* | стреля* | дыш* | жал[ия]т | царапа* | бода* | атак[ау]* | укус | удар | плевок) (\S+ ){0,3}?(на |по |- |: )?)<dice:>( DMG)?(?! (всем | по (всем|<n>) | EACH))(?![^.]{0,40}раз (в|за) (BATTLE|<n>))
  deals:
    ru: Вид урона
    en: Damage type
    reach: block
    within: <dice> (DMG )?<element> | DMG <element>
    options:
      plain: {ru: Как у оружия, en: As its weapon, text: ''}
      fire: {ru: Огонь, en: Fire, text: 'damage type: fire', cue: 'огн* | огонь | fire'}
      acid: {ru: Кислота, en: Acid, text: 'damage type: acid', cue: 'кислот* | acid'}
      cold: {ru: Холод, en: Cold, text: 'damage type: cold', cue: 'холод* | мороз* | cold'}
      lightning: {ru: Молния, en: Lightning, text: 'damage type: lightning', cue: 'молни* | электр* | lightning'}
      poison: {ru: Яд, en: Poison, text: 'damage type: poison', cue: 'яд* | poison'}
  parents:
    ru: Из кого сшит
    en: Stitched of
    reach: block
    options:
      none: {ru: Нанимается, en: Is hired}
      one:
        ru: 'Из одного (_)'
        en: 'Of one: _'
        of: species
        cue: '<used_up> (по )?(1 )?K_<id:> | (<sews> | из) (1 )?K_<id:>(?=.{0,300} <are_spent>) | из 1 K_<id:>(?= (\w+ )?<stitched>) | 1 K_<id:>(?= (при этом )?(уход[ия]т | расходу* | трат[ия]тся | сшива[ею]тся | слива[ею]тся | сраста[ею]тся))'
      two:
        ru: 'Из двух (_)'
        en: 'Of two: _'
        of: species
        cue: '<used_up> (по )?2 K_<id:> | <sews> 2 K_<id:>(?=.{0,300} <are_spent>) | (?<!сшил )(?<!сшила )из 2 (ALLIES |ALLY )?K_<id:> | 2 K_<id:>(?= (при этом )?(уход[ия]т | расходу* | трат[ия]тся | сшива[ею]тся | слива[ею]тся | сраста[ею]тся))'
      three:
        ru: 'Из трёх (_)'
        en: 'Of three: _'
        of: species
        cue: '<used_up> (по )?3 K_<id:> | <sews> 3 K_<id:>(?=.{0,300} <are_spent>) | (?<!сшил )(?<!сшила )из 3 (ALLIES |ALLY )?K_<id:> | 3 K_<id:>(?= (при этом )?(уход[ия]т | расходу* | трат[ия]тся | сшива[ею]тся | слива[ею]тся | сраста[ею]тся))'
  model:
    ru: Всё как у
    en: Otherwise as
    reach: block
    options:
      like: {ru: _, en: _, of: species, cue: '<alike> K_<id:>'}
  pace:
    ru: Сколько сшивать
    en: How many are stitched
    qualifies: parents
    reach: block
    options:
      any: {ru: Сколько угодно, en: Any number, text: ''}
      n: {ru: До _ за ход, en: Up to _ a turn, offers: [1, 2], text: '; limit: $_ times per turn', cue: '(больше | более | максимум | по | только) <n:> (штук* )?(за | в) TURN', cues: {'1': '((?<![2-9] )раза? | по штуке) (в | за) TURN'}}
  crew:
    ru: Расчёт
    en: Crew
    reach: block
    options:
      none: {ru: Не нужен, en: None}
      some: {ru: _, en: _, offers: [1, 2, 3], cost: a crew of $_, cue: '(?!нуж|треб)<mans> (ее |его |им |ей )?(из |: |- )?<n:>(?! (ROUND | TURN | <currency>)) | <mans> <n:> (<kin> | <ours>) | <n:> (<kin> |<ours> )(в |для |на )?(расчет* | обслуг*)'}
  hands:
    ru: Кто в расчёте
    en: Who may crew it
    qualifies: crew
    reach: block
    options:
      any: {ru: Кто угодно, en: Anyone, text: ''}
      kin: {ru: _, en: _, of: minion, text: ' where #$_', cue: '<mans> (ее |его |им |ей )?(из |: |- )?<n> [KT]_<id:> | <n> [KT]_<id:> (в |для |на )?(расчет* | обслуг*)'}
  ammo:
    ru: Снаряд
    en: Ammunition
    reach: block
    options:
      none: {ru: Не кончается, en: Never runs out}
      kin: {ru: 'Гибнет: _', en: 'One dies: _', of: minion, cost: '1 victim where #$_', cue: '(?=<spent_shot>)K_<id:> | <hurls> (\w+ )?(1 )?K_<id:> | (выстрел* | залп*) (стоит | тратит | съедает) (1 )?K_<id:>'}
      itself: {ru: Гибнет само орудие, en: The engine itself, after: kill self, cue: 'после (1th )?выстрела (\w+ )?(разваливается | ломается | взрывается)'}
  frail:
    ru: Двойной урон от
    en: Double damage from
    reach: block
    within: >-
      (от | боится | боятся | уязвим* (к | для)) (огн* | кислот* | холод* | молни* | дробящ*) (\S+ ){0,3}?<twofold> | (получа* )?<twofold> от (огн* | кислот* | холод* | молни* | дробящ*)
      | (огонь | кислота | холод | молния) (наносит |дает )?(ему | ей | им | по \w+) <twofold> | уязвим* (к | для) (огн* | кислот* | холод* | молни*)
      | DMG от (огн* | кислот* | холод* | молни*) (x2 | вдвое | двойной | удваива*)
    options:
      none: {ru: Ни от чего, en: Nothing, text: ''}
      fire: {ru: Огня, en: Fire, text: 'when: taking damage; if: damage type is fire; then: damage ×2', cue: '(\S+ ){0,5}(огн* | огонь)( \S+){0,5}'}
      acid: {ru: Кислоты, en: Acid, text: 'when: taking damage; if: damage type is acid; then: damage ×2', cue: '(\S+ ){0,5}кислот*( \S+){0,5}'}
      cold: {ru: Холода, en: Cold, text: 'when: taking damage; if: damage type is cold; then: damage ×2', cue: '(\S+ ){0,5}холод*( \S+){0,5}'}
      lightning: {ru: Молнии, en: Lightning, text: 'when: taking damage; if: damage type is lightning; then: damage ×2', cue: '(\S+ ){0,5}молни*( \S+){0,5}'}
      blunt: {ru: Дробящего, en: Blunt blows, text: 'when: taking damage; if: damage type is blunt; then: damage ×2', cue: '(\S+ ){0,5}дробящ*( \S+){0,5}'}
  built:
    ru: Сколько их
    en: How many
    reach: block
    options:
      once: {ru: Одна штука, en: Just one, text: at once 1}
      slow: {ru: Штука в _ хода, en: One in _ turns, offers: [2, 3], text: 'made 1, every $_ turns, store 3', cue: '(1 )?(шт* (\. )?|по 1 |1 )(в|за) <n:> TURN | (стро[ия]тся | дела[ею]тся | строить | строим | собира* | постройка | сборка) (\w+ )?(за |- )?(?P<_>[2-9]) TURN'}
      daily: {ru: По _ в ход, en: _ a turn, offers: [1], text: 'made $_, store 3', cue: '<n:> (шт* (\. )?)?(в|за) TURN', cues: {'1': 'по штуке (в|за) TURN'}}
      few: {ru: Сразу _, en: _ at once, offers: [2, 3], text: 'at once $_, store $_'}
  draws:
    ru: Отвлекает
    en: It draws
    reach: block
    options:
      none: {ru: Никого, en: Nobody, text: ''}
      shooters: {ru: Стрелков, en: Shooters, text: 'self wields shooting', cue: '(SHOOTERS | E_archer) (\S+ ){0,4}?<drawn>'}
      melee: {ru: Ближний бой, en: Melee fighters, text: 'self wields melee', cue: '(FOES )?(в ближнем( BATTLE)? | ближники | рукопашник*) (\S+ ){0,3}?<drawn>'}
      kind: {ru: 'Только: _', en: 'Only: _', of: kind, text: 'self is #$_', cue: 'E_<id:> (\S+ ){0,3}?<drawn>'}
      all: {ru: Всех врагов, en: All enemies, text: '', cue: '(FOES | <blow>) ([^\s\d]+ ){0,4}?<drawn> | FOES(?= (\S+ ){1,5}?<drawn>) | принима* на себя | (отвлека* | агр[ия]т | перетягива*) ~ (FOES | удары | атаки | на себя)'}
  blows:
    ru: Сколько атак
    en: How many attacks
    qualifies: draws
    reach: block
    options:
      all: {ru: Все, en: All}
      round: {ru: 'За раунд: _', en: _ a round, offers: [1, 2], cue: '(1th | первые) (<n:> )?(вражеск* )?<blow> (FOES? )?(в |за )?(EACH )?ROUND | EACH ROUND 1th (вражеск* )?<blow> | <n:> (вражеск* )?<blow> (в | за) ROUND'}
      battle: {ru: 'За бой: _', en: _ a battle, offers: [1, 2, 3], cue: '(1th | первые) (<n:> )?(вражеск* )?<blow>( FOES?)?( (в | за) (EACH )?BATTLE)?'}
  spawn_hp: {ru: Хиты отпрыска, en: HP of each, reach: bound, options: {n: {ru: _, en: _, offers: [2, 1, 3, 4], text: $_, cue: '<n:>'}}}
  arms:
    ru: Оружие
    en: Weapon
    reach: block
    options:
      weapon:
        ru: _
        en: _
        of: any_weapon
        text: '#$_'
        cue: 'W_<id:>'
        cues: {teeth: 'куса* | укус* | грыз* | зуб* | bites?', claws: 'царапа* | когт*', acid_flask: 'плю* кислот*', fire_staff: '(плю* | дыш*) огн*', bow: 'стреля* | SHOOTERS | E_archer | дальн* BATTLE | дальнобой* | дальник | рендж* | плю[ею]т* | метает'}

  traits:
    ru: Свойства
    en: Traits
    reach: block
    many: true
    options:
      none: {ru: Без свойств, en: None}
      trait:
        ru: _
        en: _
        of: trait
        text: '#$_'
        cues:
          flight: полет* | лета(ет|ют|ющ*|ть) | крыл* | flight | flies | flying | wings
          web: паутин* | webs?
          disease: болезн* | зараз* | заража* | disease
          regeneration: регенер* | реген | regenerat*
          berserk: берсерк* | ярост* | berserk
          undead: (?<!по )(?<!против )T_undead
          holey: дыряв* | holey
          torment: истязани* | torment
          incorporeal_attack: бестелесн* | incorporeal
          fear: насыла* C_fear | наслать C_fear | cause C_fear
          flat: плоск* | flat
          healing: лечение | лечением | healing
          mount: верхов* | ездов* | mount
          disarm: захват* оружия | обезоруж* | отбира* оружие
          enmity: неприязн* | enmity

  mesh:
    ru: Хиты сети
    en: The net's HP
    options:
      n: {ru: _, en: _, offers: [6, 3, 4, 8, 9], text: $_}

  stay:
    ru: Надолго ли
    en: How long they stay
    options:
      battle: {ru: До конца боя, en: The whole battle, text: ''}
      rounds:
        ru: 'Раундов: _'
        en: 'Rounds: _'
        offers: [1, 2, 3]
        text: ' bearing #fleeting'
        lines: |
          counter: #stay ru «раунды на поле» en «rounds on the field», per battle, for each creature

          status: #fleeting ru «недолгий гость» en «fleeting»
          when: round end; then: counter #stay +1, if counter #stay above $_ then (banish self)
