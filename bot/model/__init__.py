"""Clubs and their tournaments, as values in memory."""
