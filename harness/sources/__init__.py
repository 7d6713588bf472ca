"""From the name of a corpus to the corpus."""
