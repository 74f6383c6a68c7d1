# How much, and of what. ../catalogue.yaml describes the fields.

slots:
  per:
    ru: За каждого
    en: For each
    weighty: true
    options:
      none: {ru: Один раз, en: Flat}
      fallen: {ru: Павшего союзника, en: Fallen ally, text: number of allies who fought (dead), cue: '(за|for) EACH (павш* | погибш* | fallen)(?! FOE)( ALLY)? | за EACH (убит* | мертв*) (ALLY|из ALLIES) | за EACH (ALLY | ALLIES) (, )?(павш* | погибш* | убит*)'}
      slain:
        ru: Убитого врага
        en: Slain enemy
        text: number of enemies who fought (dead)
        cue: (за|for) EACH (убит* | павш* | побежденн* | труп | slain)( FOE)? | за EACH убийств*
        shares: true
      tally: {ru: 'Убитых врагов: _', en: _ slain enemies, offers: [3], text: (number of enemies who fought (dead) / $_), cue: '(за|for) EACH <n:> (убит* | побежденн* | труп* | slain)( в BATTLE)?( FOES?)?'}
      kills: {ru: Своё убийство, en: Kill of its own, text: kills}
      prisoner: {ru: Пленника, en: Prisoner, text: number of prisoners, cue: '((за|с|for) )?EACH (пленн* | узник* | prisoner)'}
      kin_mate:
        ru: 'В эшелоне: _'
        en: 'In its rank: _'
        of: minion
        text: number of allies in own rank (#$_ and not the holder)
        cue: за EACH (\w+ )?[KT]_<id:> (рядом | в (\S+ ){0,2}RANK)
      kin: {ru: 'Своего: _', en: 'Our _', of: minion, text: 'number of allies (#$_)', cue: '(за|с|for) EACH (\w+ )?[KT]_<id:>(?! <dies>) | EACH [KT]_<id:>(?= (\w+ ){0,2}(приносит|дает) \+?<n> C_)'}
      mate:
        ru: Соседа по эшелону
        en: Rank-mate
        text: number of allies in own rank (not the holder)
        cue: за EACH (сосед* | ALLY (рядом | в ~ RANK)) | за EACH (\w+ )?(ALLY | бойца | сородич*) (рядом | в (\S+ ){0,2}RANK)
      wounds:
        ru: 'Потерянные хиты: _'
        en: _ lost HP
        offers: [1, 2]
        text: (wounds / $_)
        cue: за EACH (<n:> )?(потерянн* | недостающ*) HP | за EACH <n:> HP (потер* | DMG)
      round: {ru: Прошедший раунд, en: Round gone by, text: (round number − 1), cue: '(за | с) EACH (прошедш* |следующ* |прожит* )?ROUND'}
      level: {ru: Свой уровень, en: Level of its own, text: level, cue: 'за EACH (ALLY )?(LEVEL | уров*) | за (LEVEL | уровень)'}
      foes: {ru: 'Врагов на поле: _', en: _ enemies on the field, offers: [3], text: (number of enemies / $_), cue: 'за EACH <n:> (жив* )?FOES?(?! <dies>)'}

  cap:
    ru: Потолок
    en: Cap
    reach: wide
    weighty: true
    options:
      none: {ru: Без потолка, en: No cap}
      n:
        ru: Не больше _
        en: At most _
        offers: [2, 3, 5]
        text: $_
        cue: >-
          (максимум | макс | не (больше|более|выше) | потолок | up to | at most | max) [+-]?<n:>(?! раз) | до [+-]<n:>
          | (стака* | складыва* | копится | суммир*) до [+-]?<n:>( раз*)?

  element:
    ru: Вид урона
    en: Damage type
    in_name: true
    shares: true
    options:
      plain: {ru: Обычный, en: Plain, text: ''}
      fire:
        ru: Огонь
        en: Fire
        text: fire
        cue: огн* | огон* | плам* | поджиг* | гор(ит|ят|ени*|ящ*|юч*) | фаербол* | зажигат* | fire* | burn* | смол* | напалм* | подж[ое]г* | жж[ею]т
      acid: {ru: Кислота, en: Acid, text: acid, cue: 'кислот* | acid'}
      cold: {ru: Холод, en: Cold, text: cold, cue: 'холод* | мороз* | ледян* | льдом | cold | frost'}
      lightning: {ru: Молния, en: Lightning, text: lightning, cue: 'молни* | электриче* | током | lightning'}
      poison: {ru: Яд, en: Poison, text: poison, cue: 'яд(ом|а|у)? | ядовит* | отрав* | poison*'}
      piercing: {ru: Колющий, en: Piercing, text: piercing, cue: 'колющ* | piercing'}
      blunt: {ru: Дробящий, en: Blunt, text: blunt, cue: 'дробящ* | blunt'}
      slashing: {ru: Рубящий, en: Slashing, text: slashing, cue: 'рубящ* | slashing'}
      holy: {ru: Святая вода, en: Holy water, text: holy water, cue: свят* вод*}

  stat:
    ru: К чему
    en: To what
    reach: bound
    options:
      damage: {ru: Урон, en: Damage, text: damage, foe: target, cue: 'DMG'}
      hit: {ru: Попадание, en: To hit, text: hit, foe: target, cue: '<aim>'}
      armor: {ru: Броня, en: Armour, text: armour, foe: attacker, cue: 'ARM'}
      hp: {ru: Хиты, en: HP, text: HP, cue: 'HP'}
      dice: {ru: Кубики, en: Dice, text: dice, cue: 'DICE'}
      attacks: {ru: Число атак, en: Attacks, text: attacks, foe: target, cue: ATTACKS}
      initiative: {ru: Очерёдность, en: Initiative, text: initiative, cue: 'инициатив* | initiative'}
      size: {ru: Размер, en: Size, text: size, cue: 'размер* | size'}

  by:
    ru: На сколько
    en: By how much
    reach: bound
    options:
      n: {ru: _, en: _, offers: ['+1', '+2', '+3', '-1', '-2', '-3'], blank: signed, text: $_, cue: '<signed:> | <amount:>'}

  amount:
    ru: Сколько
    en: How much
    reach: bound
    options:
      n: {ru: _, en: _, offers: [1, 2, 3, 5, 1d3, 1d4, 1d6, 2d6], blank: amount, text: $_, cue: '\+?<amount:>'}
      half: {ru: Половина урона, en: Half the damage, text: (blow damage / 2), cue: 'половин* | 50% | 0.5 | half'}
      all: {ru: Весь урон, en: All the damage, text: blow damage, cue: 'столько | DMG'}
      full: {ru: Все хиты, en: All HP, text: max HP of $it, cue: FULLY}
      dice: {ru: Все кубики, en: All its dice, text: dice of $it, cue: все}

  sides:
    ru: Кубик
    en: Die
    reach: bound
    options:
      n: {ru: к_, en: d_, offers: [8, 10, 12, 4], text: $_, cue: '(1d)?<n:>'}
  left:
    ru: С какими хитами
    en: With what HP
    reach: wide
    shares: true
    options:
      full: {ru: Со всеми, en: All of them, text: ''}
      half: {ru: С половиной, en: Half, text: with (max HP of chosen / 2) HP, cue: '(с | со) (0.5 | половин* | 50%) HP'}
      n: {ru: 'Хиты: _', en: _ HP, offers: [1, 2, 1d6], blank: amount, text: with $_ HP, cue: '(с | на) <amount:> HP'}
  bane:
    ru: От чего
    en: To what
    reach: bound
    options:
      trait:
        ru: _
        en: _
        of: trait
        text: '#$_'
        cues:
          fear: C_fear | паник* | ужас*
          web: паутин*
          disease: болезн* | зараз*
          disarm: захват* | обезоруж*
          mental_order: ментальн* | внушени* | контрол*
  temper:
    ru: Как тратят
    en: How they are spent
    reach: bound
    options:
      steady: {ru: 'По одному, на промах', en: 'One a round, on a miss', text: steady, cue: промах*}
      thrifty: {ru: Только в крайности, en: Only at need, text: thrifty, cue: 'берег* | эконом* | добива* | крайн*'}
      burn: {ru: Все сразу, en: All at once, text: burns dice, cue: 'сразу | атак*'}
      never: {ru: Никогда, en: Never, text: spends no dice, cue: 'вообще | никогда'}
