discord-done = Done.
discord-not-shown = Discord would not take my answer, perhaps because it is too large. Any change you asked for may still have been made: check with `/status`.
