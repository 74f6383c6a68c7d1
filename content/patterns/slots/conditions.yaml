# On what condition a rule works, and against whom. ../catalogue.yaml describes the fields.

slots:
  only:
    ru: При условии
    en: Only if
    weighty: true
    first: [any, wounded, half, home, front, outnumbered, lord, 'crowd:3']
    joins: true
    options:
      any: {ru: Без условий, en: Always}
      either: {ru: Хватит одного из условий, en: Any one condition will do}
      half:
        ru: Меньше половины хитов
        en: Below half HP
        if: self is badly wounded
        cue: >-
          (?<!FOE )(?<!FOE осталось )(?<!FOE с )(?<!FOES с )(?<!FOES у которых )(?<!FOE у которого )(меньше | ниже | менее
          | below) (половин* | 0.5 | 50% | half)( HP)? | (?<!по )тяжело ранен* | при смерти | на (половине | 0.5) HP
          | (?<!FOES с )(?<!FOE с )(половин* | 0.5) HP (и|или) меньше | потеря* (больше )?(половин* | 0.5) HP | HP <under> (половин* | 0.5 | 50%)
          | ранен* (до | больше чем на) (половин* | 0.5)( HP)? | ранен* наполовину
      low:
        ru: Хитов не больше _
        en: At most _ HP
        offers: [1, 2, 3]
        if: HP at most $_
        cue: >-
          (?<!FOE )(?<!FOES )(?<!FOES , у которых )(?<!FOE , у которого )(осталось | остался | остается) <n:> HP( <or_less>)?
          | (боец | ALLY | ALLIES | <kin> | существ* | у кого | кто | тот | все) (с | на) <n:> HP( <or_less>)?
          | у (кого | бойца | него) (\w+ )?<n:> HP( <or_less>)? | <if> (\w+ )?HP <n:> <or_less>
          | <if> (у \w+ )?(не больше )?<n:> HP( <or_less>)?(?= [,.-]) | на последнем HP | при <n:> HP( <or_less>)?
          | на <n:> HP(?= (боец | он | все | ALLIES | <kin>) )
      mate_hurt:
        ru: Рядом раненый свой
        en: A rank-mate is wounded
        if: number of allies in own rank (wounded and not the holder) at least 1
        cue: (рядом | в (\S+ ){0,2}RANK) (есть |стоит )?(хоть 1 |хотя бы 1 )?ранен(ый|ые)( (ALLY | ALLIES))? | (сосед* | ALLY) (по RANK | рядом) ранен[аы]?
      wounded: {ru: Пока ранен, en: While wounded, if: self is wounded, cue: '<if> (он |боец |сам |<kin> )?ранен[аы]? | (?<!по )(?<!на )(?<!самый )ранены[ей](?! (FOE|(\w+ )?W_)) | while wounded'}
      whole:
        ru: Пока цел
        en: While unhurt
        if: not (self is wounded)
        cue: <if> (он |боец )?(не ранен* | цел | невредим*) | (?<!FOE )(?<!FOES )(с|при) полны* HP
      home:
        ru: В обороне
        en: At home
        if: at home
        cue: >-
          (в | при) оборон* | оборон(я*|а) | (?<!до )(?<!из )(?<!я )дома | на своей (земле | территории) | родны* стен* | (ARM | защища*) ~ (подземел* | логов*)
          | (в (своем|родном|нашем) | за) подземелье | (во время|при отражении) набег* | <doorway> | at home | defending | <if> на нас напада* | в (ALLY )?подземелье
          | <if> (FOES )?(напада* | напал* | лез* | приход* | штурму*) (на | к | в) (нас | нам | (наше |ALLY )?(подземелье | логово))
          | (внутри | в стенах) (ALLY |нашего )?подземель*
          | <if> на (нас | (наше |ALLY )?(подземелье | логово)) (напада* | напал* | ид[еу]т)
      away: {ru: На вылазке, en: Away from home, if: not at home, cue: '(на | в | при) (вылазк* | задани* | поход* | выезде) | вне подземелья | away'}
      swamped:
        ru: Врагов вдвое больше
        en: Outnumbered two to one
        if: number of enemies at least 2 × number of allies
        cue: >-
          FOES ([^\s.,]+ ){0,4}?(вдвое | в 2 раза) больше( (, )?чем (нас | ALLIES))? | (нас | ALLIES) ~ (вдвое | в 2 раза) меньше
          | (?<=если )их (хотя бы )?(вдвое | в 2 раза) больше | (?<=если )меньше (хотя бы )?(вдвое | в 2 раза)
      outnumbered:
        ru: Врагов больше
        en: Outnumbered
        if: number of enemies above number of allies
        cue: >-
          (?<!чем )FOES больше(?! не )( (, )?чем (нас | ALLIES))? | в меньшинстве | outnumbered | численн* (перевес* | преимуществ* | превосходств*) (у )?FOES?
          | FOES ~ больше (, )?чем | уступа* (в )?числ* | (нас | ALLIES) (\w+ ){0,3}?меньше(?! (\d|половин))( (, )?чем (FOES | их))? | <if> меньше(?= [+-]\d)
      outnumber:
        ru: Нас больше
        en: We outnumber them
        if: number of allies above number of enemies
        cue: >-
          (нас | ALLIES) (\w+ ){0,2}?больше( (, )?чем (FOES | их))? | их больше (, )?чем FOES
          | FOES (\w+ ){0,2}?меньше(?! (половин|0.5|\d))( (, )?чем (нас | ALLIES))? | в большинстве | числен* (перевес* | преимуществ* | превосходств*)
          | <if> больше(?= [+-]\d)
      lords_rank:
        ru: В эшелоне моего Лорда
        en: In my Lord's rank
        if: number of allies in own rank (Lord $lord) at least 1
        cue: (мо(ем|его|ему|й) | ее) RANK | в (1 | том же) RANK (со мной | с L_<id> | что и я) | RANK L_<id> | рядом (со мной | с L_<id>)
      by_lord:
        ru: В эшелоне с Лордом
        en: In a rank with a Lord
        if: number of allies in own rank (Lord) at least 1
        cue: в (1 | том же) RANK (с | что и) LORD | рядом с LORD | в (\S+ )?RANK (стоит | есть) LORD | RANK LORD
      without_me:
        ru: Моего Лорда нет
        en: My Lord is away
        if: number of allies (Lord $lord) = 0
        cue: <if> (меня | L_<id>) (в BATTLE |на поле (BATTLE )?|рядом )?нет | без (меня | L_<id>) | в мое отсутствие
      my_lord:
        ru: Мой Лорд в бою
        en: My Lord is there
        if: number of allies (Lord $lord) at least 1
        cue: >-
          <if> (я | L_<id>) ~ (в BATTLE | на поле( BATTLE)? | жив* | с ними | в строю | сража* | дер[еу]* | участв* | стою
          | на ногах)( и (жив* | в BATTLE | на поле))? | (при | вместе со) (мне | мной) | на моих глазах | в моем присутствии
      lordless: {ru: Без Лорда, en: No Lord is there, if: number of allies (Lord) = 0, cue: 'без LORD | <if> ~ (нет (ни 1 )?LORD | LORD нет)'}
      lord:
        ru: Лорд в бою
        en: A Lord is there
        if: number of allies (Lord) at least 1
        cue: <if> ~ (LORD | я | L_<id>) ~ (в BATTLE | на поле | жив* | рядом | с ними | в строю | сража* | дер[еу]* | участв*) | (при | рядом с | на глазах( у)? | в присутствии | вместе с) (LORD | мне | мной) | <if> (в BATTLE | на поле | рядом) ~ LORD
      veteran:
        ru: Уровень от _
        en: Level _ and up
        offers: [2, 3]
        if: level at least $_
        cue: (с )?(LEVEL | уров(ень|нем|ня)) (от )?<n:>\+?( <or_more>)? | (?<![+-])<n:>(th|\+)? (LEVEL | уровня)( <or_more>)?
        hint: ветеран*
      lone: {ru: Один в эшелоне, en: Alone in its rank, if: number of allies in own rank at most 1, cue: '(1 | в одиночку | в одиночестве) (стоит )?в (\S+ )?RANK'}
      few:
        ru: Нас не больше _
        en: At most _ of us
        offers: [3]
        if: number of allies at most $_
        cue: (нас | ALLIES) (осталось | остается) (не больше |всего )?<n:>( <or_less>)? | (осталось | остается) (не больше )?<n:> (ALLIES | бойц*)
      losses:
        ru: Пала половина
        en: Half have fallen
        if: number of allies who fought (dead) at least number of allies
        cue: >-
          (?<!FOE )(?<!FOES )(потеря* | <dies> | полегл*) (больше )?(половин* | 0.5) (арми* | отряд* | войск* | ALLIES)
          | (половин* | 0.5) (арми* | отряд* | войск* | ALLIES) (<dies> | полегл*)
      mourning: {ru: Пало от _ своих, en: _ or more of ours fell, offers: [1, 3], if: number of allies who fought (dead) at least $_, crafts: [ritual], cue: 'LOSSES <n:>'}
      blooded: {ru: Уже убивал в бою, en: Has made a kill, if: kills at least 1}
      routed:
        ru: Враг потерял половину
        en: Half the enemy have fallen
        if: number of enemies who fought (dead) at least number of enemies
        cue: >-
          FOES? потеря* (больше )?(половин* | 0.5)(?! HP)( отряда| войска| армии)? | (половин* | 0.5) FOES (<dies> | полегл*)
          | (убит* | перебит* | <dies>) (половин* | 0.5) FOES
      intact: {ru: Пока без потерь, en: No losses yet, if: number of allies who fought (dead) = 0, cue: 'без потерь | нет потерь | NO_LOSSES'}
      alone: {ru: Остался один, en: The last one left, if: number of allies at most 1, cue: 'остал* (1 | последн*)(?! HP) | последний (выживш* | живой | боец) | в одиночку'}
      kinsmen:
        ru: Рядом ещё _ того же вида
        en: _ more of its kind in the rank
        offers: [1, 2]
        if: number of allies in own rank (kin and not the holder) at least $_
        cue: >-
          (в (\S+ ){0,2}RANK | рядом) (\w+ )?(еще |хотя бы |минимум |не меньше ){1,2}<n:>( <or_more>)?
          ((ALLY | ALLIES | бойц* | существ*) )?(того же вида | (его | ALLY) вида | таких же | сородич*)
          | в (\S+ ){0,2}RANK (\w+ )?(хотя бы |минимум )?<n:> сосед* (того же вида | (его | ALLY) вида)
      company:
        ru: Рядом ещё _
        en: _ others in the rank
        offers: [1, 2]
        if: number of allies in own rank (not the holder) at least $_
        cue: >-
          в (\S+ ){0,2}RANK (\w+ )?(еще (хотя бы |минимум )?|(хотя бы|минимум) еще )<n:>( <or_more>)?( (ALLY | ALLIES | бойц*))?
          | рядом (\w+ )?(еще )?(хотя бы |минимум )?<n:> (ALLY | ALLIES | бойц*)
          | (там( же)? | рядом | с ним) (стоит |стоят |есть )?(еще (хотя бы |минимум )?|(хотя бы|минимум) еще )<n:>( <or_more>)?
          | рядом с (которым | ним | кем) (в RANK )?(\w+ )?(хотя бы |минимум )?<n:>( (ALLY | ALLIES | бойц*))? | (в (\S+ ){0,2}RANK (\w+ )?)?(хотя бы |минимум )<n:> сосед*
        cues: {'1': 'в (\S+ ){0,2}RANK (есть | стоит) (еще |друг* )?(ALLY | кто-то)'}
      band:
        ru: В эшелоне от _ таких же
        en: _ or more alike in the rank
        offers: [3]
        if: number of allies in own rank ($who) at least $_
        shares: true
        cue: >-
          в (\S+ )?RANK (\w+ )?(хотя бы |минимум |не меньше |как минимум |от )?(?<![+-])<n:>\+?( <or_more>)?(?= (с )?(W_|[KT]_|SHOOTERS))
          | (хотя бы |минимум |не меньше |как минимум |от )?(?<![+-])<n:>\+?( <or_more>)?(?= (W_|[KT]_)\S+ (\w+ )?(в (\S+ )?RANK|рядом))
      crowd:
        ru: В эшелоне от _ своих
        en: _ or more in the rank
        offers: [3]
        if: number of allies in own rank at least $_
        cue: >-
          в (\S+ )?RANK ([^\s.]+ ){0,3}?(?<![+-])(?<!SUFFERS )(?<!по )(?<!на )(?P<_>[2-9])\+?(?! (DMG|HP))( и больше)?
          | (хотя бы | минимум | не меньше) <n:> ~ в (\S+ )?RANK | <n:> и (больше|более) ~ RANK
          | (?<=RANK )(стоит |стоят )?(хотя бы | не меньше | минимум) <n:>
        cues: {'2': 'рядом ~ (ALLY | сородич* | друг*) | плечом к плечу'}
      horde:
        ru: В бою от _ таких же
        en: _ or more alike in battle
        offers: [5]
        if: number of allies ($who) at least $_
        cue: >-
          (?<![A-Z] )(в BATTLE |на поле )?(хотя бы |минимум |не меньше )(?P<_>[2-9]|1\d)(?! ~ RANK)(?= ([KT]_|[,.]))
          | (в BATTLE | на поле | в армии) (хотя бы |минимум |не меньше |как минимум |от )?(?<![+-])(?P<_>[2-9]|1\d)\+?( <or_more>)?(?= [KT]_)
      raid: {ru: Объявлен набег, en: A raid is announced, if: a raid is announced, cue: '<if> ~ (объявлен | ожидается | грозит | идет) набег'}
      jailers: {ru: Пленников от _, en: _ prisoners or more, offers: [1, 3], if: number of prisoners at least $_, cue: '<if> (\S+ ){0,3}?(есть | сидит | сидят | хотя бы | минимум | не меньше) (хотя бы |хоть )?(<n:>\+? )?<captive>'}
      jailed: {ru: 'В плену есть: _', en: 'A prisoner: _', of: kind, if: 'number of prisoners (#$_) at least 1', cue: '<if> (у нас )?в (темнице | плену | клетке) (есть | сидит | томится) (хотя бы |хоть )?(1 )?E_<id:>'}
      host: {ru: В войске от _, en: An army of _ or more, offers: [10], if: number of allies (not Lord) at least $_, cue: '<if> (в (армии | войске | подземелье) | у нас) (хотя бы | минимум | не меньше | от) <n:>( <ours>)?(?! [KT]_) | <if> (в (армии | войске) | у нас) <n:>\+ <ours>'}
      nth: {ru: Каждый _-й ход, en: One turn in _, offers: [3], if: turn number multiple of $_}
      present: {ru: Такой есть в войске, en: We have one alike, if: number of allies ($who) at least 1, cue: '<if> (в (армии | войске | подземелье) | у нас) (есть | жив* | служит) (хоть |хотя бы )?(1 )?(?=<kin>)'}
      fresh:
        ru: Только новобранцам
        en: New hires only
        if: 'counter #fresh = 1'
        lines: |
          counter: #fresh ru «новобранец» en «new hire», per campaign, for each creature

          when: hired; then: counter #fresh = 1
      throng: {ru: Таких больше _, en: More than _ alike, offers: [10], if: number of allies ($who) above $_, cue: '(<kin> | их) (в (армии | войске) |у нас )?(больше | более | свыше) <n:>(?= [,.]| штук)'}
      scarce: {ru: Таких меньше _, en: Fewer than _ alike, offers: [10], if: number of allies ($who) below $_, cue: '<if> (их | <kin>) (в (армии | войске) | у нас) (меньше | не (станет | наберется)) <n:> | пока (их )?не (станет | наберется) <n:>'}
      seasoned:
        ru: 'Пережил боёв: _'
        en: Has survived _ battles
        offers: [3]
        if: 'counter #survived at least $_'
        lines: |
          counter: #survived ru «пережитые бои» en «battles survived», per campaign, for each creature

          when: after battle; for: army; then: counter #survived +1
        cue: (пережи[лв]* | прошедш* | прош[ел]* | выжи[лв]* в | побывавш* в) (хотя бы )?<n:>\+? BATTLE
      tier: {ru: Только _ УС, en: Tier _ only, offers: [1, 2, 3], if: tier = $_, cue: '(?<=undead )(?P<_>[123])(th)? ус'}
      served: {ru: Служит от _ ходов, en: Has served _ turns, offers: [3], if: turns served at least $_, cue: '(прослуж* | отслуж* | служ* (у нас )?(дольше | больше | не меньше) | прожи[лв]*) (у нас |хотя бы |больше )?<n:>\+? TURN'}
      kin: {ru: 'Сам боец — _', en: 'The fighter is: _', of: minion, if: 'self is #$_'}
      not_kin:
        ru: 'Кроме вида (_)'
        en: 'Except our: _'
        of: minion
        if: 'self is not #$_'
        cue: (на )?K_<id:> (это |доктрина |правило )?не (касается | даем | выда[ею]м | положен* | полага* | распростран* | участву*)
      not_armed:
        ru: 'Кроме оружия (_)'
        en: 'Except with: _'
        of: weapon
        if: 'not (self wields #$_)'
        cue: (кто с | у кого) W_<id:> (, )?(- )?не (касается | даем | выда[ею]м | положен* | полага* | получа*) | кроме (тех (, )?(кто с | у кого) )?W_<id:>
        cues: {bow: 'кроме SHOOTERS(?= [,.)]|$) | SHOOTERS (это )?не (касается | даем | выда[ею]м | положен* | полага*)'}
      mounted: {ru: Верхом, en: Mounted, if: self is riding, cue: '(?<!тех кто )(?<!тем кто )(?<!, кто )(?<!FOE )(?<!FOES )верхом | (?<!против )(?<!по )(всадник* | наездник*) | mounted'}
      front: {ru: В первом эшелоне, en: In the front rank, if: rank = 1, cue: '(?<!FOE )(?<!FOES )(?<!по )(?<!всему )<front>', shares: true}
      second: {ru: Во втором эшелоне, en: In rank 2, if: rank = 2, cue: '(во|из|со|в) 2th RANK', shares: true}
      rear: {ru: Не в первом эшелоне, en: Behind the front, if: rank at least 2, cue: '(в|из) задн* RANK | в тылу | из-за спин*', shares: true}
      corpse:
        ru: Есть труп
        en: There is a corpse
        if: number of corpses at least 1
        hint: из (убит* | труп* | павш* | тел*) | (поднима* | оживля*) (1 )?(убит* | труп* | павш*)
      began_outnumbered:
        ru: Врагов было больше
        en: Outnumbered at the start
        if: number of enemies who fought (not summoned) above number of allies who fought (not summoned)
      began_swamped:
        ru: Врагов было вдвое больше
        en: Two to one at the start
        if: number of enemies who fought (not summoned) at least 2 × number of allies who fought (not summoned)
      foe_kind: {ru: 'Среди врагов: _', en: 'Among the enemy: _', of: kind, if: 'number of enemies (#$_) at least 1'}
      no_foe_kind: {ru: 'Среди врагов нет: _', en: 'Not among the enemy: _', of: kind, if: 'number of enemies (#$_) = 0'}
      spare_fear: {ru: Свободно _ страха, en: _ fear is free, offers: [5], if: free fear at least $_}
      spare_power: {ru: Свободно _ власти, en: _ power is free, offers: [5], if: free power at least $_}
      spare_knowledge: {ru: Свободно _ знаний, en: _ knowledge is free, offers: [5], if: free knowledge at least $_}
      spare_gold: {ru: Свободно _ золота, en: _ gold is free, offers: [5], if: free gold at least $_}
      lord_leads: {ru: Мой Лорд впереди, en: My Lord is in front, if: number of allies (Lord $lord and rank of chosen = 1) at least 1}
      healthy: {ru: Хитов больше половины, en: Above half HP, if: 2 × HP above max HP}
      bloodless: {ru: Никого не убил, en: Has made no kill, if: kills = 0}
      raging: {ru: В ярости, en: While raging, if: self is raging}
      still:
        ru: Не менял эшелон
        en: Has not just moved
        if: 'not (self bears #moved)'
        lines: &moved |
          for: army; when: moving; then: apply #moved to self

          status: #moved ru «с марша» en «just moved», lasts 1
      first_attack:
        ru: Первая атака в бою
        en: Its first attack
        if: 'counter #swings at most 1'
        lines: |
          counter: #swings ru «начатые атаки» en «attacks begun», per battle, for each creature

          for: army; when: attack begins; then: counter #swings +1
      first_blow:
        ru: Первое попадание по нему
        en: The first hit on it
        if: 'counter #blows at most 1'
        lines: |
          counter: #blows ru «пропущенные удары» en «hits taken», per battle, for each creature

          for: army; when: hit taken; then: counter #blows +1
      unburnt:
        ru: Не обожжён
        en: Not burnt in this battle
        if: 'not (self bears #burnt)'
        lines: |
          for: army; when: after taking damage; if: damage type is fire or acid; then: apply #burnt to self

          status: #burnt ru «палёная шкура» en «scorched»
      together:
        ru: Пара в одном эшелоне
        en: The pair share a rank
        if: 'number of allies in own rank (chosen bears #bond) at least 2'
        lines: |
          when: before battle; to: up to 2 picked allies where not Lord; then: apply #bond to chosen

          status: #bond ru «узы» en «bond»
      nth_hire:
        ru: _-й найм за ход
        en: Hire no. _ of a turn
        offers: [1, 2]
        if: 'counter #place = $_'
        lines: |
          counter: #intake ru «нанятые за ход» en «hires this turn», per turn

          counter: #place ru «очередь при найме» en «place among the hires», per campaign, for each creature

          when: hired; then: counter #intake +1, counter #place = counter #intake
      senior_mate: {ru: Сосед опытнее, en: A higher-level rank-mate, if: number of allies in own rank (level of chosen above level of self) at least 1}
      mighty_mate: {ru: Сосед с УС от _, en: A rank-mate of tier _+, offers: [2], if: number of allies in own rank (tier of chosen at least $_ and not the holder) at least 1}
      screened: {ru: В первом эшелоне есть свой, en: An ally is in front, if: number of allies (rank of chosen = 1 and not the holder) at least 1}
      overwhelm: {ru: Нас вдвое больше, en: We are two to one, if: number of allies at least 2 × number of enemies}
      broke: {ru: Свободного золота нет, en: No gold is free, if: free gold at most 0}
      running: {ru: Сам бежит с поля, en: While it flees, if: self is on the run}
      rookie:
        ru: Его первый бой
        en: Its first battle
        if: 'counter #battles at most 1'
        lines: |
          counter: #battles ru «начатые бои» en «battles begun», per campaign, for each creature

          for: army; when: before battle; then: counter #battles +1
      extra_attack:
        ru: Не первая атака в раунде
        en: Its later attacks in a round
        if: 'counter #flurry at least 2'
        lines: |
          counter: #flurry ru «атаки за раунд» en «attacks this round», per round, for each creature

          for: army; when: attack begins; then: counter #flurry +1
      rank: {ru: В эшелоне _, en: In rank _, offers: [3, 4], if: rank = $_}
      novice: {ru: Уровень не выше _, en: Level _ or less, offers: [1, 2], if: level at most $_, hint: новичк* | новичок | салаг* | необстрелянн*}
      mentor: {ru: Сосед с уровнем от _, en: A rank-mate of level _+, offers: [3], if: number of allies in own rank (level of chosen at least $_ and not the holder) at least 1}
      big_mate: {ru: Рядом крупный свой, en: A large rank-mate, if: number of allies in own rank (size of chosen at least 2 and not the holder) at least 1}
      with_kin: {ru: 'С нами есть: _', en: 'With us is: _', of: minion, if: 'number of allies (#$_) at least 1'}
      no_dice: {ru: Кубики кончились, en: Has no dice left, if: dice left at most 0, hint: DICE (кончил* | закончил* | не остал*) | (кончил* | закончил* | не остал*) (\w+ )?DICE}
      ridden: {ru: Везёт всадника, en: While ridden, if: number of riders at least 1, hint: под (всадник* | седок* | наездник*) | с (всадник* | седок* | наездник*)}
      heavy_blow: {ru: Удар на _ урона и больше, en: A blow of _ or more, offers: [4], if: blow damage at least $_}
      noble_victim: {ru: Жертва с УС от _, en: A victim of tier _+, offers: [2, 3], if: tiers of victims at least $_}
      after_nth: {ru: Назавтра после каждого _-го хода, en: The turn after one in _, offers: [3, 4], if: (turn number − 1) multiple of $_ and turn number above 1}
      bearer: {ru: Пока на нём прежний эффект, en: While under the effect before, if: self bears $earlier}
      moved:
        ru: Только что сменил эшелон
        en: Has just moved
        if: 'self bears #moved'
        lines: *moved
      hitless:
        ru: Не попал за раунд
        en: No hit this round
        if: 'counter #landed = 0'
        lines: |
          counter: #landed ru «попадания за раунд» en «hits this round», per round, for each creature

          for: army; when: after a hit; then: counter #landed +1

  against:
    ru: Против кого
    en: Against whom
    first: [any, 'kind:undead', 'kind:human', wounded, shooters, metal, 'except:undead', big]
    joins: true
    options:
      any: {ru: Против всех, en: Anyone, cue: '(работает | действует) (на | против) всех(?= [,.]|$)( , не только (на | против) E_<id>)?'}
      either: {ru: Хватит одного из признаков, en: Any one of these will do}
      except:
        ru: 'Кроме вида (_)'
        en: 'All but: _'
        of: kind
        test: '$x is not #$_'
        cue: >-
          (на |у )?[KTE]_<id:> ([^\s.]+ ){0,3}?<idle>
          | ((?<!все )(?<!всем )(?<!всех )(?<!все , )(?<!всем , )кроме | не (действует | работает | берет)( на| против)? | но не | except) [KTE]_<id:>
          | (из | с) [KTE]_<id:> (пить нечего | не (леч* | пьет | пьют))
          | T_<id:> не (ест | едят)(?= \.|$)
          | (?<=\. )T_<id:> не (?!может|могут|бь|атак|отступ|беж|бег)<word>(?= \.|$)
        cues: {undead: '(на )?K_(skeleton|zombie) ([^\s.]+ ){0,3}?<idle> | (только )?(на|по|против) живы* | только живы*( , не T_undead)?'}
      soft:
        ru: С бронёй до _
        en: Armour _ or less
        offers: [10, 12]
        test: $x's armour at most $_
        cue: (с )?ARM (?P<_>\d\d?) <or_less> | (с )?ARM (до | не (больше | выше)) <n:>
      thin: {ru: С бронёй ниже _, en: Armour below _, offers: [12], test: $x's armour below $_, cue: '(с )?ARM <under> (?P<_>\d\d)'}
      thick: {ru: С бронёй выше _, en: Armour above _, offers: [12], test: $x's armour above $_, cue: '(с )?ARM (выше | больше | более) (?P<_>\d\d)'}
      armoured:
        ru: С бронёй от _
        en: Armour _ and up
        offers: [14]
        test: $x's armour at least $_
        cue: >-
          с ARM (от |не (меньше|ниже) )?(?P<_>1\d)\+?( <or_more>)? | ARM (FOE )?(?P<_>1\d)(\+|[ ]<or_more>)
          | ARM (FOE )?(от | не (меньше | ниже)) (?P<_>1\d)
      beset:
        ru: Уже атакованных в раунде
        en: Attacked this round
        test: '$x bears #beset'
        lines: |
          for: army; when: after a hit; then: apply #beset to target

          for: army; when: miss; then: apply #beset to target

          status: #beset ru «под ударом» en «beset»
          when: round end; then: remove #beset
        cue: >-
          (<if> |, )?(по )?(эт\w+ |т\w+ |1 )?(же )?(FOE | котор*) (в этом ROUND |уже |до (него|тебя|этого) ){1,3}(бил* | атаковал*
          | стрелял*)( (в этом ROUND|друг*|ALLY|ALLIES|кто-то|из)){0,4} | по (1 (и той же )?|той же |общей )FOE(?! (подряд | 2))( что и (ALLY | сосед*))?
          | (ALLY | кто-то) (в этом ROUND |уже ){1,2}(бил* | атаковал*) (по )?(эт\w+ |т\w+ )?(же )?FOE( в этом ROUND)?
          | (2th и )?(последующ* | следующ*) (атакующ* | бьющ*) (по )?(1 и )?т\w+ же FOE( в ROUND)?
      bled:
        ru: Уже задетых в раунде
        en: Hit this round
        test: '$x bears #bled'
        lines: |
          for: army; when: after a hit; then: apply #bled to target

          status: #bled ru «свежая рана» en «fresh wound»
          when: round end; then: remove #bled
        cue: >-
          (<if> |, )?(по )?(эт\w+ |т\w+ |1 )?(же )?(FOE | котор*) (в этом ROUND |уже |до (него|тебя|этого) ){1,3}(ранил* | ударил*
          | попал* | задел*)( (в этом ROUND|друг*|ALLY|ALLIES|кто-то|из)){0,4}
          | (ALLY | кто-то) (в этом ROUND |уже ){1,2}(ранил* | ударил* | попал*) (по )?(эт\w+ |т\w+ )?(же )?FOE( в этом ROUND)?
      killer:
        ru: Убийцы своего
        en: An ally's killer
        test: '$x bears #killer'
        lines: |
          for: army; when: death; if: attacker is hostile; then: apply #killer to attacker

          status: #killer ru «кровник» en «marked for revenge»
        cue: >-
          (по | против) (его |ее |этому |этого )?убийц* | (по тому | против того) (, )?кто (его |ее )?убил
          | ((?<=бьют )|(?<=атакуют ))(его )?убийцу
      named:
        ru: Названного вида
        en: A named kind
        test: '$x bears #named'
        lines: |
          when: before battle; to: all enemies of the picked kind; then: apply #named to chosen

          status: #named ru «названный враг» en «named foe»
        cue: (по | против) (FOES )?(это* | выбранн* | названн* | указанн* | так*) (вид* | тип*)( FOES)?
      marked:
        ru: Врага на выбор
        en: A picked enemy
        test: '$x bears #marked'
        lines: |
          when: before battle; to: picked enemy; then: apply #marked to chosen

          status: #marked ru «мишень» en «quarry»
        cue: (по | против) MARKED
      wounded:
        ru: Раненых
        en: The wounded
        test: $x is wounded
        cue: >-
          (по | против | against) (уже |тяжело )?(ранен* | подранк* | недобит* | wounded) | FOE (уже )?ранен[аы]?
          | (?<!самого )(?<!самому )ранен(ого|ому|ым|ых) FOES? | добива* ранен* | с неполн* HP | FOE (уже )?(потерял* HP | не (на )?полн* HP)
          | FOE (, )?(котор* )?уже ранен* | (тому | тем) (, )?кто (уже )?ранен*
      half:
        ru: Тяжело раненых
        en: The badly wounded
        test: $x is badly wounded
        cue: FOES? ([^\s.]+ ){0,4}?<under> (половин* | 0.5 | 50%)( HP)? | по тяжело ранен* | FOES? с (половин* | 0.5) HP <or_less>
      spent:
        ru: С хитами ниже _%
        en: Below _% HP
        offers: [25, 30]
        test: $x's HP × 100 below $_ × $x's max HP
        cue: FOES? ([^\s.]+ ){0,4}?<under> <n:>%( HP)?
      low:
        ru: С хитами до _
        en: With _ HP or less
        offers: [2]
        test: $x's HP at most $_
        cue: >-
          (FOES? | тех | тем) ([^\s.]+ ){0,5}?(осталось | остается | остался | с | не больше | у котор*) <n:> (HP( <or_less>)? | <or_less>( HP)?)
          | у FOE (осталось |остается )?<n:> (HP( <or_less>)? | <or_less>( HP)?)
      whole:
        ru: Невредимых
        en: The unhurt
        test: not ($x is wounded)
        cue: (по | против) (еще )?(цел(ым|ому|ых) | невредим* | здоров* | свеж* | нетронут* | не ранен*) | FOES? с полн* HP
      shooters:
        ru: Стрелков
        en: Shooters
        test: $x wields shooting
        cue: >-
          ((по | против | от | against | from) (вражеск* )?(SHOOTERS | W_bow | выстрел* | стрельб* | стрелков* | дальн* | снаряд*)
          | (против | от) атак* (из )?SHOOTERS | от дальн* атак*)(?! ~ <idle>) | (в ближнем( BATTLE)? | против MELEE) <idle>
          | (?<=меня )(попада* | стреля*) SHOOTERS | (?<=него )(попада* | стреля*) SHOOTERS
      melee:
        ru: В ближнем бою
        en: Melee fighters
        test: $x wields melee
        cue: >-
          (против | от) (ближн* | рукопаш*) | в ближнем BATTLE | в ближнем(?= и ) | оружием ближнего BATTLE | (стоит | стоял) в (ближнем | <front>)(?= \.|$) | (по | против | от) MELEE
          | (только )?<if> (он | тот | убийца | FOE) (был | бил | ударил | убил) (в ближнем( BATTLE)? | вблизи) | (до | от | на | против) SHOOTERS ~ <idle>
          | (только )?<if> (он )?(бил | ударил) (в ближнем( BATTLE)? | вблизи | в упор)
      bare: {ru: Без металла, en: Without metal, test: $x is not in metal, cue: 'без (металл* |желез* )?(ARM | доспех* | лат) | небронир* | бездоспешн*'}
      metal: {ru: В металле, en: In metal armour, test: $x is in metal, cue: '(по | против) ~ (латник* | бронирован* | закованн* | консерв*) | в (металл* | латах | доспех* | желез* | тяжел* ARM) | in metal'}
      big:
        ru: Крупных
        en: Large ones
        test: $x's size at least 2
        cue: >-
          (по | против | against) (крупн* | больш(им|их) | здоровяк* | великан* | large)( FOES)?( \( размер* 2\+?( <or_more>)? \))?
          | размер* (2\+?( <or_more>)? | больше 1)(?! (и \w+ )?~ <idle>)
      small:
        ru: Мелких
        en: Small ones
        test: $x's size at most 1
        cue: >-
          (?<=FOE )размер* 1 | (?<=FOES )размер* 1 | (по | против) (мелк* | маленьк*) | (на )?(крупн* | больш(их|ие)) ~ <idle>
          | (на )?(FOES |существ* )?размер* (2\+?( <or_more>)? | больше 1) ~ <idle> | <idle> (на |против )(крупн* | больших | (FOES |существ* )?размер* 2\+?( <or_more>)?)
          | кроме крупн* | (только | ток) (мелк* |на |по ){0,2}размер* 1
          | кто размер* 2\+?( <or_more>)? (, )?не \w+
      mightier:
        ru: Сильнее себя
        en: Of a higher tier
        test: $x's tier above tier
        cue: ((?<=FOE )|(?<=FOES )|тех |тем )~ (выше (по )?ус | ус выше | сильнее себя | (более )?высок* ус | старше по ус) | с ус выше
      lesser:
        ru: Ниже _ УС
        en: Below tier _
        offers: [3]
        test: $x's tier below $_
        cue: (на |против )?(?P<_>[23])(\+|th)? ус( <or_more>)? ~ <idle> | (на )?ус (?P<_>[23])\+?( <or_more>)? ~ <idle> | кроме (?P<_>[23])\+? ус | <idle> (на |против )(?P<_>[23])\+? ус
        cues: {'3': '(на )?босс* ~ <idle> | кроме босс* | 1 (или | и) 2 ус | 1-2 ус | (до | не выше) 2 ус | 2 ус <or_less> | ус (1-2 | до 2 | не выше 2)'}
      strong:
        ru: От _ УС
        en: Tier _ and up
        offers: [2]
        test: $x's tier at least $_
        cue: >-
          (по | против) ~ (?P<_>[23])\+? ус | (?<=FOES )(?P<_>[23])\+? ус( <or_more>)? | (по | против) ~ ус (?P<_>[23])\+?( <or_more>)?
          | (?<=FOE )(?P<_>[23])\+? ус
        cues: {'3': '(по | против) босс*'}
      weak:
        ru: Только 1 УС
        en: Tier 1 only
        test: $x's tier = 1
        cue: >-
          (?<=FOE )1(th)? ус | (?<=FOES )1(th)? ус | (по | против) ~ (1(th)? ус | мелоч* | мелюзг*) | (мелоч* | мелюзг*) 1 ус | (?<=FOE )ус 1
          | (?<=FOES )ус 1 | (только )?на 1 ус | (?<=тых )1 ус
      healers: {ru: Лекарей, en: Healers, test: $x is healer, cue: '(по | против) (лекар* | целител* | кастер* | заклинател*)'}
      held:
        ru: Обездвиженных
        en: The immobile
        test: $x is rooted
        cue: (по | против) (FOES? )?(опутанн* | обездвиж* | связанн* | в паутине) | <if> FOE (опутан* | в паутине)
      second:
        ru: Из второго эшелона
        en: In their rank 2
        test: rank of $x = 2
        cue: (?<=попадании )по 2th RANK | (по | против) FOES? (из | во | в) 2th RANK
      rear: {ru: Из задних эшелонов, en: Behind their front, test: rank of $x at least 2, cue: '(по | против) (FOES? (в | из) )?(задн* | дальн*) RANK'}
      flying: {ru: Летающих, en: Fliers, test: $x is flying, cue: '(по | против) (лета* | летун*)'}
      walking:
        ru: Нелетающих
        en: All but fliers
        test: $x is not flying
        cue: нелета* | (лета* | летун*) ~ <idle> | кроме лета* | (лета* | летун*) (туда )?не \w+
      riding:
        ru: Всадников
        en: Riders
        test: $x is riding
        cue: >-
          (по | против) (конн* | кавалери* | всадник*) | FOE верхом | (по | против) FOES? (верхом | на кон*)
          | (по тем | против тех) (, )?кто (сидит )?(верхом | на кон* | в седле) | (по | против) (наездник* | верхов*)
      kind:
        ru: 'Только: _'
        en: 'Only: _'
        of: kind
        test: '$x is #$_'
        cue: >-
          (по | против | (?<=DMG )от | (?<=ARM )от | against | vs) (\w+ )?[KTE]_<id:> | FOE (- )?[TE]_<id:> | (?<=DMG )[TE]_<id:>
          | (в | на | <hits> | случайн* | <amount>) E_<id:> | (?<=наносят )E_<id:> | (?<=наносит )E_<id:> | (?<=1 из )E_<id:>
        hint: E_<id:>
      killer_of:
        ru: 'Убийцы своего (_)'
        en: 'The killer of: _'
        of: minion
        test: '$x bears #killer'
        lines: |
          for: army; when: death; if: attacker is hostile and self is #$_; then: apply #killer to attacker

          status: #killer ru «кровник» en «marked for revenge»
      rest: {cue: '(по | против) (всем )?(остальн* | проч* | друг(им|их)) | (?<=DMG , а )(вот )?(всем )?(остальн* | проч*)', shares: true}
      lowlier: {ru: С меньшим УС, en: Of a lower tier, test: $x's tier below tier of self}
      fleeing: {ru: Бегущих с поля, en: Those who flee, test: $x is on the run}
      webbed: {ru: В паутине или сети, en: In a web or a net, test: $x is snared}
      armed: {ru: 'С оружием: _', en: 'Armed with: _', of: weapon, test: '$x wields #$_'}
      not_armed: {ru: 'Кроме тех, у кого: _', en: 'Not armed with: _', of: weapon, test: ' not ($x wields #$_)'}
      gifted: {ru: 'Со свойством: _', en: 'With the trait: _', of: trait, test: '$x has trait #$_'}
      front: {ru: В их первом эшелоне, en: In their front rank, test: rank of $x = 1}
      fiery: {ru: Бьющих огнём, en: Those who strike with fire, test: damage type is fire}
      mobbed:
        ru: С _-й атаки по нему за раунд
        en: From attack _ on it in a round
        offers: [3]
        test: 'counter #mob of $x at least $_'
        lines: |
          counter: #mob ru «атаки по нему» en «attacks on it», per round, for each creature

          for: army; when: attack begins; then: counter #mob of target +1
      rank: {ru: В их эшелоне _, en: In their rank _, offers: [3, 4], test: rank of $x = $_}
      no_dice: {ru: Без кубиков, en: With no dice left, test: $x's dice left at most 0}
      bearer: {ru: 'Тех, на ком прежний эффект', en: Those under the effect before, test: $x bears $earlier}
