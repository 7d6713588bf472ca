# Modals, "be", "have", "do" and "'s".
format: 1

rules:
  - id: modal-nouns
    why: After an article or a possessive, "can" and "will" are nouns.
    match: sure-specifier adjective? <word(can, will, might, must)>
    unless: adjective <modal> adverbial* (infinitive | auxiliary)
    remove: modal
    examples:
      - Open the can/noun .

  - id: modals-are-modals
    why: A word that can still be a modal is one, unless another modal or "to" comes before it.
    match: <modal>
    # Not after a modal or "to"; nor where it can be a name.
    unless: >-
      (modal | word(to)) <word(can, will)>
      | <name> (name | punctuation | preposition)
    keep: modal
    examples:
      - We can/modal swim .

  - id: let-us
    why: After "let", "'s" is "us".
    match: word(let) <genitive>
    keep: pronoun
    examples:
      - Let 's/pronoun eat .

  - id: pronoun-is
    why: After a pronoun, or before an article, "'s" is a verb.
    remove: [genitive, pronoun]
    cases:
      - why: A pronoun has a possessive of its own.
        match: >-
          (pronoun and not in(indefinites) and not word(one) | relative | word(here, how, where))
          <auxiliary>
        examples:
          - It 's/auxiliary late .
      - why: No owner is followed by an article or "not".
        match: <genitive and auxiliary> (article | negation | word(been, got))
        examples:
          - Tom 's/auxiliary a cook .

  - id: existential-be
    why: After "there" as its subject, "be" is a main verb.
    keep: present
    cases:
      - why: '"There" comes first.'
        match: be-after-there
        examples:
          - There are/present two .
      - why: In a question, "be" comes first.
        match: inversion-start <in(finite-be)> negation? word(there)
        examples:
          - Are/present there two ?

  - id: perfect-have
    why: Before a participle, "have" is an auxiliary.
    match: >-
      <in(have)> personal-subject? (adverbial | word(all, both))* (participle | word(been, had))
    keep: auxiliary
    examples:
      - We have/auxiliary never seen it .

  - id: main-have
    why: Before an object or "to", "have" is a main verb.
    match: >-
      <in(have)> adverbial* (specifier | number | nominal | adjective | word(to)
      | in(object-pronouns, indefinites) | symbol)
    unless: start <any>
    remove: auxiliary
    examples:
      - We have/present two dogs .

  - id: supporting-do
    why: Before "not" or a subject, "do" supports another verb.
    match: <in(do)> (negation | personal-subject)
    keep: auxiliary
    examples:
      - We do/auxiliary not know .

  - id: main-do
    why: After "to", a modal or another "do", "do" and "have" are main verbs.
    match: (word(to) | modal-or-do | in(have)) personal-subject? adverbial* <in(do) or word(have)>
    remove: auxiliary
    examples:
      - What can we do/infinitive ?
