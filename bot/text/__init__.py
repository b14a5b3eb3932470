"""Catalogues, and reading the names, dates and zones that people type."""
