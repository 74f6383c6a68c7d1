# A stat block's slots, which are looked for only beside one. ../catalogue.yaml describes the fields.

slots:
  tier: {ru: УС, en: Tier, reach: block, options: {n: {ru: _, en: _, offers: [1, 2, 3], text: $_, cue: '<n:>(th)? ус | (ус | tier) (: )?<n:>'}}}

  hp: {ru: Хиты, en: HP, reach: block, options: {n: {ru: _, en: _, offers: [3, 4, 6, 8, 10, 12, 16, 22, 30], text: $_, cue: '(?<![+-])(?<!ARM )(?<!ус )(?<!по )<n:> HP | HP (: |- )?<n:>'}}}

  armor: {ru: Броня, en: Armour, reach: block, options: {n: {ru: _, en: _, offers: [8, 9, 10, 11, 12, 13, 14, 15, 16], text: $_, cue: 'ARM (: |- )?<n:>(?! HP) | (?<![+-])<n:> ARM | ARM <n:>'}}}

  size: {ru: Размер, en: Size, reach: block, options: {n: {ru: _, en: _, offers: [1, 2, 3], text: $_, cue: '(размер* | size) (: )?<n:>'}}}

  need:
    ru: Цена найма
    en: Cost
    reach: block
    options:
      usual: {ru: Как у похожих, en: As its peers, text: ''}
      n: {ru: _, en: _, offers: [2, 3, 4, 5, 7, 9, 14, 20], text: ', cost $_', cue: '(цен[аеуо]й? | стои* | потребност* | содержани* | треб* | просит | cost) (: )?<n:> | <n:> MOTIVATION'}

  prefers:
    ru: Служит за
    en: Serves for
    reach: block
    options:
      fear: {ru: Страх, en: Fear, text: fear power knowledge gold, cue: '(за | люб* | предпоч* | 1th | порядок | <n> \() (: )?C_fear'}
      power: {ru: Власть, en: Power, text: power fear gold knowledge, cue: '(за | люб* | предпоч* | 1th | порядок | <n> \() (: )?C_power'}
      knowledge: {ru: Знания, en: Knowledge, text: knowledge fear power gold, cue: '(за | люб* | предпоч* | 1th | порядок | <n> \() (: )?C_knowledge'}
      gold: {ru: Золото, en: Gold, text: gold power fear knowledge, cue: '(за | люб* | предпоч* | 1th | порядок | <n> \() (: )?C_gold'}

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
        cues: {teeth: 'куса* | укус* | грыз* | зуб* | bites?', claws: 'царапа* | когт*', acid_flask: 'плю* кислот*', fire_staff: '(плю* | дыш*) огн*', bow: 'стреля* | SHOOTERS'}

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
          fear: насыла* C_fear | наслать C_fear
          flat: плоск* | flat
          healing: лечение | лечением | healing
          mount: верхов* | ездов* | mount
          disarm: захват* оружия | обезоруж*
