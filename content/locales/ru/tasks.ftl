## Buttons

button-own-mission = ✍️ Своё задание
button-as-own-mission = 🎭 Открыть свою сцену
button-regents-work = Работа регентов
button-join-venture = 🤝 В сцену { $number }
button-go-along = 🤝 Пойти вместе
button-what-it-does = 📖 Что это даёт
button-mission-card = 🎁 Награда и способы
button-roll-d20 = 🎲 к20
button-reward = 🏆 Награда: сцена { $number }
button-reward-give = ✅ Выдать
button-reward-xp = { $xp } опыта
button-reward-anyway = Всё равно выдать { $xp }
button-reward-less = Выдать { $xp }, без потерь
button-encounter = ⚔️ Стычка: сцена { $number }
button-encounter-off = Отменить стычку

## Refusals

refusal-no-such-mission = Задания { $number } на доске нет.
refusal-no-such-approach = Способов у этого задания всего { $most }.
refusal-not-your-work = Это работа другого Лорда ({ $seat }). Когда за неё возьмутся, можно будет пойти вместе.
refusal-leader-chooses = Способ выбирает тот, чья это работа: { $seat }.
refusal-nobody-to-go-with = { $seat }, насколько я вижу, никуда не собирается.
refusal-no-such-venture = Сцены { $number } сейчас нет.
refusal-in-no-venture = { $seat } сейчас не в сцене, а стычка бывает только там. Напасть на Подземелье: /набег
refusal-no-ventures = Сейчас нет ни одной сцены. Напасть на Подземелье: /набег
refusal-regent-has-no-task = { $seat } — регент, награждать некого. Мотивацию выдаёт /выдать
refusal-number-of-what = { $number } — а чего? Например: 2 опыта, +3 золота.

## Help

help-mission = взять задание с доски или придумать своё
usage-mission = /задание подкупить звонаря
help-troops = кого взять с собой на задание
usage-troops = /отряд 3 гоблина и крыса
help-reward = закончить сцену наградой
usage-reward = /награда Аня 1 опыт, +3 золота: дневник у нас
help-encounter = добавить в сцену бой
usage-encounter = /стычка Аня 2 рыцаря
