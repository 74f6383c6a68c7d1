## The army and the pool

army-title = 🛡 Армия: { $count }
army-line = { $band } · { $figures } · занято { $held }
figure-hit = { $values } к попаданию
figure-damage = { $values } к урону
figure-die = урон d{ $values }
figure-attacks = атак: { $values }
army-empty = Никого. Только эхо и сквозняк.
creatures-counted = { $count } { $count ->
        [one] существо
        [few] существа
       *[other] существ
    }
army-brief = Армия: { $army }
pool-title = ⚖️ Мотивация
pool-line = { $sign } { $currency }: свободно { $free } из { $capacity }
pool-how = Каждый уровень Лорда даёт { $each } мотивации. Она не копится и не сгорает: чудище занимает её, пока служит, а погибнув или уйдя, возвращает.
deficit = ⚠️ Не хватает { $amounts }. В конце хода чудищам предложат другую мотивацию, а если её нет — новички дезертируют.
hired = Наняты: { $creatures } за { $cost }.
hired-dear = Найм можно отменить.
dismissed = Уволены: { $creatures }. Вернулось { $refund }.
consent-silence = Молчание до конца хода — знак согласия.
granted = 🎁 Мастер навсегда меняет запас мотивации: { $changes }.
grant-menu = Какую мотивацию выдать или отнять?
grant-how-much = { $currency }: сколько? Можно ответить своим числом.

## Menus and cards

stats = ❤️ { $hp } · 🛡 { $armor } · { $weapon }
hire-menu = 👹 Кого нанять?
hire-all = На свободную мотивацию можно нанять: { $creatures }. Это { $cost }: каждому его любимая, без переплаты и вражды.
hire-all-none = Без переплаты и вражды нанять больше некого.
not-a-prisoner = Это не пленные, а ваши миньоны. Уволить их?
dismiss-menu = Кого уволить? Служат: { $army }.
take-back-menu = Нанятых в этот ход можно отпустить: мотивация вернётся целиком.
how-many-to-hire = Сколько нанять?
how-many-to-dismiss = В армии { $creatures }. Сколько уволить?
price = { $creatures } — сейчас это { $cost }.
price-partly = На всех ({ $creatures }) мотивации не хватит. По карману { $possible } за { $cost }.
price-none = { $creatures } — сейчас не по карману.
price-dear = ⚠️ Любимой мотивации на всех нет, остальное идёт по курсу до 1 к { $rate }: выходит { $paid } вместо { $plain }.
price-each = { $name }: { $need }. Хватит на { $most }.
price-no-room = Для всех нет места: в Подземелье помещается не больше { $largest } существ.
need = нужно { $cost } мотивации, вкусы: { $prefers }
rates-how = Первая мотивация идёт по курсу 1 к 1. Если она кончилась, вторая — 1 к 2, третья — 1 к 3, четвёртая — 1 к 4. Я считаю сам.
bestiary-title = 📚 Бестиарий
unmet = 🤫 О врагах я рассказываю только после первой встречи.
unmet-for-master = 🤫 Врагов, которых Лорды ещё не встречали, покажу вам в личке.
species-body = Уровень силы (УС) { $tier } · размер { $size } · { $stats }
reach-melee = Бьёт только в упор, из первого эшелона.
reach-polearm = Достаёт через один эшелон.
reach-shooting = Стреляет по любому эшелону.

## Needs and consent

hired-discount = ✨ Скидка: { $effects }.
hired-freed = Вернулось { $freed }.
repriced = ⚖️ Запросы армии изменились. Свободная мотивация: { $changes }.
repriced-by = ⚖️ Запросы армии изменились ({ $effects }). Свободная мотивация: { $changes }.
feud = ⚠️ { $effect }: { $hater } не выносит вид «{ $hated }» и каждую ночь будет убивать по одному.
consent-asked-dismiss = { $owner }, нужно ваше слово. { $asker } хочет уволить ваших чудищ: { $creatures }.
consent-refused-dismiss = { $name } против. На службе остаются: { $creatures }.
consent-given-dismiss = { $name } разрешает. Уволены: { $creatures }. Вернулось { $refund }.
consent-asked-enlist = { $owner }, нужно слово мастера. { $asker } хочет завербовать пленных: { $creatures }.
consent-refused-enlist = { $name } против. В темнице остаются: { $creatures }.
consent-given-enlist = { $name } разрешает. Пленные переходят на сторону зла.
temperament-never = Кубики не тратит. Условий в приказе держит: { $discipline }.
temperament-burn = Кубики жжёт сразу. Условий в приказе держит: { $discipline }.
temperament-steady = Тратит по кубику в раунд. Условий в приказе держит: { $discipline }.
temperament-thrifty = Кубики бережёт. Условий в приказе держит: { $discipline }.

## Prisoners

prisoners-title = ⛓ Пленные: { $count }
prisoners-none = Темница пуста. В плен попадают те, кого догнали при бегстве.
prisoners-how = Пленные ничего не стоят. Их можно отпустить или, с разрешения мастера, нанять.
prisoners-enlist = Кого завербовать? В темнице: { $creatures }.
prisoners-release = Кого отпустить? В темнице: { $creatures }.
how-many-prisoners = В темнице { $creatures }. Сколько?
released = 🕊 Отпущены: { $creatures }. Пусть расскажут остальным.

## Replies

which-creature = «{ $text }» — это кто именно?
unknown-creature = Не знаю существа «{ $text }». Ничего не изменилось.
passed-over = Слова «{ $text }» на приказ не влияют.
corrected = С поправкой выходит: { $creatures }. Так?
everyone = все виды
share = { $name } ({ $divisor ->
        [1] целиком
        [2] половина
        [3] треть
       *[other] четверть
    })
share-loose = Кого именно, я не уверен. У меня выходит: { $creatures }. Если не так, назовите виды и числа.
whom-to-spare = Кого оставить?
swap-needs-consent = Этих чудищ нанимали не вы, поэтому нужно согласие: { $owners }.
swap-offer = Уволить: { $going }. Нанять: { $coming }. Выполнить?
swap-after-consent = Уволить: { $going }. Нанять: { $coming }. И то и другое — только после согласия.
swap-in-place = Взамен придут: { $coming }.
swap-agreed = { $name } не против обмена.
swap-done = 🔄 Обмен состоялся. Уходят: { $going }. Приходят: { $coming }.
swap-lapsed = Обмен ({ $going } → { $coming }) не состоялся: с тех пор изменилась армия или не стало мотивации. Всё остаётся как было.
swap-not-in-hand = Сейчас в руках другое оружие: { $weapons }. Всё равно сменить?
swap-for-whom = Уволить: { $going }. Кого нанять взамен?

## Buttons

button-dismiss = 🚪 Уволить
button-pool = ⚖️ Мотивация
button-take-back = ↩️ Отменить найм
button-hire-these = Нанять: { $creatures }
button-hire-all = 💰 На всю мотивацию
button-hire-for = Нанять за { $cost }
button-dismiss-these = Уволить: { $creatures }
button-only-these = Только: { $creatures }
button-the-rest = Только остальных
button-agree = 👍 Разрешить
button-object = ✋ Возразить
button-prisoners = ⛓ Пленные
button-enlist = 🤝 Завербовать
button-release = 🕊 Отпустить
button-everyone = Всех
button-swap = Да, поменять
button-ask-consent = Спросить согласия
button-replace-fallen = 🩹 Восполнить потери

## Refusals

refusal-cannot-afford = На всех ({ $wanted }) не хватает мотивации, никто не нанят.
refusal-army-full = В Подземелье помещается не больше { $largest } существ, никто не нанят.
refusal-hired-at-level-one = У новобранцев всегда первый уровень. Поднять его можно обучением: /обучить
refusal-dismissed-lowest-first = Уровень выбирать не нужно: первыми уходят самые слабые. Назовите только вид и число.
refusal-too-few-to-dismiss = Столько ({ $wanted }) в армии нет, никто не уволен.
refusal-creatures-gone = Этих существ в армии уже нет.
refusal-army-empty = В армии никого нет.
refusal-petition-settled = Сейчас никто не ждёт ответа: вопрос уже решён.
refusal-not-your-petition = Решать будет { $seat } или мастер.
refusal-which-petition = Вопросов несколько ({ $numbers }). Нажмите кнопку под нужным или добавьте номер.
refusal-grant-too-large = За раз можно выдать или отнять не больше { $largest }.
refusal-two-numbers = Два числа подряд: { $first } и { $second }. Оставьте одно.
refusal-number-without-name = { $number } — а кого? Назовите существо.
refusal-list-too-long = Список слишком длинный. Разбейте его на несколько приказов.
refusal-too-few-prisoners = Столько ({ $wanted }) в темнице нет. Там: { $held }.
refusal-roll-first = Число нужно точное. Сначала бросьте: /бросок { $text }
refusal-nobody-to-dismiss = Кроме них, в армии никого нет, никто не уволен.
refusal-species-locked = Вид «{ $species }» ещё не знает о Подземелье, никто не нанят. Его логово найдёт Клирик: /задание
refusal-correction-unclear = Не понял, что именно вы поправляете. Ничего не изменилось: повторите список целиком.
refusal-level-not-chosen = По уровню здесь не выбирают. Назовите только вид и число.
refusal-none-in-cells = В темнице нет никого из вида «{ $species }».
refusal-nobody-else-in-cells = Кроме них, в темнице никого нет.
refusal-nobody-fell = Восполнять некого: в прошлом ходу никто не погиб из тех, кого можно нанять.

## Help

help-hire = взять чудищ на службу
usage-hire = /нанять 3 гоблинов и крысу
help-price = узнать цену, не нанимая
usage-price = /цена 2 скелетов
help-dismiss = отпустить чудищ и вернуть мотивацию
usage-dismiss = /уволить 2 гоблинов
help-swap = уволить одних чудищ и нанять других, сменить оружие или свойство
usage-swap = /поменять крысу на гоблина
help-agree = разрешить уволить своих чудищ
usage-agree = /разрешить
help-object = не отдавать своих чудищ
usage-object = /возразить
help-army = кто служит Подземелью
usage-army = /армия
help-pool = сколько мотивации свободно
usage-pool = /мотивация
help-bestiary = все существа и их свойства
usage-bestiary = /бестиарий тролль
help-prisoners = отпустить или завербовать пленных
usage-prisoners = /пленные отпустить 2 лучников
help-release = отпустить пленных
usage-release = /отпустить 2 лучников
