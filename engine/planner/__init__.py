"""How many rounds a field needs, and whether they fit the time there is."""
