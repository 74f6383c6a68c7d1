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
begun = 🏰 The Dungeon is open. Turn 1
begun-how = Hire monsters, give one order (Train, to start with) and press Ready. The turn closes at its deadline, or as soon as all are ready.
begun-how-season = Keep the Heart alive to the season's end. Each turn: hire monsters, give one order, take one mission and press Ready.
ended = The campaign has ended, and the monsters go home to their holes. Past turns stay in /summary.
end-sure = End the campaign for good? It cannot be continued.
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
mode-live = A battle with a Lord in it is live: { $wait } to decide after every round.
season-length = { $turns ->
        [0] The season is endless.
       *[other] The final assault is in turn { $turns }.
    }
season-menu = For any other length: /settings season 15
language-menu = Which language shall I speak?
language-set = I now speak English.

## The clock

pace-menu =
    How long is a turn? Now: { $pace }.
    You may reply with your own: “36 hours”, “daily at 20:30”, “tomorrow at 21:00”.
zone-menu =
    Whose time do we play by? Now: { $zone }.
    You may reply with a city or an offset: “London”, “UTC+5”.
pace-set = The master sets the pace. A turn: { $pace }.
zone-set = Time zone: { $zone }. It is now { $now }.
if-begun-now = If we begin now, the first deadline is { $moment }.
extended = The master extends turn { $turn } by { $length }.
moved = The master moves the deadline of turn { $turn }.
paused = ⏸ The master pauses the game. The { $left } left will be kept. Orders are still taken.
resumed = ▶️ The game goes on.
reminder = 🔔 { $names }, turn { $turn } closes soon. The Dungeon is waiting.
date-or-time = Is that a date ({ $day }) or a time of day?
at-what-time = { $day }, at what time?

## Chats

hearing-all = I can hear the group now: every command works.
hearing-commands = { $platform ->
        [vk] ⚠️ For now I see only buttons and the messages that mention me. Master, please open the list of members and make me an administrator.
       *[other] ⚠️ Telegram hides Russian commands and !orders from me. Master, please make me an administrator of the group (no rights are needed). Until then, buttons and Latin commands work: /turn, /hire.
    }
hearing-unsure = { $platform ->
        [vk] ⚠️ I may be seeing only the messages that mention me. If I ignore /turn, make me an administrator of the conversation.
       *[other] ⚠️ Telegram may be hiding Russian commands and !orders from me. If I ignore !turn, make me an administrator of the group (no rights are needed).
    }
anonymous = I cannot see who wrote this. Please send the order as yourself, not as the group or a channel.
which-game = Which campaign do your orders from this chat go to?
which-game-first = You are in several campaigns. Which is this order for?
game-chosen = Orders from here go to the campaign “{ $title }”.
in-game = 🏰 { $title }
told-the-table = Done, and the group has been told.
our-fault = Something broke on my side, and this message was not carried out. The game is safe. Try saying it another way; whoever hosts me will find the details in the log.
damaged-save = This campaign's save cannot be read. I have left it as it is: ask whoever hosts me to restore a backup or upgrade the bot.
orders-missed = ⚠️ A courier perished on the road: some messages may have been lost while I was away. If I did not answer your order, please repeat it. /turn shows what stands, and the master can /extend the deadline.
