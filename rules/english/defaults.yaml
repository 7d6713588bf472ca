# The last word: a rule for each tie that the heuristics can leave, so that every word has one role.
format: 1

rules:
  - id: last-verb-form
    why: A plain verb that is still open is an infinitive.
    match: <infinitive>
    keep: infinitive
    examples:
      - Eat , drink and sleep/infinitive .
  - id: last-relative
    why: After a noun, "that" is a relative pronoun.
    match: head word(",")? <relative>
    keep: relative
    examples:
      - It is the dog that/relative I saw .
  - id: last-pronoun
    why: Otherwise it is a demonstrative.
    match: <pronoun>
    keep: pronoun
    examples:
      - I saw that/pronoun .
