"""What a command may do to a tournament: each function returns events, or raises a `Refusal`."""
