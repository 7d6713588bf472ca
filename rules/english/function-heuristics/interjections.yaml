# Interjections.
format: 1

rules:
  - id: interjection
    why: >-
      A word that can be an interjection where it stands is one, unless it has a job in the clause.
    match: <interjection>
    # Not in "to please"; nor before a noun phrase; nor for "so", "sorry" and "whatever"; nor where
    # it gives a degree; nor as a predicate; nor in "seems like"; nor after a name, where it is a
    # state; nor where "like" compares or quotes.
    unless: >-
      word(to) <word(please)>
      | <word(like, no, right, sure)> (object-start | modifier)
      | <word(so, whatever)>
      | <word(sorry)> not comma
      | <word(right, sure, well)> (adverb | participle | adjective)
      | (verb | word(is, are, was, 's, ’s, 're)) <word(like, right)> (end | break)
      | in(linking-verbs) <word(like)>
      | name comma? <name>
      | (subject-pronoun be | word(just, more, much, not, something)) <word(like)>
    keep: interjection
    examples:
      - Well/interjection , it broke .

  - id: not-an-interjection
    why: No other word is an interjection.
    match: <interjection>
    remove: interjection
    examples:
      - So/adverb we left .
