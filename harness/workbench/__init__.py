"""Tools for people who edit rules."""
