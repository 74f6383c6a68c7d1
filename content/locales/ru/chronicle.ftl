## The picture on a summary

holdings-title = После хода { $turn }
holdings-heart = Сердце
holdings-threat = Угроза { $threat }
holdings-lord = { $seat }, ур. { $level }
holdings-free = свободно { $free } из { $capacity }
holdings-short = не хватает { $amount }
holdings-army = Армия
holdings-strength = { $count ->
        [0] только эхо в коридорах
        [one] { $count } чудище
        [few] { $count } чудища
       *[other] { $count } чудищ
    }

## Asking for the chronicle

help-chronicle = вся история кампании одним файлом
usage-chronicle = /хроника
button-chronicle = 📚 Хроника
button-chronicle-earlier = ◀️ По ход { $turn }
refusal-no-chronicle-yet = Летописец очинил перо, но писать пока не о чем: игра не началась.
refusal-chronicler-busy = Летописец не успевает за вами. Попросите хронику через минуту, отдельным сообщением.
chronicle-failed = Летописец опрокинул чернильницу. Попробуйте ещё раз.
chronicle-title = 📚 Хроника: { $title }
chronicle-how = Откройте файл в браузере, интернет не нужен. Тайного в нём нет: можно пересылать.
chronicle-part = Здесь ходы с { $first } по { $last }.{ $earlier ->
        [0] {""}
       *[other] {" "}Более ранние: /хроника { $earlier }
    }
chronicle-gaps = ⚠️ Летописец не разобрал { $count } { $count ->
        [one] запись
        [few] записи
       *[other] записей
    }, начиная с хода { $turn }: в истории могут быть пробелы. Попросите хозяина бота обновить его.

## The page

chronicle-kicker = Хроника Подземелья
chronicle-sandbox = Вольная кампания
chronicle-live = Идёт ход { $turn }.
chronicle-battles = { $count ->
        [one] бой
        [few] боя
       *[other] боёв
    }
chronicle-victories = { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
chronicle-slain = { $count ->
        [one] враг убит
        [few] врага убито
       *[other] врагов убито
    }
chronicle-fallen = { $count ->
        [one] чудище пало
        [few] чудища пали
       *[other] чудищ пало
    }
chronicle-turns = Все ходы
chronicle-prologue = Пролог
chronicle-setup = Перед началом
chronicle-turn = Ход { $turn }
chronicle-going-on = Ход продолжается, чернила ещё не высохли.
chronicle-joined = { $name } занимает трон: { $seat }.
chronicle-left = { $name } покидает трон: { $seat }.
chronicle-ended = Мастер завершает кампанию. Чудища расходятся по норам.
chronicle-scene = 🎭 Сцена { $number }: { $seat }{ $state ->
        [secret] {" "}(тайная)
        [goes-on] {" "}(продолжение)
       *[opens] {""}
    }
chronicle-epilogue = Эпилог
chronicle-charts = Подземелье в цифрах
chronicle-written = Записано { $day } года.

## A battle's replay

replay-opening = Перед боем
replay-round = Раунд { $last }
replay-rounds = Раунды { $first }–{ $last }
replay-dead = пали
replay-captured = в плену
replay-fled = ушли
replay-quiet = Все остаются на ногах.
replay-turnover = { $side ->
        [dungeon] У нас
       *[enemy] У врага
    }: { $counts }.
replay-count-fell = { $count ->
        [one] сражён
       *[other] сражены
    } { $count }
replay-count-fled = { $count ->
        [one] уходит
       *[other] уходят
    } с поля { $count }
replay-count-rose = { $count ->
        [one] встаёт
       *[other] встают
    } { $count }
replay-count-summoned = { $count ->
        [one] прибывает
       *[other] прибывают
    } { $count }
replay-report = Рассказ о бое
replay-none = Этот бой записан до того, как летописец научился рисовать: по раундам его не показать.

## Its charts

chart-turn = ход { $turn }
chart-motivation = Мотивация
chart-motivation-key = Ярким — занятая армией, бледным — весь запас.
chart-army = Армия
chart-army-key = Ярким — в строю к концу хода, бледным — потери в боях.
chart-army-size = чудищ в строю
chart-levels = Лорды
chart-levels-key = Уровень к концу каждого хода.
chart-threat = Угроза
chart-threat-key = Красным отмечены ходы, когда враг добрался до Сердца.
chart-threat-size = к концу хода
