# The slots that patterns share. Their cues are looked for in this order, and a later one cannot use an earlier one's words.
#
# A slot:     `reach`  how far from a pattern's sign its cue may stand: `bound` (inside the sign), `near` (in its part of
#                      the sentence, or in a sentence with no rule of its own), `leading` (also ahead of several signs)
#                      or `wide` (anywhere in the sentence)
#             `late`   is looked for after the signs;  `shares`  takes no words from others;  `many`  holds several options
#             `yields`  whose words a late or sharing slot cannot use;  `in_name`  an idea's name may fill it
#             `weighty`  a pattern that lacks it fits an idea that has it badly
#             `first`  what its menu opens with
# An option:  `ru`, `en`  its button, where _ is its blank;  `offers`, `of`, `blank`  what the blank may be
#             `cue`, `cues`  the words for it, the latter by what they put in the blank
#             `hint`  words that count only if no cue does;  `crafts`  the only ones in which its words count
#             `like`  the option whose `reads` it shares
#             the rest are the pieces of keyword form that it adds to a rule. `test` is about $x, whoever that is.
# The first option is the default, unless the pattern has its own.

slots:
  made:
    ru: Запас
    en: Supply
    in_name: true
    first: [none, single, 'daily:1', 'daily:2', 'daily:1d6', 'slow:2']
    reach: wide
    options:
      none: {ru: Не предмет, en: Not an item}
      single:
        ru: Один предмет
        en: A single item
        line: 'item: at once 1'
        cue: >-
          (в )?(1 | единственн*) экземпляр* | (всего|только) 1 (штук* | так*) | (он|она|оно) (такой |такая |такое )?1 | единственн* | жезл | обладател[ью] | 1 на (все|всю|всех) | (всего|только) 1(?= [,.]|$) | уникальн* | артефакт*
          | владел(ец|ьц[ау]) | носящ* | кто (его |ее )?(носит | надел | наденет) | кольц[оа] | перстень | амулет | талисман | медальон | корон[ау] | плащ | ring | amulet | wearer | owner | only 1
      few: {ru: 'Предметов: _', en: _ items, offers: [2, 3], line: 'item: at once $_, store $_', cue: '(всего | только | есть) <n:> штук* | <n:> штук* (всего | на всех)'}
      slow:
        ru: Штука в _ хода
        en: One in _ turns
        offers: [2]
        line: 'item: made 1, every $_ turns, store 99'
        spent: true
        cue: '<make> ~ (раз в | за | в | EACH) <n:> TURN | 1 (<word> )?(в|за) <n:> TURN'
      daily:
        ru: По _ в ход
        en: _ a turn
        offers: [1, 2, 3, 1d6]
        blank: amount
        line: 'item: made $_, store 99'
        spent: true
        cue: >-
          (?<![+-])(по )?<amount:> (?!раз)(<word> ){0,2}(в | за | a | per) TURN | (в | за | EACH) TURN (\w+ )?<make> (по )?<amount:>(?! [A-Z])
          | (в|за) TURN ~ <amount:> штук* | <make> (в|за) TURN (по )?<amount:> | (в|за) TURN (по )?<amount:>(?= (штук*|[,.])|$) | <make> по <amount:>(?! [A-Z])
        cues: {'1': '(по )?штук[ае] (в|за) TURN | одноразов* | <make> по <word> (в|за) TURN'}

  price:
    ru: Цена
    en: Price
    weighty: true
    reach: wide
    options:
      none: {ru: Даром, en: Free}
      dice:
        ru: 'Кубики: _'
        en: 'Dice: _'
        offers: [1, 2]
        cost: $_ dice
        cue: '(за | трат* | потрат* | стоит | цен(а|ой) | сжига(я|ю) | сжечь | жгу | costs? | spend*) (: )?((ALLY|ALLIES|на это|действие и) )?(<n:> )?DICE'
      hp:
        ru: 'Хиты: _'
        en: 'HP: _'
        offers: [1, 2]
        cost: $_ HP
        cue: '(за | трат* | потрат* | стоит | цен(а|ой) | плат* | плачу | жертв* | сжига* | отда* | costs? | spend*) (: )?(ALLIES |ALLY )?(<n:> )(ALLIES |ALLY |собственн* )?HP | сам* теря* <n:> HP'
      prisoner:
        ru: 'Пленники: _'
        en: 'Prisoners: _'
        offers: [1]
        cost: $_ victim where prisoner
        cue: '(жертв* | реж* | казн* | сжига* | скармлива* | отда* | убива* | пыта* | прино* | вар* | съеда* | топ* | веша* | прода* | sacrific*) ~ (<n:> )?(пленн* | prisoners?) | пленн* ~ (в жертву | на алтар*) | (бер[еу][тм]? | забира* | допрашива* | трат* | расход* | стоит | цен(а|ой) | за) (по )?<n:> (пленн* | узник*)'
      kin:
        ru: 'Жертва: _'
        en: 'Victim: _'
        of: minion
        cost: '1 victim where #$_'
        cue: '(жертв* | реж(ем|у) | сжига* | скармлива* | съеда* | топ(им|лю) | sacrific*) ~ K_<id:> | (прино* |отда* )?(1 )?K_<id:> (в жертву | на алтар*)'
      victim:
        ru: 'Жертвы: _'
        en: 'Victims: _'
        offers: [1, 2]
        cost: $_ victims
        cue: '(прино* | отда*) (<n:> )?~ в жертву( <n:>)? | жертвуе* (<n:> )?\w+ | прино* жертву | (скидыва* | броса* | топим | съеда* | режем | сжига* | скармлива* | убива* | казн* | отда*) ~ <n:> (миньон* | существ* | ALLIES | ALLY | твар*)(?! HP) | sacrific* (<n:> )?\w+'
      crew: {ru: 'Расчёт: _', en: A crew of _, offers: [2], cost: a crew of $_, cue: '(расчет* | обслуг* | экипаж* | crew of) (из |: |- )?<n:>( <kin>)? | <n:> (<kin> |бойца |существа )(в |для )?(расчет* | обслуг*) | обслужива* <n:>( <kin>)?'}
      fear: {ru: _ страха, en: _ fear, offers: [1], cost: $_ fear, cue: '<pays> <n:> C_fear'}
      power: {ru: _ власти, en: _ power, offers: [1], cost: $_ power, cue: '<pays> <n:> C_power'}
      knowledge: {ru: _ знаний, en: _ knowledge, offers: [1], cost: $_ knowledge, cue: '<pays> <n:> C_knowledge'}
      gold: {ru: _ золота, en: _ gold, offers: [1], cost: $_ gold, cue: '<pays> <n:> C_gold'}

  often:
    ru: Как часто
    en: How often
    first: [any, 'battle:1', 'battle:2', round]
    reach: wide
    options:
      any: {ru: Без ограничений, en: No limit}
      side:
        ru: 'За бой на всех: _'
        en: _ a battle among all
        offers: [1]
        limit: $_ times per battle for each side
        cue: '(<n:> )?(раза? )?(за | в) BATTLE на (всех | (всю|все|весь) \w+) | (?<=[.,] )<n:> (за | в) BATTLE'
        cues: {'1': '1th (убит(ый|ая|ое) | павш(ий|ая|ее) | погибш(ий|ая|ее))'}
      battle:
        ru: 'За бой: _'
        en: _ a battle
        offers: [1, 2]
        limit: $_ times per battle
        cue: '(<n:> )?(раза? | times) (за | в | на | a | per) BATTLE | (за|в) BATTLE (только )?<n:> раза? | не (больше | более | чаще) <n:> (за|в) BATTLE | 1th (удар | атак[аеу] | попадани* | выстрел*)(?= (в|за) BATTLE| [^R])'
      round: {ru: Раз в раунд, en: Once a round, limit: once per round, cue: '(1 )?(?<![2-9] )раза? (за | в | a | per) ROUND'}
      rounds:
        ru: Раз в _ раунда
        en: Once in _ rounds
        offers: [2, 3]
        limit: once per $_ rounds
        cue: '(1 )?раза? (в | за | per | in | EACH) <n:> ROUND | EACH (<n:> | <n:>th) ROUND | (перезаря* | откат | кулдаун) <n:> ROUND'
        cues: {'2': 'через ROUND | ROUND (на )?перезаря* | перезаря* ROUND'}
      turn: {ru: Раз в ход, en: Once a turn, limit: once per turn, cue: '(1 )?раза? (за | в | a | per) TURN', shares: true}
      turns: {ru: Раз в _ хода, en: Once in _ turns, offers: [3], limit: once per $_ turns, cue: 'раз (в | за | per) <n:> TURN', shares: true}

  rounds:
    ru: В какие раунды
    en: Which rounds
    reach: leading
    options:
      any: {ru: В любые, en: Any}
      first:
        ru: Первые _
        en: The first _
        offers: [1, 2, 3]
        if: round number at most $_
        cue: '(1th | первы[ех]) <n:> ROUND | <n:> (1th | первы[ех]) ROUND | до <n:>th ROUND | хватает (только |лишь )?на <n:> ROUND'
        cues: {'1': '(?<!после )1th (же )?ROUND | 1th залп*'}
      from:
        ru: С _-го
        en: From round _
        offers: [2, 3, 4]
        if: round number at least $_
        cue: '(с | со | from) <n:>(th)? ROUND | (с | со) <n:>th(?! (RANK|TURN)) | from ROUND <n:>'
      after: {ru: После _-го, en: After round _, if: round number above $_, cue: '(после | after | спустя | через) <n:>(th)? ROUND'}
      only: {ru: Только в _-м, en: In round _, if: round number = $_, cue: '(в | во | на | in) <n:>th ROUND'}
      even: {ru: В чётные, en: Even ones, if: round number multiple of 2, cue: 'четн* ROUND | even ROUND'}
      odd: {ru: В нечётные, en: Odd ones, if: not (round number multiple of 2), cue: 'нечетн*( ROUND)? | odd ROUND'}
      later: {cue: 'потом | затем | дальше | после этого | в остальны* | в следующи* | later | afterwards | then', shares: true}

  die:
    ru: Какой кубик
    en: Which die
    reach: wide
    options:
      own:
        ru: Отдельный к_
        en: A d_ of its own
        offers: [6, 20]
        text: 1d$_
        cue: '(кида* | броса* | кин* | брос* | катаю | roll*) (\w+ ){0,3}?(?<!вместо )1d<n:>(?! (DMG|<element>|HP|по|всем|вместо)) | (?<=[\d+] )(на | из | on) 1d<n:> | на 1d(?P<_>20)(?! DMG) | (на )?1d<n:>(?= (: |, |- )?(на |если |при |выпа* )?<faces> (?!ROUND|TURN|раз|штук|FOE|случайн))'
        cues: {'6': '(кида* | броса*) DICE'}
      damage: {ru: Кубик урона, en: The damage die, text: damage die, cue: '(на )?(DICE | броске) DMG(?! ~ 1d) | (?<=[\d+] )на DMG | на DMG(?= (выпа*|<faces>)) | DMG DICE | DMG die'}
      hit: {ru: Кубик попадания, en: The die to hit, text: hit die, cue: '(DICE | броске) (на )?<aim> | (?<=[\d+] )на <aim> | на <aim>(?= выпа*) | hit die'}

  roll:
    ru: На каком броске
    en: On what roll
    reach: leading
    options:
      any: {ru: Без броска, en: No roll}
      faces:
        ru: На _
        en: On _
        offers: [6, 5-6, 4-6, 1, 20]
        blank: faces
        cue: >-
          (выпа* | выкин* | выброси* | натуральн* | чист* | on a | rolls?) (на \S+ (DMG )?)?(натуральн* |чист* )?<faces:>(?! (<unit>)(?<!DICE)(?<!ROUND)(?<!TURN))
          | (на | при | on) (?P<_><span> | \d\d?\+ | 6 | 20)(?! <unit>) | (на | при) <faces:>(?= (на|из) (DICE|DMG|1d|<aim>|брос))
          | ((?<=[,.:;(-] ) | (?<= [аи] ) | (?<= но ))(на | при | если) <faces:>(?! (<unit> | <being>))
          | (?<=[:,;.] )<faces:>(?= (- |: |это |[+-]\d|ничего|<gets> |приход|прибега)) | (?<=[:,;.] )<span:> | <faces:>(?= на (DICE|1d))
        cues: {'20': 'крит(е|ом|ах|ы|ическ*)? | crits?'}
      chance:
        ru: Шанс _%
        en: _% chance
        offers: [25, 50]
        if: chance $_%
        cue: '<n:>%'
        cues: {'50': '50 на 50 | через раз | в (0.5 | половине) случаев', '17': '1 из 6 | 1 к 6', '33': '1 из 3', '25': '1 из 4'}

  per:
    ru: За каждого
    en: For each
    weighty: true
    options:
      none: {ru: Один раз, en: Flat}
      fallen: {ru: Павшего союзника, en: Fallen ally, text: number of allies who fought (dead), cue: '(за|for) EACH (павш* | погибш* | fallen)(?! FOE)( ALLY)? | за EACH (убит* | мертв*) (ALLY|из ALLIES) | за EACH (ALLY | ALLIES) (, )?(павш* | погибш* | убит*)'}
      slain: {ru: Убитого врага, en: Slain enemy, text: number of enemies who fought (dead), cue: '(за|for) EACH (убит* | павш* | побежденн* | труп | slain)( FOE)?', shares: true}
      tally: {ru: 'Убитых врагов: _', en: _ slain enemies, offers: [3], text: (number of enemies who fought (dead) / $_), cue: '(за|for) EACH <n:> (убит* | побежденн* | труп* | slain)( в BATTLE)?( FOES?)?'}
      kills: {ru: Своё убийство, en: Kill of its own, text: kills}
      prisoner: {ru: Пленника, en: Prisoner, text: number of prisoners, cue: '((за|с|for) )?EACH (пленн* | узник* | prisoner)'}
      kin: {ru: 'Своего: _', en: 'Our _', of: minion, text: 'number of allies (#$_)', cue: '(за|с|for) EACH (\w+ )?[KT]_<id:>(?! <dies>) | EACH [KT]_<id:>(?= (\w+ ){0,2}(приносит|дает) \+?<n> C_)'}
      mate: {ru: Соседа по эшелону, en: Rank-mate, text: number of allies in own rank (not the holder), cue: 'за EACH (сосед* | ALLY (рядом | в ~ RANK))'}

  cap:
    ru: Потолок
    en: Cap
    reach: wide
    options:
      none: {ru: Без потолка, en: No cap}
      n: {ru: Не больше _, en: At most _, offers: [2, 3, 5], text: $_, cue: '(максимум | макс | не (больше|более|выше) | потолок | up to | at most | max) [+-]?<n:>(?! раз) | до [+-]<n:>'}

  when:
    ru: Когда
    en: When
    first: [hit, action, before, turn, use, kill, victory, struck, death, round, 'every:3', ally_dies, after]
    reach: leading
    weighty: true
    options:
      ally_dies:
        ru: Когда гибнет свой
        en: An ally dies
        when: death
        foe: attacker
        cue: >-
          <dies> ~ (ALLY | ALLIES | сосед* | сородич*) | (ALLY | из ALLIES | сородич*) ~ <dies> | (смерт* | гибел*) ~ (ALLY | ALLIES) | (убива[ю]т | убили | убьют) ~ (ALLY | ALLIES)
      kill:
        ru: Убив врага
        en: On a kill
        when: kill
        foe: target
        cue: >-
          (?<!мгновенно )(?<!сразу )<kills>(?! (сразу|мгновенно|на месте|наповал))( FOE)? | (после | за | при) (EACH )?убийств* | (за|с) EACH убит*( FOE)? | on a kill
        hint: убит(ый|ого|ые|ых) (\S+ ){0,2}?FOES? | FOE <dies> | убит(ый|ые)
      death:
        ru: Погибая
        en: On death
        when: death
        foe: attacker
        cue: >-
          <if> (\S+ ){0,3}?<dies>(?! FOE) | (при | после | перед) (своей |его |их )?(смерт* | гибел*) | умирая | погибая | подыхая | посмертн* | on death | <if> (его|их|ее) (убива* | убь* | убили) | (сдох* | погибш* | умерш* | дохл*)(?= K_)
      dodged: {ru: Враг промахнулся, en: An enemy misses, when: dodged, foe: attacker, cue: '(FOE | кто) ~ (промах* | промаз* | мажет | misses) | промах* FOE | по (нему|ним|ALLY|ALLIES) ~ (промах* | промаз*)'}
      miss: {ru: Промахнувшись, en: On a miss, when: miss, foe: target, cue: '(при | после) промах* | промахну* | промазал* | on a miss'}
      melee:
        ru: Получив удар вблизи
        en: Struck in melee
        when: after taking damage
        if: attacker is hostile and attacker wields melee
        foe: attacker
        cue: (кто | <if> | FOE | FOES | EACH | любой) (, (кто|котор*) )?~ <strikes> (\S+ ){0,4}?(в ближнем( BATTLE)? | вблизи | врукопашную | в рукопашн* | вплотную | в упор | in melee)
      struck:
        ru: Получив удар
        en: When struck
        when: after taking damage
        if: attacker is hostile
        foe: attacker
        cue: >-
          (кто | FOE | котор*) (\w+ )?<strikes> (по )?(ALLY | ALLIES | их | его | нему | ним | носител* | владел* | <kin> | меня) | кто (их | его | по ним | по нему) <strikes> | по (нему | ним | мне | ALLY | ALLIES | бойцу | <kin>) <strikes>
          | <if> (его|их|ее|меня) (<strikes> | ранят) | получ(ив|ил|ая) (DMG | удар | ран*) | при получении (DMG|удара) | (кого | его | если) ранили(?! W_) | получивш* (DMG | ран* | удар) | ударивш* | обидчик* | when (hit | struck)
      hit:
        ru: Попав по врагу
        en: On a hit
        when: after a hit
        foe: target
        cue: (при | после | за | с) (EACH |успешн* |удачн* )?(попадани* | удар(е|а|ом) | укус*) | EACH (попадани* | удар) | on (a )?hit
        hint: <hits> | подстрел* | ранен(ый|ые) (\w+ )?W_<id>
      victory: {ru: После победы, en: After a victory, when: victory, public: true, cue: '(после | за | при | с) (EACH )?(побед* | выигранн* BATTLE) | (EACH )?побед[ау] | победил* | побежда* | выигра* | отби(ли|тый|того) ~ набег* | victory | we win'}
      defeat: {ru: После поражения, en: After a defeat, when: defeat, public: true, cue: 'поражени* | проигр* | defeat'}
      after: {ru: После боя, en: After a battle, when: after battle, public: true, cue: '(после | в конце | after( a)?) (EACH )?BATTLE'}
      before:
        ru: Перед боем
        en: Before a battle
        when: before battle
        public: true
        cue: (перед | до | в (самом )?начале | до начала | перед началом | на старте | before( a| the)? | start of( a| the)?) (EACH )?(BATTLE | набег*) | на входе | при входе
      use: {ru: По приказу Лорда, en: On its Lord's order, when: use, public: true, crafts: [ritual], cue: 'по (моему )?(приказу | желанию) | (раз (в|за) (<n> )?TURN )?(я |L_cleric )?(могу | можем | можно | L_cleric может) | проводим обряд | on order'}
      round: {ru: Каждый раунд, en: Every round, when: round start, public: true, cue: '(в (начале|конце) )?EACH ROUND | в (начале|конце) ROUND | (в | за | a | per) ROUND | в начале (своего|его) TURN'}
      peace: {ru: Ход без боя, en: A turn of peace, when: turn end, if: battles this turn = 0, public: true, cue: '(EACH )?TURN без BATTLE | (EACH )?мирн* TURN | (не было | нет) (ни 1 )?BATTLE | TURN ~ без BATTLE'}
      every:
        ru: Раз в _ хода
        en: Every _ turns
        offers: [2, 3, 4]
        when: every $_ turns
        public: true
        cue: 'раз (в | за) <n:> TURN | EACH (<n:> | <n:>th) TURN'
        cues: {'2': 'через TURN(?= [^.])', '7': 'раз в неделю'}
      turn_end: {ru: В конце хода, en: At a turn's end, like: turn, when: turn end, public: true, cue: 'в конце (EACH )?TURN | end of (EACH |the )?TURN'}
      turn: {ru: Каждый ход, en: Every turn, when: turn start, public: true, cue: '(в начале )?EACH (TURN | утро | ночь | вечер) | в начале TURN | (раз )?(в | за | a | per) TURN'}
      action:
        ru: Вместо атаки
        en: As an action
        when: action
        cue: >-
          вместо (своей )?(атаки | удара | укуса | выстрела | действия) | действием | трат* (ALLY |свое )?(действие | TURN) | as an action | instead of attacking
        hint: >-
          каст(ую|ует|ануть|ану) | колду* | наклад* | насыла* | мет(нул|ает|ают|аем|ать|нуть) | швыр* | кида(ет|ют|ем|ешь|ется)(?! (1d|DICE))
          | кинул | бросил | бросок(?= [,:-]) | броса(ет|ют|ется|ем|ешь)(?! (1d|DICE)) | выпи(л|в*|ть) | пьет | пьют | глотн* | хлебн* | подрыва* | использу* | закидыва* | запуска* | casts? | throw* | drinks?
      once: {ru: Один раз при запуске, en: Once at the start, when: at once, public: true, cue: 'разово | единоразово | сразу же навсегда'}
      hired: {ru: При найме, en: On hire, when: hired, cue: 'при найме | за EACH (нанят* | новобранц* | рекрут* | найм*) | EACH (нов* )?(нанят* | новобранец | новичок | новый рекрут) | <if> ~ нанима* | on hire'}
      sacrificed: {ru: При жертве, en: On a sacrifice, when: sacrificed, cue: '(за|с) EACH (жертв* | принесенн*) | при жертвоприношении'}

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

  stacks:
    ru: Складывается
    en: Stacking
    weighty: true
    reach: wide
    options:
      'no': {ru: Не складывается, en: Does not stack, text: '', cue: 'не (складыва* | стака* | суммир* | копится) | (does not | doesnt) stack'}
      'yes': {ru: Складывается, en: Stacks, text: ', stacks', cue: 'складыва* | стака* | суммир* | копится | накаплива* | stacks | за EACH', shares: true}

  term:
    ru: На сколько
    en: For how long
    reach: wide
    shares: true
    options:
      ever: {ru: Навсегда, en: For good, text: '', cue: 'навсегда | насовсем | перманентн* | for good | permanently'}
      turns:
        ru: 'Ходов: _'
        en: 'Turns: _'
        offers: [1, 2, 3]
        text: for $_ turns
        cue: '(на | служит | служат | живет | длится | держится | for) (бесплатно |даром |нам )?<n:> TURN'
        cues: {'1': 'на (этот |следующий )?TURN | до (конца | следующего) (следующего )?TURN | временн*'}

  lasts:
    ru: Сколько длится
    en: How long
    reach: wide
    weighty: true
    shares: true
    options:
      battle: {ru: До конца боя, en: The whole battle, text: until the battle ends, cue: 'до конца BATTLE | на (весь |этот )BATTLE | (for the|rest of the) BATTLE'}
      day: {ru: До конца дня, en: The whole day, text: until the day ends, cue: 'до конца TURN | на (весь|этот|целый) TURN | (на|в) (следующ* | ближайш*) BATTLE'}
      rounds:
        ru: 'Раундов: _'
        en: 'Rounds: _'
        offers: [1, 2, 3, 1d3]
        blank: amount
        text: $_
        cue: '(?<!раз в )(?<!раз за )(?<!EACH )(?<!1th )(?<!первые )(?<!через )(?<!после )(?<!строится )(?<!за )(?<!в )<amount:> (следующ* )?(ROUND | TURN)(?! перезар*) | ROUND <n:>(?= [,.]|$)'
        cues: {'1': '(на | for a) (следующий )?ROUND | (в )?следующ* (ROUND | TURN | удар | атак*) | до (конца | следующего) ROUND | (тот | он | FOE | целый | потом) ROUND'}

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

  element:
    ru: Вид урона
    en: Damage type
    in_name: true
    shares: true
    options:
      plain: {ru: Обычный, en: Plain, text: ''}
      fire: {ru: Огонь, en: Fire, text: fire, cue: 'огн* | огон* | плам* | поджиг* | гор(ит|ят|ени*|ящ*|юч*) | фаербол* | зажигат* | fire* | burn*'}
      acid: {ru: Кислота, en: Acid, text: acid, cue: 'кислот* | acid'}
      cold: {ru: Холод, en: Cold, text: cold, cue: 'холод* | мороз* | ледян* | льдом | cold | frost'}
      lightning: {ru: Молния, en: Lightning, text: lightning, cue: 'молни* | электр* | током | lightning'}
      poison: {ru: Яд, en: Poison, text: poison, cue: 'яд(ом|а|у)? | ядовит* | отрав* | poison*'}
      piercing: {ru: Колющий, en: Piercing, text: piercing, cue: 'колющ* | piercing'}
      blunt: {ru: Дробящий, en: Blunt, text: blunt, cue: 'дробящ* | blunt'}
      slashing: {ru: Рубящий, en: Slashing, text: slashing, cue: 'рубящ* | slashing'}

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
      half: {ru: Половина урона, en: Half the damage, text: (blow damage / 2), cue: 'половин* | 0.5 | half'}
      all: {ru: Весь урон, en: All the damage, text: blow damage, cue: 'столько | DMG'}

  sides:
    ru: Кубик
    en: Die
    reach: bound
    options:
      n: {ru: к_, en: d_, offers: [8, 10, 12, 4], text: $_, cue: '(1d)?<n:>'}

  currency:
    ru: Чего
    en: Of what
    reach: bound
    options:
      gold: {ru: Золото, en: Gold, text: gold, cue: 'C_gold'}
      fear: {ru: Страх, en: Fear, text: fear, cue: 'C_fear'}
      power: {ru: Власть, en: Power, text: power, cue: 'C_power'}
      knowledge: {ru: Знания, en: Knowledge, text: knowledge, cue: 'C_knowledge'}
      all: {ru: Вся мотивация, en: All motivation, text: motivation, cue: 'MOTIVATION'}

  kin:
    ru: Кого
    en: What creature
    reach: bound
    options:
      kin: {ru: _, en: _, of: species, text: '#$_', cue: 'K_<id:>'}

  pay:
    ru: Содержание
    en: Upkeep
    reach: wide
    shares: true
    options:
      free: {ru: Бесплатно, en: Free, text: free}
      paid: {ru: За мотивацию, en: As usual, text: '', cue: 'за (обычную|свою) (цену | MOTIVATION) | не бесплатно | содержать ~ (надо | придется)'}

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

  # A stat block's. They are looked for only beside one.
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
