# On what condition a rule works, and against whom. ../catalogue.yaml describes the fields.

slots:
  only:
    ru: При условии
    en: Only if
    weighty: true
    first: [any, wounded, half, home, front, outnumbered, lord, 'crowd:3']
    reach: leading
    options:
      any: {ru: Без условий, en: Always}
      half:
        ru: Меньше половины хитов
        en: Below half HP
        if: self is badly wounded
        cue: (?<!FOE )(?<!FOE осталось )(?<!FOE с )(?<!FOES с )(меньше | ниже | менее | below) (половин* | 0.5 | 50% | half)( HP)? | (?<!по )тяжело ранен* | при смерти | на (половине | 0.5) HP | (половин* | 0.5) HP (и|или) меньше
      low: {ru: Хитов не больше _, en: At most _ HP, offers: [2], if: HP at most $_, cue: '(?<!FOE )(?<!FOES )(осталось | остался | остается) <n:> HP'}
      wounded: {ru: Пока ранен, en: While wounded, if: self is wounded, cue: '<if> (он |боец |сам |<kin> )?ранен[аы]? | (?<!по )(?<!на )(?<!самый )ранены[ей](?! (FOE|(\w+ )?W_)) | while wounded'}
      whole: {ru: Пока цел, en: While unhurt, if: not (self is wounded), cue: '<if> (он |боец )?(не ранен* | цел | невредим*) | (с|при) полны* HP'}
      home: {ru: В обороне, en: At home, if: at home, cue: '(в | при) оборон* | оборон(я*|а) | дома | на своей (земле | территории) | родны* стен* | (ARM | защища*) ~ (подземел* | логов*) | (в (своем|родном|нашем) | за) подземелье | (во время|при отражении) набег* | at home | defending'}
      away: {ru: На вылазке, en: Away from home, if: not at home, cue: '(на | в | при) (вылазк* | задани* | поход* | выезде) | вне подземелья | away'}
      outnumbered: {ru: Врагов больше, en: Outnumbered, if: number of enemies above number of allies, cue: 'FOES больше | (нас | ALLIES) меньше | в меньшинстве | outnumbered'}
      outnumber: {ru: Нас больше, en: We outnumber them, if: number of allies above number of enemies, cue: '(нас | ALLIES | их) больше | FOES меньше | в большинстве | числен* (перевес* | преимуществ* | превосходств*)'}
      lord:
        ru: Лорд в бою
        en: A Lord is there
        if: number of allies (Lord) at least 1
        cue: <if> ~ (LORD | я | L_<id>) ~ (в BATTLE | на поле | жив* | рядом | с ними | в строю | сража* | дер[еу]* | участв*) | (при | рядом с | на глазах( у)? | в присутствии | вместе с) (LORD | мне | мной) | <if> (в BATTLE | на поле | рядом) ~ LORD
      lone: {ru: Один в эшелоне, en: Alone in its rank, if: number of allies in own rank at most 1, cue: '(1 | в одиночку | в одиночестве) (стоит )?в (\S+ )?RANK'}
      alone: {ru: Остался один, en: The last one left, if: number of allies at most 1, cue: 'остал* (1 | последн*)(?! HP) | последний (выживш* | живой | боец) | в одиночку'}
      crowd:
        ru: В эшелоне от _ своих
        en: _ or more in the rank
        offers: [3]
        if: number of allies in own rank at least $_
        cue: 'в (\S+ )?RANK (\S+ ){0,3}?(?<![+-])(?<!SUFFERS )<n:>\+?(?! (DMG|HP))( и больше)? | (хотя бы | минимум | не меньше) <n:> ~ в (\S+ )?RANK | <n:> и (больше|более) ~ RANK'
        cues: {'2': 'рядом ~ (ALLY | сородич* | друг*) | плечом к плечу'}
      mounted: {ru: Верхом, en: Mounted, if: self is riding, cue: 'верхом | всадник* | наездник* | mounted'}
      front: {ru: В первом эшелоне, en: In the front rank, if: rank = 1, cue: '(?<!FOE )(?<!FOES )(?<!по )(?<!всему )<front>', shares: true}
      second: {ru: Во втором эшелоне, en: In rank 2, if: rank = 2, cue: '(во|из|со) 2th RANK', shares: true}
      rear: {ru: Не в первом эшелоне, en: Behind the front, if: rank at least 2, cue: '(в|из) задн* RANK | в тылу | из-за спин*', shares: true}

  against:
    ru: Против кого
    en: Against whom
    first: [any, 'kind:undead', 'kind:human', wounded, shooters, metal, 'except:undead', big]
    options:
      any: {ru: Против всех, en: Anyone}
      except:
        ru: 'Кроме: _'
        en: 'All but: _'
        of: kind
        test: '$x is not #$_'
        cue: '(на |у )?[KTE]_<id:> (\S+ ){0,3}?<idle> | (кроме | не (действует | работает | берет)( на| против)? | но не | except) [KTE]_<id:>'
        cues: {undead: '(на )?K_(skeleton|zombie) (\S+ ){0,3}?<idle> | (только )?(на|по|против) живы*'}
      armoured: {ru: С бронёй от _, en: Armour _ and up, offers: [14], test: $x's armour at least $_, cue: 'с ARM (от )?(?P<_>1\d)\+? | ARM (?P<_>1\d)\+'}
      wounded: {ru: Раненых, en: The wounded, test: $x is wounded, cue: '(по | против | against) (уже |тяжело )?(ранен* | подранк* | недобит* | wounded) | FOE (уже )?ранен[аы]? | (?<!самого )(?<!самому )ранен(ого|ому|ым|ых) FOES? | добива* ранен*'}
      half: {ru: Тяжело раненых, en: The badly wounded, test: $x is badly wounded, cue: 'FOES? (\S+ ){0,3}?(меньше | ниже) (половин* | 0.5)( HP)?'}
      low: {ru: С хитами до _, en: With _ HP or less, offers: [2], test: $x's HP at most $_, cue: 'FOES? (\S+ ){0,3}?(осталось | остается | с | не больше) <n:> (HP | (и|или) меньше)'}
      whole: {ru: Невредимых, en: The unhurt, test: not ($x is wounded), cue: '(по | против) (еще )?(цел(ым|ому|ых) | невредим* | здоров* | свеж* | нетронут* | не ранен*)'}
      shooters: {ru: Стрелков, en: Shooters, test: $x wields shooting, cue: '(по | против | от | against | from) (вражеск* )?(SHOOTERS | W_bow | выстрел* | стрельб* | стрелков* | дальн* | снаряд*)'}
      melee: {ru: В ближнем бою, en: Melee fighters, test: $x wields melee, cue: '(против | от) (ближн* | рукопаш*) | в ближнем BATTLE'}
      bare: {ru: Без металла, en: Without metal, test: $x is not in metal, cue: 'без (металл* |желез* )?(ARM | доспех* | лат) | небронир* | бездоспешн*'}
      metal: {ru: В металле, en: In metal armour, test: $x is in metal, cue: '(по | против) ~ (латник* | бронирован* | закованн* | консерв*) | в (металл* | латах | доспех* | желез* | тяжел* ARM) | in metal'}
      big: {ru: Крупных, en: Large ones, test: $x's size at least 2, cue: '(по | против | against) (крупн* | больш(им|их) | здоровяк* | великан* | large) | размер* 2\+?'}
      strong: {ru: От _ УС, en: Tier _ and up, offers: [2], test: $x's tier at least $_, cue: '(по | против) ~ (?P<_>[23])\+? ус', cues: {'3': (по | против) босс*}}
      weak: {ru: Только 1 УС, en: Tier 1 only, test: $x's tier = 1, cue: '(?<=FOE )1(th)? ус | (?<=FOES )1(th)? ус | (по | против) ~ (1(th)? ус | мелоч* | мелюзг*) | (мелоч* | мелюзг*) 1 ус'}
      flying: {ru: Летающих, en: Fliers, test: $x is flying, cue: '(по | против) (лета* | летун*)'}
      walking: {ru: Нелетающих, en: All but fliers, test: $x is not flying, cue: 'нелета* | (лета* | летун*) ~ <idle> | кроме лета*'}
      riding: {ru: Всадников, en: Riders, test: $x is riding, cue: '(по | против) (конн* | кавалери* | всадник*)'}
      kind: {ru: 'Только: _', en: 'Only: _', of: kind, test: '$x is #$_', cue: '(по | против | (?<=DMG )от | (?<=ARM )от | against | vs) (\w+ )?[KTE]_<id:> | FOE (- )?[TE]_<id:> | (?<=DMG )[TE]_<id:> | (в | <hits> | случайн* | EACH | все[мх]?) E_<id:>'}
