"""Learns an ordinary rule file from a tagged corpus.

`run` is the command, and `learner` calls steps 2 to 4.

1. `training_data` reads the gold words, and any base: the rule set that is to be corrected.
2. `lexicon` makes a first guess at each word's tag, and `spelling` does so for unknown words.
3. `teacher` trains a statistical tagger, which says what each change of tag is worth.
4. `search_rules` takes the commonest kind of error, has `grow_rule` find the conditions under
   which to correct it, applies that rule, and repeats.
5. `write_file` writes the rules, with `write_patterns` and `write_lexicon`.

The steps share `conditions` (a rule as data), `roles` (what a rule can give), `working_text` (the
corpus as tagged so far) and `regression`. `suggest` uses `grow_rule` alone, for a few errors, and
`write_reasons` puts its rules into words.
"""
