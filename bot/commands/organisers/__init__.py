"""Commands that run a tournament or a club."""
