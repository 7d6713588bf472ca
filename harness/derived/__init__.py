"""`derived`: the form of the paper's grammar, filled from a corpus in any language and tagset."""
