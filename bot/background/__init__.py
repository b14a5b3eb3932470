"""Work that nobody asks for: the autopilot's jobs, and following games on a chess site."""
