refusal-rest = This much would work: { $rest }.

## Rights and the state of the game

refusal-no-campaign = There is no campaign here yet. Whoever starts one is its master: /new
refusal-no-games = You are in no campaign yet. Take a seat in a group (/join), or start your own here: /new
refusal-no-master = The campaign has no master yet.
refusal-master-only = Only the master ({ $master }) can do that. Nothing has changed.
refusal-lords-only = Only Lords can do that. Take a seat first: /join
refusal-private-only = This command works in a private chat with me.
refusal-campaign-exists = A campaign is already on here, and { $master } is its master. To start another, the master ends this one: /end
refusal-campaign-over = This campaign is over.
refusal-not-begun = The game has not begun: the master opens the first turn. Hiring works already.
refusal-already-begun = The game is on already: this is turn { $turn }.
refusal-no-lords = It takes at least one Lord. The master may take a seat too.
refusal-no-free-seats = All four seats are taken.
refusal-seat-taken = The { $seat } is taken by { $holder }.
refusal-already-seated = You are the { $seat } already.
refusal-not-your-seat = The { $seat } is not your seat.
refusal-battle-in-progress = A battle is on. The next turn opens after it.
refusal-too-late = Turn { $turn } closed before this message arrived. I have not applied it to the new turn.
refusal-already-ready = You are marked ready already. We are waiting for the others.
refusal-not-ready = You have not pressed Ready.
refusal-nothing-to-cancel = There is no order to cancel this turn. To let monsters go, use /dismiss
refusal-no-summary-yet = No turn has closed yet.
refusal-no-such-summary = That turn has not closed. The last one closed is { $last }.

## The army

refusal-cannot-afford = There is not enough motivation for { $wanted }, so nobody was hired.
refusal-army-full = The Dungeon holds { $largest } creatures at most, so nobody was hired.
refusal-not-for-hire = No { $species } will serve the Dark Lords. Nobody was hired.
refusal-hired-at-level-one = Everyone is hired at level 1. /drill raises it.
refusal-dismissed-lowest-first = No need to name a level: the lowest go first. Give only the species and the number.
refusal-too-few-to-dismiss = The army does not have { $wanted }, so nobody was dismissed.
refusal-creatures-gone = Those creatures are no longer in the army.
refusal-army-empty = There is nobody in the army.
refusal-petition-settled = Nobody is waiting for an answer: that is settled.
refusal-not-your-petition = That is for the { $seat } or the master to decide.
refusal-which-petition = There are several questions ({ $numbers }). Press the button under the right one, or add its number.
refusal-grant-nothing = Zero would change nothing. For example: /grant 5 fear
refusal-grant-too-large = You can grant or take { $largest } at most at a time.
refusal-unknown-currency = I know no motivation called “{ $text }”. There are fear, power, knowledge and gold. For example: { $usage }

## Training

refusal-top-level = Level { $level } is the highest, so training gives nothing more.
refusal-too-green-to-drill = A pupil must stay below the teacher, so drilling takes a Lord of level { $needed }. The { $seat } is at level { $level }.
refusal-none-in-army = There is no { $species } in the army.
refusal-will-not-learn = The { $seat } can teach no { $species }: it puts that motivation last.
refusal-nothing-to-learn = Every { $species } knows all that a Lord of level { $level } can teach.
refusal-no-pupils = The { $seat } (level { $level }) has no pupils: it takes creatures that value this motivation and are at least two levels lower.

## Numbers and lists

refusal-count-not-positive = The number must be above zero. Nothing has changed.
refusal-count-not-whole = { $number } is not a whole number, and monsters do not serve in pieces. Nothing has changed.
refusal-count-too-large = { $number } is too large a number. Nothing has changed.
refusal-two-numbers = Two numbers in a row: { $first } and { $second }. Please keep one.
refusal-number-without-name = { $number } of what? Please name the creature.
refusal-no-creatures = Please name the creatures. For example: { $usage }
refusal-list-too-long = The list is too long. Please split it into several orders.

## Dice

refusal-unclear-dice = I cannot read the roll “{ $text }”. Write it like d6, 2d6 or 1d20+2.
refusal-dice-count = I roll from 1 to { $most } dice at a time.
refusal-dice-sides = A die has from 2 to { $most } sides.
refusal-dice-modifier = A roll's modifier is { $most } at most.

## Time

refusal-unclear-time = I cannot read the time “{ $text }”. Write it like 24h, 2 days, 21:00, tomorrow at 21:00 or 31.12 20:00.
refusal-no-such-time = No clock shows “{ $text }”.
refusal-no-such-date = There is no such date as { $text }.
refusal-unknown-zone = I know no zone called “{ $text }”. Name a large city or an offset: London, UTC+5.
refusal-deadline-past = { $deadline } is in the past. The deadline has not changed.
refusal-turn-too-short = That is too short: the least is { $least }.
refusal-turn-too-long = That is too long: the most is { $most }.
refusal-already-paused = The game is paused already.
refusal-not-paused = The game is not paused.
refusal-resume-first = A paused game has no deadline. Resume it first.

## Raids and Lords

refusal-one-of = Only one of these will do: { $text }.
refusal-how-many = { $species }: how many? Add a number.
refusal-side_too_large = A side has at most { $limit } fighters, and this is { $count }.
refusal-level-too-high = There are only { $top } levels.
refusal-too-many-waves = A raid has from 1 to { $most } waves.
refusal-no-raid = There is no raid to call off.
refusal-too-few-raiders = That is more than the raid has ({ $species }: { $present }). Nothing has changed.
refusal-raid-doubtful = There is a “not” or an “or” here, so no raid is announced. Give the exact list.
refusal-no-odds = No enemy is in sight. You can try any: /odds 6 militia
refusal-picks-fixed = Picks that a Lord has fought with cannot be changed.
refusal-too-many-picks = A Lord has at most { $most } picks. To pick anew: /traits reset
refusal-trait-taken = “{ $trait }” can be taken only once.
refusal-pick-amount = One pick trades for +{ $hp } HP or +{ $armor } armour.
refusal-unknown_trait = There is no trait “{ $trait }”.
refusal-trait_takes_no_subject = “{ $trait }” takes no subject.
refusal-unknown_subject = This game has no such creatures: { $subject }.
refusal-unknown_kind = This game has no such creatures: { $kind }.
refusal-natural-weapon = “{ $weapon }” is a part of the body, and cannot be handed to a Lord.
refusal-lord-down = { $seat } is still down, and is back in turn { $turn }.

## The formation and tactics

refusal-no-such-rank = There are four ranks: 1, 2, 3 and the rear (4). There is no rank { $number }.
refusal-which-rank = { $species }: in which rank? The formation is unchanged.
refusal-rank-without-creatures = Rank { $rank } is named, but not who stands in it. For example: { $usage }
refusal-rank_too_wide = That cannot stand: rank { $rank } (size { $size }) would be wider than the one ahead of it (size { $size_ahead }), which has to screen it. Nothing has changed.
refusal-too-few-to-place = The army has only { $present }. The formation is unchanged.
refusal-placed-twice = “{ $species }” is named twice with no number. Say how many go where.
refusal-not-a-mount = “{ $species }” cannot be ridden.
refusal-rider-too-large = “{ $species }” is too large for that mount.
refusal-mount_cannot_ride = One that is ridden cannot ride.
refusal-rider_apart = A rider and its mount share a rank, but these would be in ranks { $rider_rank } and { $mount_rank }.
refusal-too-many-directives = Nobody can remember more than { $most } conditional orders. To drop the old ones: /tactics reset
refusal-unclear-condition = I did not understand the condition. These work: “if hurt”, “if HP below half”, “if losses 30%”, “from round 3”, “if there are archers”.
refusal-condition-without-order = There is a condition, but nothing to do on it. For example: /tactics if hurt, retreat
refusal-unknown_setting = The choices for “{ $trait }” are: { $settings }.

## In and after a battle

refusal-no-battle = No battle is on. To join the coming one: /fight
refusal-not-in-battle = In mid-battle only the Lords on the field give orders.
refusal-lord_not_present = That Lord is not on the field.
refusal-pause-over = That pause is over.
refusal-target_not_present = There is no such target on the field.
refusal-target_is_ally = That is one of ours.
refusal-trait_not_borne = Your Lord does not have “{ $trait }”.
refusal-ability_spent = “{ $trait }” cannot be used now: it is spent, or there is nothing to pay with. Choose another action.
refusal-too_many_attacks = There are at most { $limit } attacks a round, the first included.
refusal-not_enough_dice = Dice needed: { $asked }; dice left: { $left }.
refusal-no-such-battle = There was no such battle.
refusal-too-few-prisoners = The cells do not hold { $wanted }. They hold: { $held }.
refusal-masters-word = That is for the master to decide.
refusal-roll-first = I need an exact number. Roll first: /roll { $text }
refusal-nobody-to-dismiss = The army has nobody else, so nobody is dismissed.
refusal-no-recruits = You have hired none of those this turn. For earlier hires: /dismiss
refusal-pick-not-taken = Your Lord has no such pick. Nothing has changed.

## Missions and rewards

refusal-species-locked = “{ $species }” has not heard of the Dungeon yet, so nobody is hired. The Cleric can find its lair: /mission
refusal-no-such-mission = There is no mission { $number } on the board.
refusal-no-such-approach = This mission's approaches only go up to { $most }.
refusal-not-your-work = That is another Lord's work ({ $seat }). Once they take it, you may go along.
refusal-leader-chooses = The approach is for the Lord whose work it is to choose: { $seat }.
refusal-nobody-to-go-with = As far as I can tell, { $seat } is going nowhere.
refusal-no-outing = A detachment goes on a mission, and you have none. The whole army meets a raid.
refusal-too-few-to-take = The army does not have { $wanted }. The detachment is unchanged.
refusal-in-a-venture = { $seat } is still in scene { $number }. Wait for its reward, or abandon it.
refusal-no-such-venture = There is no scene { $number } now.
refusal-no-ventures = No scene is open. To attack the Dungeon: /raid
refusal-story-too-long = That is { $length } characters, and { $most } fit. Please shorten it and send it again.
refusal-regent-has-no-task = { $seat } is a regent, so there is nobody to reward. For motivation, use /grant
refusal-reward-xp-range = A task gives from { $least } to { $most } XP. Nothing is given.
refusal-reward-turns-range = Temporary motivation lasts from { $least } to { $most } turns. Nothing is given.
refusal-reward-threat-range = A reward changes the threat by { $most } at most.
refusal-number-of-what = { $number } of what? For example: 2 xp, +3 gold.

## The desk

refusal-nothing-to-undo = There is nothing to undo.
refusal-sandbox-has-none = A sandbox has no season, threat or Heart.
refusal-season-length = The last turn can be from { $least } to { $most }.
refusal-out-of-range = That would make it { $value }, and it can be from { $least } to { $most }. Nothing has changed.
refusal-no-change = It is { $value } already.
refusal-unknown-person = I do not know who “{ $text }” is. Have them say /help in the group, and I will know them.
refusal-namesakes = “{ $text }” fits several people. Name the class, or choose by a button.
refusal-several-seats = { $name } has several Lords. Name the class, such as { $seat }.
refusal-seat-empty = { $seat } is a regent's already.
refusal-chief-only = Only the chief master ({ $master }) chooses masters.
refusal-already-master = { $name } is a master here already.
refusal-not-a-deputy = { $name } is not a co-master.
refusal-too-many-deputies = There are at most { $most } co-masters.
refusal-nobody-fell = There is nobody to replace: none who can be hired fell last turn.
