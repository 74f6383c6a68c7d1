# Guard and riposte. ../catalogue.yaml describes the fields.

signs:
  backfire: >-
    удар ~ (ему самому | в него самого | по нему самому) | (бьет | ранит | попадает) (сам )?(по |в )?(себя | себе)(?= [,.]|$) | hits itself
    | (удар | W_bow | выстрел | атака) ~ (его самого | его же | ему же | в самого) | (попадает | бьет | ранит) (сам )?(по |в )?(себя | себе)
    | нанос* (этот )?DMG (своей атаки )?(сам |самому )?себе
  resist: >-
    (получа* | take*) (\w+ ){0,3}?-<amount:amount> DMG(?! (на|до) (<n>|конца|ROUND|след*))(?= (от|по (ALLIES|ним|нему)|[.,]|from|в|и|а|но|если|пока|когда)( |$)|$)
    | -<amount:amount> DMG от | (поглоща* | гас[ия]т | блокиру* | absorbs?) ~ <amount:amount>(?! (попадани|удар|атак))( DMG)?
    | (входящ* | получаем* | полученн* | любой) -<amount:amount> DMG | -<amount:amount> (к )?(входящ* | получаем*) DMG
    | DMG (по <them> )?(снижа* | уменьша*) на <amount:amount> | получа* на <amount:amount> (DMG )?меньше( DMG)?
  halve: >-
    (0.5 | половин* | вдвое меньш* | в 2 раза меньш* | half) DMG(?! (себе|в HP)) | DMG ~ (вдвое меньше | пополам | уполовин* | вполовину)
    | получа* (только |лишь )?(вдвое меньше | половин* | 0.5) | сопротивлени* (к )?<element>
  immune: >-
    (не (получа* DMG | боятся | боится) | неуязвим* | невосприимчив* | иммун* | immune) ~ <element> | не гор[ия]т
    | <element> ~ (не (берет | страшен | вредит | ранит) | нипочем) | не получа* DMG(?= от (W_bow|SHOOTERS|выстрел*))
    | неуязвим*(?= (для|к) (W_bow|SHOOTERS))
  strike: >-
    контратак* | (бь[ею]т | атаку* | удар* | атак[ау] | бить) (\w+ )?в ответ(?! на <amount>) | ответн* (удар* | атак*) | counterattacks?
    | strikes? back | (удар* | бьет | атак* | пырн*) ~ (убийц* | напоследок) | напоследок (удар* | бьет) | последний удар
    | (<extra> | бесплатн* | внеочередн* | свободн* | повторн* | 2th | free) (1 )?(атак[ауи] | удар | выстрел | attack)
    | (бь[ею]т | атаку* | удар* | стреля* | бить | руб[ия]т) (еще (1 )?раз | снова | повторно | следующ*) | (еще раз | снова) (бь[ею]т | атаку*)
    | attacks? again | (дела* | нанос* | провод* | соверша* | успева*) (еще 1 | последн* | ответн*) (атаку | удар)
    | (успева* | может) (\w+ )?(ударить | укусить) | (сразу | тут же) (бь[ею]т | атаку[ею]т) | получа* (удар | укол) W_spear
    | отвеча[ею]т (ударом | атакой) | (бь[ею]т | атаку*) (его )?вне очереди
  share: DMG ~ (делится | делят | поровну) | дел[ия]т* ~ DMG | shares? ~ DMG
  survive: >-
    (оста* | выжива* | вста[ею]т | поднима* | survives? | stays?) ~ (с|на|with) <n:amount> HP | не умира* | пережива* ~ (удар | смерт*)
    | оста[юе]*сь с <n:amount> HP | (собира[ею]тся | возвраща[ею]тся | ожива[ею]т | воскреса[ею]т) (обратно |снова )?с <n:amount> HP
    | оставля[ею]т (\w+ )?(с )?<n:amount> HP
  dodge: >-
    уклон* | увора* | уверн* | уворот* | париру* | (удар | атак[ау]) ~ (мимо | не счита* | отменя* | пропада* | впустую | не проходит | блокир*)
    | (отмен* | блокир* | отбива* | игнорир* | поглоща* | гасит) ~ (удар | атаку | попадание) | (удар | попадание) ~ (игнорир* | поглоща*) | dodg*
    | parr(y|ies) | (уход* | уйдет | ид[еу]т | лет[ия]т) (в (пустоту | молоко | промах | иллюзи* | двойник*) | мимо) | не нанос* (\w+ )?DMG
    | промахива[ею]тся(?= [,.]|$) | (игнориру | поглоща | блокиру | отменя)[ею]тся | не причиня* (\w+ )?(вреда | DMG)
    | (нельзя | невозможно) (выбрать FOE | атаковать | обстрелять | достать)(?! (, )?пока)
    | (уход* | уйдет) в (отражение | тень | никуда)( , DMG 0)? | DMG (0 | ноль)(?= [,.]|$) | нанос* 0 DMG
  shield: >-
    (принима* | бер[еу]т | перехват*) ~ на себя | (закрыва* | прикрыва* | заслоня*) ~ (собой | телом) | подставл*
    | (удар | DMG) ~ (достается | переходит | уходит) ~ (сосед* | ALLY | K_<id>) | takes the blow
    | (принима* | бер[еу]т | лов[ия]т) ~ (удар | DMG | атаку)(?= (за|вместо))
    | (удар* | атак* | DMG) ([^\s.]+ ){0,3}?(перенаправля* | перевод* | получает вместо) | принима* (весь )?(DMG | удар) на себя
    | (DMG | удар) вместо (него | нее | LORD) (принима* | получа*)
  recoil: RECOILS <amount:amount>
  fearless: >-
    (иммун* | невосприимчив* | не (действу* | работа* | боятся | боится | подвержен* | подда[ею]тся | берет) | защищ*) (к |от |на ALLIES )?(свойству |эффект* )?(наслать |насланн* )?<banes:bane>
    | (наслать )?<banes:bane> (на (ALLIES | них | <kin>) )?(больше )?не (действует | работает | берет)
  taunt: >-
    таунт* | агр(о|ит|ят) | провоциру* | (FOES? | MELEE | SHOOTERS) ~ (обязан* | должн* | вынужден*) (бить | атаковать | стрелять)
    | FOES? ~ (бь[ею]т | атаку* | стреля*) (только | сначала | сперва | в 1th очередь) (по |в )?(его | их | него | нему | <kin>) | taunts?
  hidden: невидим* | (нельзя | невозможно | не мог*) (\w+ )?(таргетить | выбрать FOE | атаковать | ударить) (, )?пока | invisib*
  mirror: >-
    (удар | атака | выстрел | W_bow) ~ (отража* | отскакива* | рикошет* | летит обратно) | отража* ~ (удар | атаку | выстрел) | reflects?
    | DMG (вместо \w+ )?(получа* | достается) (он сам | сам (SHOOTERS | FOE | атакующ* | стрелявш*)) | (W_bow | выстрел | удар | DMG) ~ возвраща* ~ (SHOOTERS | стрелявш* | атакующ* | FOE)
    | (лет[ия]т | отлета* | возвраща[ею]тся) (обратно | назад)(?= в (SHOOTERS | FOE | атакующ* | стрелявш*))
  breakage: (W_<id> | оружие) (его )?(лома[ею]тся | слома* | рв[еу]тся | заклинива* | разлета*)

patterns:
  thorns:
    like: sting
    shelf: guard
    name: {ru: Шипы, en: Thorns}
    epithet: {ru: Шипастые, en: Spiked}
    themes: шип* | колюч* | в ответ | обратно | игл* | thorns? | spike*
    presets: {when: melee, whom: foe}
  burst:
    like: sting
    shelf: guard
    name: {ru: Взрыв при гибели, en: Burst on death}
    epithet: {ru: Взрывные, en: Bursting}
    themes: лопа* | взрыва* | explod* | bursts?
    crafts: []
    presets: {when: death, whom: foe, amount: 'n:1d4'}
  resist:
    shelf: guard
    name: {ru: Меньше урона, en: Less damage taken}
    title: {ru: Стойкость, en: Toughness}
    epithet: {ru: Стойкие, en: Tough}
    signs: [resist]
    slots: [who, amount, element, against, only, rounds, made]
    when: taking damage
    foe: attacker
    if: damage type is $element
    then: damage −$amount
  halve:
    like: resist
    name: {ru: Половина урона, en: Half damage taken}
    signs: [halve]
    slots: [who, element, against, only, rounds, made]
    then: damage ×1/2
  immune:
    like: resist
    name: {ru: Невосприимчивость, en: Immunity}
    signs: [immune]
    slots: [who, element, against, only, made, rounds]
    presets: {element: fire}
    then: damage at most 0
  dodge:
    shelf: guard
    name: {ru: Уклонение, en: Dodge}
    epithet: {ru: Вёрткие, en: Nimble}
    signs: [dodge]
    slots: [roll, who, often, against, only, rounds, die, price, made]
    when: hit taken
    foe: attacker
    then: cancel the blow
  shield:
    like: dodge
    name: {ru: Живой щит, en: Living shield}
    signs: [shield]
    to: random ally in own rank where not the holder
    then: deflect blow to chosen
  survive:
    shelf: guard
    name: {ru: Пережить смертельный удар, en: Cheating death}
    title: {ru: Живучесть, en: Cheating death}
    epithet: {ru: Живучие, en: Undying}
    signs: [survive]
    slots: [who, often, roll, amount, die, only, price, made, rounds, against]
    presets: {often: 'battle:1'}
    when: after taking damage
    if: HP at most 0
    foe: attacker
    then: self survives with $amount HP
  backfire:
    shelf: guard
    name: {ru: Враг ранит сам себя, en: An enemy's fumble}
    title: {ru: Отражение, en: Backfire}
    epithet: {ru: Зеркальные, en: Mirrored}
    signs: [backfire]
    slots: [roll, who, against, die, often, made, only]
    presets: {roll: 'faces:1', die: hit}
    when: hit rolled
    foe: self
    then: deflect blow to self
    holder: enemies
    who_is: target
  riposte:
    shelf: guard
    name: {ru: Ответный или лишний удар, en: A free attack}
    title: {ru: Лишний удар, en: Free attack}
    epithet: {ru: Быстрые, en: Quick}
    signs: [strike]
    slots: [when, who, often, roll, whom, only, against, rounds, die, price, made]
    presets: {when: struck, whom: foe}
    then: attack $it
  retreat:
    shelf: guard
    name: {ru: Своевременное бегство, en: Timely flight}
    signs: [retreat, rout]
    crafts: [doctrine]
    slots: [only, who, rounds]
    presets: {only: half}
    when: activation
    then: self flees
    friendly: true
  share:
    shelf: guard
    name: {ru: Урон пополам с соседом, en: Sharing damage}
    title: {ru: Общая боль, en: Shared pain}
    signs: [share]
    slots: [who, only, often, price, made, rounds, against]
    when: before damage
    to: healthiest ally in own rank where not the holder
    foe: attacker
    then: share damage with chosen
  recoil:
    shelf: guard
    name: {ru: Ранит сам себя, en: Harm to itself}
    title: {ru: Отдача, en: Recoil}
    signs: [recoil]
    slots: [amount, when, whom, who, roll, die, only, often, price, made, rounds, against]
    presets: {when: hit, whom: self}
    friendly: true
    then: deal $it $amount damage
  mirror:
    like: dodge
    name: {ru: Отразить удар, en: Reflecting a blow}
    title: {ru: Отражение, en: Reflection}
    epithet: {ru: Зеркальные, en: Mirrored}
    signs: [mirror]
    then: deflect blow to attacker
  bodyguard:
    like: dodge
    name: {ru: Принять удар за Лорда, en: Taking a blow for a Lord}
    title: {ru: Телохранители, en: Bodyguards}
    signs: [shield]
    themes: >-
      (по | за | вместо | в | прикрыва* | закрыва* | заслоня*) (собой )?(LORD | L_<id> | меня | мне) | телохранител* | настичь ~ LORD | по темн* LORD
    holder: army
    who_is: chosen
    if: self is Lord
    to: random ally in own rank where $who
    then: deflect blow to chosen
  taunt:
    shelf: guard
    name: {ru: Вызвать удар на себя, en: Drawing attacks}
    title: {ru: Приманка, en: Taunt}
    signs: [taunt]
    slots: [who, against, rounds, only]
    holder: enemies
    who_is: chosen
    when: aiming
    foe: self
    to: random enemy in reach where $who
    then: aim only at chosen
  fearless:
    shelf: guard
    name: {ru: Защита от свойства, en: Proof against a trait}
    title: {ru: Стойкость духа, en: Fortitude}
    signs: [fearless]
    slots: [bane, who, made]
    presets: {bane: 'trait:fear'}
    lines: 'immune to: $bane'
  hidden:
    shelf: guard
    name: {ru: Невидимость до удара, en: Unseen until it strikes}
    title: {ru: Невидимость, en: Invisibility}
    signs: [hidden]
    slots: [when, whom, who, lasts, ends, often, price, made, only, rounds]
    presets: {when: before, whom: self, ends: blow}
    friendly: true
    status: {ru: невидимость, en: invisibility}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: hit taken; then: cancel the blow
  breakage:
    shelf: guard
    name: {ru: Своё оружие ломается, en: Its weapon breaks}
    title: {ru: Поломка, en: Breakage}
    epithet: {ru: Хрупкие, en: Brittle}
    signs: [breakage]
    slots: [roll, who, when, lasts, die, made, only]
    presets: {when: hit}
    friendly: true
    status: {ru: сломанное оружие, en: broken weapon}
    then: apply $status to self$for
    lines: 'status: $declared, lasts $lasts, tags unarmed'
  spared:
    like: gifted
    shelf: guard
    name: {ru: Оберег от смерти на одного, en: A ward against death}
    title: {ru: Вторая жизнь, en: Second life}
    signs: [survive]
    needs: <singles_out>
    themes: null
    slots: [whom, when, amount, who, lasts, often, price, made, only]
    presets: {when: before, whom: ally}
    status: {ru: оберег от смерти, en: ward against death}
    lines: |
      status: $declared, lasts $lasts
      when: after taking damage; if: HP at most 0; then: self survives with $amount HP, remove $status
  veiled:
    like: spared
    name: {ru: Щит от одного удара, en: A shield against one blow}
    title: {ru: Щит, en: Shield}
    signs: [dodge]
    slots: [whom, when, who, lasts, often, price, made, only]
    status: {ru: щит, en: shield}
    lines: |
      status: $declared, lasts $lasts
      when: hit taken; then: cancel the blow, remove $status
  unhealing:
    shelf: guard
    name: {ru: Сам не лечится, en: It cannot be healed}
    title: {ru: Неизлечимость, en: Past healing}
    signs: [antiheal]
    needs: (но | зато | правда | минус) ([^\s.]+ ){0,4}?(лечи* | лечат* | вылеч* | исцел*)
    slots: [who, made]
    lines: 'tags: incurable'
  bond:
    shelf: guard
    name: {ru: Урон на двоих, en: Damage shared by a pair}
    signs: []
    slots: [who, only, rounds, often]
    presets: {who: pair}
    when: before damage
    if: 'counter #sharing = 0'
    to: random ally where $who and not the holder
    then: 'counter #sharing = 1, share damage with chosen, counter #sharing = 0'
    lines: 'counter: #sharing ru «урон уже делят» en «already shared», per round'
  rise_again:
    shelf: guard
    name: {ru: Встать к новому раунду, en: Rising next round}
    signs: []
    slots: [who, roll, left, often, against, only, die, price, made]
    presets: {often: 'battle:1', left: 'n:1'}
    when: death
    foe: attacker
    then: 'counter #rising = 1'
    lines: |
      counter: #rising ru «вот-вот встанет» en «about to rise», per battle, for each creature

      when: round end; to: all fallen allies where counter #rising of chosen = 1; then: counter #rising of chosen = 0, revive chosen $left
  proof:
    shelf: guard
    name: {ru: Иммунитет на время, en: Immunity for a while}
    signs: []
    slots: [bane, whom, when, lasts, who, only, rounds, often, price, made]
    presets: {bane: 'trait:fear', when: before, whom: allies}
    friendly: true
    status: {ru: стойкость, en: fortitude}
    then: apply $status to $it$for
    lines: 'status: $declared, lasts $lasts, immune to $bane'
  cushion:
    shelf: guard
    name: {ru: 'Меньше урона, но не ноль', en: 'Less damage, never none'}
    signs: []
    slots: [who, amount, element, against, only, rounds, made]
    when: taking damage
    foe: attacker
    if: damage type is $element
    then: damage −$amount, damage at least 1
  cover:
    shelf: guard
    name: {ru: Прикрыть соседа, en: Covering a rank-mate}
    signs: []
    slots: [who, against, often, roll, die, only, rounds]
    holder: army
    who_is: chosen
    when: hit taken
    foe: self
    to: random ally in own rank where $who and not the holder
    then: deflect blow to chosen
  shunned:
    shelf: guard
    name: {ru: Враги бьют других, en: Enemies aim elsewhere}
    signs: []
    slots: [who, against, rounds]
    presets: {who: lord}
    holder: enemies
    who_is: chosen
    when: aiming
    foe: self
    to: random enemy in reach where not ($who)
    then: aim only at chosen
  bristling:
    shelf: guard
    name: {ru: Шипы на время, en: Thorns for a while}
    signs: []
    slots: [amount, lasts, when, whom, who, element, often, price, made, only]
    presets: {when: action, whom: self, lasts: 'rounds:2'}
    friendly: true
    status: {ru: шипы, en: thorns}
    then: apply $status to $it$for
    lines: |
      status: $declared, lasts $lasts
      when: after taking damage; if: attacker is hostile and attacker wields melee; then: deal attacker $amount $element damage
  soft_spot:
    like: resist
    name: {ru: Сам получает больше урона, en: It takes more damage}
    title: {ru: Слабое место, en: Soft spot}
    epithet: null
    signs: [exposed, extra_harm]
    then: damage +$amount
  weakness:
    like: halve
    name: {ru: Сам получает двойной урон, en: It takes double damage}
    title: {ru: Уязвимость, en: Weakness}
    epithet: null
    signs: [doubly]
    then: damage ×2
  keen_riposte:
    like: riposte
    name: {ru: Лишний удар с поправкой, en: A free attack with a modifier}
    slots: [stat, by, when, who, often, roll, whom, only, against, rounds, die, price, made]
    status: {ru: выпад, en: lunge}
    then: apply $status to self, attack $it, remove $status from self
    lines: &modifier |
      status: $declared
      when: always; then: $stat $by
  keen_reroll:
    shelf: bonus
    name: {ru: Переброс промаха с поправкой, en: A reroll with a modifier}
    title: {ru: Вторая попытка, en: Second try}
    signs: [reroll, thrifty]
    slots: [stat, by, who, price, often, against, only, rounds, made]
    presets: {stat: hit, often: round, price: 'dice:1'}
    when: miss
    foe: target
    status: {ru: вторая попытка, en: second try}
    then: apply $status to self, attack target, remove $status from self
    lines: *modifier
  keen_volley:
    shelf: field
    name: {ru: Залп до боя с поправкой, en: A volley with a modifier}
    title: {ru: Первый залп, en: Opening volley}
    signs: [volley]
    slots: [stat, by, when, only, roll, die, often, price]
    presets: {when: before, stat: hit, by: 'n:-1'}
    to: all allies where chosen wields shooting
    status: {ru: залп, en: volley}
    then: apply $status to chosen, make chosen attack, remove $status from chosen
    lines: *modifier
