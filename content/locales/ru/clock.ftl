## Replies

pace-menu =
    Сколько длится ход? Сейчас: { $pace }.
    Можно ответить своим: «36 часов», «каждый день в 20:30», «завтра в 21:00».
zone-menu =
    По какому времени играем? Сейчас: { $zone }.
    Можно ответить городом или сдвигом: «Омск», «UTC+5».
pace-set = Мастер задаёт темп. Ход: { $pace }.
zone-set = Часовой пояс: { $zone }. Сейчас { $now }.
if-begun-now = Если начать сейчас, первый срок — { $moment }.
extended = Мастер продлевает ход { $turn } на { $length }.
moved = Мастер переносит срок хода { $turn }.
paused = ⏸ Мастер ставит игру на паузу. До срока оставалось { $left } — это время сохранится. Приказы принимаются.
resumed = ▶️ Игра продолжается.
reminder = 🔔 { $names }, ход { $turn } скоро закроется. Подземелье ждёт.
paused-until = Часы пойдут сами: { $moment }.
resumed-by-clock = ▶️ Пауза кончилась, Подземелье просыпается. Игра продолжается.
which-time = Это можно понять по-разному. Что выбираете?
time-guess = Не понял слова «{ $text }», поэтому пока ничего не сделал. Вы об этом?
extension-shortens = Это раньше нынешнего срока ({ $moment }). Сократить ход?
which-zone = Городов с таким названием несколько, и время в них разное. Который ваш?
zone-guess = Не знаю пояса «{ $text }». Может быть, один из этих? Или ответьте сдвигом: UTC+5, МСК+2.

## Buttons

button-daily = Каждый день в { $clock }
button-turn-length = Каждый ход: { $length }
button-extend-by = Продлить на { $length }
button-pause-until = Пауза до { $moment }
button-pause-open = Пауза без срока
button-zone-choice = { $name }: сейчас { $clock }

## Refusals

refusal-unclear-time = Не понял время «{ $text }». Пишите так: 24ч, 2 дня, 21:00, завтра в 21:00, 31.12 20:00.
refusal-no-such-time = Времени «{ $text }» на часах не бывает.
refusal-no-such-date = Даты { $text } в календаре нет.
refusal-unknown-zone = Не знаю пояса «{ $text }». Назовите крупный город или сдвиг: Омск, UTC+5, МСК+2.
refusal-deadline-past = { $deadline } — это уже в прошлом. Срок не изменился.
refusal-turn-too-short = Слишком мало: нужно хотя бы { $least }.
refusal-turn-too-long = Слишком долго: предел — { $most }.
refusal-already-paused = Игра уже на паузе.
refusal-not-paused = Игра и так идёт.
refusal-resume-first = На паузе срока нет. Сначала снимите её.
refusal-pause-past = { $deadline } — это уже в прошлом. Часы я не трогал.
refusal-pause-starts-now = Пауза начинается сразу, заранее её не назначить. Назвать можно только конец: /пауза до 10 января.
refusal-no-such-pace = Такого расписания я не умею. Ход либо длится сколько-то («2 дня»), либо закрывается каждый день в один час («21:00»).

## Help

help-deadline = длина хода или его срок
usage-deadline = /срок 24ч
help-extend = продлить этот ход
usage-extend = /продлить 12ч
help-pause = остановить часы
usage-pause = /пауза
help-resume = снять паузу
usage-resume = /продолжить
help-zone = часовой пояс кампании
usage-zone = /пояс Екатеринбург
