## The season

turn-of = { $turn } из { $turns }
stakes = Сердце: { $hearts } · угроза: { $threat }
raid-final = ☀️ В конце хода финальный штурм: { $raiders }. Поражение — конец всему.
finale-won = 🏆 Подземелье выстояло
finale-lost = ☠️ Подземелье пало
epilogue-lord = { $seat } — { $name }, уровень { $level }
trophies = 🏺 Трофеи: { $names }
locked = 🔒 Этот вид ещё не знает о Подземелье. Его логово найдёт Клирик: /задание
locked-count = 🔒 Ещё { $count } { $count ->
        [one] вид ждёт
        [few] вида ждут
       *[other] видов ждут
    } в логовах: это задания Клирика.

## Rewards

spoil-nothing = ничего
spoil-xp = +{ $xp } опыта
spoil-for-good = { $changes } навсегда
spoil-for-turns = { $changes } на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
spoil-unlocks = открыт найм: { $species }
spoil-item = трофей «{ $name }»
spoil-prisoners = в плену { $creatures }
spoil-desecration = осквернение ({ $name })
spoil-threat = угроза { $change }

## The board

board-title = 🗺 Задания
board-how = Одно задание за ход, итог — в конце хода. Можно придумать и своё.
board-outsiders = Это работа пустующих и спящих тронов. Взять её можно, но проверки у чужака труднее.
board-empty = На доске для вас пусто. Придумайте своё задание, и мастер его сыграет.
already-going = Идут: { $lords }.
own-mission = Что затевает ваш Лорд? Ответьте своими словами, например: «подкупить звонаря». Откроется сцена с мастером.
approach-battle = ⚔️ Бой: { $enemy }.
approach-check = 🎲 Шанс { $percent }% (к20{ $bonus }, нужно { $needed }).
approach-chance = 🎲 Шанс { $percent }%.
approach-sure = ✔️ Наверняка.
approach-success = Успех: { $spoils }.
approach-result = Итог: { $spoils }.
approach-price = Цена: { $price }.
approach-failure = Провал: { $spoils }.
task-mission = задание «{ $name }»
task-venture = сцена { $number }
task-displaced = Прежнее дело снято: { $task }.
troops = Отряд: { $creatures }.
troops-all = Отряд — вся армия: { $creatures }.
troops-menu = Кого взять с собой? Можно ответить списком: «3 гоблина и крыса».
how-many-to-take = В армии { $creatures }. Сколько взять?
battle-for-mission = 🗺 Задание «{ $name }»
battle-for-venture = 🎭 Стычка в сцене { $number }

## Scenes

venture-title = 🎭 Сцена { $number }: { $lords }
venture-line = 🎭 Сцена { $number }: { $text }
venture-call = { $master }, слово за вами.
venture-how = Говорите и бросайте кубики свободно. Ответы на это сообщение попадут в хронику. Сцена идёт, пока мастер не выдаст награду, и срок хода не держит.
venture-secret = Это тайная сцена. Отвечайте на это сообщение: я передам слова между Лордом и мастером. Группа узнает только итог.
venture-remark = 🤫 Сцена { $number }, { $name }:
which-venture = В какой сцене?
encounter-menu = Кто встретится в сцене { $number }? Бой будет в конце хода. Можно ответить своим списком: «2 рыцаря».
encounter-set = ⚔️ { $names }, в сцене { $number } дошло до драки. В конце хода бой: { $enemy }.
encounter-told = Сцена { $number } тайная: её участникам я сообщил лично.
encounter-off = В сцене { $number } обойдётся без драки.
reward-whom = Кого наградить?
reward-title = 🏆 Награда: { $lords }
reward-how = Нажмите «Выдать» или ответьте парой слов для итогов хода.
reward-typed = Словами можно больше: /награда Аня 2 опыта, +3 золота на 2 хода, открыть троллей, предмет Корона, пленные 2 лучника, осквернение алтарь, угроза -1, штурм -5%: ваш рассказ
reward-given = 🏆 Мастер награждает: { $lords }.
reward-ends = 🏆 Сцена { $number } сыграна: { $lords }.
xp-wasted = ⚠️ { $seat } получит уровень, а { $lost } опыта сверх него сгорит.
xp-wasted-ask = Награда пока не выдана. Как поступить?
unnamed-item = загадочная вещь
unnamed-desecration = безымянная святыня

## A crawl as a task

button-mission-crawl = 🕯 Поход
task-crawl = поход
task-underground = поход (идёт)
task-crawled = поход (окончен)
task-rewarded = сцена (окончена)
delving-terms = Это отдельная карточная игра на несколько минут. Вернётесь, убив чудище или пройдя четверть карт без факела, — в конце хода +{ $xp } опыта, за стража ещё +{ $more }; каждые { $gold } монет дадут Подземелью 1 🪙.
delving-where = Собирайте отряд в группе кампании: /поход
delving-begun = 🕯 Этот поход идёт в зачёт как дело хода: { $lords }.
delving-paid = 🕯 { $lords } — «{ $dungeon }»: поход удался.
delving-due = ↳ С итогами хода придёт: { $reward }.
delving-empty = 🕯 { $lords } — «{ $dungeon }»: в зачёт не идёт. Нужно победить чудище в бою или пройти четверть карт без факела. Дело хода не потрачено.
delving-lost = 🕯 { $lords } — «{ $dungeon }»: никто не вернулся. Хорошо, что Лорды посылают двойников.
delving-unpaid = Без опыта, потому что герой погиб: { $lords }.
refusal-crawl-counts-for-nobody = Этот поход не стал делом хода ни для одного Лорда.
refusal-task-spent = { $seat }: дело этого хода уже сделано, им { $task ->
        [rewarded] стала сцена
       *[other] стал поход
    }.
which-mission = На доске несколько таких заданий. Какое именно?
which-approach = Это задание с доски, но способа я не разобрал и пока ничего не записал. Какой выбрать?
not-on-the-board = «{ $text }» похоже на готовое задание, но на доске его сейчас нет.
companion-task = { $seat }, дело на этот ход: { $task }.
scene-not-opened = Пока ничего не записано. Если это ваша собственная затея, откройте сцену: её ведёт мастер.
mission-alike = На доске есть готовое задание «{ $name }». Взять его: /отмена задания, затем /задание { $number }
assault-looms = 🔭 На ходу { $turn } — финальный штурм. Разведка насчитала { $count } { $count ->
        [one] врага
        [few] врага
       *[other] врагов
    }{ $sabotage ->
        [0] {""}
       *[other] {" "}(ослаблен на { $sabotage }%)
    }.
assault-today = 🔭 Финальный штурм против сегодняшней армии. К нему её усилят уровни Лордов, обучение, проекты и добыча с заданий.
battle-for-home = 🔥 Оборона Подземелья

## The Order

order-learns = 🕵️ { $news } К следующему ходу ждите: { $lessons }.
order-persists = Нового Орден не придумал.
order-watches = 🕵️ На ходу { $turn } будет ещё один набег, и Орден может учесть в нём сегодняшний бой.
scouts-tomorrow = К следующему ходу ждите: { $lessons }.
scouts-title = 🔭 Разведка
scouts-next = Следующий набег — на ходу { $turn }.
scouts-quiet = Набегов не предвидится. Разведчики спят на посту.
scouts-nothing = Орден пока ничего не понял. С ним это бывает.
scouts-assault = ☀️ Финальный штурм, ход { $turn }
scouts-growing = Штурм ещё подрастёт: Орден меряет его по опыту Лордов.
assault-readiness = { $state ->
        [ready] 🛡 Сегодняшняя армия вместе с Лордами уже сильнее такого штурма.
        [none] 🛡 Сегодняшнюю армию такой штурм даже не заметит.
       *[short] 🛡 Сегодняшней армии вместе с Лордами по силам около { $share }% такого штурма.
    }
scouts-offers = Ослабить его могут задания:
scouts-offer = • «{ $name }», { $seat }: до −{ $most }%
sabotage = { $bar } штурм ослаблен на { $done }% из { $most }% возможных
board-sabotage = ☀️ Ослабит штурм: до −{ $most }%
spoil-assault = штурм { $change }%
trophies-fright = ↳ Увидев их, налётчики бегут уже при { $now }% потерь, а не при { $usual }%.
refusal-reward-assault-range = Награда меняет штурм не больше чем на { $most }%.
refusal-assault-unchanged = Штурм так не изменить: его нет, он уже у ворот или дошёл до предела. Выдайте награду без него.
help-scouts = чему научился Орден и насколько ослаблен финальный штурм
usage-scouts = /разведка
