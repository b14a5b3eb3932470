"""What commands do in an event with sections; see `wrappers.py`."""
