## Names

names-title = 🏷 Имена
names-none = Пока все безымянны. Летописец в унынии.
names-how = Можно и словами: /имя Гримбольд · /имя гоблин Шнырь · /имя подземелье Гнилой Зуб
name-dungeon = 🏰 Подземелье
name-of-minion = 👹 { $who }
name-of-prisoner = ⛓ { $who }
name-of-enemy = ⚔️ { $who }
name-whom = Кому дать имя?
name-ask = { $who }. Как назвать? Напишите имя в ответ.
named = { $who } — отныне { $name }.
named-last = Увольнять и приносить в жертву таких будут последними.
name-changed = { $who }: уже не { $before }, а { $name }.
name-taken-away = { $who } снова без имени. Имя «{ $before }» забыто.
button-names = 🏷 Имена
button-name-own = 😈 Мой Лорд
button-name-lords = 😈 Лорд
button-name-minions = 👹 Миньон
button-name-enemies = ⚔️ Враг
button-name-dungeon = 🏰 Подземелье
button-name-off = Убрать имя
help-name = дать имя Лорду, миньону или Подземелью
usage-name = /имя гоблин Шнырь

## In a summary

fate-dead = 🪦 { $who } { $count ->
        [1] погибает. Помянем.
       *[other] погибают. Помянем.
    }
fate-captured = ⛓ { $who } { $count ->
        [1] попадает в плен к врагу.
       *[other] попадают в плен к врагу.
    }
fate-rose = 🧟 { $who } { $count ->
        [1] восстаёт из мёртвых.
       *[other] восстают из мёртвых.
    }
fate-deserted = 🏃 { $who } { $count ->
        [1] дезертирует, не прощаясь.
       *[other] дезертируют, не прощаясь.
    }
fate-dismissed = 🚪 { $who } { $count ->
        [1] получает расчёт.
       *[other] получают расчёт.
    }
fate-sacrificed = 🔪 { $who } { $count ->
        [1] ложится на алтарь.
       *[other] ложатся на алтарь.
    }
fate-left = 👋 { $who } { $count ->
        [1] покидает Подземелье.
       *[other] покидают Подземелье.
    }
fate-slain = ☠️ { $who } { $count ->
        [1] складывает голову.
       *[other] складывают головы.
    }
fate-taken = ⛓ { $who } { $count ->
        [1] теперь в нашей темнице.
       *[other] теперь в нашей темнице.
    }
fate-joined = 🤝 { $who } { $count ->
        [1] переходит на нашу сторону.
       *[other] переходят на нашу сторону.
    }
fate-escaped = 💨 { $who } { $count ->
        [1] уносит ноги.
       *[other] уносят ноги.
    }

## Refusals

refusal-name-too-long = В имени { $length } зн., а на надгробии помещается { $most }. Сократите.
refusal-name-has-signs = «{ $name }» не подойдёт: в имени не бывает знаков , ; : @ и слов, начатых с косой черты.
refusal-name-has-no-letters = «{ $name }» не подойдёт: в имени нужны хотя бы две буквы.
refusal-name-taken = Имя «{ $name }» уже занято. Выберите другое, иначе я перепутаю приказы.
refusal-name-unchanged = Имя и так «{ $name }».
refusal-nameless = Имени и так нет.
refusal-too-many-names = Больше { $most } имён у существ я не запомню. Снимите какое-нибудь: /имя
refusal-name-is-for-one = «{ $name }» — имя для одного. Напишите его отдельно от отряда.
refusal-name-is-masters = Имена врагам даёт мастер.
refusal-name-is-hirers = Это чужой наём ({ $species }). Имя ему даёт { $hirer } или мастер.
refusal-all-named = У всех из вида «{ $species }» уже есть имена. Чтобы сменить, напишите сначала старое, потом новое.
refusal-nobody-to-name = Такого ({ $species }) здесь нет: называть некого.
refusal-name-is-a-term = «{ $name }» — слово из самой игры, в приказах выйдет путаница. Добавьте к нему что-нибудь.
refusal-name-is-a-players = «{ $name }» — так зовут одного из игроков, в приказах выйдет путаница. Выберите другое имя.
refusal-champion-of-what = { $name } — это кто? Назовите и вид, например: рыцарь { $name }
refusal-not-one-of-ours = { $name } не служит Подземелью.
refusal-not-in-the-cells = { $name } не сидит в темнице.
refusal-name-of-whom = Не знаю, кто это: «{ $text }». Если это часть имени вашего Лорда, возьмите всё имя в кавычки.
