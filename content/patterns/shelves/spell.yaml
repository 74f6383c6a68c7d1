# Spells, healing, and rites that act in battle. ../catalogue.yaml describes the fields.

signs:
  siphon: >-
    <amount:amount> DMG ([^\s.]+ ){0,8}?(<heals> ([^\s.]+ ){0,3}?(столько( же)? | ту же \w+ | эту же \w+)( HP)? | (на )?столько же ~ <heals>)
    | (высасыва* | выпива* | вытягива* | крад* | забира*) ([^\s.]+ ){0,4}?<amount:amount> HP ([^\s.]+ ){0,2}?(себе | в свою пользу)
    | (отнима* | снима* | забира* | высасыва*) (у FOE )?<amount:amount> HP (, )?и (на )?столько же ~ <heals>( себе)?
  unlearn: (теря* | лиша* | потеря*) (свойство )?<gift:traits>
  chain: CHAIN <amount:amount> <amount:second> <amount:third>
  fork: FORK <amount:amount> <amount:second>
  own_harm: SUFFERS <amount:amount>
  fewer_dice: >-
    (теря* | лиша* | сгора* | сжига*) <everything:amount> DICE | -<amount:amount> DICE
    | (теря* | отнима* | сжига* | крад* | вору* | сгора* | лиша* | забира* | loses?) ~ (<amount:amount> )?DICE
  disarm: >-
    обезоруж* | (выбива* | роня* | теря* | вырыва* | отбира*) ~ оружие | disarm*
    | (выуди* | выбить | вырвать | отобрать | выхват* | стащить | крад* | вору*) ~ оружие | оружие FOE (лома* | выпада* | ржаве*) | лиша* оружия
  confuse: >-
    (бьет | бьют | атаку* | бить | напада* | кида*) (на |по )?(ALLY | ALLIES)(?= [,.]| же|$) | attacks its own
    | (бь[ею]т | атаку* | удар* | напада*) (на |по )?случайн* (ALLY | ALLIES) | (бь[ею]т | атаку*) друг друга
    | (атаку | удар) (делает | наносит | проводит) (по | против) (ALLIES | ALLY)(?= [,.]| же|$)
    | (удар | атаку) (\w+ ){0,2}?на (сосед* | ALLY | ALLIES) | атаку направля* на (ALLY | ALLIES)
    | (ударить | атаковать) (ALLY | ALLIES)(?= [,.]| же|$)
  sway: переход* на (нашу | мою) сторону | переман* | подчиня* | очаров* | (сража* | дерется | воюет) за нас | charm*
  retreat: (?<!не )(убега* | отступа* | бежит | бегут | flees?) (с поля | из BATTLE)
  rout: (?<!не )(убега* | сбега* | бежит | бегут | удира* | драпа* | разбега* | сбежит | flees?)(?! (к|на|в атаку|вперед|и орут)\b) | в бегство | (покида* | уход* с) пол[ея]( BATTLE)?
  element: (DMG | нанос* | бь[ею]т) ~ (станов* | теперь | счита*) ~ <element> | (бь[ею]т | нанос* DMG) <element>(?= [,.]|$) | счита* <element> | deals? <element> DMG
  cleanse: >-
    (снима* | очища* | убира* | развеива* | смыва*) ([^\s.]+ ){0,4}?(дебаф* | негативн* | отрицательн* | вредн* | проклят*
    | порч* | (?<=все )эффект*) | cleanse*
    | (снима* | лечит | убира* | излечива*) ([^\s.]+ ){0,4}?(яд | отравлени* | болезн* | паутину | оглушение)
  steal: (отбира* | забира*) ~ (<amount:amount> )?DICE( у FOE)? себе | (крад* | вору* | украсть | тыр*) ~ (<amount:amount> )?DICE
  raise: (дела* | леп* | превраща*) (из )?(убит* | труп* | павш*) ([^\s.,]+ ){0,4}?<minion:kin>

patterns:
  disarm:
    like: stun
    shelf: spell
    name: {ru: Выбить оружие, en: Disarming}
    epithet: {ru: Коварные, en: Disarming}
    signs: [disarm]
    presets: {when: hit, whom: foe}
    status: {ru: без оружия, en: disarmed}
    lines: 'status: $declared, lasts $lasts, tags unarmed'
  spell:
    like: sting
    shelf: spell
    name: {ru: Боевое заклинание, en: Attack spell}
    epithet: null
    themes: заклинани* | заклят* | L_mage | шар | фаербол* | луч | spell | fireball | bolt
    crafts: [enchant]
    slots: [amount, whom, often, price, element, who, when, against, roll, die, only, rounds, made, aim]
    presets: {when: action, whom: nearest, amount: 'n:1d6'}
  blessing:
    like: curse
    shelf: spell
    name: {ru: Благословение союзника, en: Blessing on an ally}
    title: {ru: Благословение, en: Blessing}
    epithet: null
    signs: [boon]
    themes: благослов* | заклинани* | баф* | bless* | spell
    crafts: [enchant]
    presets: {when: action, whom: ally, stat: armor, lasts: 'rounds:2'}
    friendly: true
    status: {ru: благословение, en: blessing}
  healer:
    like: leech
    shelf: spell
    name: {ru: Лечение союзника, en: Healing an ally}
    title: {ru: Лечение, en: Healing}
    epithet: null
    themes: заклинани* | лекар* | целит* | санитар* | L_<id> | spell
    crafts: [enchant, ritual]
    presets: {when: action, whom: hurt, amount: 'n:1d6'}
  respite:
    like: leech
    shelf: spell
    name: {ru: Лечение после боя, en: Healing after a battle}
    title: {ru: Передышка, en: Respite}
    epithet: null
    themes: null
    needs: после ~ (BATTLE | побед*)
    presets: {when: victory, whom: self}
  regrowth:
    like: leech
    shelf: spell
    name: {ru: Заживление ран, en: Regrowth}
    epithet: {ru: Живучие, en: Regrowing}
    themes: регенер* | зараста* | затягива* | regen*
    presets: {when: round, whom: self}
  jinx:
    like: push
    shelf: spell
    name: {ru: Отнять кубики, en: Draining dice}
    title: {ru: Сглаз, en: Jinx}
    epithet: {ru: Невезучие, en: Jinxing}
    signs: [fewer_dice]
    slots: [amount, when, whom, who, roll, against, die, only, often, price, made, aim, rounds]
    then: take $amount dice from $it
  rout:
    like: push
    shelf: spell
    name: {ru: Обратить в бегство, en: Rout}
    title: {ru: Паника, en: Panic}
    epithet: {ru: Жуткие, en: Dreadful}
    signs: [rout, retreat]
    then: $it flees
  element:
    shelf: spell
    name: {ru: Другой вид урона, en: Another damage type}
    title: {ru: Стихия, en: Element}
    epithet: {ru: Стихийные, en: Elemental}
    signs: [element]
    slots: [who, element, made]
    presets: {element: fire}
    lines: 'damage type: $element'
  bloodletting:
    shelf: rite
    name: {ru: Урон своим, en: Harm to our own}
    title: {ru: Кровопускание, en: Bloodletting}
    signs: [own_harm]
    slots: [amount, whom, when, who, roll, die, only, often, price, made, rounds, against]
    presets: {when: before, whom: allies}
    friendly: true
    then: deal $it $amount damage
  feast:
    like: curse
    shelf: rite
    name: {ru: Обряд на день, en: A rite for the day}
    title: {ru: Обряд, en: Rite}
    epithet: null
    signs: [boon, malus]
    themes: обряд* | пир | молитв* | молеб* | месс[ау] | праздн*
    crafts: [ritual]
    presets: {when: use, whom: self, lasts: day}
    friendly: true
    status: {ru: благодать, en: grace}
  summon:
    shelf: brood
    name: {ru: Призыв в бою, en: Summoning}
    title: {ru: Призыв, en: Summoning}
    signs: [summon, raise]
    themes: >-
      до конца BATTLE | в BATTLE | на поле | на (1 )?BATTLE | за BATTLE | после BATTLE (рассыпа* | исчеза* | развал* | пропада* | умира* | ист[ле]*)
      | за нас
    crafts: [enchant, invent, trait]
    slots: [kin, amount, when, often, price, who, roll, die, only, rounds, made, stay, against]
    presets: {when: action, kin: 'kin:skeleton'}
    then: summon $kin ×$amount$stay
  confuse:
    like: push
    shelf: spell
    name: {ru: Враг бьёт своих, en: Turning an enemy on its own}
    title: {ru: Морок, en: Confusion}
    signs: [confuse]
    epithet: {ru: Дурманящие, en: Maddening}
    then: make $it attack its own side
  sway:
    like: push
    shelf: spell
    name: {ru: Переманить врага, en: Winning an enemy over}
    title: {ru: Соблазн, en: Temptation}
    signs: [sway]
    epithet: null
    then: sway $it
  gifted:
    shelf: spell
    name: {ru: Свойство на время, en: A trait for a while}
    title: {ru: Дар, en: Gift}
    signs: [trait]
    slots: [traits, lasts, when, whom, who, made, often, price, roll, die, only, rounds, ends]
    presets: {when: action, whom: self, traits: 'trait:berserk'}
    friendly: true
    status: {ru: дар, en: gift}
    then: apply $status to $it$for
    lines: 'status: $declared, lasts $lasts, traits $traits'
  ward:
    like: gifted
    name: {ru: Меньше урона на время, en: Less damage for a while}
    title: {ru: Оберег, en: Ward}
    signs: [resist]
    slots: [amount, lasts, when, whom, who, element, made, often, price, roll, die, only, rounds, ends]
    presets: {when: action, whom: ally}
    status: {ru: оберег, en: ward}
    lines: |
      status: $declared, lasts $lasts
      when: taking damage$of_element; then: damage −$amount
    themes: <drunk>
    crafts: [invent]
  stoneskin:
    like: ward
    name: {ru: Половина урона на время, en: Half damage for a while}
    signs: [halve]
    slots: [lasts, when, whom, who, element, made, often, price, roll, die, only, rounds, ends]
    lines: |
      status: $declared, lasts $lasts
      when: taking damage$of_element; then: damage ×1/2
  fury:
    like: gifted
    name: {ru: Двойной урон на время, en: Double damage for a while}
    title: {ru: Ярость, en: Fury}
    signs: [double]
    slots: [lasts, when, whom, who, ends, made, often, price, roll, die, only, rounds]
    presets: {when: action, whom: self}
    status: {ru: ярость, en: fury}
    lines: |
      status: $declared, lasts $lasts
      when: hit; then: damage ×2
  mending:
    like: gifted
    name: {ru: Лечение по раундам, en: Healing over time}
    title: {ru: Заживление, en: Mending}
    signs: [heal]
    slots: [amount, lasts, when, whom, who, ends, made, often, price, roll, die, only, rounds]
    presets: {when: action, whom: self, lasts: 'rounds:3'}
    status: {ru: заживление, en: mending}
    lines: |
      status: $declared, lasts $lasts
      when: activation; then: heal self by $amount
    themes: <drunk>
    crafts: [invent]
  cleanse:
    shelf: spell
    name: {ru: Снять порчу, en: Cleansing}
    title: {ru: Очищение, en: Cleansing}
    signs: [cleanse]
    slots: [whom, when, who, often, price, roll, die, made, only, rounds]
    presets: {when: action, whom: ally}
    friendly: true
    then: cleanse $it
  steal:
    like: jinx
    name: {ru: Украсть кубики, en: Stealing dice}
    title: {ru: Кража удачи, en: Stolen luck}
    signs: [steal]
    then: pass $amount dice from $it to self
  blight:
    like: poison
    shelf: spell
    name: {ru: Урон по раундам вместо атаки, en: Damage over time as an action}
    epithet: null
    themes: null
    presets: {when: action, whom: nearest, lasts: 'rounds:2'}
  siphon:
    like: spell
    name: {ru: Похищение жизни, en: Draining spell}
    signs: [siphon]
    then: remember $amount as $status, deal $it damage equal to $status, heal self by $status
    slots: [amount, whom, often, price, who, when, against, roll, die, only, rounds, made, aim]
    lines: 'word: $status ru «выпитое» en «drained»'
  chain:
    like: spell
    name: {ru: Цепная молния на троих, en: A bolt through three}
    title: {ru: Цепная молния, en: Chain lightning}
    signs: [chain]
    themes: null
    slots: [amount, second, third, whom, spread, often, price, element, who, when, made, aim, only, rounds, against]
    presets: {when: action, whom: picked, amount: 'n:1d6'}
    status: {ru: разряд, en: shock}
    then: >-
      remember rank of $it as #leap, apply $status to $it, deal $it $amount $element damage,
      for random enemy where not (chosen bears $status) and rank of chosen $spread (apply $status to chosen, deal chosen $second $element damage),
      for random enemy where not (chosen bears $status) and rank of chosen $spread (deal chosen $third $element damage),
      for all enemies (remove $status from chosen)
    lines: |
      word: #leap ru «эшелон» en «rank»

      status: $declared
  fork:
    like: chain
    name: {ru: Цепная молния на двоих, en: A bolt through two}
    signs: [fork]
    slots: [amount, second, whom, spread, often, price, element, who, when, made, aim, only, rounds, against]
    then: >-
      remember rank of $it as #leap, apply $status to $it, deal $it $amount $element damage,
      for random enemy where not (chosen bears $status) and rank of chosen $spread (deal chosen $second $element damage),
      for all enemies (remove $status from chosen)
  grounded:
    like: stun
    shelf: spell
    name: {ru: Враг теряет свойство, en: An enemy loses a trait}
    title: {ru: Оковы, en: Fetters}
    epithet: null
    signs: [unlearn]
    slots: [traits, lasts, when, whom, who, roll, against, die, often, price, made, aim, only, rounds, ends]
    presets: {when: hit, whom: foe, traits: 'trait:flight'}
    status: {ru: оковы, en: fetters}
    lines: 'status: $declared, lasts $lasts, loses $traits'
  stripped:
    shelf: brood
    name: {ru: Потеря свойства, en: A trait is lost}
    signs: [unlearn]
    slots: [who, traits, made]
    presets: {traits: 'trait:regeneration'}
    friendly: true
    lines: 'loses: $traits'
  barrier:
    like: gifted
    name: {ru: Временные хиты, en: Temporary HP}
    title: {ru: Запас сил, en: Second wind}
    signs: [boon]
    slots: [by, whom, when, lasts, who, made, often, price, roll, die, only]
    presets: {when: before, whom: self, stat: hp, by: 'n:+2'}
    status: {ru: запас сил, en: second wind}
    lines: |
      counter: #spare ru «хиты с запасом» en «HP with the spare ones», per battle, for each creature

      status: $declared, lasts $lasts
      when: before damage; then: counter #spare = greatest of (HP $by, blow damage) − blow damage
      when: after taking damage; if: HP at most 0 and counter #spare at least 1; then: self survives with counter #spare HP, remove $status
  hangover:
    like: gifted
    name: {ru: 'Штраф, когда действие кончится', en: A penalty when it wears off}
    title: {ru: Отходняк, en: Hangover}
    signs: [malus]
    follows: [brew, blessing, frenzy, feast, whetstone, fury, gifted, ward, stoneskin]
    needs: <n> ROUND ([^\s]+ ){0,14}?<afterwards> ([^\s.]+ ){0,8}?<minus>
    slots: [stat, by, when, whom, who, made, often, price, only]
    presets: {when: action, whom: self, stat: hit, by: 'n:-1'}
    status: {ru: отходняк, en: hangover}
    then: apply $status to $it
    lines: |
      status: $declared
      if: not (self bears $earlier); then: $stat $by
  crash:
    like: hangover
    name: {ru: 'Урон, когда действие кончится', en: Damage when it wears off}
    signs: [harm, recoil]
    needs: <n> ROUND ([^\s]+ ){0,14}?<afterwards> ([^\s.]+ ){0,3}?(<gets> | RECOILS)
    slots: [amount, when, whom, who, made, often, price, only]
    presets: {when: action, whom: self}
    lines: |
      status: $declared
      when: activation; if: not (self bears $earlier); then: remove $status, deal self $amount damage
  stupor:
    like: crash
    name: {ru: 'Пропуск хода, когда действие кончится', en: A lost action when it wears off}
    signs: [stun]
    needs: <n> ROUND ([^\s]+ ){0,14}?<afterwards>
    slots: [when, whom, who, made, often, price, only]
    lines: |
      status: $declared
      when: instead of acting; if: not (self bears $earlier); then: remove $status, lose the action
  arc:
    shelf: spell
    name: {ru: Второму — половина, en: Half to a second}
    signs: []
    slots: [amount, whom, spread, often, price, element, who, when, against, only, made, aim]
    presets: {when: action, whom: picked, amount: 'n:1d6', spread: rank}
    status: {ru: разряд, en: shock}
    then: >-
      remember $amount as #jolt, remember rank of $it as #leap, apply $status to $it, deal $it #jolt $element damage,
      for random enemy where not (chosen bears $status) and rank of chosen $spread (deal chosen (#jolt / 2) $element damage),
      for all enemies (remove $status from chosen)
    lines: &jolt |
      word: #leap ru «эшелон» en «rank»

      word: #jolt ru «сила» en «force»

      status: $declared
  cascade:
    shelf: spell
    name: {ru: Затухающая цепь, en: A fading chain}
    signs: []
    slots: [amount, whom, spread, often, price, element, who, when, against, only, made, aim]
    presets: {when: action, whom: picked, amount: 'n:1d6', spread: rank}
    status: {ru: разряд, en: shock}
    then: >-
      remember $amount as #jolt, remember rank of $it as #leap, apply $status to $it, deal $it #jolt $element damage,
      for up to (#jolt − 1) random enemies where not (chosen bears $status) and rank of chosen $spread
      (remember #jolt − 1 as #jolt, deal chosen #jolt $element damage), for all enemies (remove $status from chosen)
    lines: *jolt
  concentration:
    shelf: spell
    name: {ru: Урон срывает чары, en: Broken by damage to the caster}
    signs: []
    slots: [when, who, often, price, made, only]
    presets: {when: action}
    friendly: true
    status: {ru: сосредоточение, en: concentration}
    then: apply $status to self
    lines: |
      status: $declared
      when: after taking damage; if: blow damage at least 1; then: for all fighters of both sides (remove $earlier from chosen), remove $status
  collapse:
    shelf: spell
    name: {ru: Потом спит до конца боя, en: Then out for the battle}
    signs: []
    slots: [when, whom, who, made, often, price, only]
    presets: {when: action, whom: self}
    friendly: true
    status: {ru: упадок сил, en: collapse}
    then: apply $status to $it
    lines: |
      status: $declared
      when: instead of acting; if: not (self bears $earlier); then: lose the action
