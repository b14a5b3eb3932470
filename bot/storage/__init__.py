"""SQLite: the schema, and how each kind of thing is read and written."""
