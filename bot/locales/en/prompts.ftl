prompt-reply = { $name }, please answer with a reply to this message.
