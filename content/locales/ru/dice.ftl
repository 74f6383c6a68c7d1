## Replies

roll-menu = Что бросаем? Можно и так: /бросок 2к6+1
roll-advantage = с преимуществом
roll-disadvantage = с помехой
roll-discarded = отброшено { $faces }
roll-hidden = 🤫 Скрытый бросок
roll-hidden-in = 🤫 Скрытый бросок в игре «{ $title }»
roll-hidden-notice = 🤫 { $name } бросает кубики за ширмой. Результат ушёл в личку.

## Refusals

refusal-unclear-dice = Не понял бросок «{ $text }». Пишите так: к6, 2к6, 1к20+2.
refusal-dice-count = За раз бросаю от 1 до { $most } кубиков.
refusal-dice-sides = У кубика бывает от 2 до { $most } граней.
refusal-dice-modifier = Прибавка к броску — не больше { $most }.
refusal-dice-operation = В броске «{ $text }» есть действие, которого я не умею. Я складываю и вычитаю целые числа и кубики, бросаю с преимуществом и с помехой.
refusal-dice-number = Не понял, что делать с числом «{ $text }». Прибавку пишите со знаком: к20+3, а сложность так: к20 против 15.
refusal-dice-doubt = В броске «{ $text }» есть отрицание или выбор, поэтому я не бросал. Напишите только то, что бросить.
refusal-dice-edges = Преимущество и помеха разом? Оставьте что-то одно или бросьте без них.
refusal-dice-throws = За раз делаю не больше { $most } бросков.

## Help

help-roll = бросить кубики
usage-roll = /бросок 1к20+2
