"""The steps of a run, joined: choose the baseline, let each tagger predict, and count."""
