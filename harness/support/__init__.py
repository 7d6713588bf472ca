"""Small helpers that know nothing of taggers or corpora."""
