## Orders

help-creature = add or change creatures, from stat blocks or a spreadsheet
usage-creature = /creature Bogling: tier 1, 5 HP, armour 10, cost 3 💀🗞👑🪙, club
help-enemy = add or change enemies, unknown to the Lords
usage-enemy = /enemy Ranger: tier 1, 6 HP, armour 11, bow
button-own-species = ➕ My own species
button-sample = 📝 A sample
blocks-title-creature = 🧬 Your own creatures
blocks-title-enemy = 🧬 Your own enemies
blocks-how =
    Reply with stat blocks, or send them as a .txt, .csv or .xlsx file. I will ask for whatever is missing.
    An emoji beside the name becomes the portrait.
    To change a known species, name it and what changes: “Goblin: HP 6”.
blocks-sample-creature =
    🐸 Bogling (tier 1)
    HP 5, armour 10
    Cost 3: 💀🗞👑🪙
    Weapon: club
    Traits: disease
blocks-sample-enemy =
    🧝 Ranger (tier 1)
    HP 6, armour 11
    Weapon: bow
    Keen eye: +1 to hit
blocks-sent-privately = 🤫 I have answered in private. Better send enemies straight there: the Lords read this chat.
blocks-need-private = 🤫 I talk about enemies only in private. Open our chat and send this there.
blocks-act = creature { $names }

## What was read

blocks-read = 🧬 This is what I read
blocks-entry = { $state ->
        [unsound] ❓ { $name }
        [same] ▫️ { $name } — no change
        [changed] ♻️ { $name } — { $side ->
            [enemy] a known enemy
           *[minion] a known species
        }, to be changed
       *[new] ➕ { $name } — { $side ->
            [enemy] a new enemy
           *[minion] a new species
        }
    }
blocks-nameless = No name
blocks-tier = tier { $number }
blocks-hp = ❤️ { $number }
blocks-armor = 🛡 { $number }
blocks-as-prisoner = As a prisoner it { $need }
blocks-size = size { $number }
blocks-discipline = discipline { $number }
blocks-was = Was: { $stats }
blocks-no-traits = no traits
blocks-changes-side = { $side ->
        [enemy] It becomes an enemy, and cannot be hired.
       *[minion] It stops being an enemy, and can be hired.
    }
blocks-forms = 🔤 { $few }, { $many }, hits the { $accusative }
blocks-trait-read = ⚙️ “{ $name }” will work like this:
blocks-trait-note = 📝 “{ $name }”: I cannot work out “{ $text }”.
blocks-guess = 🎯 My guess, which a button accepts:
button-take-guess = 🎯 { $name }
blocks-trait-bare = 📝 “{ $name }”: I know no such trait.
blocks-notes-how = Whatever is marked 📝 will be a note: I will remind you of it before a battle, and you can make it a rule from /queue.
blocks-trait-changes = ⚠️ “{ $name }” changes for all who have it.
blocks-confirm = Nothing has changed yet. To correct me, reply “Goblin: HP 6”, or “Goblin: 5 goblins” for a wrong plural.
blocks-nothing-new = There is nothing new here: it is all in the game already.
button-as-enemy = 🔵 These are enemies
button-as-creature = 🔴 These are for hire
button-new-species = ➕ { $name } is a separate species
button-skip-block = ⏭ Skip this one

## Problems and remarks

blocks-field-tier = tier
blocks-field-hp = HP
blocks-field-armor = armour
blocks-field-size = size
blocks-field-discipline = discipline
blocks-field-cost = cost in motivation
blocks-field-prefers = order of motivations
blocks-field-weapon = weapon
blocks-missing = ❗ Missing: { $fields }.
blocks-bad-number = { $field }: “{ $text }” will not do. It takes a whole number from { $least } to { $most }.
blocks-bad-tastes = I cannot read the order of motivations. It takes 💀👑🗞🪙 or their names, once each.
blocks-lost-signs = Saving has turned the signs of the motivations into question marks. Save the file as .xlsx or in UTF-8, or answer me here.
blocks-few-tastes = The order of motivations is incomplete.
blocks-no-name = This block has no name.
blocks-bad-name = A name takes up to 40 letters and no digits, which I would take for a count in an order.
blocks-name-taken = This name is taken.
blocks-bad-weapon = “{ $text }” will not do as a weapon's name.
blocks-no-reach = I do not know the weapon “{ $text }”.
blocks-no-damage = The weapon “{ $text }” has no type of damage.
blocks-bad-trait = The trait “{ $text }” is too long or too intricate.
blocks-many-traits = A species has at most { $most } traits.
blocks-weapon-aside = I am skipping “{ $text }”: a creature has one weapon, with no bonus of its own. A trait can give the bonus.
blocks-weapon-is = I take “{ $text }” for the weapon “{ $name }”.
blocks-trait-is-standard = “{ $name }” works by the rulebook, so I am skipping “{ $text }”. To have it your way, give the trait another name.
blocks-known-as = You wrote “{ $name }”, which is also a name of this species.
blocks-stays-ours = This species is for hire, and stays so. You can send it on a raid as it is.
blocks-twice = It is described twice. Where the two differ, I take the later.
blocks-unread = I did not understand, and am skipping, “{ $text }”.
blocks-title = I take “{ $text }” for a title.
blocks-column = I do not know these columns, and am skipping them: { $text }.

## Questions

blocks-ask-tier = { $name }: which tier?
blocks-ask-hp = { $name }: how many HP? Tap, or reply with a number.
blocks-ask-armor = { $name }: what armour? Tap, or reply with a number.
blocks-ask-size = { $name }: what size?
blocks-ask-discipline = { $name }: what discipline?
blocks-ask-cost = { $name }: how much motivation does it need? Tap, or reply with a number.
blocks-ask-prefers = { $name }: which of these does it want most?
blocks-ask-weapon = { $name }: what does it fight with? Tap, or name a weapon of your own.
blocks-ask-reach = { $name }: how far does the { $text } reach?
blocks-ask-damage = { $name }: what damage does the { $text } deal?
blocks-ask-traits = { $name }: list its traits again.
blocks-ask-name = { $name }: what shall we call it?
button-reach-melee = Melee
button-reach-polearm = Polearm
button-reach-shooting = Ranged
button-same-weapon = It is the { $name }
button-damage = { $type ->
        [slashing] Slashing
        [blunt] Blunt
        [piercing] Piercing
        [fire] Fire
        [acid] Acid
        [cold] Cold
        [lightning] Lightning
        [poison] Poison
       *[holy_water] Holy water
    }

## Receipts, and traits that are only notes

blocks-taken = 🧬 The bestiary has changed
blocks-unworded = 📝 Traits that are only notes wait for your wording: /queue
matter-trait = 📝 The trait “{ $name }” is only a note so far.
matter-trait-secret = 📝 A secret trait is only a note so far.
button-word-trait = ✍️ Word the trait
button-keep-note = 📝 Leave it as a note
blocks-word-trait = Reply with what this trait does, briefly and in numbers: “+1 armour”, “on a hit the target takes 1 damage every round”.
blocks-left-as-note = 📝 It stays a note. I will remind you of it before a battle.
refusal-trait-is-settled = That trait has been settled already.
refusal-too-many-blocks = I read at most { $most } creatures at a time. Send them in parts.
refusal-blocks-too-long = I read at most { $most } characters at a time. Send the bestiary in parts.
refusal-too-much-own-content = A campaign has at most { $most } each of its own species, weapons and traits.
refusal-blocks-during-battle = A battle is on, and rules do not change in the middle of one. Tap again after the turn's summary.
refusal-blocks-change-nothing = All of this is in the game already.
file-no-stat-blocks = I found no creatures here. A spreadsheet needs a row of headings, such as Name, Tier, HP, Armour, Cost, Weapon.
file-not-xlsx = it does not open as a spreadsheet. Save it as .xlsx or .csv, with no password.
file-sheet-too-large = the spreadsheet is too large. Leave only the bestiary in the file, or save that as .csv.
