refusal-rest = Можно так: { $rest }.

## Rights and the state of the game

refusal-no-campaign = Здесь ещё нет кампании. Кто её создаст, тот и мастер: /новая
refusal-no-games = Вы пока ни в одной кампании. Займите место в группе (/играть) или начните свою здесь: /новая
refusal-no-master = У кампании ещё нет мастера.
refusal-master-only = Это может только мастер ({ $master }). Ничего не изменилось.
refusal-lords-only = Это могут только Лорды. Сначала займите место: /играть
refusal-private-only = Эта команда работает в личке со мной.
refusal-campaign-exists = Здесь уже идёт кампания, её мастер — { $master }. Чтобы начать новую, мастер завершает эту: /завершить
refusal-campaign-over = Эта кампания закончилась.
refusal-not-begun = Игра ещё не началась: первый ход открывает мастер. Нанимать можно уже сейчас.
refusal-already-begun = Игра уже идёт, сейчас ход { $turn }.
refusal-no-lords = Нужен хотя бы один Лорд. Мастер тоже может занять место.
refusal-no-free-seats = Все четыре места заняты.
refusal-seat-taken = { $seat } — место занято, там { $holder }.
refusal-already-seated = { $seat } — это уже вы.
refusal-not-your-seat = { $seat } — не ваше место.
refusal-battle-in-progress = Идёт бой. Новый ход начнётся после него.
refusal-too-late = Ход { $turn } закрылся раньше, чем это сообщение дошло. К новому ходу я его не применил.
refusal-already-ready = Вы уже отметились. Ждём остальных.
refusal-not-ready = Вы ещё не нажимали «Готов».
refusal-nothing-to-cancel = Отменять нечего: приказа на этот ход нет. Нанятых отпускает /уволить
refusal-no-summary-yet = Ещё ни один ход не закрыт.
refusal-no-such-summary = Такого хода ещё не было. Последний закрытый — { $last }.

## The army

refusal-cannot-afford = На всех ({ $wanted }) не хватает мотивации, никто не нанят.
refusal-army-full = В Подземелье помещается не больше { $largest } существ, никто не нанят.
refusal-not-for-hire = «{ $species }» к Тёмным Лордам не нанимается. Никто не нанят.
refusal-hired-at-level-one = У новобранцев всегда первый уровень. Поднять его можно обучением: /обучить
refusal-dismissed-lowest-first = Уровень выбирать не нужно: первыми уходят самые слабые. Назовите только вид и число.
refusal-too-few-to-dismiss = Столько ({ $wanted }) в армии нет, никто не уволен.
refusal-creatures-gone = Этих существ в армии уже нет.
refusal-army-empty = В армии никого нет.
refusal-petition-settled = Сейчас никто не ждёт ответа: вопрос уже решён.
refusal-not-your-petition = Решать будет { $seat } или мастер.
refusal-which-petition = Вопросов несколько ({ $numbers }). Нажмите кнопку под нужным или добавьте номер.
refusal-grant-nothing = Ноль ничего не изменит. Например: /выдать 5 страха
refusal-grant-too-large = За раз можно выдать или отнять не больше { $largest }.
refusal-unknown-currency = Не знаю мотивации «{ $text }». Есть страх, власть, знания и золото. Например: { $usage }

## Training

refusal-top-level = Уровень { $level } — высший, тренироваться больше незачем.
refusal-too-green-to-drill = Ученик всегда ниже учителя, поэтому обучать может Лорд с уровня { $needed }. { $seat } пока на уровне { $level }.
refusal-none-in-army = В армии нет никого из вида «{ $species }».
refusal-will-not-learn = { $seat } ничему не научит вид «{ $species }»: эта мотивация у него на последнем месте.
refusal-nothing-to-learn = Вид «{ $species }» уже знает всё, чему может научить Лорд уровня { $level }.
refusal-no-pupils = { $seat } (уровень { $level }) не находит учеников: нужны существа, которые ценят эту мотивацию и хотя бы на два уровня ниже.

## Numbers and lists

refusal-count-not-positive = Число должно быть больше нуля. Ничего не изменилось.
refusal-count-not-whole = { $number } — не целое число, а по частям чудища не служат. Ничего не изменилось.
refusal-count-too-large = { $number } — слишком большое число. Ничего не изменилось.
refusal-two-numbers = Два числа подряд: { $first } и { $second }. Оставьте одно.
refusal-number-without-name = { $number } — а кого? Назовите существо.
refusal-no-creatures = Назовите существ. Например: { $usage }
refusal-list-too-long = Список слишком длинный. Разбейте его на несколько приказов.

## Dice

refusal-unclear-dice = Не понял бросок «{ $text }». Пишите так: к6, 2к6, 1к20+2.
refusal-dice-count = За раз бросаю от 1 до { $most } кубиков.
refusal-dice-sides = У кубика бывает от 2 до { $most } граней.
refusal-dice-modifier = Прибавка к броску — не больше { $most }.

## Time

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

## Raids and Lords

refusal-one-of = Тут нужно что-то одно: { $text }.
refusal-how-many = { $species } — а сколько? Добавьте число.
refusal-side_too_large = На одной стороне не больше { $limit } бойцов, а тут { $count }.
refusal-level-too-high = Уровней всего { $top }.
refusal-too-many-waves = В набеге бывает от 1 до { $most } волн.
refusal-no-raid = Набега и так нет.
refusal-too-few-raiders = Столько не убрать: таких в набеге { $present } ({ $species }). Ничего не изменилось.
refusal-raid-doubtful = Тут есть «не» или «или», поэтому набег не объявлен. Назовите точный список.
refusal-no-odds = Врагов пока не видно. Можно примериться к любым: /шансы 6 ополченцев
refusal-picks-fixed = Свойства, с которыми Лорд уже сражался, не меняются.
refusal-too-many-picks = Свойств у Лорда не больше { $most }. Выбрать заново: /свойства сброс
refusal-trait-taken = «{ $trait }» берётся только один раз.
refusal-pick-amount = Одно свойство меняется на +{ $hp } к хитам или +{ $armor } к броне.
refusal-unknown_trait = Свойства «{ $trait }» нет.
refusal-trait_takes_no_subject = У свойства «{ $trait }» не бывает цели.
refusal-unknown_subject = В этой игре нет таких существ: { $subject }.
refusal-unknown_kind = В этой игре нет таких существ: { $kind }.
refusal-natural-weapon = «{ $weapon }» — часть тела, Лорду такое не выдают.
refusal-lord-down = { $seat } ещё отлёживается. Снова в деле с хода { $turn }.

## The formation and tactics

refusal-no-such-rank = Эшелонов четыре: 1, 2, 3 и тыл (4). Эшелона { $number } нет.
refusal-which-rank = { $species } — а в какой эшелон? Строй не изменился.
refusal-rank-without-creatures = Эшелон { $rank } назван, а кто в нём — нет. Например: { $usage }
refusal-rank_too_wide = Так не встать: { $rank }-й эшелон (размер { $size }) вышел шире того, что перед ним (размер { $size_ahead }). Передний должен прикрывать задний. Ничего не изменилось.
refusal-too-few-to-place = В армии только { $present }. Строй не изменился.
refusal-placed-twice = Вид «{ $species }» назван дважды без числа. Укажите, сколько куда.
refusal-not-a-mount = На существе «{ $species }» верхом не ездят.
refusal-rider-too-large = Для этого скакуна «{ $species }» — слишком крупный седок.
refusal-mount_cannot_ride = Тот, на ком едут, сам верхом не садится.
refusal-rider_apart = Седок и скакун должны стоять в одном эшелоне, а выходит { $rider_rank }-й и { $mount_rank }-й.
refusal-too-many-directives = Больше { $most } условных приказов никто не запомнит. Сбросить старые: /тактика сброс
refusal-unclear-condition = Не понял условие. Бывают такие: «если ранены», «если хитов меньше половины», «если потери 30%», «с 3 раунда», «если есть лучники».
refusal-condition-without-order = Условие есть, а что делать — не сказано. Например: /тактика если ранены, отступать
refusal-unknown_setting = Для «{ $trait }» можно выбрать: { $settings }.

## In and after a battle

refusal-no-battle = Сейчас боя нет. Выйти в ближайший: /сражаться
refusal-not-in-battle = Посреди боя командуют только Лорды, которые в нём стоят.
refusal-lord_not_present = Этого Лорда на поле нет.
refusal-pause-over = Эта передышка уже кончилась.
refusal-target_not_present = Такой цели на поле нет.
refusal-target_is_ally = Это свои.
refusal-trait_not_borne = У вашего Лорда нет свойства «{ $trait }».
refusal-ability_spent = «{ $trait }» сейчас не применить: уже использовано или нечем платить. Выберите другое действие.
refusal-too_many_attacks = За раунд не больше { $limit } атак, считая первую.
refusal-not_enough_dice = Нужно кубиков: { $asked }, а осталось { $left }.
refusal-no-such-battle = Такого боя не было.
refusal-too-few-prisoners = Столько ({ $wanted }) в темнице нет. Там: { $held }.
refusal-masters-word = Это решает мастер.
refusal-roll-first = Число нужно точное. Сначала бросьте: /бросок { $text }
refusal-nobody-to-dismiss = Кроме них, в армии никого нет, никто не уволен.
refusal-no-recruits = В этот ход вы таких не нанимали. Прежних отпускает /уволить
refusal-pick-not-taken = Такого свойства у вашего Лорда и нет. Ничего не изменилось.

## Missions and rewards

refusal-species-locked = Вид «{ $species }» ещё не знает о Подземелье, никто не нанят. Его логово найдёт Клирик: /задание
refusal-no-such-mission = Задания { $number } на доске нет.
refusal-no-such-approach = Способов у этого задания всего { $most }.
refusal-not-your-work = Это работа другого Лорда ({ $seat }). Когда за неё возьмутся, можно будет пойти вместе.
refusal-leader-chooses = Способ выбирает тот, чья это работа: { $seat }.
refusal-nobody-to-go-with = { $seat }, насколько я вижу, никуда не собирается.
refusal-no-outing = Отряд берут на задание, а задания у вас нет. Набег встречает вся армия.
refusal-too-few-to-take = Столько ({ $wanted }) в армии нет, отряд прежний.
refusal-in-a-venture = { $seat } ещё в сцене { $number }. Дождитесь награды или бросьте её.
refusal-no-such-venture = Сцены { $number } сейчас нет.
refusal-no-ventures = Сейчас нет ни одной сцены. Напасть на Подземелье: /набег
refusal-story-too-long = Слишком длинно: знаков { $length }, а помещается { $most }. Сократите и отправьте снова.
refusal-regent-has-no-task = { $seat } — регент, награждать некого. Мотивацию выдаёт /выдать
refusal-reward-xp-range = Опыта за дело дают от { $least } до { $most }. Награда не выдана.
refusal-reward-turns-range = Временная мотивация длится от { $least } до { $most } ходов. Награда не выдана.
refusal-reward-threat-range = Награда меняет угрозу не больше чем на { $most }.
refusal-number-of-what = { $number } — а чего? Например: 2 опыта, +3 золота.

## The desk

refusal-nothing-to-undo = Откатывать нечего.
refusal-sandbox-has-none = В песочнице нет ни сезона, ни угрозы, ни Сердца.
refusal-season-length = Последним может быть ход от { $least } до { $most }.
refusal-out-of-range = Вышло бы { $value }, а можно от { $least } до { $most }. Ничего не изменилось.
refusal-no-change = Там и так { $value }.
refusal-unknown-person = Не знаю, кто это: «{ $text }». Пусть человек напишет в группе /помощь, и я его запомню.
refusal-namesakes = Под «{ $text }» подходят несколько человек. Назовите класс или выберите кнопкой.
refusal-several-seats = У игрока { $name } несколько Лордов. Назовите класс, например: { $seat }.
refusal-seat-empty = { $seat } — там и так регент.
refusal-chief-only = Мастеров выбирает только главный мастер ({ $master }).
refusal-already-master = { $name } уже ведёт эту кампанию.
refusal-not-a-deputy = { $name } не соведущий.
refusal-too-many-deputies = Соведущих бывает не больше { $most }.
refusal-nobody-fell = Восполнять некого: в прошлом ходу никто не погиб из тех, кого можно нанять.
