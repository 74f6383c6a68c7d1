## The translator: the host's language model, or its brief as a file

help-translate = have a language model turn a proposal's words into a rule
usage-translate = /translate 1
button-bench-translate = 🔤 Translate
button-translator-on = Translator: turn on
button-translator-off = Translator: turn off
switch-translator-on = Unread words go to the translator, a language model, if the bot's host has set one.
switch-translator-off = The translator is off: your words go to no language model.
refusal-translate-approved = Proposal { $number } is approved already, so it is too late to translate it.
refusal-translate-no-words = Proposal { $number } has no words of its own, so there is nothing to translate.

translator-announced =
    🔤 A translator has moved into the Dungeon: the language model { $model }. When I cannot read a proposal, a post or an order, even a secret one, that text goes to it, and it may live on somebody else's server. Other talk does not.
    It decides nothing: its reading waits for “That's right”. The master can turn it off.
translator-asked = 🔤 I am asking the translator. Its answer will follow.
translator-in-private = 🔤 I am answering in private.
translator-rule = 🔤 { $name }, { $proposal } is translated.
translator-own-guess = { $name }, { $proposal } has no translation, so here is my own guess.
translator-orders = 🔤 { $name }, here is the translation of “{ $text }”:
translator-orders-how = None of it is done yet. If the translator is wrong, just do not press.
translator-orders-apart = The items with ❔ in my first answer have a button of their own.
translator-chatter = I skipped the words around the rule.

translator-silent = 🔤 The translator does not answer.
translator-babbled = 🔤 The translator is talking nonsense.
translator-declined = 🔤 The translator has nothing to add.
translator-late = 🔤 The translation came in mid-battle. Ask for it again: /translate
translator-no-change = All stays as it was.

translator-absent = 🔤 I have no translator of my own, but any language model will do.
translator-off = 🔤 The master has turned the translator off.
translator-spent = 🔤 The translator is worn out for today.
translator-file = { $proposal }: the brief for a language model is in the file.
translator-file-how = Give the file to any chat assistant, and send me its answer as a reply to this message, or after “/rewrite { $number }”.
translator-file-lost = The file did not get through. Ask for it again: /translate
