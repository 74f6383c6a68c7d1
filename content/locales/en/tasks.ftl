## Buttons

button-own-mission = ✍️ My own mission
button-as-own-mission = 🎭 Open my own scene
button-regents-work = Regents' work
button-join-venture = 🤝 Join scene { $number }
button-go-along = 🤝 Go along
button-what-it-does = 📖 What it does
button-mission-card = 🎁 Gains and ways
button-roll-d20 = 🎲 d20
button-reward = 🏆 Reward: scene { $number }
button-reward-give = ✅ Give it
button-reward-xp = { $xp } XP
button-reward-anyway = Give { $xp } anyway
button-reward-less = Give { $xp }, losing none
button-encounter = ⚔️ Battle: scene { $number }
button-encounter-off = Call it off

## Refusals

refusal-no-such-mission = There is no mission { $number } on the board.
refusal-no-such-approach = This mission's approaches only go up to { $most }.
refusal-not-your-work = That is another Lord's work ({ $seat }). Once they take it, you may go along.
refusal-leader-chooses = The approach is for the Lord whose work it is to choose: { $seat }.
refusal-nobody-to-go-with = As far as I can tell, { $seat } is going nowhere.
refusal-no-such-venture = There is no scene { $number } now.
refusal-in-no-venture = { $seat } is in no scene, and only a scene can have an encounter. To attack the Dungeon: /raid
refusal-no-ventures = No scene is open. To attack the Dungeon: /raid
refusal-regent-has-no-task = { $seat } is a regent, so there is nobody to reward. For motivation, use /grant
refusal-number-of-what = { $number } of what? For example: 2 xp, +3 gold.

## Help

help-mission = take a mission from the board, or make one up
usage-mission = /mission bribe the bell-ringer
help-troops = whom to take on a mission
usage-troops = /troops 3 goblins and a rat
help-reward = end a scene with a reward
usage-reward = /reward Anna 1 xp, +3 gold: the diary is ours
help-encounter = attach a battle to a scene
usage-encounter = /encounter Anna 2 knights
