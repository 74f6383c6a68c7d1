## The season

turn-of = { $turn } of { $turns }
stakes = The Heart: { $hearts } · threat: { $threat }
raid-final = ☀️ The final assault comes at the end of the turn: { $raiders }. Lose it, and all is lost.
finale-won = 🏆 The Dungeon stands
finale-lost = ☠️ The Dungeon has fallen
epilogue-lord = { $seat }: { $name }, level { $level }
trophies = 🏺 Trophies: { $names }
locked = 🔒 This species has not heard of the Dungeon yet. The Cleric can find its lair: /mission
locked-count = 🔒 { $count } more { $count ->
        [one] species waits in its lair
       *[other] species wait in their lairs
    }: that is the Cleric's work.

## Rewards

spoil-nothing = nothing
spoil-xp = +{ $xp } XP
spoil-for-good = { $changes } for good
spoil-for-turns = { $changes } for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
spoil-unlocks = now for hire: { $species }
spoil-item = the trophy “{ $name }”
spoil-prisoners = prisoners: { $creatures }
spoil-desecration = a desecration ({ $name })
spoil-threat = threat { $change }

## The board

board-title = 🗺 Missions
board-how = One mission a turn, resolved at its end. You may also make up your own.
board-outsiders = This is the work of the empty and the sleeping thrones. You may take it, but checks are harder for an outsider.
board-empty = The board has nothing for you. Make up your own mission, and the master will play it out.
already-going = Going: { $lords }.
own-mission = What is your Lord up to? Answer in your own words, such as “bribe the bell-ringer”. That opens a scene with the master.
approach-battle = ⚔️ A battle: { $enemy }.
approach-check = 🎲 A { $percent }% chance (d20{ $bonus }, needing { $needed }).
approach-chance = 🎲 A { $percent }% chance.
approach-sure = ✔️ A sure thing.
approach-success = Success: { $spoils }.
approach-result = Result: { $spoils }.
approach-price = The price: { $price }.
approach-failure = Failure: { $spoils }.
task-mission = the mission “{ $name }”
task-venture = scene { $number }
task-displaced = It replaces the earlier one: { $task }.
troops = Detachment: { $creatures }.
troops-all = The detachment is the whole army: { $creatures }.
troops-menu = Whom do you take? You may answer with a list: “3 goblins and a rat”.
how-many-to-take = The army has { $creatures }. How many go?
battle-for-mission = 🗺 The mission “{ $name }”
battle-for-venture = 🎭 A battle in scene { $number }

## Scenes

venture-title = 🎭 Scene { $number }: { $lords }
venture-line = 🎭 Scene { $number }: { $text }
venture-call = { $master }, over to you.
venture-how = Talk and roll freely. Replies to this message go into the chronicle. The scene lasts until the master gives a reward, and never holds the deadline.
venture-secret = This scene is secret. Reply to this message, and I will pass the words between the Lord and the master. The group learns only the result.
venture-remark = 🤫 Scene { $number }, { $name }:
which-venture = In which scene?
encounter-menu = Who is met in scene { $number }? The battle is at the end of the turn. You may answer with a list: “2 knights”.
encounter-set = ⚔️ { $names }, scene { $number } has come to blows. The battle is at the end of the turn: { $enemy }.
encounter-told = Scene { $number } is secret: I have told its Lords in private.
encounter-off = Scene { $number } will do without a fight.
reward-whom = Whom do you reward?
reward-title = 🏆 Reward: { $lords }
reward-how = Press “Give it”, or answer with a few words for the turn's summary.
reward-typed = Words can say more: /reward Anna 2 xp, +3 gold for 2 turns, unlock trolls, item Crown, prisoners 2 archers, desecration altar, threat -1, assault -5%: your narration
reward-given = 🏆 The master rewards { $lords }.
reward-ends = 🏆 Scene { $number } is played out: { $lords }.
xp-wasted = ⚠️ { $seat } would gain a level, and { $lost } XP beyond it would be lost.
xp-wasted-ask = Nothing is given yet. What shall it be?
unnamed-item = a mysterious thing
unnamed-desecration = a nameless shrine

## A crawl as a task

button-mission-crawl = 🕯 A crawl
task-crawl = a crawl
task-underground = a crawl (under way)
task-crawled = a crawl (over)
task-rewarded = a scene (over)
delving-terms = It is a card game of its own, a few minutes long. Come back having slain a monster or walked a quarter of the cards unlit, and the close brings +{ $xp } XP, and +{ $more } more for the guardian; every { $gold } coins give the Dungeon 1 🪙.
delving-where = Gather the party in the campaign's group: /crawl
delving-begun = 🕯 This crawl counts as the turn's task for { $lords }.
delving-paid = 🕯 { $lords }: the crawl in “{ $dungeon }” has paid.
delving-due = ↳ Due when the turn closes: { $reward }.
delving-empty = 🕯 { $lords }, “{ $dungeon }”: it does not count. That takes a monster beaten in a fight, or a quarter of the cards walked unlit. The turn's task is not spent.
delving-lost = 🕯 { $lords }: nobody came back from “{ $dungeon }”. It is as well that Lords send doubles.
delving-unpaid = No experience, since the hero died: { $lords }.
refusal-crawl-counts-for-nobody = This crawl is no Lord's task.
refusal-task-spent = { $seat } has done this turn's task already: { $task ->
        [rewarded] a scene
       *[other] a crawl
    }.
which-mission = The board has several such missions. Which one?
which-approach = That is a mission from the board, but I could not tell the approach, so nothing is recorded yet. Which one?
not-on-the-board = “{ $text }” sounds like a ready mission, but it is not on the board now.
companion-task = { $seat } has this task: { $task }.
scene-not-opened = Nothing is recorded yet. If this is an idea of your own, open a scene, which the master runs.
mission-alike = The board has a ready mission, “{ $name }”. To take that: /cancel task, then /mission { $number }
assault-looms = 🔭 The final assault comes on turn { $turn }. Scouts have counted { $count } { $count ->
        [one] enemy
       *[other] enemies
    } so far{ $sabotage ->
        [0] {""}
       *[other] {" "}(weakened by { $sabotage }%)
    }.
assault-today = 🔭 The final assault against today's army. Lords' levels, drilling, projects and missions' spoils will strengthen it by then.
battle-for-home = 🔥 The Dungeon's defence

## The Order

order-learns = 🕵️ { $news } Next turn, expect: { $lessons }.
order-persists = The Order has thought of nothing new.
order-watches = 🕵️ Another raid comes on turn { $turn }, and the Order may learn from today's battle in time for it.
scouts-tomorrow = Next turn, expect: { $lessons }.
scouts-title = 🔭 The scouts report
scouts-next = The next raid comes on turn { $turn }.
scouts-quiet = No raid is in sight. The scouts are asleep at their posts.
scouts-nothing = The Order has understood nothing so far. That is not unlike it.
scouts-assault = ☀️ The final assault, turn { $turn }
scouts-growing = It has yet to grow: the Order measures it by the Lords' experience.
assault-readiness = { $state ->
        [ready] 🛡 Today's army, with the Lords, is already stronger than this assault.
        [none] 🛡 This assault would not even notice today's army.
       *[short] 🛡 Today's army, with the Lords, is a match for about { $share }% of this assault.
    }
scouts-offers = These missions can weaken it:
scouts-offer = • “{ $name }”, { $seat }: up to −{ $most }%
sabotage = { $bar } the assault is weakened by { $done }% of a possible { $most }%
board-sabotage = ☀️ Weakens the assault: up to −{ $most }%
spoil-assault = the assault { $change }%
trophies-fright = ↳ At the sight of them, raiders run at { $now }% losses instead of { $usual }%.
refusal-reward-assault-range = A reward changes the assault by { $most }% at most.
refusal-assault-unchanged = The assault cannot change that way: there is none, it is at the gate, or it is at its limit. Give the reward without it.
help-scouts = what the Order has learnt, and how far the final assault is weakened
usage-scouts = /scouts
