## Reading an order

not-understood = I did not understand “{ $text }”. Nothing has changed.
did-you-mean = I have not carried out “{ $text }”. Did you mean this?
meant-this = Did you mean this?
word-swapped-for = for
extra-words = I did not understand “{ $text }”, so I have done nothing.
unread-words = I left out: “{ $text }”.
for-example = For example: { $usage }
doubt-negation = That is a “no”, so I am doing nothing.
doubt-correction = That sounds like a correction, but I have changed nothing yet. Shall I do this?
doubt-stands = { $seat }, for now this stands: { $order }.
doubt-choice = I will not choose for you. Which is it?
doubt-question = That does not sound like an order, so I have done nothing yet.
doubt-prose = I am not sure that is an order, so I have not recorded it yet. If it is, press the button.
doubt-later = An order applies in the turn when it is given, so I have done nothing. Say it again when the time comes.
read-as = I read “{ $text }” as “{ $name }”.
held-back = I have held back { $order }: see to the order above first.
several-orders = That is { $count } orders in one. Carry them all out?
too-much = That is too much for one message, and nothing was done. The limit is { $length } characters and { $orders } orders.
edit-stands = I do not act on edits. What stands is: “{ $text }”.
edit-nothing = I do not act on edits, and nothing from this message has been done.
edit-offer = You can give the new order with a button.

## Help

help-title = ❓ What you can do now
help-pitch = Use the buttons, or your own words after a “/”. Orders sent to me in private are secret.
help-for-lord = For Lords
help-for-anyone = For everyone
help-for-master = For the master
help-more = For an example of any command: /help hire
help-status = the Lords, the army and the deadline
usage-status = /status
help-summary = what happened in a past turn
usage-summary = /summary 1
help-game = choose the campaign for your private orders
usage-game = /game
help-start = where to start
usage-start = /start
help-help = help that fits the moment
usage-help = /help
help-catchup = the last turns in brief
usage-catchup = /catchup
