prompt-reply = { $name }, please answer with a reply to this message.
prompt-or-again = Or type it again, more exactly.
