# Guard and riposte. ../catalogue.yaml describes the fields.

signs:
  backfire: удар ~ (ему самому | в него самого | по нему самому) | (бьет | ранит | попадает) (сам )?(по |в )?(себя | себе)(?= [,.]|$) | hits itself
  resist: >-
    (получа* | take*) (\w+ ){0,3}?-<amount:amount> DMG(?! (на|до) (<n>|конца|ROUND|след*))(?= (от|по (ALLIES|ним|нему)|[.,]|from|в|и|а|но|если|пока|когда)( |$)|$)
    | -<amount:amount> DMG от | (поглоща* | гас[ия]т | блокиру* | absorbs?) ~ <amount:amount>( DMG)?
    | (входящ* | получаем* | полученн* | любой) -<amount:amount> DMG | -<amount:amount> (к )?(входящ* | получаем*) DMG
  halve: (0.5 | половин* | вдвое меньш* | в 2 раза меньш* | half) DMG(?! (себе|в HP)) | DMG ~ (вдвое меньше | пополам | уполовин* | вполовину)
  immune: >-
    (не (получа* DMG | боятся | боится) | неуязвим* | невосприимчив* | иммун* | immune) ~ <element> | не гор[ия]т
    | <element> ~ (не (берет | страшен | вредит | ранит) | нипочем)
  strike: >-
    контратак* | (бь[ею]т | атаку* | удар* | атак[ау] | бить) (\w+ )?в ответ(?! на <amount>) | ответн* (удар* | атак*) | counterattacks? | strikes? back | (удар* | бьет | атак* | пырн*) ~ (убийц* | напоследок) | напоследок (удар* | бьет) | последний удар
    | (<extra> | бесплатн* | внеочередн* | свободн* | повторн* | 2th | free) (1 )?(атак[ауи] | удар | выстрел | attack)
    | (бь[ею]т | атаку* | удар* | стреля* | бить | руб[ия]т) (еще (1 )?раз | снова | повторно | следующ*) | (еще раз | снова) (бь[ею]т | атаку*) | attacks? again
  share: DMG ~ (делится | делят | поровну) | дел[ия]т* ~ DMG | shares? ~ DMG
  survive: >-
    (оста* | выжива* | вста[ею]т | поднима* | survives? | stays?) ~ (с|на|with) <n:amount> HP | не умира* | пережива* ~ (удар | смерт*)
  dodge: >-
    уклон* | увора* | уверн* | уворот* | париру* | (удар | атак[ау]) ~ (мимо | не счита* | отменя* | пропада* | впустую | не проходит | блокир*)
    | (отмен* | блокир* | отбива* | игнорир* | поглоща* | гасит) ~ (удар | атаку | попадание) | (удар | попадание) ~ (игнорир* | поглоща*) | dodg* | parr(y|ies)
  shield: >-
    (принима* | бер[еу]т | перехват*) ~ на себя | (закрыва* | прикрыва* | заслоня*) ~ (собой | телом) | подставл* | (удар | DMG) ~ (достается | переходит | уходит) ~ (сосед* | ALLY | K_<id>) | takes the blow

patterns:
  thorns:
    like: sting
    shelf: guard
    name: {ru: Шипы, en: Thorns}
    epithet: {ru: Шипастые, en: Spiked}
    themes: шип* | колюч* | в ответ | обратно | игл* | thorns? | spike*
    weight: 0
    presets: {when: melee, whom: foe}
  burst:
    like: sting
    shelf: guard
    name: {ru: Взрыв при гибели, en: Burst on death}
    epithet: {ru: Взрывные, en: Bursting}
    themes: лопа* | взрыва* | explod* | bursts?
    crafts: []
    weight: 0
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
    slots: [who, element, only, made]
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
    slots: [who, often, roll, amount, die, only, price, made]
    presets: {often: 'battle:1'}
    reads: {price: {hp: null}, only: {low: null}}
    when: after taking damage
    if: HP at most 0
    then: self survives with $amount HP
  backfire:
    shelf: guard
    name: {ru: Враг ранит сам себя, en: An enemy's fumble}
    title: {ru: Отражение, en: Backfire}
    epithet: {ru: Зеркальные, en: Mirrored}
    signs: [backfire]
    slots: [roll, who, amount, against, die, often, made]
    presets: {roll: 'faces:1', die: hit, amount: 'n:1d6'}
    reads: {die: {own: hit}}
    when: dodged
    foe: attacker
    then: deal attacker $amount damage
  riposte:
    shelf: guard
    name: {ru: Ответный или лишний удар, en: A free attack}
    title: {ru: Лишний удар, en: Free attack}
    epithet: {ru: Быстрые, en: Quick}
    signs: [strike]
    slots: [when, who, often, roll, whom, only, against, rounds, die, price, made]
    presets: {when: struck, whom: foe}
    reads: {when: {round: null, turn: null, action: null}}
    then: attack $it
  retreat:
    shelf: guard
    name: {ru: Своевременное бегство, en: Timely flight}
    signs: [retreat, rout]
    crafts: [doctrine]
    wants: [only]
    weight: 1
    slots: [only, who, rounds]
    presets: {only: half}
    when: activation
    then: self flees
  share:
    shelf: guard
    name: {ru: Урон пополам с соседом, en: Sharing damage}
    title: {ru: Общая боль, en: Shared pain}
    signs: [share]
    slots: [who, only, often, price, made]
    when: before damage
    to: healthiest ally in own rank where not the holder
    then: share damage with chosen
