"""Changes to a club that commands and background jobs share."""
