"""What the bot asks of a chess site, and how it checks the answers."""
