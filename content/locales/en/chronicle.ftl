## The picture on a summary

holdings-title = After turn { $turn }
holdings-heart = Heart
holdings-threat = Threat { $threat }
holdings-lord = { $seat }, lvl { $level }
holdings-free = { $free } free of { $capacity }
holdings-short = { $amount } short
holdings-army = Army
holdings-strength = { $count ->
        [0] only an echo in the halls
        [one] { $count } monster
       *[other] { $count } monsters
    }

## Asking for the chronicle

help-chronicle = the campaign's whole story in one file
usage-chronicle = /chronicle
button-chronicle = 📚 Chronicle
button-chronicle-earlier = ◀️ Up to turn { $turn }
refusal-no-chronicle-yet = The chronicler has trimmed the quill, but has nothing to write: the game has not begun.
refusal-chronicler-busy = The chronicler cannot keep up. Ask for the chronicle in a minute, in a message of its own.
chronicle-failed = The chronicler has upset the inkwell. Try again.
chronicle-title = 📚 Chronicle: { $title }
chronicle-how = Open the file in a browser, even offline. It holds no secrets, so pass it on.
chronicle-part = This part has turns { $first } to { $last }.{ $earlier ->
        [0] {""}
       *[other] {" "}For the earlier ones: /chronicle { $earlier }
    }
chronicle-gaps = ⚠️ { $count ->
        [one] One entry of turn { $turn } is
       *[other] { $count } entries, from turn { $turn } on, are
    } in a script that the chronicler cannot read, so the story may have gaps. Ask whoever hosts the bot to upgrade it.

## The page

chronicle-kicker = Chronicle of the Dungeon
chronicle-sandbox = A sandbox campaign
chronicle-live = It is now turn { $turn }.
chronicle-battles = { $count ->
        [one] battle
       *[other] battles
    }
chronicle-victories = { $count ->
        [one] victory
       *[other] victories
    }
chronicle-slain = { $count ->
        [one] enemy slain
       *[other] enemies slain
    }
chronicle-fallen = { $count ->
        [one] monster fallen
       *[other] monsters fallen
    }
chronicle-turns = All turns
chronicle-prologue = Prologue
chronicle-setup = Before the start
chronicle-turn = Turn { $turn }
chronicle-going-on = The turn goes on, and the ink is still wet.
chronicle-joined = { $name } takes a throne: { $seat }.
chronicle-left = { $name } leaves a throne: { $seat }.
chronicle-ended = The master ends the campaign. The monsters go back to their holes.
chronicle-scene = 🎭 Scene { $number }: { $seat }{ $state ->
        [secret] {" "}(secret)
        [goes-on] {" "}(continued)
       *[opens] {""}
    }
chronicle-epilogue = Epilogue
chronicle-charts = The Dungeon in figures
chronicle-written = Written on { $day }.

## A battle's replay

replay-opening = The line-up
replay-round = Round { $last }
replay-rounds = Rounds { $first }–{ $last }
replay-dead = fallen
replay-captured = taken
replay-fled = gone
replay-quiet = Nobody goes down.
replay-turnover = { $side ->
        [dungeon] Ours
       *[enemy] Theirs
    }: { $counts }.
replay-count-fell = { $count } down
replay-count-fled = { $count } off the field
replay-count-rose = { $count } up again
replay-count-summoned = { $count } newly come
replay-report = The battle's report
replay-none = This battle was recorded before the chronicler learnt to draw, so it has no replay.

## Its charts

chart-turn = turn { $turn }
chart-motivation = Motivation
chart-motivation-key = Solid is what the army holds, pale is the whole pool.
chart-army = Army
chart-army-key = Solid is who stood at the end of the turn, pale is who was lost in battle.
chart-army-size = monsters standing
chart-levels = Lords
chart-levels-key = The level at the end of each turn.
chart-threat = Threat
chart-threat-key = Red marks the turns when the enemy reached the Heart.
chart-threat-size = at the end of the turn
