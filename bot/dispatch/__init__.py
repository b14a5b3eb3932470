"""Takes an update to its command, and commits what the command changed."""
