"""Which tagset some tags are in, and the bridges from one tagset to another."""
