## `keeper setup`

setup-welcome =
    Let us connect the Keeper to a messenger. That takes a token, for one or for both:
    • Telegram: open https://t.me/BotFather, send /newbot, and copy the token, which looks like 123456:ABC…
    • VK: make a community, and open Manage → API usage → Access tokens → Create token.
    {"  "}Allow community management, messages, photos and documents. The key starts with vk1.a.
    Nothing that you enter shows on the screen, on purpose. On Windows, paste with the right mouse button.
setup-token = { $step ->
       *[first] Paste the token and press Enter.
        [saved] There is a token already. Press Enter to check it, or paste a new one.
        [again] Paste a token again, or press Enter to leave.
        [next] Press Enter to finish, or paste the other messenger's token.
    }
setup-no-token = That does not look like a token. Copy the whole of it, and paste it once: Telegram's is digits, a colon and letters, and VK's a long line that starts with vk1.a.
setup-checking = Checking…
setup-refused = { $platform ->
        [vk] ✗ VK refused the key. It must be a community's current key, not a person's or an app's.
       *[other] ✗ Telegram refused the token. Get the current one from @BotFather: /mybots → your bot → API Token.
    }
setup-unreachable = { $platform ->
        [vk] ✗ The bot cannot hear VK. Check the network, and if a VPN is on, try without it.
       *[other] ✗ The bot cannot reach Telegram.
    }
    {"  "}Details: { $cause }
setup-blocked =
    Telegram may be blocked here. You can:
    • paste a proxy's address: socks5://user:password@host:1080, http://host:3128 or a t.me/socks link;
    • switch a VPN on and enter 1, to try directly;
    • enter 2, if you have a Bot API server of your own;
    • press Enter and do without Telegram: the bot works in VK alone.
setup-bad-proxy = ✗ That proxy will not do. It must be SOCKS or HTTP, with a port; / # ? in the password are written as %2F %23 %3F. An MTProto proxy, as Telegram's apps use, cannot carry a bot.
setup-own-server = Paste its address, such as https://tg.example.org. The server's owner sees the token and all of the bot's messages, so use no stranger's.
setup-telegram-found = ✓ The token works: this is { $bot }.
setup-webhook = Another service, { $host }, takes this bot's messages by a webhook, so the Keeper would hear nothing. Enter 1 to cut that service off from the bot, or press Enter to leave it.
setup-webhook-kept = ✗ Left as it is. Make a separate bot for the game: send /newbot to @BotFather.
setup-no-groups = ⚠ This bot may not be added to groups. Send /setjoingroups to @BotFather, and choose { $bot } and Enable.
setup-contested = ⚠ Another program is running with this token. Stop it, or each will get only some of the orders.
setup-vk-found = ✓ The key works: this is the community “{ $name }”.
setup-vk-switched = ✓ Messages, buttons, adding to conversations and Long Poll are on.
setup-vk-by-hand = ⚠ VK did not let me switch everything on. Switch on the community's messages, and allow adding it to chats. { $step }
setup-vk-loss = Without that, { $loss }.
setup-write = Now its hearing. Write any word to the bot, then press Enter here: { $link }
setup-nothing-heard = Nothing has come yet. Enter 1 to listen again, or press Enter to skip this.
setup-heard = ✓ I hear you!
setup-unheard = ⚠ The connection works, but no real message has tested it.
setup-saved = ✓ Saved in { $file }. Show that file to nobody.
setup-overridden = ⚠ The environment variable { $name } says otherwise, and comes before the file. Remove it.
setup-done =
    Done. Start the bot, or restart it if it is running, and keep its window open:
    {"  "}{ $python } start.py run
setup-telegram-add =
    Then add it to a Telegram group. This link makes it an administrator, so that it reads turn posts and pins messages:
    {"  "}{ $link }
setup-vk-add =
    Then press “Add to chat” on the community's page, and make the bot an administrator of the conversation:
    {"  "}{ $link }
setup-unfinished = The set-up is not finished. Run it again when you are ready: the dungeon can wait.

## What a VK community lacks. The names of VK's menus come as arguments.

vk-step-rights = The key lacks { $lacking }. Under { $menu }, create one with { $needed }.
vk-step-enable = Under { $menu }, choose { $label }.
vk-step-version = Under { $menu }, choose the version { $version }.
vk-step-event = Under { $menu }, tick { $label } ({ $event }).
vk-step-features = Under { $menu }, switch on { $label }.
vk-loss-photos = pictures are not sent
vk-loss-docs = files are not sent
vk-loss-message_edit = an order edited in private gets no answer
vk-loss-message_allow = held private messages wait until their reader writes
