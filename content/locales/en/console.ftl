## Scripts

console-group = The Dungeon
console-line-error = Line { $line }: { $reason }
console-malformed = I cannot read this line. Write “Anna: /turn”, “Anna (dm): train”, “Anna: [Ready]” or “wait 2h”.
console-not-in-group = { $name } is not in the group. To bring them back: “{ $name } (returns)”.
console-no-button = { $name } sees no button “{ $label }”.
console-no-question = The bot has asked { $name } nothing.
console-bad-wait = wait takes a number and a unit: 30m, 49h or 2d, up to { $days } days.
console-wait-too-busy = More than { $most } deadlines fall in that time. The clock has stopped at the last of them.
console-bad-file = Cannot read the file { $path }: { $cause }.

## Playing alone

solo-name = Keeper
solo-welcome =
    🏰 Dungeon Keeper. The game saves itself to { $path }.
    Type a button's number, or an order in your own words: “hire three goblins”.
    Enter shows your turn, “help” gives a hint, “crawl” is a short game as a hero, “quit” leaves.
solo-seated = You are both the master and a Dark Lord. Regents keep the other thrones. Visitors are already on their way.
solo-continue =
    There is a saved game: { $path }
    { " " }1 Continue (Enter)
    { " " }2 Start a new one; the old one is kept
solo-one-or-two = Type 1 or 2.
solo-no-such-number = There is no button { $number } now. Enter shows what you can do.
solo-goodbye = The game is saved in { $path }. Next time it goes on from here.
