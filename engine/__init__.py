"""Chess rules: pure, synchronous, with no I/O, no clock and no chat words."""
