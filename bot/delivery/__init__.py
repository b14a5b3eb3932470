"""Who hears of a change, and getting it to them."""
