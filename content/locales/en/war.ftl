## Raids

raid-title = 🔥 A raid! The battle is at the end of turn { $turn }
raid-raiders = Coming: { $raiders }.
raid-displaced = It replaces the earlier raid: { $raiders }.
raid-coming = 🔥 Raid at the end of the turn: { $raiders }
raid-none = No raid this turn.
raid-then = ; then{ " " }
raid-hidden = { $band } (hidden)
raid-unseen = nobody knows who
raid-hunts_lords = hunting Lords
raid-to_the_death = to the death
raid-defenders = The whole army meets them: { $army }.
raid-no-minions = There is no army, so it is all up to the Lords.
raid-no-army = ⚠️ There is no army. With no defenders the battle is lost.
raid-lords = Fighting in person: { $lords }.
raid-no-lords = Lords fight only if they volunteer.
raid-menu = Who attacks at the end of the turn? You may answer with a list: “6 militia, 3 archers”.
raid-whom = Who joins the raid?
raid-how-many = { $name }: how many?
raid-called-off = The master calls the raid off. The heroes have remembered a pot left on the fire.
odds-against = Against: { $enemy }
odds-title-at-home = 🔮 Chance to win at home: { $chance }
odds-raid = 🔥 The raid: { $enemy }
odds-wave = Wave { $number }: { $enemy }
odds-sortie = { $occasion }: { $enemy }
odds-wave-result = • we fall here: { $chance }, losses: { $lost }
odds-sortie-result = • victory: { $chance }, losses: { $lost }
odds-by-draw = That includes a draw, in which the Dungeon holds: { $chance }
odds-paused = Reckoned from the field as it stands now.
odds-started = Ready in time: { $projects }
odds-then-raid = 🏰 The Dungeon then holds against the raid: { $chance }
odds-with-you = ⚔️ If you fight in person: { $chance }
odds-failed = The oracle could not finish the sums. Please try again.

## Lords in person

lord-body = { $figures } · 🎲 { $dice } a day
pick-hp = +{ $amount } HP
pick-armor = +{ $amount } armour
picks = { $seat }, { $taken ->
        [0] no picks yet ({ $most } allowed)
       *[other] picks ({ $taken } of { $most }): { $picks }
    }
picks-open = Picks can be changed until the first battle.
picks-fixed = Picks are fixed after the first battle.
picks-spare = 💡 You have { $count } { $count ->
        [one] pick
       *[other] picks
    } left, which would help in battle.
stand = { $weapon }, rank { $rank }
stand-mounted = { $stand }, mounted ({ $mount })
stand-menu = A sword or a club strikes from rank 1, a spear from rank 2 as well, a bow from anywhere. You may also type: /fight axe rank 2
stand-on-lord = You ride if { $seat } joins the same battle, and in the same rank. Otherwise you walk.
stand-in-rear = ⚠️ Nobody attacks from the rear, and arrows reach it. One who never leaves it has not fought, and earns no experience.
stand-out-of-reach = ⚠️ The { $weapon } will not reach the enemy from rank { $rank } while allies stand ahead.
task-fight = fight ({ $stand })
armed = { $seat }: { $stand }. That is for later: you have not joined a battle.
task-set = { $seat }: { $task }.
fight-outcome = A win gives +{ $xp } XP.
fight-no-raid = No raid is announced yet. If one comes, a win gives +{ $xp } XP.

## The formation

formation-title = 📐 Formation: automatic
formation-title-pinned = 📐 Formation
formation-how = Whom do you move? You may also type: /formation 1: zombies, 2: 3 goblins
place-menu = { $name }: which rank? A rank cannot be wider than the one ahead of it.
formation-set = 📐 { $name } re-forms the army:
own-place = A Lord picks a rank when going to battle. The formation has not changed.

## Standing orders

tactics-title = 🎯 Tactics
tactics-set = 🎯 { $name } changes the tactics. They now are:
tactics-none = No standing orders: each fights by its own nature.
tactics-how =
    Orders hold in every battle until changed. You may use your own words:
    /tactics attack archers
    /tactics goblins: if hurt, retreat
    /tactics me: save dice; from round 3 burn
tactics-menu-targets = Whom does the army strike first, when in reach?
tactics-menu-dice = Each fighter has dice for the day, and one buys a reroll or another attack. How are they spent?
tactics-menu-retreat = Nobody falls back without an order. When may they?
tactics-menu-abilities = Abilities are used whenever that is sensible. Which do you want used differently?
tactics-menu-foes = Which enemies get special treatment?
tactics-menu-foe = { $name }: what is to be done with them?
tactics-menu-heals = Whom do healers tend first?
tactics-menu-hp = A fighter steps back with fewer HP than… You may answer with your own number.
tactics-menu-own = Your Lord steps back with fewer HP than… You may answer with your own number.
tactics-in-battle = In mid-battle each minion rolls for discipline: not all will hear.
too-complex = ⚠️ Too many conditions for: { $species }. They will roll for discipline before the battle, and may forget the conditions.
to-army = Everyone
directive = • if { $when }: { $conduct }
refusal-asks-no-consent = “{ $effect }” asks nobody's consent. You can forbid its use instead: /tactics, then “Abilities”.
consents = { $seat } agrees to suffer: { $effect }.
no-quarter = Take no prisoners.
when-and = { " " }and{ " " }
when-hurt = the fighter is hurt
when-hp = HP is below { $percent }%
when-losses = losses reach { $percent }%
when-round = it is round { $round } or later
when-present = the enemy has: { $kind }
conduct-targets = target { $aims }
when-hp-under = HP is below { $hp }
conduct-spares = spare { $aims } (while there are other targets)
conduct-reroll-miss-always = reroll misses
conduct-reroll-miss-never = never reroll misses
conduct-reroll-damage-always = reroll low damage
conduct-reroll-damage-never = never reroll damage
conduct-capture = take prisoner: { $kinds }
conduct-execute = give no quarter: { $kinds }
conduct-heals = heal first: { $names }
capture-how = Only the helpless, and those brought down as they flee, can be taken prisoner.
falls-back-at-once = ⚠️ Falling back with no condition starts in the very first round. The usual order is: /tactics if hurt, step back
tactics-either = “{ $text }” can mean two things. Which is it?
aim-any = anyone
aim-weakest = the weakest
aim-strongest = the strongest
aim-nearest = the nearest
aim-farthest = the farthest
aim-shooters = shooters
aim-healers = healers
aim-lords = Lords
aim-kind = { $kind }
aim-rank = rank { $rank }
conduct-dice-never = spend no dice
conduct-dice-burn = burn dice at once
conduct-dice-steady = one die a round
conduct-dice-thrifty = be thrifty with dice
conduct-fall_back-hold = stand fast
conduct-fall_back-step_back = step back to the rear
conduct-fall_back-retreat = retreat off the field
conduct-fall_back-leave = run at once, under blows
conduct-snares-ignore = ignore webs
conduct-snares-own = tear one's own web
conduct-snares-any = free allies from webs
setting-default = when sensible
setting-on = always
setting-off = never
setting-double = double damage
setting-extra_attack = an extra attack
setting-keep = keep it
setting-freeze = “freeze”
setting-come = “come”
setting-betray = “betray”
setting-forward = forward
setting-back = back

## In the battle

pause-call = { $names }, what now?
act-condition = { $name }: ❤️ { $hp }/{ $most } · 🎲 { $dice } · rank { $rank }
act-menu = What do you do in the next round?
act-plan-menu = What do you do in the battle's first round?
act-patient-menu = Whom do you heal? Healing does more in your own rank.
act-no-plan = by the standing orders
opening-planned = { $seat }, first round: { $plan }.
pause-rolls = 🎲 { $name }, your rolls:
pauses-menu = { $asked ->
        [1] A battle waits for you after every round.
       *[other] A battle stops only when the master's settings say so. You may ask for a pause after every round.
    }
pauses-every = ⏸ { $seats }: a pause after every round, with { $wait } to answer. Stay silent, and the battle goes on with no extra stops. To cancel: /rounds off
pauses-usual = { $seats }: pauses as usual.
rearm-menu = Which weapon? Changing takes no action.
rearmed = { $seat } takes another weapon: { $weapon }. It counts in this battle, and takes no action.
act-spent = “{ $name }”: spent, or there is nothing to pay with.
act-dice-menu = How many dice for extra attacks 🗡, and how many for rerolls 🔁?
act-carries-on = carry on as planned
act-attack = attack
act-forward = a step forward
act-back = a step back
act-leave = flee the field
act-wait = wait
act-ability = { $effect }
act-target = target: { $name }
act-dice = dice for attacks: { $attacks }, for rerolls: { $rerolls }
rolls-abridged-title = 🎲 The rolls of the battle, turn { $turn }
rolls-title = 🎲 Every roll of the battle, turn { $turn }
rolls-abridged = ✂️ The battle was so long that only its beginning is written in full. The cut is marked.
rolls-failed = The scribe cannot read his own hand. Please try again.
rolls-in-file = There are many, so they are in a file.

## Buttons

button-formation-auto = 🔄 Automatic
button-raid-more = Add enemies
button-raid-off = Call it off
button-carry-on = ▶️ Carry on
button-act = 🗡 My action
button-act-plan = 📝 First round
button-act-no-plan = By standing orders
button-act-attack = 🗡 Attack
button-act-weapon = 🏹 Change weapon
button-act-patient = { $name } { $hp }/{ $most }, rank { $rank }
button-pauses = ⏸ Pauses
button-pauses-every = ⏸ After every round
button-pauses-usual = As usual
button-act-strike = 🗡 { $name }
button-act-forward = Step forward
button-act-back = Step back
button-act-leave = 🏃 Flee
button-act-dice = 🗡 { $attacks } · 🔁 { $rerolls }
button-act-usual-dice = As usual
button-tactics-strike = 🎯 Attack them first
button-tactics-execute = 💀 Give them no quarter
button-tactics-spare = ✋ Leave them alone
button-tactics-capture = ⛓ Take them prisoner
button-tactics-reset = 🔄 Reset

## Refusals

refusal-how-many = { $species }: how many? Add a number.
refusal-side_too_large = A side has at most { $limit } fighters, and this is { $count }.
refusal-level-too-high = There are only { $top } levels.
refusal-too-many-waves = A raid has from 1 to { $most } waves.
refusal-no-raid = There is no raid to call off.
refusal-raid-doubtful = There is a “not” or an “or” here, so no raid is announced. Give the exact list.
refusal-no-odds = No enemy is in sight. You can try any: /odds 6 militia
refusal-which-rank = { $species }: in which rank? The formation is unchanged.
refusal-rank-without-creatures = Rank { $rank } is named, but not who stands in it. For example: { $usage }
refusal-rank_too_wide = That cannot stand: rank { $rank } (size { $size }) would be wider than the one ahead of it (size { $size_ahead }), which has to screen it. Nothing has changed.
refusal-too-few-to-place = The army has only { $present }. The formation is unchanged.
refusal-placed-twice = “{ $species }” is named twice with no number. Say how many go where.
refusal-rider-too-large = “{ $species }” is too large for that mount.
refusal-mount_cannot_ride = One that is ridden cannot ride.
refusal-rider_apart = A rider and its mount share a rank, but these would be in ranks { $rider_rank } and { $mount_rank }.
refusal-too-many-directives = Nobody can remember more than { $most } conditional orders. To drop the old ones: /tactics reset
refusal-unclear-condition = I did not understand the condition. These work: “if hurt”, “if HP below 3”, “if HP below half”, “if losses 30%”, “from round 3”, “if there are archers”.
refusal-condition-without-order = There is a condition, but nothing to do on it. For example: /tactics if hurt, retreat
refusal-rides-self = Nobody can ride themselves.
refusal-carrier-is-regent = { $seat } is an empty seat, and a regent never fights.
refusal-lord-not-a-mount = { $seat } carries nobody: that takes the “mount” trait.
refusal-none-of-group = Nobody in the army fits “{ $text }”.
refusal-nobody-left = The army has nobody but them.
refusal-in-several-ranks = “{ $species }” stands in several ranks. Give the rank by its number.
refusal-not-in-rank = Rank { $rank } has { $count ->
        [0] none
       *[other] only { $count }
    } of “{ $species }”. The formation is unchanged.
refusal-behind-whom = I cannot tell from whom to count “{ $text }”. For example: /formation zombies front, goblins behind them
refusal-nothing-behind = Behind rank 3 is only the rear, from which nobody attacks. If you mean it, say “rear”.
refusal-whom-to-strike = Attack whom? For example: /tactics attack archers
refusal-whom-to-spare = Spare whom? For example: /tactics spare priests
refusal-how-to-spend = Spend dice how? You can burn them, spend one a round, save them, use no dice, or reroll damage.
refusal-condition-of-another = A fighter minds only its own wounds, not another's. For the whole army there is “if losses 30%”.
refusal-for-whole-army = That order is only for the whole army, with no condition. For some enemies you can say: /tactics capture paladins
refusal-tactics-too-long = One order has { $most } words at most. Send it in parts.
refusal-forget-what = Orders are reset all at once: /tactics reset. One order is replaced by another, such as “hold” or “attack anyone”.
refusal-one-action = A round has one action and one target. Choose one.
refusal-no-such-ally = There is no such ally on the field.
refusal-no-battle = No battle is on. To join the coming one: /fight
refusal-not-in-battle = In mid-battle only the Lords on the field give orders.
refusal-lord_not_present = That Lord is not on the field.
refusal-pause-over = That pause is over.
refusal-battle-begun = The battle is under way, and its first round is over.
refusal-lord-disarmed = You are disarmed, and fight bare-handed while the taker lives.
refusal-place-is-fixed = Only the weapon changes in a pause. Another rank is a step (/act back), and mounts are taken before the battle.
refusal-target_not_present = There is no such target on the field.
refusal-target_is_ally = That is one of ours.
refusal-trait_not_borne = Your Lord does not have “{ $trait }”.
refusal-ability_spent = “{ $trait }” cannot be used now: it is spent, or there is nothing to pay with. Choose another action.
refusal-too_many_attacks = There are at most { $limit } attacks a round, the first included.
refusal-not_enough_dice = Dice needed: { $asked }; dice left: { $left }.
refusal-rolls-freed = The rolls of that battle have gone for kindling: of huge battles only the last { $most } are kept. Its story is still in the chronicle.
refusal-scribe-busy = The scribe cannot keep up. Ask for the rolls in a minute.
refusal-no-such-battle = There was no such battle.

## Help

help-raid = send enemies at the end of the turn
usage-raid = /raid 6 militia, 3 archers
help-odds = the chance to hold against the whole raid, and expected losses
usage-odds = /odds
help-formation = who stands in which rank
usage-formation = /formation 1: zombies, 2: 3 goblins
help-tactics = whom to strike, and when to fall back
usage-tactics = /tactics attack archers; if hurt, retreat
help-act = a Lord's action in a pause, or in the first round
usage-act = /act attack archer, 1 attacks
help-rounds = a pause after every round of a battle
usage-rounds = /rounds every
help-rolls = every roll of the last battle
usage-rolls = /rolls
