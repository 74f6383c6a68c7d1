## The card that answers a turn post

post-title = ✒️ { $name }, ход { $turn }
post-edited = ✒️ { $name }, вы поправили пост. Вот что в нём нового:
post-strategy = Стратегия
post-task = Тактика
post-hire = Найм
post-dismiss = Увольнение
post-cult = Имя культа
post-tactics = Приказы на бой
post-formation = Строй
post-troops = Отряд
post-troops-idle = { $creatures } (при этом способе боя не будет)
post-if-agreed = { $creatures }, если не возразит { $name }
post-traits = Свойства
post-ready = Завершить ход
post-other = Ещё
post-none = в посте не нашёл
post-story-kept = Рассказ сохранил, а приказов в нём не нашёл.
post-as-before = по-прежнему { $order }
post-passed = пропуск
post-cancelled = отмена прежнего: { $order }
post-instead = (вместо: { $order })
post-scene = сцена { $number } — { $text }
post-scene-how = Ответы на это сообщение пойдут в сцену.
post-hired = { $creatures } за { $cost }
post-as-written = { $read ->
        [0] Мастер получит идею вашими словами.
       *[other] Остальное мастер получит вашими словами.
    }
post-which-craft = { $text } — это кузница или доктрина? Выберите, и я запишу.
post-left-over = ⚠️ Не учёл: { $text }
post-accept = Пункты с ❔ выполню, если нажмёте «Всё верно».
nothing-to-confirm = Подтверждать сейчас нечего: всё, что я понял, уже записано.
post-too-late = Тот ход уже сыгран, и правка поста ничего не изменит.
post-mend = Выберите другое или ответьте своими словами.
post-no-seat = Ход не записал: у вас нет места за столом. Займите свободное и пришлите пост ещё раз.
post-no-seats = Ход не записал: у вас нет места за столом, а свободных нет. Посадить вас может мастер.
post-secret = 🤫 { $name }: тайный пост{ $edited ->
        [0] {""}
       *[other] , с правками
    }
summary-wrote-signed = ✒️ { $line }
summary-wrote = ✒️ { $name }: { $line }

## Buttons

button-thats-right = ✅ Всё верно
button-post-strategy = ✏️ Стратегия
button-post-task = ✏️ Тактика
button-post-hire = ✏️ Найм
button-post-drill = 🎓 Обучение миньонов
button-post-as-forge = ⚒ Нет, это кузница
button-post-as-doctrine = 🚩 Нет, это доктрина
button-post-own-idea = ✍️ Нет, это своя идея
button-post-as-strategy = Это стратегический ход
button-post-as-task = 🎭 Это моя сцена
button-post-cancel = ✖️ Отменить
