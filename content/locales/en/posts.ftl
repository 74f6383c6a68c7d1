## The card that answers a turn post

post-title = ✒️ { $name }, turn { $turn }
post-edited = ✒️ { $name }, you have edited your post. This is new in it:
post-strategy = Strategy
post-task = Tactics
post-hire = Hiring
post-dismiss = Dismissal
post-cult = The cult's name
post-tactics = Battle orders
post-formation = Formation
post-troops = Troops
post-troops-idle = { $creatures } (there is no battle this way)
post-if-agreed = { $creatures }, unless { $name } objects
post-traits = Traits
post-ready = End the turn
post-other = Also
post-none = none found in the post
post-story-kept = I have kept the story, and found no orders in it.
post-as-before = still { $order }
post-passed = skipped
post-cancelled = cancelling { $order }
post-instead = (in place of: { $order })
post-scene = scene { $number } — { $text }
post-scene-how = Replies to this message go into the scene.
post-hired = { $creatures } for { $cost }
post-as-written = { $read ->
        [0] The master gets the idea in your own words.
       *[other] The master gets the rest in your own words.
    }
post-which-craft = { $text } — is that the forge or a doctrine? Choose, and I will file it.
post-left-over = ⚠️ Left out: { $text }
post-accept = Whatever has a ❔ waits until you press “That's right”.
nothing-to-confirm = There is nothing to confirm just now: all that I understood is saved.
post-too-late = That turn has been played, and editing the post changes nothing.
post-mend = Choose another, or reply in your own words.
post-no-seat = I have not taken this turn: you have no seat. Take a free one and send the post again.
post-no-seats = I have not taken this turn: you have no seat, and none is free. The master can seat you.
post-secret = 🤫 { $name }: a secret post{ $edited ->
        [0] {""}
       *[other] , edited
    }
summary-wrote-signed = ✒️ { $line }
summary-wrote = ✒️ { $name }: { $line }

## Buttons

button-thats-right = ✅ That's right
button-post-strategy = ✏️ Strategy
button-post-task = ✏️ Tactics
button-post-hire = ✏️ Hiring
button-post-drill = 🎓 Drill the minions
button-post-as-forge = ⚒ No, the forge
button-post-as-doctrine = 🚩 No, a doctrine
button-post-own-idea = ✍️ No, an idea of my own
button-post-as-strategy = It is my strategic move
button-post-as-task = 🎭 It is a scene of mine
button-post-cancel = ✖️ Cancel
