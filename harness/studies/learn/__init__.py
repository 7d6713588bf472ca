"""Transformation-based learning (Brill 1995): a tagged corpus in, an ordinary rule file out."""
