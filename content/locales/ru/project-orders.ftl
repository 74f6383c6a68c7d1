## Choosing a project

project = { $craft ->
        [forge] ковка
        [doctrine] доктрина
        [ritual] ритуал
        [enchant] зачарование
        [invent] изобретение
        [trait] свойство
       *[other] поправка
    } «{ $name }»
craft-menu = { $craft ->
        [forge] Кузница
        [doctrine] Доктрина
        [ritual] Ритуал
        [enchant] Зачарование
        [invent] Изобретение
       *[other] Свойство
    }
craft-about-forge = Кузница улучшает оружие и броню и строит осадные машины.
craft-about-doctrine = Доктрина меняет повадки армии. Она одна, и бойцы принимают её постепенно.
craft-about-ritual = Ритуалы культа действуют все сразу и чаще всего приносят мотивацию.
craft-about-enchant = Маг зачаровывает оружие, придумывает заклинания и выводит новых тварей.
craft-about-invent = Вор мастерит ловушки, бомбы и машины, а склад пополняется сам.
which-craft = Чем займётесь? Проект занимает приказ этого хода.
craft-how = Готовые проекты одобрения не ждут. Свой можно описать прямо в ответ на это сообщение.
not-your-craft = { $craft } — ремесло другого Лорда: { $seat }.
other-craft = Этот проект из другого ремесла, поэтому приказ не записан.
sample-or-own = «{ $text }» — это готовый проект как есть? Приказ пока не записан.
describe-it = Расскажите, что делает «{ $name }»: напишите в ответ на это сообщение. Приказ пока не записан.
examples-title = 💡 Что придумывали другие
examples-how = Любой пример можно взять целиком или переделать. Решает мастер.
sample-stock = Готовый проект: одобрение не нужно.
sample-example = Это пример: нужно одобрение мастера.
sample-owner = Взяться за него может { $seat }.
forge-armor = доспехи
forge-limits = Один ход — один шаг: +{ $step } в сумме. Выше +{ $total } ничего не выковать.
forge-line = { $name }: у { $count } { $count ->
        [one] бойца
        [few] бойцов
       *[other] бойцов
    }
forge-so-far = уже { $bonuses }
forge-how = Что куём? Можно и словами: /ковать мечи +1 к урону
forge-story = Остальные слова я сохранил как описание: правил они не добавляют.
forge-which-step = Какой шаг? Одобрение не нужно.
forge-no-step = Числа тут уже на пределе. Но можно придумать оружию особое свойство.
bonus = { $amount } { $stat ->
        [hit] к попаданию
        [damage] к урону
       *[other] к броне
    }
unnamed-project = { $craft ->
        [forge] Поковка
        [doctrine] Доктрина
        [ritual] Ритуал
        [enchant] Опыт
        [invent] Чертёж
       *[other] Причуда
    } №{ $number }
based-on = На основе проекта «{ $name }».
strategy-extra = Он идёт сверх приказа этого хода, взамен отклонённого.
turn-spare-order = Сверх приказа можно подать ещё один проект.
project-starts = { $turns ->
        [1] Вступит в силу к боям этого хода.
       *[other] Осталось ходов работы: { $turns }. Приказ будет повторяться сам.
    }
project-needs-orders = Осталось ходов работы: { $turns }. В этом ходу Лорд занят другим.
nothing-changed = Ничего не изменилось.
button-project = 🛠 Проект
button-own-idea = ✍️ Своя идея
button-own-trait = ✍️ Своё свойство
button-my-own-idea = ✍️ Нет, это моя идея
button-as-own-trait = ✍️ Предложить как своё свойство
button-examples = 💡 Примеры
button-cult = 🏷 Назвать культ
button-take-stock = ✅ Взять
button-take-example = 📨 Предложить как есть
button-change-sample = ✏️ Взять за основу
button-mended = Исправить на «{ $guess }»
button-as-written = 📨 Оставить мастеру как есть
button-language = 📖 Шпаргалка
button-details = 📖 Подробнее

## A proposal's receipt and card

proposal = заявка №{ $number } «{ $name }»
proposal-secret = тайная заявка №{ $number }
proposal-in-private = Заявка №{ $number } тайная. Автор и мастер увидят её в личке: /заявка { $number }
proposal-filed = 📨 { $proposal } ждёт мастера ({ $master }) и пока ни на что не влияет.
proposal-refiled = 📨 { $proposal } снова у мастера ({ $master }).
proposal-edited = 📨 { $proposal } обновлена и ждёт мастера ({ $master }).
card-proposal = 📥 Заявка №{ $number } · { $author }
reading = Я понял так:
unread = ❓ Не прочитал: «{ $text }»
unread-all = ❓ Правил в этих словах я не разобрал.
guess = ❔ Похоже, правило такое:
guess-rest = 📝 В догадку не вошло, останется заметкой мастеру: «{ $text }»
guess-how = Если так, нажмите «Всё верно»: без этого догадка не войдёт в заявку. Если нет, поправьте кнопками.
guess-taken = ✅ Правило внесено в заявку.
guess-taken-by-master = ✅ { $proposal }: мастер подтвердил догадку. Решение ещё впереди.
guess-settled = ✏️ Автор подтвердил правило, можно решать.
approved-as-note = 📝 Это заметка: сама она не работает, что из неё выйдет, решает мастер.
guess-none = 💡 Если похоже на что-то из кнопок, начните с этого: числа и условия поправим.
guess-unconfirmed = Эту догадку ещё никто не подтвердил («Всё верно»). Если одобрить без этого, затея станет заметкой мастеру и сама работать не будет.
guess-unconfirmed-rest = Эту догадку ещё никто не подтвердил («Всё верно»). Если одобрить без этого, работать будет только вот что:
guess-unconfirmed-note = 📝 Заметкой мастеру станет: «{ $text }»
guess-all-read = ❔ Остальное, похоже, не правило: «{ $text }». Если одобрить сейчас, оно станет заметкой мастеру, а после «Всё верно» — нет.
refusal-guess-gone = Эта догадка уже не в ходу: её приняли, заявку изменили или по ней есть решение. Посмотреть: /заявка
unread-note = Это станет заметкой мастеру, слово в слово. Напомню о ней { $when }.
note-at-deployed = перед каждым боем
note-at-battle_over = после каждого боя
note-at-turn_start = в начале каждого хода
note-at-turn_end = в конце каждого хода
note-at-used = по приказу «применить»
note-at-started = один раз, при запуске
touches = 👥 { $craft ->
        [doctrine] Коснётся, когда обратятся все
       *[other] Коснётся
    }: { $whom }.
touches-nobody = 👥 В нынешней армии это никого не коснётся.
breach-forge_step = ⛔ Предел кузницы: за один шаг не больше +{ $most }, а здесь +{ $value } (особое свойство считается за +1).
breach-forge_total = ⛔ Предел кузницы: всего не больше +{ $most } { $stat ->
        [hit] к попаданию
        [damage] к урону
       *[other] к броне
    }, а выйдет +{ $value }.
breach-attacks = ⛔ Предел атак: без кубиков за раунд положена { $most }, а здесь { $value }.
caution-bonus_cap = ⚠️ Бонус { $stat ->
        [hit] к попаданию
       *[other] к урону
    } упрётся в потолок +{ $limit }: выше он не поднимется.
caution-unbounded_pool = ⚠️ Мотивация будет расти без конца. Остановит только предел: +{ $limit } с одного эффекта.
caution-unbounded_army = ⚠️ Даровая армия будет расти без конца. Остановит только предел: { $limit } с одного эффекта.
caution-routs = 🚨 Это правило само выигрывает любой бой: враг выбывает весь и без бросков.
caution-invulnerable = 🚨 Это правило само выигрывает любой бой: армию нельзя убить.
caution-void = ⚠️ Это правило ничего не меняет: все его поправки нулевые.
trial-enemy = 🔮 Проба{ $turns ->
        [0] {""}
        [one] {" "}через { $turns } ход
        [few] {" "}через { $turns } хода
       *[other] {" "}через { $turns } ходов
    }{ $even ->
        [yes] , враг равный
       *[no] {""}
    } ({ $enemy }):
trial-no-army = Армии пока нет, в пробе за неё { $creatures }.
trial-odds = победа { $before } → { $after }, потери { $lost_before } → { $lost_after }.
trial-same-odds = победа около { $before } и с проектом, и без: разницы проба не уловила.
trial-might = С проектом армии по силам враг на { $more }% больше.
trial-outright = 🚨 Похоже, это выигрывает любой бой: армия устояла и против врага в { $times } { $times ->
        [few] раза
       *[other] раз
    } больше.
trial-idle = ⚠️ В пробных боях правило ни разу ничего не изменило. Либо ему нужен особый случай, либо оно не работает.
stack = 📚 Уже { $count ->
        [one] действует { $count } бонус
        [few] действуют { $count } бонуса
       *[other] действуют { $count } бонусов
    }: { $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }. С этим выйдет до { $totals }.
stack-total = { $amount } { $stat ->
        [hit] к попаданию
        [damage] к урону
        [armor] к броне
        [hp] к хитам
       *[attacks] к числу атак
    }
stack-capped = { $total } (потолок +{ $cap })
stack-finale = 🏁 Финальный штурм, будь он сегодня: без бонусов { $none }, с нынешними { $now }, с этим { $then }.
stack-might = 🏁 Сила армии от бонусов: { $now }%, с этим { $then }%.
stack-copied = 🕵️ Общих прибавок больше двух: эту Орден скопирует, и враг будет крепче, чем в расчёте.
stack-hopeless = Финальный штурм ей пока не по зубам и так.
worth-fair = 💰 «{ $name }»: по силе в бою стоит около { $fair }, цена { $asked } честная.
worth-cheap = ⚠️ «{ $name }»: по силе в бою стоит около { $fair }, а просят всего { $asked }.
worth-dear = 💰 «{ $name }»: по силе в бою стоит около { $fair }, за { $asked } дороговато.
worth-unbeaten = 🚨 «{ $name }»: в пробе этих тварей никто не одолел. Стоят не меньше { $fair }, а просят { $asked }.
outlook-came = 👥 За { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } в армию придут: { $creatures }.
outlook-promoted = 👥 За { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } в уровне вырастут бойцы: { $count }.
outlook-use-came = 👥 Один обряд{ $option } приведёт в армию: { $creatures }.
outlook-lasting = 🧬 { $count ->
        [0] Перемены остаются с бойцом навсегда.
       *[other] Бойцов, которых проба изменила навсегда: { $count }.
    } Предел на каждого: хиты +{ $hp }, броня +{ $armor }, новые свойства — { $traits }.
outlook-raid-delay = 🗓 Отложенный набег не пропадает: он придёт первой волной, даже вместе со следующим. Финальный штурм не отложить.
outlook-raid-lure = 🗓 Приманенный набег — лишний бой: и потери, и опыт. В шансы он не входит.
outlook-raid-scout = 🗓 Разведка шансов сама не меняет, но выдаёт игрокам врагов, которых вы скрыли.
outlook-now = ⚖️ Мотивация сразу: { $changes }.
outlook-peace = ⚖️ Мотивация за { $turns } { $turns ->
        [one] мирный ход
        [few] мирных хода
       *[other] мирных ходов
    }: { $changes }.
outlook-battle = ⚖️ Мотивация после пробного боя: { $changes }.
outlook-then-battle = ⚖️ А ещё через ход, с боем: { $changes }.
outlook-use = ⚖️ Один обряд{ $option }: { $changes } к свободной мотивации.
outlook-as-before = как без проекта
outlook-deficit = ⚠️ Возникнет нехватка: { $amounts }.
outlook-nothing = 🔮 На пробе ни шансы, ни мотивация не изменились.
outlook-hangover = ⚠️ После боя запросы армии вернутся к прежним. Если все выживут, не хватит { $amounts }.
status-pending = ⌛ Ждёт решения мастера.
status-returned = ↩️ Возвращена автору.
status-offered = 🤝 Условия мастера: { $terms }.
status-approved = ✅ Одобрена. Осталось ходов работы: { $turns }.
not-yet = «{ $name }» пока не действует, приказ не выполнен.
not-yet-species = Вид «{ $name }» ещё не выведен, приказ не выполнен.
not-yet-close = Проект вступит в силу в конце этого хода, а распоряжаться им можно будет со следующего.
not-yet-approved = Проект одобрен, осталось ходов работы: { $turns }.
not-yet-pending = Заявка ещё ждёт мастера.
not-yet-returned = Заявка ждёт ответа автора.
past-approved = ✅ Одобрена и вступила в силу.
past-rejected = ❌ Отклонена.
past-withdrawn = 🗑 Отозвана.
plan-state = { $status ->
        [pending] ждёт мастера
        [returned] ждёт автора
       *[other] одобрено
    }
masters-comment = 🎩 «{ $text }»
terms-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } работы
terms-price = цена { $price } навсегда
terms-menu =
    На каких условиях одобрить? { $proposal } вернётся к автору за согласием.
    Можно и словами: /одобрить { $number } 2 хода, 3 золота: комментарий
return-prompt = { $proposal } вернётся к автору. Что поправить? Напишите в ответ на это сообщение.
override-sure = Заявка №{ $number } выходит за пределы правил, поэтому пока не одобрена.
proviso-unread = Условием могут быть только ходы работы и цена, а «{ $text }» — это что-то другое. Заявка №{ $number } пока не одобрена.
several-approve = Одобрить эти заявки?
several-reject = Отклонить эти заявки?
several-return = Вернуть эти заявки авторам?
terms-await = 🤝 { $proposal } ждёт вашего ответа. Условия мастера: { $terms }.
petition-awaits = ✋ Ждут вашего слова и ваши чудища: { $creatures }.
proposals-waiting = ⏰ Заявки ждут вашего решения
moved-edited = ✏️ { $proposal } изменена.
moved-approved = ✅ { $proposal } одобрена.
moved-offered = 🤝 { $proposal }: мастер ставит условия.
moved-accepted = 🤝 { $proposal }: условия приняты.
moved-returned = ↩️ { $proposal } возвращена на доработку.
moved-rejected = ❌ { $proposal } отклонена.
moved-withdrawn = 🗑 { $proposal } отозвана.
moved-to-stock = Проект готовый, одобрять его не нужно, так что заявка №{ $number } закрыта.
moved-restored = ♻️ { $proposal } восстановлена.
withdrawn-how = До конца хода её можно восстановить, и решение мастера сохранится.
restored-as = Всё как было: { $state }.
unanswered = ⚠️ { $proposal } ждёт вашего ответа мастеру. Без него проект не начнётся.
reminder-unanswered = ↩️ { $proposal } ждёт ответа автора: { $author }.
note-gone = 📝 Заметки мастеру больше нет.
note-stays = 📝 Остаётся и заметка мастеру: «{ $text }»
for-your-attention = Автор — { $name }.
own-decision = Мастер решает по собственной заявке.
offered-terms = Условия: { $terms }. Без согласия автора проект не начнётся.
returned-how = Приказ не пропал: после правки заявка снова уйдёт мастеру.
rejected-in-time = Приказ этого хода снова свободен.
rejected-late = Ход не пропал: сверх приказа можно подать ещё один проект.
edited-by-master = ✏️ Мастер вносит правку в вашу заявку.
button-approve = ✅ Одобрить
button-override = ⚠️ Одобрить вопреки пределам
button-reject = ❌ Отклонить
button-return = ↩️ Вернуть
button-return-as-is = ↩️ Вернуть молча
button-terms = 🤝 Условия
button-accept = 🤝 Принять условия
button-go-on = 🛠 Продолжить работу
button-revise = ✏️ Доработать
button-withdraw = 🗑 Отозвать
button-decide = 🎩 Решить (мастер)
button-in-private = 🤫 Открыть личку
button-next-proposal = 📥 Следующая заявка
button-proposals = 📥 Заявки
button-look-again = 📥 Посмотреть заявку
button-returned = ↩️ Ответить: заявка №{ $number }
button-restore = ♻️ Восстановить заявку №{ $number }
button-refile = 📨 Подать снова
button-whole-proposal = 📥 Заявка целиком
button-drop-note = ✔️ Убрать заметку
button-accept-numbered = 🤝 Принять условия №{ $number }
button-return-with-it = ↩️ Вернуть с этим замечанием
button-approve-with-it = ✅ Одобрить, это лишь комментарий
button-revise-yourself = ✏️ Поправить самостоятельно

## The workbench

bench-proposal = Что изменить?
bench-from = Что изменить? С первой же правкой проект станет вашей заявкой, и править её можно дальше.
bench-new = С чего начнём?
bench-force = Что изменить? Перед новой версией я покажу, что получится.
bench-sure = { bench-force }
rewrite-unread = ❓ В словах «{ $text }» я правил не разобрал, поэтому ничего не меняю. Числа и правила можно поправить кнопками.
button-only-a-note = 📝 Заменить всё заметкой
button-bench-breed = 🧬 Новая тварь
button-bench-build = 🧩 Правило кнопками
button-bench-write = ✍️ Дописать словами
button-bench-numbers = 🔢 Числа
button-bench-drop = ➖ Убрать правило
button-bench-text = 📄 Текст для правки
button-bench-note = 📝 Заметка мастеру
button-bench-name = 🏷 Название
button-note-done = ✔️ Уже в правилах, убрать
bench-which-drop = Какое правило убрать?
bench-which-numbers = Какое число изменить?
number-prompt = Выберите новое число или напишите его в ответ.
name-prompt = Сейчас это «{ $name }». Напишите новое название в ответ на это сообщение.
note-menu =
    📝 «{ $text }»
    Сейчас я напоминаю об этом мастеру { $when }. Когда лучше?
write-new = ✍️ Опишите затею в ответ на это сообщение: название, двоеточие и что она делает. Чего я не пойму, прочтёт мастер.
write-more = ✍️ Что добавить? Напишите в ответ на это сообщение.
write-keywords = Точнее всего я понимаю такую запись: «когда: попадание; если: цель нежить; то: урон +1».
idea-forge = «Освящённые наоборот: мечи +1 к урону по людям»
idea-doctrine = «Злорадство: +1 к попаданию по раненым»
idea-ritual = «Десятина: после победы +1 золота»
idea-enchant = «Пиявки: копья при попадании лечат 1 хит»
idea-invent = «Кривые зеркала: враги получают −1 к попаданию»
idea-trait = «Второе дыхание: после убийства лечит 2 хита»
idea-addition = «+1 к урону по нежити»
text-order = /{ $craft ->
        [forge] ковать
        [doctrine] доктрина
        [ritual] ритуал
        [enchant] зачаровать
        [invent] изобрести
       *[other] свойства
    } { $name }:
text-rewrite = /переписать { $subject }
amend-sure = Так будет в версии { $version }:
button-amend-yes = ✅ Ввести в силу
button-amend-override = ⚠️ Ввести вопреки пределам

## Patterns

guess-stock = ❔ Похоже, это готовый проект «{ $name }»:
guess-stock-differs = ⚠️ В заявке другие числа: «{ $text }». «Всё верно» их не сохранит. Чтобы вписать свои, возьмите проект за основу.
recipe-how = Так годится? Любую часть можно поправить кнопкой.
recipe-name = Как это назвать? Напишите в ответ на это сообщение.
which-pattern = На что это похоже? Числа и условия поправим потом.
which-slot = Что поправить?
which-part = Какую часть заменить или убрать?
slot-now = { $slot }? Сейчас стоит «{ $value }». Выберите другое или напишите своё в ответ.
slot-unread = ❓ Такое сюда не подходит, пока оставляю как было.
slot-fixed = При остальных условиях другое сюда не подходит.
weapon-synonym = ℹ️ Слово «{ $said }» в этой игре — «{ $name }»: правила их не различают.
slot-lord = Лорд
slot-folder = 📂 { $name }…
slot-blank = { $of ->
    [weapon] оружие
    [any_weapon] оружие
    [trait] свойство
    [number] N
   *[other] вид
    }
slot-others = Прочее
slot-scope = { $count ->
    [1] Меняем только { $parts }.
   *[other] Меняем сразу: { $parts }.
    }
made-up-name = { $of ->
    [income-gold] Золотая жила
    [income-fear] Жатва страха
    [income-power] Укрепление власти
    [income-knowledge] Кладезь знаний
    [loot-fear] Дурная слава
    [loot-power] Слава победителей
    [loot-knowledge] Уроки боя
    [bonus-damage] Тяжёлая рука
    [bonus-hit] Верный глаз
    [bonus-armor] Глухая защита
    [bonus-hp] Закалка
    [bonus-loss] Помеха
   *[other] { "" }
    }
recipe-parts = 🧩 Части: { $parts }
mend-drop = ➖ Убрать { $number } { $part }
mend-add = ➕ Добавить: { $part }
mend-swap = 🔄 Взамен: { $part }
mend-swap-part = 🔄 Взамен { $number }: { $part }
for-one-part = ✂️ Только у { $number } { $part }
button-for-all-parts = 🔗 Сразу у { $parts }
recipe-replaces = ♻️ Кнопка «Всё верно» поставит это на место нынешних правил проекта.
button-bench-mend = 🔧 Поправить или заменить
button-bench-build-more = ➕ Ещё правило кнопками
slot-die = к
refusal-patterns-clash = Вместе эти части правилом не становятся. Вернитесь на шаг и выберите другое.
refusal-too-many-patterns = В одном правиле не больше { $most } частей. Примите эти, а остальное допишите потом.
button-mend-guess = 🔧 Поправить догадку
button-only-understood = ✂️ Только понятое
button-all-patterns = 📂 Все образцы
button-other-pattern = 🔄 Другой образец
button-add-pattern = ➕ Добавить ещё
button-all-slots = ⚙️ Остальное…
button-stock-as-own = ✏️ Взять за основу своего
button-take-noted = 📝 Принять, оставив заметку
button-take-bare = ✔️ Принять без заметки
button-swap-part = 🔄 Заменить { $number }
button-only-part = 💡 Только: { $part }
button-nameless = Пусть будет «{ $name }»

## The effects in force

effects-title = ✨ Что действует
effects-none = Пока ничего. Доктрины, ритуалы и прочие затеи начинаются с команды /проект.
effects-cult = Вероисповедание: { $name }.
state-followers = последователей { $count } из { $army }
state-old-doctrine = прежняя доктрина, осталось верных: { $count }
state-note = 📝 заметка, решает мастер
state-with-note = 📝 с заметкой мастеру
state-performed = обряд в этом ходу совершён
state-performable = можно совершить обряд
state-through = действует по ход { $turn }
state-gained = уже принесло { $changes }
effect-origin = { $owner } · с хода { $turn }{ $version ->
        [1] {""}
       *[other] {" "}· версия { $version }
    }
effect-found = Добыча
effect-masters = 🎩 Мастер
effect-words = Слова автора: «{ $text }»
effect-amended = ✏️ Мастер меняет «{ $name }»: теперь действует версия { $version }.
effect-retired = 🗑 Мастер упраздняет «{ $name }». Что получено навсегда, остаётся.
effect-gone = Уходят: { $creatures }. Вернулось { $refund }.
renamed = Прежнее название: «{ $old }».
version = Версия { $version }:
retire-sure = Упразднить «{ $name }»? Причину можно написать в ответ на это сообщение.
which-effect = Что именно?
adjustments-lifted = 🎩 Поправки на бои этого хода сняты.
cult-prompt = Сейчас культ зовётся «{ $name }». Напишите новое имя в ответ на это сообщение.
cult-named = 🕯 Отныне культ зовётся «{ $name }». Несогласных ждут на алтаре.
mark-menu = Что произошло? Эффекты, которые этого ждут, сработают сразу.
mark-object = С чем это случилось? Напишите в ответ, например: алтарь Зари. Одно и то же дважды не считается.
spoil-gear = на склад: «{ $name }»
button-effects = ✨ Эффекты
button-versions = 🕰 Версии
button-amend = ✏️ Изменить
button-retire = 🗑 Упразднить
button-retire-yes = Да, упразднить
button-mark-as-is = Отметить без названия
button-adjust = 🎚 Поправка к бою
button-adjust-more = 🎚 Ещё поправка

## Rites, abilities and gear

use-menu = Что применить? Приказ хода на это не тратится.
use-nothing = Применять пока нечего: обряды и умения появляются из проектов и свойств.
ability-own = Это делается лично: первым действием в ближайшем бою, а в паузе боя — следующим.
ability-armys = Когда бойцам этим пользоваться?
pick-whom = На кого?
pick-nobody = Указать сейчас не на кого.
pick-last = 🎯 Выбор: { $who }.
pick-default = Без указания достанется самому сильному, лечение — самому израненному, а вред своим — самому слабому.
button-pick-anyone = ✨ Не указывать
picked = 🎯 «{ $name }», выбор: { $who }.
refusal-picks-nobody = «{ $effect }» само решает, на кого действовать.
refusal-unfit-pick = Для «{ $effect }» этот выбор не годится.
rite-which = Какой обряд совершить?
rite-option = Обряд: { $option }.
rite-sure = Обряд можно совершить раз в ход.
altar-fit = В жертву годятся: { $creatures }.
altar-nobody = В жертву сейчас никто не годится.
altar-chosen = 🔪 Выбраны: { $creatures }.
opening-set = { $seat } начнёт ближайший бой так: «{ $name }»{ $how }.
carriers = В бой понесут: { $whom }.
carriers-ahead = Выдадут, как только будет готово.
carriers-none = Сейчас нести это в бой некому.
carriers-no-stock = На складе пока пусто.
equip-menu = Кому выдавать «{ $name }»? Нескольких можно перечислить в ответ, лучших первыми.
equipped = 🎒 «{ $name }» получают: { $whom }.
equipped-auto = 🎒 «{ $name }» раздаёт интендант, как сочтёт нужным.
equipped-nobody = 🎒 «{ $name }» остаётся на складе.
consent-asked-sacrifice = { $owner }, нужно ваше слово. { $asker } хочет положить на алтарь ваших чудищ («{ $rite }»): { $creatures }.
consent-refused-sacrifice = { $name } против. Алтаря избегают: { $creatures }.
consent-given-sacrifice = { $name } разрешает. На алтарь идут: { $creatures }.
button-use = ▶️ Применить
button-use-now = ✨ Пустить в ход
button-fight-and-use = ⚔️ Выйти на бой и применить
button-rite = 🕯 Обряд
button-perform = 🕯 Совершить
button-choose-victims = 🔪 Выбрать жертв
button-equip = 🎒 Кому выдать
button-equip-auto = 🔄 Автоматически
button-equip-nobody = Никому
button-cancel-extra = Второй проект: { $order }

## Refusals

refusal-which-proposal = Не понял, о какой заявке речь. Например: { $usage }
refusal-no-such-effect = Не нашёл «{ $text }» среди того, что действует.
refusal-several-effects = Под «{ $text }» подходит сразу несколько эффектов. Выберите нужный кнопкой.
refusal-cannot-join = Это не получается приставить к тому, что уже есть в проекте. Перепишите его целиком или подайте отдельный.
refusal-adjust-needs-sign = Поправка прибавляет или отнимает, а не задаёт значение. Напишите со знаком: «+1 к броне».
refusal-mark-denied = Тут есть «не», поэтому я ничего не отметил.
refusal-no-rite-for-victims = Приносить жертвы пока некуда: сначала Клирик должен ввести такой ритуал.
refusal-no-such-prisoners-for-rite = Таких пленных не хватает. В темнице: { $text }.
refusal-no-gear = Снаряжения, которое можно раздать, пока нет.
refusal-store-is-full = «{ $effect }»: склад полон, больше { $most } не поместится. Награда не выдана.
refusal-too-few-prisoners-for-rite = Столько пленных нет: в темнице { $count }.
refusal-adjust-unclear = Нужны одна сторона, одно число и то, что оно меняет. Например: { $usage }
refusal-adjust-one-enemy = Поправка даётся всем врагам сразу, а не одному виду.

## Help

help-project = заняться проектом своего класса
usage-project = /проект
help-forge = улучшить оружие или броню (Файтер)
usage-forge = /ковать мечи +1 к урону
help-doctrine = ввести доктрину, готовую или свою (Файтер)
usage-doctrine = /доктрина Злорадство: +1 к попаданию по раненым
help-ritual = добавить культу ритуал (Клирик)
usage-ritual = /ритуал жертвоприношения
help-enchant = чары, заклинание или новая тварь (Маг)
usage-enchant = /зачаровать ледяная скорбь
help-invent = ловушка, бомба или машина (Вор)
usage-invent = /изобрести кислотная бомба
help-equip = кому выдавать снаряжение со склада
usage-equip = /снарядить гоблинов бомбами
help-effects = что сейчас действует и что на складе
usage-effects = /эффекты
help-cult = дать культу имя (Клирик)
usage-cult = /культ Свидетели Конца
help-proposal = карточка заявки
usage-proposal = /заявка 1
help-add = дописать правило в заявку
usage-add = /дополнить 1 +1 к урону по нежити
help-rewrite = переписать заявку; мастеру — и действующий эффект
usage-rewrite = /переписать 1 +1 к попаданию по раненым
help-revise = изменить заявку кнопками
usage-revise = /доработать 1
help-accept = принять условия мастера
usage-accept = /принять 1
help-withdraw = отозвать свою заявку
usage-withdraw = /отозвать 1
help-restore = вернуть в дело отозванную заявку
usage-restore = /восстановить 1
help-approve = одобрить заявку, можно с условиями
usage-approve = /одобрить 1
help-reject = отклонить заявку
usage-reject = /отклонить 1 слишком сильно
help-return = вернуть заявку на доработку
usage-return = /вернуть 1 добавьте цену
help-retire = упразднить действующий эффект
usage-retire = /упразднить Веселье: хватит веселья
help-mark = отметить осквернение или другое событие
usage-mark = /отметить осквернение алтарь Зари
help-adjust = поправка на бои этого хода
usage-adjust = /поправка врагам -1 к попаданию
help-ruled = отметить, что заметка учтена
usage-ruled = /учтено Туман: герои заблудились
help-rules = любое правило, свойство или эффект
usage-rules = /правила эшелоны
