# How much, and of what. ../catalogue.yaml describes the fields.

slots:
  per:
    ru: За каждого
    en: For each
    weighty: true
    options:
      none: {ru: Один раз, en: Flat}
      veteran: {ru: Бойца от _ УО, en: Minion of level _ and up, offers: [2, 3], text: number of allies (not Lord and level of chosen at least $_), cue: '<each> (<ours> | ветеран*) (с |от )?(<n:>(th|\+)? (LEVEL | уров*) | LEVEL <n:>\+?)( (и|или) выше)? | <each> ветеран*'}
      elite: {ru: Бойца от _ УС, en: Minion of tier _ and up, offers: [2, 3], text: number of allies (not Lord and tier of chosen at least $_), cue: '<each> <ours> (?P<_>[23])(th|\+)? ус( (и|или) выше)?'}
      species: {ru: Вид существ в войске, en: Species in the army, text: number of kinds among allies (not Lord), cue: '<each> (отдельн* |разн* |нов* |уникальн* )?(вид | вида | тип | типа | пород[уы])( <ours>)?( в (армии | войске | подземелье))?'}
      victims: {ru: Жертву обряда, en: Victim of the rite, text: number of victims}
      tiers: {ru: УС жертв, en: Tier of the victims, text: tiers of victims, cue: '<each> ус( жертв*| принесенн*)?(?! <slain>)'}
      grief: {ru: УС павших союзников, en: Tier of the fallen, text: total tier of allies who fought (dead)}
      tally:
        ru: 'Убитых за все бои: _'
        en: _ slain over all battles
        offers: [5, 10]
        text: '(counter #tally / $_)'
        after: 'counter #tally − $_ × (counter #tally / $_)'
        lines: |
          counter: #tally ru «убитые» en «the slain», per campaign

          when: after battle; then: counter #tally + number of enemies who fought (dead)
      outliving: {ru: 'Выжившего (_)', en: 'Surviving: _', of: minion, text: 'number of allies who fought (alive and #$_)', cue: '<each> (выживш* | уцелевш*) [KT]_<id:> | EACH (выживш* | уцелевш*) [KT]_<id:>(?= <brings>)'}
      spoils: {ru: УС убитых врагов, en: Tier of the slain, text: total tier of enemies who fought (dead), cue: '<each> ус <slain>( FOES?)?'}
      lost: {ru: 'Павшего (_)', en: 'Fallen: _', of: minion, text: 'number of allies who fought (dead and #$_)', cue: '<each> (ALLY |ALLIES )?<slain> (в BATTLE )?K_<id:>', shares: true}
      fallen:
        ru: Павшего союзника
        en: Fallen ally
        text: number of allies who fought (dead)
        cue: '<each> (<slain> | потерянн*) (в BATTLE )?(из )?<ours> | <each> <ours> (<ours> )?(, )?<slain>( в BATTLE)? | <each> (павш* | погибш* | fallen | потер[юи])(?! (в BATTLE )?(FOE|E_))'
      slain_kind: {ru: 'Убитого (_)', en: 'Slain: _', of: kind, text: 'number of enemies who fought (dead and #$_)', cue: '<each> (<slain>( в BATTLE)? | <remains>) [ET]_<id:>', shares: true}
      slain: {ru: Убитого врага, en: Slain enemy, text: number of enemies who fought (dead), cue: '<each> (вражеск* )?(<slain> | <remains>)( в BATTLE)?( FOES?)? | <each> FOES? (, )?<slain>', shares: true}
      fled: {ru: Сбежавшего врага, en: Enemy who fled, text: number of enemies who fought (fled), cue: '<each> (сбежавш* | убежавш* | удравш* | отпущенн*)( FOES?| E_<id>)?'}
      survivor: {ru: Выжившего своего, en: Survivor of ours, text: number of allies who fought (alive and not Lord), cue: '<each> (выживш* | уцелевш*)( <ours>)? | EACH (выживш* | уцелевш*)( <ours>)?(?= <brings>)'}
      kills: {ru: Своё убийство, en: Kill of its own, text: kills}
      taken: {ru: Взятого в плен, en: Captive taken, text: number of enemies who fought (captured), cue: '<each> (взят* | захваченн* | пойманн*)( в плен| живым| живьем)?( <captive>| FOES?)?'}
      prisoner: {ru: Пленника, en: Prisoner, text: number of prisoners, cue: '(<each> | EACH) (жив* |сидящ* |так* |наш* |ALLY )?<captive>'}
      kin_mate:
        ru: 'В эшелоне (_)'
        en: 'In its rank: _'
        of: minion
        text: number of allies in own rank (#$_ and not the holder)
        cue: за EACH (\w+ )?[KT]_<id:> (рядом | в (\S+ ){0,2}RANK)
      kin: {ru: 'Своего (_)', en: 'Our _', of: minion, text: 'number of allies (#$_)', cue: '<each> (?!нанят|нов|принесенн)(\w+ )?[KT]_<id:>(?! <dies>) | EACH (<n> )?[KT]_<id:>(?= (\w+ ){0,3}(принос[ия]т|да[ею]т|добыва[ею]т|плат[ия]т) (по )?\+?<n> C_)'}
      army: {ru: Миньона в войске, en: Minion in the army, text: number of allies (not Lord), cue: '(за | с | на | for) EACH (<n> )?(жив* )?(ALLIES )?(миньон* | существ* | прихожан* | адепт* | твар* | подданн* | бойц* | голов(?= в) | minions?)( в (армии | войске | подземелье))?'}
      cleric: {ru: Уровень Клирика, en: Level of the Cleric, text: level of Cleric, crafts: [ritual], cue: '<each> (мой LEVEL | LEVEL L_cleric)'}
      gold: {ru: Золото в казне, en: Gold in the pool, text: total gold, cue: '(за | с | на | от) EACH (<n> )?C_gold(?= (в | у нас | \+))( в (казне | пуле | запасе | копилке))?'}
      idle: {ru: Свободное золото, en: Free gold, text: free gold, cue: '(за | с | на | от) EACH (<n> )?(свободн* | незанят* | неиспользованн* | непотраченн*) C_gold'}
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
      fighter: {ru: Уровень Файтера, en: Level of the Fighter, text: level of Fighter}
      mage: {ru: Уровень Мага, en: Level of the Mage, text: level of Mage}
      thief: {ru: Уровень Вора, en: Level of the Thief, text: level of Thief}
      runaway: {ru: Своего беглеца, en: Ally who fled, text: number of allies who fought (fled)}

  cap:
    ru: Потолок
    en: Cap
    qualifies: per
    weighty: true
    options:
      none: {ru: Без потолка, en: No cap}
      n:
        ru: Не больше _
        en: At most _
        offers: [2, 3, 5]
        text: $_
        cue: >-
          (максимум | макс | кап | лимит | предел | не (больше|более|выше) | потолок | up to | at most | max) [+-]?<n:>(?! (раз|ус)) | до [+-]<n:>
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
      healing: {ru: Получаемое лечение, en: Healing received, text: healing received}

  by:
    ru: На сколько
    en: By how much
    reach: bound
    options:
      n: {ru: _, en: _, offers: ['+1', '+2', '+3', '-1', '-2', '-3'], blank: signed, text: $_, cue: '<signed:> | <amount:>'}
      set: {ru: Ровно _, en: Exactly _, offers: [8, 10], text: = $_}
      half: {ru: Вдвое меньше, en: Halved, text: ×1/2}
      half_up: {ru: 'Половина, округляя вверх', en: 'Halved, rounded up', text: ×1/2 rounded up}
      double: {ru: Вдвое больше, en: Doubled, text: ×2}
      least: {ru: Не меньше _, en: At least _, offers: [1], text: at least $_}

  amount:
    ru: Сколько
    en: How much
    reach: bound
    options:
      n: {ru: _, en: _, offers: [1, 2, 3, 5, 1d3, 1d4, 1d6, 2d6], blank: amount, text: $_, cue: '\+?<amount:>'}
      half: {ru: Половина урона, en: Half the damage, text: (blow damage / 2), cue: 'половин* | 50% | 0.5 | half'}
      tier: {ru: УС цели, en: The target's tier, text: (tier of target), cue: ус}
      all: {ru: Весь урон, en: All the damage, text: blow damage, cue: 'столько | DMG'}
      full: {ru: Все хиты, en: All HP, text: max HP of $it, cue: FULLY}
      dice: {ru: Все кубики, en: All its dice, text: dice of $it, cue: все}

  second:
    ru: Второму
    en: To the second
    reach: bound
    options:
      n: {ru: _, en: _, offers: [1, 2, 3, 1d4], blank: amount, text: $_, cue: '<amount:>'}
  third:
    ru: Третьему
    en: To the third
    reach: bound
    options:
      n: {ru: _, en: _, offers: [1, 2, 3, 1d4], blank: amount, text: $_, cue: '<amount:>'}
  spread:
    ru: Куда скачет
    en: Where it leaps
    shares: true
    options:
      any: {ru: В любой эшелон, en: To any rank, text: at least 1}
      rank: {ru: По эшелону, en: Along the rank, text: '= #leap', cue: '(в | из) (1 | том же | того же | этом же) RANK | по RANK'}
  sides:
    ru: Кубик
    en: Die
    reach: bound
    options:
      n: {ru: к_, en: d_, offers: [8, 10, 12, 4], text: $_, cue: '(1d)?<n:>'}
  left:
    ru: С какими хитами
    en: With what HP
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
          enmity: неприязн*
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
