# The function words and marks that are still open.
format: 1

rules:
  - id: closed-by-default
    why: A function word keeps its function.
    match: <(modal or determiner or number or subordinator) and not (name and not word(a))>
    unless: <exactly(A) and noun>
    keep: [modal, determiner, number, subordinator]
    examples:
      - One/number has gone .

  - id: item-letter-by-default
    why: An "a" that can number an item does so.
    match: <number and only(number, determiner)>
    keep: number
    examples:
      - Choose ( a/NUM ) or none .

  - id: symbol-by-default
    why: >-
      A slash or a dash between two words is a symbol, but a line or a quoting mark is punctuation.
    match: <symbol>
    # Not for a quoting mark or a line; nor beside a single letter; nor at the start or after a
    # figure.
    unless: >-
      <word(">", @) or starts(--, **, ==, __)>
      | (single-capital | regex("^\p{L}$")) <word(/)>
      | <word(/)> regex("^\p{L}$")
      | (start | number) <word(/, +, =)>
    keep: symbol
    examples:
      - It is a yes //symbol no question .

  - id: punctuation-by-default
    why: Any other mark is punctuation.
    match: <punctuation>
    keep: punctuation
    examples:
      - He wrote >/punctuation yes
