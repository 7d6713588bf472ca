"""Runs that can be repeated: configs, saved results and a gate for CI."""
