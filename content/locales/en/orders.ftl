## Reading an order

not-understood = I did not understand “{ $text }”. Nothing has changed.
did-you-mean = I have not found “{ $text }”. Is it one of these?
guess-one = I have done nothing yet. Have I got this right?
guess-several = I have done nothing yet. Which of these did you mean?
guess-leaves-out = This leaves out: “{ $text }”.
guess-stranger = I do not know who “{ $text }” is.
guess-title = { $order ->
    [turn] Show my turn
    [join] Take a Lord's seat
    [leave] Leave the game and free the seat
    [train] Train this turn
    [drill] Drill minions this turn
    [cancel] Cancel my order
    [ready] Finish my turn
    [unready] Take back “ready”
    [doctrine] Bring in a doctrine
    [ritual] Bring in a ritual
    [project] Work on a project
    [mission] Go on a mission
    [troops] Take along on the mission
    [traits] Pick the Lord's traits
    [fight] Fight in person
    [weapon] Arm the Lord
    [formation] Change the formation
    [tactics] Orders for the troops in battle
    [act] The Lord's action in the battle
    [rounds] Pauses in battle
    [enlist] Enlist prisoners
    [release] Release prisoners
    [cult] Name the cult
    [roll] Roll dice
    [new] Start a new campaign
    [begin] Begin the game
    [close] Close the turn now
    [end] End the campaign
    [deadline] Set the turn's deadline
    [extend] Extend this turn
    [pause] Pause the game
    [resume] Resume the game
    [zone] Change the time zone
    [grant] Grant motivation
    [revoke] Take motivation away
    [undo] Undo a close or a master's order
    [edit] Correct
    [replace] Replace a player
    [handover] Hand the campaign over
    [return] Return for rework
    [adjust] Modifier for this turn's battles
    [reward] End the scene with a reward
    [encounter] Add a battle to the scene
    [raid] Send a raid
    [raid-anew] Send a raid in the place of the present one
    [raid-more] Add to the raid
    [raid-fewer] Take out of the raid
    [raid-off] Call off the raid
    [crawl] Go on a crawl
    [map] Show the map
    [go] Move on
    [exit] Leave the crawl
    [attack] Strike the monster
    [lead] Put at the head of the party
    [duel] Challenge to a duel
    [kit] Take on the crawl
    [shop] Buy at the shop
    [use-item] Use
   *[other] { $verb }
}
word-bonus-to = to
word-swapped-for = for
extra-words = I did not understand “{ $text }”, so I have done nothing.
unread-words = I left out: “{ $text }”.
for-example = For example: { $usage }
without-those = Shall I do it without that?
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
