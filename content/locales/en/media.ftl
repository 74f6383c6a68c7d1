text-only = I read only text, and cannot make out voice messages, stickers, pictures or attachments. Write it in words; a caption will do.
file-lost = ⚠️ The messenger did not take the file: the courier perished on the way. Ask again a little later.
chat-moved = The group has become a supergroup, and its old buttons stayed in a past life. Here are new ones.
