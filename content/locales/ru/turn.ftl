## Where the turn stands

turn-title = 📜 Ход { $turn }
turn-title-setup = 📜 Перед началом
pinned-title = 📌 Ход { $turn }
pinned-blank = 📌 Здесь больше нет кампании. Начать новую: /новая
pin-advice = Я обновляю это сообщение, но закрепить его не могу. Сделайте меня администратором с правом закреплять. А пока то же покажет /статус
lord-line = { $seat } — { $name }, уровень { $level }, опыт { $xp } из { $level }
lord-line-top = { $seat } — { $name }, уровень { $level }, высший
turn-strategy = Приказ: { $order }
turn-task = Дело: { $order }
turn-down = 🩹 Отлёживается после боя: в этот ход без дел и сражений.
orders-title = 📋 Приказы на ход { $turn }
orders-nobody = На тронах пока одни регенты.
master-title = 🎩 Мастеру: ход { $turn }
master-waiting = Ждём: { $names }

## What to do next

next-new = 👉 Можно начать новую кампанию.
next-master = 👉 Игре нужен мастер. Это вы?
next-master-waits = 👉 Лорды думают. Самое время наслать на них набег.
next-master-rests = Лорды думают. Сезон идёт сам, вмешиваться не обязательно.
next-join = 👉 Выберите себе Лорда.
next-watch = Все места заняты, но смотреть можно.
next-begin = 👉 Когда все рассядутся, нажмите «Начать».
next-await-begin = 👉 Игру начнёт мастер ({ $master }). Нанимать чудищ можно уже сейчас.
next-hire = 👉 Подземелье некому защищать: наймите чудищ.
next-answer = 👉 Мастер ждёт вашего ответа по заявке: без него проект не начнётся.
next-strategy = 👉 Отдайте приказ на этот ход.
next-fight = 👉 Идёт набег. Сразитесь лично или оставьте его армии и возьмите задание.
next-mission = 👉 Осталось взять задание: оно даёт опыт и добычу.
next-ready = 👉 Если это всё, нажмите «Готов».
next-wait = Вы готовы. До конца хода приказы ещё можно менять.
next-act = 👉 Бой ждёт вашего решения.
next-battle = Идёт бой. Новый ход начнётся после него.

## Strategic orders

strategy-none = нет
strategy-secret = тайный 🤫
venture-is-secret = тайная 🤫
strategy-train = тренировка
strategy-drill = обучение миньонов
strategy-drill-first = обучение миньонов (сначала: { $pupils })
strategy-set = { $seat }, приказ записан: { $order }.
strategy-same = Этот приказ уже был отдан, ничего не изменилось.
strategy-displaced = Он заменяет прежний: { $order }.
strategy-kept-secret = Группа узнает о нём только из итогов.
strategy-cancelled = { $seat }, приказ отменён: { $order }.
cancel-menu = Что отменить?
train-outcome-level = В конце хода — уровень { $level } и ещё { $gain }.
train-outcome-xp = В конце хода опыта будет { $xp } из { $needed } до нового уровня.
train-threat = Угроза вырастет.
drill-outcome = +1 уровень: { $pupils }.
ready = ✅ { $name } — готово. Ждём: { $waiting }.
ready-idle = ⚠️ Без приказа: { $seats }. Его ещё можно отдать.
ready-closes = Ждём только вас: после «готов» ход закроется.
button-ready-anyway = ✅ Закончить без приказа
ready-last = ✅ { $name } — готово. Все в сборе, закрываю ход.
ready-all = ✅ { $name } — готово. Все в сборе.
ready-paused = ✅ { $name } — готово. Все в сборе: ход закроется, как только мастер снимет паузу.
unready = { $name } ещё думает. Приказы сохранены.
order-held = Сейчас идёт бой. Я запомнил приказ и выполню его, если после боя начнётся новый ход.
order-released = { $name }, ваш отложенный приказ: «{ $text }»

## The summary

summary-title = 📖 Итоги хода { $turn }
summary-next = 📜 Начинается ход { $turn }
summary-late = Я закрыл ход позже срока. Учтены приказы, которые до меня дошли.
summary-by-master = Ход закрыт мастером.
summary-hired = Наняты: { $creatures }.
summary-dismissed = Уволены: { $creatures }.
summary-trained = { $lord } тренируется: { $result }.
summary-drilled = { $lord } муштрует миньонов. Новый уровень: { $creatures }.
summary-drilled-together = { $lords } муштруют миньонов. Новых уровней: { $levels }.
summary-drilled-nobody = { $lord } читает лекцию пустому залу: учить оказалось некого.
summary-drill-roll = Кубик для менее прилежных: 🎲 { $roll }.
summary-gone-dismissed = На урок не пришёл никто из вида «{ $species }»: их уволили в этом ходу.
summary-gone-unknown = На урок не пришёл никто из вида «{ $species }»: в армии их не осталось.
summary-idled = { $seat } ({ $name }) отдыхает на троне.
summary-absent = 💤 { $seat } ({ $name }) молчит второй ход. Больше не ждём, пока не подаст голос.
summary-seat-offered = { $seat } ({ $name }) давно молчит. Место может занять любой: /играть { $plain }
summary-repaid = ⚖️ Не хватало мотивации ({ $currency }). Согласились на другую: { $creatures }.
summary-deserted = 🏃 Не хватало мотивации ({ $currency }). Дезертировали: { $creatures }.
advance-level = уровень { $level }! Подземелью ещё { $gain }
advance-level-brief = уровень { $level }! +{ $gain }
advance-xp = +{ $gained } опыта, уже { $xp } из { $level }
advance-top = выше расти некуда
summary-fought-dungeon = 🏆 Враг разбит ({ $enemy }).
summary-fought-enemy = ☠️ Бой проигран (враг: { $enemy }).
summary-fought-draw = 🤝 Бой кончился ничем (враг: { $enemy }).
summary-lost = Потери: { $creatures }; вернулось { $refund }.
summary-demoted = Восстали: { $creatures } (−{ $levels } ур.).
summary-prisoners = В плену: { $creatures }.
summary-downed = 🩹 { $seat } ({ $name }) отлёживается и следующий ход не сражается.
summary-died = ⚰️ { $seat } ({ $name }) погибает. Трон занимает наследник 1 уровня.
summary-triumphed = { $seat } ({ $name }) побеждает в бою: { $result }.
summary-stood-guard = { $seat } ({ $name }) весь день стоит на страже. Никто не приходит.
summary-in-rear = { $seat } ({ $name }) руководит из тыла. Опыта за это не дают.
summary-murdered = 🔪 { $effect }: { $killer } сводит счёты, и { $victim } не доживает до утра. Вернулось { $refund }.
summary-away-dungeon = ⚔️ Бой на вылазке выигран ({ $enemy }).
summary-away-enemy = ⚔️ Бой на вылазке проигран (враг: { $enemy }).
summary-away-draw = ⚔️ Бой на вылазке кончился ничем (враг: { $enemy }).
summary-mission-done = ✅ { $lords } — «{ $name }»{ $roll }.
summary-mission-failed = ❌ { $lords } — «{ $name }»{ $roll }.
summary-mission-done-again = { $line ->
        [0] Как в прошлый раз, только быстрее.
        [1] Это уже традиция.
       *[2] Вас там начинают узнавать.
    }
summary-mission-failed-again = { $line ->
        [0] Опять. Грабли те же.
        [1] Снова мимо, зато уверенно.
       *[2] Шнырь просит больше не ходить.
    }
summary-check = (🎲 { $natural }{ $bonus }, нужно { $needed })
summary-rewarded = награда от мастера.
summary-rewarded-venture = сцена сыграна.
summary-venturing = 🎭 { $lords }: сцена { $number } продолжается ({ $text }).
summary-boons-ended = ⌛ Временным переменам мотивации вышел срок, теперь { $changes }.
summary-heart = 💔 Враг добрался до Сердца. { $left ->
        [0] Оно больше не бьётся.
       *[other] Осталось: { $hearts }
    }
summary-threat = 📈 Угроза растёт до { $threat }: +{ $time } за день{ $training ->
        [0] {""}
       *[other] , +{ $training } за тренировку
    }.

## Catching up

welcome-back = С возвращением! Сейчас ход { $turn }.
catchup-quiet = Ничего примечательного.
catchup-now = Сейчас
drill-all = { $creatures }
drill-some = до { $die } из: { $creatures }
drill-one = один из: { $creatures }

## Buttons

button-drill = 🎓 Обучить миньонов
button-unready = ↩️ Ещё подумаю
button-cancel = ✖️ Отменить приказ
button-in-full = 📖 Подробно
button-summary = 📖 Итоги
button-earlier = ‹ Ход { $turn }
button-later = Ход { $turn } ›
button-close = 🔔 Закрыть ход
button-pause = ⏸ Пауза
button-settings = ⚙️ Настройки
button-catchup = 📚 Что было без меня
button-reward-any = 🏆 Награда
button-undo = ⏪ Откат

## Refusals

refusal-no-free-seats = Все четыре места заняты.
refusal-battle-in-progress = Идёт бой. Новый ход начнётся после него.
refusal-already-ready = Вы уже отметились. Дело не за вами.
refusal-top-level = Уровень { $level } — высший, тренироваться больше незачем.
refusal-no-recruits = В этот ход вы таких не нанимали. Прежних отпускает /уволить
refusal-season-length = Последним может быть ход от { $least } до { $most }.

## Help

help-turn = мои приказы и что делать дальше; с текстом — весь ход одним постом
usage-turn = /ход
help-join = занять место Лорда
usage-join = /играть маг
help-leave = отдать своё место регенту
usage-leave = /выйти
help-train = потратить ход на свой опыт
usage-train = /тренировка
help-drill = потратить ход на уровень миньонов
usage-drill = /обучить гоблинов
help-orders = кто что приказал и кого ждём
usage-orders = /приказы
help-cancel = отменить свой приказ
usage-cancel = /отмена
help-ready = закончить свой ход
usage-ready = /готов
help-unready = снять отметку «готов»
usage-unready = /неготов
