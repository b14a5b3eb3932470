"""What the public may see of a club: read from storage, with names shortened, and kept drawn."""
