button-turn = 📜 My turn
button-hire = 👹 Hire
button-train = 💪 Train
button-ready = ✅ Ready
button-army = 🛡 Army
button-orders = 📋 Orders
button-status = 🏰 Status
button-bestiary = 📚 Bestiary
button-help = ❓ Help
button-all-orders = All commands
button-private = 🤫 Secret order
button-back = ‹ Back
button-more = More ({ $page } of { $pages }) ›
button-solo = 🏰 Play alone
button-other-language = 🌐 Русский

## The master's

button-new = 🏰 New campaign
button-be-master = 🎩 I am the master
button-begin = ▶️ Begin
button-master = 🎩 Master
button-raid = 🔥 Raid
button-extend = ⏳ Extend by { $length }
button-resume = ▶️ Resume
button-grant = 🎁 Grant motivation
button-pace-24h = 24 hours
button-pace-48h = 48 hours
button-pace-72h = 3 days
button-pace-2100 = Daily at 21:00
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
button-tactics = 🎯 Tactics
button-traits = ✨ Lord's traits
button-picks-more = ✨ Pick another
button-stand = 🗡 Weapon and rank
button-rank = { $rank ->
        [4] To the rear
       *[other] To rank { $rank }
    }
button-ride = Ride: { $mount }
button-cancel-strategy = Order: { $order }
button-cancel-task = Task: { $order }
button-rolls = 🎲 Every roll
button-raid-own = Build my own
button-hurry = ⏩ Finish the battle
button-tactics-targets = 🎯 Targets
button-tactics-dice = 🎲 Dice
button-tactics-retreat = 🏃 Falling back
button-tactics-abilities = ✨ Abilities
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
button-tactics-retreat-hp = Step back with HP below…
button-tactics-retreat-my-hp = My Lord: with HP below…
button-tactics-foes = ⛓ Enemies and prisoners
button-tactics-heals = 💚 Whom to heal
button-tactics-dice-misses = 🔁 Misses: always
button-tactics-dice-no-misses = 🔁 Misses: never
button-tactics-dice-damage = 🔁 Low damage: always
button-tactics-dice-no-damage = 🔁 Damage: never
button-lords_die-on = Lords: mortal
button-lords_die-off = Lords: only downed
button-mode-auto = Battle: no pauses
button-mode-checkpoints = Battle: checkpoints
button-mode-live = Battle: live
button-all-at-once = Yes, all

## Missions and the desk

button-mission = 🗺 Mission
button-troops = 👥 Detachment
button-troops-all = Whole army
button-troops-half = Half
button-troops-none = Nobody
button-troops-these = Take: { $creatures }
button-abandon = Abandon the scene
button-queue = 📥 Queue{ $count ->
        [0] {""}
       *[other] : { $count }
    }
button-edit = ✏️ Edit
button-replace = Replace a player
button-comaster = Co-masters
button-handover = Hand the game over
button-settings-rules = 📏 Rules
button-settings-battle = ⚔️ Battle mode
button-settings-season = 📜 Season length
button-settings-people = 👥 People
button-raids_by_threat-on = Raids: by threat
button-raids_by_threat-off = Raids: the master's only
button-scouts = 🔭 Scouts
button-assault = 🔭 Assault odds
