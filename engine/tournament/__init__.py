"""A tournament as a log of events, and the decisions that add to it."""
