# When, if, how often and at what cost.
phrases:
  # `who` holds the trigger, and `other` is at the far end of the blow. A `bound` one is its next subject's.
  # One that `recurs` may instead say how often a lasting harm is done.
  when:
    - {both: <onset>, means: {at: deployed}}
    # At any other moment, "the first enemy" may be the first to do something.
    - ru: <onset> ,? перв{ый,ому} (враг{,у}|противник{,у}|геро{й,ю})
      en: <onset> ,? first enemy/hero
      means: {at: deployed, subject: &foremost {side: theirs, number: one, order: listed}}
    - ru: (<onset> ,?)? перв{ый,ому} вошедш* (враг{,у}|противник{,у}|геро{й,ю})?
      en: (<onset> ,?)? first enemy/hero to enter
      means: {at: deployed, gate: [{battle: at_home}], subject: *foremost}
    - ru: (в начале <every>?|<every>) раунд*
      en: (at start/beginning of <every>?|<every>) round | per round
      means: {at: each_round, recurs: {}}
    - {ru: за/в раунд, means: {at: each_round, recurs: {}}}
    - ru: в конце <every>? раунда
      en: at end of <every>? round
      means: {at: round_end, recurs: {}}
    - ru: в начале <nth> раунда
      en: at start/beginning of (<nth> round|round <n:nth>)
      means: {at: round_start, gate: [{value: {clock: round}, equals: $nth}]}
    - ru: <every> (<nth> раунд|<n:nth> раунда)
      en: every (<nth> round|<n:nth> rounds)
      means: {at: each_round, gate: [{value: {clock: round}, multiple_of: $nth}]}
    - ru: (в начале <every>?|<every>|в) сво{его,й,ю,ей} (ход{,а}|активаци*)
      en: (at start/beginning of|on) (each of)? (its|his|her|their) (turn*|activation*)
      means: {at: activation, recurs: {}}
    - ru: в начале <count> (своих? следующих|следующих своих|своих) (ходов|активаций)
      en: at start/beginning of (each of)? (its|his|their) next <count> turns/activations
      means: {at: activation, recurs: {lasts: {unit: round, length: $count}}}
    - ru: (в начале <every>?|<every>) ход{,а} | в/за ход
      en: (at start/beginning of <every>?|<every>|per) turn
      means: {at: each_turn, recurs: {}}
    - ru: (в начале <every>?|<every>) день/дня | ежедневно | каждое утро | в/за день
      en: (at start/beginning of <every>?|<every>|per) day | daily
      means: {at: each_turn}
    - ru: в конце <every>? хода/дня | каждую ночь
      en: at end of <every>? turn/day | every night
      means: {at: each_turns_end}
    - ru: <every> (<nth> ход/день|<n:nth> (хода|ходов|дня|дней))
      en: every (<nth> turn/day|<n:nth> turns/days)
      means: {at: turn_start, gate: [{value: {clock: turn}, multiple_of: $nth}]}
    - en: every other turn/day
      means: {at: turn_start, gate: [{value: {clock: turn}, multiple_of: 2}]}
    - ru: (через|спустя) <n> (ход{а,ов}|дн{я,ей})
      en: after <n> turns/days | <n> turns/days later
      means: {at: later, turns: $n}
    - ru: в конце срока | по истечении срока | когда срок (выйдет|истечет)
      en: at end of term | when term ends
      means: {at: later}
    - ru: после <every>? <battle> | в конце <every>? <battle>
      en: (after|at end of) <every>? <battle>
      means: {at: battle_over}
    - ru: (после|за|при) <every>? (побед*|выигранн* <battle>) | <if> мы? (побе{дили,ждаем,дим}|выиграли) <battle>? | победив
      en: (after|on|for) <every>? (victory|win|won battle) | <if> we win/won <battle>?
      means: {at: battle_over, gate: [{battle: won}]}
    - ru: (после|за|при) <every>? (поражени*|проигранн* <battle>) | <if> мы? проигр{али,ываем,аем} <battle>? | проиграв
      en: (after|on|for) <every>? (defeat|loss|lost battle) | <if> we lose/lost <battle>?
      means: {at: battle_over, gate: [{battle: lost}]}
    - ru: (кажд{ый,ому}|тот|те|все)? ,? кто (выжил*|пережил*) (в? <battle>)? | пережив <battle>
      en: (anyone|everyone|those) who survive* <battle>? | whoever survives <battle>? | survivors
      means: {at: battle_over, who: {ref: own, number: one}}
    - ru: (кажд{ый,ому}|тот)? ,? кто убил врага и выжил
      en: (anyone who|whoever) kills enemy? and survives
      means: {at: battle_over, who: {ref: own, number: one}, gate: [{value: {stat: kills}, at_least: 1}]}
    - ru: вместо сво*? (атаки|удара)
      en: instead of (its|his|their)? attack/attacking
      means: {at: instead_of_attack}
    - ru: действием | в качестве действия | за действие | вместо (действия|хода)
      en: as (its|his|their)? action
      means: {at: action}
    - ru: вместо нанесения? урона
      en: instead of dealing? damage
      means: {at: instead_of_damage}
    - ru: при <every>? (успешн*)? (попадани{и,ях}|ударе) <blow>? | <if> <who> попа{дает,дают,л,ла,ли,дет} <blow>? | <every> попадание <blow>?
      en: (on|with) <every>? successful? hit <blow>? | <if> <who> hit/hits <who:other>? <instrument>? | <every> hit <blow>? | hit/hits <instrument>
      means: {at: hit_landed, who: $who, other: $other}
    - ru: попав <blow>? | попадая <blow>?
      en: (after|on) hitting <who:other>?
      means: {at: hit_landed, other: $other, bound: true}
    - ru: нанося/нанеся урон | ранив <who:other>
      en: (on|after|when) dealing damage
      means: {at: hit_landed, other: $other, bound: true, gate: &hurts [{value: {blow: damage}, at_least: 1}]}
    - ru: <if> <who> (нан{осит,осят,ес} урон|ран{ит,ят,ил} <who:other>)
      en: <if> <who> (deal* damage|wound* <who:other>)
      means: {at: hit_landed, who: $who, other: $other, gate: *hurts}
    - ru: при <every>? атаке <blow>? | <if> <who> атаку{ет,ют} <who:other>? | атакуя <who:other>?
      en: when attacking <who:other>? | <if> <who> attack/attacks <who:other>?
      means: {at: attack_begins, who: $who, other: $other}
    - ru: при промахе | <if> <who> промах{нулся,ивается,иваются,нулись}
      en: on miss | <if> <who> miss/misses
      means: {at: missed, who: $who}
    - ru: промахнувшись
      en: after missing
      means: {at: missed, bound: true}
    - ru: <if> по <who> промах{нулись,иваются} | <if> враг/противник промах{нулся,ивается} по <who>
      en: <if> <who> is/are missed | <if> (enemy|attack) misses <who>
      means: {at: dodged, who: $who}
    - ru: <if> (по|в) <who> попа{ли,дают} (,? но? до броска урона)? | <if> враг/противник попа{л,дает} (по|в) <who> | <if> <who> (бьют|ударили)
      en: <if> <who> is/are/gets/get hit/struck (,? but? before damage (is rolled)?)? | <if> enemy hits <who>
      means: {at: hit_taken, who: $who}
    - ru: (тот|всякий|кажд{ый}|любой|враг*)? ,? (кто|котор*) (удар{ил,ит}|бьет|попа{л,дет,дает} по/в|ранил) <who>
      en: (whoever|anyone who|enemies who/that|any? enemy who/that) hit*/strike* <who>
      means: {at: hit_taken, who: $who, subject: {ref: attacker, number: one}}
    - ru: <if> <who> атакуют
      en: <if> <who> is/are attacked
      means: {at: attacked, who: $who}
    - ru: <if> <who> получ{ает,ают,ил,ила} урон | при получении урона
      en: <if> <who> take* damage
      means: {at: struck, who: $who, gate: *hurts}
    - ru: получив/получая урон
      en: (after|on) taking damage
      means: {at: struck, bound: true, gate: *hurts}
    - ru: <if> <who> (долж{ен,на,но} (погибнуть|умереть)|получ{ает,ил} смертельный удар/урон) | при смертельном ударе/уроне
      en: <if> <who> would (die|be killed|drop to 0 <hp>)
      means: {at: struck, who: $who, gate: [{value: {stat: hp}, at_most: 0}]}
    - ru: <if> <who> (уби{л,ла,ли,вает,вают,ваем,ваю}|доби{л,вает}) <who:other>? | (при|после) убийств{е,а} (врага|противника)?
      en: <if> <who> kill*/slay* <who:other>? | (on|after) <every>? kill
      means: {at: slew, who: $who, other: $other}
    - ru: убив/убивая/добив <who:other>
      en: (after|on|upon) killing <who:other>
      means: {at: slew, other: $other, bound: true}
    - ru: <if> (<who> <dies>|<dies> <who>) | (при|после) (смерти|гибели) (<who> ,)?
      en: <if> <who> <dies> | (on|upon) death
      means: {at: death, who: $who}
    - ru: погибая | умирая | погибнув
      en: dying
      means: {at: death, bound: true}
    - ru: при найме <who>? | <if> (мы? нанимаем|нанят*) <who>
      en: <if> (we hire <who>|<who> is hired) | on hire
      means: {at: hired, who: $who}
    - ru: за? <every> принесенн* в жертву <who> | <if> <who> принос{ят,им} в жертву
      en: for? <every> sacrificed <who> | for? <every> <who> sacrificed | <if> <who> is sacrificed
      means: {at: sacrificed, who: $who}
    - ru: за? <every> (оскверненн* <shrine>|осквернение <shrine>?) | <if> мы? оскверн{яем,или} <shrine>
      en: for? <every> (desecrated <shrine>|<shrine> (we desecrate|desecrated)|desecration) | <if> we desecrate <shrine>
      means: {at: event, gate: [{cue: desecration}]}

  onset:
    - ru: в начале кажд*? <battle> | перед кажд*? <battle> | перед началом <battle> | при расстановке | (когда|как только) начинается <battle>
      en: at start/beginning of <every>? <battle> | before <every>? <battle> | (when|as) <battle> starts/begins | at <battle> start
  dies:
    - ru: погиб{ает,ают,нет,,ла,ло} | умира{ет,ют} | гибн{ет,ут} | умер | умрет
      en: dies | die | falls | is killed/slain
  shrine:
    - ru: (святын*|алтар*|храм*|реликви*) (или <shrine>)?
      en: (shrine|altar|temple|relic) (or <shrine>)?

  blow:
    - ru: <instrument>? (по|в|на) <who:other>
      en: (against|on) <who:other> <instrument>?
      means: {other: $other}
    - both: <instrument>
  instrument:
    - ru: из? <weapon>
      en: (with|from) <weapon>
      means: {who: {weapons: [$weapon]}}

  # `given` holds by itself, and `test` is of whoever it is `about`.
  proviso:
    - ru: <if> <circumstance> | при <circumstance>
      en: <if> <circumstance>
    - both: <setting>
    - {ru: (в|во) <nth>, en: in <nth>, means: {nth: $nth}}
    - ru: (в|во) всех? <other> <rank>
      en: in <other> ranks/rows
      means: {rest: rank}
    - ru: (в|во) все{,х}? (<other>|последующ*) раунд*
      en: in (<other>|later) rounds
      means: {rest: round}
    - ru: (в|во) всех? <other>
      en: in <other>
      means: {rest: same}
    - ru: (не (действует|работает)|кроме) <setting> | <setting> <project>? не (действует|работает)
      en: ((doesnt|does not) work/apply|not|except) <setting> | <setting> <project>? (doesnt|does not) work/apply
      means: {given: [{none_of: $setting.given}]}
    - {en: unless <who> is/are <predicate>, means: {about: $who, test: [{not: $predicate}]}}
    - ru: (стоя|<if> <stand>?)? <place> | при/с <health:place> | (будучи|<if>) <state:place>
      en: while? standing? <place> | (while|when|at)? <health:place> | (while|when|if) <state:place>
      means: {test: [$place]}
    - ru: <if> (<stand>? не|не <stand>) <place>
      en: <if> not <place>
      means: {test: [{not: $place}]}
    - ru: (оставшись|<if> <who> оста{лся,ется,лась}) (последн*|один|одна) (из своего вида|в своем роде)
      en: (<if> <who> is|when) last of (its|his|their) kind
      means:
        about: $who
        given:
          - {value: {number: allies, where: [{is: kin, who: chosen}]}, equals: 1}
          - {value: {number: all_allies, where: [{is: kin, who: chosen}]}, at_least: 2}
    - ru: (с (шансом|вероятностью)|шанс) <n> % | в <n> % случаев
      en: (with|there is|theres|has|have)? <n> % chance (that|of)? | <n> % of time
      means: {given: [{value: {roll: 100}, at_most: $n}]}
    - ru: с шансом <n> из/к <n:sides>
      en: (with|there is|theres)? <n> in <n:sides> chance that?
      means: {given: [{value: {roll: $sides}, at_most: $n}]}
    - ru: на/при <faces> на <dice> | <if> на <dice> <falls> <faces>
      en: on <faces> on <dice> | on <dice> roll of <faces>
      means: {given: [{shows: $dice, faces: $faces}]}
    - ru: >-
        <if> на (кубике|броске) урона <whose>? <falls> <faces> | <if> <falls> <faces> на (кубике|броске)? урон*
        | на/при? <faces> на (кубике|броске) урона <whose>?
      en: on? <faces> on <whose>? damage die/roll | on damage roll of <faces> | <if> <whose>? damage die/roll <falls> <faces>
      means: {given: [{shows: {blow: natural}, faces: $faces, top: 6}], hint: hit_landed}
    - ru: >-
        <if> на (кубике|броске) (попадания|атаки|на попадание) <falls> <faces> | <if> <falls> <faces> на (попадани*|атаке)
        | на/при? <faces> на ((кубике|броске) (попадания|атаки)|попадани*)
      en: on? <faces> (to hit|on (attack|hit|to hit) die/roll) | on (attack|hit) roll of <faces> | <if> (attack|hit) die/roll <falls> <faces>
      means: {given: [{shows: {blow: hit_die}, faces: $faces, top: 20}], hint: hit_rolled}
    - ru: (на|при|<if> <falls>) (натуральн* 20|натуральн*? двадцатк*) | при крите
      en: on (natural/nat 20|crit|critical hit)
      means: {given: [{value: {blow: hit_die}, equals: 20}], hint: hit_landed}

  whose:
    - {both: <weapon>, means: {about: {weapons: [$weapon]}}}
  falls:
    - ru: выпа{ло,ла,л,дает,дет}
      en: shows | is | rolls | comes up

  setting:
    - ru: (в|при) оборон{е} | при защите подземелья | защищая подземелье | дома | в (своем|нашем)? подземелье
      en: (in|on|during) defence/defense | at home | (when|while) defending dungeon? | in our? dungeon
      means: {given: [{battle: at_home}]}
    - ru: (в|на) вылазк* | в поход{е,ах} | вне подземелья
      en: (in|on|during) sortie* | away from home | outside dungeon
      means: {given: [{battle: away}]}
    - ru: (в|во|на) <nth> раунд{,е} <battle>?
      en: (in|on|during|for) (<nth> round|round <n:nth>) (of <every>? <battle>)?
      means: {given: [{value: {clock: round}, equals: $nth}]}
    - ru: в? перв{ые,ых} <count> раунд* <battle>?
      en: (in|during|for) first <count> rounds (of <battle>)?
      means: {given: [{value: {clock: round}, at_most: $count}]}
    - ru: начиная? (с|со) <nth> раунда
      en: from (<nth> round|round <n:nth>) on/onward/onwards?
      means: {given: [{value: {clock: round}, at_least: $nth}]}
    - ru: в ближнем бою | в рукопашной | врукопашную | вплотную
      en: in (melee|close combat)
      means: {given: [{wields: melee, who: attacker}]}
    - ru: при стрельбе | в дальнем бою
      en: at range | when shooting
      means: {given: [{wields: shooting, who: attacker}]}

  circumstance:
    - ru: мы? (защища{ем,ют} подземелье|обороняемся|защищаемся) | на нас напа{ли,дают}
      en: we (defend|are defending) dungeon?
      means: {given: [{battle: at_home}]}
    - ru: (за ход|в этом ходу|за день)? не было (боя|боев|битв*) | ход/день прош{ел} без (боя|боев)
      en: there was/were no <battle> (this|that) turn/day
      means: {given: [{value: {clock: battles}, equals: 0}]}
    - ru: пролилась кровь
      en: blood (is|has been) (spilled|spilt|drawn)
      means: {given: [{sees: blood}]}
    - ru: врагов больше (,? чем нас/наших)? | (нас|наших) меньше (,? чем врагов)? | (мы|наши) в меньшинстве
      en: (we are)? outnumbered
      means: {given: [{value: {census: {side: theirs}}, at_least: {sum: [{census: {side: ours}}, 1]}}]}
    - ru: (нас|наших) больше (,? чем врагов)? | врагов меньше (,? чем нас/наших)? | (мы|наши) в большинстве
      en: we outnumber (enemy|enemies|them)
      means: {given: [{value: {census: {side: ours}}, at_least: {sum: [{census: {side: theirs}}, 1]}}]}
    - ru: <who:more> больше ,? чем <who:fewer> | <who:fewer> меньше ,? чем <who:more>
      en: there are more <who:more> than <who:fewer> | there are fewer <who:fewer> than <who:more>
      means: {given: [{value: {census: $more}, at_least: {sum: [{census: $fewer}, 1]}}]}
    - ru: <who:more> не меньше ,? чем <who:fewer> | <who:fewer> не больше ,? чем <who:more>
      means: {given: [{value: {census: $more}, at_least: {census: $fewer}}]}
    - ru: <where:who> <stays>? <bound> | <bound> <stays> <where:who>
      en: <bound> <stays> <where:who>
      means: {given: [{value: {census: $who}, with: $bound}], mentions: $who}
    - ru: <where:who> <stand> <n> | <n> <stand> <where:who>
      means: {given: [{value: {census: $who}, at_least: {above_one: $n}}], mentions: $who}
    - ru: <where:who>? <stays>? <bound> <who> | <where:who>? <who> <stays>? <bound>
      en: (there are|we have)? <bound> <who> (<stays> <where:who>?)?
      means: {given: [{value: {census: $who}, with: $bound}], mentions: $who}
    - ru: <where:who>? <stand> <n> <who> | <where:who> <n> <who>
      en: (there are|we have) <n> <who>
      means: {given: [{value: {census: $who}, at_least: {above_one: $n}}], mentions: $who}
    - ru: <where:who>? <stand> <who> | <where:who> <who>
      en: there is/are <who>
      means: {given: [{value: {census: $who}, at_least: 1}], mentions: $who}
    - ru: <where:who>? (нет|не осталось) <who>
      en: there is/are no <who>
      means: {given: [{value: {census: $who}, equals: 0}]}
    - ru: <who> (стоит|стоят|находится|-)? <predicate>
      en: <who> (is|are|stands|stand) <predicate>
      means: {about: $who, test: [$predicate]}
    - ru: <who> не (стоит|стоят)? <predicate>
      en: <who> (is/are not|isnt|arent) <predicate>
      means: {about: $who, test: [{not: $predicate}]}
    - ru: <who> (осталось|остается)? <health>
      en: <who> (has|have|drops|falls)? <health> left?
      means: {about: $who, test: [$health]}
    - ru: (тот|та|цель|жертва) погиб{,ла}
      en: (that one|that ally|target|victim) (dies|died)
      means: {about: {ref: that}, test: [{is: dead, who: IT}]}

  where:
    - {both: <place>, means: {where: [$place]}}
    - ru: рядом (с ним)?
      en: nearby
      means: {beside: true, where: [{not: {is: holder, who: IT}}]}
    - ru: в (его|своем|одном|том)? <rank>
      en: in (its|his|their|same) <rank>
      means: {beside: true}
    - ru: на поле боя? | в армии | в строю
      en: on field | in army
  stand:
    - ru: сто{ит,ят} | есть | наход{ится,ятся}
      en: stand | stands | are | is
  # "Three stand" is three or more, but "three remain" is three or fewer, so it needs its bound.
  stays:
    - {ru: <stand> | осталось, en: <stand> | remain}

  predicate:
    - ru: жив | жива | на поле боя? | в бою | в строю
      en: alive | on field/battlefield | standing | present
      means: {is: standing, who: IT}
    - both: <state> | <place> | at? <health> | <tier>
    - ru: в (металлическ*|железн*) (брон*|доспех*)
      en: in metal <armour>
      means: {tagged: metal_armor, who: IT}
    - ru: один/одна в своем? <rank>
      en: alone in (its|his|their)? <rank>
      means: {value: {number: own_rank}, equals: 1}
    - {both: <tag>, means: {tagged: $tag, who: IT}}
    - {both: <breed>, means: {as_it: $breed}}

  # In battle, a limit by the "turn" may be by the round.
  limit:
    - both: <at_most>? <times> <period>
      means: {times: $times}
    - ru: <at_most>? <times> (в|за) <n> раунд*
      en: <at_most>? <times> (every|per|in) <n> rounds
      means: {times: $times, per: round, every: $n}
    - ru: <at_most>? <times> (в|за) <n> ход*
      en: <at_most>? <times> (every|per|in) <n> turns
      means: {times: $times, per: turn, every: $n, or_round: true}
    - ru: <at_most>? <times> (в|за) <n> дн*
      en: <at_most>? <times> (every|per|in) <n> days
      means: {times: $times, per: turn, every: $n}
    - ru: в? первый раз <period> | впервые <period>
      en: first time <period>
    - ru: (перезарядка|откат|кулдаун) (-|:)? <n> раунд*
      en: (cooldown|recharge) (of|:)? <n> round*
      means: {per: round, every: $n}
    - ru: (перезарядка|откат|кулдаун) (-|:)? <n> ход*
      en: (cooldown|recharge) (of|:)? <n> turn*
      means: {per: turn, every: $n, or_round: true}
    - ru: (втор{ой,ую,ое}|нов{ый,ую,ое}) <namesake_in_any_case> до (погашения|конца|окончания) (перв*|срока) (не да{ют,ется}|нельзя|взять нельзя)
      en: no second <namesake> until (first|term) (ends|is paid/repaid/up)
      means: {while_it_lasts: true}
  at_most:
    - ru: не (чаще|больше|более) чем? | максимум
      en: at most | (no|not) more than | up to
  period:
    - ru: (в|за) раунд
      en: (per|each|every)? round
      means: {per: round}
    - ru: (в|за) <battle>
      en: (per|each|every|in)? <battle>
      means: {per: battle}
    - ru: (в|за) ход
      en: (per|each|every)? turn
      means: {per: turn, or_round: true}
    - ru: (в|за) день/сутки
      en: (per|each|every)? day
      means: {per: turn}
    - ru: (в|за) (игру|кампанию|сезон)
      en: (per|in)? game/campaign/season
      means: {per: campaign}

  cost:
    - ru: (трат{ит,ят,им,ить,я}|потрат{ить,ив}|плат{ит,им}|заплат{ить,ив}|отда{ет,ем,ть,в,ю}|жертву{ет,ем,я}|пожертвова{ть,в}|за|ценой|сто{ит,ят}|стоимость :?|цена :?|требует) <prices>
      en: (spend*|pay*|for|cost* :?|at cost of|by spending|use/uses) <prices>
    - ru: (прин{осит,осим,ести,еся,ошу} в жертву|жертву{ет,ем,я}|пожертвова{ть,в}) <victims> | прин{осит,осим,ести,еся} <victims> в жертву
      en: (sacrifice*|by? sacrificing) <victims>
      means: {cost: [$victims]}
    - ru: (трат{ит,ят,им,ить}|расходу{ет,ем,ется}|выпи{ть,в,вает}|пьет|брос{ить,ает,ают,аем,ив}|мет{нуть,ает,ают}|кинуть|кида{ет,ем}|использ{овать,ует,уем}) (1? <article>|1|его|ее)
      en: (spend*|use/uses|drink*|throw*) (1? <article>|1|it)
      means: {cost: [{spend: stock}]}
  prices:
    - both: <price> ((и|and|,) <prices>)?
  price:
    - ru: сво*? (действие|ход)
      en: (its|his|their)? action
      means: {at: action}
    - ru: сво*? атаку
      en: (its|his|their)? attack
      means: {at: instead_of_attack}
    - both: <n>? <extra_dice>
      means: {cost: [{dice: $n=1}]}
    - ru: <n> сво*? <hp>
      en: <n> (of its/his/their own?)? <hp>
      means: {cost: [{hp: $n}]}
    - ru: навсегда? <n> <currency> навсегда?
      en: <n> <currency> (permanently|for good)?
      means: {cost: [{motivation: $n, of: $currency}]}
  victims:
    - {both: <who>, means: {offer: $who}}

  roll:
    - ru: (броса{ем,ет,ется,ю}|кида{ем,ет,ю}|бросок|бросить) <dice>
      en: we? roll/rolls <dice>
      means: {roll: $dice}
    - ru: (бросаем|кидаем) кубик
      en: we? roll die
      means: {roll: {roll: 6}}

  row:
    - ru: (на|при|если <falls>) <faces> (-|:)? | <faces> (-|:)
      en: (on|if it <falls>) <faces> (-|:)? | <faces> (-|:)
