## Raids

raid-title = 🔥 Набег! Бой — в конце хода { $turn }
raid-raiders = Идут: { $raiders }.
raid-displaced = Это вместо прежнего набега ({ $raiders }).
raid-coming = 🔥 В конце хода набег: { $raiders }
raid-none = Набега в этот ход нет.
raid-then = ; следом{ " " }
raid-hidden = { $band } (тайно)
raid-unseen = неизвестно кто
raid-hunts_lords = охотятся на Лордов
raid-to_the_death = не отступят
raid-defenders = Встретит вся армия: { $army }.
raid-no-army = ⚠️ Армии нет. Без защитников бой проигран.
raid-lords = Лично сражаются: { $lords }.
raid-no-lords = Лорды сражаются, только если вызовутся сами.
raid-menu = Кого наслать в конце хода? Можно ответить своим списком: «6 ополченцев, 3 лучника».
raid-whom = Кого добавить в набег?
raid-how-many = { $name }: сколько?
raid-called-off = Мастер отменяет набег. Герои вспомнили про невыключенный очаг.
odds-against = Против: { $enemy }
odds-wave = Волна { $number }: { $enemy }
odds-fresh-army = Каждая волна посчитана против свежей армии. В настоящем бою раны и потери копятся.
odds-with-you = ⚔️ Если сразитесь лично: { $chance }
odds-failed = Оракул не справился с расчётом. Попробуйте ещё раз.

## Lords in person

lord-body = ❤️ { $hp } · 🛡 { $armor } · 🎲 { $dice } в день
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
stand-in-rear = ⚠️ Из тыла не атакуют, а стрелы туда долетают.
stand-out-of-reach = ⚠️ Оружие «{ $weapon }» не достанет врага из { $rank }-го эшелона, пока впереди стоят свои.
task-fight = в бой ({ $stand })
task-set = { $seat }, дело на этот ход: { $task }.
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
tactics-in-battle = Посреди боя каждый миньон бросает на дисциплину: не все услышат.
too-complex = ⚠️ Условий больше, чем держат в голове: { $species }. Перед боем они бросят на дисциплину и могут условия забыть.
to-army = Всем
directive = • если { $when } — { $conduct }
consents = { $seat } соглашается терпеть: { $effect }.
no-quarter = Пленных не брать.
when-and = { " " }и{ " " }
when-hurt = боец ранен
when-hp = хитов меньше { $percent }%
when-losses = потери дошли до { $percent }%
when-round = идёт раунд { $round } или позже
when-present = у врага есть { $kind }
conduct-targets = цель — { $aims }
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
rolls-title = 🎲 Все броски боя, ход { $turn }
rolls-in-file = Их много, поэтому они в файле.
