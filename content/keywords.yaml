# The words of the rule language: how each of its entries is typed (`form`) and explained (`plain`).
# content/language/templates.py describes the notation. Of several templates the first that can say all of an entry is
# printed, and every `form` is read. Typed words match in any case and inflection, so only synonyms need listing.

limits:
  longest: 20000              # characters in one text
  most_fields: 300            # its `key: value` parts
  deepest: 26                 # parts and brackets inside one another
  effort: 150000              # tries at a word, for one text
  longest_name: 6             # words in a name without quotes

# Pieces that templates share, as <name>.
snippets:
  эшелоне: "[в первом{equals=1}][во втором{equals=2}][в третьем{equals=3}][в четвёртом{equals=4}] эшелоне{equals=1|2|3|4}"
  число: "числ{о/а/у/о/ом}"
  порог: "[ровно {equals:whole}][совпадает с {equals:complex ins}][не меньше {at_least:gen}][не больше {at_most:gen}][делится на {multiple_of:acc}]"
  bound: "[is {equals}][is at least {at_least}][is at most {at_most}][is a multiple of {multiple_of}]"
  ходов: "{turns} ход{turns~/а/ов}"
  turns: "{turns} turn{turns~/s}"
  условия: "[ где|если|который|которые|кто {where:and}]"
  чей: "[ у {of:gen}][ про|о {about:acc}]"
  whose: "[ of {of:acc}][ about {about:acc}]"
  чей_счёт: "[ у {of:near}][ для {about:gen}]"
  whose_count: "[ of {of:acc}][ for {about:acc}]"
  о_предмете: "[ Это оружие ({weapon:bare}), и достаётся оно тем, кто сражается таким же.][ На поле выходит как «{engine:bare}».][ В поход одну штуку тащат существа общим размером {haulers}.][ Выдаётся, только если {fits:and}.]"
  of_the_item: "[ It is a weapon ({weapon:bare}), and goes to one who fights with the like.][ It takes the field as “{engine:bare}”.][ Away from home, each takes haulers of total size {haulers}.][ It is handed out only if {fits:and}.]"
  дары: "[, метки|метка {tags:and}][, свойства|свойство|даёт {traits:and}][, теряет {loses:and}][, иммунитет|иммунитет_к {immune_to:and}][, вид_урона|тип_урона {deals}]"
  gifts: "[, tags {tags:and}][, traits|gives {traits:and}][, loses {loses:and}][, immune_to {immune_to:and}][, damage_type|deals {deals}]"

# What stands between the members of a list. The first is printed.
joins:
  and: {ru: [" и ", ",", "+"], en: [" and ", ",", "&"]}
  or: {ru: [" или ", "либо"], en: [" or "]}
  comma: {ru: [", ", "и", "затем", "потом", "а"], en: [", ", "and", "then"]}
  times: {ru: [" × ", "*", "х", "умножить на"], en: [" × ", "*", "x", "times"]}
  plus: {ru: [" + ", "плюс"], en: [" + ", "plus"]}
  minus: {ru: [" − "], en: [" − "]}
  options: {ru: ["; "], en: ["; "]}
  also: {ru: [" и "], en: [" and "]}
  row: {ru: [" ", ","], en: [" ", ","]}

# The `key: value` parts of a clause, in the order of printing. A key with no `form` takes its field as it is.
clause:
  when:
    ru:
      keys: [когда, момент, триггер]
      sample: попадание
      form:
        - "{when}"
        - "{when} по|в {if.0.tagged}{if.0.who=victim}"
        - "[после|при] победа{when=battle_over}{if.0.battle=won}"
        - "[после|при] поражение{when=battle_over}{if.0.battle=lost}"
        - "каждый|раз_в {if.0.multiple_of}[-][й] ход{when=turn_start}{if.0.value.clock=turn}"
        - "каждый|раз_в {if.0.multiple_of}[-][й] раунд{when=round_start}{if.0.value.clock=round}"
        - "событие {if.0.cue}{when=event}"
    en:
      keys: [when, trigger]
      sample: hit
      form:
        - "{when}"
        - "{when} on|against [a|an|the] {if.0.tagged}{if.0.who=victim}"
        - "[after|on] [a] victory|win{when=battle_over}{if.0.battle=won}"
        - "[after|on] [a] defeat{when=battle_over}{if.0.battle=lost}"
        - "every {if.0.multiple_of} [th] turns{when=turn_start}{if.0.value.clock=turn}"
        - "every {if.0.multiple_of} [th] rounds{when=round_start}{if.0.value.clock=round}"
        - "event {if.0.cue}{when=event}"
  holder:
    ru: {keys: [для, у кого, кто], sample: враги}
    en: {keys: [for, who], sample: enemies}
  if:
    ru: {keys: [если, условие, условия, пока], sample: цель нежить, form: ["{if:and}"]}
    en: {keys: [if, condition, while], sample: target is undead, form: ["{if:and}"]}
  to:
    ru: {keys: [кому, кого, на кого, цель, цели], sample: случайный враг}
    en: {keys: [to, whom, to whom, target, targets], sample: random enemy}
  do:
    ru: {keys: [то, тогда, эффект, сделать], sample: урон +1, form: ["{do:comma}", "{do:comma} по|против {if.0.tagged}{if.0.who=victim}"]}
    en: {keys: [then, do, effect], sample: damage +1, form: ["{do:comma}", "{do:comma} against|vs {if.0.tagged}{if.0.who=victim}"]}
  limit:
    ru: {keys: [лимит, как часто, сколько раз, частота, ограничение], sample: 1 раз за бой}
    en: {keys: [limit, how often], sample: once per battle}
  cost:
    ru: {keys: [цена, стоимость, плата, стоит], sample: 1 кубик, form: ["{cost:comma}"]}
    en: {keys: [cost, price, costs], sample: 1 die, form: ["{cost:comma}"]}
  may:
    ru: {keys: [по выбору, выбор, по желанию], sample: да}
    en: {keys: [optional, may], sample: "yes"}
  may.always:
    ru: {keys: [всегда при], sample: «вперёд», form: ["нет{may.always=[]}", "{may.always:or}"]}
    en: {keys: [always under], sample: “forward”, form: ["none{may.always=[]}", "{may.always:or}"]}
  may.under:
    ru: {keys: [по ситуации при], sample: «беречь», form: ["нет{may.under=[]}", "{may.under:or}"]}
    en: {keys: [sensibly under], sample: “sparing”, form: ["none{may.under=[]}", "{may.under:or}"]}
  may.usually:
    ru: {keys: [выгодно если], sample: удар не смертелен, form: ["{may.usually:and}"]}
    en: {keys: [sensible if], sample: blow is not lethal, form: ["{may.usually:and}"]}
  may.usually_to:
    ru: {keys: [выгодно на], sample: УС не меньше 2, form: ["{may.usually_to:and}"]}
    en: {keys: [sensible on], sample: tier at least 2, form: ["{may.usually_to:and}"]}

# Keys of a clause that are only read: each becomes a step.
shortcuts:
  otherwise:
    ru: {keys: [иначе], sample: урон −1}
    en: {keys: [else, otherwise], sample: damage −1}
  note:
    ru: {keys: [заметка, заметка мастеру, мастеру, напомнить], sample: любой текст до конца строки}
    en: {keys: [note, note to the master], sample: any text to the end of the line}

# Keys of the effect as a whole.
effect:
  holder:
    ru: {keys: [носитель, носители, владелец], sample: меч}
    en: {keys: [holder, holders], sample: sword}
  traits:
    ru: {keys: [свойства, даёт], sample: полёт, form: ["{traits:and}"]}
    en: {keys: [traits, gives], sample: flight, form: ["{traits:and}"]}
  tags:
    ru: {keys: [метки], sample: метатель, form: ["{tags:and}"]}
    en: {keys: [tags], sample: thrower, form: ["{tags:and}"]}
  loses:
    ru: {keys: [теряет], sample: регенерация, form: ["{loses:and}"]}
    en: {keys: [loses], sample: regeneration, form: ["{loses:and}"]}
  immune_to:
    ru: {keys: [иммунитет, иммунитет к], sample: паутина, form: ["{immune_to:and}"]}
    en: {keys: [immune to, immunity], sample: web, form: ["{immune_to:and}"]}
  deals:
    ru: {keys: [вид урона, тип урона], sample: огонь}
    en: {keys: [damage type, deals], sample: fire}
  temperament:
    ru: {keys: [нрав, темперамент], sample: бережёт кубики}
    en: {keys: [temperament], sample: thrifty}
  subject:
    ru: {keys: [против, против кого], sample: человек, form: ["{subject:and}"]}
    en: {keys: [against], sample: human, form: ["{subject:and}"]}
  hates_subject:
    ru: {keys: [ненавидит], sample: да, form: ["да{hates_subject=true}"]}
    en: {keys: [hates], sample: "yes", form: ["yes{hates_subject=true}"]}
  item:
    ru: {keys: [предмет, изделие, снаряжение], sample: "делается 1, запас 3"}
    en: {keys: [item], sample: "made 1, store 3"}

# Keys that declare something with a name.
declarations:
  counters:
    ru: {keys: [счётчик], sample: "души, на кампанию"}
    en: {keys: [counter], sample: "souls, per campaign"}
  species:
    ru: {keys: [вид, новый вид, существо], sample: "крысопаук, хиты 6, броня 11"}
    en: {keys: [species, new species, creature], sample: "ratspider, HP 6, armour 11"}
  statuses:
    ru: {keys: [состояние, статус], sample: "кровотечение, длится 2"}
    en: {keys: [status], sample: "bleeding, lasts 2"}
  labels:
    ru: {keys: [слово], sample: "#dawn ru «заря» en «dawn»"}
    en: {keys: [word], sample: "#dawn ru “заря” en “dawn”"}

# One for each class of the language, by its name. Where two read the same words, the earlier wins.
#   subject:  the field for a fighter that may be left unsaid. A step with `unsaid: foe` then goes to the other
#             party of the blow, and one with `unsaid: victim` does so only when the holder is attacking.
#   binds:    how tightly an operator holds its operands, from 0 to 3.
#   examples: for the reference page.
#   attribute: a way to explain a condition right after a noun, as in "an enemy in rank 1".
#   moment:   a way to explain a condition and its clause's moment together, as in "after a victory".
#   called:   its name in a refusal, if its template's words will not do.
entries:

  # Steps

  Modify:
    examples: [{modify: damage, add: 1}, {modify: armor, set: 10}, {modify: reach, floor: 2}, {modify: size, cap: 1}, {modify: damage, multiply: 2}, {modify: damage, multiply: {divide: 1, by: 2}}, {modify: initiative, add: 1}]
    ru:
      form:
        - "{modify} {add:signed}"
        - "{modify} =|равен|равна|становится {set}"
        - "{modify} не_меньше|не_ниже|минимум|≥ {floor}"
        - "{modify} не_больше|не_выше|максимум|≤ {cap}"
        - "{modify} ×{multiply.divide:whole}/{multiply.by:whole}[ с_округлением {multiply.round}]"
        - "{modify} ×|*|х|x|умножить_на{multiply}"
        - "[боец] [получает|даёт] {add:signed} [к|на] {modify}"
        - "{modify} больше|выше на {add}"
        - "{modify} меньше|ниже на {add:less}"
        - "двойной|удвоить {modify}{multiply=2}"
        - "{modify} удваивается|вдвое{multiply=2}"
        - "{modify} /|÷|делить_на|делится_на {multiply.by:whole}{multiply.divide=1}[ с_округлением {multiply.round}]"
        - "{modify} пополам|вдвое_меньше|в_два_раза_меньше|уменьшается_вдвое{multiply.divide=1}{multiply.by=2}[ с_округлением {multiply.round}]"
        - "[боец] ходит|действует|бьёт первым|раньше_всех{modify=initiative}{add=1}"
        - "[боец] ходит|действует|бьёт последним|позже_всех{modify=initiative}{add=-1}"
        - "{modify} {set:whole}"
        - "кубик урона [=] [1]к|д|d{set:whole}{modify=damage_die}"
      plain:
        - "{self}^ действует в раунде раньше прочих (инициатива +1){modify=initiative}{add=1}"
        - "{self}^ действует в раунде позже прочих (инициатива −1){modify=initiative}{add=-1}"
        - "{self}^ получает^ {add:signed short} {modify:plain_to}"
        - "{modify}^ снижается на {add:less acc}"
        - "{modify}^ увеличивается на {add:acc}"
        - "{self}^ бросает на урон 1к{set:whole}{modify=damage_die}"
        - "{modify}^ составляет {set:acc}"
        - "{self}^ достаёт {foe?наших/врага} в любом эшелоне{modify=reach}{floor=99}"
        - "{self}^ достаёт {foe?наших/врага} и через эшелон{modify=reach}{floor=2}"
        - "{modify}^ не опускается ниже {floor:gen}"
        - "{self}^ бьёт только вплотную{modify=reach}{cap=1}"
        - "{modify}^ сводится к нулю{cap=0}"
        - "броня цели считается равной 1{modify=armor}{cap=1}{when=attacking}"
        - "{modify}^ не превышает {cap:gen}"
        - "{modify}^ удваивается{multiply=2}"
        - "{modify}^ уменьшается вдвое (с округлением {multiply.round}){multiply.divide=1}{multiply.by=2}"
        - "{modify}^ умножается на {multiply.divide:whole}/{multiply.by:whole} (с округлением {multiply.round})"
        - "{modify}^ умножается на {multiply:acc}"
    en:
      form:
        - "{modify} {add:signed}"
        - "{modify} =|is|becomes {set}"
        - "{modify} at_least|≥ {floor}"
        - "{modify} at_most|≤ {cap}"
        - "{modify} ×{multiply.divide:whole}/{multiply.by:whole}[ rounded {multiply.round}]"
        - "{modify} ×|*|x|times{multiply}"
        - "[gets|gives] {add:signed} [to] {modify}"
        - "double {modify}{multiply=2}"
        - "{modify} /|÷|divided_by {multiply.by:whole}{multiply.divide=1}[ rounded {multiply.round}]"
        - "halve {modify}{multiply.divide=1}{multiply.by=2}[ rounded {multiply.round}]"
        - "{modify} [is] halved{multiply.divide=1}{multiply.by=2}[ rounded {multiply.round}]"
        - "acts|strikes first{modify=initiative}{add=1}"
        - "acts|strikes last{modify=initiative}{add=-1}"
      plain:
        - "{self}^ acts before the others in a round (initiative +1){modify=initiative}{add=1}"
        - "{self}^ acts after the others in a round (initiative −1){modify=initiative}{add=-1}"
        - "{self}^ gets^ {add:signed short} {modify:plain_to}"
        - "{modify}^ falls by {add:less}"
        - "{modify}^ rises by {add}"
        - "{self}^ rolls 1d{set:whole} for damage{modify=damage_die}"
        - "{modify}^ counts as {set}"
        - "{self}^ reaches any rank{modify=reach}{floor=99}"
        - "{self}^ reaches past one rank{modify=reach}{floor=2}"
        - "{modify}^ is at least {floor}"
        - "{self}^ can strike only in melee{modify=reach}{cap=1}"
        - "{modify}^ comes to nothing{cap=0}"
        - "the target's armour counts as just 1{modify=armor}{cap=1}{when=attacking}"
        - "{modify}^ is at most {cap}"
        - "{modify}^ is doubled{multiply=2}"
        - "{modify}^ is halved (rounded {multiply.round}){multiply.divide=1}{multiply.by=2}"
        - "{modify}^ is multiplied by {multiply.divide:whole}/{multiply.by:whole} (rounded {multiply.round})"
        - "{modify}^ is multiplied by {multiply}"

  Harm:
    subject: who
    unsaid: foe
    examples: [{harm: {roll: 6}, who: victim, type: fire}, {harm: {stat: level}, who: attacker}]
    ru:
      form:
        - "нанести [{who:dat}] {harm:short} урона[ {type:with}][ от {by:gen}]"
        - "нанести [{who:dat}] урон[ {type:with}][ от {by:gen}] в_размере|на|= {harm}"
        - "[нанести] {harm} [{type}] урона|урон [{type:with}][по] [{who:dat}][от {by:gen}]"
        - "[нанести] урон {harm} [{type:with}][по] [{who:dat}]"
        - "+{harm} урона {type:with}"
        - "[{who}] получает {harm} урона [{type:with}]"
        - "[{who}] теряет {harm} хит|хитов|хп"
      plain:
        - "{who}^ получает^ весь лишний урон[ {type:with}]{excess=true}"
        - "{who}^ получает^ {harm:short} урона[ {type:with}][ от {by:gen}]"
        - "{who}^ получает^[ от {by:gen}] урон[ {type:with}], равный {harm:dat},"
    en:
      form:
        - "deal [{who:acc}] {harm:short}[ {type}] damage[ from {by:acc}]"
        - "deal [{who:acc}][ {type}] damage[ from {by:acc}] equal_to|of|= {harm}"
        - "[deal] {harm} [{type}] damage [to {who:acc}][from {by:acc}]"
        - "+{harm} {type} damage"
        - "[{who}] takes {harm} [{type}] damage"
        - "[{who}] loses {harm} HP"
      plain:
        - "{who}^ takes^ the excess[ {type}] damage{excess=true}"
        - "{who}^ takes^ {harm:short}[ {type}] damage[ from {by:acc}]"
        - "{who}^ takes^[ {type}] damage[ from {by:acc}] equal to {harm}"

  Heal:
    subject: who
    examples: [{heal: {roll: 6}}]
    ru:
      form:
        - "лечить|вылечить|исцелить|лечение [{who:acc}] на|+| {heal} [хитов|хит|хп]"
        - "[{who}] восстанавливает|восстановить|лечится|вернуть [на] {heal} [хитов|хит|хп] [{who:dat}]"
      plain:
        - "{who}^ восстанавливает {heal.dice}к{heal.roll} хит{heal~/а/ов} (плохой бросок можно перебросить за кубик){heal.reroll=true}"
        - "{who}^ восстанавливает {heal:short} хит{heal~/а/ов}"
        - "{who}^ восстанавливает хиты в количестве, равном {heal:dat},"
    en:
      form:
        - "heal [{who:acc}] by|for|+| {heal} [HP]"
        - "[{who}] regains|restore {heal} [HP]"
      plain:
        - "{who}^ regains {heal.dice}d{heal.roll} HP (an extra die can reroll a low result){heal.reroll=true}"
        - "{who}^ regains {heal:short} HP"
        - "{who}^ regains HP equal to {heal}"

  Survive:
    subject: who
    examples: [{survive: 1}]
    ru:
      form: ["[{who}] выживает|выжить с {survive} хит{survive~ом/ами/ами}"]
      plain:
        - "{who}^ не падает от смертельного удара, а остаётся с {survive:short} хит{survive~ом/ами/ами}"
        - "{who}^ не падает от смертельного удара, а сохраняет хиты в количестве, равном {survive:dat},"
    en:
      form: ["[{who}] survives with {survive} HP"]
      plain:
        - "{who}^ survives a killing blow with {survive:short} HP"
        - "{who}^ survives a killing blow with HP equal to {survive}"

  Apply:
    subject: who
    unsaid: victim
    examples: [{apply: bleeding, who: victim}, {apply: bleeding, who: victim, lasts: 3}]
    ru:
      form:
        - "наложить|наслать|повесить [состояние] {apply:new}[ на|по| {who:acc}][ на_срок|на {lasts} [действий|раундов|ходов]]"
        - "наложить|наслать|повесить на {who:acc} [состояние] {apply:new}[ на_срок|на {lasts} [действий|раундов|ходов]]"
        - "[{who}] получает [состояние] {apply}[ на {lasts} [действий|раундов|ходов]]"
        - "{apply} [на] [{who:acc}]"
      plain:
        - "{who}^ получает^ состояние {apply}[ на {lasts:short} раунд{lasts~/а/ов}]"
        - "{who}^ получает^ состояние {apply} на срок, равный {lasts:dat},"
    en:
      form:
        - "apply|inflict|lay [status] {apply:new}[ to|on {who:acc}][ for {lasts} [actions|rounds|turns]]"
        - "[{who}] gets [status] {apply}[ for {lasts} [actions|rounds|turns]]"
      plain:
        - "{who}^ gets^ the status {apply}[ for {lasts:short} round{lasts~/s}]"
        - "{who}^ gets^ the status {apply} for as many actions as {lasts}"

  Remove:
    subject: who
    examples: [{remove: bleeding}]
    ru:
      form: ["снять|убрать [состояние] {remove:new}[ с|у {who:gen}]", "{remove} снимается|проходит|спадает"]
      plain: ["{who}^ избавляется^ от состояния {remove}"]
    en:
      form: ["remove [status] {remove:new}[ from {who:acc}]"]
      plain: ["{who}^ loses^ the status {remove}"]

  Cleanse:
    subject: cleanse
    examples: [{cleanse: chosen}]
    ru: {form: ["очистить {cleanse:acc}"], plain: ["{cleanse}^ избавляется от всех состояний, наложенных {foe?нашими/врагом}"]}
    en: {form: ["cleanse {cleanse:acc}"], plain: ["{cleanse}^ loses every status that {foe?our side/the enemy} has laid"]}

  TakeAlive:
    subject: take_alive
    examples: [{take_alive: chosen}]
    ru: {form: ["взять_живьём {take_alive:acc}"], plain: ["{take_alive}^ приходит в себя и попадает в плен"]}
    en: {form: ["take_alive {take_alive:acc}"], plain: ["{take_alive}^ comes round and is taken prisoner"]}

  TakeOut:
    subject: take_out
    unsaid: foe
    examples: [{take_out: victim}, {take_out: victim, fate: captured}, {take_out: victim, fate: fled}]
    ru:
      form:
        - "убить|уничтожить [{take_out:acc}]"
        - "пленить|взять_в_плен [{take_out:acc}]{fate=captured}"
        - "прогнать|изгнать [{take_out:acc}]{fate=fled}"
        - "{take_out} гибнет|погибает|умирает"
      plain:
        - "{take_out}^ гибнет"
        - "{take_out}^ попадает в плен{fate=captured}"
        - "{take_out}^ уходит из войска{fate=fled}{home=true}"
        - "{take_out}^ исчезает с поля боя, но не гибнет{fate=fled}"
    en:
      form:
        - "kill|destroy [{take_out:acc}]"
        - "capture [{take_out:acc}]{fate=captured}"
        - "banish [{take_out:acc}]{fate=fled}"
        - "{take_out} dies"
      plain:
        - "{take_out}^ dies"
        - "{take_out}^ is taken prisoner{fate=captured}"
        - "{take_out}^ leaves the army{fate=fled}{home=true}"
        - "{take_out}^ leaves the field alive{fate=fled}"

  Move:
    subject: who
    examples: [{move: forward}, {move: back, who: victim}, {move: away}]
    ru:
      form:
        - "[{who}] шагает|шаг|идёт вперёд{move=forward}"
        - "[{who}] шагает|шаг|идёт назад{move=back}"
        - "[{who}] убегает|бежит|бежать [с_поля|с_поля_боя]{move=away}"
        - "[{who}] отступает{move=back}"
        - "оттолкнуть|отбросить {who:acc}{move=back}"
        - "притянуть {who:acc}{move=forward}"
      plain:
        - "{who}^ делает шаг вперёд{move=forward}"
        - "{who}^ делает шаг назад{move=back}"
        - "{who}^ бежит с поля боя{move=away}"
    en:
      form:
        - "[{who}] steps forward{move=forward}"
        - "[{who}] steps back{move=back}"
        - "[{who}] flees|runs [away]{move=away}"
        - "push {who:acc} [back]{move=back}"
        - "pull {who:acc}{move=forward}"
      plain:
        - "{who}^ steps forward{move=forward}"
        - "{who}^ steps back{move=back}"
        - "{who}^ runs from the field{move=away}"

  Swap:
    subject: swap
    examples: [{swap: chosen}]
    ru:
      form: ["[{who}] меняется|поменяться местами [с|со {swap:ins}]", "поменять местами {who:acc} и {swap:acc}"]
      plain: ["{who}^ меняется местами с {swap:ins}"]
    en:
      form: ["[{who}] swaps|swap|trades [places] [with {swap:acc}]"]
      plain: ["{who}^ changes places with {swap:acc}"]

  Reshuffle:
    subject: reshuffle
    unsaid: foe
    examples: [{reshuffle: victim}, {reshuffle: chosen, same_size: true}]
    ru:
      form: ["рокировать [{reshuffle:acc}][ {same_size?с равным/}]"]
      plain: ["{reshuffle}^ меняется местами с бойцом своей стороны {same_size?того же размера/} из самого дальнего от себя эшелона"]
    en:
      form: ["reshuffle [{reshuffle:acc}][ {same_size?with an equal/}]"]
      plain: ["{reshuffle}^ changes places with a fighter of its side {same_size?and size/} in the farthest other rank"]

  Place:
    subject: place
    unsaid: foe
    examples: [{place: victim}, {place: victim, rank: 3}]
    ru:
      form: ["перетащить|притянуть|вытащить|переставить|отбросить [{place:acc}] в|во эшелон|ряд {rank}", "перетащить|притянуть|вытащить|переставить|отбросить [{place:acc}] в|во {rank:whole}[-][й] эшелон|ряд"]
      plain: ["{place}^ переносится сразу в {rank:whole}-й эшелон своей стороны", "{place}^ переносится сразу в эшелон своей стороны с номером, равным {rank:dat},"]
    en:
      form: ["drag|pull|move|push [{place:acc}] to|into rank|row {rank}"]
      plain: ["{place}^ is dragged straight to rank {rank:whole} of its side", "{place}^ is dragged straight to the rank of its side whose number is {rank}"]

  Dismount:
    subject: dismount
    unsaid: foe
    examples: [{dismount: victim}]
    ru:
      form: ["спешить|выбить_из_седла|ссадить [{dismount:acc}]", "выбить {dismount:acc} из седла", "{dismount} спешивается"]
      plain: ["{dismount}^ вылетает из седла (а скакун теряет всадников)"]
    en:
      form: ["unseat|dismount|unhorse [{dismount:acc}]", "{dismount} dismounts"]
      plain: ["{dismount}^ is unseated (a steed loses its riders)"]

  Reserve:
    subject: reserve
    examples: [{reserve: self}, {reserve: chosen, rounds: 2}]
    ru:
      form:
        - "[{reserve}] ждёт|остаётся в резерве|засаде[ {rounds} раунд{rounds~/а/ов}]"
        - "в_резерв [{reserve:acc}][ на {rounds} раунд]"
        - "[{reserve}] опаздывает|задерживается на {rounds} раунд"
      plain:
        - "{reserve}^ ждёт в тылу, пока не падёт первый эшелон,"
        - "{reserve}^ ждёт в тылу {rounds:short} раунд{rounds~/а/ов} (или пока строй не разбит)"
        - "{reserve}^ ждёт в тылу число раундов, равное {rounds:dat}, или пока строй не разбит,"
    en:
      form: ["[{reserve}] waits|stays in reserve|ambush[ for {rounds} round{rounds~/s}]", "[{reserve}] arrives|comes {rounds} rounds late"]
      plain:
        - "{reserve}^ waits in the rear until the front rank has fallen"
        - "{reserve}^ waits in the rear for {rounds:short} round{rounds~/s} (or until the line is broken)"
        - "{reserve}^ waits in the rear for as many rounds as {rounds}, or until the line is broken"

  Narrow:
    examples: [{narrow: 3}, {narrow: 2, side: theirs}]
    ru:
      form:
        - "ширина|вместимость эшелона|строя [=] {narrow}"
        - "ширина|вместимость эшелона|строя врага|врагов [=] {narrow}{side=theirs}"
        - "ширина|вместимость своего|нашего эшелона|строя [=] {narrow}{side=ours}"
      plain:
        - "общий размер бойцов в эшелоне у обеих сторон не может быть больше {narrow:gen} (лишние ждут в тылу, пока не освободится место)"
        - "общий размер бойцов в {foe?нашем эшелоне/эшелоне врага} не может быть больше {narrow:gen} (лишние ждут в тылу, пока не освободится место){side=theirs}"
        - "общий размер бойцов в {foe?эшелоне врага/своём эшелоне} не может быть больше {narrow:gen} (лишние ждут в тылу, пока не освободится место){side=ours}"
    en:
      form: ["rank width|capacity [=] {narrow}", "enemy rank width|capacity [=] {narrow}{side=theirs}", "own rank width|capacity [=] {narrow}{side=ours}"]
      plain:
        - "a rank of either side holds a total size of at most {narrow} (the rest wait in the rear until there is room)"
        - "{foe?an allied/an enemy} rank holds a total size of at most {narrow} (the rest wait in the rear until there is room){side=theirs}"
        - "{foe?an enemy/an allied} rank holds a total size of at most {narrow} (the rest wait in the rear until there is room){side=ours}"

  Wait:
    examples: [{wait: true}]
    ru: {form: ["пропустить_действие|пропустить_ход|пропуск_хода|пропуск|ждать{wait=true}"], plain: ["{self}^ ничего не делает{wait=true}"]}
    en: {form: ["lose_the_action|skip_turn|skip|wait{wait=true}"], plain: ["{self}^ does nothing{wait=true}"]}

  GiveDice:
    subject: who
    unsaid: self
    examples: [{give_dice: 1}, {give_dice: -2, who: victim}]
    ru:
      form:
        - "отнять|забрать[ у {who:gen}] {give_dice:less short} кубик{give_dice~/а/ов}"
        - "дать|выдать [{who:dat}] [+]{give_dice:short} кубик{give_dice~/а/ов} [переброса]"
        - "дать|выдать [{who:dat}] кубики в_размере|на|= {give_dice}"
      plain:
        - "{who}^ теряет {give_dice:less short} кубик{give_dice~/а/ов}"
        - "{who}^ теряет кубики в количестве, равном {give_dice:less dat} (каждый кубик ниже нуля заставит перебросить попадание или наибольший урон)"
        - "{who}^ получает^ {give_dice:short} кубик{give_dice~/а/ов} на этот день"
        - "{who}^ получает^ на этот день кубики в количестве, равном {give_dice:dat},"
    en:
      form:
        - "take {give_dice:less short} {give_dice~die/dice}[ from {who:acc}]"
        - "give [{who:acc}] [+]{give_dice:short} {give_dice~die/dice}"
        - "give [{who:acc}] dice equal_to|= {give_dice}"
      plain:
        - "{who}^ loses^ {give_dice:less short} extra {give_dice~die/dice}"
        - "{who}^ loses^ as many extra dice as {give_dice:less} (each die below zero forces a reroll of a hit or of top damage)"
        - "{who}^ gets^ {give_dice:short} extra {give_dice~die/dice} for the day"
        - "{who}^ gets^ as many extra dice for the day as {give_dice}"

  LendDie:
    subject: lend_die
    examples: [{lend_die: self}]
    ru: {form: ["одолжить кубик [{lend_die:dat}]"], plain: ["{lend_die}^ получает^ лишний кубик до конца раунда"]}
    en: {form: ["lend a_die|die[ to {lend_die:acc}]"], plain: ["{lend_die}^ gets^ an extra die for this round"]}

  PassDice:
    subject: who
    examples: [{pass_dice: 1, who: chosen}, {pass_dice: 1, who: self, giver: chosen}]
    ru:
      form:
        - "передать|отдать [{who:dat}] {pass_dice:short} кубик{pass_dice~/а/ов}[ от {giver:gen}]"
        - "передать|отдать [{who:dat}] кубики[ от {giver:gen}] в_размере|= {pass_dice}"
        - "занять|взять {pass_dice:short} кубик у {giver:gen}{who=self}"
      plain:
        - "{giver}^ отдаёт {who:dat} {pass_dice:short} кубик{pass_dice~/а/ов} из своих"
        - "{giver}^ отдаёт {who:dat} свои кубики в количестве, равном {pass_dice:dat},"
    en:
      form:
        - "pass|hand {pass_dice:short} {pass_dice~die/dice}[ from {giver:acc}][ to {who:acc}]"
        - "pass|hand dice[ from {giver:acc}][ to {who:acc}] equal_to|= {pass_dice}"
        - "borrow {pass_dice:short} die|dice from {giver:acc}{who=self}"
      plain: ["{giver}^ hands {who:acc} {pass_dice:short} of its own dice", "{giver}^ hands {who:acc} as many of its own dice as {pass_dice}"]

  StoreDice:
    subject: who
    examples: [{store_dice: 2}]
    ru:
      form:
        - "[{who}] откладывает|отложить|сохранить|копить [до] {store_dice:short} кубик{store_dice~/а/ов} [на_завтра]"
        - "[{who}] откладывает|отложить|сохранить кубики в_размере|= {store_dice}"
      plain:
        - "{who}^ откладывает на завтра {store_dice:short} кубик{store_dice~/а/ов} из непотраченных"
        - "{who}^ откладывает на завтра непотраченные кубики в количестве, равном {store_dice:dat},"
    en:
      form: ["[{who}] saves|save|store [up_to] {store_dice:short} {store_dice~die/dice} [for_tomorrow]", "[{who}] saves|save|store dice equal_to|= {store_dice}"]
      plain: ["{who}^ keeps {store_dice:short} unspent {store_dice~die/dice} for the next day", "{who}^ keeps as many unspent dice for the next day as {store_dice}"]

  Spending:
    subject: who
    examples: [{spending: burn}]
    ru: {form: ["[{who}] теперь|отныне {spending}"], plain: ["{who}^ {for_now?теперь/до конца боя} {spending}, если не приказано иное,"]}
    en: {form: ["[{who}] now [is] {spending}"], plain: ["{who}^ {spending} {for_now?from then on/for the rest of the battle}, unless ordered otherwise"]}

  Revive:
    subject: revive
    examples: [{revive: chosen}, {revive: self, hp: 1}]
    ru:
      form: ["воскресить|оживить [{revive:acc}][ с {hp} хит{hp~ом/ами/ами}]", "{revive} воскресает|оживает[ с {hp} хит]"]
      plain:
        - "{revive}^ возвращается к жизни"
        - "{revive}^ возвращается к жизни с {hp:short} хит{hp~ом/ами/ами}"
        - "{revive}^ возвращается к жизни с хитами в количестве, равном {hp:dat},"
    en:
      form: ["revive|resurrect [{revive:acc}][ with {hp} HP]"]
      plain: ["{revive}^ comes back to life", "{revive}^ comes back to life with {hp:short} HP", "{revive}^ comes back to life with HP equal to {hp}"]

  Sway:
    subject: sway
    unsaid: foe
    examples: [{sway: victim}]
    ru: {form: ["переманить|подчинить|перекупить [{sway:acc}]"], plain: ["{sway}^ до конца боя переходит на сторону Подземелья"]}
    en: {form: ["sway|win_over|charm [{sway:acc}]"], plain: ["{sway}^ fights for the Dungeon until the battle ends"]}

  Summon:
    examples: [{summon: skeleton, number: 2}]
    ru:
      form: ["призвать|вызвать {summon:acc}[ ×|*|х|x{number}][ в_состоянии {bearing}]", "призвать|вызвать {number} {summon}"]
      plain:
        - "на поле до конца боя {number~появляется/появляются/появляются} {number:short} {summon:counted}[ в состоянии {bearing}]"
        - "на поле до конца боя появляются существа вида «{summon:bare}»[ в состоянии {bearing}] в количестве, равном {number:dat},"
    en:
      form: ["summon [a|an] {summon}[ ×|*|x{number}][ bearing {bearing}]", "summon {number} {summon}"]
      plain:
        - "{number:short} {summon:counted}[ with the status {bearing}] {number~joins/join} the fight until the battle ends"
        - "as many {summon:counted}[ with the status {bearing}] as {number} join the fight until the battle ends"

  Rise:
    subject: rise
    examples: [{rise: chosen}]
    ru:
      form: ["восстать [из {rise:gen}][ на_уровне|уровень {level}]"]
      plain: ["на место погибшего встаёт новый, {level:whole}-го уровня, а уходит на это {rise}", "на место погибшего встаёт новый, того же уровня, а уходит на это {rise}{level.stat=level}", "на место погибшего встаёт новый, с уровнем, равным {level:dat}, а уходит на это {rise}"]
    en:
      form: ["rise [from {rise:acc}][ at_level {level}]"]
      plain: ["a new one of level {level:whole} rises in its place, using up {rise:acc}", "a new one of the same level rises in its place, using up {rise:acc}{level.stat=level}", "a new one rises in its place, at a level equal to {level}, using up {rise:acc}"]

  Attack:
    subject: attack
    unsaid: foe
    examples: [{attack: attacker}]
    ru:
      form: ["атаковать|ударить|контратаковать [{attack:acc}]", "{by} атакует {attack:acc}"]
      plain: ["{by}^ атакует {attack:acc}"]
    en:
      form: ["attack|strike [{attack:acc}]", "{by} attacks {attack:acc}"]
      plain: ["{by}^ attacks {attack:acc}"]

  Urge:
    subject: urge
    unsaid: foe
    examples: [{urge: chosen}, {urge: victim, own_side: true}]
    ru:
      form: ["заставить|приказать [{urge:acc}] атаковать|бить|ударить {own_side?своих|союзника}"]
      plain: ["{urge}^ тут же атакует {own_side?кого-то из своих/врага, до которого достаёт,}"]
    en:
      form: ["make|order [{urge:acc}] [to] attack|strike {own_side?its own side|an ally}"]
      plain: ["{urge}^ at once attacks {own_side?one of its own side/an enemy in its reach}"]

  ShareDamage:
    subject: share
    examples: [{share: chosen}, {share: chosen, amount: 2}]
    ru:
      form:
        - "разделить|поделить урон [пополам] [с|со {share:ins}]"
        - "переложить|передать [на {share:acc}] {amount:short} урона[ на {share:acc}]"
        - "переложить|передать [на {share:acc}] урон в_размере|= {amount}"
        - "переложить|передать весь урон [на {share:acc}]{amount.blow=damage}"
      plain:
        - "{share}^ принимает на себя половину этого урона"
        - "{share}^ принимает на себя весь этот урон{amount.blow=damage}"
        - "{share}^ принимает на себя {amount:short} из этого урона"
        - "{share}^ принимает на себя часть этого урона, равную {amount:dat},"
    en:
      form:
        - "share|split [the] damage [with {share:acc}]"
        - "shift {amount:short} damage [to|onto {share:acc}]"
        - "shift damage [to|onto {share:acc}] equal_to|= {amount}"
        - "shift all [the] damage [to|onto {share:acc}]{amount.blow=damage}"
      plain:
        - "{share}^ takes half of that damage instead"
        - "{share}^ takes all of that damage instead{amount.blow=damage}"
        - "{share}^ takes {amount:short} of that damage instead"
        - "{share}^ takes as much of that damage instead as {amount}"

  Target:
    subject: target
    examples: [{target: chosen}, {target: chosen, only: true}]
    ru:
      form: ["целиться {only?только} [в {target:acc}]"]
      plain: ["целью {only?может стать только/становится} {target}"]
    en:
      form: ["aim {only?only} [at {target:acc}]"]
      plain: ["{self}^ {only?can attack only/goes for} {target:acc}"]

  Parry:
    examples: [{parry: true}]
    ru: {form: ["отменить_удар|отбить_удар|отменить_атаку|парировать|увернуться|блок{parry=true}"], plain: ["удар пропадает впустую{parry=true}"]}
    en: {form: ["cancel_the_blow|parry|dodge|block{parry=true}"], plain: ["the blow comes to nothing{parry=true}"]}

  Deflect:
    subject: deflect
    examples: [{deflect: chosen}]
    ru: {form: ["перевести|перенаправить удар|атаку [на|в {deflect:acc}]"], plain: ["удар достаётся {deflect:dat}"]}
    en: {form: ["deflect|redirect [the] blow|hit| [to|onto {deflect:acc}]"], plain: ["the blow lands on {deflect:acc} instead"]}

  HitAgain:
    examples: [{hit_again: [{apply: bleeding, who: victim}]}]
    ru:
      form: ["при_повторном_попадании|повторный_бросок {hit_again:body}"]
      plain: ["бросок атаки повторяется, и при успехе {hit_again:body}"]
    en:
      form: ["on_a_second_hit|roll_again {hit_again:body}"]
      plain: ["the roll to hit is made again, and on a success {hit_again:body}"]

  IfHits:
    subject: who
    unsaid: foe
    examples: [{if_hits: [{apply: bleeding, who: victim}], who: victim}]
    ru:
      form: ["метнуть [в {who:acc}] и_при_успехе {if_hits:body}"]
      plain: ["делается бросок на попадание по {who:by}, и при успехе {if_hits:body}"]
    en:
      form: ["throw [at {who:acc}] and_on_success {if_hits:body}"]
      plain: ["a roll is made to hit {who:acc}, and on a success {if_hits:body}"]

  UnlessResisted:
    subject: who
    unsaid: foe
    examples: [{unless_resisted: [{move: back, who: victim}], who: victim}]
    ru:
      form: ["если [{who}] не устоит[,] то| {unless_resisted:body}"]
      plain: ["{unless_resisted:body}, если только {who} не отменит это своим кубиком,"]
    en:
      form: ["unless [{who}] resists[,] then| {unless_resisted:body}"]
      plain: ["{unless_resisted:body}, unless {who} cancels this with an extra die of its own,"]

  Gain:
    examples: [{gain: 1, of: [fear]}, {gain: 10, of: [power], turns: 3}, {gain: -1}, {gain: 1, of: [gold], most: 5}]
    ru:
      form:
        - "мотивация|вся_мотивация|каждая_мотивация {gain:signed}[ на <ходов>] [навсегда][ копится_до|до {most}]"
        - "{of:and} {gain:signed}[ на <ходов>] [навсегда][ копится_до|до {most}]"
        - "[навсегда] {gain:signed} [к] {of:and}[ на <ходов>] [навсегда][ копится_до|до {most}]"
        - "[навсегда] {gain:signed} [к] [всей|каждой] мотивации[ на <ходов>] [навсегда][ копится_до|до {most}]"
        - "{of:and} {gain:signed} на_ход|до_конца_хода{turns=1}"
        - "{gain:signed} [к] {of:and} на_ход|до_конца_хода{turns=1}"
      plain:
        - "каждая мотивация {term} снижается на {gain:less acc}"
        - "каждая мотивация {term} растёт на {gain:acc}[ (копится до {most})]"
        - "Подземелье^ {term} получает +{rate:whole} {of:and gen} {for_each}[, но не больше {ceiling} за раз][ (копится до {most})]{gain=*}"
        - "Подземелье^ {term} теряет {gain:less short} {of:and gen}"
        - "Подземелье^ {term} получает {gain:signed short} {of:and gen}[ (копится до {most})]"
        - "запас {of:and gen} {term} снижается на {gain:less acc}"
        - "запас {of:and gen} {term} растёт на {gain:acc}[ (копится до {most})]"
    en:
      form:
        - "motivation|all_motivation|each_motivation {gain:signed}[ for <turns>] [for_good|permanently][ up_to {most} in_all]"
        - "{of:and} {gain:signed}[ for <turns>] [for_good|permanently][ up_to {most} in_all]"
        - "{gain:signed} [to] {of:and}[ for <turns>] [for_good|permanently][ up_to {most} in_all]"
        - "{gain:signed} [to] motivation[ for <turns>] [for_good|permanently][ up_to {most} in_all]"
      plain:
        - "each motivation falls {term} by {gain:less}"
        - "each motivation rises {term} by {gain}[ (up to {most} in all)]"
        - "the Dungeon^ loses {gain:less short} {of:and} {term}"
        - "the Dungeon^ gets +{rate:whole} {of:and} {term} {for_each}[, but at most {ceiling} at a time][ (up to {most} in all)]{gain=*}"
        - "the Dungeon^ gets {gain:signed short} {of:and} {term}[ (up to {most} in all)]"
        - "the Dungeon^ loses {term} as much {of:and} as {gain:less}"
        - "the Dungeon^ gets as much {of:and} as {gain}, {term}[ (up to {most} in all)]"

  Forfeit:
    examples: [{forfeit: true}]
    ru: {form: ["накопленное сгорает{forfeit=true}"], plain: ["вся мотивация, которую дал этот проект, сгорает{forfeit=true}"]}
    en: {form: ["forfeit the| gains{forfeit=true}"], plain: ["all the motivation that this project has given is lost{forfeit=true}"]}

  WindUp:
    examples: [{wind_up: true}, {wind_up: true, turns: 3}]
    ru:
      form: ["закрыть проект{wind_up=true}[ через <ходов>]"]
      plain: ["проект закрывается с концом хода{wind_up=true}", "проект закрывается через <ходов>{wind_up=true}"]
    en:
      form: ["end the| project{wind_up=true}[ in <turns>]"]
      plain: ["the project ends with this turn{wind_up=true}", "the project ends in <turns>{wind_up=true}"]

  Recruit:
    examples: [{recruit: zombie, turns: 3, free: true}]
    ru:
      form:
        - "нанять|приходит {recruit:acc}[ ×|*|х|x{number}][ на <ходов>][ {one_battle?до первого боя}][ {free?бесплатно|даром}]"
        - "нанять|приходит {number} {recruit}[ на <ходов>][ {free?бесплатно|даром}]"
      plain:
        - "в войско на один бой {free?и бесплатно} {number~приходит/приходят/приходят} {number:short} {recruit:counted} (до конца хода, в котором он случится){one_battle=true}"
        - "в войско на один бой {free?и бесплатно} приходят существа вида «{recruit:bare}» в количестве, равном {number:dat},{one_battle=true}"
        - "в войско {term} {free?и бесплатно} {number~приходит/приходят/приходят} {number:short} {recruit:counted}"
        - "в войско {term} {free?и бесплатно} приходят существа вида «{recruit:bare}» в количестве, равном {number:dat},"
    en:
      form:
        - "recruit|hire [a|an] {recruit}[ ×|*|x{number}][ for <turns>][ {one_battle?until its first battle}][ {free?free|for free}]"
        - "recruit|hire {number} {recruit}[ for <turns>][ {free?free|for free}]"
      plain:
        - "{number:short} {recruit:counted} {number~joins/join} the army for one battle (until the end of its turn){free?, needing no motivation,}{one_battle=true}"
        - "as many {recruit:counted} as {number} join the army for one battle{free?, needing no motivation,}{one_battle=true}"
        - "{number:short} {recruit:counted} {number~joins/join} the army {term}{free?, needing no motivation,}"
        - "as many {recruit:counted} as {number} join the army {term}{free?, needing no motivation,}"

  Enlist:
    subject: enlist
    unsaid: foe
    examples: [{enlist: chosen}, {enlist: chosen, turns: 3, free: true}]
    ru:
      form: ["завербовать|перевербовать|взять_в_войско [{enlist:acc}][ на <ходов>][ {free?бесплатно|даром}]"]
      plain: ["{enlist}^ {term} {free?и бесплатно} переходит в войско Подземелья"]
    en:
      form: ["enlist [{enlist:acc}][ for <turns>][ {free?free|for free}]"]
      plain: ["{enlist}^ comes over to the Dungeon's army {term}{free?, needing no motivation,}"]

  Alter:
    subject: who
    examples: [{alter: hp, by: 2, who: chosen}, {alter: armor, by: 1}]
    ru:
      form:
        - "[{who}] навсегда получает| {by:signed} к| хитам|хп|здоровью{alter=hp}"
        - "[{who}] навсегда получает| {by:signed} к| броне|защите{alter=armor}"
        - "[{who}] получает| {by:signed} к| хитам|хп|здоровью навсегда{alter=hp}"
        - "[{who}] получает| {by:signed} к| броне|защите навсегда{alter=armor}"
        - "хиты|максимум_хитов [{who:gen}] {by:signed} навсегда{alter=hp}"
        - "броня [{who:gen}] {by:signed} навсегда{alter=armor}"
      plain:
        - "{who}^ навсегда получает {by:signed short} к максимуму хитов{alter=hp}"
        - "{who}^ навсегда получает {by:signed short} к броне{alter=armor}"
        - "максимум хитов {who:gen} навсегда меняется на {by:acc}{alter=hp}"
        - "броня {who:gen} навсегда меняется на {by:acc}{alter=armor}"
    en:
      form:
        - "[{who}] gets| {by:signed} HP|max_HP for_good|permanently{alter=hp}"
        - "[{who}] gets| {by:signed} armour|armor for_good|permanently{alter=armor}"
        - "[{who:gen}] HP|max_HP {by:signed} for_good|permanently{alter=hp}"
        - "[{who:gen}] armour|armor {by:signed} for_good|permanently{alter=armor}"
      plain:
        - "{who}^ gets^ {by:signed short} maximum HP for good{alter=hp}"
        - "{who}^ gets^ {by:signed short} armour for good{alter=armor}"
        - "{who:gen} maximum HP changes for good by {by}{alter=hp}"
        - "{who:gen} armour changes for good by {by}{alter=armor}"

  Bestow:
    subject: who
    examples: [{bestow: regeneration, who: chosen}]
    ru:
      form: ["[{who}] навсегда получает|обретает| свойство| {bestow}", "[{who}] получает|обретает| свойство| {bestow} навсегда", "дать|даровать [{who:dat}] свойство {bestow} навсегда"]
      plain: ["{who}^ навсегда обретает свойство «{bestow:bare}»"]
    en:
      form: ["[{who}] gains|gets [the] trait| {bestow} for_good|permanently"]
      plain: ["{who}^ gains the trait “{bestow:bare}” for good"]

  DelayRaid:
    examples: [{delay_raid: 1}]
    ru:
      form: ["отложить|задержать|отсрочить набег на {delay_raid} ход{delay_raid~/а/ов}", "отложить|задержать|отсрочить набег [на_ход]{delay_raid=1}"]
      plain: ["ближайший набег приходит на {delay_raid:short} ход{delay_raid~/а/ов} позже (каждый откладывается лишь раз)", "ближайший набег откладывается на число ходов, равное {delay_raid:dat},"]
    en:
      form: ["delay|postpone the| raid by|for {delay_raid} turn{delay_raid~/s}", "delay|postpone the| raid{delay_raid=1}"]
      plain: ["the next raid comes {delay_raid:short} turn{delay_raid~/s} later (each is put off only once)", "the next raid is put off by as many turns as {delay_raid}"]

  LureRaid:
    examples: [{lure_raid: true}]
    ru: {form: ["приманить|накликать|спровоцировать|ускорить набег{lure_raid=true}"], plain: ["набег приходит, не дожидаясь срока{lure_raid=true}"]}
    en: {form: ["lure|provoke|hasten a|the| raid{lure_raid=true}"], plain: ["a raid comes before its time{lure_raid=true}"]}

  Scout:
    examples: [{scout: true}]
    ru: {form: ["разведать набег{scout=true}", "разведка [набега]{scout=true}"], plain: ["разведка раскрывает срок набега и всех скрытых в нём врагов{scout=true}"]}
    en: {form: ["scout the| raid{scout=true}"], plain: ["scouts learn when the raid comes, and uncover its hidden enemies{scout=true}"]}

  Sacrifice:
    subject: sacrifice
    examples: [{sacrifice: chosen}]
    ru: {form: ["принести_в_жертву|пожертвовать [{sacrifice:acc}]"], plain: ["{sacrifice}^ гибнет на алтаре"]}
    en: {form: ["sacrifice [{sacrifice:acc}]"], plain: ["{sacrifice}^ dies on the altar"]}

  Teach:
    subject: who
    examples: [{xp: 1, below: {level_of: fighter}}]
    ru:
      form:
        - "дать| [{who:dat}] [+]{xp:short} опыта[ пока_уровень_ниже {below}]"
        - "дать [{who:dat}] опыт в_размере|на|= {xp}[ пока_уровень_ниже {below}]"
        - "опыт {xp:signed} [{who:dat}]"
      plain:
        - "{who}^ получает^ {xp:short} опыта[ и растёт в уровнях, оставаясь ниже {below:gen}]"
        - "{who}^ получает^ опыт, равный {xp:dat},[ и растёт в уровнях, оставаясь ниже {below:gen}]"
    en:
      form:
        - "give| [{who:acc}] [+]{xp:short} XP|experience[ while_level_below {below}]"
        - "give [{who:acc}] XP|experience equal_to|= {xp}[ while_level_below {below}]"
        - "XP|experience {xp:signed}"
      plain:
        - "{who}^ gets^ {xp:short} XP[ and rises in level, staying below {below}]"
        - "{who}^ gets^ XP equal to {xp}[ and rises in level, staying below {below}]"

  Schedule:
    examples: [{schedule: dawn, turns: 3}]
    ru:
      form: ["назначить [событие] {schedule} через <ходов>", "через <ходов> событие {schedule}", "назначить [событие] {schedule} [через_ход]"]
      plain: ["через <ходов> наступает событие {schedule}"]
    en:
      form: ["schedule [event] {schedule} in <turns>", "schedule [event] {schedule}"]
      plain: ["the event {schedule} comes in <turns>"]

  Note:
    examples: [{note: {ru: Герои слышат шёпот, en: The heroes hear a whisper}}]
    ru:
      form: ["заметка|заметка_мастеру|мастеру|напомнить|напомнить_мастеру {note}"]
      plain: ["решение остаётся за мастером, которому придёт напоминание: {note}"]
    en:
      form: ["note|note_to_the_master {note}"]
      plain: ["the master rules by hand, on this reminder: {note}"]

  Discount:
    examples: [{discount: [{where: [{tagged: undead, who: chosen}], cut: 1}]}]
    ru:
      form: ["скидка {discount:or}"]
      plain: ["{self}^ снижает потребность одного союзника, выбирая самое выгодное: {discount:options}"]
    en:
      form: ["discount {discount:or}"]
      plain: ["{self}^ lowers one ally's need in whichever way saves the most: {discount:options}"]

  Count:
    examples: [{count: souls, add: 1}, {count: souls, set: 0}]
    ru:
      form:
        - "счётчик {count:new}<чей> {add:signed}"
        - "счётчик {count:new}<чей> = {set}"
        - "{count}<чей> {add:signed}"
        - "{count}<чей> = {set}"
        - "{add:signed} [к] [счётчику] {count}"
        - "обнулить|сбросить [счётчик] {count}{set=0}"
      plain:
        - "остаток от полных {batch:whole} копится дальше{count=*}{add=*}"
        - "счётчик {count}<чей_счёт> уменьшается на {add:less acc}"
        - "счётчик {count}<чей_счёт> растёт на {add:acc}"
        - "счётчик {count}<чей_счёт> обнуляется{set=0}"
        - "счётчик {count}<чей_счёт> становится равен {set:dat}"
    en:
      form:
        - "counter {count:new}<whose> {add:signed}"
        - "counter {count:new}<whose> = {set}"
        - "{count}<whose> {add:signed}"
        - "{count}<whose> = {set}"
        - "reset [counter] {count}{set=0}"
      plain:
        - "what is short of a full {batch:whole} carries over{count=*}{add=*}"
        - "the counter {count}<whose_count> falls by {add:less}"
        - "the counter {count}<whose_count> rises by {add}"
        - "the counter {count}<whose_count> is reset{set=0}"
        - "the counter {count}<whose_count> is set to {set}"

  Remember:
    examples: [{remember: {roll: 6}, name: dose}]
    ru:
      form: ["запомнить|бросить {remember} как {name:new}"]
      plain: ["бросается {remember:rolled} (назовём результат {name})", "числом {name} становится {remember}"]
    en:
      form: ["remember|roll {remember} as {name:new}"]
      plain: ["{remember:rolled} is rolled (call the result {name})", "{name} is set to {remember}"]

  Branch:
    examples: [{if: [{is: wounded}], then: [{heal: 1}], otherwise: [{give_dice: 1}]}]
    ru:
      form: ["если {if:and}[,] то|тогда {then:body}[[,] иначе {otherwise:body}]"]
      plain: [", если {if:and}, то {then:last body}", ", если {if:and}, то {then:body}, а иначе {otherwise:last}"]
    en:
      form: ["if {if:and}[,] then {then:body}[[,] else|otherwise {otherwise:body}]"]
      plain: ["if {if:and}, then {then:last body}", "if {if:and}, then {then:body}, or else {otherwise:last}"]

  Repeat:
    examples: [{repeat: 2, do: [{attack: victim}]}]
    ru:
      form: ["повторить {repeat} раз{repeat~/а/} {do:body}"]
      plain:
        - "{repeat:short} раз{repeat~/а/} подряд {do:last}"
        - "{for_each}[ (не больше {ceiling} раз{ceiling~а//})] {do:last}{rate=1}{repeat=*}"
        - "{for_each} по {rate} раз{rate~у/а/}[ (всего не больше {ceiling})] {do:last}{repeat=*}"
        - "столько раз, сколько составляет {repeat}, {do:last}"
    en:
      form: ["repeat {repeat} time{repeat~/s} {do:body}"]
      plain:
        - "{repeat:short} time{repeat~/s} over, {do:last}"
        - "{for_each}[ (up to {ceiling} time{ceiling~/s})], {do:last}{rate=1}{repeat=*}"
        - "{rate} times {for_each}[ (up to {ceiling} in all)], {do:last}{repeat=*}"
        - "as many times as {repeat}, {do:last}"

  Each:
    examples: [{each: {among: enemies}, do: [{harm: 1, who: chosen}]}]
    ru:
      form:
        - "для {each:gen}[ {fresh?без повторов}] ({do:comma})"
        - "для| {each:gen}[ {fresh?без повторов}] {do:body}"
      plain: ["{deed}{fresh? (дважды одного не выбирают)}"]
    en:
      form:
        - "for {each:gen}[ {fresh?no repeats}] ({do:comma})"
        - "for {each:gen}[ {fresh?no repeats}] {do:body}"
      plain: ["{deed}{fresh? (nobody is picked twice)}"]

  Lookup:
    examples: [{table: {roll: 6}, rows: [{up_to: 3, do: [{heal: 1}]}, {up_to: 6, do: [{give_dice: 1}]}]}]
    ru:
      form: ["по_таблице|таблица|бросок|бросить {table} {rows:row}"]
      plain: ["бросается {table:rolled}: {rows:options}", "исход решает {table}: {rows:options}"]
    en:
      form: ["table|roll {table} {rows:row}"]
      plain: ["{table:rolled} is rolled: {rows:options}", "{table} decides: {rows:options}"]

  # Conditions

  AllOf:
    binds: 0
    examples: [{all_of: [{is: wounded}, {is: armed}]}]
    ru: {form: ["{all_of:and several}", "всё_из ({all_of:and})"], plain: ["{all_of:and}"]}
    en: {form: ["{all_of:and several}", "all_of ({all_of:and})"], plain: ["{all_of:and}"]}

  AnyOf:
    binds: 1
    examples: [{any_of: [{tagged: undead, who: victim}, {tagged: demon, who: victim}]}]
    ru: {form: ["{any_of:or several}", "любое_из ({any_of:comma})"], plain: ["{any_of:or}"]}
    en: {form: ["{any_of:or several}", "any_of ({any_of:comma})"], plain: ["{any_of:or}"]}

  Is:
    subject: who
    examples: [{is: wounded, who: victim}]
    ru:
      form: ["[{who}] [-|это] {no?не} {is}"]
      attribute:
        - "(кроме Лордов){is=lord}{no=true}{who=chosen}"
        - "(не считая призванных){is=summoned}{no=true}{who=chosen}"
        - "того же вида{is=kin}{who=chosen}"
      plain: ["{who}^ {is}{no=*}"]
    en:
      form: ["{who} {no?is not|isnt|not/is|} [a|an] {is}", "{no?not} [a|an] {is}"]
      attribute:
        - "(Lords aside){is=lord}{no=true}{who=chosen}"
        - "(not counting the summoned){is=summoned}{no=true}{who=chosen}"
        - "of the same species{is=kin}{who=chosen}"
      plain: ["{who}^ {is}{no=*}"]

  Tagged:
    subject: who
    examples: [{tagged: undead, who: victim}, {tagged: goblin}]
    ru:
      form: ["[{who}] [-|это] {no?не} {tagged}", "[{who}] {no?не} с_меткой {tagged}", "против|по {tagged}{who=victim}"]
      attribute: ["вида «{tagged:bare species}»{who=chosen}", "{no?не} {tagged:plain_among}{who=chosen}"]
      plain:
        - "{who}^ {tagged:plain}{no=*}"
        - "{who}^ {no?не} относится к виду «{tagged:bare species}»"
        - "у {who:near} {no?нет метки/есть метка} {tagged}"
    en:
      form: ["{who} {no?is not|isnt|not/is|} [a|an] {tagged}", "{no?not} [a|an] {tagged}", "against {tagged}{who=victim}"]
      attribute: ["of the {tagged:bare species} kind{who=chosen}"]
      plain:
        - "{who}^ {tagged:plain}{no=*}"
        - "{who}^ {who~is/are} {no?not} of the {tagged:bare species} kind"
        - "{who}^ {who~is/are} {no?not} tagged {tagged}"

  Bears:
    subject: who
    examples: [{bears: bleeding, who: victim}]
    ru:
      form:
        - "[{who}] {no?без состояния|не в состоянии/в состоянии} {bears:new}"
        - "[на|у {who:gen}] {no?нет/есть|} [состояние] {bears}"
      attribute: ["{no?без состояния/в состоянии} {bears}{who=chosen}"]
      plain: ["у {who:near}^ {no?нет состояния/есть состояние} {bears}"]
    en:
      form: ["[{who}] {no?does not bear/bears} {bears:new}", "[{who}] {no?has no|is not|not/has|is|} [status] {bears}"]
      attribute: ["{no?without/with} the status {bears}{who=chosen}"]
      plain: ["{who}^ {who~does/do} not have the status {bears}{no=true}", "{who}^ {who~has/have} the status {bears}"]

  Has:
    subject: who
    examples: [{has: regeneration, who: victim}]
    ru:
      form: ["[{who}] {no?без свойства/со свойством} {has}", "[у {who:gen}] {no?нет/есть} [свойство] {has}", "[{who}] {no?не} имеет [свойство] {has}"]
      attribute: ["{no?без свойства/со свойством} «{has:bare}»{who=chosen}"]
      plain: ["{who}^ {no?не} обладает свойством «{has:bare}»"]
    en:
      form: ["[{who}] {no?lacks|has no/has} trait| {has}"]
      attribute: ["{no?without/with} the trait “{has:bare}”{who=chosen}"]
      plain: ["{who}^ {who~lacks/lack} the trait “{has:bare}”{no=true}", "{who}^ {who~has/have} the trait “{has:bare}”"]

  Wields:
    subject: who
    examples: [{wields: sword}, {wields: shooting, who: attacker}]
    ru:
      form: ["оружие [{who:gen}] {no?не} [=|-] {wields}", "[{who}] {no?не} с|вооружён|бьёт {wields}"]
      moment:
        - "когда по {self:by} попали в ближнем бою,{wields=melee}{who=attacker}{when=hit_taken}"
        - "когда по {self:by} попали выстрелом,{wields=shooting}{who=attacker}{when=hit_taken}"
        - "когда по {self:by} промахиваются в ближнем бою,{wields=melee}{who=attacker}{when=dodged}"
        - "когда {self:acc} атакуют в ближнем бою,{wields=melee}{who=attacker}{when=attacked}"
        - "когда по {self:by} стреляют,{wields=shooting}{who=attacker}{when=attacked}"
      plain: ["{who}^ {no?не} {wields:plain}", "{who}^ {no?не} сражается оружием «{wields:bare}»"]
    en:
      form: ["[{who}] {no?does not wield/wields} [a|an] {wields}", "[{who:gen}] weapon {no?is not/is|} [a|an] {wields}"]
      moment:
        - "when {self} is hit in melee,{wields=melee}{who=attacker}{when=hit_taken}"
        - "when {self} is hit by a shot,{wields=shooting}{who=attacker}{when=hit_taken}"
        - "when a melee attack misses {self:acc},{wields=melee}{who=attacker}{when=dodged}"
        - "when {self} is attacked in melee,{wields=melee}{who=attacker}{when=attacked}"
        - "when {self} is shot at,{wields=shooting}{who=attacker}{when=attacked}"
      plain: ["{who:gen} weapon is {no?not} {wields:plain}", "{who:gen} weapon is {no?not} the {wields:bare}"]

  Holds:
    subject: holds
    examples: [{holds: attacker}]
    ru:
      form: ["[{holds}] {no?не} тоже| носитель"]
      attribute: ["{no?без этого эффекта/с этим же эффектом}{holds=chosen}"]
      plain: ["{holds}^ {no?не/тоже} пользуется этим эффектом"]
    en:
      form: ["[{holds}] {no?does not hold/holds} this [too]"]
      attribute: ["{no?without this effect/with this same effect}{holds=chosen}"]
      plain: ["{holds}^ {holds~lacks/lack} this effect{no=true}", "{holds}^ {holds~has/have} this effect too"]

  IsLord:
    subject: who
    examples: [{is_lord: cleric}]
    ru:
      form: ["[{who}] {no?не} Лорд {is_lord}"]
      plain: ["{who}^ {no?не/—} {is_lord}"]
    en:
      form: ["{who} {no?is not/is} Lord {is_lord}", "{no?not} Lord {is_lord}"]
      plain: ["{who}^ {who~is/are} {no?not} the {is_lord}"]

  IsSame:
    subject: who
    examples: [{same_as: victim, who: chosen}]
    ru:
      form: ["[{who}] {no?не} совпадает_с {same_as:ins}"]
      attribute: ["(кроме {same_as:gen}){no=true}{who=chosen}"]
      plain: ["{who}^ {no?не/и есть} {same_as}"]
    en:
      form: ["{who} {no?is not/is} the_same_as {same_as}"]
      attribute: ["(other than {same_as:acc}){no=true}{who=chosen}"]
      plain: ["{who}^ {who~is/are} {no?not} {same_as}"]

  IsSubject:
    subject: subject
    examples: [{subject: victim}]
    ru:
      form: ["[{subject}] {no?не} из_названных"]
      attribute: ["{no?не} из числа названных{subject=chosen}"]
      plain: ["{subject}^ {no?не/—} из числа названных"]
    en:
      form: ["[{subject}] {no?not} among_the_named"]
      attribute: ["of those named{subject=chosen}"]
      plain: ["{subject}^ {subject~is/are} {no?not} among those named"]

  Consents:
    subject: consents
    examples: [{consents: chosen}]
    ru:
      form: ["[{consents}] {no?не} соглас{consents~ен/на/но}"]
      attribute: ["(Лорды — только с их согласия){consents=chosen}"]
      plain: ["{consents}^ {no?возражает/не возражает} (спрашивают только Лордов)"]
    en:
      form: ["[{consents}] {no?does not consent/consents}"]
      attribute: ["(Lords only by their consent){consents=chosen}"]
      plain: ["{consents}^ {consents~is/are} {no?not} willing (only Lords are asked)"]

  CanStep:
    subject: who
    examples: [{can_step: back}, {can_step: forward, and_attack: true}]
    ru:
      form: ["[{who}] {no?не} может шагнуть|шагать {can_step}[ {and_attack?с атакой}]"]
      plain: ["{who}^ {no?не} может шагнуть {can_step}{and_attack? так, чтобы оттуда достать врага,}"]
    en:
      form: ["[{who}] {no?cannot|cant/can} step {can_step}[ {and_attack?to attack}]"]
      plain: ["{who}^ {no?cannot/can} step {can_step}{and_attack? and reach an enemy from there}"]

  BlowIs:
    examples: [{blow: lethal}, {blow: on_wounded}, {blow: outdone}]
    ru:
      form: ["удар {no?не} смертелен|смертельный|убьёт{blow=lethal}", "удар {no?не} по раненому{blow=on_wounded}", "{no?не} выгоднее_урона{blow=outdone}"]
      plain: ["удар {no?не} смертелен{blow=lethal}", "{victim}^ {no?не} был{victim~/а/о} ранен{victim~/а/о} ещё до удара{blow=on_wounded}", "это {no?не} выгоднее урона{blow=outdone}"]
    en:
      form: ["blow {no?is not|not/is|} lethal{blow=lethal}", "blow {no?is not|not/is|} on_the_wounded{blow=on_wounded}", "{no?not} better_than_damage{blow=outdone}"]
      plain: ["the blow would {no?not} kill{blow=lethal}", "{victim}^ was {no?not} wounded before the blow{blow=on_wounded}", "this does {no?no} more than the damage would{blow=outdone}"]

  DamageType:
    examples: [{damage_type: [fire, acid]}]
    ru:
      form: ["вид_урона|тип_урона|урон|удар [=|-] {no?не} {damage_type:or}", "{damage_type:or} урон"]
      moment: ["когда {self} получает урон {no?не} {damage_type:or with},{when=taking_damage}", "когда {self:dat} нанесли урон {no?не} {damage_type:or with},{when=struck}"]
      plain: ["урон^ нанесён {no?не} {damage_type:or with}"]
    en:
      form: ["damage_type|damage {no?is not|not/is|} {damage_type:or}", "{damage_type:or} damage"]
      moment: ["when {self} takes {no?anything but} {damage_type:or} damage,{when=taking_damage}", "when {self} has taken {damage_type:or} damage,{when=struck}"]
      plain: ["the damage^ is {no?not} {damage_type:or}"]

  Sees:
    examples: [{sees: blood}, {sees: target}]
    ru:
      form: ["кровь {no?не} пролита|пролилась{sees=blood}", "{no?нет/есть} кого_бить{sees=target}"]
      plain: ["в бою {no?ещё не/уже} пролилась кровь{sees=blood}", "{self}^ {no?не} достаёт до {foe?наших/врага}{sees=target}"]
    en:
      form: ["{no?no} blood_is_drawn{sees=blood}", "{no?no/an|} enemy_in_reach{sees=target}"]
      plain: ["{no?no} blood has been drawn in this battle{sees=blood}", "{self}^ has {no?no/an} {foe?ally of ours/enemy} in reach{sees=target}"]

  BattleIs:
    examples: [{battle: at_home}, {battle: won}]
    ru: {form: ["{no?не} {battle}"], plain: ["бой {no?не} {battle}"], moment: ["после победы{battle=won}", "после поражения{battle=lost}", "перед боем в Подземелье{battle=at_home}{when=deployed}"]}
    en: {form: ["{no?not} {battle}"], plain: ["the battle is {no?not} {battle}"], moment: ["after a victory{battle=won}", "after a defeat{battle=lost}", "before a battle at home{battle=at_home}{when=deployed}"]}

  RaidComes:
    examples: [{raid: true}]
    ru: {form: ["набег {no?не} объявлен|идёт{raid=true}", "{no?не} объявлен набег{raid=true}"], plain: ["на этот ход {no?не} объявлен набег{raid=true}"]}
    en: {form: ["{no?no/a|} raid is| announced|coming{raid=true}"], plain: ["{no?no/a} raid is announced for this turn{raid=true}"]}

  Cue:
    examples: [{cue: dawn}]
    ru:
      form: ["вариант {no?не} {cue}{when=used}", "событие {no?не} {cue}", "вариант {no?не} {cue}"]
      moment: ["когда Лорд это применяет {no?без варианта/с вариантом} {cue},{when=used}", "когда наступает событие {cue},"]
      plain: ["{no?не} выбран вариант {cue}{when=used}", "это {no?не} {cue}"]
    en:
      form: ["option {no?is not/is|} {cue}{when=used}", "event {no?is not/is|} {cue}", "option {no?is not/is|} {cue}"]
      moment: ["when its Lord performs it {no?without/with} the option {cue},{when=used}", "when the event {cue} comes,"]
      plain: ["the option {cue} is {no?not} chosen{when=used}", "it is {no?not} {cue}"]

  Ordered:
    examples: [{ordered: forward}]
    ru: {form: ["{no?не} приказано {ordered}"], plain: ["{no?не} отдан приказ {ordered}"]}
    en: {form: ["{no?not} ordered {ordered}"], plain: ["the order is {no?not} {ordered}"]}

  Comparison:
    examples: [{value: {stat: rank}, equals: 1}, {value: {stat: tier, of: victim}, at_least: 2}, {value: {stat: hp}, at_most: 3}, {value: {clock: turn}, multiple_of: 4}, {value: {roll: 100}, at_most: 25}]
    ru:
      form:
        - "шанс {at_most:whole}%{value.roll=100}"
        - "{value} {no?≠|не равен|не равно/=|равен|равна|равно|ровно} {equals}"
        - "{value} не_меньше|не_ниже|не_менее|хотя_бы|минимум|от|≥ {at_least}"
        - "{value} не_больше|не_выше|не_более|максимум|до|≤ {at_most}"
        - "{value} {no?не} кратно|кратен|делится_на {multiple_of}"
        - "{value} больше|выше|более|> [чем] {at_least:above}"
        - "{value} меньше|ниже|менее|< [чем] {at_most:below}"
        - "{value} {at_least} +|и_больше|и_выше|или_больше|или_выше"
        - "{value} {at_most} и_меньше|и_ниже|или_меньше|или_ниже"
        - "[{value.of}] [стоит] {no?не} в|во {equals}[-][м|ом] эшелоне|ряду{value.stat=rank}"
        - "[{value.of}] {equals:whole} УС{value.stat=tier}"
        - "шанс {at_most} из {value.roll}"
        - "{value} {equals:whole}"
      moment: ["в начале каждого {multiple_of:whole}-го хода{value.clock=turn}{when=turn_start}"]
      attribute:
        - "{no?не} <эшелоне>{value.stat=rank}{value.of=chosen}"
        - "с УС {equals:whole}{value.stat=tier}{value.of=chosen}"
        - "с УС от {at_least:whole}{value.stat=tier}{value.of=chosen}"
        - "того же УС{value.stat=tier}{value.of=chosen}{equals.stat=tier}"
        - "в эшелоне за {behind}{value=*}{equals=*}"
        - "{no?не} в эшелоне {equals.of:gen}{value.stat=rank}{value.of=chosen}{equals.stat=rank}"
        - "в эшелоне под номером {equals.result}{value.stat=rank}{value.of=chosen}"
      plain:
        - "{value.of}^ стоит {no?не} <эшелоне>{value.stat=rank}"
        - "{value.of}^ стоит не в тылу{value.stat=rank}{at_most=3}"
        - "{value.of}^ стоит не в первом эшелоне{value.stat=rank}{at_least=2}"
        - "{value.of}^ уби{value.of~л/ла/ло} в этом бою хотя бы одного{value.stat=kills}{at_least=1}"
        - "{value.of}^ служит не меньше {at_least:whole} ход{at_least~а/ов/ов}{value.stat=served}"
        - "{value.of}^ ещё не в долгу по кубикам{value.stat=dice}{at_least=0}"
        - "у {value.of:near}^ {value.stat:plain_count} <порог>"
        - "удар наносит хоть какой-то урон{value.blow=damage}{at_least=1}"
        - "на кубике урона выпало [{equals:whole}][{at_least:whole} или больше][{at_most:whole} или меньше]{value.blow=natural}"
        - "на кубике попадания выпало [{equals:whole}][{at_least:whole} или больше][{at_most:whole} или меньше]{value.blow=hit_die}"
        - "выпал шанс в {at_most:whole}%{value.roll=100}"
        - "на {value:rolled} выпадает [{equals:whole}][{at_least:whole} или больше][{at_most:whole} или меньше]"
        - "идёт {no?не} {equals:whole}-й раунд{value.clock=round}"
        - "идёт {at_least:whole}-й раунд или более поздний{value.clock=round}"
        - "идёт первый раунд{value.clock=round}{at_most=1}"
        - "идут первые {at_most:whole} раунд{at_most~/а/ов}{value.clock=round}"
        - "в этом ходу {no?были бои/не было боёв}{value.clock=battles}{equals=0}"
        - "{counted}[ {where}] не меньше {at_least:whole}{value=*}"
        - "есть хотя бы один {value.number:plain_one}[ {value.where:which}]{at_least=1}"
        - "{value.number:plain_many}[ {value.where:those}] {no?не} больше, чем {at_least:above than},"
        - "{value.number:plain_many}[ {value.where:those}] <порог>"
        - "счётчик {value.counter} {no?не} на нуле{equals=0}"
        - "счётчик {value.counter} больше нуля{at_least=1}"
        - "{value} больше, чем {at_least:above},"
        - "{value} {no?не} составляет {equals:whole}"
        - "{value} <порог>"
    en:
      form:
        - "chance {at_most:whole}%{value.roll=100}"
        - "{value} {no?≠|is not/=|is|equals} {equals}"
        - "{value} [is] at_least|≥ {at_least}"
        - "{value} [is] at_most|≤ {at_most}"
        - "{value} [is] {no?not} [a] multiple_of {multiple_of}"
        - "{value} [is] above|over|more_than|> {at_least:above}"
        - "{value} [is] below|under|less_than|< {at_most:below}"
        - "{value} [is] {at_least} or_more|or_higher"
        - "{value} [is] {at_most} or_less|or_lower"
        - "[{value.of}] [is] {no?not} in rank {equals}{value.stat=rank}"
        - "chance {at_most} in {value.roll}"
      moment: ["once in {multiple_of:whole} turns, at the start of the turn{value.clock=turn}{when=turn_start}"]
      attribute:
        - "{no?outside/in} rank {equals:whole}{value.stat=rank}{value.of=chosen}"
        - "of tier [{equals:whole}][{at_least:whole} or more]{value.stat=tier}{value.of=chosen}"
        - "of the same tier{value.stat=tier}{value.of=chosen}{equals.stat=tier}"
        - "in the rank behind {behind}{value=*}{equals=*}"
        - "{no?outside/in} {equals.of:gen} rank{value.stat=rank}{value.of=chosen}{equals.stat=rank}"
        - "in the rank numbered {equals.result}{value.stat=rank}{value.of=chosen}"
      plain:
        - "{value.of}^ {value.of~is/are} {no?not} in rank {equals:whole}{value.stat=rank}"
        - "{value.of}^ {value.of~is/are} not in the rear{value.stat=rank}{at_most=3}"
        - "{value.of}^ {value.of~is/are} not in the front rank{value.stat=rank}{at_least=2}"
        - "{value.of}^ {value.of~has/have} made a kill in this battle{value.stat=kills}{at_least=1}"
        - "{value.of}^ {value.of~has/have} served at least {at_least:whole} turn{at_least~/s}{value.stat=served}"
        - "{value.of}^ {value.of~is/are} not yet in debt for dice{value.stat=dice}{at_least=0}"
        - "{value.of}^ {value.of~has/have} [exactly {equals:whole}][at least {at_least:whole}][at most {at_most:whole}] HP{value.stat=hp}"
        - "the blow deals any damage{value.blow=damage}{at_least=1}"
        - "the damage die shows [{equals:whole}][{at_least:whole} or more][{at_most:whole} or less]{value.blow=natural}"
        - "the die to hit shows [{equals:whole}][{at_least:whole} or more][{at_most:whole} or less]{value.blow=hit_die}"
        - "a {at_most:whole}% chance comes up{value.roll=100}"
        - "{value:rolled} comes up [{equals:whole}][{at_least:whole} or more][{at_most:whole} or less]"
        - "it is {no?not} round {equals:whole}{value.clock=round}"
        - "it is round {at_least:whole} or later{value.clock=round}"
        - "it is the first round{value.clock=round}{at_most=1}"
        - "it is one of the first {at_most:whole} rounds{value.clock=round}"
        - "this turn has seen {no?a/no} battle{value.clock=battles}{equals=0}"
        - "there are at least {at_least:whole} {counted}[ {where}]{value=*}"
        - "there is {at_least=1}at least one {value.number:plain_one}[ {value.where:which}]"
        - "there is just one {value.number:plain_one}[ {value.where:which}]{equals=1}"
        - "there are [exactly {equals:whole}][at least {at_least:whole}][at most {at_most:whole}] {value.number:plain_many}[ {value.where:those}]"
        - "there are {no?no} more {value.number:plain_many}[ {value.where:those}] than {at_least:above than}"
        - "the counter {value.counter} is {no?not} at zero{equals=0}"
        - "the counter {value.counter} is above zero{at_least=1}"
        - "{value} is more than {at_least:above}"
        - "{value} is not {equals}{no=true}"
        - "{value} <bound>"

  Not:
    examples: [{not: {value: {stat: tier}, at_least: 2}}]
    ru: {form: ["не ({not})", "не {not:tight}"], plain: ["неверно, что {not:tight},"]}
    en: {form: ["not ({not})", "not {not:tight}"], plain: ["it is not so that {not:tight}"]}

  # Quantities

  Die:
    examples: [{roll: 6, dice: 2}, {roll: 6, reroll: true}]
    ru:
      form: ["{dice}к|д|d|k{roll}[ {reroll?с перебросом}]", "к|д|d|k{roll}[ {reroll?с перебросом}]"]
      called: бросок кубика
      plain: ["{dice}к{roll}{reroll? (с перебросом за кубик)}"]
    en:
      form: ["{dice}d{roll}[ {reroll?with reroll}]", "d{roll}[ {reroll?with reroll}]"]
      called: a roll of dice
      plain: ["{dice}d{roll}{reroll? (a die buys a reroll)}"]

  StatOf:
    subject: of
    examples: [{stat: level}, {stat: hp, of: victim}]
    ru: {form: ["{stat} [{of:gen}]", "у| {of:gen} {stat}"], plain: ["{stat} {of:gen}"]}
    en: {form: ["[{of:gen}] {stat}", "{stat} of {of:acc}"], plain: ["{of:gen} {stat}"]}

  BlowNumber:
    examples: [{blow: hit_die}, {blow: natural}, {blow: damage}]
    ru:
      form:
        - "кубик_попадания|бросок_атаки|кубик_атаки|бросок_попадания [выпало]{blow=hit_die}"
        - "кубик_урона|на_кубике_урона|бросок_урона [выпало]{blow=natural}"
        - "урон_удара|нанесённый_урон|полученный_урон|урон{blow=damage}"
      plain: ["<число> на кубике попадания{blow=hit_die}", "<число> на кубике урона{blow=natural}", "урон{/а/у//ом} от удара{blow=damage}"]
    en:
      form: ["hit_die|attack_roll|hit_roll{blow=hit_die}", "damage_die|damage_roll{blow=natural}", "blow_damage|damage_dealt|damage{blow=damage}"]
      plain: ["the number on the die to hit{blow=hit_die}", "the number on the damage die{blow=natural}", "the blow's damage{blow=damage}"]

  Result:
    examples: [{result: dose}]
    ru: {form: ["{result}"], plain: ["<число> {result}"]}
    en: {form: ["{result}"], plain: ["{result}"]}

  CounterValue:
    examples: [{counter: souls}]
    ru: {form: ["счётчик {counter:new}<чей>", "{counter}<чей>"], plain: ["значени{е/я/ю/е/ем} счётчика {counter}<чей_счёт>"]}
    en: {form: ["counter {counter:new}<whose>", "{counter}<whose>"], plain: ["the counter {counter}<whose_count>"]}

  Clock:
    examples: [{clock: round}, {clock: turn}, {clock: battles}]
    ru:
      form: ["номер_раунда|раунд{clock=round}", "номер_хода|ход{clock=turn}", "боёв_за_ход|бои{clock=battles}"]
      plain: ["номер{/а/у//ом} раунда{clock=round}", "номер{/а/у//ом} хода{clock=turn}", "<число> боёв за этот ход{clock=battles}"]
    en:
      form: ["round_number|round{clock=round}", "turn_number|turn{clock=turn}", "battles_this_turn|battles{clock=battles}"]
      plain: ["the round's number{clock=round}", "the turn's number{clock=turn}", "the number of battles this turn{clock=battles}"]

  PoolOf:
    examples: [{pool: gold}, {pool: fear, part: free}]
    ru:
      form: ["всего| {pool:gen}", "свободно|свободного|свободной {pool:gen}{part=free}"]
      plain: ["{весь/всего/всему/весь/всем} запас{/а/у//ом} {pool:gen}", "свободн{ый/ого/ому/ый/ым} запас{/а/у//ом} {pool:gen}{part=free}"]
    en:
      form: ["total| {pool}", "free {pool}{part=free}"]
      plain: ["the Dungeon's total {pool}", "the Dungeon's free {pool}{part=free}"]

  LevelOf:
    examples: [{level_of: mage}]
    ru: {form: ["уровень {level_of:gen}"], plain: ["уров{ень/ня/ню/ень/нем} {level_of:gen}"]}
    en: {form: ["level_of [the] {level_of}", "{level_of} level"], plain: ["the {level_of}'s level"]}

  RiteNumber:
    examples: [{rite: victims}, {rite: tiers}]
    ru:
      form: ["число_жертв|жертвы{rite=victims}", "УС_жертв{rite=tiers}"]
      plain: ["<число> жертв{rite=victims}", "сумм{а/ы/е/у/ой} УС всех жертв{rite=tiers}"]
    en:
      form: ["number_of_victims|victims{rite=victims}", "tiers_of_victims{rite=tiers}"]
      plain: ["the number of victims{rite=victims}", "the victims' tiers added up{rite=tiers}"]

  Census:
    examples: [{number: enemies}, {number: allies, where: [{tagged: undead, who: chosen}], total: size}, {number: allies, species: true}]
    ru:
      form:
        - "число|количество| {number:many}[ ({where:and})]"
        - "сумма {total} у {number:many}[ ({where:and})]"
        - "число видов у{species=true} {number:many}[ ({where:and})]"
      plain:
        - "{number:plain_many}[ {where:those}]{case=than}"
        - "<число> {number:plain_many}[ {where:those}]"
        - "суммарн{ое/ого/ому/ое/ым} значени{е/я/ю/е/ем} {total:gen} всех {number:plain_many}[ {where:those}]"
        - "<число> разных видов среди{species=true} {number:plain_many}[ {where:those}]"
    en:
      form:
        - "number_of|count_of| {number}[ ({where:and})]"
        - "total {total} of {number}[ ({where:and})]"
        - "number_of kinds among{species=true} {number}[ ({where:and})]"
      plain:
        - "{number:plain_many}[ {where:those}]{case=than}"
        - "the number of {number:plain_many}[ {where:those}]"
        - "the total {total} of all {number:plain_many}[ {where:those}]"
        - "the number of different species among{species=true} {number:plain_many}[ {where:those}]"

  Sum:
    binds: 0
    examples: [{sum: [{roll: 6}, 1]}]
    ru: {form: ["{sum:plus several}"], plain: ["{sum:plus case}"]}
    en: {form: ["{sum:plus several}"], plain: ["{sum:plus}"]}

  Minus:
    binds: 1
    examples: [{minus: {stat: tier}}]
    ru: {form: ["−({minus:whole})", "−|минус{minus}"], plain: ["минус {minus:case}"]}
    en: {form: ["−({minus:whole})", "−|minus{minus}"], plain: ["minus {minus}"]}

  Product:
    binds: 2
    examples: [{product: [2, {stat: level}]}]
    ru: {form: ["{product:times several}"], plain: ["{product:times case}"]}
    en: {form: ["{product:times several}"], plain: ["{product:times}"]}

  Quotient:
    binds: 2
    examples: [{divide: {stat: hp}, by: 2, round: up}]
    ru:
      form: ["{divide} /|÷|делить_на|разделить_на {by}[ с_округлением {round}]", "половина [от] {divide}{by=2}[ с_округлением {round}]"]
      plain: ["половин{а/ы/е/у/ой} {divide:tight gen} (с округлением {round}){by=2}", "результат{/а/у//ом} деления {divide:gen} на {by:acc} с округлением {round}"]
    en:
      form: ["{divide} /|÷|divided_by {by}[ rounded {round}]", "half [of] {divide}{by=2}[ rounded {round}]"]
      plain: ["{divide} divided by {by}, rounded {round},"]

  Least:
    examples: [{least_of: [3, {stat: level}]}]
    ru: {form: ["меньшее_из|минимум_из|мин ({least_of:comma several})"], plain: ["меньш{ее/его/ему/ее/им} из чисел ({least_of:options})"]}
    en: {form: ["least_of|min ({least_of:comma several})"], plain: ["the least of ({least_of:options})"]}

  Greatest:
    examples: [{greatest_of: [1, {stat: kills}]}]
    ru: {form: ["наибольшее_из|большее_из|максимум_из|макс ({greatest_of:comma several})"], plain: ["наибольш{ее/его/ему/ее/им} из чисел ({greatest_of:options})"]}
    en: {form: ["greatest_of|max ({greatest_of:comma several})"], plain: ["the greatest of ({greatest_of:options})"]}

  # Costs

  ExtraDice:
    examples: [{dice: 2}]
    ru: {form: ["{dice} кубик{dice~/а/ов} [переброса]", "кубик [переброса]{dice=1}"], plain: ["{dice} кубик{dice~/а/ов}"]}
    en: {form: ["{dice} [extra] {dice~die/dice}", "[a] die{dice=1}"], plain: ["{dice} extra {dice~die/dice}"]}

  Blood:
    examples: [{hp: 1}]
    ru: {form: ["{hp} хит{hp~/а/ов}", "{hp} хп"], plain: ["{hp} хит{hp~/а/ов} (последний не отдаётся)"]}
    en: {form: ["{hp} HP"], plain: ["{hp} HP (never the last)"]}

  Crew:
    examples: [{crew: 2}, {crew: 2, where: [{value: {stat: tier, of: chosen}, at_least: 2}]}]
    ru:
      form: ["расчёт|обслуга [из] {crew} [бойцов]<условия>"]
      plain: ["работа расчёта: {crew} {crew~миньон пропускает/миньона пропускают/миньонов пропускают} следующий раунд[ (годится любой боец {where:which})]"]
    en: {form: ["a| crew of| {crew}[ where {where:and}]"], plain: ["the next round's action of a crew of {crew}[ (anyone {where:which})]"]}

  Motivation:
    examples: [{motivation: 1, of: knowledge}]
    ru: {form: ["{motivation} {of:gen} [навсегда]"], plain: ["{motivation} {of:gen} навсегда"]}
    en: {form: ["{motivation} {of} [for_good]"], plain: ["{motivation} {of} for good"]}

  Victims:
    examples: [{victims: 1, where: [{value: {stat: tier, of: chosen}, at_least: 2}]}, {victims: 1, or_more: true}]
    ru:
      form: ["{victims} жертв{victims~а/ы/}[ {or_more?или больше}]<условия>", "жертва{victims=1}<условия>"]
      plain:
        - "{prisoners} пленник{prisoners~/а/ов}{or_more? или больше} в жертву[ (годится любой {where})]{victims=*}"
        - "{victims} жертв{victims~а/ы/}{or_more? или больше}[ (годится любой боец {where:which})]"
    en:
      form: ["{victims} victim{victims~/s}[ {or_more?or more}][ where {where:and}]"]
      plain:
        - "the sacrifice of {prisoners} prisoner{prisoners~/s}{or_more? or more}[ (any {where})]{victims=*}"
        - "{victims} victim{victims~/s}{or_more? or more}[ (anyone {where:which})]"

  Spend:
    examples: [{spend: stock}, {spend: souls, amount: 3}]
    ru:
      form: ["{amount} из_запаса|предмет|штука{spend=stock}", "{amount} из_счётчика {spend:new}", "[{amount}] [из] {spend}", "предмет{spend=stock}"]
      plain: ["{amount} штук{amount~а/и/} из запаса{spend=stock}", "{amount} со счётчика {spend}"]
    en:
      form: ["{amount} from_stock|item{spend=stock}", "{amount} from_counter {spend:new}", "[{amount}] [from] {spend}"]
      plain: ["{amount} from the stock{spend=stock}", "{amount} from the counter {spend}"]

  # Holders. Their explanations follow "for".

  Wielders:
    examples: [{weapon: sword}]
    ru: {form: ["[оружие] {weapon}"], plain: ["всех в войске, чьё оружие — {weapon:bare}"]}
    en: {form: ["[weapon] {weapon}"], plain: ["all in the army whose weapon is the {weapon:bare}"]}

  Kin:
    examples: [{species: goblin}, {species: undead}]
    ru:
      form: ["[все] [вид] {species}"]
      plain: ["наших существ вида «{species:bare species}»", "наших существ {species:plain_among}", "наших существ с меткой «{species:bare}»"]
    en:
      form: ["[all] [species] {species}"]
      plain: ["every {species:bare species} of ours", "our creatures that count as “{species:bare}”"]

  TheLord:
    examples: [{lord: mage}]
    ru: {form: ["{lord}"], plain: ["{lord:gen}"]}
    en: {form: ["[the] {lord}"], plain: ["the {lord}"]}

  TheCreature:
    examples: [{creature: 7}]
    ru: {form: ["существо №|{creature}"], plain: ["существа №{creature}"]}
    en: {form: ["creature №|{creature}"], plain: ["creature no. {creature}"]}

  # Parts that are on no list

  Selector:
    examples: [{among: enemies}, {among: own_rank, order: most_wounded, count: 1}, {among: enemies, order: random, count: 3, where: [{tagged: undead, who: chosen}]}, {among: enemies, order: picked_kind}]
    ru:
      form:
        - "{все/всех/всем} {among:case} указанного_вида{order=picked_kind}<условия>"
        - "{все/всех/всем} {among:case}[ начиная_с {order:many}]<условия>"
        - "[{order:one case}] {among:one case}{count=1}<условия>"
        - "{among:one} на_выбор|по_выбору_игрока{count=1}{order=picked}<условия>"
        - "{count:short} [{order:many}] {among:many}{case=gen}<условия>"
        - "до| {count:tight} [{order:many}] {among:many}<условия>"
        - "{among}<условия>"
        - "каждый {among:one}<условия>"
        - "[{order:one}] {among:one}{count=1} ({where:and})"
        - "[все] {among} ({where:and})"
      plain:
        - "ближайш{ий/его/ему/его/им} {among:plain_one case}[ {where:which}]{count=1}{among=enemies|in_reach}"
        - "{order:plain_one case} {among:plain_one case}[ {where:which}]{count=1}"
        - "кажд{ый/ого/ому/ого/ым} ранен{ый/ого/ому/ого/ым} {among:plain_one case}[ {where:which}]{order=most_wounded}"
        - "кажд{ый/ого/ому/ого/ым} {among:plain_one case} указанного игроком вида[ {where:which}]{order=picked_kind}"
        - "кажд{ый/ого/ому/ого/ым} {among:plain_one case}[ {where:which}]{order=*}"
        - "кажд{ый/ого/ому/ого/ым} из {count:short} [{order:plain_many}] {among:plain_many}[ {where:those}]"
        - "кажд{ый/ого/ому/ого/ым} из нескольких [{order:plain_many}] {among:plain_many}[ {where:those}] (их не больше {count:gen})"
    en:
      form:
        - "all {among} of_the_picked_kind{order=picked_kind}[ where {where:and}]"
        - "all {among}[ starting_with {order}][ where {where:and}]"
        - "[a|an|the] [{order}] {among:one}{count=1}[ where {where:and}]"
        - "[a|an|the] {among:one} of_choice|of_my_choice{count=1}{order=picked}[ where {where:and}]"
        - "up_to| {count:tight} [{order}] {among}[ where {where:and}]"
        - "{among}[ where {where:and}]"
        - "each|every {among:one}[ where {where:and}]"
      plain:
        - "the nearest {among:plain_one}[ {where:which}]{count=1}{among=enemies|in_reach}"
        - "{order:plain_one} {among:plain_one}[ {where:which}]{count=1}"
        - "each wounded {among:plain_one}[ {where:which}]{order=most_wounded}"
        - "each {among:plain_one} of the hand-picked kind[ {where:which}]{order=picked_kind}"
        - "each {among:plain_one}[ {where:which}]{order=*}"
        - "each of {count:short} [{order:plain_many}] {among:plain_many}[ {where:those}]"
        - "each of some [{order:plain_many}] {among:plain_many}[ {where:those}] (as many as {count})"

  Limit:
    examples: [{per: round}, {times: 2, per: battle, owner: side}, {per: round, every: 2}, {per: round, shared: dawn}]
    ru:
      form:
        - "{times} раз{times~/а/} за|в {per:acc}[ на {owner}][ общий {shared}]"
        - "{times} раз{times~/а/} за|в {every} {per:counted}[ на {owner}][ общий {shared}]"
        - "[не_чаще] раз за|в [{every}] {per}[ на {owner}][ общий {shared}]"
      plain:
        - "не чаще раза {period}[ {owner}][ (лимит общий для нескольких правил){shared=*}]"
        - "не больше {times:short} раз{times~а//} {period}[ {owner}][ (лимит общий для нескольких правил){shared=*}]"
        - "число срабатываний {period}[ {owner}] не больше {times:gen}[ (лимит общий для нескольких правил){shared=*}]"
    en:
      form:
        - "once per|a|every {per}[ for_each {owner}][ shared {shared}]"
        - "{times} time{times~/s} per|a|every {per}[ for_each {owner}][ shared {shared}]"
        - "once per|every {every} {per:counted}[ for_each {owner}][ shared {shared}]"
        - "{times} time{times~/s} per|every {every} {per:counted}[ for_each {owner}][ shared {shared}]"
        - "twice per|a {per}{times=2}"
      plain:
        - "at most once {period}[ {owner}][ (a limit that several rules share){shared=*}]"
        - "at most {times:short} times {period}[ {owner}][ (a limit that several rules share){shared=*}]"
        - "at most as many times {period}[ {owner}] as {times}[ (a limit that several rules share){shared=*}]"

  May:
    ru:
      form: ["да{always=*}{under=*}{usually=*}{usually_to=*}", "[только] по приказу{under=[]}"]
      plain:
        - "приказом это можно запретить{usual=true}{unbidden=always}"
        - "без особого приказа это делается, {sensibly}{usual=true}{unbidden=sensibly}"
        - "это делается только по приказу {eagerly}{unbidden=never}{warily=null}"
        - "это делается по приказу {warily}, и {sensibly}[; по приказу {eagerly} — при любой возможности]{unbidden=never}"
        - "без приказа[ и по приказу {warily}] это делается, {sensibly}[; по приказу {eagerly} — при любой возможности]{unbidden=sensibly}"
        - "это делается без приказа[, а также по приказу {eagerly}][; по приказу {warily} — {sensibly}]"
    en:
      form: ["yes{always=*}{under=*}{usually=*}{usually_to=*}", "[only] on|by order{under=[]}"]
      plain:
        - "an order can forbid this{usual=true}{unbidden=always}"
        - "unless ordered otherwise, this is done {sensibly}{usual=true}{unbidden=sensibly}"
        - "this is done only under the order {eagerly}{unbidden=never}{warily=null}"
        - "this is done under the order {warily}, and {sensibly}[; under the order {eagerly}, at every chance]{unbidden=never}"
        - "with no order[, or under the order {warily},] this is done {sensibly}[; under the order {eagerly}, at every chance]{unbidden=sensibly}"
        - "this needs no order[, and is also done under the order {eagerly}][; under the order {warily}, {sensibly}]"

  Row:
    ru:
      form: ["до| {up_to} ({do:comma})", "до| {up_to} {do:body}"]
      plain: ["на {up_to}{first=same} {do:body}", "на {first}–{up_to} {do:body}", "на {up_to} и меньше {do:body}"]
    en:
      form: ["up_to| {up_to} ({do:comma})", "up_to| {up_to} {do:body}"]
      plain: ["on {up_to}{first=same}, {do:body}", "on {first}–{up_to}, {do:body}", "on {up_to} or less, {do:body}"]

  DiscountTerms:
    ru:
      form: ["{cut}[ на {per} существ{per~о/а/}] для ({where:and})", "{cut}[ на {per} существ{per~о/а/}]{where=[]}"]
      plain: ["на {cut}, если это союзник[ {where:which}][ (таких нужно {per})]{where=*}"]
    en:
      form: ["{cut}[ per {per} creatures] for ({where:and})", "{cut}[ per {per} creatures]{where=[]}"]
      plain: ["by {cut} for an ally[ {where:which}][ (it takes {per} of them)]{where=*}"]

  Item:
    examples: [{at_once: 1, weapon: sword}, {made: {roll: 6}, most: 20, fits: [{is: armed}]}]
    ru:
      form:
        - "[, сразу {at_once}][, делается|в_день|в_ход|за_ход {made} [в_день|в_ход|за_ход]][, раз_в|строится {every} ход{every~/а/ов}][, запас|не_больше|склад {most}][, оружие {weapon}][, орудие {engine}][, носильщики {haulers}][, годится_если {fits:and}]"
      plain:
        - "есть только {at_once} штук{at_once~а/и/}, и новых не делают.<о_предмете>{made=0}{most=*}{every=*}"
        - "за ход делается {made:short} штук{made~а/и/}.<о_предмете>{most=99}{every=1}"
        - "[{at_once} штук{at_once~а/и/} есть сразу; ][за ход делается {made:short} штук{made~а/и/}{every=1}; ][число штук, которые делаются за ход, равно {made:dat}{every=1}; ][раз в {every} ход{every~/а/ов} запас растёт на {made:acc}; ]на складе помещается не больше {most}{every=*}.<о_предмете>"
    en:
      form:
        - "[, at_once {at_once}][, made {made} [a_turn|a_day]][, every {every} turn{every~/s}][, store|at_most {most}][, weapon {weapon}][, engine {engine}][, haulers {haulers}][, fits_if {fits:and}]"
      plain:
        - "there {at_once~is/are} only {at_once}, and no more are made.<of_the_item>{made=0}{most=*}{every=*}"
        - "each turn makes {made:short}.<of_the_item>{most=99}{every=1}"
        - "[{at_once} {at_once~is/are} ready at once; ][each turn makes {made}{every=1}; ][every {every} turns make {made}; ]the store holds {most}{every=*}.<of_the_item>"

  Counter:
    examples: [{per: campaign, owner: creature, most: 5}]
    ru:
      form: ["[, на|за|сброс {per:acc}][, свой_на|на {owner}][, от|минимум|не_меньше {least}][, до|максимум|не_больше {most}]"]
      plain: ["{per:plain_kept}[, и он свой {owner:plain_own}][; ниже {least} он не опускается][; выше {most} он не поднимается]"]
    en:
      form: ["[, per {per}][, for_each {owner}][, from|at_least {least}][, up_to|at_most {most}]"]
      plain: ["{per:plain_kept}[, and there is one {owner:plain_own}][; it never falls below {least}][; it never rises above {most}]"]

  Status:
    examples: [{name: {}, lasts: 2, stacks: true}, {name: {}, stacks: true, most_stacks: 3}, {name: {}, hp: 6, tags: [rooted]}]
    ru:
      form: ["[, длится|на|срок {lasts} [действий|раундов|ходов]][, {stacks?складывается|стакается}][ до {most_stacks} раз|][, хиты|прочность {hp}]<дары>[не_складывается]"]
      plain:
        - "держится {lasts:whole} раунд{lasts~/а/ов}{stacks? и складывается}[ до {most_stacks} раз][; его можно сорвать, нанеся ему {hp} урона]"
        - "держится {lasts}{stacks? и складывается}[ до {most_stacks} раз][; его можно сорвать, нанеся ему {hp} урона]"
    en:
      form: ["[, lasts|for {lasts} [actions|rounds|turns]][, {stacks?stacks}][ up_to {most_stacks} times|][, HP {hp}]<gifts>[does_not_stack]"]
      plain: ["lasts for {lasts:whole} round{lasts~/s}{stacks? and stacks}[ up to {most_stacks} times][; {hp} damage tears it off]", "lasts {lasts}{stacks? and stacks}[ up to {most_stacks} times][; {hp} damage tears it off]"]

  Species:
    examples: [{name: {}, hp: 6, armor: 11, weapon: teeth, cost: 5, traits: [web]}]
    ru:
      form:
        - "[, {role}][, УС {tier}][, {tier} УС][, хиты|хп {hp}][, {hp} хитов|хп][, броня {armor}][, размер {size}][, оружие {weapon}][, цена|потребность {cost}][, любит|предпочитает| {prefers:row}][, свойства|свойство|с {traits:and}][, метки|метка {tags:and}][, нрав {temperament}][, дисциплина {discipline}]"
      plain:
        - "{role}: {hp} хит{hp~/а/ов}, броня {armor}, размер {size}{role=object}{weapon=*}{cost=*}{tier=*}{prefers=*}{temperament=*}{discipline=*}"
        - "{role}: {tier} УС, {hp} хит{hp~/а/ов}, броня {armor}, размер {size}, оружие — {weapon:bare}, потребность {cost}[ (предпочитает по порядку: {prefers:comma})][, {temperament}][, дисциплина {discipline}]"
    en:
      form:
        - "[, {role}][, tier {tier}][, HP {hp}][, {hp} HP][, armour|armor {armor}][, size {size}][, weapon {weapon}][, cost|need {cost}][, prefers| {prefers:row}][, traits {traits:and}][, tags {tags:and}][, temperament {temperament}][, discipline {discipline}]"
      plain:
        - "{role}: {hp} HP, armour {armor}, size {size}{role=object}{weapon=*}{cost=*}{tier=*}{prefers=*}{temperament=*}{discipline=*}"
        - "{role}: tier {tier}, {hp} HP, armour {armor}, size {size}, weapon: {weapon:bare}, need {cost}[ (it prefers, in order: {prefers:comma})][, {temperament}][, discipline {discipline}]"

  Noun:
    ru:
      form:
        - "{one}[ он_же {aliases:or}][ описание {about}]"
        - "{one} / {few} / {many}[ / {accusative}][ он_же {aliases:or}][ описание {about}]"
        - "{one} / {many}[ он_же {aliases:or}][ описание {about}]"
        - "{one}[ двое {few}][ пятеро {many}][ кого {accusative}][ он_же {aliases:or}][ описание {about}]"
    en:
      form:
        - "{one}[ alias {aliases:or}][ about {about}]"
        - "{one} / {few} / {many}[ / {accusative}][ alias {aliases:or}][ about {about}]"
        - "{one} / {many}[ alias {aliases:or}][ about {about}]"
        - "{one}[ few {few}][ many {many}][ accusative {accusative}][ alias {aliases:or}][ about {about}]"

# How an explanation tells a rule's bookkeeping: bot/views/effects/retelling/ finds the shapes that these stand for.
idioms:
  untouched:
    ru: {attribute: ["из ещё не задетых{who=*}"], plain: ["{who}^ ещё не задет{who~/а/о}"]}
    en: {attribute: ["not yet affected{who=*}"], plain: ["{who}^ is not yet affected"]}
  same_rank:
    ru: {attribute: ["в том же эшелоне{who=*}"], plain: ["{who}^ стоит в том же эшелоне"]}
    en: {attribute: ["in the same rank{who=*}"], plain: ["{who}^ is in the same rank"]}
  to_that_rank:
    ru: {plain: ["{who}^ переносится в эшелон, где стоял тот,"]}
    en: {plain: ["{who}^ is dragged to the rank where the first one stood"]}
  as_much:
    ru: {plain: ["{who}^ получает столько же урона[ {type:with}]"]}
    en: {plain: ["{who}^ takes as much[ {type}] damage"]}
  half:
    ru: {plain: ["{who}^ получает вдвое меньше урона[ {type:with}] (с округлением вниз)"]}
    en: {plain: ["{who}^ takes half as much[ {type}] damage (rounded down)"]}
  heals_as_much:
    ru: {plain: ["{who}^ восстанавливает столько же хитов"]}
    en: {plain: ["{who}^ regains as many HP"]}
  dwindles:
    ru: {plain: ["урон[ {type:with}] скачет дальше, слабея на 1 с каждым скачком, и каждый раз его получает {selector}"]}
    en: {plain: ["the[ {type}] damage leaps on, 1 less at each leap, each time to {selector:acc}"]}
  till_attack:
    ru: {plain: ["[{number} раунд{number~/а/ов} или ]до первой атаки бойца"]}
    en: {plain: ["[for {number} round{number~/s} or ]until its bearer attacks"]}
  till_hit:
    ru: {plain: ["[{number} раунд{number~/а/ов} или ]до первого попадания бойца"]}
    en: {plain: ["[for {number} round{number~/s} or ]until its bearer hits"]}
  till_struck:
    ru: {plain: ["[{number} раунд{number~/а/ов} или ]до первого удара по бойцу"]}
    en: {plain: ["[for {number} round{number~/s} or ]until its bearer is struck"]}
  till_round_end:
    ru: {plain: ["до конца раунда{number=*}"]}
    en: {plain: ["until the round ends{number=*}"]}
  first_attacks:
    ru: {plain: ["для {who:near} это первая атака в бою{number=1}", "для {who:near} это одна из первых {number} атак в бою"]}
    en: {plain: ["it is {who:gen} first attack of the battle{number=1}", "it is one of {who:gen} first {number} attacks of the battle"]}
  later_attack:
    ru: {plain: ["для {who:near} это не первая атака в раунде{number=2}", "для {who:near} это хотя бы {number}-я атака в раунде"]}
    en: {plain: ["it is not {who:gen} first attack of the round{number=2}", "{who} has begun at least {number} attacks this round"]}
  attacked_often:
    ru: {plain: ["{who:acc} атакуют хотя бы {number}-й раз за раунд"]}
    en: {plain: ["{who}^ has been attacked at least {number} time{number~/s} this round"]}
  first_hits_taken:
    ru: {moment: ["когда по {who:by} впервые за бой попали,{number=1}{when=hit_taken}"], plain: ["по {who:by} попали впервые за бой{number=1}", "по {who:by} попали за бой не больше {number} раз"]}
    en: {moment: ["when {who} is first hit in a battle,{number=1}{when=hit_taken}"], plain: ["it is the battle's first hit on {who:acc}{number=1}", "{who}^ has been hit at most {number} times in the battle"]}
  nth_hit:
    ru: {moment: ["после каждого {number}-го попадания за бой{when=hit_landed}"], plain: ["число попаданий {who:gen} за бой делится на {number}"]}
    en: {moment: ["after one hit in every {number}{when=hit_landed}"], plain: ["{who:gen} hits in the battle are a multiple of {number}"]}
  first_battles:
    ru: {plain: ["для {who:near} это первый бой{number=1}", "для {who:near} это один из первых {number} боёв"]}
    en: {plain: ["it is {who:gen} first battle{number=1}", "it is one of {who:gen} first {number} battles"]}
  battles_survived:
    ru: {plain: ["{who}^ пережи{who~л/ла/ло} хотя бы {number} бо{number~й/я/ёв}"]}
    en: {plain: ["{who}^ has survived at least {number} battle{number~/s}"]}
  nth_hire:
    ru: {moment: ["при каждом {number}-м найме"]}
    en: {moment: ["at one hire in every {number}"]}
  nth_round:
    ru: {moment: ["в начале следующего раунда{number=1}{when=round_start}", "в начале {number}-го по счёту раунда{when=round_start}", "в конце {number}-го по счёту раунда"]}
    en: {moment: ["when the next round starts,{number=1}{when=round_start}", "when round {number} of it starts,{when=round_start}", "when round {number} of it ends,"]}
  at_round_end:
    ru: {plain: ["{steps:body} в конце раунда[ (если {conditions:and})]"]}
    en: {plain: ["{steps:body} when the round ends[ (if {conditions:and})]"]}
  at_turn_end:
    ru: {plain: ["{steps:body} в конце хода[ (если {conditions:and})]"]}
    en: {plain: ["{steps:body} when the turn ends[ (if {conditions:and})]"]}
  every_other:
    ru: {plain: ["через раз, начиная с первого, {steps:body}"]}
    en: {plain: ["the first time and every other time {steps:body}"]}
  times_each:
    ru: {plain: ["{steps:body} (не больше {number} раз{number~а//} на одного)"]}
    en: {plain: ["{steps:body} (at most {number} time{number~/s} for each)"]}
  skips:
    ru: {plain: ["{self}^ пропускает свой ход"]}
    en: {plain: ["{self}^ skips its turn"]}
  spare_hp:
    ru: {plain: ["{self}^ имеет {number:short} запасн{number~ой/ых/ых} хит{number~/а/ов}: этот запас один раз спасёт от смертельного удара, если его хватит", "{self}^ имеет про запас хиты ({number}): один раз они спасут от смертельного удара, если их хватит"]}
    en: {plain: ["{self}^ has {number} spare HP, which save it from one lethal blow if they are enough"]}
  marked:
    ru: {plain: ["{who}^ навсегда получает метку {name}"]}
    en: {plain: ["{who}^ is marked {name} for good"]}
  is_marked:
    ru: {plain: ["у {who:near}^ есть метка {name}"]}
    en: {plain: ["{who}^ is marked {name}"]}
  is_unmarked:
    ru: {plain: ["у {who:near}^ нет метки {name}"]}
    en: {plain: ["{who}^ is not marked {name}"]}
  saved_up:
    ru: {plain: ["к потребности {self:gen} в мотивации прибавляется всё накопленное{stat=need}[ (не ниже {least})][ (не выше {most:signed})]", "{self}^ получает всё, что накоплено {stat:plain_to}[ (не ниже {least})][ (не выше {most:signed})]"]}
    en: {plain: ["{self:gen} need grows by all that has built up{stat=need}[ (down to {least})][ (up to {most:signed})]", "{self}^ gets all the {stat:plain_to} that has built up[ (down to {least})][ (up to {most:signed})]"]}
  saves_common:
    ru: {plain: ["копится {number:signed} к потребности в мотивации{stat=need}", "копится {number:signed} {stat:plain_to}"]}
    en: {plain: ["{number:signed} need builds up{stat=need}", "{number:signed} {stat:plain_to} builds up"]}
  saves_own:
    ru: {plain: ["у {who:near} копится {number:signed} к потребности в мотивации{stat=need}", "у {who:near} копится {number:signed} {stat:plain_to}"]}
    en: {plain: ["{who}^ builds up {number:signed} need{stat=need}", "{who}^ builds up {number:signed} {stat:plain_to}"]}
  loses_common:
    ru: {plain: ["накопленное прежде сгорает"]}
    en: {plain: ["what had built up is lost"]}
  loses_own:
    ru: {plain: ["накопленное прежде у {who:near} сгорает"]}
    en: {plain: ["{who}^ loses what had built up"]}

# The sentences that explanations are put together from.
lines:
  nothing: {ru: ничего, en: nothing}
  idle: {ru: ничего не происходит, en: nothing happens}
  held: {ru: "Касается {holder}.", en: "It applies to {holder}."}
  clause:
    ru: "[Для {holder}: ][{occasion}] {deed}.[ Цена — {cost}.][ {limit}.][ {may}.]"
    en: "[For {holder}: ][{occasion}] {deed}.[ It costs {cost}.][ {limit}.][ {may}.]"
  occasion:
    ru: "[{when}][{is_verbal? и при этом/, если} {conditions},][ {is_bare?то}][ {then}]"
    en: "[{when}][{is_verbal? and/, if} {conditions}],[ {is_bare?then}][ {then}]"
  otherwise: {ru: "в остальных случаях", en: "failing that,"}
  paying: {ru: "платится цена: {cost}", en: "the price is paid: {cost}"}
  next: {ru: ". Затем", en: ". Next,"}
  picked: {ru: "выбирается {selector}, и {steps}", en: "{selector} is picked, and {steps}"}
  picked_each: {ru: "для {selector}: {steps}", en: "for {selector}: {steps}"}
  each_if: {ru: "{deed}, если {conditions}{rolls? (бросок за каждого свой)}", en: "{deed} if {conditions}{rolls? (a roll for each)}"}
  one_roll: {ru: "{it} (бросок один на всех)", en: "{it} (one roll for all)"}
  which: {ru: ", {it},", en: " {it}"}
  those: {ru: " (только тех, {it})", en: " {it}"}
  provided: {ru: " (при условии, что {it})", en: " (provided that {it})"}
  for_good: {ru: навсегда, en: for good}
  for_a_turn: {ru: "до конца хода", en: "until the turn ends"}
  for_next_turn: {ru: "до конца следующего хода", en: "until the next turn ends"}
  for_turns: {ru: "на <ходов>", en: "for <turns>"}
  for_each: {ru: "за каждого {who}[ {where}]", en: "for each {who}[ {where}]"}
  as_laid: {ru: "указанное число", en: "the given number of"}
  for_each_batch: {ru: "за каждые {batch} на счётчике {name}", en: "for every {batch} on the counter {name}"}
  per: {ru: "за {per}", en: "per {per}"}
  per_several: {ru: "в {every} {per}", en: "in {every} {per}"}
  sensibly:
    ru: "только если {it}"
    en: "only if {it}"
  gifts: {ru: "{gifts}.", en: "{gifts}."}
  gift_tags: {ru: "{self}^ {it}", en: "{self}^ {it}"}
  gift_own_tags: {ru: "{self}^ получает метку {it}", en: "{self}^ is tagged {it}"}
  gift_traits: {ru: "{self}^ обладает^ свойством «{it}»", en: "{self}^ has^ the trait “{it}”"}
  gift_loses: {ru: "{self}^ лишается свойства «{it}»", en: "{self}^ loses the trait “{it}”"}
  gift_immune_to: {ru: "{self}^ не поддаётся свойству «{it}»", en: "{self}^ is immune to “{it}”"}
  gift_deals: {ru: "{self}^ наносит урон {it}", en: "{self}^ deals {it} damage"}
  gift_temperament: {ru: "{self}^ {it}", en: "{self}^ {it}"}
  subject:
    ru: "При выборе называют, против кого это направлено (по умолчанию: {it}).{hates? Названных боец бьёт в первую очередь и служить с ними не желает.}"
    en: "Whoever picks it names those whom it is aimed against (by default: {it}).{hates? The fighter goes for them first, and will not gladly serve beside them.}"
  status: {ru: "Состояние {name} {it}.", en: "The status {name} {it}."}
  aftermath:
    ru: "Когда состояние {name} спадёт, {once?один раз/до конца боя}: {it}"
    en: "When the status {name} wears off, {once?once/for the rest of the battle}: {it}"
  counter: {ru: "Счётчик {name} {it}.", en: "The counter {name} {it}."}
  species: {ru: "{name} — {it}.[ {gifts}.]", en: "The {name} is {it}.[ {gifts}.]"}
  item: {ru: "Предмет: {it}", en: "The item: {it}"}
  quoted: {ru: "«{it}»", en: "“{it}”"}

# Who is who in an explanation. Cases go nominative, genitive, dative, accusative, instrumental.
nouns:
  fighter: {ru: {plain: "бо{ец/йца/йцу/йца/йцом}"}, en: {plain: "the fighter{/'s}"}}
  foe: {ru: {plain: "вражеск{ий/ого/ому/ого/им} бо{ец/йца/йцу/йца/йцом}"}, en: {plain: "the enemy fighter{/'s}"}}
  creature: {ru: {plain: "существ{о/а/у/о/ом}", gender: neuter}, en: {plain: "the creature{/'s}"}}
  engine: {ru: {plain: "оруди{е/я/ю/е/ем}", gender: neuter}, en: {plain: "the engine{/'s}"}}
  bearer: {ru: {plain: "бо{ец/йца/йцу/йца/йцом} в этом состоянии"}, en: {plain: "the bearer{/'s}"}}
  dungeon: {ru: {plain: "Подземель{е/я/ю/е/ем}", gender: neuter}, en: {plain: "the Dungeon{/'s}"}}
  attacker: {ru: {plain: "атакующ{ий/его/ему/его/им}"}, en: {plain: "the attacker{/'s}"}}
  victim: {ru: {plain: "цел{ь/и/и/ь/ью}", gender: feminine}, en: {plain: "the target{/'s}"}}
  source: {ru: {plain: "наложивш{ий/его/ему/его/им} состояние"}, en: {plain: "the status-giver{/'s}"}}
  chosen: {ru: {plain: "выбранн{ый/ого/ому/ого/ым}"}, en: {plain: "the chosen one{/'s}"}}
  that_ally: {ru: {plain: "эт{от/ого/ому/ого/им} союзник{/а/у/а/ом}"}, en: {plain: "that ally{/'s}"}}
  that_enemy: {ru: {plain: "эт{от/ого/ому/ого/им} враг{/а/у/а/ом}"}, en: {plain: "that enemy{/'s}"}}
  # Groups as the player sees them in a rule that enemies hold.
  foes_allies:
    ru: {plain_one: "враг{/а/у/а/ом}", plain_many: врагов, plain_other: "друг{ой/ого/ому/ого/им} враг{/а/у/а/ом}", plain_others: других врагов, noun: that_enemy}
    en: {plain_one: enemy, plain_many: enemies, plain_other: other enemy, plain_others: other enemies, noun: that_enemy}
  foes_enemies:
    ru: {plain_one: "наш{/его/ему/его/им} бо{ец/йца/йцу/йца/йцом}", plain_many: наших бойцов, noun: that_ally}
    en: {plain_one: fighter of ours, plain_many: fighters of ours, noun: that_ally}
  foes_own_rank:
    ru: {plain_one: "враг{/а/у/а/ом} из того же эшелона", plain_many: врагов из того же эшелона, plain_other: "друг{ой/ого/ому/ого/им} враг{/а/у/а/ом} из того же эшелона", plain_others: других врагов из того же эшелона, plain_other_many: других врагов из того же эшелона, noun: that_enemy}
    en: {plain_one: enemy in the same rank, plain_many: enemies in the same rank, plain_other: other enemy in the same rank, plain_others: other enemies in the same rank, plain_other_many: other enemies in the same rank, noun: that_enemy}
  foes_in_reach:
    ru: {plain_one: "наш{/его/ему/его/им} бо{ец/йца/йцу/йца/йцом} в пределах досягаемости", plain_many: наших бойцов в пределах досягаемости, noun: that_ally}
    en: {plain_one: fighter of ours in reach, plain_many: fighters of ours in reach, noun: that_ally}
  foes_fallen:
    ru: {plain_one: "павш{ий/его/ему/его/им} враг{/а/у/а/ом}", plain_many: павших врагов, noun: that_enemy}
    en: {plain_one: fallen enemy, plain_many: fallen enemies, noun: that_enemy}
  which: {ru: {plain: "котор{ый/ого/ому/ого/ым}"}, en: {plain: "{that/whose}"}}
  those: {ru: {plain: "{кто/кого/кому/кого/кем}"}, en: {plain: "{that/whose}", gender: plural}}

# What stands for a noun that has just been used, by gender. `near` is the genitive after a preposition.
pronouns:
  ru:
    nom: [он, она, оно]
    near: [него, неё, него]
    dat: [ему, ей, ему]
    acc: [его, её, его]
  en:
    nom: [it]
    gen: [its]
    acc: [it]

# The language's closed lists of values. `key` and other forms are typed, the first of each being printed;
# `plain` forms explain, and a moment's `plain_then` follows the conditions.
# A form named `if_<moment>` takes the key's place at that moment, and implies it.
choices:
  moment:
    always:
      ru: {key: [всегда, постоянно, пассивно], plain: ""}
      en: {key: [always, passive], plain: ""}
    stance:
      ru: {key: [стойка, в строю, в бою], plain: "в бою"}
      en: {key: [stance, in battle], plain: "in battle"}
    initiative:
      ru: {key: [очерёдность, очерёдность хода], plain: "в бою"}
      en: {key: [turn order], plain: "in battle"}
    attacking:
      ru: {key: [атака, при атаке, атакует, когда атакует, бросок атаки], plain: "когда {self} атакует,"}
      en: {key: [attack, attacking, on attack], plain: "when {self} attacks,"}
    attacked:
      ru: {key: [защита, при защите, атакован, атакуют, его атакуют], plain: "когда {self:acc} атакуют,"}
      en: {key: [defence, defense, attacked, when attacked], plain: "when {self} is attacked,"}
    dealing_damage:
      ru: {key: [попадание, при попадании, попал, попадает, удар, при ударе, наносит урон, нанесение урона, урон], plain: "при попадании"}
      en: {key: [hit, on hit, on a hit, hits, dealing damage, damage], plain: "on a hit"}
    taking_damage:
      ru: {key: [получение урона, при получении урона, получает урон], plain: "когда {self} получает урон,"}
      en: {key: [taking damage, takes damage], plain: "when {self} takes damage,"}
    deployed:
      ru: {key: [перед боем, начало боя, в начале боя, построение], plain: "перед боем"}
      en: {key: [before battle, before a battle, battle start, start of battle, deployment], plain: "before a battle"}
    round_start:
      ru: {key: [начало раунда, в начале раунда, каждый раунд], plain: "в начале раунда"}
      en: {key: [round start, start of round, every round, each round], plain: "at the start of a round"}
    activation:
      ru: {key: [начало действия, свой ход, в свой ход, начало своего хода, в начале своего хода, активация], plain: "в начале своего хода"}
      en: {key: [activation, own turn, start of own turn], plain: "at the start of its own turn"}
    compelled:
      ru: {key: [вместо действия, принуждение], plain: "", plain_then: "в свой ход, что бы ни было приказано,"}
      en: {key: [instead of acting, compelled], plain: "", plain_then: "in its turn, whatever the orders,"}
    action:
      ru: {key: [действие, действием, как действие, способность], plain: "", plain_then: вместо обычного действия}
      en: {key: [action, as an action, ability], plain: "", plain_then: "in place of the usual action,"}
    before_attacking:
      ru: {key: [перед атакой, до атаки], plain: "перед первой атакой в раунде"}
      en: {key: [before attacking, before attack], plain: "before its first attack of a round"}
    instead_of_attack:
      ru: {key: [вместо атаки], plain: "", plain_then: вместо одной атаки}
      en: {key: [instead of attack, instead of an attack], plain: "", plain_then: "instead of one attack,"}
    aiming:
      ru: {key: [выбор цели, при выборе цели, прицеливание], plain: "когда {self} выбирает цель,"}
      en: {key: [aiming, choosing a target], plain: "when {self} picks whom to attack,"}
    attack_begins:
      ru: {key: [начало атаки, в начале атаки, замах], plain: "в начале атаки"}
      en: {key: [attack begins, start of attack], plain: "as an attack begins"}
    hit_rolled:
      ru: {key: [после броска атаки, кубик брошен], plain: "после броска атаки"}
      en: {key: [hit rolled, after the attack roll], plain: "after the roll to hit"}
    missed:
      ru: {key: [промах, при промахе, промахнулся], plain: "при промахе"}
      en: {key: [miss, on a miss, on miss], plain: "on a miss"}
    dodged:
      ru: {key: [промах врага, враг промахнулся, уклонение], plain: "когда по {self:by} промахиваются,"}
      en: {key: [dodged, enemy misses], plain: "when an attack misses {self:acc},"}
    hit_taken:
      ru: {key: [попадание врага, враг попал, по нему попали, по мне попали], plain: "когда по {self:by} попали,", plain_then: ещё до броска урона}
      en: {key: [hit taken, enemy hits, when hit], plain: "when {self} is hit,", plain_then: "before the damage is rolled,"}
    instead_of_damage:
      ru: {key: [вместо урона], plain: при попадании, plain_then: вместо урона}
      en: {key: [instead of damage], plain: on a hit, plain_then: "instead of the damage,"}
    before_damage:
      ru: {key: [перед уроном, перед получением урона], plain: "когда {self:dat} вот-вот нанесут урон,"}
      en: {key: [before damage, before taking damage], plain: "when {self} is about to take damage,"}
    struck:
      ru: {key: [после получения урона, получил урон, ранение, ранен], plain: "когда {self:dat} нанесли урон,"}
      en: {key: [after taking damage, struck, wounded], plain: "when {self} has taken damage,"}
    hit_landed:
      ru: {key: [после попадания, после удара], plain: "после попадания"}
      en: {key: [after a hit, after hit], plain: "after a hit"}
    snare_struck:
      ru: {key: [удар по путам], plain: "когда эти путы рвут,"}
      en: {key: [snare struck], plain: "when the snare is attacked,"}
    healed:
      ru: {key: [лечение, при лечении, вылечен, исцеление], plain: "когда {self:acc} лечат,"}
      en: {key: [healed, when healed, healing], plain: "when {self} is healed,"}
    slew:
      ru: {key: [убийство, при убийстве, после убийства, убил, убил врага, убивает], plain: "когда {self} убивает,"}
      en: {key: [kill, on a kill, on kill, after a kill], plain: "when {self} makes a kill,"}
    death:
      ru: {key: [гибель, смерть, при смерти, при гибели, после смерти, погиб, погибает, умирает], plain: "когда {self} гибнет,"}
      en: {key: [death, on death, dies], plain: "when {self} dies,"}
    stepping:
      ru: {key: [перед шагом], plain: "когда {self} пытается сменить эшелон,"}
      en: {key: [before stepping], plain: "when {self} tries to change rank,"}
    moved:
      ru: {key: [перемещение, после перемещения, смена эшелона], plain: "когда {self} переходит в другой эшелон,"}
      en: {key: [moving, after moving, moved], plain: "when {self} changes rank,"}
    foe_moved:
      ru: {key: [перемещение врага, враг переместился, враг двигается], plain: "когда {foe?наш боец/враг} переходит в другой эшелон (он и есть цель),"}
      en: {key: [enemy moves, enemy moved], plain: "when {foe?a fighter of ours/an enemy} changes rank (it is the target),"}
    leaving:
      ru: {key: [перед бегством], plain: "когда {self} пытается сбежать с поля,"}
      en: {key: [before fleeing], plain: "when {self} tries to run from the field,"}
    fled:
      ru: {key: [бегство, при бегстве, сбежал, побег], plain: "когда {self} убегает с поля,"}
      en: {key: [fleeing, fled], plain: "when {self} runs from the field,"}
    round_end:
      ru: {key: [конец раунда, в конце раунда], plain: "в конце раунда"}
      en: {key: [round end, end of round], plain: "at the end of a round"}
    battle_over:
      ru: {key: [после боя, конец боя, в конце боя], plain: "после боя"}
      en: {key: [after battle, after a battle, battle end, end of battle], plain: "after a battle"}
    started:
      ru: {key: [вступление в силу, сразу, проект готов, запуск], plain: "как только проект вступает в силу,"}
      en: {key: [coming into force, at once, started], plain: "as soon as the project comes into force"}
    turn_start:
      ru: {key: [начало хода, в начале хода, каждый ход, каждый день, начало дня], plain: "в начале каждого хода"}
      en: {key: [turn start, start of turn, every turn, each turn], plain: "at the start of each turn"}
    used:
      ru: {key: [применение, при применении, обряд, ритуал, использование, по приказу], plain: "когда Лорд это применяет,"}
      en: {key: [use, used, rite, ritual, on order], plain: "when its Lord performs it,"}
    event:
      ru: {key: [событие], plain: "когда наступает событие,"}
      en: {key: [event], plain: "when an event comes,"}
    hired:
      ru: {key: [найм, наём, при найме, нанят], plain: "когда {self:acc} нанимают,"}
      en: {key: [hired, on hire], plain: "when {self} is hired,"}
    sacrificed:
      ru: {key: [жертвоприношение, принесён в жертву, жертва], plain: "когда {self:acc} приносят в жертву,"}
      en: {key: [sacrificed], plain: "when {self} is sacrificed,"}
    turn_end:
      ru: {key: [конец хода, в конце хода, конец дня], plain: "в конце каждого хода"}
      en: {key: [turn end, end of turn], plain: "at the end of each turn"}
    upkeep:
      ru: {key: [содержание, расчёт потребности], plain: ""}
      en: {key: [upkeep], plain: ""}

  role:
    self:
      ru: {key: ["{боец/бойца/себе/себя/собой}", сам, я, мне, меня, мой, свой, своя, свои, носитель, он]}
      en: {key: ["{self/own}", me, my, i, itself, its, holder, bearer, fighter]}
    attacker:
      ru: {key: ["атакующ{ий/его/ему/его/им}", нападающий, обидчик, убийца]}
      en: {key: ["attacker{/'s}", the attacker, killer]}
    victim:
      ru: {key: ["цел{ь/и/и/ь/ью}", жертва], if_foe: [враг, противник], gender: feminine}
      en: {key: ["target{/'s}", the target, victim, the victim], if_foe: [enemy, the enemy, foe]}
    chosen:
      ru: {key: ["выбранн{ый/ого/ому/ого/ым}", ему, его, им, их, него]}
      en: {key: ["chosen{/'s}", the chosen, it, them]}
    source:
      ru: {key: ["источник{/а/у//ом}", наложивший]}
      en: {key: ["source{/'s}", the source]}

  stat:
    hit:
      ru: {key: [попадание, меткость, точность, атака], if_attacked: [попадание атакующего, попадание врага], plain: "бонус {self:gen} к попаданию", plain_to: к попаданию, plain_if_attacked: бросок атакующего}
      en: {key: [to hit, hit, accuracy, attack], if_attacked: [attacker's to hit, enemy to hit], plain: "{self:gen} bonus to hit", plain_to: to hit, plain_if_attacked: "the attacker's roll to hit"}
    damage:
      ru: {key: [урон, дамаг], if_taking_damage: [полученный урон, входящий урон], plain: "урон {self:gen}", plain_to: к урону, plain_if_taking_damage: полученный урон}
      en: {key: [damage, dmg], if_taking_damage: [damage taken], plain: "{self:gen} damage", plain_to: damage, plain_if_taking_damage: the damage taken}
    armor:
      ru: {key: [броня, защита, КБ, КД], if_attacking: [броня цели, броня врага], plain: "броня {self:gen}", plain_to: к броне, plain_if_attacking: броня цели}
      en: {key: [armour, armor, AC], if_attacking: [target's armour, target's armor], plain: "{self:gen} armour", plain_to: armour, plain_if_attacking: "the target's armour"}
    damage_die:
      ru: {key: [кубик урона], plain: "число граней на кубике урона {self:gen}"}
      en: {key: [damage die], plain: "the size of {self:gen} damage die"}
    reach:
      ru: {key: [дальность, досягаемость], plain: "дальность удара {self:gen}", plain_to: к дальности удара}
      en: {key: [reach, range], plain: "{self:gen} reach", plain_to: reach}
    size:
      ru: {key: [размер], plain: "размер {self:gen}", plain_to: к размеру}
      en: {key: [size], plain: "{self:gen} size", plain_to: size}
    attacks:
      ru: {key: [число атак, атаки, атак], plain: "число бесплатных атак {self:gen} за раунд", plain_to: к числу атак за раунд}
      en: {key: [attacks, number of attacks], plain: "{self:gen} number of free attacks a round", plain_to: to its attacks a round}
    healing:
      ru: {key: [получаемое лечение], plain: "получаемое {self:ins} лечение", plain_to: к получаемому лечению}
      en: {key: [healing received], plain: "the healing that {self} receives", plain_to: to the healing that it receives}
    hp:
      ru: {key: [хиты, хитов, хп, здоровье, максимум хитов], plain: "максимум хитов {self:gen}", plain_to: к максимуму хитов}
      en: {key: [HP, max HP, hit points, health], plain: "{self:gen} maximum HP", plain_to: maximum HP}
    dice:
      ru: {key: [кубики, кубиков, кубики переброса, перебросы], plain: "дневной запас кубиков {self:gen}", plain_to: к дневному запасу кубиков}
      en: {key: [dice, die, extra dice], plain: "{self:gen} daily number of extra dice", plain_to: to its extra dice a day}
    conditions:
      ru: {key: [условия в приказе, дисциплина], plain: "число условий, которые {self} помнит в приказе,", plain_to: "к числу условий, которые помнит в приказе,"}
      en: {key: [order conditions, discipline], plain: "the number of conditions that {self} holds in an order", plain_to: to the conditions that it holds in an order}
    need:
      ru: {key: [потребность, содержание], plain: "потребность {self:gen} в мотивации"}
      en: {key: [need, upkeep], plain: "{self:gen} need for motivation"}
    initiative:
      ru: {key: [инициатива], plain: "инициатива {self:gen}", plain_to: "к инициативе (у кого она выше, тот действует раньше)"}
      en: {key: [initiative], plain: "{self:gen} initiative", plain_to: initiative (the higher acts earlier)}

  fighter_stat:
    hp:
      ru: {key: [хиты, хитов, хп, здоровье], plain: "<число> хитов", plain_count: хитов}
      en: {key: [HP, hit points, health], plain: HP}
    max_hp:
      ru: {key: [максимум хитов], plain: "максимум{/а/у//ом} хитов", plain_count: максимум хитов}
      en: {key: [max HP], plain: maximum HP}
    wounds:
      ru: {key: [раны, ран], plain: "<число> потерянных хитов", plain_count: потерянных хитов}
      en: {key: [wounds], plain: number of lost HP}
    level:
      ru: {key: [уровень, уровня, ур], plain: "уров{ень/ня/ню/ень/нем}", plain_count: уровень}
      en: {key: [level]}
    tier:
      ru: {key: [УС, уровень силы, тир], plain: УС, plain_count: УС}
      en: {key: [tier]}
    rank:
      ru: {key: [эшелон, ряд], plain: "номер{/а/у//ом} эшелона", plain_count: номер эшелона}
      en: {key: [rank, row], plain: rank number}
    armor:
      ru: {key: [броня], plain: "брон{я/и/е/ю/ёй}", plain_count: броня}
      en: {key: [armour, armor]}
    size:
      ru: {key: [размер], plain: "размер{/а/у//ом}", plain_count: размер}
      en: {key: [size]}
    dice:
      ru: {key: [кубики, кубиков], plain: "остат{ок/ка/ку/ок/ком} кубиков", plain_count: остаток кубиков}
      en: {key: [dice left, dice], plain: number of dice left}
    kills:
      ru: {key: [убийства, убийств], plain: "<число> убийств", plain_count: убийств в этом бою}
      en: {key: [kills], plain: number of kills}
    cost:
      ru: {key: [потребность, цена], plain: "потребност{ь/и/и/ь/ью}", plain_count: потребность}
      en: {key: [need, cost]}
    served:
      ru: {key: [стаж], plain: "<число> ходов службы", plain_count: ходов службы}
      en: {key: [turns served], plain: number of turns served}

  state:
    alive:
      ru: {key: ["жив{who~/а/о}", живой], plain: "{no?не} жив{who~/а/о}"}
      en: {key: [alive], plain: "{who~is/are} {no?not} alive"}
    wounded:
      ru: {key: ["ранен{who~/а/о}", раненый], plain: "{no?не} ранен{who~/а/о}"}
      en: {key: [wounded, hurt], plain: "{who~is/are} {no?not} wounded"}
    below_half:
      ru: {key: ["тяжело ранен{who~/а/о}", хитов меньше половины, меньше половины хитов], plain: "{no?сохраняет хотя бы половину/сохраняет меньше половины} хитов"}
      en: {key: [badly wounded, below half, below half HP], plain: "{who~is/are} {no?at half HP or more/below half HP}"}
    armed:
      ru: {key: ["вооруж{who~ён/ена/ено}", с оружием], plain: "{no?не} держит оружие в руках"}
      en: {key: [armed], plain: "{who~holds/hold} {no?no/a} weapon"}
    lord:
      ru: {key: [Лорд], plain: "{no?не/—} Лорд"}
      en: {key: [Lord], plain: "{who~is/are} {no?not} {who~a Lord/Lords}"}
    holder:
      ru: {key: [сам боец, он сам], plain: "{no?не/и есть} сам носитель эффекта"}
      en: {key: [the holder], plain: "{who~is/are} {no?not} the effect's own holder"}
    enemy:
      ru: {key: [враг, противник], plain: "{no?не/—} {foe?наш боец/враг}"}
      en: {key: [hostile, enemy], plain: "{who~is/are} {no?not} {foe?on our side/hostile}"}
    kin:
      ru: {key: [сородич, того же вида], plain: "{no?не} из сородичей"}
      en: {key: [kin], plain: "{who~is/are} {no?not} of the same species"}
    riding:
      ru: {key: [верхом, всадник], plain: "{no?не} едет верхом"}
      en: {key: [riding, mounted], plain: "{who~is/are} {no?not} mounted"}
    snared:
      ru: {key: [в путах, в паутине, в сети], plain: "{no?не} бьётся в паутине или сети"}
      en: {key: [snared, webbed], plain: "{who~is/are} {no?not} caught in a web or a net"}
    running:
      ru: {key: [на бегу], plain: "{no?не} бежит с поля боя"}
      en: {key: [on the run], plain: "{who~is/are} {no?not} running from the field"}
    summoned:
      ru: {key: ["призван{who~/а/о}"], plain: "{no?не} призван{who~/а/о} на один бой"}
      en: {key: [summoned], plain: "{who~was/were} {no?not} summoned"}
    prisoner:
      ru: {key: [пленник, пленный], plain: "{no?не} сидит в плену"}
      en: {key: [prisoner], plain: "{who~is/are} {no?not} held prisoner"}
    standing:
      ru: {key: [на поле, в строю], plain: "{no?уже не/ещё} в строю"}
      en: {key: [standing, on the field], plain: "{who~is/are} {no?no longer/still} on the field"}
    dead:
      ru: {key: ["погиб{who~/ла/ло}", мёртв, мертва, убит], plain: "{no?не} погиб{who~/ла/ло}"}
      en: {key: [dead, killed], plain: "{who~is/are} {no?not} dead"}
    fled:
      ru: {key: ["сбежал{who~/а/о}"], plain: "{no?не} сбежал{who~/а/о}"}
      en: {key: [fled], plain: "{who~has/have} {no?not} fled"}
    captured:
      ru: {key: ["схвачен{who~/а/о}", в плену], plain: "{no?не} попал{who~/а/о} в плен"}
      en: {key: [captured], plain: "{who~has/have} {no?not} been captured"}

  # `noun` is what one of them is called once chosen. `other` forms leave the holder out.
  group:
    allies:
      ru: {key: ["союзник{и/ов/ам}", свои], one: ["союзник{/а/у}"], many: [союзников, своих], plain_one: "союзник{/а/у/а/ом}", plain_many: союзников, plain_other: "друг{ой/ого/ому/ого/им} союзник{/а/у/а/ом}", plain_others: других союзников, noun: that_ally}
      en: {key: [allies], one: [ally], plain_one: ally, plain_many: allies, plain_other: other ally, plain_others: other allies, noun: that_ally}
    enemies:
      ru: {key: ["враг{и/ов/ам}", противники, противникам], one: ["враг{/а/у}", противник, противнику], many: [врагов, противников], plain_one: "враг{/а/у/а/ом}", plain_many: врагов, noun: that_enemy}
      en: {key: [enemies, foes], one: [enemy, foe], plain_one: enemy, plain_many: enemies, noun: that_enemy}
    everyone:
      ru: {key: ["бойц{ы/ов/ам} обеих сторон"], one: ["бо{ец/йца/йцу} любой стороны"], many: [бойцов обеих сторон], plain_one: "бо{ец/йца/йцу/йца/йцом} любой из сторон", plain_many: бойцов обеих сторон}
      en: {key: [fighters of both sides], one: [fighter of either side], plain_one: fighter of either side, plain_many: fighters of both sides}
    own_rank:
      ru: {key: ["{свои/своих/своим} в эшелоне", свой эшелон, своему эшелону, соседи], one: ["{свой/своего/своему} в эшелоне", сосед, сосед по эшелону], many: [своих в эшелоне, соседей], plain_one: "бо{ец/йца/йцу/йца/йцом} того же эшелона", plain_many: бойцов того же эшелона, plain_other_many: соседей по эшелону, plain_other: "сосед{/а/у/а/ом} по эшелону", plain_others: соседей по эшелону, noun: that_ally}
      en: {key: [allies in own rank, own rank, rank-mates], one: [ally in own rank, rank-mate], plain_one: fighter in the same rank, plain_many: fighters in the same rank, plain_other_many: rank-mates, plain_other: rank-mate, plain_others: rank-mates, noun: that_ally}
    in_reach:
      ru: {key: ["досягаем{ые/ых/ым} враг{и/ов/ам}"], one: ["досягаем{ый/ого/ому} враг{/а/у}"], many: [досягаемых врагов], plain_one: "враг{/а/у/а/ом} в пределах досягаемости", plain_many: врагов в пределах досягаемости, noun: that_enemy}
      en: {key: [enemies in reach], one: [enemy in reach], plain_one: enemy in reach, plain_many: enemies in reach, noun: that_enemy}
    riders:
      ru: {key: ["всадник{и/ов/ам}"], one: ["всадник{/а/у}"], many: [всадников], plain_one: "его всадник{/а/у/а/ом}", plain_many: его всадников}
      en: {key: [riders], one: [rider], plain_one: rider on it, plain_many: riders on it}
    corpses:
      ru: {key: ["труп{ы/ов/ам}"], one: ["труп{/а/у}"], many: [трупов], plain_one: "труп{/а/у//ом}", plain_many: трупов, gender: thing}
      en: {key: [corpses], one: [corpse], plain_one: corpse, plain_many: corpses}
    fallen:
      ru: {key: ["павш{ие/их/им} союзник{и/ов/ам}", павшие], one: ["павш{ий/его/ему} союзник{/а/у}", павший], many: [павших союзников, павших], plain_one: "павш{ий/его/ему/его/им} союзник{/а/у/а/ом}", plain_many: павших союзников, noun: that_ally}
      en: {key: [fallen allies, the fallen], one: [fallen ally], plain_one: fallen ally, plain_many: fallen allies, noun: that_ally}
    objects:
      ru: {key: ["объект{ы/ов/ам}", орудия], one: ["объект{/а/у}", орудие], many: [объектов, орудий], plain_one: "объект{/а/у//ом}", plain_many: объектов, gender: thing}
      en: {key: [objects, engines], one: [object, engine], plain_one: object, plain_many: objects}
    all_allies:
      ru: {key: ["вступивш{ие/их/им} в бой союзник{и/ов/ам}"], one: ["вступивш{ий/его/ему} в бой союзник{/а/у}"], many: [вступивших в бой союзников], plain_one: "вступивш{ий/его/ему/его/им} в бой союзник{/а/у/а/ом}", plain_many: вступивших в бой союзников, plain_dead: "павш{ий/его/ему/его/им} в бою союзник{/а/у/а/ом}", plain_dead_many: павших в бою союзников, plain_alive: "выживш{ий/его/ему/его/им} в бою союзник{/а/у/а/ом}", plain_alive_many: выживших в бою союзников, noun: that_ally}
      en: {key: [allies who fought], one: [ally who fought], plain_one: ally who came to the battle, plain_many: allies who came to the battle, plain_dead: ally lost in the battle, plain_dead_many: allies lost in the battle, plain_alive: surviving ally, plain_alive_many: surviving allies, noun: that_ally}
    all_enemies:
      ru: {key: ["вступивш{ие/их/им} в бой враг{и/ов/ам}"], one: ["вступивш{ий/его/ему} в бой враг{/а/у}"], many: [вступивших в бой врагов], plain_one: "вступивш{ий/его/ему/его/им} в бой враг{/а/у/а/ом}", plain_many: вступивших в бой врагов, plain_dead: "убит{ый/ого/ому/ого/ым} в бою враг{/а/у/а/ом}", plain_dead_many: убитых в бою врагов, noun: that_enemy}
      en: {key: [enemies who fought], one: [enemy who fought], plain_one: enemy who came to the battle, plain_many: enemies who came to the battle, plain_dead: enemy slain in the battle, plain_dead_many: enemies slain in the battle, noun: that_enemy}
    prisoners:
      ru: {key: ["пленник{и/ов/ам}", пленные], one: ["пленник{/а/у}", пленный], many: [пленников, пленных], plain_one: "пленник{/а/у/а/ом}", plain_many: пленников}
      en: {key: [prisoners], one: [prisoner], plain_one: prisoner, plain_many: prisoners}

  order:
    listed:
      ru: {one: [ближайший], many: [ближайших], key: [ближайший], plain_one: "од{ин/ного/ному/ного/ним}"}
      en: {key: [nearest], plain_one: one}
    random:
      ru: {key: [случайный], one: ["случайн{ый/ого/ому}", любой], many: [случайных, любых], plain_one: "случайн{ый/ого/ому/ого/ым}", plain_many: случайных}
      en: {key: [random], plain_one: a random, plain_many: random}
    most_wounded:
      ru: {key: [самый раненый], one: ["сам{ый/ого/ому} ранен{ый/ого/ому}", раненый], many: [самых раненых, раненых], plain_one: "сам{ый/ого/ому/ого/ым} изранен{ный/ного/ному/ного/ным}", plain_many: самых израненных}
      en: {key: [most wounded, wounded], plain_one: the most wounded, plain_many: most wounded}
    healthiest:
      ru: {key: [самый здоровый], one: ["сам{ый/ого/ому} здоров{ый/ого/ому}", самый сильный], many: [самых здоровых], plain_one: "сам{ый/ого/ому/ого/ым} здоров{ый/ого/ому/ого/ым}", plain_many: самых здоровых}
      en: {key: [healthiest, strongest], plain_one: the healthiest, plain_many: healthiest}
    weakest:
      ru: {key: [самый слабый], one: ["сам{ый/ого/ому} слаб{ый/ого/ому}", слабейший], many: [самых слабых, слабейших], plain_one: "сам{ый/ого/ому/ого/ым} слаб{ый/ого/ому/ого/ым}", plain_many: самых слабых}
      en: {key: [weakest], plain_one: the weakest, plain_many: weakest}
    deadliest:
      ru: {key: [самый смертоносный], one: ["сам{ый/ого/ому} смертоносн{ый/ого/ому}"], many: [самых смертоносных], plain_one: "убивш{ий/его/ему/его/им} больше всех", plain_many: убивших больше всех}
      en: {key: [deadliest], plain_one: the deadliest, plain_many: deadliest}
    farthest:
      ru: {key: [самый дальний], one: ["сам{ый/ого/ому} дальн{ий/его/ему}", дальний], many: [самых дальних, дальних], plain_one: "сам{ый/ого/ому/ого/ым} дальн{ий/его/ему/его/им}", plain_many: самых дальних}
      en: {key: [farthest, furthest], plain_one: the farthest, plain_many: farthest}
    picked:
      ru: {key: [указанный], one: ["указанн{ый/ого/ому}"], many: [указанных], plain_one: "указанн{ый/ого/ому/ого/ым} игроком", plain_many: указанных игроком}
      en: {key: [picked], plain_one: the hand-picked, plain_many: hand-picked}
    picked_kind:
      ru: {key: [указанный по виду], one: ["указанн{ый/ого/ому} по виду"], many: [указанных по виду], plain_one: "указанн{ый/ого/ому/ого/ым} игроком по виду", plain_many: указанных игроком по виду}
      en: {key: [picked by kind], plain_one: the hand-picked kind of, plain_many: hand-picked kinds of}

  circle:
    bearers:
      ru: {key: [обладатель свойства], plain: обладателя свойства}
      en: {key: [trait's bearer], plain: the trait's bearer}
    dungeon:
      ru: {key: [Подземелье], plain: Подземелья}
      en: {key: [Dungeon, the Dungeon], plain: the Dungeon}
    army:
      ru: {key: [войско, армия, всё войско, вся армия, союзники, все союзники, свои, миньоны, все], plain: всего войска}
      en: {key: [army, the army, allies, all allies, all], plain: the whole army}
    enemies:
      ru: {key: [враги, все враги, противники], plain: врагов}
      en: {key: [enemies, all enemies], plain: the enemy}
    everyone:
      ru: {key: [обе стороны], plain: бойцов обеих сторон}
      en: {key: [both sides, everyone], plain: both sides}
    followers:
      ru: {key: [последователи, носители доктрины], plain: последователей доктрины}
      en: {key: [followers], plain: the doctrine's followers}
    carriers:
      ru: {key: [владельцы предмета, с предметом], plain: "тех, кому выдан предмет"}
      en: {key: [carriers], plain: those who carry the item}

  period:
    round:
      ru: {key: [раунд], counted: ["раунд{every~/а/ов}"], plain_kept: обнуляется каждый раунд}
      en: {key: [round], counted: [rounds], plain_kept: starts afresh each round}
    battle:
      ru: {key: [бой, битву], counted: ["бо{every~й/я/ёв}"], plain_kept: обнуляется в каждом бою}
      en: {key: [battle, fight], counted: [battles], plain_kept: starts afresh each battle}
    turn:
      ru: {key: [ход, день], counted: ["ход{every~/а/ов}", дня], plain_kept: обнуляется каждый ход}
      en: {key: [turn, day], counted: [turns, days], plain_kept: starts afresh each turn}
    campaign:
      ru: {key: [кампанию, игру, всю игру], counted: ["кампани{every~ю/и/й}"], plain_kept: ведётся всю кампанию}
      en: {key: [campaign, game], counted: [campaigns], plain_kept: is kept for the whole campaign}

  owner:
    creature:
      ru: {key: [существо, бойца, каждого], plain: на существо, plain_own: у каждого существа}
      en: {key: [creature], plain: for each creature, plain_own: for each creature}
    species:
      ru: {key: [вид], plain: на весь вид, plain_own: у каждого вида}
      en: {key: [species], plain: for the whole species, plain_own: for each species}
    rank:
      ru: {key: [эшелон], plain: на весь эшелон, plain_own: у каждого эшелона}
      en: {key: [rank], plain: for the whole rank, plain_own: for each rank}
    side:
      ru: {key: [сторону], plain: на всю сторону, plain_own: у каждой стороны}
      en: {key: [side], plain: for the whole side, plain_own: for each side}
    dungeon:
      ru: {key: [Подземелье, всех], plain: на всех, plain_own: у Подземелья}
      en: {key: [Dungeon], plain: for all together, plain_own: for the Dungeon}

  duration:
    battle:
      ru: {key: [до конца боя, бой]}
      en: {key: [until the battle ends, the battle, battle]}
    day:
      ru: {key: [до конца дня, день]}
      en: {key: [until the day ends, the day, day]}
    while_source_stands:
      ru: {key: [пока источник в строю, пока жив источник], plain: ", пока наложивший его остаётся в строю"}
      en: {key: [while the source stands], plain: while whoever laid it stays on the field}

  outcome:
    at_home:
      ru: {key: [оборона, в обороне, дома, бой дома], plain: идёт в Подземелье}
      en: {key: [at home, defending], plain: fought at home}
    away:
      ru: {key: [вылазка, на вылазке, в походе], plain: идёт вне Подземелья}
      en: {key: [away from home, away], plain: fought away from home}
    won:
      ru: {key: [победа, бой выигран, победили], plain: выигран}
      en: {key: [victory, won], plain: won}
    lost:
      ru: {key: [поражение, бой проигран, проиграли], plain: проигран}
      en: {key: [defeat, lost], plain: lost}
    drawn:
      ru: {key: [ничья], plain: кончился вничью}
      en: {key: [draw], plain: drawn}

  direction:
    forward: {ru: {key: [вперёд]}, en: {key: [forward]}}
    back: {ru: {key: [назад]}, en: {key: [back]}}

  rounding:
    down: {ru: {key: [вниз]}, en: {key: [down]}}
    up: {ru: {key: [вверх]}, en: {key: [up]}}
    nearest: {ru: {key: [до ближайшего]}, en: {key: [to nearest], plain: to the nearest}}

  currency:
    fear: {ru: {key: ["страх{/а}", 💀]}, en: {key: [fear]}}
    power: {ru: {key: ["власт{ь/и}", 👑]}, en: {key: [power]}}
    knowledge: {ru: {key: ["знани{я/й}", 🗞]}, en: {key: [knowledge]}}
    gold: {ru: {key: ["золот{о/а}", 🪙, 💰]}, en: {key: [gold]}}

  seat:
    fighter: {ru: {key: ["Файтер{/а/у/а/ом}", Воин]}, en: {key: [Fighter], plain_noun: "the Fighter{/'s}"}}
    cleric: {ru: {key: ["Клирик{/а/у/а/ом}"]}, en: {key: [Cleric], plain_noun: "the Cleric{/'s}"}}
    mage: {ru: {key: ["Маг{/а/у/а/ом}"]}, en: {key: [Mage], plain_noun: "the Mage{/'s}"}}
    thief: {ru: {key: ["Вор{/а/у/а/ом}"]}, en: {key: [Thief], plain_noun: "the Thief{/'s}"}}

  temperament:
    never: {ru: {key: [не тратит кубики]}, en: {key: [spends no dice]}}
    burn: {ru: {key: [жжёт кубики], plain: тратит кубики сразу}, en: {key: [burns dice], plain: burns its dice at once}}
    steady: {ru: {key: [по кубику в раунд], plain: тратит по кубику в раунд}, en: {key: [steady], plain: spends a die a round}}
    thrifty: {ru: {key: [бережёт кубики]}, en: {key: [thrifty], plain: is thrifty with its dice}}

  species_role:
    minion: {ru: {key: [для найма, миньон], plain: "новый вид, который можно нанимать"}, en: {key: [for hire, minion], plain: a new species for hire}}
    made: {ru: {key: [не для найма], plain: новый вид не для найма}, en: {key: [not for hire], plain: "a new species, not for hire"}}
    object: {ru: {key: [орудие, объект], plain: орудие без своей атаки}, en: {key: [engine, object], plain: an engine with no attack of its own}}
    enemy: {ru: {key: [вражеский]}, en: {key: [enemy]}}
    lord: {ru: {key: [Лорд]}, en: {key: [Lord]}}

# People use one word for neighbouring moments: "hit" for a bonus to damage and for what follows the hit.
# If a clause's steps do not work at the moment named, these are tried in turn.
kindred:
  always: [attacking, dealing_damage, attacked, taking_damage, stance, upkeep, initiative]
  stance: [always, attacking, dealing_damage, attacked, taking_damage, initiative]
  deployed: [initiative]
  round_start: [initiative]
  attacking: [dealing_damage, attack_begins, hit_landed]
  attacked: [taking_damage, hit_taken, struck, before_damage]
  dealing_damage: [attacking, hit_landed]
  taking_damage: [attacked, struck, hit_taken, before_damage]
  hit_taken: [attacked, taking_damage, struck, before_damage]
  struck: [taking_damage, before_damage]
  before_damage: [taking_damage]
  hit_landed: [dealing_damage]
  attack_begins: [attacking, dealing_damage]
  turn_start: [activation]
  used: [action]
  hired: [upkeep]

# Words for ids that content gives no names. A tag's `plain` says it of a fighter, and `plain_gift` what it does.
names:
  damage_type:
    slashing: {ru: {key: [рубящий], with: [рубящим ударом, рубящим]}, en: {key: [slashing]}}
    blunt: {ru: {key: [дробящий], with: [дробящим ударом, дробящим]}, en: {key: [blunt, bludgeoning]}}
    piercing: {ru: {key: [колющий], with: [колющим ударом, колющим]}, en: {key: [piercing]}}
    fire: {ru: {key: [огонь, огня, огненный], with: [огнём]}, en: {key: [fire]}}
    acid: {ru: {key: [кислота, кислотный], with: [кислотой]}, en: {key: [acid]}}
    cold: {ru: {key: [холод, ледяной], with: [холодом]}, en: {key: [cold, frost]}}
    lightning: {ru: {key: [молния, электричество], with: [молнией]}, en: {key: [lightning]}}
    poison: {ru: {key: [яд, ядовитый], with: [ядом]}, en: {key: [poison]}}
    holy_water: {ru: {key: [святая вода], with: [святой водой]}, en: {key: [holy water]}}
  arms:
    melee: {ru: {key: [ближнее, ближнего боя, вплотную], plain: бьёт в ближнем бою}, en: {key: [melee], plain: a melee one}}
    polearm: {ru: {key: [древковое], plain: сражается древковым оружием}, en: {key: [polearm], plain: a polearm}}
    shooting: {ru: {key: [стрелковое, дальнее, дальнего боя], plain: стреляет}, en: {key: [shooting, ranged], plain: a ranged one}}
    iron: {ru: {key: [железные стрелы], plain: стреляет железом}, en: {key: [iron arrows], plain: one that shoots iron}}
  tag:
    undead:
      ru: {key: [нежить, нежити, мертвец], plain: "{no?не/—} нежить", plain_among: из нежити, plain_gift: считается нежитью}
      en: {key: [undead], plain: "{who~is/are} {no?not} undead"}
    human:
      ru: {key: [человек, люди, людей, людям], plain: "{no?не/—} человек", plain_among: из людей, plain_gift: считается человеком}
      en: {key: [human], plain: "{who~is/are} {no?not} human"}
    beast:
      ru: {key: [зверь, животное], plain: "{no?не/—} зверь", plain_among: из зверей, plain_gift: считается зверем}
      en: {key: [beast, animal], plain: "{who~is/are} {no?not} {who~a beast/beasts}"}
    greenskin:
      ru: {key: [зеленокожий], plain: "{no?не} из зеленокожих", plain_among: из зеленокожих}
      en: {key: [greenskin], plain: "{who~is/are} {no?not} {who~a greenskin/greenskins}"}
    demon:
      ru: {key: [демон], plain: "{no?не/—} демон", plain_among: из демонов, plain_gift: считается демоном}
      en: {key: [demon], plain: "{who~is/are} {no?not} {who~a demon/demons}"}
    knightly:
      ru: {key: [из рыцарства, рыцарство], plain: "{no?не} из рыцарства", plain_among: из рыцарства}
      en: {key: [knightly], plain: "{who~is/are} {no?not} knightly"}
    incorporeal:
      ru: {key: ["бестелес{who~ен/на/но}", бестелесный, призрак], plain: "{no?имеет тело/не имеет тела}"}
      en: {key: [incorporeal], plain: "{who~has/have} {no?a/no} body"}
    carrier:
      ru: {key: [скакун], plain: "{no?не} может везти всадников"}
      en: {key: [steed], plain: "{no?cannot/can} carry riders"}
    healer:
      ru: {key: [лекарь, целитель], plain: "{no?не/—} лекарь", plain_among: из лекарей, plain_gift: считается лекарем}
      en: {key: [healer], plain: "{who~is/are} {no?not} {who~a healer/healers}"}
    flying:
      ru: {key: [летает, летающий, летун], plain: "{no?не} летает"}
      en: {key: [flying, flies], plain: "{no?cannot/can} fly"}
    thrower:
      ru: {key: [метатель], plain: "{no?не} умеет метать"}
      en: {key: [thrower], plain: "{no?cannot/can} throw"}
    metal_armor:
      ru: {key: [в металле, в металлической броне, металлическая броня, в латах], plain: "{no?не} носит металлическую броню"}
      en: {key: [in metal, in metal armour, metal armour], plain: "{who~is/are} {no?not} in metal armour"}
    raging:
      ru: {key: [в ярости], plain: "{no?не} в ярости", plain_gift: пребывает в ярости}
      en: {key: [raging], plain: "{who~is/are} {no?not} raging"}
    enthralled:
      ru: {key: [под внушением], plain: "{no?не} под внушением", plain_gift: находится под внушением}
      en: {key: [enthralled], plain: "{who~is/are} {no?not} enthralled"}
    rooted:
      ru: {key: ["неподвиж{who~ен/на/но}", неподвижный, обездвижен], plain: "{no?может/не может} двигаться"}
      en: {key: [rooted, immobile], plain: "{no?can/cannot} move"}
    steadfast:
      ru: {key: [без отступления, ни шагу назад], plain: "{no?может/не может} отступать", plain_gift: "не может отступить или сбежать, даже не по своей воле"}
      en: {key: [steadfast, no retreat], plain: "{no?can/cannot} retreat", plain_gift: "cannot fall back or flee, even against its will"}
    unarmed:
      ru: {key: ["безоруж{who~ен/на/но}", безоружный], plain: "{no?не} обезоружен{who~/а/о}", plain_gift: дерётся без оружия и его улучшений}
      en: {key: [unarmed], plain: "{who~is/are} {no?not} disarmed", plain_gift: fights without its weapon and that weapon's upgrades}
    helpless:
      ru: {key: ["беспомощ{who~ен/на/но}", беспомощный], plain: "{no?не} беспомощ{who~ен/на/но}", plain_gift: "не атакует, не удерживает поле боя"}
      en: {key: [helpless], plain: "{who~is/are} {no?not} helpless", plain_gift: "makes no attack, does not hold the field"}
    incurable:
      ru: {key: ["неизлечим{who~/а/о}", неизлечимый], plain: "{no?может/не может} восстанавливать хиты"}
      en: {key: [incurable], plain: "{no?can/cannot} regain HP"}
    elusive:
      ru: {key: ["неуловим{who~/а/о}", неуловимый], plain: "{no?не} уходит с поля без ударов в спину"}
      en: {key: [elusive], plain: "{no?cannot/can} flee without drawing free attacks"}
    unfailing:
      ru: {key: ["исполнител{who~ен/ьна/ьно}", исполнительный], plain: "{no?не} принимает новые приказы без броска на дисциплину"}
      en: {key: [unfailing], plain: "{no?cannot/can} take in new orders without a discipline roll"}
    headstrong:
      ru: {key: ["упрям{who~/а/о}", упрямый], plain: "{no?может/не может} получать новые приказы посреди боя"}
      en: {key: [headstrong], plain: "{no?can/cannot} be given new orders in mid-battle"}
    mute:
      ru: {key: ["нем{who~/а/о}", немой], plain: "{no?может/не может} отдавать приказы"}
      en: {key: [mute], plain: "{no?can/cannot} give orders"}
    ironless:
      ru: {key: [без железа], plain: "{no?не} запас{who~ся/лась/лось} стрелами без железа"}
      en: {key: [ironless], plain: "{who~has/have} {no?no} ironless arrows"}
    peaceable:
      ru: {key: ["миролюбив{who~/а/о}", миролюбивый], plain: "{no?губит/не губит} своих из неприязни"}
      en: {key: [peaceable], plain: "{no?will/will not} kill allies out of enmity"}
  counter:
    stock: {ru: {key: [запас]}, en: {key: [stock]}}
