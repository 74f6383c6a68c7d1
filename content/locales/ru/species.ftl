## Orders

help-creature = добавить или изменить существ: по блокам статистики или из таблицы
usage-creature = /существо Болотник: 1 УС, 5 хитов, броня 10, мотивация 3 💀🗞👑🪙, дубина
help-enemy = добавить или изменить врагов, втайне от Лордов
usage-enemy = /враг Егерь: 1 УС, 6 хитов, броня 11, лук
button-own-species = ➕ Свой вид
button-sample = 📝 Образец
blocks-title-creature = 🧬 Свои существа
blocks-title-enemy = 🧬 Свои враги
blocks-how =
    Ответьте блоками статистики, как в книге правил, или пришлите их файлом: .txt, .csv или .xlsx. Чего не хватит, спрошу.
    Эмодзи рядом с названием станет портретом.
    Чтобы изменить известный вид, назовите его и то, что меняется: «Гоблин: хиты 6».
blocks-sample-creature =
    🐸 Болотник (1 УС)
    Хиты 5, броня 10
    Мотивация 3: 💀🗞👑🪙
    Оружие: дубина
    Свойства: болезнь
blocks-sample-enemy =
    🧝 Егерь (1 УС)
    Хиты 6, броня 11
    Оружие: лук
    Меткий: +1 к попаданию
blocks-sent-privately = 🤫 Ответил в личке. Врагов лучше присылать сразу туда: здесь читают и Лорды.
blocks-need-private = 🤫 О врагах я говорю только в личке. Откройте её и пришлите это туда.
blocks-act = существо { $names }

## What was read

blocks-read = 🧬 Вот что я прочёл
blocks-entry = { $state ->
        [unsound] ❓ { $name }
        [same] ▫️ { $name } — без изменений
        [changed] ♻️ { $name } — { $side ->
            [enemy] известный враг
           *[minion] известный вид
        }, изменится
       *[new] ➕ { $name } — { $side ->
            [enemy] новый враг
           *[minion] новый вид
        }
    }
blocks-nameless = Без имени
blocks-tier = { $number } УС
blocks-hp = ❤️ { $number }
blocks-armor = 🛡 { $number }
blocks-as-prisoner = В плену: { $need }
blocks-size = размер { $number }
blocks-discipline = дисциплина { $number }
blocks-was = Было: { $stats }
blocks-no-traits = без свойств
blocks-changes-side = { $side ->
        [enemy] Станет врагом: нанимать его будет нельзя.
       *[minion] Перестанет быть врагом: его можно будет нанять.
    }
blocks-forms = 🔤 { $few }, { $many }, бьёт { $accusative }
blocks-trait-read = ⚙️ «{ $name }» будет работать так:
blocks-trait-note = 📝 «{ $name }»: не знаю, как считать «{ $text }».
blocks-guess = 🎯 Моя догадка, которую можно взять кнопкой:
button-take-guess = 🎯 { $name }
blocks-trait-bare = 📝 «{ $name }»: не знаю такого свойства.
blocks-notes-how = Всё с пометкой 📝 станет заметкой: напомню о ней перед боем, а в /очередь её можно сделать правилом.
blocks-trait-changes = ⚠️ «{ $name }» изменится у всех, у кого оно есть.
blocks-confirm = Пока ничего не изменилось. Поправить можно ответом: «Гоблин: хиты 6», а склонение — «Гоблин: 5 гоблинов».
blocks-nothing-new = Нового здесь нет: всё уже в игре.
button-as-enemy = 🔵 Это враги
button-as-creature = 🔴 Это свои, для найма
button-new-species = ➕ { $name } — отдельный вид
button-skip-block = ⏭ Пропустить его

## Problems and remarks

blocks-field-tier = УС
blocks-field-hp = хиты
blocks-field-armor = броня
blocks-field-size = размер
blocks-field-discipline = дисциплина
blocks-field-cost = цена в мотивации
blocks-field-prefers = порядок мотиваций
blocks-field-weapon = оружие
blocks-missing = ❗ Не указано: { $fields }.
blocks-bad-number = { $field }: «{ $text }» не годится, нужно целое число от { $least } до { $most }.
blocks-bad-tastes = Не разобрал порядок мотиваций: нужны 💀👑🗞🪙 или их названия, по одному разу.
blocks-lost-signs = Значки мотиваций при сохранении стали вопросами. Сохраните файл как .xlsx или в UTF-8, или ответьте мне здесь.
blocks-few-tastes = Порядок мотиваций указан не до конца.
blocks-no-name = У этого блока нет названия.
blocks-bad-name = Название должно быть из букв, без цифр, до 40 знаков: иначе я спутаю его с числом в приказе.
blocks-name-taken = Это название занято.
blocks-bad-weapon = «{ $text }» не годится как название оружия.
blocks-no-reach = Не знаю оружия «{ $text }».
blocks-no-damage = У оружия «{ $text }» не указан вид урона.
blocks-bad-trait = Свойство «{ $text }» слишком длинное или сложное.
blocks-many-traits = Свойств может быть не больше { $most }.
blocks-weapon-aside = Пропускаю «{ $text }»: оружие у существа одно, и своих бонусов у него нет. Бонус можно дать свойством.
blocks-weapon-is = «{ $text }» считаю оружием «{ $name }».
blocks-trait-is-standard = «{ $name }» работает по книге правил, а «{ $text }» я пропускаю. Чтобы работало по-вашему, назовите свойство иначе.
blocks-known-as = У вас написано «{ $name }»: так зовут и этот вид.
blocks-stays-ours = Это вид для найма, и он им останется. В набег его можно послать и так.
blocks-twice = Описан дважды. Где описания расходятся, беру последнее.
blocks-unread = Не понял и пропускаю: «{ $text }».
blocks-title = «{ $text }» считаю заголовком.
blocks-column = Не знаю таких столбцов и пропускаю: { $text }.

## Questions

blocks-ask-tier = { $name }: какой уровень силы (УС)?
blocks-ask-hp = { $name }: сколько хитов? Нажмите или ответьте числом.
blocks-ask-armor = { $name }: какая броня? Нажмите или ответьте числом.
blocks-ask-size = { $name }: какой размер?
blocks-ask-discipline = { $name }: какая дисциплина?
blocks-ask-cost = { $name }: сколько мотивации требует? Нажмите или ответьте числом.
blocks-ask-prefers = { $name }: что его манит сильнее всего из этого?
blocks-ask-weapon = { $name }: чем сражается? Нажмите или назовите своё оружие.
blocks-ask-reach = { $name }: как далеко бьёт { $text }?
blocks-ask-damage = { $name }: какой урон наносит { $text }?
blocks-ask-traits = { $name }: перечислите свойства заново.
blocks-ask-name = { $name }: как его назвать?
button-reach-melee = Ближний бой
button-reach-polearm = Древковое
button-reach-shooting = Стрелковое
button-same-weapon = Это { $name }
button-damage = { $type ->
        [slashing] Рубящий
        [blunt] Дробящий
        [piercing] Колющий
        [fire] Огонь
        [acid] Кислота
        [cold] Холод
        [lightning] Молния
        [poison] Яд
       *[holy_water] Святая вода
    }

## Receipts, and traits that are only notes

blocks-taken = 🧬 Бестиарий изменён
blocks-unworded = 📝 Свойства-заметки ждут формулировки: /очередь
matter-trait = 📝 Свойство «{ $name }» пока только заметка.
matter-trait-secret = 📝 Одно тайное свойство пока только заметка.
button-word-trait = ✍️ Сформулировать свойство
button-keep-note = 📝 Оставить заметкой
blocks-word-trait = Ответьте, что делает это свойство, коротко и с числами: «+1 к броне», «при попадании цель получает 1 урон каждый раунд».
blocks-left-as-note = 📝 Останется заметкой. Напомню о ней перед боем.
refusal-trait-is-settled = С этим свойством уже всё решено.
refusal-too-many-blocks = За один раз я читаю не больше { $most } существ. Пришлите их частями.
refusal-blocks-too-long = За один раз я читаю не больше { $most } знаков. Пришлите бестиарий частями.
refusal-too-much-own-content = Своих видов, видов оружия и свойств в кампании может быть не больше чем по { $most }.
refusal-blocks-during-battle = Идёт бой, а посреди боя правила не меняют. Нажмите ещё раз после итогов хода.
refusal-blocks-change-nothing = Всё это уже в игре.
file-no-stat-blocks = не нашёл здесь существ. В таблице нужна строка заголовков, например: Название, УС, Хиты, Броня, Мотивация, Оружие.
file-not-xlsx = не открывается как таблица. Сохраните её как .xlsx или .csv, без пароля.
file-sheet-too-large = таблица слишком велика. Оставьте в файле только бестиарий или сохраните его как .csv.
