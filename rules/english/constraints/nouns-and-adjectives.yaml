# Where a noun, an adjective or an adverb cannot stand.
format: 1

lists:
  # Adverbs that a noun may follow.
  adverbs-before-nouns: >
    just only even also especially particularly mostly mainly here there now then so maybe perhaps
    later again ago too else together away

patterns:
  complement-opener: >-  # follows a verb more often than a noun
    word(to, that, up, out, for, at, with, about, on, from)
  any-listed-adjective: >-  # with superlatives and words for nations
    in(adjectives) or in(adjectives+est) or in(nationalities)

rules:
  - id: graded-adjective
    why: '"Very" and its like are followed by an adjective or an adverb.'
    match: >-
      (in(intensifiers) and not word(pretty, rather) | word(how, so, as) and only(adverb))
      <(adjective or adverb) and not modal>
    # Not for a name after "how".
    unless: word(how) <capitalised>
    keep: [adjective, adverb]
    examples:
      - It is very light/adjective .

  - id: bare-predicate
    why: An adjective after "be", with no article, is an adjective.
    match: >-
      (be and not genitive | in(linking-verbs)) adverbial*
      <in(adjectives) or in(participial-adjectives) or (in(adjectives+er) and not in(nouns))>
    unless: <word(kind, fun)>
    remove: [noun, plain-verb]
    examples:
      - The soup is cold/adjective .

  - id: adjective-before-noun
    why: An adjective before a word that must be a noun modifies it.
    remove: [noun, plain-verb]
    cases:
      - why: It is listed as nothing else.
        match: >-
          (start | specifier | preposition | verbal | number | punctuation | coordinator) adverb?
          <(any-listed-adjective and not in(nouns) and not in(verbs))+>
          (only(nominal, adjective) | only-listed-noun)
        examples:
          - We like big/adjective elephants .
      - why: It may be a verb too, but follows a determiner.
        match: specifier adverb? <only-listed-adjective> only(nominal, adjective)
        examples:
          - It is a clean/adjective elephant .

  - id: adjective-in-series
    why: A word joined to an adjective, with no object after it, is no verb.
    match: only(adjective) joiner adverb* <adjective and in(adjectives)> not object-start
    remove: plain-verb
    examples:
      - It is eerie and calm/adjective .

  - id: no-noun-after-adverb
    why: An adverb after a subject or a conjunction leads to a verb or an adjective, not to a noun.
    match: >-
      (head | coordinator | relative | sure-auxiliary)
      (only(adverb) and not (wh-adverb or in(adverbs-before-nouns)))
      <common and verb and not in(time-nouns)>
    remove: common
    examples:
      - The river slowly floods/present .

  - id: no-noun-after-relative
    why: After a noun and "which" or "that", a word with a complement is the clause's verb.
    match: nominal comma? word(which, that) <present and common> (object-start | infinitive-marker)
    remove: common
    examples:
      - It is a rule that guards/present the gate .

  - id: gerund-with-complement
    why: With no determiner before it, an -ing form before an adverb, "to" or "that" is a verb.
    match: >-
      (mark-or-start | only(preposition, subordinator, verb, adverb, pronoun)) <verb-ing>
      (complement-opener | only(adverb) | adjective | number | object-start)
    remove: noun
    examples:
      - We kept looking/gerund for it .

  - id: adjective-needs-article
    why: An adjective serves as a singular noun only after a determiner or a preposition.
    match: <only-listed-adjective>
    # Not where it ends such a phrase; nor where it ends the sentence too.
    unless: >-
      (specifier | only(preposition)) (adjective | nominal | hyphen)* <any>
      not (common or adjective)
      | (specifier | only(preposition)) (adjective | nominal)* <any> end
    remove: noun
    examples:
      - We want it fresh/adjective .

  - id: no-adverb-before-noun
    why: No adverb stands between an article and its noun.
    match: sure-specifier <adverb> (only(nominal, plain-verb) | word(of))
    remove: adverb
    examples:
      - It is a fast/adjective car .

  - id: adjective-in-phrase
    why: No adverb stands between a determiner or a preposition and its noun.
    remove: adverb
    cases:
      - why: The next word is listed as no verb.
        match: >-
          (only(specifier, adjective, preposition, verb) | start | word('s))
          <adverb and adjective and not in(degree-words)>
          (common and not (adjective or gerund or in(time-nouns) or in(verbs)))
        examples:
          - We like fast/adjective cars .
      - why: The phrase has begun.
        match: >-
          (only(specifier, adjective) | only(preposition)) <adverb and adjective>
          (common and not (adjective or gerund))
        examples:
          - We met in late/adjective summer .
      - why: It stands alone after "be", where an adjective is the predicate.
        match: >-
          be adverbial* <adjective and in(flat-adverbs)>
          (end | break | joiner | word(to, for, with))
        examples:
          - The food was great/adjective .
