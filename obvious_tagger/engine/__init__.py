"""Runs a rule set as operations on bit vectors that hold one bit for each word."""
