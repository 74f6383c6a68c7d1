## What waits

desk-title = 📥 { $count ->
        [0] Мастера ничего не ждёт
       *[other] Ждут мастера: { $count }
    }
matter-venture = 🎭 Сцена { $number }, { $lords }, с хода { $turn }: { $text }
matter-venture-battle = 🎭 Сцена { $number }, { $lords }, бой в конце хода: { $text }
matter-enlist = ⛓ { $seat } хочет завербовать пленных: { $creatures }
matter-absent = 💤 { $lords } молчит уже { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
master-awaited = 🎩 { $names }, все Лорды готовы. Ход закроется, как только вы решите вот это:

## Edits

edit-menu = Что поправить? Правку и её причину увидят все.
edit-typed = Можно одной строкой: /правка Аня уровень 3: за заслуги. Или: /правка угроза -2: метель; /правка +2 гоблина: прибились по дороге.
edit-which-lord = Какой Лорд?
edit-which-species = Какой вид?
edit-value = { $what }: как изменить? Можно ответить новым числом.
edit-reason = Почему? Выберите причину или ответьте своей: её увидят все.
reason-story = по сюжету
reason-mistake = исправление ошибки
edit-level = уровень
edit-xp = опыт
edit-down = ходов на поправку
edit-picks_fixed = свойства закреплены
edit-army = число в армии
edit-minion_level = уровень миньонов
edit-prisoners = число пленных
edit-unlocked = найм открыт
edit-threat = угроза
edit-heart = жизни Сердца
yes-or-no = { $value ->
        [0] нет
       *[other] да
    }
edited = ✏️ Правка мастера — { $what }: { $before } → { $after }. Причина: { $reason }

## Undoing

undo-close = закрытие хода { $turn }
undo-act = приказ мастера «{ $text }»
undo-secret-act = приказ, отданный мастером в личке
undo-sure = Откатить { $what }?
undone = ⏪ Откат: { $what }
undone-close = Бои, опыт и награды того закрытия отменены. Приказы хода восстановлены, отметки «готов» сняты. Кубики выпадут те же.
undone-act = Приказы Лордов, отданные после, сохранены, где это возможно.
undone-orders = { $name }, больше не действует: { $orders }.
undo-secret-order = тайный приказ
undone-secret = ⏪ После отката больше не действует: { $orders }.

## People

which-person = «{ $text }» — это кто именно?
unknown-mention = Этого человека я пока не знаю. Пусть напишет в группе /помощь, и я его запомню.
role-master = мастер
role-guest = зритель
people-known = Нет нужного человека? Пусть напишет в группе /помощь, и я его запомню.
replace-whom = Чьё место отдать другому? Уровень и приказы останутся за троном.
replace-by = { $seat }: кому отдать трон?
deputies-menu = Соведущий может всё, что мастер, кроме выбора мастеров. Кого назначить?
handover-menu = Кому передать кампанию? Вы перестанете быть мастером.
deputy-on = 🎩 { $name } теперь соведущий.
deputy-off = { $name } больше не соведущий.
handed-over = 🎩 Кампанию теперь ведёт { $name }.

## Words after an order

granted-for-turns = 🎁 Мастер меняет запас мотивации: { $changes }.
aside-unclear = Не понял, что здесь значит «{ $text }», поэтому пока ничего не сделал. Выполнить без этого?
story-unclear = Не понял, что здесь значит «{ $text }», поэтому пока ничего не выдал. Записать это как рассказ к этой награде?
reason-unclear = Слова «{ $text }» — это причина? Пока ничего не изменилось. Выберите причину или ответьте своей.
sign-unclear = Чёрточка перед числом — это минус? Пока ничего не изменилось.
not-a-grant = Этот приказ меняет только мотивацию. Вы имели в виду вот это?
not-an-edit = Мотивацию меняет другой приказ. Сделать так?
not-a-setting = Для этого есть свой приказ.
pool-is-shared = Мотивация общая на всех Лордов.
rewards-each = Тут несколько наград. Выдать все?
handover-unclear = Передать кампанию? Вести её будет { $name }, а вы перестанете быть мастером.
which-pending = О какой заявке речь?

## Buttons

button-as-story = ✅ Выдать, с рассказом
button-scene = 🎭 Сцена { $number }
button-hand-over-yes = Да, передать
button-end = Завершить кампанию
button-end-for-good = Да, завершить
button-pace = ⏰ Темп
button-zone = 🌍 Пояс
button-close-anyway = 🔔 Закрыть ход так
button-edit-lord = Лорд
button-undo-yes = Да, откатить
button-replace-seat = Заменить: { $name }
button-season-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
button-season-endless = Без конца

## Refusals

refusal-one-reward = Одна награда достаётся всем, кто в ней назван или идёт с ними в одной сцене. Разные награды выдайте по очереди.
refusal-replace-whom = Не понял, кого и кем заменить. Например: { $usage }
refusal-for-how-long = На сколько ходов? Допишите, например, «на 3 хода». Пока ничего не изменилось.
refusal-one-duration = Срок у мотивации в одном приказе один, и пишется он в конце: «2 страха и 1 золото на 3 хода». С разными сроками выдайте по очереди.
refusal-one-person = Назовите одного человека. Например: { $usage }
refusal-unknown-currency = Не знаю мотивации «{ $text }». Есть страх, власть, знания и золото. Например: { $usage }
refusal-out-of-range = Вышло бы { $value }, а можно от { $least } до { $most }. Ничего не изменилось.
refusal-no-change = Там и так { $value }.

## Help

help-new = начать сезон (или песочницу) и стать мастером
usage-new = /новая
help-begin = открыть первый ход
usage-begin = /начать
help-master = пульт мастера
usage-master = /мастер
help-close = закрыть ход сейчас
usage-close = /закрыть
help-grant = навсегда добавить или отнять мотивацию
usage-grant = /выдать 5 страха
help-revoke = навсегда отнять мотивацию
usage-revoke = /отнять 5 золота
help-language = язык бота в этом чате
usage-language = /язык английский
help-settings = правила этой кампании
usage-settings = /настройки
help-end = завершить кампанию
usage-end = /завершить
help-queue = всё, что ждёт мастера
usage-queue = /очередь
help-undo = отменить закрытие хода или приказ мастера
usage-undo = /откат
help-edit = поправить любое число, назвав причину
usage-edit = /правка Аня уровень 3: за заслуги
help-replace = отдать место Лорда другому игроку
usage-replace = /заменить Бориса на Веру
help-comaster = назначить или снять соведущего
usage-comaster = /соведущий Вера
help-handover = передать кампанию другому мастеру
usage-handover = /передать Вере

# As typed in /соведущий.
word-dismiss = снять
