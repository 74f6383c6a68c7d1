# When a rule works, and for how long. ../catalogue.yaml describes the fields.

slots:
  rounds:
    ru: В какие раунды
    en: Which rounds
    options:
      any: {ru: В любые, en: Any}
      first:
        ru: По _-й раунд
        en: Up to round _
        offers: [1, 2, 3]
        if: round number at most $_
        cue: (1th | первы[ехм]) <n:> ROUND | <n:> (1th | первы[ех]) ROUND | до <n:>th ROUND | хватает (только |лишь )?на <n:> ROUND
        cues: {'1': '(?<!после )(?<!до )(?<!перед )1th (же )?ROUND | 1th залп*'}
      from:
        ru: С _-го
        en: From round _
        offers: [2, 3, 4]
        if: round number at least $_
        cue: (с | со | from) <n:>(th)? ROUND | (с | со) <n:>th(?! (RANK|TURN)) | from ROUND <n:> | начиная с <n:>(th)?( ROUND)?
      after: {ru: После _-го, en: After round _, if: round number above $_, cue: '(после | after | спустя | через) <n:>(th)? ROUND'}
      only: {ru: Только в _-м, en: In round _, if: round number = $_, cue: '(в | во | на | in) <n:>th ROUND | в (начале | конце) <n:>th ROUND'}
      even: {ru: В чётные, en: Even ones, if: round number multiple of 2, cue: 'четн* ROUND | even ROUND', shares: true}
      odd: {ru: В нечётные, en: Odd ones, if: not (round number multiple of 2), cue: 'нечетн*( ROUND)? | odd ROUND'}
      later: {cue: 'потом | затем | дальше | после этого | в остальны* | в следующи* | later | afterwards | then', shares: true}
      every: {ru: Каждый _-й, en: One in _, offers: [3], if: round number multiple of $_}

  when:
    ru: Когда
    en: When
    first: [hit, action, before, turn, use, kill, victory, struck, death, round, 'every:3', ally_dies, after]
    weighty: true
    options:
      lord_dies:
        ru: Когда падает Лорд
        en: A Lord falls
        when: death
        if: self is Lord
        foe: attacker
        cue: >-
          <if> (\S+ ){0,2}?(LORD | L_<id>) (\w+ )?(<dies> | пада* | упал*) | <if> (<dies> | пада* | убива[ю]т) (LORD | L_<id>)
          | (смерт* | гибел*) (LORD | L_<id>)
      ally_dies:
        ru: Когда гибнет свой
        en: An ally dies
        when: death
        foe: attacker
        cue: >-
          <dies> ~ (ALLY | ALLIES | сосед* | сородич*) | (ALLY | из ALLIES | сородич*) ~ <dies> | (смерт* | гибел*) ~ (ALLY | ALLIES)
          | (убива[ю]т | убили | убьют) ~ (ALLY | ALLIES) | <dies> (\S+ ){0,2}?(кто-то | кто-нибудь | 1) из (ALLIES | <kin>)
          | (пада[ею]т | пад[еу]т) (1 из ALLIES | ALLY) | <kills> (ALLY | ALLIES)
          | (кого-то | кого-нибудь | 1) из ALLIES (убива[ю]т | убили | убьют)
          | (завалили | прикончили | грохнули | положили | зарубили | замочили | потеряли) (кого-то |кого-нибудь |1 )?(из )?(ALLY | ALLIES)
      foe_enters:
        ru: Враг вышел вперёд
        en: An enemy comes forward
        when: moving
        holder: enemies
        if: rank = 1
        foe: self
        crafts: [invent, enchant, ritual]
        cue: (FOES? | кто | E_<id>) (, )?(котор* )?<enters> | (?<=1th )<enters>
      foe_attacks:
        ru: Враг идёт в атаку
        en: An enemy attacks
        when: attack begins
        holder: enemies
        if: self wields melee
        foe: self
        crafts: [invent]
        cue: >-
          (?<=1th )(FOE | кто) (, )?(котор* )?(атак(овав*|ует) | удари(т|вш*) | по[шй]* в атаку)( в ближнем( BATTLE)?)?
          | 1th (по[шй]* в атаку | атак(ующ|овавш)*) FOE
          | (?<=1th )FOE (, )?(котор* )?(пойдет | пошедш* | полезет | сунется) в (ближн* BATTLE | атаку | рукопашную)
      foe_steps:
        ru: Враг сделал шаг
        en: An enemy takes a step
        when: moving
        holder: enemies
        foe: self
        crafts: [invent, ritual]
        cue: <foe_moving>
      foe_moves:
        ru: Враг сменил эшелон
        en: An enemy changes rank
        when: enemy moves
        foe: target
        cue: (FOES? | кто | E_<id>) (, )?(котор* )?<enters> | <foe_moving>
      kill:
        ru: Убив врага
        en: On a kill
        when: kill
        foe: target
        cue: >-
          (?<!мгновенно )(?<!сразу )(?<!не )<kills>(?! больше)(?<!ее убил)(?<!его убил)(?<!ее убьет)(?! (сразу|мгновенно|на месте|наповал|ALLY|<kin>))( FOE)?
          | (после | за | при) (EACH )?убийств* | (за|с) EACH убит*( FOE)? | за EACH (мой |мое )?(ластхит | фраг | килл | убийство) | on a kill | EACH убийств* | (?<=1th )убийств*
        hint: (?<!из )убит(ый|ого|ые|ых) (\S+ ){0,2}?FOES? | FOE <dies> | убит(ый|ые)
      death:
        ru: Погибая
        en: On death
        when: death
        foe: attacker
        cue: >-
          <if> (\S+ ){0,3}?(?<!не )<dies>(?! FOE) | (при | после | перед) (своей |его |их )?(смерт* | гибел*) | умирая | погибая | подыхая | посмертн*
          | on death | <if> (его|их|ее) (убива* | убь* | убили) | (сдох* | погибш* | умерш* | дохл*)(?= K_) | (тому | того) (, )?кто (его|ее|их) <kills>
          | <if> (убива[ю]т | убили | убьют) <kin> | убит(ый|ая) (боец | <kin> | ALLY) | перед тем как (умереть | сдохнуть)
          | (?<=[.,] )<dies>(?= (- |, )?(взрыв|лопа)) | (FOE | кто) (, )?<kills> <kin>
          | <dies>(?= (- |, )(и )?(бабах|бум|взрыв))
      dying: {ru: Под смертельным ударом, en: About to be killed, when: before damage, if: blow damage at least HP and attacker is hostile, foe: attacker}
      dodged:
        ru: Враг промахнулся
        en: An enemy misses
        when: dodged
        foe: attacker
        cue: >-
          (FOE | кто) ~ (промах* | промаз* | мажет | misses) | промах* FOE | по (нему|ним|ALLY|ALLIES) ~ (промах* | промаз*) | FOE промахнуться
          | по <them> (выброш* | выпа* | выкин*) (\w+ )?1 | <if> FOE ([^\s.,]+ ){0,4}?промах* | по <kin> (промах* | промаз*)
          | кто ([^\s.,]+ ){1,6}?и (промах* | промаз* | не попал)
      miss:
        ru: Промахнувшись
        en: On a miss
        when: miss
        foe: target
        cue: (при | после | за) (EACH |своего |ALLY )?промах* | EACH промах | промахну* | промазал* | on a miss | <if> (\w+ )?(промах* | промаз* | мажет | не попал*) | промах (дает | -)
      melee:
        ru: Получив удар вблизи
        en: Struck in melee
        when: after taking damage
        if: attacker is hostile and attacker wields melee
        foe: attacker
        cue: >-
          (?!если (он|тот|убийца|бил) )(кто | <if> | FOE | FOES | EACH | любой) (, (кто|котор*) )?~ <strikes> (\S+ ){0,4}?(в ближнем( BATTLE)?
          | вблизи | врукопашную | в рукопашн* | вплотную | в упор | in melee) | кто (\w+ ){0,2}?(трон* | кусн* | схват*)
      struck:
        ru: Получив удар
        en: When struck
        when: after taking damage
        if: attacker is hostile
        foe: attacker
        cue: >-
          (кто | FOE | котор*) (\w+ )?<strikes> (по )?(ALLY | ALLIES | их | его | нему | ним | носител* | владел* | <kin> | меня)
          | кто (их | его | по ним | по нему) <strikes> | по (нему | ним | мне | ALLY | ALLIES | бойцу | <kin>) <strikes>
          | <if> (его|их|ее|меня) (<strikes> | ранят) | получ(ив|ил|ая) (DMG | удар | ран*) | при получении (DMG|удара)
          | (его | если) ранили(?! (из )?W_) | (?<!FOE , )(?<!FOE )получивш* (DMG | ран* | удар) | ударивш* | обидчик* | when (hit | struck)
      third_hit:
        ru: Каждое _-е попадание
        en: Every _ hits
        offers: [3]
        when: after a hit
        foe: target
        if: 'counter #hits multiple of $_'
        lines: |
          counter: #hits ru «попадания» en «hits», per battle, for each creature

          when: after a hit; then: counter #hits +1
        cue: EACH <n:>(th)? (попадани* | удар*)
      instead:
        ru: Попав, вместо урона
        en: On a hit, in place of damage
        when: instead of damage
        foe: target
        cue: вместо (обычного |нанесения )?DMG
      hit:
        ru: Попав по врагу
        en: On a hit
        when: after a hit
        foe: target
        cue: >-
          (при | после | за | с) (EACH |успешн* |удачн* )?(попадани* | удар(е|а|ом) | укус*) | EACH (попадани* | удар) | on (a )?hit
          | кого (ранили | задели | ударили) | укушенн* | ужаленн* | FOE (, )?получивш* DMG
          | ранен(н)?(ый|ые|ая) <kin>
        hint: <hits> | подстрел* | ранен(ый|ые) (\w+ )?W_<id>
      healed: {ru: Получив лечение, en: When healed, when: healed, cue: '<if> (его | их | ее | ALLY | ALLIES) (лечат | вылечили | полечили) | при лечении'}
      flawless: {ru: Победа без потерь, en: A victory with no losses, when: victory, if: number of allies who fought (dead) = 0, public: true, cue: '(побед* | выигра*) (\S+ ){0,4}?без (потер* | погибш*) | (чист* | бескровн* | идеальн*) побед*'}
      unscathed: {ru: Бой без потерь, en: A battle with no losses, when: after battle, if: number of allies who fought (dead) = 0, public: true, cue: '(<if> )?(за (TURN | BATTLE) )?без (потерь | погибших)'}
      errand: {ru: Задание выполнено, en: A mission is done, when: 'event #mission', lines: 'word: #mission ru «задание выполнено» en «a mission is done»', public: true, cue: '(за | после | с) (EACH )?(выполненн* | успешн* | удачн* | завершенн*) (задани* | квест* | мисси* | вылазк* | дел[оа])'}
      victory:
        ru: После победы
        en: After a victory
        when: victory
        public: true
        cue: >-
          (после | за | при | с) (EACH )?(побед* | выигранн* BATTLE) | (EACH )?побед[ау] | победил* | побежда* | выигра* | отби(ли|тый|того) ~ набег*
          | victory | we win
      defeat: {ru: После поражения, en: After a defeat, when: defeat, public: true, cue: 'поражени* | проигр* | defeat'}
      after: {ru: После боя, en: After a battle, when: after battle, public: true, cue: '<if> (был | случился | будет | случается) BATTLE | (после | в конце | after( a)?) (EACH )?BATTLE'}
      before:
        ru: Перед боем
        en: Before a battle
        when: before battle
        public: true
        cue: >-
          (перед | до | в (самом )?начале | до начала | перед началом | на старте | before( a| the)? | start of( a| the)?) (EACH )?(BATTLE | набег*)
          | на входе | при входе | (перед | до) 1th ROUND | <if> FOES? (вход* | заход* | вош[ел]*)(?! в 1th) | заранее
          | (еще )?до (его )?начала(?= [,.]|$) | перед строем
      use: {ru: По приказу Лорда, en: On its Lord's order, when: use, public: true, crafts: [ritual], cue: 'по (моему )?(приказу | желанию) | (раз (в|за) (<n> )?TURN )?(я |L_cleric )?(могу | можем | можно | L_cleric может) | проводим обряд | on order'}
      round_end:
        ru: В конце раунда
        en: At a round's end
        when: round end
        public: true
        cue: в конце (EACH )?ROUND | end of (EACH |the )?ROUND | в конце (EACH )?(четн* | нечетн*)(?= ROUND)
      round: {ru: Каждый раунд, en: Every round, when: round start, public: true, cue: '(в (начале|конце) )?EACH ROUND | в (начале|конце) ROUND | (в | за | a | per) ROUND | в начале (своего|его) TURN'}
      peace: {ru: Ход без боя, en: A turn of peace, when: turn end, if: battles this turn = 0, public: true, cue: '(EACH )?TURN без BATTLE | (EACH )?мирн* TURN | (не было | нет) (ни 1 )?BATTLE | TURN ~ без BATTLE | BATTLE (\w+ ){0,3}?не было | (EACH )?(спокойн* | тих*) TURN | TURN (мира | затишья | простоя) | без набег* | (никто не напа* | не воева* | не дрались | не воюем)'}
      every:
        ru: Раз в _ хода
        en: Every _ turns
        offers: [2, 3, 4]
        when: every $_ turns
        public: true
        cue: 'раз (в | за) <n:> TURN | EACH (<n:> | <n:>th) TURN'
        cues: {'2': 'через TURN(?= [^.])', '7': 'раз в неделю'}
      turn_end: {ru: В конце хода, en: At a turn's end, when: turn end, public: true, cue: 'в конце (EACH )?TURN | end of (EACH |the )?TURN'}
      turn: {ru: Каждый ход, en: Every turn, when: turn start, public: true, cue: '(в начале )?EACH (TURN | утро | ночь | вечер) | в начале TURN | (раз )?(в | за | a | per) TURN'}
      own_turn:
        ru: В свой ход, без траты атаки
        en: In its turn, for free
        when: activation
        cue: >-
          (действи* | атак[иу]) не (трат* | требу* | занима*) | не (трат* | требу* | занима*) (действи* | атак[иу] | TURN)
          | (свободн* | бесплатн*) действи* | без (траты | потери) (TURN | действия | атаки) | не отнима* (TURN | действи*)
      action:
        ru: Вместо атаки
        en: As an action
        when: action
        cue: >-
          вместо (своей )?(атаки | удара | укуса | выстрела | действия) | действием | трат* (ALLY |свое )?(действие | TURN) | as an action
          | instead of attacking | вместо (моей | его | обычн* | ALLY) (атаки | удара | действия) | (я )?(весь |целый )?ROUND не (атакую | бью | бьет)
          | (пропускаю | жертвую) (ALLY )?(атак* | TURN) | за действие | на это уходит (атака | действие)
          | (пропус* | трат* | потрат*) (целый |1 |свой |ALLY )?(ROUND | TURN) (и |, |на |чтобы ){0,2}(при)?цел* | целит* (целый |1 )?ROUND
          | (?<=L_cleric )пропускает атаку | (?<=L_mage )пропускает атаку | (?<=L_thief )пропускает атаку
          | (может | могут) (не атаковать | не бить | отказаться от атаки | пропустить (атаку | TURN))
        hint: >-
          каст(ую|ует|ануть|ану) | колду* | наклад* | насыла* | мет(нул|ает|ают|аем|ать|нуть) | швыр* | кида(ет|ют|ем|ешь|ется)(?! (1d|DICE)) | кинул
          | бросил | бросок(?= [,:-]) | броса(ет|ют|ется|ем|ешь)(?! (1d|DICE)) | выпи(л|в*|ть) | пьет | пьют | глотн* | хлебн* | подрыва* | использу*
          | закидыва* | запуска* | casts? | throw* | drinks? | метается | метнуть | пьется | выпивш* | кидается | использую | применя* | прикладыва*
          | бросок атаки(?= [,:]) | бросок на попадание | надо попасть
      once: {ru: Один раз при запуске, en: Once at the start, when: at once, public: true, cue: 'разово | единоразово | сразу же навсегда'}
      hired: {ru: При найме, en: On hire, when: hired, cue: 'при найме | за EACH (нанят* | новобранц* | рекрут* | найм*) | (EACH | все) (нов* )?(новобранц* | нанят* | новобранец | новичок | новый рекрут) | <if> ~ нанима* | on hire | (кого | котор*) (\w+ )?(найм[еу]* | наня[лт]* | нанима*) | (нанят* | новобранц* | новичк* | новеньк*) (\w+ ){0,3}?(сразу | получа*) | (EACH | все) (нов* | нанят* | свеж*) (K_<id> | <ours>) | за EACH нов* (K_<id> | <ours>)'}
      sacrificed: {ru: При жертве, en: On a sacrifice, when: sacrificed, cue: '(за|с) EACH (жертв* | принесенн*) | при жертвоприношении'}
      foe_flees: {ru: Враг бежит с поля, en: An enemy flees, when: before fleeing, holder: enemies, foe: self}
      foe_tries: {ru: Враг хочет сменить эшелон, en: An enemy tries to move, when: before stepping, holder: enemies, foe: self}
      foe_hits: {ru: Враг попал, en: An enemy hits, when: hit taken, foe: attacker}
      survived: {ru: 'После боя, с каждым', en: 'After a battle, for each', when: after battle, public: true}
      foe_dies: {ru: Гибнет любой враг, en: Any enemy dies, when: death, holder: enemies, foe: self}
      flees: {ru: Свой бежит с поля, en: One of ours flees, when: fleeing}
      third_blow:
        ru: Каждое _-е попадание по нему
        en: Every _ hits taken
        offers: [3]
        when: after taking damage
        foe: attacker
        if: 'attacker is hostile and counter #struck multiple of $_'
        lines: |
          counter: #struck ru «пропущенные удары» en «hits taken», per battle, for each creature

          for: army; when: before damage; if: attacker is hostile; then: counter #struck +1

  stacks:
    ru: Складывается
    en: Stacking
    weighty: true
    options:
      'no': {ru: Не складывается, en: Does not stack, text: '', cue: 'не (складыва* | стака* | суммир* | копится) | (does not | doesnt) stack'}
      'yes': {ru: Складывается, en: Stacks, text: ', stacks', cue: 'складыва* | стака* | суммир* | копится | накаплива* | stacks | за EACH', shares: true}
      upto: {ru: Складывается до _, en: Stacks up to _, offers: [2, 3], text: ', stacks up to $_'}

  lasts:
    ru: Сколько длится
    en: How long
    weighty: true
    shares: true
    yields: [against, when, often, made, rounds]
    options:
      battle:
        ru: До конца боя
        en: The whole battle
        text: until the battle ends
        cue: >-
          до конца BATTLE | на (весь |этот )BATTLE | (for the|rest of the) BATTLE | весь BATTLE | (?<!хватает )на 1 BATTLE
          | пока не (умрет | сдохнет | убьют)
      day:
        ru: До конца дня
        en: The whole day
        text: until the day ends
        cue: до конца TURN | на (весь|этот|целый) TURN | (на|в) (следующ* | ближайш*) BATTLE | в этот TURN | на весь следующ* BATTLE
      morrow: {cue: до (конца )?следующего TURN, crafts: [ritual]}
      rounds:
        ru: 'Раундов: _'
        en: 'Rounds: _'
        offers: [1, 2, 3, 1d3]
        blank: amount
        text: $_
        cue: >-
          (?<!раз в )(?<!раз за )(?<!EACH )(?<!1th )(?<!первые )(?<!через )(?<!после )(?<!строится )(?<!за )(?<!в )<amount:> (следующ* )?(ROUND
          | TURN)(?! (перезар | назад)) | ROUND <n:>(?= [,.]|$)
        cues:
          '1': >-
            (на | for a) (следующий |1 )?ROUND | (в )?следующ* (ROUND | TURN) | до (конца | следующего) ROUND
            | (тот | он | FOE | целый | потом | этот | этом | весь) ROUND | до (своего |его )?следующ* TURN
  ends:
    ru: Спадает раньше
    en: Ends early
    shares: true
    weighty: true
    options:
      never: {ru: Только по сроку, en: Only in time}
      hurt:
        ru: От урона
        en: On damage
        text: 'when: after taking damage; then: remove $status'
        cue: >-
          (просыпа* | проснет* | спада* | сбива* | снима* | прерыва* | очнет* | развеива* | проход*) ~ (DMG | удар*)
          | (DMG | удар) ~ (буд[ия]т | снима* | сбива* | прерыва*) | от (любого )?(DMG | удара) (\w+ )?(просыпа* | спада* | проход*)
          | (пока | до) ~ (не (ударят | ранят | получит DMG) | 1th (DMG | ранени*)) | <if> ~ (ударить | ранить | ударят) ~ (, |- )?прос[ын]*
          | WAKES
      healed:
        ru: От лечения
        en: On healing
        text: 'when: healed; then: remove $status'
        cue: пока (его |ее |их |FOE )?не (вылеч* | полеч* | исцел* | перевяж* | подлеч*) | до (1th )?лечения | лечение (снима* | останавлива* | прекраща*)
      landed: {ru: После своего попадания, en: After its hit, text: 'when: after a hit; then: remove $status', cue: TILL_A_HIT}
      blow:
        ru: После своей атаки
        en: After its attack
        text: |
          when: after a hit; then: remove $status
          when: miss; then: remove $status
        cue: следующ* (?!ROUND|TURN)(\w+ )?(атак* | удар* | выстрел* | попадани[ея]) | (на | к) 1 (атак[уе] | удар*) | next (attack | blow)
      fire: {ru: От огня, en: On fire damage, text: 'when: after taking damage; if: damage type is fire; then: remove $status'}
      startled:
        ru: После атаки или от урона
        en: After its attack, or on damage
        text: |
          when: after a hit; then: remove $status
          when: miss; then: remove $status
          when: after taking damage; then: remove $status

  fuse:
    ru: Задержка
    en: Delay
    options:
      rounds: {ru: 'Раундов: _', en: 'Rounds: _', offers: [1, 2, 3], text: $_}
