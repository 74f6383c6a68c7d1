## Setting up

card-title = 🏰 Dungeon Keeper
card-pitch = Four Dark Lords hire monsters and fight off heroes. The master tells the story; I do the sums, roll the dice and watch the clock.
master-line = 🎩 Master: { $name }
card-clock = ⏰ A turn: { $pace } · zone { $zone }
card-season = 📜 The season “{ $name }”: { $turns ->
        [0] endless
       *[other] { $turns } turns
    }, ready to play
card-sandbox = 🧪 Sandbox: every species is open, and the master makes up raids and missions.
card-next-master = First choose a master, who may play a Lord as well.
card-next-seats = Take your seats. Regents will hold the empty ones.
card-next-begin = Once everyone is seated, the master presses Begin. You can hire monsters already.
card-crawl = 🕯 While you wait, try a crawl: it takes a few minutes, and needs no master.
join-menu = Whom will you play? Each Lord gives the Dungeon one motivation: fear, power, knowledge or gold.
unknown-seat = We have no Lord called “{ $text }”.
which-seat = For which Lord?
joined = { $name } is now the { $seat }, and gives the Dungeon { $currency }.
joined-instead = The throne was { $name }'s until now.
joined-inherits = An order comes with the seat: { $order }.
left = { $name } leaves the throne. A regent holds the { $seat }, whose level is kept for the next player.
begun = 🏰 The Dungeon is open. Turn { $turn }
begun-how = Hire monsters, give one order (Train, to start with) and press Ready. The turn closes at its deadline, or as soon as all are ready.
begun-how-season = Keep the Heart alive to the season's end. Each turn: hire monsters, give one order, take one mission and press Ready.
ended = The campaign has ended, and the monsters go home to their holes. Past turns stay in /summary.
end-sure = End the campaign? Turns and deadlines stop. /undo brings it back, until a new one is begun in this chat.
start-private = I referee a game of Dark Lords and their Dungeon. Add me to a group to play with friends, or try it right here. If you have only a few minutes, take a hero on a crawl.
start-secret = Orders given here stay secret until the turn closes. No slash is needed.
greeting = I hear and obey.

## Settings

settings-title = ⚙️ Settings
switched = The master changes a rule. { $rule }
switch-regents_motivate-on = Regents in empty seats give motivation.
switch-regents_motivate-off = Regents in empty seats give no motivation.
switch-idle_lords_train-on = A Lord with no order trains.
switch-idle_lords_train-off = A Lord with no order idles.
switch-lords_die-on = A Lord at 0 HP dies, and an heir of level 1 takes the throne.
switch-lords_die-off = A Lord at 0 HP sits out one turn.
switch-raids_by_threat-on = Raids come by themselves, drawn from the threat.
switch-raids_by_threat-off = Until the final assault, only the master sends raids.
mode-auto = A battle runs with no pauses, on standing orders.
mode-checkpoints = A battle with a Lord in it pauses at moments of danger: up to { $pauses } times, { $wait } each.
mode-live = A battle with a Lord in it is live: it waits for a Lord to come, and then gives { $wait } to decide after every round.
season-length = { $turns ->
        [0] The season is endless.
       *[other] The final assault is in turn { $turns }.
    }
season-menu = For any other length: /settings season 15
language-menu = Which language shall I speak?
language-set = I now speak English.

## The clock

at-what-time = { $day }, at what time?

## Chats

hearing-all = I can hear the group now: every command works.
hearing-commands = { $platform ->
        [vk] ⚠️ For now I see only buttons and the messages that mention me. Master, please open the list of members and make me an administrator.
       *[other] ⚠️ Telegram hides Russian commands and !orders from me. Master, please make me an administrator of the group (the right to pin is enough). Until then, buttons and Latin commands work: /turn, /hire.
    }
hearing-unsure = { $platform ->
        [vk] ⚠️ I may be seeing only the messages that mention me. If I ignore /turn, make me an administrator of the conversation.
       *[other] ⚠️ Telegram may be hiding Russian commands and !orders from me. If I ignore !turn, make me an administrator of the group (the right to pin is enough).
    }
anonymous = I cannot see who wrote this. Please send the order as yourself, not as the group or a channel.
which-game = Which campaign do your orders from this chat go to?
which-game-first = You are in several campaigns. Which is this order for?
game-chosen = Orders from here go to the campaign “{ $title }”.
in-game = 🏰 { $title }
told-the-table = Done, and the group has been told.
our-fault = Something broke on my side, and this message was not carried out. The game is safe. Try saying it another way; whoever hosts me will find the details in the log.
our-fault-midway = Something broke on my side, and one message was not carried out to its end. The game is safe. Check /status and repeat what is missing; whoever hosts me will find the details in the log.
close-failed = Something broke on my side in mid-battle, so the turn is open again. Your orders are safe; whoever hosts me will find the details in the log.
damaged-save = This campaign's save cannot be read. I have left it as it is: ask whoever hosts me to restore a backup or upgrade the bot.
orders-missed = ⚠️ A courier perished on the road: some messages may have been lost while I was away. If I did not answer your order, please repeat it. /turn shows what stands, and the master can /extend the deadline.

## Buttons

button-picks-reset = 🔄 Pick anew
button-afoot = On foot
button-to-regent = Give it to a regent
button-deputy-off = Remove { $name }
button-to-sandbox = 🧪 Sandbox
button-to-season = 📜 Season

## Refusals

refusal-campaign-exists = A campaign is already on here, and { $master } is its master. To start another, the master ends this one: /end
refusal-already-begun = The game is on already: this is turn { $turn }.
refusal-no-lords = It takes at least one Lord. The master may take a seat too.
refusal-seat-taken = The { $seat } is taken by { $holder }.
refusal-already-seated = You are the { $seat } already.
refusal-too-green-to-drill = A pupil must stay below the teacher, so drilling takes a Lord of level { $needed }. The { $seat } is at level { $level }.
refusal-will-not-learn = The { $seat } can teach no { $species }: it puts that motivation last.
refusal-nothing-to-learn = Every { $species } knows all that a Lord of level { $level } can teach.
refusal-no-pupils = The { $seat } (level { $level }) has no pupils: it takes creatures that value this motivation and are at least two levels lower.
refusal-picks-fixed = Picks that a Lord has fought with cannot be changed.
refusal-trait-taken = “{ $trait }” can be taken only once.
refusal-pick-amount = One pick trades for +{ $hp } HP or +{ $armor } armour.
refusal-natural-weapon = “{ $weapon }” is a part of the body, and cannot be handed to a Lord.
refusal-lord-down = { $seat } is still down, and is back in turn { $turn }.
refusal-pick-not-taken = Your Lord has no such pick. Nothing has changed.
refusal-too-few-to-take = The army does not have { $wanted }. The detachment is unchanged.
refusal-in-a-venture = { $seat } is still in scene { $number }. Wait for its reward, or abandon it.
refusal-plays-no-lord = { $name } plays no Lord. To take a throne: /join
refusal-seat-empty = { $seat } is a regent's already.
refusal-already-master = { $name } is a master here already.
refusal-not-a-deputy = { $name } is not a co-master.
refusal-too-many-deputies = There are at most { $most } co-masters.

## Help

help-traits = your Lord's three picks
usage-traits = /traits flight, regeneration, +2 hp
help-fight = join the coming battle in person
usage-fight = /fight bow rank 2
help-weapon = a Lord's weapon and rank, without joining a battle
usage-weapon = /weapon bow, rank 2
