button-turn = 📜 My turn
button-hire = 👹 Hire
button-dismiss = 🚪 Dismiss
button-train = 💪 Train
button-drill = 🎓 Drill minions
button-ready = ✅ Ready
button-unready = ↩️ Not ready
button-cancel = ✖️ Cancel order
button-army = 🛡 Army
button-pool = ⚖️ Motivation
button-orders = 📋 Orders
button-status = 🏰 Status
button-summary = 📖 Summary
button-bestiary = 📚 Bestiary
button-help = ❓ Help
button-all-orders = All commands
button-private = 🤫 Secret order
button-back = ‹ Back
button-more = More ({ $page } of { $pages }) ›
button-earlier = ‹ Turn { $turn }
button-later = Turn { $turn } ›
button-take-back = ↩️ Take it back
button-hire-these = Hire { $creatures }
button-dismiss-these = Dismiss { $creatures }
button-only-these = Only { $creatures }
button-the-rest = Only the rest
button-agree = 👍 Agree
button-object = ✋ Object
button-solo = 🏰 Play alone
button-other-language = 🌐 Русский

## The master's

button-new = 🏰 New campaign
button-be-master = 🎩 I am the master
button-begin = ▶️ Begin
button-master = 🎩 Master
button-raid = 🔥 Raid
button-close = 🔔 Close the turn
button-extend = ⏳ Extend by { $length }
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-grant = 🎁 Grant motivation
button-settings = ⚙️ Settings
button-end = End the campaign
button-end-for-good = Yes, end it
button-pace = ⏰ Pace
button-pace-24h = 24 hours
button-pace-48h = 48 hours
button-pace-72h = 3 days
button-pace-2100 = Daily at 21:00
button-daily = Daily at { $clock }
button-zone = 🌍 Zone
button-zone-kaliningrad = Kaliningrad
button-zone-moscow = Moscow
button-zone-samara = Samara
button-zone-yekaterinburg = Yekaterinburg
button-zone-novosibirsk = Novosibirsk
button-zone-irkutsk = Irkutsk
button-zone-vladivostok = Vladivostok
button-zone-berlin = Berlin
button-regents_motivate-on = Regents: motivate
button-regents_motivate-off = Regents: give nothing
button-idle_lords_train-on = No order: train
button-idle_lords_train-off = No order: idle

## Toasts

button-unknown-toast = This button does not work. /turn has fresh ones.
button-foreign-toast = This button is another player's. /turn has yours.
button-old-toast = This button is from an earlier turn. /turn has fresh ones.
button-spent-toast = Already done: this button works once.

## Battles

button-fight = ⚔️ Fight
button-odds = 🔮 Odds
button-formation = 📐 Formation
button-formation-auto = 🔄 Automatic
button-tactics = 🎯 Tactics
button-traits = ✨ Lord's traits
button-picks-more = ✨ Pick another
button-picks-reset = 🔄 Pick anew
button-stand = 🗡 Weapon and rank
button-rank = { $rank ->
        [4] To the rear
       *[other] To rank { $rank }
    }
button-ride = Ride: { $mount }
button-afoot = On foot
button-cancel-strategy = Order: { $order }
button-cancel-task = Task: { $order }
button-prisoners = ⛓ Prisoners
button-enlist = 🤝 Enlist
button-release = 🕊 Release
button-everyone = All of them
button-rolls = 🎲 Every roll
button-raid-own = Build my own
button-raid-more = Add enemies
button-raid-off = Call it off
button-hurry = ⏩ Finish the battle
button-carry-on = ▶️ Carry on
button-act = 🗡 My action
button-act-strike = 🗡 { $name }
button-act-forward = Step forward
button-act-back = Step back
button-act-leave = 🏃 Flee
button-act-dice = 🗡 { $attacks } · 🔁 { $rerolls }
button-act-usual-dice = As usual
button-tactics-targets = 🎯 Targets
button-tactics-dice = 🎲 Dice
button-tactics-retreat = 🏃 Falling back
button-tactics-abilities = ✨ Abilities
button-tactics-reset = 🔄 Reset
button-tactics-targets-weakest = The weakest
button-tactics-targets-strongest = The strongest
button-tactics-targets-shooters = Shooters
button-tactics-targets-healers = Healers
button-tactics-targets-anyone = Anyone
button-tactics-dice-burn = Burn them
button-tactics-dice-steady = One a round
button-tactics-dice-thrifty = Be thrifty
button-tactics-dice-never = Spend none
button-tactics-retreat-hold = Stand fast
button-tactics-retreat-hurt = The badly hurt step back
button-tactics-retreat-losses = Retreat at half losses
button-tactics-retreat-me = My Lord steps back when badly hurt
button-lords_die-on = Lords: mortal
button-lords_die-off = Lords: only downed
button-mode-auto = Battle: no pauses
button-mode-checkpoints = Battle: checkpoints
button-mode-live = Battle: live
button-swap = Yes, swap
button-all-at-once = Yes, all

## Missions and the desk

button-mission = 🗺 Mission
button-own-mission = ✍️ My own mission
button-regents-work = Regents' work
button-join-venture = 🤝 Join scene { $number }
button-go-along = 🤝 Go along
button-other-way = 🔀 Another way
button-troops = 👥 Detachment
button-troops-all = Whole army
button-troops-half = Half
button-troops-none = Nobody
button-troops-these = Take: { $creatures }
button-roll-d20 = 🎲 d20
button-abandon = Abandon the scene
button-catchup = 📚 What I missed
button-reward = 🏆 Reward: scene { $number }
button-reward-any = 🏆 Reward
button-reward-give = ✅ Give it
button-reward-xp = { $xp } XP
button-reward-anyway = Give { $xp } anyway
button-reward-less = Give { $xp }, losing none
button-encounter = ⚔️ Battle: scene { $number }
button-encounter-off = Call it off
button-queue = 📥 Queue{ $count ->
        [0] {""}
       *[other] : { $count }
    }
button-close-anyway = 🔔 Close the turn as is
button-edit = ✏️ Edit
button-edit-lord = A Lord
button-undo = ⏪ Undo
button-undo-yes = Yes, undo it
button-replace = Replace a player
button-replace-seat = Replace { $name }
button-to-regent = Give it to a regent
button-comaster = Co-masters
button-deputy-off = Remove { $name }
button-handover = Hand the game over
button-to-sandbox = 🧪 Sandbox
button-to-season = 📜 Season
button-settings-rules = 📏 Rules
button-settings-battle = ⚔️ Battle mode
button-settings-season = 📜 Season length
button-settings-people = 👥 People
button-season-turns = { $turns } turns
button-season-endless = Endless
button-raids_by_threat-on = Raids: by threat
button-raids_by_threat-off = Raids: the master's only
button-replace-fallen = 🩹 Replace the fallen
button-assault = 🔭 Assault odds
