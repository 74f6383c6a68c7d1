## The sheet itself. Its headings must be among those of words/sheet.yaml.

sheet-howto = # Скопируйте, поправьте и пришлите мне. Чего не напишете, то не изменится, но список под заголовком заменяется целиком. Печать { $stamp }
sheet-part = { $part ->
        [name] Подземелье
        [turn] Ход
        [threat] Угроза
        [heart] Сердце
        [sabotage] Ослабление штурма
        [motivation] Мотивация сверх уровней
        [army] Армия
        [prisoners] Пленные
        [forge] Ковка
        [doctrine] Доктрина
        [cult] Имя культа
        [ritual] Ритуалы
        [enchant] Зачарования
        [invent] Изобретения
        [stock] Склад
       *[trophies] Трофеи
    }
sheet-turn-of = { $turn } из { $turns }
sheet-level = уровень { $value }
sheet-xp = опыт { $value }
sheet-picks = свойства: { $value }
sheet-troop-level = { $troop } { $level } уровня
sheet-none = нет
sheet-unnamed = без имени
sheet-file = лист-ход-{ $turn }.txt
sheet-in-file = 📜 Лист кампании — в файле. Поправьте его и пришлите файл обратно.
sheet-file-lost = Файл не дошёл. Попробуйте ещё раз: /лист
sheet-in-private = 📜 Ответ ушёл вам в личку.
button-sheet = 📜 Лист кампании

## The difference

sheet-preview = 📜 Вот что изменит лист
sheet-confirm = Приму одним действием, и один /откат всё вернёт.
sheet-guessed = 🤔 Правила для { $names } — моя догадка, сверьте их. Если не то, оставьте свои слова заметкой.
button-sheet-notes = 📝 Принять, но без догадок
sheet-same = 📜 Лист совпадает с игрой: менять нечего.
sheet-stale = ⚠️ С тех пор как лист напечатан, игра ушла вперёд. Разница ниже считана от нынешнего положения: проверьте, не отменяет ли она того, что случилось. Свежий лист: /лист
sheet-moved-on = ⚠️ Пока вы читали, игра изменилась, и я ничего не принял. Посмотрите ещё раз.
sheet-rewritten = { $name } (новые правила)
sheet-turn-stays = Ход назад не переводится, остаётся { $turn }. Закрытый ход возвращает /откат.
sheet-turn-opens = Ход { $turn } откроется заново: { $season ->
        [1] своя доска заданий, свой набег и полный срок
       *[0] полный срок
    }. Пропущенные ходы не разыгрываются.
sheet-begins = Игра начнётся сразу, с хода { $turn }. Опоздавшие сядут на свободные места.
sheet-will-begin = Лордов за столом пока нет. Когда сядут, /начать откроет ход { $turn }.
sheet-missions-dropped = Задания придётся выбрать заново: { $lords }.
sheet-unlocked = Откроется найм: { $species }.
sheet-only-stock = «{ $name }» будет только на складе. Чтобы делались новые, впишите это и в строку «{ $part }».
sheet-skipped = Заголовок пропускаю: «{ $text }».
sheet-stock-rules = «{ $name }» работает по готовым правилам, пояснение к нему я пропустил.
sheet-more = …Целиком — в файле.
sheet-report-file = разбор-листа.txt
sheet-taken = 📜 Лист принят.
sheet-applied = 📜 Мастер переписал лист кампании
sheet-now-turn = Идёт ход { $turn }.

## Problems

sheet-problems = 📜 Лист не принят, ничего не изменилось. Поправьте и пришлите снова:
sheet-at-line = Строка { $line }: { $problem }
sheet-maybe = Может быть: { $names }?
refusal-turn-skipped = Ход { $turn } прошёл без меня, итогов у него нет.
refusal-sheet-too-long = Лист слишком велик: я читаю до { $most } знаков и до { $entries } записей. Ничего не изменилось.
refusal-sheet-unreadable = Этот файл не читается как текст. Сохраните лист в .txt и пришлите снова.
refusal-sheet-unavailable = Файл не удалось скачать. Пришлите его ещё раз.
refusal-sheet-during-battle = Идёт бой. Лист приму, когда ход закроется.
refusal-sheet-no-heading = не знаю, к чему отнести «{ $text }». Образец со всеми строками: /лист.
refusal-sheet-twice = «{ $text }» уже есть выше. Оставьте одну строку.
refusal-sheet-number = тут нужно целое число, а написано «{ $text }».
refusal-sheet-unread = не понял «{ $text }».
refusal-sheet-amount = не понял «{ $text }». Пишите так: +5 золота, -2 💀.
refusal-sheet-whole-pool = не ясно, вся ли это мотивация. Уровни Лордов я посчитаю сам, напишите только добавку: «Мотивация сверх уровней: +5 🪙».
refusal-sheet-species = не знаю вида «{ $text }». Свой вид сначала добавьте через /существо или /враг.
refusal-sheet-which = «{ $text }» — это { $names }? Напишите точнее.
refusal-sheet-how-many = «{ $text }» — сколько?
refusal-sheet-names = в «{ $text }» имён больше, чем существ.
refusal-sheet-long-name = имя «{ $text }» длиннее { $most } знаков.
refusal-sheet-other-craft = «{ $text }» пишется в строке «{ $part }».
refusal-sheet-item = не знаю предмета «{ $text }». Опишите его в «Изобретениях» или перенесите в «Трофеи».
refusal-sheet-rule = в правиле «{ $text }» ошибка.
refusal-sheet-signed = «{ $text }»: напишите, сколько их всего, без плюса и минуса.
refusal-sheet-lord = не понял «{ $text }». Пишите так: «Имя», уровень 3, опыт 1, свойства: берсерк.
refusal-sheet-no-item = «{ $effect }» не даёт предметов для склада.
refusal-sheet-store-full = «{ $effect }»: склад вмещает от 0 до { $most }.
refusal-sheet-cannot-serve = «{ $species }» тут быть не может: это не существо, или его проекта больше нет.
refusal-sheet-past-season = в сезоне последний ход — { $turns }. Чтобы продлить его, напишите, например, «Ход { $turn } из { $longer }».
refusal-sheet-no-assault = в этой кампании нет финального штурма, ослаблять нечего.
refusal-sheet-assault-has-come = штурм уже у ворот, ослаблять его поздно. Поменять его состав можно через /набег.
refusal-sheet-range = { $what ->
        [level] уровень
        [xp] опыт
        [threat] угроза
        [heart] жизней у Сердца
        [sabotage] процентов ослабления
        [turn] ход
        [picks] свойств
        [doctrines] доктрин
        [fear] страх
        [power] власть
        [knowledge] знания
        [gold] золото
       *[count] всего
    } { $value }, а можно от { $least } до { $most }.

## Help

help-sheet = вся кампания одним текстом: поправить и прислать обратно
usage-sheet = /лист
