## What waits

desk-title = 📥 { $count ->
        [0] Nothing waits for the master
       *[other] Waiting for the master: { $count }
    }
matter-venture = 🎭 Scene { $number }, { $lords }, since turn { $turn }: { $text }
matter-venture-battle = 🎭 Scene { $number }, { $lords }, with a battle at the close: { $text }
matter-enlist = ⛓ { $seat } wants to enlist prisoners: { $creatures }
matter-absent = 💤 { $lords } has been silent for { $turns } turns
master-awaited = 🎩 { $names }, every Lord is ready. The turn closes as soon as you settle this:

## Edits

edit-menu = What do you change? Everyone sees an edit and its reason.
edit-typed = One line will do: /edit Anna level 3: well earned. Or: /edit threat -2: a blizzard; /edit +2 goblins: they tagged along.
edit-which-lord = Which Lord?
edit-which-species = Which species?
edit-value = { $what }: how does it change? You may answer with the new number.
edit-reason = Why? Choose a reason or answer with your own: everyone will see it.
reason-story = for the story
reason-mistake = to correct a mistake
edit-level = level
edit-xp = experience
edit-down = turns to recover
edit-picks_fixed = picks are fixed
edit-army = number in the army
edit-minion_level = minions' level
edit-prisoners = number of prisoners
edit-unlocked = open for hire
edit-threat = threat
edit-heart = the Heart's lives
yes-or-no = { $value ->
        [0] no
       *[other] yes
    }
edited = ✏️ The master's edit, { $what }: { $before } → { $after }. Reason: { $reason }

## Undoing

undo-close = the close of turn { $turn }
undo-act = the master's order “{ $text }”
undo-secret-act = an order that the master gave in private
undo-sure = Undo { $what }?
undone = ⏪ Undone: { $what }
undone-close = That close's battles, experience and rewards are reversed. The turn's orders are restored, and the ready marks cleared. The dice will fall the same.
undone-act = The Lords' later orders are kept wherever that is possible.
undone-orders = { $name }, these no longer stand: { $orders }.
undo-secret-order = a secret order
undone-secret = ⏪ After the undo, these no longer stand: { $orders }.

## People

which-person = Who exactly is “{ $text }”?
unknown-mention = I do not know that person yet. Have them say /help in the group, and I will.
role-master = master
role-guest = onlooker
people-known = Is someone missing? Have them say /help in the group, and I will know them.
replace-whom = Whose seat changes hands? The level and the orders stay with the throne.
replace-by = { $seat }: who takes the throne?
deputies-menu = A co-master may do all that the master does, except choose masters. Whom do you appoint?
handover-menu = Who takes the campaign over? You will no longer be its master.
deputy-on = 🎩 { $name } is now a co-master.
deputy-off = { $name } is no longer a co-master.
handed-over = 🎩 { $name } is now the campaign's master.

## Words after an order

granted-for-turns = 🎁 The master changes the pool: { $changes }.
aside-unclear = I did not understand “{ $text }”, so I have done nothing yet. Go ahead without those words?
story-unclear = I did not understand “{ $text }”, so nothing is given yet. Keep those words as the story of this reward?
reason-unclear = Is “{ $text }” the reason? Nothing has changed yet. Choose a reason, or reply with your own.
sign-unclear = Is the dash before the number a minus? Nothing has changed yet.
not-a-grant = This order changes only motivation. Did you mean this?
not-an-edit = Another order changes motivation. Shall I do this?
not-a-setting = That has an order of its own.
pool-is-shared = All the Lords share one pool.
rewards-each = These are several rewards. Give them all?
handover-unclear = Hand the campaign over? { $name } will run it, and you will no longer be the master.
which-pending = Which proposal do you mean?

## Buttons

button-as-story = ✅ Give, with the story
button-scene = 🎭 Scene { $number }
button-hand-over-yes = Yes, hand over
button-end = End the campaign
button-end-for-good = Yes, end it
button-pace = ⏰ Pace
button-zone = 🌍 Zone
button-close-anyway = 🔔 Close the turn as is
button-edit-lord = A Lord
button-undo-yes = Yes, undo it
button-replace-seat = Replace { $name }
button-season-turns = { $turns } turns
button-season-endless = Endless

## Refusals

refusal-one-reward = One reward goes to everyone whom it names, and to all in their scene. Give different rewards one at a time.
refusal-replace-whom = I could not tell whom to replace, and with whom. For example: { $usage }
refusal-for-how-long = For how many turns? Add, for example, “for 3 turns”. Nothing has changed yet.
refusal-one-duration = One order gives motivation for one duration, which comes last: “2 fear and 1 gold for 3 turns”. Give different durations one at a time.
refusal-one-person = Name one person. For example: { $usage }
refusal-unknown-currency = I know no motivation called “{ $text }”. There are fear, power, knowledge and gold. For example: { $usage }
refusal-out-of-range = That would make it { $value }, and it can be from { $least } to { $most }. Nothing has changed.
refusal-no-change = It is { $value } already.

## Help

help-new = start a season (or a sandbox) and be its master
usage-new = /new
help-begin = open the first turn
usage-begin = /begin
help-master = the master's panel
usage-master = /master
help-close = close the turn now
usage-close = /close
help-grant = add or take motivation for good
usage-grant = /grant 5 fear
help-revoke = take motivation away for good
usage-revoke = /revoke 5 gold
help-language = the bot's language in this chat
usage-language = /language russian
help-settings = this campaign's house rules
usage-settings = /settings
help-end = end the campaign
usage-end = /end
help-queue = all that waits for the master
usage-queue = /queue
help-undo = take back the last close or master's act
usage-undo = /undo
help-edit = change any value, giving a reason
usage-edit = /edit Anna level 3: well earned
help-replace = give a Lord's seat to another player
usage-replace = /replace Boris with Vera
help-comaster = appoint or remove a co-master
usage-comaster = /comaster Vera
help-handover = hand the campaign to another master
usage-handover = /handover Vera

# As typed in /comaster.
word-dismiss = remove
