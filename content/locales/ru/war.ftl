## Raids

raid-title = 🔥 Набег! Бой — в конце хода { $turn }
raid-raiders = Идут: { $raiders }.
raid-displaced = Это вместо прежнего набега: { $raiders }.
raid-coming = 🔥 В конце хода набег: { $raiders }
raid-none = Набега в этот ход нет.
raid-then = ; следом{ " " }
raid-hidden = { $band } (тайно)
raid-unseen = неизвестно кто
raid-hunts_lords = охотятся на Лордов
raid-to_the_death = не отступят
raid-defenders = Встретит вся армия: { $army }.
raid-no-minions = Армии нет, вся надежда на Лордов.
raid-no-army = ⚠️ Армии нет. Без защитников бой проигран.
raid-lords = Лично сражаются: { $lords }.
raid-no-lords = Лорды сражаются, только если вызовутся сами.
raid-menu = Кого наслать в конце хода? Можно ответить своим списком: «6 ополченцев, 3 лучника».
raid-whom = Кого добавить в набег?
raid-how-many = { $name }: сколько?
raid-called-off = Мастер отменяет набег. Герои вспомнили про невыключенный очаг.
odds-against = Против: { $enemy }
odds-title-at-home = 🔮 Шанс победы в обороне: { $chance }
odds-raid = 🔥 Набег: { $enemy }
odds-wave = Волна { $number }: { $enemy }
odds-sortie = { $occasion }: { $enemy }
odds-wave-result = • падём здесь: { $chance }, потери: { $lost }
odds-sortie-result = • победа: { $chance }, потери: { $lost }
odds-by-draw = В том числе ничья, при которой Подземелье устоит: { $chance }
odds-paused = Считаю с поля боя, как оно есть сейчас.
odds-started = К бою успеют: { $projects }
odds-then-raid = 🏰 Набег после этого отобьём: { $chance }
odds-with-you = ⚔️ Если сразитесь лично: { $chance }
odds-failed = Оракул не справился с расчётом. Попробуйте ещё раз.

## Lords in person

lord-body = { $figures } · 🎲 { $dice } в день
pick-hp = +{ $amount } к хитам
pick-armor = +{ $amount } к броне
picks = { $seat }, { $taken ->
        [0] свойства не выбраны (можно { $most })
       *[other] свойства ({ $taken } из { $most }): { $picks }
    }
picks-open = Менять выбранное можно до первого боя.
picks-fixed = После первого боя свойства не меняются.
picks-spare = 💡 Можно выбрать ещё { $count } { $count ->
        [one] свойство
        [few] свойства
       *[other] свойств
    }: в бою пригодится.
stand = { $weapon }, { $rank }-й эшелон
stand-mounted = { $stand }, верхом ({ $mount })
stand-menu = Меч и дубина бьют из первого эшелона, копьё — и из второго, лук — откуда угодно. Можно и словами: /сражаться топором во втором
stand-on-lord = Поедете, если { $seat } выйдет в тот же бой, и в том же эшелоне. Иначе — пешком.
stand-in-rear = ⚠️ Из тыла не атакуют, а стрелы туда долетают. Кто не вышел из тыла, тот не сражался: опыта не будет.
stand-out-of-reach = ⚠️ Оружие «{ $weapon }» не достанет врага из { $rank }-го эшелона, пока впереди стоят свои.
task-fight = в бой ({ $stand })
armed = { $seat }: { $stand }. Это на будущее: в бой вы пока не записаны.
task-set = { $seat }: { $task }.
fight-outcome = Победа даст +{ $xp } опыта.
fight-no-raid = Набега пока нет. Если будет, победа даст +{ $xp } опыта.

## The formation

formation-title = 📐 Строй: автоматический
formation-title-pinned = 📐 Строй
formation-how = Кого переставить? Можно и словами: /строй 1: зомби, 2: 3 гоблина
place-menu = { $name }: куда поставить? Задний эшелон не может быть шире переднего.
formation-set = 📐 { $name } перестраивает армию:
own-place = Лорд выбирает себе место, когда идёт в бой. Строй не изменился.

## Standing orders

tactics-title = 🎯 Тактика
tactics-set = 🎯 { $name } меняет тактику. Теперь так:
tactics-none = Приказов нет: каждый дерётся по своему нраву.
tactics-how =
    Приказы действуют во всех боях, пока их не сменят. Можно своими словами:
    /тактика бить лучников
    /тактика гоблины: если ранены, отступать
    /тактика я: беречь кубики; с 3 раунда жечь
tactics-menu-targets = Кого армии бить в первую очередь, если достаёт?
tactics-menu-dice = У каждого бойца есть кубики на день: один даёт переброс или лишнюю атаку. Как их тратить?
tactics-menu-retreat = Без приказа никто не отходит. Когда можно?
tactics-menu-abilities = Умения применяются сами, когда это разумно. Каким распорядиться иначе?
tactics-menu-foes = С кем из врагов обойтись по-особому?
tactics-menu-foe = { $name }: что с такими делать?
tactics-menu-heals = Кого лекарям лечить в первую очередь?
tactics-menu-hp = Боец отходит назад, если хитов меньше, чем… Можно ответить своим числом.
tactics-menu-own = Ваш Лорд отходит назад, если хитов меньше, чем… Можно ответить своим числом.
tactics-in-battle = Посреди боя каждый миньон бросает на дисциплину: не все услышат.
too-complex = ⚠️ Условий больше, чем держат в голове: { $species }. Перед боем они бросят на дисциплину и могут условия забыть.
to-army = Всем
directive = • если { $when } — { $conduct }
refusal-asks-no-consent = «{ $effect }» согласия не спрашивает. Но это можно запретить применять: /тактика, затем «Умения».
consents = { $seat } соглашается терпеть: { $effect }.
no-quarter = Пленных не брать.
when-and = { " " }и{ " " }
when-hurt = боец ранен
when-hp = хитов меньше { $percent }%
when-losses = потери дошли до { $percent }%
when-round = идёт раунд { $round } или позже
when-present = у врага есть { $kind }
conduct-targets = цель — { $aims }
when-hp-under = хитов меньше { $hp }
conduct-spares = не трогать — { $aims } (пока есть другие цели)
conduct-reroll-miss-always = промахи перебрасывать
conduct-reroll-miss-never = промахи не перебрасывать
conduct-reroll-damage-always = низкий урон перебрасывать
conduct-reroll-damage-never = урон не перебрасывать
conduct-capture = брать в плен — { $kinds }
conduct-execute = в плен не брать — { $kinds }
conduct-heals = лечить в первую очередь — { $names }
capture-how = В плен попадают только беспомощные и те, кого сбили при бегстве.
falls-back-at-once = ⚠️ Отход без условия начнётся с первого же раунда. Обычно пишут так: /тактика если ранены, отходить
tactics-either = «{ $text }» можно понять двояко. Что имеется в виду?
aim-any = кто попадётся
aim-weakest = самые слабые
aim-strongest = самые крепкие
aim-nearest = ближние
aim-farthest = дальние
aim-shooters = стрелки
aim-healers = лекари
aim-lords = Лорды
aim-kind = { $kind }
aim-rank = { $rank }-й эшелон
conduct-dice-never = кубики не тратить
conduct-dice-burn = кубики жечь сразу
conduct-dice-steady = по кубику в раунд
conduct-dice-thrifty = кубики беречь
conduct-fall_back-hold = стоять насмерть
conduct-fall_back-step_back = отходить в тыл
conduct-fall_back-retreat = отступать и уходить с поля
conduct-fall_back-leave = бежать сразу, под ударами
conduct-snares-ignore = паутину не рвать
conduct-snares-own = рвать свою паутину
conduct-snares-any = освобождать своих из паутины
setting-default = по ситуации
setting-on = всегда
setting-off = никогда
setting-double = двойной урон
setting-extra_attack = лишняя атака
setting-keep = оставлять себе
setting-freeze = «замри»
setting-come = «ко мне»
setting-betray = «предай»
setting-forward = вперёд
setting-back = назад

## In the battle

pause-call = { $names }, что дальше?
act-condition = { $name }: ❤️ { $hp }/{ $most } · 🎲 { $dice } · { $rank }-й эшелон
act-menu = Что делаете в следующем раунде?
act-plan-menu = Что делаете в первом раунде боя?
act-patient-menu = Кого лечить? В своём эшелоне лечение сильнее.
act-no-plan = по обычной тактике
opening-planned = { $seat }, первый раунд: { $plan }.
pause-rolls = 🎲 { $name }, ваши броски:
pauses-menu = { $asked ->
        [1] Бой ждёт вас после каждого раунда.
       *[other] Бой останавливается, только когда велят настройки мастера. Можно попросить передышку после каждого раунда.
    }
pauses-every = ⏸ { $seats }: передышка после каждого раунда, на ответ { $wait }. Промолчите — бой пойдёт дальше без лишних остановок. Отменить: /раунды выкл
pauses-usual = { $seats }: передышки как обычно.
rearm-menu = Что взять в руки? Действия это не тратит.
rearmed = { $seat } берёт другое оружие: { $weapon }. Уже в этом бою, и действия это не тратит.
act-spent = «{ $name }»: уже использовано или нечем платить.
act-dice-menu = Сколько кубиков на лишние атаки 🗡 и сколько на перебросы 🔁?
act-carries-on = дальше по плану
act-attack = атака
act-forward = шаг вперёд
act-back = шаг назад
act-leave = бегство с поля
act-wait = выжидать
act-ability = { $effect }
act-target = цель — { $name }
act-dice = кубиков на атаки — { $attacks }, на перебросы — { $rerolls }
rolls-abridged-title = 🎲 Броски боя, ход { $turn }
rolls-title = 🎲 Все броски боя, ход { $turn }
rolls-abridged = ✂️ Бой так долог, что целиком записано только его начало. Место обрыва отмечено.
rolls-failed = Писарь не разобрал собственный почерк. Попробуйте ещё раз.
rolls-in-file = Их много, поэтому они в файле.

## Buttons

button-formation-auto = 🔄 Автоматически
button-raid-more = Добавить врагов
button-raid-off = Отменить набег
button-carry-on = ▶️ Дальше по плану
button-act = 🗡 Моё действие
button-act-plan = 📝 Первый раунд
button-act-no-plan = По обычной тактике
button-act-attack = 🗡 Атака
button-act-weapon = 🏹 Сменить оружие
button-act-patient = { $name } { $hp }/{ $most }, эш. { $rank }
button-pauses = ⏸ Передышки
button-pauses-every = ⏸ После каждого раунда
button-pauses-usual = Как обычно
button-act-strike = 🗡 { $name }
button-act-forward = Шаг вперёд
button-act-back = Шаг назад
button-act-leave = 🏃 Бежать
button-act-dice = 🗡 { $attacks } · 🔁 { $rerolls }
button-act-usual-dice = Как обычно
button-tactics-strike = 🎯 Бить их первыми
button-tactics-execute = 💀 Не брать их в плен
button-tactics-spare = ✋ Не трогать их в бою
button-tactics-capture = ⛓ Брать их в плен
button-tactics-reset = 🔄 Сбросить

## Refusals

refusal-how-many = { $species } — а сколько? Добавьте число.
refusal-side_too_large = На одной стороне не больше { $limit } бойцов, а тут { $count }.
refusal-level-too-high = Уровней всего { $top }.
refusal-too-many-waves = В набеге бывает от 1 до { $most } волн.
refusal-no-raid = Набега и так нет.
refusal-raid-doubtful = Тут есть «не» или «или», поэтому набег не объявлен. Назовите точный список.
refusal-no-odds = Врагов пока не видно. Можно примериться к любым: /шансы 6 ополченцев
refusal-which-rank = { $species } — а в какой эшелон? Строй не изменился.
refusal-rank-without-creatures = Эшелон { $rank } назван, а кто в нём — нет. Например: { $usage }
refusal-rank_too_wide = Так не встать: { $rank }-й эшелон (размер { $size }) вышел шире того, что перед ним (размер { $size_ahead }). Передний должен прикрывать задний. Ничего не изменилось.
refusal-too-few-to-place = В армии только { $present }. Строй не изменился.
refusal-placed-twice = Вид «{ $species }» назван дважды без числа. Укажите, сколько куда.
refusal-rider-too-large = Для этого скакуна «{ $species }» — слишком крупный седок.
refusal-mount_cannot_ride = Тот, на ком едут, сам верхом не садится.
refusal-rider_apart = Седок и скакун должны стоять в одном эшелоне, а выходит { $rider_rank }-й и { $mount_rank }-й.
refusal-too-many-directives = Больше { $most } условных приказов никто не запомнит. Сбросить старые: /тактика сброс
refusal-unclear-condition = Не понял условие. Бывают такие: «если ранены», «если хитов меньше 3», «если хитов меньше половины», «если потери 30%», «с 3 раунда», «если есть лучники».
refusal-condition-without-order = Условие есть, а что делать — не сказано. Например: /тактика если ранены, отступать
refusal-rides-self = На себе верхом не уехать.
refusal-carrier-is-regent = { $seat } — место пустует, а регент в бой не ходит.
refusal-lord-not-a-mount = { $seat } никого не возит: для этого нужно свойство «верховое».
refusal-none-of-group = В армии нет никого, кто подходит под «{ $text }».
refusal-nobody-left = Кроме них, в армии никого нет.
refusal-in-several-ranks = Вид «{ $species }» стоит в нескольких эшелонах. Назовите эшелон числом.
refusal-not-in-rank = { $rank ->
        [2] Во
       *[other] В
    } { $rank }-м эшелоне вида «{ $species }» { $count ->
        [0] нет
       *[other] только { $count }
    }. Строй не изменился.
refusal-behind-whom = Не понял, от кого считать «{ $text }». Например: /строй зомби вперёд, гоблинов за них
refusal-nothing-behind = За третьим эшелоном только тыл, а оттуда не атакуют. Если нужно туда, напишите «в тыл».
refusal-whom-to-strike = А кого бить? Например: /тактика бить лучников
refusal-whom-to-spare = А кого не трогать? Например: /тактика жрецов не трогать
refusal-how-to-spend = А как тратить кубики? Можно жечь сразу, тратить по одному, беречь, не тратить или перебрасывать урон.
refusal-condition-of-another = Боец следит только за своими ранами, а не за чужими. Для всей армии есть условие «если потери 30%».
refusal-for-whole-army = Такой приказ бывает только для всей армии и без условий. Для отдельных врагов можно так: /тактика паладинов брать в плен
refusal-tactics-too-long = В одном приказе не больше { $most } слов. Отправьте его по частям.
refusal-forget-what = Сбросить можно только всё разом: /тактика сброс. Отдельный приказ заменяется новым, например «не отступать» или «бить любых».
refusal-one-action = За раунд — одно действие и одна цель. Выберите что-то одно.
refusal-no-such-ally = Такого союзника на поле нет.
refusal-no-battle = Сейчас боя нет. Выйти в ближайший: /сражаться
refusal-not-in-battle = Посреди боя командуют только Лорды, которые в нём стоят.
refusal-lord_not_present = Этого Лорда на поле нет.
refusal-pause-over = Эта передышка уже кончилась.
refusal-battle-begun = Бой уже идёт, первый раунд позади.
refusal-lord-disarmed = Вас обезоружили: пока жив обидчик, драться придётся голыми руками.
refusal-place-is-fixed = В передышке меняют только оружие. Другой эшелон — это шаг (/действие назад), а на скакуна садятся до боя.
refusal-target_not_present = Такой цели на поле нет.
refusal-target_is_ally = Это свои.
refusal-trait_not_borne = У вашего Лорда нет свойства «{ $trait }».
refusal-ability_spent = «{ $trait }» сейчас не применить: уже использовано или нечем платить. Выберите другое действие.
refusal-too_many_attacks = За раунд не больше { $limit } атак, считая первую.
refusal-not_enough_dice = Нужно кубиков: { $asked }, а осталось { $left }.
refusal-rolls-freed = Броски этого боя пошли на растопку: из огромных боёв хранятся только последние { $most }. Рассказ о нём остался в хронике.
refusal-scribe-busy = Писарь не успевает за вами. Попросите броски через минуту.
refusal-no-such-battle = Такого боя не было.

## Help

help-raid = наслать врагов в конце хода
usage-raid = /набег 6 ополченцев, 3 лучника
help-odds = шанс отбить весь набег и ожидаемые потери
usage-odds = /шансы
help-formation = кто в каком эшелоне
usage-formation = /строй 1: зомби, 2: 3 гоблина
help-tactics = кого бить и когда отходить
usage-tactics = /тактика бить лучников; если ранены, отступать
help-act = действие Лорда в передышке или в первом раунде
usage-act = /действие бить лучника, 1 на атаки
help-rounds = передышка после каждого раунда боя
usage-rounds = /раунды каждый
help-rolls = все броски прошлого боя
usage-rolls = /броски
