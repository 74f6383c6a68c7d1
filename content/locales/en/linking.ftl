## Orders

help-link = join a second chat to the campaign, or link your Telegram and VK accounts
usage-link = /link me
help-unlink = cut a chat off from the campaign, or separate your accounts
usage-unlink = /unlink me
button-link = 🔗 A second chat
button-link-me = 🔗 Link my accounts
button-it-is-me = ✅ Yes, that is me
button-unlink = ✂️ Unlink
platform = { $platform ->
        [telegram] Telegram
        [vk] VK
       *[other] Terminal
    }

## Chats

link-code-chat = 🔗 Add me to the other group, in Telegram or VK, make me an administrator, and send the line below there. It works once, within { $life }.
link-only-accounts = A second chat is joined by the master of a live campaign. Anyone can link their own Telegram and VK accounts: /link me
link-welcome = 🔗 The tunnel is dug: “{ $title }” is now played here too, with the same turn, army and summaries.
link-joined = 🔗 A tunnel now leads here from another chat ({ $chat }). If no guests were expected, the master can collapse it.
link-left = ✂️ The tunnel has collapsed: the chat ({ $chat }) is out of the campaign. Its players keep their seats.
unlink-which = Which chat is to leave the campaign?

## Accounts

link-code-account = 🔗 Send me the line below from your account in the other messenger, then come back here to confirm. It works once, within { $life }.
link-claimed = The code is good. Go back to where you got it, and confirm that this is you.
link-is-it-you = { $name }, your code came from the account “{ $guest }” ({ $platform }). Is that you?
link-confirm = If so, press the button or send /link { $code }, and both accounts will have the same rights. If not, do nothing.
accounts-linked = 🔗 Two guises, one dark soul: { $name } now gives orders from both messengers. To undo it: /unlink me
accounts-unlinked = ✂️ The accounts are separate again. Seats and rights stay with the first: { $name }.

## Refusals

refusal-link-bad-code = This code is wrong, used or expired. /link gives a new one.
refusal-link-another-group = Send this line in the other group, the one that is to join.
refusal-link-not-yours = This code was given to someone else.
refusal-link-chat-busy = This chat has a campaign of its own. Its master must /end it first.
refusal-link-same-platform = One account from each messenger can be linked, and the code's author has one here already.
refusal-link-both-playing = Both accounts are playing. Give up one's seats (/leave), link them, and take the seats again.
refusal-link-hero-busy = Both accounts have a hero in one chat, where a crawl is on. Link them when it is over, and the heroes will become one.
refusal-unlink-no-accounts = You have no linked accounts.
refusal-unlink-no-chats = There is no second chat to cut off. To separate your accounts: /unlink me
