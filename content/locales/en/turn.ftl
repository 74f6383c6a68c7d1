## Where the turn stands

turn-title = 📜 Turn { $turn }
turn-title-setup = 📜 Before the start
pinned-title = 📌 Turn { $turn }
pinned-blank = 📌 There is no campaign here any more. To start one: /new
pin-advice = I keep this message up to date, but cannot pin it. Make me an administrator who may pin. Until then, /status shows the same.
lord-line = { $seat }: { $name }, level { $level }, XP { $xp } of { $level }
lord-line-top = { $seat }: { $name }, level { $level }, the highest
turn-strategy = Order: { $order }
turn-task = Task: { $order }
turn-down = 🩹 Recovering: no task or battle this turn.
orders-title = 📋 Orders for turn { $turn }
orders-nobody = So far only regents sit on the thrones.
master-title = 🎩 For the master: turn { $turn }
master-waiting = Waiting for: { $names }

## What to do next

next-new = 👉 You can start a new campaign.
next-master = 👉 The game needs a master. Is it you?
next-master-waits = 👉 The Lords are thinking. A fine time to send them a raid.
next-master-rests = The Lords are thinking. The season runs itself: you need not step in.
next-join = 👉 Choose your Lord.
next-watch = All seats are taken, but you may watch.
next-begin = 👉 Once everyone is seated, press Begin.
next-await-begin = 👉 The master ({ $master }) will begin the game. You can hire monsters already.
next-hire = 👉 Nobody guards the Dungeon: hire some monsters.
next-answer = 👉 The master awaits your answer on a proposal, which cannot start without it.
next-strategy = 👉 Give your order for this turn.
next-fight = 👉 A raid is coming. Fight in person, or leave it to the army and take a mission.
next-mission = 👉 Now take a mission: it brings experience and loot.
next-ready = 👉 If that is all, press Ready.
next-wait = You are ready. Orders can still be changed until the close.
next-act = 👉 The battle waits for your decision.
next-battle = A battle is on. The next turn opens after it.

## Strategic orders

strategy-none = none
strategy-secret = secret 🤫
venture-is-secret = secret 🤫
strategy-train = training
strategy-drill = drilling minions
strategy-drill-first = drilling minions (first: { $pupils })
strategy-set = { $seat }, your order is saved: { $order }.
strategy-same = That was your order already, so nothing has changed.
strategy-displaced = It replaces the earlier one: { $order }.
strategy-kept-secret = The group will learn of it only from the summary.
strategy-cancelled = { $seat }, your order is cancelled: { $order }.
cancel-menu = Which one do you cancel?
train-outcome-level = At the close: level { $level }, and { $gain } more.
train-outcome-xp = At the close you will have { $xp } of the { $needed } XP for the next level.
train-threat = Threat will grow.
drill-outcome = A level will go to: { $pupils }.
ready = ✅ { $name } is ready. Waiting for: { $waiting }.
ready-idle = ⚠️ No order yet: { $seats }. You can still give one.
ready-closes = You are the last: after your “ready” the turn closes.
button-ready-anyway = ✅ Finish with no order
ready-last = ✅ { $name } is ready. That is everyone, so the turn closes.
ready-all = ✅ { $name } is ready, and so is everyone.
ready-paused = ✅ { $name } is ready. That is everyone: the turn closes when the master resumes.
unready = { $name } is still thinking. The orders are kept.
order-held = A battle is on. I have kept the order, and will carry it out if a new turn opens after it.
order-released = { $name }, your held order: “{ $text }”

## The summary

summary-title = 📖 Turn { $turn } in brief
summary-next = 📜 Turn { $turn } begins
summary-late = I closed the turn after its deadline. The orders that reached me count.
summary-by-master = The master closed the turn.
summary-hired = Hired: { $creatures }.
summary-dismissed = Dismissed: { $creatures }.
summary-trained = { $lord } trains: { $result }.
summary-drilled = { $lord } drills the minions. A level up: { $creatures }.
summary-drilled-together = { $lords } drill the minions. Levels gained: { $levels }.
summary-drilled-nobody = { $lord } lectures an empty hall: there was nobody to teach.
summary-drill-roll = The die for the less eager: 🎲 { $roll }.
summary-gone-dismissed = No { $species } came to the lesson: they were dismissed this turn.
summary-gone-unknown = No { $species } came to the lesson: none was left in the army.
summary-idled = { $seat } ({ $name }) lounges on the throne.
summary-absent = 💤 { $seat } ({ $name }) has been silent for two turns. Nobody waits for them until they speak.
summary-seat-offered = { $seat } ({ $name }) has long been silent. Anyone may take the seat: /join { $plain }
summary-repaid = ⚖️ Motivation ran short ({ $currency }). Settled for another kind: { $creatures }.
summary-deserted = 🏃 Motivation ran short ({ $currency }). Deserted: { $creatures }.
advance-level = level { $level }! The Dungeon gains { $gain }
advance-level-brief = level { $level }! +{ $gain }
advance-xp = +{ $gained } XP, now { $xp } of { $level }
advance-top = there is no higher level
summary-fought-dungeon = 🏆 The enemy is beaten ({ $enemy }).
summary-fought-enemy = ☠️ The battle is lost (to { $enemy }).
summary-fought-draw = 🤝 The battle is drawn (with { $enemy }).
summary-lost = Lost: { $creatures }; { $refund } came back.
summary-demoted = Rose again: { $creatures } (−{ $levels } lvl).
summary-prisoners = Taken prisoner: { $creatures }.
summary-downed = 🩹 { $seat } ({ $name }) is down, and will not fight next turn.
summary-died = ⚰️ { $seat } ({ $name }) dies. An heir of level 1 takes the throne.
summary-triumphed = { $seat } ({ $name }) wins in battle: { $result }.
summary-stood-guard = { $seat } ({ $name }) stands guard all day. Nobody comes.
summary-in-rear = { $seat } ({ $name }) leads from the rear, which earns no experience.
summary-murdered = 🔪 { $effect }: the { $killer } settles a score, and the { $victim } does not see the morning. { $refund } came back.
summary-away-dungeon = ⚔️ A battle away from home is won ({ $enemy }).
summary-away-enemy = ⚔️ A battle away from home is lost (to { $enemy }).
summary-away-draw = ⚔️ A battle away from home is drawn (with { $enemy }).
summary-mission-done = ✅ { $lords }: “{ $name }”{ $roll }.
summary-mission-failed = ❌ { $lords }: “{ $name }”{ $roll }.
summary-mission-done-again = { $line ->
        [0] Like last time, only quicker.
        [1] It is a tradition by now.
       *[2] They are starting to know your face.
    }
summary-mission-failed-again = { $line ->
        [0] Again, and on the same rake.
        [1] Wrong again, but with confidence.
       *[2] The imp begs you to stop going.
    }
summary-check = (🎲 { $natural }{ $bonus }, needing { $needed })
summary-rewarded = a reward from the master.
summary-rewarded-venture = the scene is played out.
summary-venturing = 🎭 { $lords }: scene { $number } goes on ({ $text }).
summary-boons-ended = ⌛ Temporary changes of motivation have run out, which makes { $changes }.
summary-heart = 💔 The enemy has reached the Heart. { $left ->
        [0] It beats no more.
       *[other] Left: { $hearts }
    }
summary-threat = 📈 Threat grows to { $threat }: +{ $time } for the day{ $training ->
        [0] {""}
       *[other] , +{ $training } for training
    }.

## Catching up

welcome-back = Welcome back! It is turn { $turn }.
catchup-quiet = Nothing of note.
catchup-now = Now
drill-all = { $creatures }
drill-some = up to { $die } of: { $creatures }
drill-one = one of: { $creatures }

## Buttons

button-drill = 🎓 Drill minions
button-unready = ↩️ Not ready
button-cancel = ✖️ Cancel order
button-in-full = 📖 In full
button-summary = 📖 Summary
button-earlier = ‹ Turn { $turn }
button-later = Turn { $turn } ›
button-close = 🔔 Close the turn
button-pause = ⏸ Pause
button-settings = ⚙️ Settings
button-catchup = 📚 What I missed
button-reward-any = 🏆 Reward
button-undo = ⏪ Undo

## Refusals

refusal-no-free-seats = All four seats are taken.
refusal-battle-in-progress = A battle is on. The next turn opens after it.
refusal-already-ready = You are marked ready already. Nothing waits on you.
refusal-top-level = Level { $level } is the highest, so training gives nothing more.
refusal-no-recruits = You have hired none of those this turn. For earlier hires: /dismiss
refusal-season-length = The last turn can be from { $least } to { $most }.

## Help

help-turn = my orders and what to do next; with text, a whole turn in one post
usage-turn = /turn
help-join = take a Lord's seat
usage-join = /join mage
help-leave = hand your seat to a regent
usage-leave = /leave
help-train = spend the turn on your own experience
usage-train = /train
help-drill = spend the turn raising the minions' level
usage-drill = /drill goblins
help-orders = who has ordered what, and who is late
usage-orders = /orders
help-cancel = cancel your order
usage-cancel = /cancel
help-ready = finish your turn
usage-ready = /ready
help-unready = take back your ready mark
usage-unready = /unready
