# Who holds a rule, and whom it is done to. ../catalogue.yaml describes the fields.

slots:
  whom:
    ru: На кого
    en: On whom
    yields: [when, per, price]
    first: [foe, random, nearest, front, enemies, 'some:2', 'some:3', self, ally, allies, hurt]
    shares: true
    options:
      our_front:
        ru: Наш первый эшелон
        en: Our front rank
        to: all allies
        where: rank of chosen = 1
        cue: >-
          (EACH | все[мх]?) (ALLY | ALLIES | миньон*) (в | из) <front> | (весь | всему) (наш | ALLY) <front> | (наш* | ALLY | ALLIES) <front>
          | <front> ALLIES
      named:
        ru: Названный вид врагов
        en: A named kind of enemy
        to: all enemies of the picked kind
        hostile: true
        cue: >-
          (1 | выбранн* | названн* | указанн* | люб*) (тип* | вид* | род* | класс*)( FOES?)?
          | (называ* | выбира* | объявля* | указыва*) (тип | вид) FOES?
      beside:
        ru: Сосед цели
        en: Another in its rank
        to: random enemy
        where: rank of chosen = rank of target and chosen is not the same as target
        hostile: true
        cue: >-
          (еще 1 | соседн* | друг(ому|ого) | 2th) (FOE | случайн* FOE)( (в | из) (том же | того же | его) RANK| рядом)? | сосед[ау] (FOE | по RANK)
          | FOE рядом
      behind:
        ru: Враг за целью
        en: One behind the target
        to: random enemy
        where: rank of chosen = rank of target + 1
        hostile: true
        cue: >-
          (FOE | того | тому) (, )?(кто )?(стоит |стоящ* )?(за (ней | ним | FOE) | позади | сзади | (в | из) следующ* RANK) | в следующ* RANK
          | (того | тому) (, )?кто (\w+ ){0,3}?за спиной
      some_row:
        ru: 'Из одного эшелона: _'
        en: _ in a picked rank
        offers: [3]
        blank: amount
        to: picked enemy
        wrap: remember rank of chosen as $called, for up to $_ random enemies where rank of chosen = $called ($steps)
        called: {ru: эшелон, en: rank}
        hostile: true
        cue: (?<![+-])(?P<_>[2-9]|<dice>) (случайн* |разн* |люб* )?FOES? (в | из) (1 | одно* | выбранн* | люб*) RANK
      row:
        ru: Эшелон на выбор
        en: A picked rank
        to: picked enemy
        wrap: remember rank of chosen as $called, for all enemies where rank of chosen = $called ($steps)
        called: {ru: эшелон, en: rank}
        hostile: true
        cue: >-
          (выбранн* | люб* | (?<!ним в )(?<!стоят в )(?<!стоит в )(?<!ними в )1) (вражеск* )?RANK( FOES?)?(?! (назад | вперед | ближе | дальше)) | RANK (FOES? )?на выбор | вражеск* RANK
          | (?<=в )RANK FOES?
      all_shooters:
        ru: Стрелки обеих сторон
        en: Shooters of both sides
        to: all fighters of both sides
        where: chosen wields shooting
        hostile: true
        cue: (все | всех | всем) SHOOTERS (, |\( |- )?(и ALLIES (, )?и (чуж* | вражеск* | FOES) | и (чуж* | вражеск*) (, )?и ALLIES | обеих сторон | включая ALLIES)
      both_fronts:
        ru: Первые эшелоны обеих сторон
        en: Both front ranks
        to: all fighters of both sides
        where: rank of chosen = 1
        hostile: true
        cue: (всем | все | всех) в <front> (, |- |\( )?(и ALLIES тоже | включая ALLIES | и ALLIES (, )?и (чуж* | FOES) | с обеих сторон)
      everyone:
        ru: Обе стороны
        en: Both sides
        to: all fighters of both sides
        hostile: true
        cue: >-
          и (у |по |на )?ALLIES тоже | (включая | в том числе) (и )?ALLIES | обе(их|им)? сторон* | и ALLIES (, )?и (чуж* | FOES)
          | и (FOES | чуж*) (, )?и ALLIES | ALLIES и (чуж* | FOES) | все[мх]? на поле
      some_front:
        ru: 'Из первого эшелона: _'
        en: _ in their front rank
        offers: [2]
        blank: amount
        to: up to $_ random enemies
        where: rank of chosen = 1
        hostile: true
        cue: '(?<![+-])(?P<_>[2-9]|<dice>) (случайн* |разн* |люб* )?FOES? (в | из) (их |вражеск* )?<front>'
      front:
        ru: Первый эшелон врага
        en: The enemy front rank
        to: all enemies
        where: rank of chosen = 1
        hostile: true
        cue: >-
          (всем | всех | все | весь | всему | EACH | FOES | по) (\S+ ){0,3}?<front>( FOES?)? | <front> (FOES? | целиком)
          | (весь | всему | целому | целый | по) (вражеск* )?RANK( FOES?)? | вражеск* <front> | всем (вокруг | рядом) | (соседн* | ближайш*) FOES
          | (весь | всему | всей) вражеск* <front> | MELEE FOES? | вражеск* MELEE
      second:
        ru: Второй эшелон врага
        en: The enemy's rank 2
        to: all enemies
        where: rank of chosen = 2
        hostile: true
        cue: вражеск* 2th RANK | 2th RANK FOES? | (всему | весь) 2th RANK | (?<!попадании )по 2th RANK
      back:
        ru: Задние эшелоны врага
        en: The enemy's rear ranks
        to: all enemies
        where: rank of chosen at least 2
        hostile: true
        cue: (по | всем | все) (вражеск* )?задни[ме] RANK
      first:
        ru: Враг из первого эшелона
        en: One in their front rank
        to: random enemy
        where: rank of chosen = 1
        hostile: true
        cue: (случайн* | 1) (FOE | из FOES) (\S+ ){0,2}?<front> | 1 (случайн* )?FOE (в | из) <front>
      some:
        ru: 'Случайные враги: _'
        en: _ random enemies
        offers: [2, 3]
        blank: amount
        to: up to $_ random enemies
        hostile: true
        cue: >-
          (?<![+-])(?P<_>[2-9]|<dice>) (случайн* |разн* |люб* |ближайш* |random )?(FOES | FOE | E_<id>) | (?<=d\d )(по )?(?P<_>[2-5])(?= [.,]|$)
          | (?<![+-])(?P<_>[2-9]|<dice>) из них
        cues: {'3': 'еще (на |по )?2(?= [,.]| FOE|$)'}
      shooter:
        ru: Один вражеский стрелок
        en: One enemy shooter
        to: random enemy
        where: chosen wields shooting
        hostile: true
        cue: (1 | случайн*) (вражеск* )?SHOOTERS
      shooters:
        ru: Вражеские стрелки
        en: Enemy shooters
        to: all enemies
        where: chosen wields shooting
        hostile: true
        cue: (вражеск* | FOE | их) SHOOTERS | SHOOTERS FOES? | SHOOTERS FOE
      enemies:
        ru: Все враги
        en: All enemies
        to: all enemies
        hostile: true
        cue: (все | всем | всех | all) (вражеск* )?(FOES | E_<id>) | EACH (FOE | E_<id>)
        hint: (?<!из )FOES | (?<!по )(?<!против )(?<!в )(?<!на )(?<!от )E_<id>
      picked:
        ru: Враг на выбор
        en: A picked enemy
        to: picked enemy
        hostile: true
        cue: >-
          (выбранн* | указанн* | люб(ой|ого|ому)) (FOE | E_<id>)
          | (выбира* | помеча* | указыва* | называ* | отмеча* | назнача*) (на )?(1 )?(FOE | E_<id>) | FOE (на |по (моему )?)выбор*
          | 1 (FOE | E_<id>)(?! случайн) | 1 из E_<id>
      random:
        ru: Случайный враг
        en: A random enemy
        to: random enemy
        hostile: true
        cue: (случайн* | random | друг(ому|ого)) (FOE | E_<id>) | 1 из FOES | 1 случайн* (FOE | E_<id>)
      nearest: {ru: Ближайший враг, en: The nearest enemy, to: nearest enemy, hostile: true, cue: '(ближайш* | 1th | nearest) (\w+ )?(FOE | вошедш*) | 1th (, )?кто'}
      strongest:
        ru: Самый здоровый враг
        en: The healthiest enemy
        to: healthiest enemy
        hostile: true
        cue: сам* (сильн* | здоров* | жирн* | толст* | крепк* | живуч*)( FOE)? | FOE с (наибольш* | максимальн*) HP | главар* | командир* | вожак*
      weakest:
        ru: Самый слабый враг
        en: The weakest enemy
        to: weakest enemy
        hostile: true
        cue: сам* (слаб* | хил* | дохл*)( FOE)? | FOE с (наименьш* | минимальн*) HP
      farthest:
        ru: Самый дальний враг
        en: The farthest enemy
        to: farthest enemy
        hostile: true
        cue: (сам* )?дальн* (FOE | RANK) | (?<!ходит в )(?<!ходят в )(?<!ступает в )(?<!ступают в )(FOE )?(из )?задн* RANK
      foe: {ru: Противник в схватке, en: The opponent, hostile: true, hint: FOE, cue: 'убийц* | атакующ* | атаковавш* | обидчик* | ударивш* | killer | attacker'}
      hurt_mate:
        ru: Самый раненый сосед
        en: The most wounded rank-mate
        to: most wounded ally in own rank
        cue: сам* (ранен* | побит*) (ALLY |из ALLIES )?(в | из | по) (\S+ ){0,2}RANK | сам* ранен* сосед*
      hurt:
        ru: Самый раненый свой
        en: The most wounded ally
        to: most wounded ally
        cue: (сам* )?(ранен* | побит*) (ALLY | из ALLIES) | сам* (ранен* | побит*) | most wounded | 1 (из )?ранен*(?! FOE) | (?<=лечит )сосед[ау]
      our_some:
        ru: 'Случайные свои: _'
        en: _ random allies
        offers: [2, 3]
        blank: amount
        to: up to $_ random allies
        cue: (?<![+-])(?P<_>[2-9]|<dice>) (случайн* |люб* )?(ALLIES | ALLY | бойц* | миньон*)(?! (в|из) (\S+ )?RANK)
      best: {ru: Убивший больше всех, en: The ally with most kills, to: deadliest ally, cue: '(кто |котор* )?(\w+ )?(больше (всех | всего) | наибольш* \w+) (\w+ )?(фраг* | убийств* | убил* | FOES | голов) | (убил* | убивш*) больше (всех | всего)( FOES)? | лучш* (боец | бойцу) | mvp | самый результативн*'}
      weakest_ally: {ru: Самый слабый свой, en: The weakest ally, to: weakest ally, cue: 'сам* (слаб* | хил*) (ALLY | из ALLIES)'}
      lords: {ru: Все Лорды, en: All Lords, to: all allies, where: Lord, cue: '(EACH | все | всем) LORD'}
      anyone:
        ru: Случайный свой
        en: A random ally
        to: random ally
        cue: ((1 )?(случайн* | рандомн* | random) (из )?(ALLY | ALLIES | бойц* | боец | миньон* | существ* | <kin>))(?! (по|в|из) (\S+ ){0,2}RANK)
      kind:
        ru: 'Все свои (_)'
        en: All our _
        of: minion
        to: all allies
        where: '#$_'
        cue: (вся | все | всем | всех | всю | всей | EACH | остальн*) (ALLY |ALLIES |наша |нашу |нашей )?[KT]_(?!human)<id:>
      one_of: {ru: 'Один свой (_)', en: One of our _, of: minion, to: picked ally, where: '#$_', cue: '(1 | выбранн* | люб(ой|ого|ому)) [KT]_(?!human)<id:>'}
      ally:
        ru: Один свой на выбор
        en: One picked ally
        to: picked ally
        cue: >-
          (?<!падает )(?<!гибнет )(?<!погибает )(?<!умирает )(1 | люб* | выбранн*) (из )?(ALLY | ALLIES | союзн* | (?<=1 )(наше | свое) | бойц* | боец | миньон* | существ* | <kin>)
          | (на|an) ALLY | союзнику | ALLY(?= [,.]| (на|\+))
      kindred: {ru: Свои того же вида, en: Allies of its species, to: all allies, where: kin, cue: 'сородич(и|ам) | соплеменник(и|ам) | того же вида | same species'}
      mate:
        ru: Случайный сосед
        en: A random rank-mate
        to: random ally in own rank
        where: not the holder
        cue: (случайн* | 1) (сосед* | ALLY) (по | в | из) (\S+ ){0,2}RANK
      rank:
        ru: Свой эшелон
        en: Its own rank
        to: all allies in own rank
        cue: >-
          сосед(и|ям|ей) | (своем|своему|его|том же|ALLY) RANK | ALLIES (рядом | в RANK) | (твоем | моем | моему | этом же | этого же | 1 с ним) RANK
          | (с ним )?в 1 RANK | его RANK | кто стоял* (с ним )?(рядом | в 1 RANK)
          | (?<=ALLIES )из того же RANK
      allies:
        ru: Все свои
        en: All allies
        to: all allies
        cue: >-
          (все | всем | всех | all) (ALLIES | бойц* | миньон* | существ*) | остальны*(?! (FOES|E_|по)) | (вся|всей|всю) (арми* | паств*)
          | (все|всему) войск* | EACH (ALLY | боец | бойцу) | the rest | у всех(?! (FOE|вражеск|E_)) | (?<=[\d,:-] )всем(?= [+-]\d) | наша сторона
          | ALLIES(?= (получа|леч|восстан|[+-]\d)) | (вся | всей) остальн* арми* | (?<=[,:] )EACH(?= [+-]\d)
      self: {ru: Сам боец, en: The fighter itself, cue: 'себ[ея] | сам(а|и|ому)?(?! (по|себе)) | владел* | хозя* | itself | мне | я(?= получа) | выпивш*'}
      our_picked: {ru: _ своих на выбор, en: _ picked allies, offers: [2, 3], to: up to $_ picked allies}
      my_lord: {ru: Мой Лорд, en: My Lord, to: all allies, where: Lord $lord}
      around:
        ru: Все прочие в её эшелоне
        en: All others in its rank
        to: all enemies
        where: rank of chosen = rank of target and chosen is not the same as target
        hostile: true
      doomed:
        ru: Общий случайный враг
        en: The same random enemy
        to: all enemies
        where: 'chosen bears #doomed'
        hostile: true
        lines: |
          when: before battle; to: random enemy; then: apply #doomed to chosen

          status: #doomed ru «невезучий» en «luckless»
      the_fighter: {ru: Файтер, en: The Fighter, to: all allies, where: Lord Fighter}
      the_mage: {ru: Маг, en: The Mage, to: all allies, where: Lord Mage}
      the_cleric: {ru: Клирик, en: The Cleric, to: all allies, where: Lord Cleric}
      the_thief: {ru: Вор, en: The Thief, to: all allies, where: Lord Thief}
      feeders: {ru: По раненому на убитого врага, en: One wounded per slain enemy, to: up to (number of enemies who fought (dead)) most wounded allies}
      rank_kind: {ru: 'В своём эшелоне: _', en: 'In its own rank: _', of: kind, to: all allies in own rank, where: '#$_'}
      last_rank:
        ru: Последний эшелон врага
        en: Their last rank
        to: farthest enemy
        wrap: remember rank of chosen as $called, for all enemies where rank of chosen = $called ($steps)
        called: {ru: эшелон, en: rank}
        hostile: true
      each_rank:
        ru: По одному в каждом эшелоне
        en: One in each enemy rank
        to: nearest enemy
        wrap: >-
          for random enemy where rank of chosen = 1 ($steps), for random enemy where rank of chosen = 2 ($steps),
          for random enemy where rank of chosen = 3 ($steps)
        hostile: true
      our_shooters: {ru: Наши стрелки, en: Our shooters, to: all allies, where: chosen wields shooting}
      minion_mate: {ru: Случайный сосед не из Лордов, en: A random rank-mate but a Lord, to: random ally in own rank, where: not the holder and not Lord}

  who:
    ru: Кто
    en: Who
    first: [own, lord, 'weapon:sword', 'weapon:bow', 'weapon:club', 'weapon:spear', 'kin:undead', enemies]
    late: true
    in_name: true
    yields: [price, per, against, summon, focus, raise, hatred, priority]
    options:
      own: {ru: Любой из наших, en: Any of ours}
      except:
        ru: 'Все, кроме вида (_)'
        en: 'All but: _'
        of: minion
        if: 'self is not #$_'
        test: '$x is not #$_'
        cue: (все | всем | всех | ALLIES) (, )?кроме [KT]_<id:>
        cues: {undead: '(все | всем | всех) живы* | живы[ехм] (рекрут* | существ* | миньон* | бойц*) | ((?<=зато )|(?<=, а ))живы[ехм]'}
      weapon: {ru: 'Оружие: _', en: 'Weapon: _', of: weapon, holder: '#$_', test: '$x wields #$_', cue: 'W_<id:>'}
      their_shooters: {ru: Вражеские стрелки, en: Enemy shooters, holder: enemies, if: self wields shooting, passive: true, cue: '(?<!по )(?<!против )(?<!от )((вражеск* | FOE | их) SHOOTERS | SHOOTERS FOES?)'}
      their_kind:
        ru: 'Враги (_)'
        en: 'Enemy: _'
        of: kind
        holder: enemies
        if: 'self is #$_'
        passive: true
        cue: >-
          (?<!по )(?<!против )(?<!от )(?<!на )(?<!в )(у |все |всем |всех )(вражеск* )?E_<id:>
          | (?<!по )(?<!против )(?<!от )E_<id:>(?= ((?!K_|W_|ALL)[^\s.]+ ){0,18}-\d)
      their_tier: {ru: Враги _ УС, en: Enemies of tier _, offers: [1], holder: enemies, if: tier = $_, passive: true}
      shooters: {ru: Наши стрелки, en: Our shooters, holder: '#bow', test: $x wields shooting, cue: 'SHOOTERS'}
      melee: {ru: Бойцы ближнего боя, en: Melee fighters, if: self wields melee, test: $x wields melee, cue: '(?<!вражеские )MELEE'}
      kin: {ru: 'Вид: _', en: 'Kind: _', of: minion, holder: '#$_', test: '$x is #$_', cue: '((?<!из )(?<!от )|(?<=кого из )|(?<=кто из )|(?<=EACH из ))[KT]_(?!human)<id:>'}
      lord:
        ru: Мой Лорд
        en: My Lord
        holder: $lord
        test: $x is Lord $lord
        cue: >-
          L_<id>(?! ~ (в BATTLE|на поле|жив*)) | (мне | себе любимому)(?= \+) | LORD (получа* | может | бьет) | (по | на) (мне | меня)
          | (делаю | кую | ставлю | шью | зачаровываю | мастерю | беру | оставлю) себе | (лично )?для (себя | меня) | себе любимо[йм]* | (?<=[,.] )я(?= (получа|могу|лечу|оста|восстан)) | мо(и|й|я|его|ей) (\w+ )?(атак* | удар* | убийств*)
          | у меня(?= [+-]\d)
          | (в | для) (меня | себя)(?= (попа|стрел|бь|\.))
      lords: {ru: Все Лорды, en: All Lords, if: self is Lord, test: $x is Lord, cue: '(все | всем | по | для | у) LORD'}
      small:
        ru: Существа _ УС
        en: Tier _ creatures
        offers: [1]
        if: tier = $_
        test: $x's tier = $_
        cue: (существ* | твар* | миньон* | бойц* | все | всем) <n:>(th)? ус | ALLIES <n:>(th)? ус | (существ* | твар*) ус <n:>
      enemies:
        ru: Враги
        en: Enemies
        holder: enemies
        passive: true
        cue: >-
          (?<!по )(?<!против )(?<!от )(?<!на )(?<!чем )(?<!к )(?<!число )(?<!пока )(?<!если )FOES(?! (\w+ ){0,2}(больше|меньше)) | (?<=[,.] )FOE(?= -\d)
          | у FOE | (?<=RANK )FOE | вражеск*(?! MELEE ~ обязан*)
      pair:
        ru: Связанная пара
        en: A bonded pair
        if: 'self bears #bond'
        test: '$x bears #bond'
        lines: |
          when: before battle; to: up to 2 picked allies where not Lord; then: apply #bond to chosen

          status: #bond ru «узы» en «bond»
      hale: {ru: У кого хитов больше _, en: Those above _ HP, offers: [1], if: HP above $_, test: $x's HP above $_}
      sized: {ru: Существа размера _, en: Size _ creatures, offers: [1, 2], if: size = $_, test: $x's size = $_}
      the_fighter: {ru: Файтер, en: The Fighter, holder: Fighter, test: $x is Lord Fighter}
      the_mage: {ru: Маг, en: The Mage, holder: Mage, test: $x is Lord Mage}
      the_cleric: {ru: Клирик, en: The Cleric, holder: Cleric, test: $x is Lord Cleric}
      the_thief: {ru: Вор, en: The Thief, holder: Thief, test: $x is Lord Thief}
      gifted: {ru: 'Со свойством: _', en: 'With the trait: _', of: trait, if: 'self has trait #$_', test: '$x has trait #$_'}
      ungifted: {ru: 'Без свойства: _', en: 'Without the trait: _', of: trait, if: 'not (self has trait #$_)', test: 'not ($x has trait #$_)'}
      champion:
        ru: Один свой на выбор
        en: One picked ally
        if: 'self bears #champion'
        test: '$x bears #champion'
        lines: |
          when: before battle; to: picked ally; then: apply #champion to chosen

          status: #champion ru «избранник» en «chosen one»

  prey:
    ru: Кого первым
    en: Whom first
    reach: bound
    options:
      weakest: {ru: Самого слабого, en: The weakest, text: weakest enemy in reach, cue: 'слаб* | дохл* | (меньше | наименьш* | минимальн*) ~ HP | weakest'}
      wounded: {ru: Самого раненого, en: The most wounded, text: most wounded enemy in reach, cue: 'ранен* | подранк* | wounded'}
      strongest:
        ru: Самого здорового
        en: The healthiest
        text: healthiest enemy in reach
        cue: сильн* | здоров* | жирн* | крупн* | strongest | (больше всего | наибольш*) HP
      farthest: {ru: Самого дальнего, en: The farthest, text: farthest enemy in reach, cue: 'дальн*'}
      shooters: {ru: Стрелков, en: Shooters, text: nearest enemy in reach where wields shooting, cue: 'SHOOTERS'}
      healers: {ru: Лекарей, en: Healers, text: nearest enemy in reach where healer, cue: 'лекар*'}
      kind: {ru: 'Сначала: _', en: 'First: _', of: kind, text: 'random enemy in reach where #$_', cue: 'E_<id:>'}
      rear: {ru: 'Тех, кто позади', en: Those behind the front, text: random enemy in reach where rank of chosen at least 2}
      except: {ru: 'Всех, кроме: _', en: 'Anyone but: _', of: kind, text: 'random enemy in reach where not #$_'}
  hated:
    ru: К кому
    en: Toward whom
    reach: bound
    options:
      kind: {ru: _, en: _, of: kind, text: '#$_', cue: '[TE]_<id:>'}

  partner:
    ru: С кем
    en: With whom
    options:
      picked: {ru: Со своим на выбор, en: A picked ally, text: picked ally where not (rank of chosen = rank of self)}
      fresh: {ru: С невредимым позади, en: An unhurt one behind, text: random ally where rank of chosen = rank of self + 1 and not wounded}
      behind: {ru: С самым здоровым позади, en: The healthiest behind, text: healthiest ally where rank of chosen = rank of self + 1}
      hurt: {ru: С раненым впереди, en: A wounded one ahead, text: most wounded ally where rank of chosen below rank of self}

  alike:
    ru: Размер второго
    en: The other's size
    options:
      any: {ru: Любой, en: Any, text: ''}
      size: {ru: Такой же, en: The same, text: ' with an equal'}

  row:
    ru: Куда
    en: Where to
    options:
      n: {ru: В эшелон _, en: To rank _, offers: [4, 1, 2, 3], text: $_}
