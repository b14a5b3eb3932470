"""Prizes: the list, who may win what, and how ties divide the money."""
