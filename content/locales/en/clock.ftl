## Replies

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
paused-until = The clock will start by itself: { $moment }.
resumed-by-clock = ▶️ The pause is over, and the Dungeon stirs. The game goes on.
which-time = That can be read in more than one way. Which do you mean?
time-guess = I did not understand “{ $text }”, so I have done nothing yet. Is this what you mean?
extension-shortens = That is before the present deadline ({ $moment }). Shorten the turn?
which-zone = Several cities have that name, and their clocks differ. Which is yours?
zone-guess = I know no zone called “{ $text }”. Is it one of these? Or reply with an offset, such as UTC+5.
fell-dormant = 💤 For { $turns } turns neither a Lord nor the master has said a word to me. The Dungeon hibernates: the clock stands, and the heroes wait outside.
woken = ▶️ The Dungeon wakes and demands breakfast. It is turn { $turn }.
clock-dormant = 💤 The game is paused. Any word from a Lord or the master wakes it.
clock-overdue = ⏳ The deadline was { $moment }. The clock waits until I have read all of the campaign's chats.

## Outages

outage-over = 🔌 I was out of reach in { $platform ->
        [vk] VK
       *[telegram] Telegram
    } for about { $length }.
outage-lost-presses = What you wrote meanwhile has reached me, but presses of buttons may be lost. If I do not answer one, press again.
outage-lost-messages = Messages sent from the start of the break until { $moment } are lost. Presses of buttons may be lost even after that. If I do not answer an order, repeat it.
outage-lost-unknown = I cannot vouch that everything has reached me. If I do not answer an order, repeat it.
outage-given-back = The deadline has moved, to give you the lost time back.
outage-crawl = The monsters waited patiently: the crawl's clock stood still.
outage-waiting =
    🔌 I cannot hear { $platform ->
        [vk] VK
       *[telegram] Telegram
    }, where orders may be waiting. The clock will not close the turn until I can.
    The master can still /close it, or /unlink that chat if it is no longer needed.
clock-jumped-ahead = 🕰 My server slept, or its clock jumped ahead by { $length }. You have as much time left as before. If I do not answer an order, repeat it.
clock-jumped-back = 🕰 My server's clock jumped back by { $length }. You have as much time left as before.

## Buttons

button-wake = Wake it
button-daily = Daily at { $clock }
button-turn-length = Every turn: { $length }
button-extend-by = Extend by { $length }
button-pause-until = Pause until { $moment }
button-pause-open = Pause with no end
button-zone-choice = { $name }: { $clock } now

## Refusals

refusal-unclear-time = I cannot read the time “{ $text }”. Write it like 24h, 2 days, 21:00, tomorrow at 21:00 or 31.12 20:00.
refusal-no-such-time = No clock shows “{ $text }”.
refusal-no-such-date = There is no such date as { $text }.
refusal-unknown-zone = I know no zone called “{ $text }”. Name a large city or an offset: London, UTC+5.
refusal-deadline-past = { $deadline } is in the past. The deadline has not changed.
refusal-turn-too-short = That is too short: the least is { $least }.
refusal-turn-too-long = That is too long: the most is { $most }.
refusal-already-paused = The game is paused already.
refusal-not-paused = The game is not paused.
refusal-resume-first = A paused game has no deadline. Resume it first.
refusal-pause-past = { $deadline } is in the past. The clock has not changed.
refusal-pause-starts-now = A pause begins at once and cannot be booked. You can name its end: /pause until 10 January.
refusal-no-such-pace = I cannot keep such a schedule. A turn either has a length (“2 days”) or closes daily at one time (“21:00”).

## Help

help-deadline = a turn's length or its deadline
usage-deadline = /deadline 24h
help-extend = extend this turn
usage-extend = /extend 12h
help-pause = stop the clock
usage-pause = /pause
help-resume = start the clock again
usage-resume = /resume
help-zone = the campaign's time zone
usage-zone = /zone London
