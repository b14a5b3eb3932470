"""The files that a club brings and takes away."""
