"""Taggers in other processes, which cannot hang a run or outlive it."""
