## Leaving the campaign's chats, and coming back

departed = 🚪 { $name } is no longer in the game's chat. I keep their place, but take no orders until they return.
master-departed = 🚪 The master ({ $name }) is no longer in the game's chat, and rules nothing until they return. A group admin may take the throne: /takeover
rejoined = 🕯 { $name } is with us again, with every right.
button-give-seat = Give away: { $seat }
refusal-gone = You are not in the chat of “{ $title }”, so I take no orders. Return to it and say /turn there, and your rights are back.
refusal-person-gone = { $name } is no longer in the game's chat.
gone-toast = You are not in the game's chat. If you are, say /turn there.

## An admin's takeover

help-takeover = for a group admin: replace a master who has vanished
usage-takeover = /takeover
button-takeover = 🎩 Take the game over
button-withdraw-claim = Give up the claim
takeover-anonymous = I cannot see who is writing. Press the button: then I will know you, and name you in the chat.
claim-made = 🎩 { $name }, an admin of the group, wants to run the campaign, and becomes its master on { $moment }.
claim-may-object = { $master }, if the throne is still yours, press the button or say /object before then.
claim-objected = ✋ The master objects. { $name }, the coup is off.
claim-withdrawn = { $name } no longer wants the throne.
claim-lapsed = The takeover is off: { $name } can no longer claim the throne.
taken-over-gone = 🎩 { $name } now runs the campaign: its former master ({ $former }) is not in the chat.
taken-over-silent = 🎩 { $name } now runs the campaign: its former master ({ $former }) did not object.
refusal-takeover-not-admin = Only an admin of this group can take the campaign over.
refusal-takeover-unverified = I cannot check that you are an admin: the messenger will not say. Make me an admin of the group, and try again.
refusal-takeover-elsewhere = Coups are made in public. An admin of the campaign's first group (“{ $title }”) can say /takeover there.
refusal-takeover-no-group = This campaign has no group, so there is nobody to take it over.
refusal-already-claimed = { $name } already claims the throne. The master may object until { $due }.
refusal-no-claim = Nobody claims the throne.

## What a co-master may not do

refusal-chief-only = Only the chief master ({ $master }) { $deed ->
        [end] can end the campaign
        [erase] can erase the campaign
        [object] can object to a takeover
        [undo] can undo an appointment
        [seat] gives this seat away
        [unlink] can unlink this chat
       *[appoint] chooses masters
    }.

## The host's acts

ended-by-host = The bot's host has ended the campaign “{ $title }”. To start another: /new
erased-by-host = The bot's host has erased the campaign “{ $title }”: no bones, no records. To start again: /new
