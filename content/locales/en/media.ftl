text-only = I read only text, and cannot make out voice messages, stickers, pictures or attachments. Write it in words; a caption will do.
