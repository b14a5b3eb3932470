"""Commands that any member may send."""
