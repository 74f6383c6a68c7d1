# What a rule costs, and how often it works. ../catalogue.yaml describes the fields.

slots:
  made:
    ru: Запас
    en: Supply
    in_name: true
    first: [none, single, 'daily:1', 'daily:2', 'daily:1d6', 'slow:2']
    options:
      none: {ru: Не предмет, en: Not an item, cue: 'многоразов* | reusable'}
      single:
        ru: Один предмет
        en: A single item
        line: 'item: at once 1'
        shares: true
        cue: >-
          (в )?(1 | единственн*) экземпляр* | (всего|только) 1 (штук* | так*) | (он|она|оно) (такой |такая |такое )?1(?= [,.]|$) | единственн* | жезл
          | обладател[ью] | 1 на (все|всю|всех) | (всего|только) 1(?= [,.]|$) | уникальн* | артефакт* | (?<!куса[ею]т )владел(ец|ьц[ау]) | носящ*
          | кто (его |ее )?(носит | надел | наденет) | кольц[оа] | перстень | амулет | талисман | медальон | корон[ау] | плащ | ring | amulet | wearer
          | owner | only 1
          | (вживля* | пришива* | вшива* | пересажива* | приращива*) 1(?= K_)
      few:
        ru: 'Предметов: _'
        en: _ items
        offers: [2, 3]
        line: 'item: at once $_, store $_'
        cue: >-
          (всего | только | есть) <n:> штук* | <n:> штук* (всего | на всех)
          | (выда* | пришива* | разда* | вруча* | только | хват* на) (<word> ){0,2}(?P<_>[2-9])(?= K_)
      slow:
        ru: Штука в _ хода
        en: One in _ turns
        offers: [2]
        line: 'item: made 1, every $_ turns, store 99'
        spent: true
        cue: >-
          <make> ~ (раз в | за | в | EACH) <n:> TURN | 1 (<word> )?(в|за) <n:> TURN | <make> (<word> ){0,2}<n:> TURN(?! (подряд | назад))
          | 1 (<word> )?раз в <n:> TURN | на (постройку | изготовление | сборку) ~ <n:> TURN | <n:> TURN на (постройку | изготовление | сборку | штуку)
          | (взвод* | перезаряжа* | восстанавлива*ся) <n:> TURN | (?<=\. )<word> (в | за) <n:> TURN(?= \.|$)
      daily:
        ru: По _ в ход
        en: _ a turn
        offers: [1, 2, 3, 1d6]
        blank: amount
        line: 'item: made $_, store 99'
        spent: true
        cue: >-
          (?<![+-])(по )?<amount:> (?!раз|каст|заряд|применен|попыт)(<word> ){0,2}(в | за | a | per) TURN
          | (в | за | EACH) TURN (\w+ )?<make> (по )?<amount:>(?! [A-Z]) | (в|за) TURN ~ <amount:> штук* | <make> (в|за) TURN (по )?<amount:>
          | (в|за) TURN (по )?<amount:>(?= (штук*|[,.])|$) | <make> по <amount:>(?! [A-Z]) | (в | за) TURN (я )?<make> <amount:>(?! [A-Z])
          | (?<=[.,] )(в | за) TURN (по )?<amount:> (?!раз|каст|заряд|применен|попыт|ус)<word>(?= [,.]|$)
        cues: {'1': '(по )?штук[ае] (в|за) TURN | <make> (по )?<word> (в|за) TURN | (?<=[.,] )<word> (в | за) TURN (осилю | <make>) | (?<=\. )(?!раз )<word> в TURN(?= \.|$)'}
        hint: одноразов* | расходник* | single-use

  price:
    ru: Цена
    en: Price
    weighty: true
    options:
      none: {ru: Даром, en: Free}
      dice:
        ru: 'Кубики: _'
        en: 'Dice: _'
        offers: [1, 2]
        cost: $_ dice
        cue: >-
          (?<!не может )(?<!не могут )(за | трат* | потрат* | стоит | цен(а|ой) | сжига(я|ю) | сжечь | жгу | costs? | spend*) (: |- )?((ALLY|ALLIES|на это|действие и|мне|L_<id>) )?(<n:> )?(ALLY |ALLIES )?DICE
          | (трат* | сжига* | расход*) (<n:> )?<extra> DICE
      hp:
        ru: 'Хиты: _'
        en: 'HP: _'
        offers: [1, 2]
        cost: $_ HP
        cue: >-
          (за | трат* | потрат* | стоит | цен(а|ой) | плат* | плачу | жертв* | сжига* | отда* | costs? | spend*) (: )?(ALLIES |ALLY )?(<n:> )(ALLIES |ALLY |собственн* )?HP
          | (EACH )?(применени* | каст* | заклинание | использовани*) (отнима* | стоит | снима* | забира* | обходится) (у )?(L_<id> |меня |мне |владел* )?(в )?<n:> HP
          | (плачу | плат[ия]т | отдаю) (за EACH \w+ )?<n:> (своими |собственн* |ALLIES )?HP
      captive: {ru: 'Пленник: _', en: 'Prisoner: _', of: kind, cost: '1 victim where prisoner and #$_', cue: '(<offers_up> | прино* в жертву) ~ <captive> E_<id:> | (?<!EACH )пленного E_<id:>(?= (\w+ ){0,3}?(в жертву | на алтар* | \w+[ае](ют|ем)))'}
      prisoner:
        ru: 'Пленники: _'
        en: 'Prisoners: _'
        offers: [1]
        cost: $_ victim where prisoner
        cue: '(жертв* | реж* | казн* | сжига* | скармлива* | отда* | убива* | пыта* | прино* | вар* | съеда* | топ* | веша* | прода* | sacrific*) ~ (<n:> )?(пленн* | prisoners?) | пленн* ~ (в жертву | на алтар*) | (бер[еу][тм]? | забира* | допрашива* | трат* | расход* | стоит | цен(а|ой) | за) (по )?<n:> (пленн* | узник*) | (<offers_up> | допрашива* | отпуска* | обменива* | расход* | (за)?бер[еу][тм]?) ~ (<n:> )?<captive> | <captive> (\w+ )?(прода* | обраща[ею]м | превраща[ею]м | переделыва* | <offers_up>) | (выкуп* | откуп*) за (EACH )?<captive> | (?<!EACH )(1 )?(пленного | пленника | узника)(?= (\w+ ){0,2}?(<offers_up> | \w+[ая](ют|ем) (в | на | под)))'
      prisoners: {ru: Пленники без счёта, en: Any prisoners, cost: 1 victim or more where prisoner}
      kin3: {ru: 'Три жертвы (_)', en: 'Three victims: _', of: minion, cost: '3 victims where #$_', cue: '(<offers_up> | прино* в жертву | цена :? | стоит) ~ 3 (\w+ )?K_<id:> | (прино* )?3 K_<id:> (в жертву | на алтар*)'}
      kin2: {ru: 'Две жертвы (_)', en: 'Two victims: _', of: minion, cost: '2 victims where #$_', cue: '(<offers_up> | прино* в жертву | цена :? | стоит) ~ 2 (\w+ )?K_<id:> | (прино* )?2 K_<id:> (в жертву | на алтар*)'}
      kins: {ru: 'Жертвы без счёта (_)', en: 'Any number: _', of: minion, cost: '1 victim or more where #$_'}
      kin:
        ru: 'Жертва: _'
        en: 'Victim: _'
        of: minion
        cost: '1 victim where #$_'
        cue: >-
          (жертв* | <offers_up> | ценой) ~ K_<id:> | (прино* |отда* )?(1 )?K_<id:> (в жертву | на алтар*)
          | (1 )?K_<id:> (\S+ ){0,2}?(в жертву | на алтар*)
      lowly: {ru: 'Жертвы 1 УС: _', en: 'Victims of tier 1: _', offers: [1], cost: $_ victims where tier of chosen = 1, cue: '(<offers_up> | в жертву) (<n:> )?~ 1(th)? ус'}
      victims: {ru: Жертвы без счёта, en: Any victims, cost: 1 victim or more}
      victim:
        ru: 'Жертвы: _'
        en: 'Victims: _'
        offers: [1, 2]
        cost: $_ victims
        cue: '(отда[юе]м? | реж(ем|у) | казн(им|ю)) <n:>(?= [а-я]+(ому|ему|ой)( |$)) | <offers_up> (<n:> )?(случайн* |люб* |сам* слаб* )?(ALLY |ALLIES )?(?!сво[еюи])<ours>(?! (HP|DICE|TURN|C_)) | (прино* | отда*) (<n:> )?~ в жертву( <n:>)?(?: (ALLY |люб* )?<ours>)? | жертвуе* (<n:> )?\w+ | прино* жертву | (скидыва* | броса* | топим | съеда* | режем | сжига* | скармлива* | убива* | казн* | отда*) ~ <n:> (миньон* | существ* | ALLIES | ALLY | твар*)(?! HP) | sacrific* (<n:> )?\w+'
      slain_kin: {ru: 'Гибнет: _', en: 'One dies: _', of: minion, if: 'number of allies (#$_) at least 1', after: 'for weakest ally where #$_ (kill chosen)'}
      slain: {ru: Гибнет слабейший, en: The weakest dies, if: number of allies (not Lord) at least 1, after: for weakest ally where not Lord (kill chosen)}
      life:
        ru: Сам гибнет
        en: Its own life
        after: kill self
        cue: >-
          (сам | сама | носитель | смертник | подрывник) (при этом |тоже )?(?!\w+ай )<dies> | ценой (своей |собственной )?HP
          | ценой (своей |собственной )?жизни | самоподрыв* | камикадзе | вместе с собой | (взрыва* | подрыва*) (себя | вместе с (ней | ним))
          | (?<=[.,] )<kin> (, \w+ , |при этом |тоже |конечно |естественно |- )?(<dies> | все(?= [,.]|$)) | (?<=[.,] )<kin> <dies>(?= \.|$)
          | (?<=атаки )взрыва[ею]тся | сам(а|и)? в 0
        shares: true
      crew: {ru: 'Расчёт: _', en: A crew of _, offers: [2], cost: a crew of $_, cue: '(расчет* | обслуг* | экипаж* | crew of) (из |: |- )?<n:>( <kin>)? | <n:> (<kin> |бойца |существа )(в |для )?(расчет* | обслуг*) | (обслужива* | толкают | крутят | заряжают | управляют) <n:>( <kin>)?'}
      fear: {ru: 'Страх: _', en: _ fear, offers: [1], cost: $_ fear, cue: '<pays> -?<n:> C_fear'}
      power: {ru: 'Власть: _', en: _ power, offers: [1], cost: $_ power, cue: '<pays> -?<n:> C_power'}
      knowledge: {ru: 'Знания: _', en: _ knowledge, offers: [1], cost: $_ knowledge, cue: '<pays> -?<n:> C_knowledge'}
      gold: {ru: 'Золото: _', en: _ gold, offers: [1], cost: $_ gold, cue: '<pays> -?<n:> C_gold'}
      souls:
        ru: 'Заряды от убитых врагов: _'
        en: 'Charges from the slain: _'
        offers: [1, 5]
        cost: '$_ from counter #souls'
        lines: |
          counter: #souls ru «заряды» en «charges», per campaign

          for: enemies; when: death; then: counter #souls +1
      questioned:
        ru: Каждый пленник по разу
        en: Each prisoner once
        if: 'number of prisoners (counter #asked of chosen = 0) at least 1'
        after: 'for random prisoners where counter #asked of chosen = 0 (counter #asked of chosen = 1)'
        lines: 'counter: #asked ru «допросы» en «questionings», per campaign, for each creature'

  often:
    ru: Как часто
    en: How often
    first: [any, 'battle:1', 'battle:2', round]
    weighty: true
    options:
      any: {ru: Без ограничений, en: No limit}
      side:
        ru: 'За бой на всех: _'
        en: _ a battle among all
        offers: [1]
        limit: $_ times per battle for each side
        cue: (<n:> )?(раза? )?(за | в) BATTLE на (всех | (всю|все|весь) \w+) | (?<=[.,] )<n:> (за | в) BATTLE
        cues:
          '1': >-
            1th(?= (убийств* | кров*) (в|за) BATTLE) | 1th (убит(ый|ая|ое) | павш(ий|ая|ее) | погибш(ий|ая|ее))
            | 1th(?= (же |, )?(FOE|E_<id>|вошедш*|кто) (, )?(котор* |кто )?(<enters>|атак|удар|пош[её]л)) | 1th(?= <enters>)
      battle:
        ru: _ за бой
        en: _ a battle
        offers: [1, 2]
        limit: $_ times per battle
        cue: >-
          (<n:> )?(раза? | times) (за | в | на | a | per) BATTLE | (за|в) BATTLE (только )?<n:> раза? | не (больше | более | чаще) <n:> (за|в) BATTLE
          | 1th (же )?((попавш* | пропущенн* | полученн* | удачн* | успешн* | вражеск* | смертельн*) (по \S+ )?)?(удар | атак[аеу]
          | попадани* | выстрел*)( по <them>)?( (в|за) (EACH )?BATTLE)?(?! ROUND) | (1 )?(попытк* | применени* | заряд* | каст*) (за|в|на) BATTLE
          | <n:> (попытк* | применени* | заряд* | каст*)(?! (за|в) TURN)( (за|в|на) BATTLE)?
          | (1th | первые) <n:> (атак* | удар* | попадани* | выстрел*)( по <them>)?( (в|за) (EACH )?BATTLE)? | 1 раз(?= [^вз])(?! на)
          | 1th (за | в) BATTLE(?= (\w+ ){0,4}?(атака|удар|попадание))
          | (?<![+-])<n:> выстрел* (за | в) BATTLE
      round:
        ru: Раз в раунд
        en: Once a round
        limit: once per round
        cue: >-
          (1 )?(?<![2-9] )раза? (за | в | a | per) ROUND | не (больше | более | чаще) 1 (раза )?(за | в) ROUND
          | (макс | максимум) 1 (раза? )?(за | в) ROUND
      rounds:
        ru: Раз в _ раунда
        en: Once in _ rounds
        offers: [2, 3]
        limit: once per $_ rounds
        cue: '(1 )?раза? (в | за | per | in | EACH) <n:> ROUND | EACH (<n:> | <n:>th) ROUND | (перезаря* | откат | кулдаун) <n:> ROUND'
        cues: {'2': 'через ROUND | ROUND (на )?перезаря* | перезаря* ROUND'}
      ever: {ru: Раз за кампанию, en: Once a campaign, limit: once per campaign, cue: '(1 )?раз (за | в | на) (всю )?(игру | кампанию | партию | сезон | жизни) | once (a | per) (game | campaign)'}
      daily:
        ru: _ за ход
        en: _ a turn
        offers: [2, 3]
        limit: $_ times per turn
        cue: (?P<_>[2-9]) (раза? | каст* | заряд* | применени* | попыт*) (за | в) TURN
      turn:
        ru: Раз в ход
        en: Once a turn
        limit: once per turn
        cue: (1 )?раза? (за | в | a | per) TURN | 1 (каст | заряд | применение | попытка) (за | в) TURN
        shares: true
      turns: {ru: Раз в _ хода, en: Once in _ turns, offers: [3], limit: once per $_ turns, cue: 'раза? (в | за | per) <n:> TURN', shares: true}
      side_round: {ru: Раз в раунд на всех, en: Once a round among all, limit: once per round for each side}
