## Orders

help-pack = how to add your own species, enemies, missions and crawl cards
usage-pack = /pack
help-renew = move the campaign to the rules of a newer bot, keeping your packs
usage-renew = /renew
button-renew = 🔄 Renew the rules
help-deck = show the crawl cards that packs have added, and take them out
usage-deck = /deck
button-deck-clear = 🗑 Take these cards out
deck-own-cards = 📦 Your own cards in the crawl's deck
deck-clear-question = They can be taken out all together. Heroes will lose the items on this list for good.
deck-cleared = 📦 Your own cards are out, and the crawl has its usual deck again.
refusal-deck-has-no-own-cards = The crawl's deck has only the usual cards. To add your own: /pack
refusal-deck-in-use = That would change the crawl's deck, and a party is underground. Try again when it is out.
refusal-deck-has-no-host = The crawl's deck is changed by a campaign's master or, with no campaign, by whoever first gathers a party here: /crawl
refusal-deck-host-only = While there is no campaign here, only whoever gathered the first party changes the crawl's deck: { $name }.
pack-title = 📦 Monsters of your own
pack-how =
    A pack is a text file of your own species, enemies, weapons, missions and crawl cards. Change the sample in any editor and send it to me as a .yaml or .txt file, in the group or in private.
    A campaign's packs come from its master. If the file has mistakes, I name them all and change nothing.
    Creatures and enemies are easier sent as stat blocks or a spreadsheet: /creature, /enemy.
pack-so-far = In this campaign already:
pack-newer = The bot has been upgraded, and this campaign still has the creatures and missions that it began with. You may take the new ones and keep your packs.

## Receipts

pack-taken = 📦 The pack “{ $file }” has joined the campaign
pack-dealt-in = 📦 The cards of “{ $file }” are shuffled into the crawl's deck
pack-cards-removable = To see your own cards or take them out: /deck
content-renewed = 🔄 The campaign now has the rules of the newer bot
pack-is-sound = { $file }: no mistakes.
pack-added = { $section }: { $names }
pack-replaced = { $section }, replaced: { $names }
pack-weapons = Weapons
pack-creatures = Creatures
pack-traits = Traits
pack-has-secrets = 🤫 There is more, which the Lords will learn of when they meet it.
pack-missions = Missions
pack-items = Items
pack-cards = Path cards
pack-dungeons = Dungeons
pack-locked = 🔒 Waiting in their lairs to be recruited: { $names }.
pack-empty-lairs = These will not be offered, as their species are open already: { $names }. /edit can lock a species.
pack-missions-wait = New missions go on the board as soon as there is a place for them.
pack-no-board = A sandbox has no board, so the missions will lie idle.
pack-crawl-only = I have left out the species, weapons and missions: there is no campaign here.
pack-not-taken = Nothing has changed. Mend the file and send it again. For a sample: /pack
pack-which-game = Choose a campaign, and then send the file again.
refusal-pack-changes-nothing = There is nothing new in this pack: all of it is in the game already.
refusal-pack-needs-campaign = Species and missions need a campaign. Open one with /new, and send the file again.
refusal-pack-during-battle = A battle is on, and the rules do not change in mid-battle. Send the file after the turn's summary.
refusal-pack-party-underground = A party is underground, and its deck cannot change under it. Send the file when they come out. Or fail to.
refusal-mission-under-way = Somebody has set out on mission { $number } by an approach that the new version lacks. Try again after the close.
refusal-trait-of-a-species = The master gave “{ $effect }” to creatures, not to Lords. You can propose one like it as your own: /traits
refusal-content-is-current = The campaign has the newest rules already.
refusal-no-longer-in-game = “{ $name }” is no longer in this game.

## What may be wrong with the file

file-unavailable = the messenger did not hand this file over.
file-no-entries = there is nothing in the pack: all its sections are empty.
file-too-many-entries = a section may have { $limit } entries of your own at most, counting earlier packs.
file-too-many-items = there are too many items here: the most is { $limit }.
file-no-items = this needs at least one item.
file-too-long = “{ $found }” is too long: it has { $length } characters, and the most is { $most }.
file-not-a-share = expected a number above 0, such as 0.8.
file-bad-id = “{ $found }” will not do as an entry's key: use letters, spaces or “_”, 40 at most. Its `name` may be anything.
file-id-has-order-word = in an order I would misread the word “{ $word }” in the key “{ $found }”. Choose another key.
file-id-taken = the key “{ $found }” belongs to a bundled entry that cannot be replaced. Choose another.
file-name-taken = “{ $found }” is already a name of { $owner }. Choose another, or use that key to replace it.
file-bad-tag = “{ $found }” will not do as a group's name: use letters and digits.
file-bad-portrait = “{ $found }” will not do as a portrait: use one emoji, such as 🐸.
file-prefers-all-four = `prefers` needs all four motivations, once each: fear, power, knowledge, gold.
file-unknown-word = “{ $found }” does not fit here.
file-unknown-damage = unknown kind of damage “{ $found }”.
file-unknown-minion = “{ $found }” is not among those who can be hired.
file-unknown-mission = unknown mission “{ $found }”.
file-unknown-item = unknown item “{ $found }”.
file-unknown-tool = there is no tool “{ $found }”.
file-unknown-monster = there is no monster card “{ $found }”.
file-unknown-dungeon = unknown dungeon “{ $found }”.
file-wrong-kind = “{ $owner }” needs “{ $found }” to have the kind `{ $what }`.
file-check-and-enemies = an approach has a `check` or `enemies`, not both.
file-strength-needs-enemies = `strength` scales `enemies`, and this approach has none.
file-failure-needs-risk = an approach with a `check` or `enemies` needs a `failure`, and one without cannot have it.
file-no-turns = `until_turn` is before `from_turn`, so the mission would never appear.
file-mission-circle = through `after`, the mission “{ $found }” waits for itself, and would never appear.
file-map-sign = a map is drawn with E (the entrance), # (a card) and . (rock), not with “{ $found }”.
file-map-too-large = a map is at most { $most } cells a side.
file-map-entrance = a map needs exactly one entrance, E.
file-map-split = some of the map's cells cannot be reached from its entrance.
file-map-too-small = the deck needs a map of { $needed } cells, and one has only { $cells }.
file-no-card = the dungeon “{ $owner }” has no { $kind } card for a lone hero. Add one, or take another dungeon's with `borrows`.
