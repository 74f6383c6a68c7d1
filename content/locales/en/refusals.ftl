refusal-rest = This much would work: { $rest }.

## Rights and the state of the game

refusal-no-campaign = There is no campaign here yet. Whoever starts one is its master: /new
refusal-no-games = You are in no campaign yet. Take a seat in a group (/join), or start your own here: /new
refusal-no-master = The campaign has no master yet.
refusal-master-only = Only the master ({ $master }) can do that. Nothing has changed.
refusal-lords-only = Only Lords can do that. Take a seat first: /join
refusal-private-only = This command works in a private chat with me.
refusal-campaign-over = This campaign is over.
refusal-not-begun = The game has not begun: the master opens the first turn. Hiring works already.
refusal-not-your-seat = The { $seat } is not your seat.
refusal-too-late = Turn { $turn } closed before this message arrived. I have not applied it to the new turn.
refusal-not-ready = You have not pressed Ready.
refusal-nothing-to-cancel = There is no order to cancel this turn. To let monsters go, use /dismiss
refusal-no-summary-yet = No turn has closed yet.
refusal-no-such-summary = That turn has not closed. The last one closed is { $last }.

## The army

refusal-not-for-hire = No { $species } will serve the Dark Lords. Nobody was hired.
refusal-grant-nothing = Zero would change nothing. For example: /grant 5 fear

## Training

refusal-none-in-army = There is no { $species } in the army.

## Numbers and lists

refusal-count-not-positive = The number must be above zero. Nothing has changed.
refusal-count-not-whole = { $number } is not a whole number, and monsters do not serve in pieces. Nothing has changed.
refusal-count-too-large = { $number } is too large a number. Nothing has changed.
refusal-no-creatures = Please name the creatures. For example: { $usage }

## Raids and Lords

refusal-one-of = Only one of these will do: { $text }.
refusal-too-few-raiders = That is more than the raid has ({ $species }: { $present }). Nothing has changed.
refusal-too-many-picks = A Lord has at most { $most } picks. To pick anew: /traits reset
refusal-unknown_trait = There is no trait “{ $trait }”.
refusal-trait_takes_no_subject = “{ $trait }” takes no subject.
refusal-unknown_subject = This game has no such creatures: { $subject }.
refusal-unknown_kind = This game has no such creatures: { $kind }.

## The formation and tactics

refusal-no-such-rank = There are four ranks: 1, 2, 3 and the rear (4). There is no rank { $number }.
refusal-not-a-mount = “{ $species }” cannot be ridden.
refusal-unknown_setting = The choices for “{ $trait }” are: { $settings }.

## In and after a battle

refusal-masters-word = That is for the master to decide.

## Missions and rewards

refusal-no-outing = A detachment goes on a mission, and you have none. The whole army meets a raid.
refusal-story-too-long = That is { $length } characters, and { $most } fit. Please shorten it and send it again.
refusal-reward-xp-range = A task gives from { $least } to { $most } XP. Nothing is given.
refusal-reward-turns-range = Temporary motivation lasts from { $least } to { $most } turns. Nothing is given.
refusal-reward-threat-range = A reward changes the threat by { $most } at most.

## The desk

refusal-nothing-to-undo = There is nothing to undo.
refusal-sandbox-has-none = A sandbox has no season, threat or Heart.
refusal-unknown-person = I do not know who “{ $text }” is. Have them say /help in the group, and I will know them.
