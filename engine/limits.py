"""The stated limits of a tournament."""

MAX_PLAYERS = 2000
MAX_NAME = 64
MIN_RATING = 100
MAX_RATING = 3500
MAX_ROUNDS = 99
# A TRF has three columns for a team's number.
MAX_TEAMS = 999
