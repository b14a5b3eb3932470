"""The files that the bot reads and writes."""
