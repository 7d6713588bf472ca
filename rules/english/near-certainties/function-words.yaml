# Function words whose role is all but sure.
format: 1

rules:
  - id: owner-before-noun
    why: Before a noun phrase with no article, "'s" marks an owner.
    match: >-
      <genitive and auxiliary> quote?
      (only(nominal, number) | (common or adjective or name) and not (participial or adverb))
    # Not before an adjective that ends its phrase.
    unless: <any> adjective not (common or adjective or name)
    keep: genitive
    examples:
      - The cat 's/genitive dish is empty .

  - id: polite-please
    why: Before a verb or a pause, "please" makes a request.
    match: <word(please)> (infinitive | imperative | present | mark-or-end | adverb | word(do, be))
    # Not in "to please" and "if it please".
    unless: (word(to) | word(it)) <any>
    keep: interjection
    examples:
      - Please/interjection sit down .

  - id: to-before-likely-verb
    why: Before a word that is nearly always a verb, "to" marks an infinitive.
    match: >-
      <word(to)> (infinitive and only-listed-verb and not adjective | infinitive and in(verbs-first)
      and not (capitalised or word(work)))
    keep: infinitive-marker
    examples:
      - We came to/infinitive-marker eat .

  - id: verb-after-sure-to
    why: Where "to" surely marks an infinitive, the next word is that infinitive.
    match: only(infinitive-marker) <infinitive and not adverb>
    # Not for an auxiliary.
    unless: <auxiliary>
    keep: infinitive
    examples:
      - We came to eat/infinitive .

  - id: to-before-name
    why: Before a name, or a word that is no verb, "to" is a preposition.
    match: >-
      <word(to)> (only(nominal, adjective, number) | only(adverb) only(adjective, nominal)
      | capital-name and not in(verbs))
    remove: infinitive-marker
    examples:
      - We wrote to/preposition Baker .

  - id: determiner-before-sure-noun
    why: Before a word that is nearly always a noun, these words are determiners.
    keep: [determiner, possessive]
    cases:
      - why: A singular noun or an adjective follows.
        match: >-
          <(determiner or possessive) and pronoun and not word(that, what, which)>
          (only(noun, adjective) and not in(time-nouns) | only-listed-noun and not in(time-nouns))
        examples:
          - This/determiner elephant is old .
      - why: A plural follows "these" or "those".
        match: <word(these, those)> (only-listed-plural | only(plural))
        examples:
          - These/determiner elephants are old .
    # Not before an adjective that ends its phrase.
    unless: <word(this, those)> adjective not (common or adjective)

  - id: that-without-noun
    why: '"That" is no determiner unless a singular noun phrase can follow.'
    match: >-
      <word(that)> not (noun or name or adjective or number or quote or participial or word(one))
    remove: determiner
    examples:
      - We know that/subordinator dogs bark .

  - id: ampersand
    why: An ampersand is "and".
    match: <word(&)>
    keep: coordinator
    examples:
      - We sell salt &/coordinator pepper .
