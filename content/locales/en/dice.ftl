## Replies

roll-menu = What shall I roll? You can also type /roll 2d6+1
roll-advantage = with advantage
roll-disadvantage = with disadvantage
roll-discarded = discarded { $faces }
roll-hidden = 🤫 A hidden roll
roll-hidden-in = 🤫 A hidden roll in “{ $title }”
roll-hidden-notice = 🤫 { $name } rolls behind the screen. The result was sent in private.

## Refusals

refusal-unclear-dice = I cannot read the roll “{ $text }”. Write it like d6, 2d6 or 1d20+2.
refusal-dice-count = I roll from 1 to { $most } dice at a time.
refusal-dice-sides = A die has from 2 to { $most } sides.
refusal-dice-modifier = A roll's modifier is { $most } at most.
refusal-dice-operation = The roll “{ $text }” has an operation that I cannot do. I add and subtract whole numbers and dice, and roll with advantage or disadvantage.
refusal-dice-number = I cannot tell what to do with the number “{ $text }”. Give a modifier its sign, as in d20+3, and write a difficulty as d20 vs 15.
refusal-dice-doubt = The roll “{ $text }” has a negation or a choice in it, so I did not roll. Write only what to roll.
refusal-dice-edges = Advantage and disadvantage at once? Keep one, or roll with neither.
refusal-dice-throws = I make { $most } throws at a time at most.

## Help

help-roll = roll dice
usage-roll = /roll 1d20+2
