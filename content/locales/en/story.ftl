## Help

help-story = narration, whispers, scenes and your own missions
usage-story = /story
help-announce = narrate to the group and the chronicle
usage-announce = /announce A second moon rises over the marsh
help-whisper = whisper to one Lord
usage-whisper = /whisper Anna: the treasurer is lying to you
help-opening = write a turn's opening beforehand
usage-opening = /opening 3: The bells have howled for three nights
help-herald = give the raid its own words
usage-herald = /herald The village has come for its hens
help-scene = offer a scene to a Lord, or to several
usage-scene = /scene Anna, Boris: A rider knocks at the gate
help-scenes = the scenes that are open or on offer
usage-scenes = /scenes
help-partake = accept the master's scene, or decline it
usage-partake = /partake yes
help-check = ask a Lord for a roll against a number
usage-check = /check Anna 15: pick the lock
help-attempt = make the roll that the master asks for
usage-attempt = /attempt
help-addmission = put your own mission on the board
usage-addmission = /addmission The mill: the miller is hiding gold
help-enemyorders = give the enemy standing orders
usage-enemyorders = /enemyorders attack lords; if wounded, retreat

## The menu

story-title = 📖 The story
story-how = Narration, scenes and rolls go into the chronicle. Whispers never do.
story-in-private = Send me whispers, openings and the enemy's orders in private.
button-story = 📖 Story
button-announce = 📣 Narrate
button-whisper = 🤫 Whisper
button-offer-scene = 🎭 Offer a scene
button-check = 🎲 Ask for a roll
button-opening = 🌅 A turn's opening
button-add-mission = 📌 Post a mission
button-herald = 📯 The raid's words
button-enemy-orders = 🧠 Enemy's orders
button-to-private = 🤫 In private
button-all-lords = All the Lords
in-private-only = Everyone would read it here. Send me this in private: { $order }
seen-by-all = ⚠️ But the whole group can see your message: delete it, and send me secrets in private.
secret-in-group = Passed on in private.
edit-of-secret = I do not carry out edits. Send me the new text in private.
words-kept = I have kept your words, so just choose.
unreached = ⏳ { $name } has no private chat with me yet. The message will wait: ask them to send me /start.
whom-whisper = Whisper to whom?
whom-scene = Offer a scene to whom?
whom-check = Who rolls?
refusal-gone-hears-nothing = { $name } has left the campaign's chats, and would hear nothing. Nothing was sent.
refusal-regent-hears-nothing = { $seat } is a regent, with no player to listen.

## Narration

announce-prompt = What shall I tell? Reply with the text: it goes to the group and into the chronicle.
herald-prompt = What words does the raid come with? Reply with the text: it is told now, and stands before the battle in the chronicle.
whisper-prompt = For { $lords }. Reply with the text: nobody else will see it.
whisper-sent = 🤫 Whispered to { $lords }.
whisper-in-group = The whisper has gone in private, and stays out of the chronicle.
whispered = 🤫 { $name } whispers to you:
opening-prompt = How does turn { $turn } begin? Reply with the text: nobody sees it until then.
opening-rewrite = Turn { $turn } has its opening. Reply with a new text to replace it.
opening-line = 🌅 Turn { $turn }: { $text }
opening-saved = 🌅 Saved. I will read it to the group when turn { $turn } begins.
opening-replaced = 🌅 The earlier text is replaced. I will read this to the group when turn { $turn } begins.
opening-struck = The opening of turn { $turn } is struck out.
opening-in-group = The opening is saved.
button-opening-of = Turn { $turn }
button-opening-off = ✖️ Strike out
refusal-opening-too-late = Turn { $turn } has begun already. To narrate now: /announce
refusal-opening-too-far = That is too far ahead: the last turn is { $last }.
refusal-no-opening = Turn { $turn } has no opening.
refusal-too-many-openings = At most { $most } openings can be written ahead.

## Scenes

scene-prompt = A scene for { $lords }. Reply with how it begins. The whole group will see it.
scene-prompt-secret = A secret scene for { $lords }. Reply with how it begins, and I will pass it on in private.
button-scene-secret = 🤫 Make it secret
button-scene-public = 📣 Make it public
scene-offer = 🎭 The master offers a scene
scene-offer-secret = 🤫 The master offers a secret scene
scene-offer-call = { $names }, will you take it? It becomes your task for this turn.
scene-offer-sent = 🤫 A secret scene is offered to { $lords }.
button-part-toast = This answers only a part of the text. Use the buttons under the last answer.
scenes-title = 🎭 Scenes
scenes-none = No scene is open just now.
button-partake = ✅ Accept
button-partake-no = ✖️ Decline
button-withdraw-offer = ✖️ Withdraw the offer
button-scene-off = ✖️ Call off scene { $number }
button-scene-menu = 🎩 Run the scene
button-fight-now = ⚔️ Fight now
which-offer = There are several offers. Which one?
matter-offer = 🎭 A scene on offer waits for { $lords }. { $text }
scene-declined = { $lords } declines the scene.
scene-withdrawn = The master withdraws the offered scene.
scene-called-off = { $names }, scene { $number } is called off, and stays out of the chronicle. You may take another task.
which-to-call-off = Call off which?
nothing-to-call-off = There is no scene to call off.
skirmish-over = { $names }, the battle is over, and scene { $number } goes on. Wounds heal only at night.
refusal-no-scene-offer = There is no such offer for you: it is answered, withdrawn, or somebody else's.
refusal-too-many-scene-offers = { $most } scenes wait for an answer already. Withdraw some: /scene cancel
refusal-no-scene-enemy = Scene { $number } has nobody to fight. Name the enemy first: /encounter
refusal-nobody-to-fight = The Lords of scene { $number } are down, and cannot fight.

## Checks

check-prompt = What must the d20 reach? You may reply with more: “14 +2 pick the lock”.
check-call = 🎲 { $names }, roll! { $dice }, and you need { $needed } or more.
check-sent = 🤫 The roll is asked in private of { $lords }.
check-passed = 🎲 { $name }, { $dice }: { $result } against { $needed }. ✅ Success!
check-failed = 🎲 { $name }, { $dice }: { $result } against { $needed }. ❌ Failure.
button-attempt = 🎲 Roll { $dice }
refusal-no-check = That roll is made already, or the master has not asked for it. To roll anyway: /roll
refusal-one-check = A check has one throw, one bonus and one number. Put the rest after a colon: { $usage }
refusal-check-range = The number must be from 1 to { $most }, with up to { $dice } dice of 2 to { $sides } sides.

## The enemy's orders

enemy-orders-title = 🧠 The enemy's orders · { $battle }
enemy-orders-none = None: they fight as they know how.
enemy-orders-how = The players do not see them. You may reply in words: “archers attack goblins; if wounded, retreat”.
enemy-orders-in-group = The enemy has its orders.
all-enemies = All
which-enemy = Which enemy?
button-enemy-lords = Strike the Lords
button-enemy-weakest = Strike the weak
button-enemy-shooters = Strike shooters
button-enemy-healers = Strike healers
button-enemy-retreat = The wounded retreat
button-enemy-forget = Forget the orders
refusal-no-enemy = There is nobody to order: no raid, and no battle in a scene.
refusal-lord-is-no-enemy = Lords take no orders from the enemy. To have them targeted: /enemyorders attack lords
refusal-not-among-enemies = These enemies have no such species among them: { $species }.
refusal-not-for-enemies = Prisoners and consent are for the Dungeon alone. Tell the enemy whom to strike and when to fall back.

## The master's missions

add-mission-prompt = Reply with a title and a description: “The mill: the miller is hiding gold”. Buttons choose the rest.
add-mission-how = This is how it will hang on the board. Each button goes through its options.
add-mission-parts = Any of these can be added as a line of its own:
    for: thief
    check: 12 (or battle: 3 militia)
    reward: 1 xp, +3 gold
    penalty: -2 gold
    success: your text
    failure: your text
draft-success = On a success: { $text }
draft-failure = On a failure: { $text }
anybodys-work = for any Lord
own-mission-way = See to it
own-mission-check = 🎲 A check: d20 + level must reach { $needed }.
own-mission-success = It is done.
own-mission-failure = It did not work.
mission-posted = 📌 A new mission is on the board, number { $number }.
mission-taken-down = The mission “{ $name }” is off the board.
task-freed = You may take another.
button-mission-for = 👤 For whom
button-mission-check = 🎲 Difficulty
button-mission-battle = ⚔️ Battle
button-mission-reward = 🏆 Reward
button-take-posted = 🗺 Take it
button-take-down = ✖️ Take down: { $name }
refusal-board-is-full = The board has { $most } of your missions already. Take one down: /addmission
refusal-too-many-own-missions = One campaign takes at most { $most } missions from the chat.
refusal-not-your-mission = The board has no mission of yours with the number { $number }.
refusal-invented-on-the-board = A species that a project has made cannot go on the board: { $species }.
refusal-mission-untitled = A mission needs a title. For example: { $usage }
refusal-mission-part-twice = The line “{ $text }” comes twice. Keep one.
refusal-check-or-battle = A mission has a check or a battle. Keep one of them.
refusal-plain-enemies-only = The board's enemies have no levels, ambushes or habits. For such a battle, offer a scene: /scene
refusal-mission-check-range = A check is a number from { $least } to { $most }, or “no”.

## A creature as a reward

spoil-creatures = to serve for free: { $creatures }
reward-which-creature = Who comes to serve for free? Any other can be named in the reward: “creature knight”.
button-reward-creature = 🐾 Creature
refusal-no-room-for-gift = The army has room for only { $room }.
