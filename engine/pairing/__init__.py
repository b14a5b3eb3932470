"""Who meets whom in one round, given the rounds before it."""
