# Who holds a rule, and whom it is done to. ../catalogue.yaml describes the fields.

slots:
  whom:
    ru: На кого
    en: On whom
    yields: [when, per]
    first: [foe, random, nearest, front, enemies, 'some:2', 'some:3', self, ally, allies, hurt]
    shares: true
    reach: leading
    options:
      our_front: {ru: Наш первый эшелон, en: Our front rank, to: all allies, where: rank of chosen = 1, cue: '(EACH | все[мх]?) (ALLY | ALLIES | миньон*) (в | из) <front> | (весь | всему) (наш | ALLY) <front>'}
      some_front:
        ru: 'Из первого эшелона: _'
        en: _ in their front rank
        offers: [2]
        blank: amount
        to: up to $_ random enemies
        where: rank of chosen = 1
        hostile: true
        cue: '(?<![+-])(?P<_>[2-9]|<dice>) (случайн* |разн* |люб* )?FOES? (в | из) <front>'
      front: {ru: Первый эшелон врага, en: The enemy front rank, to: all enemies, where: rank of chosen = 1, hostile: true, cue: '(всем | всех | все | весь | всему | EACH | FOES | по) (\S+ ){0,3}?<front>( FOES?)? | <front> (FOES? | целиком) | (весь | всему | целому | целый | по) (вражеск* )?RANK( FOES?)? | вражеск* <front> | всем (вокруг | рядом) | (соседн* | ближайш*) FOES'}
      first: {ru: Враг из первого эшелона, en: One in their front rank, to: random enemy, where: rank of chosen = 1, hostile: true, cue: '(случайн* | 1) (FOE | из FOES) (\S+ ){0,2}?<front>'}
      some:
        ru: 'Случайные враги: _'
        en: _ random enemies
        offers: [2, 3]
        blank: amount
        to: up to $_ random enemies
        hostile: true
        cue: '(?<![+-])(?P<_>[2-9]|<dice>) (случайн* |разн* |люб* |ближайш* |random )?(FOES | FOE) | (?<=d\d )(по )?(?P<_>[2-5])(?= [.,]|$)'
      shooters: {ru: Вражеские стрелки, en: Enemy shooters, to: all enemies, where: chosen wields shooting, hostile: true, cue: '(вражеск* | FOE | их) SHOOTERS | SHOOTERS FOES?'}
      enemies: {ru: Все враги, en: All enemies, to: all enemies, hostile: true, cue: '(все | всем | всех | all) (FOES | E_<id>) | EACH (FOE | E_<id>)', hint: '(?<!из )FOES'}
      random: {ru: Случайный враг, en: A random enemy, to: random enemy, hostile: true, cue: '(случайн* | рандомн* | random | друг(ому|ого) | соседн* | еще 1) FOE | 1 из FOES | 1 FOE | (1 )?случайн* E_<id>'}
      nearest: {ru: Ближайший враг, en: The nearest enemy, to: nearest enemy, hostile: true, cue: '(ближайш* | 1th | nearest) (\w+ )?(FOE | вошедш*) | 1th (, )?кто'}
      strongest: {ru: Самый здоровый враг, en: The healthiest enemy, to: healthiest enemy, hostile: true, cue: 'сам* (сильн* | здоров* | жирн* | толст* | крепк* | живуч*)( FOE)?'}
      weakest: {ru: Самый слабый враг, en: The weakest enemy, to: weakest enemy, hostile: true, cue: 'сам* (слаб* | хил* | дохл*)( FOE)?'}
      farthest: {ru: Самый дальний враг, en: The farthest enemy, to: farthest enemy, hostile: true, cue: '(сам* )?дальн* (FOE | RANK) | задн* RANK'}
      foe: {ru: Противник в схватке, en: The opponent, hostile: true, hint: FOE, cue: 'убийц* | атакующ* | атаковавш* | обидчик* | ударивш* | killer | attacker'}
      hurt: {ru: Самый раненый свой, en: The most wounded ally, to: most wounded ally, cue: '(сам* )?(ранен* | побит*) (ALLY | из ALLIES) | сам* (ранен* | побит*) | most wounded'}
      anyone: {ru: Случайный свой, en: A random ally, to: random ally, cue: '(1 )?(случайн* | рандомн* | random) (из )?(ALLY | ALLIES | бойц* | боец | миньон* | существ* | <kin>)'}
      ally: {ru: Один свой на выбор, en: One picked ally, to: picked ally, cue: '(1 | люб* | выбранн*) (из )?(ALLY | ALLIES | бойц* | боец | миньон* | существ* | <kin>) | (на|an) ALLY | союзнику | ALLY(?= [,.]| (на|\+))'}
      kindred: {ru: Свои того же вида, en: Allies of its species, to: all allies, where: kin, cue: 'сородич(и|ам) | соплеменник(и|ам) | того же вида | same species'}
      rank: {ru: Свой эшелон, en: Its own rank, to: all allies in own rank, cue: 'сосед(и|ям|ей) | (своем|своему|его|том же|ALLY) RANK | ALLIES (рядом | в RANK)'}
      allies: {ru: Все свои, en: All allies, to: all allies, cue: '(все | всем | всех | all) (ALLIES | бойц* | миньон* | существ*) | остальны* | (вся|всей|всю) (арми* | паств*) | (все|всему) войск* | EACH (ALLY | боец | бойцу) | the rest'}
      self: {ru: Сам боец, en: The fighter itself, cue: 'себ[ея] | сам(а|и|ому)?(?! (по|себе)) | владел* | хозя* | itself'}

  who:
    ru: Кто
    en: Who
    first: [own, lord, 'weapon:sword', 'weapon:bow', 'weapon:club', 'weapon:spear', 'kin:undead', enemies]
    reach: wide
    late: true
    in_name: true
    yields: [price, per, against, summon, focus]
    options:
      own: {ru: 'Все, кого касается проект', en: All whom the project is for}
      weapon: {ru: 'Оружие: _', en: 'Weapon: _', of: weapon, holder: '#$_', test: '$x wields #$_', cue: 'W_<id:>'}
      their_shooters: {ru: Вражеские стрелки, en: Enemy shooters, holder: enemies, if: self wields shooting, passive: true, cue: '(?<!по )(?<!против )(?<!от )((вражеск* | FOE | их) SHOOTERS | SHOOTERS FOES?)'}
      shooters: {ru: Стрелки, en: Shooters, holder: '#bow', test: $x wields shooting, cue: 'SHOOTERS'}
      kin: {ru: 'Вид: _', en: 'Kind: _', of: minion, holder: '#$_', test: '$x is #$_', cue: '(?<!из )(?<!от )[KT]_(?!human)<id:>'}
      lord: {ru: Мой Лорд, en: My Lord, holder: $lord, test: $x is Lord, cue: 'L_<id> | (мне | себе любимому)(?= \+) | LORD (получа* | может | бьет)'}
      lords: {ru: Все Лорды, en: All Lords, if: self is Lord, test: $x is Lord, cue: '(все | всем | по | для | у) LORD'}
      small: {ru: Существа _ УС, en: Tier _ creatures, offers: [1], if: tier = $_, test: $x's tier = $_, cue: '(существ* | твар* | миньон* | бойц* | все | всем) <n:>(th)? ус'}
      enemies: {ru: Враги, en: Enemies, holder: enemies, passive: true, cue: '(?<!по )(?<!против )(?<!от )(?<!на )FOES | у FOE | (?<=RANK )FOE | вражеск*'}

  prey:
    ru: Кого первым
    en: Whom first
    reach: bound
    options:
      weakest: {ru: Самого слабого, en: The weakest, text: weakest enemy in reach, cue: 'слаб* | дохл* | weakest'}
      wounded: {ru: Самого раненого, en: The most wounded, text: most wounded enemy in reach, cue: 'ранен* | подранк* | wounded'}
      strongest: {ru: Самого здорового, en: The healthiest, text: healthiest enemy in reach, cue: 'сильн* | здоров* | жирн* | крупн* | strongest'}
      farthest: {ru: Самого дальнего, en: The farthest, text: farthest enemy in reach, cue: 'дальн*'}
      shooters: {ru: Стрелков, en: Shooters, text: nearest enemy in reach where wields shooting, cue: 'SHOOTERS'}
      healers: {ru: Лекарей, en: Healers, text: nearest enemy in reach where healer, cue: 'лекар*'}
