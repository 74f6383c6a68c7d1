## The sheet itself. Its headings must be among those of words/sheet.yaml.

sheet-howto = # Copy this, edit it and send it to me. What you leave out stays, but a list under a heading is replaced whole. Seal { $stamp }
sheet-part = { $part ->
        [name] Dungeon
        [turn] Turn
        [threat] Threat
        [heart] Heart
        [sabotage] Assault weakened
        [motivation] Extra motivation
        [army] Army
        [prisoners] Prisoners
        [forge] Forge
        [doctrine] Doctrine
        [cult] Cult name
        [ritual] Rituals
        [enchant] Enchantments
        [invent] Inventions
        [stock] Stock
       *[trophies] Trophies
    }
sheet-turn-of = { $turn } of { $turns }
sheet-level = level { $value }
sheet-xp = XP { $value }
sheet-picks = traits: { $value }
sheet-troop-level = { $troop } level { $level }
sheet-none = none
sheet-unnamed = unnamed
sheet-file = sheet-turn-{ $turn }.txt
sheet-in-file = 📜 The campaign sheet is in the file. Edit it and send the file back.
sheet-file-lost = The file did not get through. Try again: /sheet
sheet-in-private = 📜 I have answered you in private.
button-sheet = 📜 Campaign sheet

## The difference

sheet-preview = 📜 What the sheet will change
sheet-confirm = I take it as one act, and one /undo brings everything back.
sheet-guessed = 🤔 The rules for { $names } are my guess, so check them. If they are wrong, keep your words as a note.
button-sheet-notes = 📝 Take it, but with no guesses
sheet-same = 📜 The sheet matches the game: there is nothing to change.
sheet-stale = ⚠️ The game has moved on since this sheet was printed. The difference below is from how things stand now: check that it does not take back what has happened. For a fresh one: /sheet
sheet-moved-on = ⚠️ The game changed while you were reading, so I have taken nothing. Look again.
sheet-rewritten = { $name } (new rules)
sheet-turn-stays = The turn never goes back, and stays { $turn }. A closed turn is brought back by /undo.
sheet-turn-opens = Turn { $turn } opens afresh, with { $season ->
        [1] its own board, its own raid and a whole deadline
       *[0] a whole deadline
    }. The turns between are not played.
sheet-begins = The game begins at once, at turn { $turn }. Latecomers can take the free seats.
sheet-will-begin = No Lords are seated yet. Once they are, /begin opens turn { $turn }.
sheet-missions-dropped = Missions must be chosen again: { $lords }.
sheet-unlocked = Opens for hire: { $species }.
sheet-only-stock = “{ $name }” will only be in stock. To have more made, put it in the “{ $part }” line too.
sheet-skipped = I skip the title “{ $text }”.
sheet-stock-rules = “{ $name }” runs on its stock rules, so I have skipped the words beside it.
sheet-more = …All of it is in the file.
sheet-report-file = sheet-report.txt
sheet-taken = 📜 The sheet is taken.
sheet-applied = 📜 The master has rewritten the campaign sheet
sheet-now-turn = It is turn { $turn }.

## Problems

sheet-problems = 📜 The sheet is not taken, and nothing has changed. Mend these and send it again:
sheet-at-line = Line { $line }: { $problem }
sheet-maybe = Perhaps: { $names }?
refusal-turn-skipped = Turn { $turn } went by without me, so it has no summary.
refusal-sheet-too-long = The sheet is too large: I read up to { $most } characters and { $entries } entries. Nothing has changed.
refusal-sheet-unreadable = This file does not read as text. Save the sheet as .txt and send it again.
refusal-sheet-unavailable = The file could not be downloaded. Send it again.
refusal-sheet-during-battle = A battle is on. I can take a sheet once the turn has closed.
refusal-sheet-no-heading = I do not know where “{ $text }” belongs. /sheet shows every line.
refusal-sheet-twice = “{ $text }” is given above already. Keep one line.
refusal-sheet-number = a whole number is needed here, and it says “{ $text }”.
refusal-sheet-unread = I do not understand “{ $text }”.
refusal-sheet-amount = I do not understand “{ $text }”. Write it so: +5 gold, -2 💀.
refusal-sheet-whole-pool = this may or may not be all the motivation. I count the Lords' levels myself, so give only the rest: “Extra motivation: +5 🪙”.
refusal-sheet-species = I know no species “{ $text }”. Add your own first, with /creature or /enemy.
refusal-sheet-which = is “{ $text }” { $names }? Be more exact.
refusal-sheet-how-many = how many “{ $text }”?
refusal-sheet-names = “{ $text }” has more names than creatures.
refusal-sheet-long-name = the name “{ $text }” is over { $most } characters.
refusal-sheet-other-craft = “{ $text }” belongs in the “{ $part }” line.
refusal-sheet-item = I know no item “{ $text }”. Describe it under “Inventions”, or move it to “Trophies”.
refusal-sheet-rule = the rule of “{ $text }” has a mistake.
refusal-sheet-signed = “{ $text }”: say how many there are in all, with no plus or minus.
refusal-sheet-lord = I do not understand “{ $text }”. Write it so: “Name”, level 3, XP 1, traits: berserk.
refusal-sheet-no-item = “{ $effect }” makes nothing to keep in stock.
refusal-sheet-store-full = “{ $effect }”: the store holds from 0 to { $most }.
refusal-sheet-cannot-serve = “{ $species }” cannot be here: it is no creature, or its project is gone.
refusal-sheet-past-season = the season's last turn is { $turns }. To lengthen it, write, say, “Turn { $turn } of { $longer }”.
refusal-sheet-no-assault = this campaign has no final assault, so there is nothing to weaken.
refusal-sheet-assault-has-come = the assault is at the gate, and it is too late to weaken it. /raid can change who comes.
refusal-sheet-range = { $what ->
        [level] level
        [xp] XP
        [threat] threat
        [heart] the Heart's lives
        [sabotage] per cent off the assault:
        [turn] turn
        [picks] traits:
        [doctrines] doctrines:
        [fear] fear
        [power] power
        [knowledge] knowledge
        [gold] gold
       *[count] in all
    } { $value }, and it can be from { $least } to { $most }.

## Help

help-sheet = the whole campaign as one text, to edit and send back
usage-sheet = /sheet
