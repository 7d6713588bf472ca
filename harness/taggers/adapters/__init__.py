"""A file for each kind of tagger. A module that defines an `Adapter` is found by itself."""
