refusal-rest = Можно так: { $rest }.

## Rights and the state of the game

refusal-no-campaign = Здесь ещё нет кампании. Кто её создаст, тот и мастер: /новая
refusal-no-games = Вы пока ни в одной кампании. Займите место в группе (/играть) или начните свою здесь: /новая
refusal-no-master = У кампании ещё нет мастера.
refusal-master-only = Это может только мастер ({ $master }). Ничего не изменилось.
refusal-lords-only = Это могут только Лорды. Сначала займите место: /играть
refusal-private-only = Эта команда работает в личке со мной.
refusal-campaign-over = Эта кампания закончилась.
refusal-not-begun = Игра ещё не началась: первый ход открывает мастер. Нанимать можно уже сейчас.
refusal-not-your-seat = { $seat } — не ваше место.
refusal-too-late = Ход { $turn } закрылся раньше, чем это сообщение дошло. К новому ходу я его не применил.
refusal-not-ready = Вы ещё не нажимали «Готов».
refusal-nothing-to-cancel = Отменять нечего: приказа на этот ход нет. Нанятых отпускает /уволить
refusal-no-summary-yet = Ещё ни один ход не закрыт.
refusal-no-such-summary = Такого хода ещё не было. Последний закрытый — { $last }.

## The army

refusal-not-for-hire = «{ $species }» к Тёмным Лордам не нанимается. Никто не нанят.
refusal-grant-nothing = Ноль ничего не изменит. Например: /выдать 5 страха

## Training

refusal-none-in-army = В армии нет никого из вида «{ $species }».

## Numbers and lists

refusal-count-not-positive = Число должно быть больше нуля. Ничего не изменилось.
refusal-count-not-whole = { $number } — не целое число, а по частям чудища не служат. Ничего не изменилось.
refusal-count-too-large = { $number } — слишком большое число. Ничего не изменилось.
refusal-no-creatures = Назовите существ. Например: { $usage }

## Raids and Lords

refusal-one-of = Тут нужно что-то одно: { $text }.
refusal-too-few-raiders = Столько не убрать: таких в набеге { $present } ({ $species }). Ничего не изменилось.
refusal-too-many-picks = Свойств у Лорда не больше { $most }. Выбрать заново: /свойства сброс
refusal-unknown_trait = Свойства «{ $trait }» нет.
refusal-trait_takes_no_subject = У свойства «{ $trait }» не бывает цели.
refusal-unknown_subject = В этой игре нет таких существ: { $subject }.
refusal-unknown_kind = В этой игре нет таких существ: { $kind }.

## The formation and tactics

refusal-no-such-rank = Эшелонов четыре: 1, 2, 3 и тыл (4). Эшелона { $number } нет.
refusal-not-a-mount = На существе «{ $species }» верхом не ездят.
refusal-unknown_setting = Для «{ $trait }» можно выбрать: { $settings }.

## In and after a battle

refusal-masters-word = Это решает мастер.

## Missions and rewards

refusal-no-outing = Отряд берут на задание, а задания у вас нет. Набег встречает вся армия.
refusal-story-too-long = Слишком длинно: знаков { $length }, а помещается { $most }. Сократите и отправьте снова.
refusal-reward-xp-range = Опыта за дело дают от { $least } до { $most }. Награда не выдана.
refusal-reward-turns-range = Временная мотивация длится от { $least } до { $most } ходов. Награда не выдана.
refusal-reward-threat-range = Награда меняет угрозу не больше чем на { $most }.

## The desk

refusal-nothing-to-undo = Откатывать нечего.
refusal-sandbox-has-none = В песочнице нет ни сезона, ни угрозы, ни Сердца.
refusal-unknown-person = Не знаю, кто это: «{ $text }». Пусть человек напишет в группе /помощь, и я его запомню.
