"""The autopilot: what is due when (agenda), doing it (tasks), and waking up for it (runner)."""
