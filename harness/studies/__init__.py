"""The arguments of the two papers, as functions over any tagger or corpus."""
