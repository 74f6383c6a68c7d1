## Replies

roll-menu = Что бросаем? Можно и так: /бросок 2к6+1

## Refusals

refusal-unclear-dice = Не понял бросок «{ $text }». Пишите так: к6, 2к6, 1к20+2.
refusal-dice-count = За раз бросаю от 1 до { $most } кубиков.
refusal-dice-sides = У кубика бывает от 2 до { $most } граней.
refusal-dice-modifier = Прибавка к броску — не больше { $most }.

## Help

help-roll = бросить кубики
usage-roll = /бросок 1к20+2
