"""The clock, rate limits and worker processes."""
