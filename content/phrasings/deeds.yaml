# What is done, and the remarks that say against whom, for how long and for each what.
phrases:
  deed:
    # Lasting changes. `their_damage` is what it takes, and `their_hit` the roll against it.
    - both: <takes> <taken>
      means: {verb: gets}
    - both: <gets>? <bonuses> | (<gets>|<gives>) <boons>
    - ru: <gives> <who:to> <boons> | <gives> <boons> <who:to>
      en: <gives> <who:to> <boons> | <gives> <boons> to <who:to>
      means: {to: $to}
    - ru: (бь{ет,ют}|атаку{ет,ют}|стреля{ет,ют}|сража{ется,ются}) (с|со) <bonuses>
      en: (attack*|strike*|fight*|shoot*) (with|at) <bonuses>
      means: {verb: does}
    - ru: (бь{ет,ют}|атаку{ет,ют}|стреля{ет,ют}) (с|со) <signed>
      en: (attack*|strike*|shoot*) (with|at) <signed>
      means: {verb: does, changes: [{modify: hit, add: $signed}]}
    - ru: (бь{ет,ют}|стреля{ет,ют}) <element> | урон становится <element>
      en: <damage> (becomes|turns to) <element>
      means: {gifts: {deals: $element}}
    - ru: <deals> <dealt> <who:against>? | <deals> <who:against> <dealt>
      en: <deals> <dealt> (to <who:against>)?
      means: {verb: does, against: $against}
    - ru: <loses> <n> <armour>
      en: <loses> <n> <armour>
      means: {verb: gets, changes: [{modify: armor, add: -$n}]}
    - ru: (снижа{ет,ют}|уменьша{ет,ют}) <stat> <who:to> на <n>
      en: (reduce*|lower*) <who:to> <stat> by <n>
      means: {to: $to, changes: [{modify: $stat, add: -$n}]}
    - ru: игнориру{ет,ют} <n> (единиц*|очк*)? <armour> (цели|врага)?
      en: ignore* <n> (point* of)? <armour>
      means: {verb: does, changes: [{modify: their_armor, add: -$n}]}
    - ru: (бь{ет,ют}|атаку{ет,ют}|стреля{ет,ют}) <with_it>? <times> (за|в) раунд | (бь{ет,ют}|атаку{ет,ют}|стреля{ет,ют}) <with_it>? <times>
      en: (attack*|strike*|shoot*) <times> ((per|each|every)? round)?
      means: {verb: does, changes: [{modify: attacks, add: {minus_one: $times}}]}
    - ru: (доста{ет,ют}|бь{ет,ют}) на <n>? <rank> дальше
      en: reach* <n> rank* further/farther
      means: {changes: [{modify: reach, add: $n=1}]}
    - ru: (требу{ет,ют}|прос{ит,ят}|сто{ит,ят}) на <n> (меньше мотивации?|мотивации? (меньше|дешевле)) | (обход{ится,ятся}|сто{ит,ят})? (на <n> дешевле|дешевле на <n>)
      en: (need*|cost*|require*) <n> less motivation?
      means: {changes: [{modify: need, add: -$n}]}
    - ru: (требу{ет,ют}|прос{ит,ят}|сто{ит,ят}) на <n> (больше мотивации?|мотивации? (больше|дороже)) | (обход{ится,ятся}|сто{ит,ят})? (на <n> дороже|дороже на <n>)
      en: (need*|cost*|require*) <n> more motivation?
      means: {changes: [{modify: need, add: $n}]}
    - ru: (держ{ит,ат}|помн{ит,ят}|понима{ет,ют}) (в голове)? на <n> услови* больше (в приказ*)?
      en: (hold*|remember*) <n> more condition* (in order*)?
      means: {changes: [{modify: conditions, add: $n}]}
    - ru: не (броса{ет,ют}|провер{яет,яют}) на? дисциплину | без броск* на дисциплину
      en: (never|dont|do not) roll for discipline | (need*|with) no discipline roll*
      means: {gifts: {tags: [unfailing]}}
    - ru: не мо{жет,гут} (двигаться|сдвинуться|отступать и наступать) | обездвиж{ен,ена,ены,ивается}
      en: (cant|cannot) move | is/are rooted/immobilised/immobilized
      means: {gifts: {tags: [rooted]}, hostile: true}
    - ru: обездви{живает,живают,жить} <who:to>
      en: (root/roots|immobilise*|immobilize*) <who:to>
      means: {gifts: {tags: [rooted]}, hostile: true, to: $to}
    - ru: не (отда{ет,ют}|мо{жет,гут} отдавать) приказ*
      en: (cant|cannot) give orders | give* no orders
      means: {gifts: {tags: [mute]}}
    - ru: (мо{жет,гут}|уме{ет,ют}) летать | лета{ет,ют}
      en: can fly | flies
      means: {gifts: {traits: [flight]}}
    - ru: <immune> (к|от)? <elements>
      en: <immune> <elements> damage?
      means: {changes: [{modify: their_damage, cap: 0}], source: [{damage_type: $elements}]}
    - ru: <immune> (к|от)? <trait> | не бо{ится,ятся} <trait>
      en: <immune> <trait>
      means: {gifts: {immune_to: [$trait]}}
    - ru: <loses> (свойство|способность) <trait>
      en: <loses> <trait> trait?
      means: {gifts: {loses: [$trait]}}
    - ru: ((оглуш{ен,ена,ены}|парализован*) и)? пропуска{ет,ют} (сво*|следующ*)? (сво*|следующ*)? (ход|действие|активацию) | теря{ет,ют} (сво*|следующ*)? (ход|действие)
      en: (skip*|lose/loses|miss/misses) (its|his|their)? next? (turn|action|activation)
      means: {status: stunned, hostile: true}
    - ru: ((оглуш{ен,ена,ены}|парализован*) и)? пропуска{ет,ют} <count> (ход*|раунд*|действи*)
      en: skip* <count> (turn*|round*|action*)
      means: {status: stunned, hostile: true, lasts: {unit: round, length: $count}}
    - ru: оглуш{ен,ена,ены,ается,аются} | парализован* | засыпа{ет,ют}
      en: is/are stunned/paralysed/paralyzed | fall* asleep
      means: {status: stunned, hostile: true}
    - ru: (оглуш{ает,ают,ить}|парализ{ует,уют,овать}|усып{ляет,ить}) <who:to>
      en: (stun/stuns|paralyse*|paralyze*) <who:to>
      means: {status: stunned, hostile: true, to: $to}
    - ru: оглуш{ает,ают} | парализ{ует,уют}
      en: stun/stuns
      means: {status: stunned, hostile: true, to: {ref: target, number: one}}
    - ru: замерза{ет,ют} | заморожен*
      en: is/are frozen
      means: {status: frozen, hostile: true}
    - ru: замор{аживает,аживают,озить} <who:to>
      en: freeze* <who:to>
      means: {status: frozen, hostile: true, to: $to}

    # What happens once.
    - ru: <takes> <harm>
      en: <takes> <harm>
      means: {verb: gets}
    - ru: <loses> по? <extra>? <amount> <hp>
      en: <loses> <amount> <hp>
      means: {verb: gets, hostile: true, do: [{harm: $amount, who: IT}]}
    - ru: <deals>? <harm> по? <who:to> | <deals> <who:to> <harm> | (бь{ет,ют}|стреля{ет,ют}|удар{яет,ить}|бить|пораж{ает}) (в|по)? <who:to> (на|,? нанося|и наносит) <harm>
      en: <deals>? <harm> to <who:to> | <deals> <who:to> <harm> | (hit*|shoot*|strike*|fire* at) <who:to> for <harm>
      means: {verb: does, to: $to}
    - both: <deals>? <harm>
      means: {verb: does, to: {ref: target, number: one}, unaimed: true}
    - ru: <hurls> <missile> ((в|во|по) <who:to> <for_harm> <harm> | <for_harm> <harm> по? <who:to>) | <hurls> (в|во) <who:to> <missile> <for_harm> <harm>
      en: <hurls> <missile> (at <who:to> <for_harm> <harm> | <for_harm> <harm> to <who:to>)
      means: {verb: does, to: $to}
    # Poison and fire are read only with their numbers, since the game has none of its own.
    - both: <afflicted> <ticking>/<suffering>
      means: {verb: gets, element: $afflicted, status: $afflicted}
    - both: <afflicts> <who:to> <ticking>
      means: {verb: does, to: $to, element: $afflicts, status: $afflicts}
    - both: <afflicts> <ticking>
      means: {verb: does, to: {ref: target, number: one}, element: $afflicts, status: $afflicts}
    - ru: >-
        (восстан{авливает,авливают,овить}|леч{ит,ат}|вылечи{ть,вает}) себе? по? <amount> <hp>
        | (леч{ится,атся,усь}|исцел{яется,яются,иться}|вылечиться|леч{ит,ат} себя) на <amount> <hp>? | регенериру{ет,ют} по? <amount> <hp>
      en: (heal*|regain*|recover*|restore*|regenerate*) (himself|itself)? for? <amount> <hp>?
      means: {verb: gets, do: [{heal: $amount, who: IT}], usually: &hurt [{is: wounded, who: IT}]}
    - ru: (леч{ит,ат,ить}|исцел{яет,яют,ить}|вылечи{ть,вает}) <who:to> на <amount> <hp>? | (восстан{авливает,авливают,овить}|леч{ит,ат}) (<who:to> <amount> <hp>|<amount> <hp> <who:to>)
      en: heal* <who:to> (for|by) <amount> <hp>? | restore* <amount> <hp> to <who:to>
      means: {verb: does, to: $to, do: [{heal: $amount, who: IT}], usually: *hurt}
    - ru: (оста{ется,ются,ться}|выжива{ет,ют}) (в живых|на ногах)? с <count> <hp>
      en: (survive*|stay*|remain*|is left) (up|standing|alive)? (with|at|on) <count> <hp> instead?
      means: {do: [{survive: $count, who: IT}]}
    - ru: <dies> | уничтож{ается,ен,ена}
      en: <dies> | is destroyed
      means: {do: [{take_out: IT}], hostile: true}
    - ru: (уби{вает,вают,ть}|уничтож{ает,ить}) <who:to>
      en: (kill/kills|destroy*) <who:to>
      means: {verb: does, to: $to, do: [{take_out: IT}], hostile: true}
    - ru: попада{ет,ют} в плен
      en: is/are captured
      means: {do: [{take_out: IT, fate: captured}], hostile: true}
    - ru: уход{ит,ят} (в отшельники|из армии|из подземелья) | дезертиру{ет,ют} | покида{ет,ют} (армию|подземелье)
      en: desert/deserts | leave* (army|dungeon)
      means: {do: [{take_out: IT, fate: fled}], at_home: true}
    - ru: (бе{жит,гут}|убега{ет,ют}|сбега{ет,ют}) (с поля боя?)?
      en: flee/flees | run/runs away?
      means: {do: [{move: away, who: IT}], at: compelled}
    - ru: (отступ{ает,ают,ить}|отход{ит,ят}|отойти) (на 1? (<rank>|шаг))? назад? | (дела{ет,ют}|сделать) шаг назад
      en: (step*|fall*|move*) back (1? <rank>)? | retreat* (1? <rank>)?
      means: {do: [{move: back, who: IT}], at: compelled, needs: [{can_step: back, who: IT}]}
    - ru: (отбрасыва{ется,ются}|отлета{ет,ют}) (на 1? <rank>)? назад?
      en: is/are pushed/knocked back (1? <rank>)?
      means: {do: [{move: back, who: IT}], hostile: true}
    - ru: (отбр{асывает,асывают,осить}|отт{алкивает,алкивают,олкнуть}) <who:to> (на 1? <rank>)? назад?
      en: (push*|knock*) <who:to> back (1? <rank>)?
      means: {verb: does, to: $to, do: [{move: back, who: IT}], hostile: true}
    - ru: (дела{ет,ют}|сделать) шаг вперед | шага{ет,ют} вперед
      en: (step*|move*) forward
      means: {do: [{move: forward, who: IT}]}
    - ru: (бь{ет,ют}|удар{ить,яет}|атак{ует,уют,овать}) в ответ | контратак{ует,уют,овать} | (отвеча{ет,ют}|ответить) ударом
      en: (strike*|hit*|attack*) back | counterattack* | retaliate* | riposte*
      means: {verb: does, to: {ref: attacker, number: one}, do: [{attack: IT}]}
    - ru: (бь{ет,ют}|удар{ить,яет}|атак{ует,уют,овать}) (еще 1? раз|снова|повторно) | (дела{ет,ют}|сделать) (еще 1|дополнительную) атаку
      en: (strike*|attack*) (again|once more) | make* (another|1? extra) attack
      means: {verb: does, to: {side: theirs, among: in_reach, count: 1, order: random}, do: [{attack: IT}]}
    - ru: (атака|удар) (отменяется|не наносит урона|проходит мимо) | (уклон{яется,яются,иться}|уворачива{ется,ются}|увернуться) (от удара/атаки)? | (парир{ует,уют,овать}|блокир{ует,уют,овать}|отмен{яет,ить}) удар/атаку
      en: (dodge*|parry|parries|block*|negate*|cancel*) (it|attack|hit|blow)
      means: {do: [{parry: true}], nobodys: true}
    - ru: подстав{ить,ляет,ляют} под удар <who:to> | (удар|атака) (достается|приходится по|попадает в/по) <who:to> | (бьет|попадает) (по|в)? <who:to> вместо врага/цели
      en: (redirect*|pass*) (hit|attack|blow|it) on? to <who:to> | (hit|attack|blow) (lands on|goes to) <who:to> instead? | hit* <who:to> instead
      means: {to: $to, do: [{deflect: IT}]}
    - ru: (выбира{ет,ют}|атаку{ет,ют}|бь{ет,ют}|цел{ится,ятся} в) (первым делом|сначала|в первую очередь)? по? <who:to> (первым*|в первую очередь)? (,? если доста{ет,ют})?
      en: (attack*|target*|go/goes for|focus* on?) <who:to> first? ((it|he|they) can reach|in reach|,? if (it|he|they) can)?
      means: {verb: does, to: $to, do: [{target: IT}], at: aiming}
    # With neither a verb nor a sign, "2 dice" is as likely to be a price.
    - both: <gets> <dice_given>
    - ru: по? <signed> к? <extra_dice>
      en: <signed> <extra_dice>
      means: {do: [{give_dice: $signed, who: IT}]}
    - ru: <gives> <who:to> <dice_given>
      en: <gives> <who:to> <dice_given>
      means: {to: $to}
    - both: <loses> <amount>? <extra_dice>
      means: {verb: gets, hostile: true, do: [{give_dice: -$amount=1, who: IT}]}
    - ru: (отнима{ет,ют}|сжига{ет,ют}) у? <who:to> <amount> <extra_dice>
      en: (drain*|take*) <amount> <extra_dice> from <who:to>
      means: {verb: does, to: $to, hostile: true, do: [{give_dice: -$amount, who: IT}]}
    - ru: (отнима{ет,ют} (у цели/врага)?|цель теряет) столько <extra_dice> ,? сколько выпало
      en: (drain*|take*|target loses) as many <extra_dice> as (was? rolled|damage rolled)
      means: {to: {ref: target, number: one}, do: [{give_dice: {minus: {blow: natural}}, who: IT}]}
    - ru: (<gets> по? <n>|<gets>? по? <signed:n>) (очк*|единиц*)? опыт*
      en: (<gets> <n>|<gets>? <signed:n>) (xp|experience)
      means: {do: [{xp: $n, who: IT}], at_home: true}
    - ru: (<gets>|<gives> <us>?|принос{ит,ят,ил} <us>?|капа{ет,ло}) <yields>
      en: (<gets>|<gives> <us>?|yield*|bring* <us>?|produce*) <yields>
    - both: <signed_yields>
    - both: <loses> навсегда? <amount> <currency>
      means: {gains: [{gain: -$amount, of: [$currency]}]}
    - ru: <every> жертва <gives> <us>? <yields>
      en: <every> (victim|sacrifice) <gives> <us>? <yields>
      means: {per: {rite: victims}}
    - ru: <currency> (растет|увеличивается) на <amount> | увеличива{ет,ют} <currency> на <amount>
      en: <currency> (grows|rises|increases) by <amount>
      means: {gains: [{gain: $amount, of: [$currency]}]}
    - ru: (кажд*|вся) мотивация (растет|увеличивается) на <amount>
      en: <every> motivation (grows|rises|increases) by <amount>
      means: {gains: [{gain: $amount}]}
    - ru: (кажд*|вся) мотивация (падает|уменьшается) на <amount>
      en: <every> motivation (falls|drops|decreases) by <amount>
      means: {gains: [{gain: -$amount}]}
    - ru: <to_us>? <free>? <comes> <to_us>? <free>? <who:calls> | <who:calls> <free>? <comes> <to_us>?
      en: <who:calls> <comes> <to_us>?
      means: {calls: $calls}
    - ru: (<to_us>? <comes> <to_us>?|получаем) <gratis:calls> | <gratis:calls> <comes> <to_us>?
      en: <gratis:calls> <comes> <to_us>? | we get <gratis:calls>
      means: {calls: $calls, free: true}
    - ru: (призыва{ет,ют,ем}|призвать|подним{ает,аем}|поднять|вызыва{ет,ем}|вызвать|созда{ет,ть}|<splits>) <who:calls>
      en: (summon*|raise*|spawn*|<splits>) <who:calls>
      means: {calls: $calls}
    - ru: (призыва{ет,ют}|призвать|созда{ет,ть}|появля{ется,ются}|<splits>) <count>? <word> (с|со|\(|:) <facts> \)?
      en: (summon*|spawn*|<splits>) <count>? <word> (with|\(|:) <facts> \)?
      means: {calls: {count: $count=1}, born: {name: $word, facts: $facts}}
    - ru: ничего (не происходит|не случается)? | пусто
      en: nothing happens?
      means: {nobodys: true, at_home: true}
    - ru: взрыва{ется,ются} и? <deals> <harm> <who:to>
      en: explode* (,|and)? <deals> <harm> to <who:to>
      means: {verb: does, to: $to}

  gets:
    - ru: получ{ает,ают,аю,ить,ат,ит,ая,ал,али,ала} | име{ет,ют} | обрета{ет,ют} | приобрета{ет,ют}
      en: get | gets | gain | gains | has | have | receive* | gaining | suffer*
      means: {verb: gets}
    - ru: получ{аем,им} | имеем
      means: {verb: gets, who: {ref: we, side: ours}}
  gives:
    - ru: да{ет,ют,ть,ем,вая,вал,вали} | дар{ует,ит} | добавля{ет,ют} | накладыва{ет,ют} на?
      en: give* | grant* | add/adds | giving
  takes:
    - ru: получ{ает,ают,аю,ить,ит,ат,ая,ал,али,ала}
      en: take | takes | suffer* | receive* | taking
  deals:
    - ru: нан{осит,осят,ести,осить,ося,осим,ошу,осил,осили}
      en: deal | deals | dealing | do | does | inflict*
  loses:
    - ru: теря{ет,ют,ем,я,ю,л,ли,ла} | потеря{ет,ть} | лиша{ется,ются}
      en: lose | loses | losing
  us:
    - ru: нам | подземелью
      en: us | dungeon
  immune:
    - ru: <gets>? иммунитет | невосприимчив* | неуязвим* | иммун{ен,на,ны}
      en: (is|are|become*)? immune to | <gets>? immunity to
  with_it:
    - {ru: им | ими | ей | ею, means: {with_it: true}}
  comes:
    - ru: приходит | прибегает | появляется | присоединяется | восстает | встает
      en: join* | arrive* | appear* | come* | rise*
    - ru: приходят | прибегают | появляются | присоединяются | восстают | встают
      means: {several: true}
  to_us:
    - {ru: к нам | в подземелье, en: 'to? us'}
    - {ru: в армию | к армии, en: 'our? army', means: {at_home: true}}
  splits:
    - ru: (лопа{ется,ются}|распада{ется,ются}|дел{ится,ятся}) на | выпуска{ет,ют}
      en: (burst*|split*) into | release*
  free:
    - ru: бесплатно | даром
      en: for free | free of charge | at no cost
      means: {free: true}

  gratis:
    - ru: <count>? бесплатн* <breed>
      en: <count>? free <breed>
      means: {count: $count}

  hurls:
    - ru: кида{ет,ю} | броса{ет,ю} | мечет | {за,вы,}пуска{ет,ю} | кастует | {кину,броси,метну,запусти}ть
      en: throw* | hurl* | cast* | fire/fires
  missile:
    - ru: <element> (шар|сгусток|луч|стрелу|копье|волну) | (шар|сгусток|луч|волну) <element>
      en: <element> (ball|bolt|ray)
      means: {element: $element}
    - {ru: 'фа{й,}ербол', en: fireball, means: {element: fire}}
    - {ru: молнию, en: lightning, means: {element: lightning}}
  for_harm:
    - ru: (,|:|-) <deals>? | на | и <deals>
      en: (,|:|-) <deals>? | for | and? <deals>

  afflicts:
    - {ru: 'отравля{ет,ют}', en: poisons, means: poison}
    - {ru: 'поджига{ет,ют}', en: ignite/ignites, means: fire}
  afflicted:
    - {ru: 'отравлен{,а,ы} | отравля{ется,ются}', en: is/are poisoned, means: poison}
    - {ru: 'гор{ит,ят} | загора{ется,ются}', en: burns | catch* fire, means: fire}
  ticking:
    - both: <term>? (,|:|-|на|for)? <harm> <each_round> | (,|:|-|на|for)? <harm> <each_round> <term> | <term> (,|:|-)? по <harm>
      means: {recurs: true, lasts: $term}
  suffering:
    - both: <term>? (,|и|and) <takes> <harm> <each_round> | (,|и|and) <takes> <harm> <each_round> <term>
      means: {recurs: true, lasts: $term}
    - both: <term>? (,|и|and) <loses> по? <count> <hp> <each_round>
      means: {recurs: true, lasts: $term, hostile: true, do: [{harm: $count, who: IT}]}
  each_round:
    - ru: (в|за|каждый) раунд/ход
      en: (per|each|every)? round/turn

  amount:
    - both: <count>
    - ru: (величину|количество)? нанесенн* урон* | столько
      en: damage dealt | that much
      means: {blow: damage}
    - ru: половину нанесенного? урона
      en: half of? damage dealt?
      means: {divide: {blow: damage}, by: 2}
    - ru: (число|количество) (побежденных|убитых) врагов? ,? (деленное|поделенное) на (число|количество) (победителей|наших|наших бойцов)
      en: (number of)? defeated enemies? divided by (number of)? (victors|winners)
      means:
        divide: {number: all_enemies, where: &real [{not: {is: summoned, who: chosen}}]}
        by: {number: all_allies, where: *real}
        round: nearest

  harm:
    - ru: <apiece>? <besides>? <count> <besides>? (<element> <damage>|<damage> (от? <element>)?)
      en: <besides>? <count> <besides>? <element>? <damage>
      means: {do: [{harm: $count, who: IT, type: $element}], hostile: true}
    - ru: <extra>? <delta> (<element> <damage>|<damage> <element>)
      en: <delta> <element> <damage>
      means: {do: [{harm: $delta, who: IT, type: $element}], hostile: true, extra: true}
  besides:
    - {both: <extra>, means: {extra: true}}
  apiece:
    - {ru: по, means: {apiece: true}}

  dice_given:
    - ru: по? <extra>? <n>/<signed:n> (к|ко)? <extra_dice> | <extra> <extra_dice>
      en: <n>/<signed:n> <extra_dice> | <extra> <extra_dice>
      means: {do: [{give_dice: $n=1, who: IT}]}

  yields:
    - both: <yield> ((и|and|,) <yields>)?
  signed_yields:
    - both: <signed_yield> ((и|and|,) <signed_yields>)?
  signed_yield:
    - both: по? <signed> (к|to)? <currency>
      means: {gains: [{gain: $signed, of: [$currency]}]}
  yield:
    - ru: по? <gain> к? <currency>
      en: <gain> to? <currency>
      means: {gains: [{gain: $gain, of: [$currency]}]}
    - ru: по? <gain> к? <currency> и <currency:other>
      en: <gain> <currency> and <currency:other>
      means: {gains: [{gain: $gain, of: [$currency, $other]}]}
    - ru: по? <gain> к? <currency> или <currency:other> (на выбор)?
      en: <gain> <currency> or <currency:other>
      means: {gains: [{gain: $gain, either: [$currency, $other]}]}
    - ru: по? <gain> (к|ко)? (кажд*|все{й,м}) мотиваци*
      en: <gain> (to|of) (<every>|all) motivation*
      means: {gains: [{gain: $gain}]}
  gain:
    - both: <delta> | <count>

  boons:
    - both: <bonuses>
    - ru: (свойств*|способност*)? <traits>
      en: trait? <traits> trait?
      means: {gifts: {traits: $traits}, two_edged: true}
  traits:
    - {both: <trait>, means: [$trait]}
    - both: '<trait> (,|и|and) <traits>'
      means: [$trait, $traits]

  bonuses:
    - both: <bonus> ((и|and|&)? <bonuses>)?
    - both: '<bonus> , <bonuses>'
      means: {listed: true}
  bonus:
    - ru: по? <delta> урон{,а}
      means: {changes: [{modify: damage, add: $delta}], two_edged: true}
    - ru: <delta> атак{а,у,и} ((за|в) раунд)?
      en: <delta> attacks ((per|each)? round)?
      means: {changes: [{modify: attacks, add: $delta}]}
    - ru: (<extra>|вторую) 1? атак{а,у} ((за|в) раунд)?
      en: 1? (<extra>|second) attack ((per|each)? round)?
      means: {changes: [{modify: attacks, add: 1}]}
    - ru: <n>/<signed:n> <extra_dice> (в день|каждый день)
      en: <n>/<signed:n> <extra_dice> (per|each|every)? day
      means: {changes: [{modify: dice, add: $n}]}
    - ru: по? <extra>? <delta> <to>? <stat> | <stat> :? <delta> | <stat> (у них/него)? (<rises> на <count:delta>|на <count:delta> <rises>) | на <count:delta> больше <stat>
      en: <extra>? <delta> <to>? <stat> | <stat> :? <delta> | <stat> <rises> by <n:delta> | <n:delta> more <stat>
      means: {changes: [{modify: $stat, add: $delta}]}
    - ru: <stat> (у них/него)? (<sinks> на <count:n>|на <count:n> <sinks>) | на <count:n> меньше <stat>
      en: <stat> <sinks> by <n> | <n> less <stat>
      means: {changes: [{modify: $stat, add: -$n}]}
    - both: по? <delta> <to>? <stat> (и|and|&) <to>? <stat:second> | <stat> (и|and) <stat:second> <delta>
      means: {changes: [{modify: $stat, add: $delta}, {modify: $second, add: $delta}]}
    - both: по? <delta> <to>? <stat> , <to>? <stat:second> ,? (и|and) <to>? <stat:third>
      means: {changes: [{modify: $stat, add: $delta}, {modify: $second, add: $delta}, {modify: $third, add: $delta}]}
    - ru: <stat> (становится|рав{ен,на}) <n>
      en: <stat> becomes <n>
      means: {changes: [{modify: $stat, set: $n}]}
    - ru: урон удваивается
      en: damage is doubled
      means: {changes: [{modify: damage, multiply: 2}]}
    - ru: (кубик|кость) урона (-|:|становится)? <dice> (вместо <usual_die>)?
      en: damage die (is|becomes)? <dice> (instead of <usual_die>)?
      means: {changes: [{modify: damage_die, set: {sides_of: $dice}}]}
  to:
    - ru: к | ко | на
      en: to | on
  rises:
    - ru: выше | больше | раст{ет,ут} | повыша{ется,ются} | увеличива{ется,ются} | возраста{ет,ют}
      en: rises | increases | goes up | is increased/raised
  sinks:
    - ru: ниже | меньше | пада{ет,ют} | снижа{ется,ются} | уменьша{ется,ются}
      en: falls | drops | decreases | is reduced/lowered
  stat:
    - ru: (брос{ку,кам,ок}|шансу)? на? попадани* | атаке | атаку | броск* атаки | меткост* | точност*
      en: to? hit roll*? | attack roll*? | accuracy
      means: hit
    - ru: (брос{ку,кам} на?)? <damage>
      en: <damage> roll*?
      means: damage
    - {both: <armour>, means: armor}
    - ru: макс*? максимальн*? <hp>
      en: max*? <hp>
      means: hp
    - ru: размер*
      en: size
      means: size
    - ru: дальност* | досягаемост*
      en: reach | range
      means: reach
    - ru: потребност* (в мотивации)? | требовани* к мотивации | содержани*
      en: need | upkeep
      means: need

  dealt:
    - ru: <delta> <damage> | на <count:delta> (больше <damage>|<damage> больше) | <extra> <n:delta> <damage> | <n:delta> <extra> <damage>
      en: <extra>? <delta> <extra>? <damage> | <n:delta> <extra> <damage> | <extra> <n:delta> <damage>
      means: {changes: [{modify: damage, add: $delta}]}
    - ru: на <n> (меньше <damage>|<damage> меньше)
      en: <n> less <damage>
      means: {changes: [{modify: damage, add: -$n}]}
    - {both: <factor> <damage>, means: {changes: [{modify: damage, multiply: $factor}]}}
    - ru: <element> урон | урон <element>
      en: <element> damage
      means: {gifts: {deals: $element}}
    - ru: <dice> <damage>? вместо <usual_die>
      en: <dice> <damage>? instead of <usual_die>
      means: {changes: [{modify: damage_die, set: {sides_of: $dice}}]}

  taken:
    - ru: на <n> (меньше <hurt>|<hurt> меньше)
      en: <n> less <hurt>
      means: {changes: [{modify: their_damage, add: -$n}]}
    - ru: на <n> (больше <hurt>|<hurt> больше)
      en: <n> (more|extra) <hurt>
      means: {changes: [{modify: their_damage, add: $n}], hostile: true}
    - {both: <factor> <hurt>, means: {changes: [{modify: their_damage, multiply: $factor}], hostile: true}}
    - ru: не (больше|более) <n> <hurt> (за (удар|атаку|раз))?
      en: (at most|no more than) <n> <hurt> (per hit/attack/blow)?
      means: {changes: [{modify: their_damage, cap: $n}]}
  hurt:
    - {both: <damage>}
    - {both: <elements> <damage>, means: {source: [{damage_type: $elements}]}}

  remark:
    - ru: (от|против) (стрел|выстрелов|стрельбы|дальних атак)
      en: (from|against) (arrows|ranged attacks|missiles)
      means: {source: [{wields: shooting, who: attacker}]}
    - ru: (против|по) <noun:one> (и|или) (против|по)? <sort_of:two>
      en: (against|vs|versus) <noun:one> (and|or) <sort_of:two>
      means: {against: {number: many, where: [{like_any: [$one, $two]}]}}
    - ru: (против|по) <who> | при атак* (на|по)? <who>
      en: (against|vs|versus) <who>
      means: {against: $who}
    - ru: от <elements> | против <elements>
      en: (from|against) <elements> <damage>?
      means: {source: [{damage_type: $elements}]}
    - ru: от <who>
      en: from <who>
      means: {source: [{as_attacker: $who}]}
    - ru: (от (всех|любых) атак ,?)? кроме <elements>
      en: (from all attacks ,?)? except from? <elements>
      means: {source: [{not: {damage_type: $elements}}]}
    - ru: от (всех|любых|кажд*|любой) (атак*|удар*)
      en: from (all|every|each|any) (attack*|hit*)
    - {both: <term>, means: {lasts: $term}}
    - ru: за <every> <tally>
      en: (for <every>|per) <tally>
      means: {per: $tally}
    - ru: (максимум|не (больше|более|выше)|до) <signed>
      en: (up to|max|maximum|at most|to maximum of) <signed>
      means: {most: $signed}
    - ru: не (складыва{ется,ются}|суммиру{ется,ются}|стака{ется,ются})
      en: (doesnt|does not|dont|do not) stack
      means: {stacks: false}
    - ru: складыва{ется,ются} | суммиру{ется,ются} | стака{ется,ются}
      en: it? stacks | stacking | cumulative
      means: {stacks: true}
    - ru: снима{ется,ются} лечением | лечение (его|ее)? снимает
      en: (ends|is removed/cured) (on|by|with) healing | healing (ends|removes|cures|stops) it
      means: {cured: true}
    - ru: не (действу{ет,ют}|работа{ет,ют}) (на|против) <who> | (на|против) <who> <project>? не (действу{ет,ют}|работа{ет,ют}) | <who> не (задевает|затрагивает|берет) | кроме <who>
      en: (doesnt|does not|dont|do not) (affect|work on/against) <who> | <who> is/are (immune|unaffected) | (no effect on|except) <who>
      means: {spares: $who}
    - both: <free>
    - {both: <element> <leap>, means: {leaps: $leap, element: $element}}
    - ru: (разряд|<project>)? <leap>
      en: (bolt|it|<project>)? <leap>
      means: {leaps: $leap}

  leap:
    - ru: (прыга{ет}|перескакива{ет}|перекидыва{ется}|скачет) на <onward> (,? <fading>)?
      en: (jump*|leap*|arc*|chain*) to <onward> (,? <fading>)?
  onward:
    - ru: еще? <count:times>? (случайн*|друг*|нов*|следующ*)? (еще? не задет*)? (враг*|противник*) <nearby>?
      en: <count:times>? (another|other|more|new|next)? random? (enemy|enemies) (not yet hit)? <nearby>?
      means: {times: $times}
  nearby:
    - ru: в том или соседнем <rank>
      en: in same or (adjacent|next) <rank>
      means: {nearby: true}
  fading:
    - ru: (каждый раз|с каждым прыжком) (на <n> слабее|слабея на <n>) (,? пока не иссякнет)?
      en: (<n> weaker|dealing <n> less <damage>?) each time/jump (,? until it (runs out|fades))?
      means: {weaker: $n}

  term:
    - ru: <lasts> раунд | <lasts>? <count> раунд{,а,ов}
      en: <lasts> next? <count>? round/rounds
      means: {unit: round, length: $count=1}
    - ru: <lasts>? <count> ход{,а,ов} | на ход
      en: <lasts> next? <count>? turn/turns
      means: {unit: turn, length: $count=1}
    - ru: <lasts>? <count> (день|дн{я,ей}) | на (этот|весь)? день | до конца дня
      en: <lasts> <count>? day/days | (until end|for rest) of day
      means: {unit: day, length: $count=1}
    - ru: до (конца (следующего)? раунда|следующего раунда)
      en: until (end of next?|next) round
      means: {unit: round}
    - ru: (котор*? жив{ет,ут})? до конца <battle> | на (весь|этот|1|следующий|ближайший)? <battle> | в (следующем|ближайшем) <battle>
      en: ((who|which|that)? (last*|live*))? (until end of|for rest of|for this/next?|in next) <battle>
      means: {unit: battle}
    - ru: до конца (этого|текущего)? хода | на этот ход
      en: until end of this? turn | for? this turn
      means: {unit: this_turn}
    - ru: до конца следующего хода
      en: until end of next turn
      means: {unit: next_turn}
    - ru: навсегда | насовсем | перманентно
      en: permanently | forever | for good
      means: {unit: ever}
    - ru: (он|она|они|котор*) уход{ит,ят} через <count> (ход*|дн*)
      en: (it|he|they|who|which) leave* after <count> turns/days
      means: {unit: turn, length: $count}
    - ru: на столько раундов (,? сколько (выпало|нанес) урона?)?
      en: for (as|that) many rounds
      means: {unit: round, length: {blow: damage}}
  lasts:
    - ru: на | в течение | котор*? (дл{ится,ятся}|действует|держится|служ{ит,ат}) | следующ*
      en: for | (who|which|that)? (last*|serve*) for?

  tally:
    - both: <n> <countable>
      means: {divide: $countable, by: $n}
    - both: <countable>
  countable:
    - ru: убийств{о,а,} | убитого им врага
      en: kill | kills
      means: {stat: kills}
    - ru: потерянн* <hp>
      en: (missing|lost) <hp>
      means: {stat: wounds}
    - ru: свой? уровень
      en: level
      means: {stat: level}
    - ru: жертву | принесенную жертву
      en: victim | sacrifice
      means: {rite: victims}
    - ru: ус жертв*
      en: tier of victim*
      means: {rite: tiers}
    - ru: (ход|день) без (боя|боев|битв*) | (праздный|мирный) (ход|день)
      en: (turn|day) without <battle> | idle turn/day
      means: {counter: idle}
    - {both: <who>, means: {census: $who}}
