"""The chat commands. `registry.py` lists them all."""
