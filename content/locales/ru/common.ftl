## Names and measures

noun-form = { $count ->
        [one] one
        [few] few
       *[other] many
    }
nobody = никого
quoted = «{ $text }»
all-at-level = { $creatures } — все ур. { $level }
at-level = { $creatures } (ур. { $level })
seat-fighter = Файтер
seat-cleric = Клирик
seat-mage = Маг
seat-thief = Вор
seat-free = место свободно
regent = регент
enemy = враг
currency-fear = страх
currency-power = власть
currency-knowledge = знания
currency-gold = золото
free-motivation = Свободно: { $amounts }
die-letter = к
other-language = language en

## Time

length-days = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
length-hours = { $count } ч
length-minutes = { $count } мин
length-seconds = { $count } с
date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
zone-moscow = МСК
pace-daily = каждый день до { $clock }
deadline = ⏰ Срок: { $moment }
deadline-battle = ⏰ Бой продолжится сам: { $moment }
deadline-left = (через { $left })
clock-setup = Игра ещё не началась, часы стоят.
clock-running = Ход закрывается.
clock-paused = ⏸ Игра на паузе. Приказы принимаются.
clock-won = Кампания окончена победой.
clock-lost = Кампания окончена: Подземелье пало.
clock-ended = Кампания завершена.

## Groups of creatures

kind-undead = нежить
kind-human = люди
kind-beast = звери
kind-greenskin = зеленокожие
kind-demon = демоны
kind-knightly = рыцарство
kind-incorporeal = бестелесные
kind-carrier = скакуны
kind-healer = лекари
