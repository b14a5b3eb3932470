"""Reads a planning question as people type it, and words the answer."""
