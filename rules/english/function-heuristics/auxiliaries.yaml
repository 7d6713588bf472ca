# "'s", "have", "do" and "get".
format: 1

patterns:
  predicate-word: >-  # can follow "is" with no article
    verb-ing | participle | adjective and not common

rules:
  - id: genitive-or-is
    why: Before a verb form, an adverb or a preposition, "'s" is a verb.
    keep: auxiliary
    cases:
      - why: An adverb, a preposition or a common -ing form follows.
        match: <genitive> (only(adverb, preposition) | word(going, gone, coming, getting, doing))
        examples:
          - Tom 's/auxiliary in bed .
      - why: The clause has no other verb, and a predicate follows.
        match: >-
          (fresh-start | coordinator) (specifier? nominal | pronoun | word(this, that) word(one))
          <genitive> adverbial* predicate-word
          (end | break | verb-preposition | object-start | infinitive-marker)
        examples:
          - The baby 's/auxiliary crying .

  - id: closing-quote
    why: An apostrophe closes a quotation if one was opened.
    match: word(', ‘, `) (not word(', ’))+ <word(', ’)>
    keep: punctuation
    examples:
      - She said ' yes ' ,/punctuation then ' cats '/punctuation .

  - id: genitive
    why: Any other "'s" or apostrophe that can mark an owner does so.
    match: <genitive>
    keep: genitive
    examples:
      - The cats '/genitive dish is empty .

  - id: inverted-auxiliary
    why: '"Do" and "have" are auxiliaries in a question or before a verb.'
    keep: auxiliary
    cases:
      - why: '"Do" opens a question.'
        match: question-start <in(do)> (object-start | nominal) any* word(?)
        examples:
          - Does/auxiliary the bus stop here ?
      - why: '"Do" stresses a verb.'
        match: >-
          <in(do)> adverb* (in(verbs) and (in(verbs-first) or not in(nouns)) | word(have))
          | <in(do)> word(be)
          | <in(do)> word(hereby)
        examples:
          - Tom , do/auxiliary come in .
      - why: '"Get" makes a passive.'
        match: <in(get)> ends(ly)? (participle and not in(participial-adjectives))
        examples:
          - They got/auxiliary kicked out .
      - why: '"Not" follows.'
        match: <in(do, have)> negation
        examples:
          - We have/auxiliary n't .
      - why: '"Do" stands for a verb that is left out.'
        match: personal-subject adverb? <in(do)> mark-or-end
        examples:
          - Yes , we do/auxiliary .
      - why: '"Do" follows a question word.'
        match: wh-word <in(do)> (object-start | nominal | adjective)
        examples:
          - Why do/auxiliary cats
      - why: '"Do" stands between a subject and a verb.'
        match: >-
          (pronoun | nominal) adverb? <in(do)> adverb*
          (infinitive and (in(verbs) or ends-in(verb-endings))
          and not word(work, research, damage, harm, exercise))
        examples:
          - The firm does/AUX change once .
      - why: '"Have" opens a question.'
        match: start coordinator? <in(have)> argument adverb? (participle | word(ever))
        examples:
          - Has/auxiliary anyone finished ?
      - why: An aside stands between "have" and its participle.
        match: >-
          <in(have)> (quote | word(at) word(least) | preposition nominal | word(all)) adverb?
          participle
        examples:
          - We have/auxiliary at least tried .
      - why: The verb is left out of a comparison.
        match: word(as, than, so) argument? <in(do, have)> (mark-or-end | preposition)
        examples:
          - Tom eats more than Ann does/auxiliary .
      - why: A verb with an object follows "do".
        match: >-
          <in(do)> (adverb | quote)* (infinitive and not (adverb or adjective) and in(verbs))
          (object-start | word(to, that))
        examples:
          - Please do/auxiliary phone the shop .
    # Not in "get rid" and its like; nor for "do" with an object after "who".
    unless: >-
      <in(get)> word(rid, used, lost, done, married, started, stuck)
      | (relative and not word(what)) <in(do)> (specifier | word(better))

  - id: main-verb-by-default
    why: Any other form of "have", "do" or "get" is a main verb.
    match: <in(have, do, get)>
    remove: auxiliary
    examples:
      - They did/past the dishes .

  - id: be-by-default
    why: '"Be" is an auxiliary.'
    match: <auxiliary>
    keep: auxiliary
    examples:
      - He was/auxiliary there .
