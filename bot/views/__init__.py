"""Tournaments put into words and tables. A view reads; it changes nothing."""
