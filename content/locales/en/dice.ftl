## Replies

roll-menu = What shall I roll? You can also type /roll 2d6+1

## Refusals

refusal-unclear-dice = I cannot read the roll “{ $text }”. Write it like d6, 2d6 or 1d20+2.
refusal-dice-count = I roll from 1 to { $most } dice at a time.
refusal-dice-sides = A die has from 2 to { $most } sides.
refusal-dice-modifier = A roll's modifier is { $most } at most.

## Help

help-roll = roll dice
usage-roll = /roll 1d20+2
