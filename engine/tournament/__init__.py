"""What a tournament is: its settings, its state and the events that change it."""
