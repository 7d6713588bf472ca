# The last word: a rule for each tie that the heuristics can leave, so that every word has one role.
format: 1

rules:
  - id: last-pronoun
    why: Otherwise it is a demonstrative.
    match: <pronoun>
    keep: pronoun
    examples:
      - I saw that/pronoun .
