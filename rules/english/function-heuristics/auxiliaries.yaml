# "'s", "have", "do" and "get".
format: 1

rules:
  - id: genitive-or-is
    why: Before a verb form, an adverb or a preposition, "'s" is a verb.
    match: <genitive> (only(adverb, preposition) | word(going, gone, coming, getting, doing))
    keep: auxiliary
    examples:
      - Tom 's/auxiliary in bed .

  - id: closing-quote
    why: An apostrophe closes a quotation if one was opened.
    match: word(', ‘, `) (not word(', ’))+ <word(', ’)>
    keep: punctuation
    examples:
      - She said ' yes ' ,/punctuation then ' cats '/punctuation .

  - id: genitive
    why: Otherwise it marks an owner.
    match: <genitive>
    keep: genitive
    examples:
      - Tom 's/genitive dog barked .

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
        examples:
          - Tom , do/auxiliary come in .
      - why: A subject stands between "have" and its participle.
        match: >-
          <word(has, have, had)> (specifier? nominal+ | pronoun) adverb? word(been)
          | <word(has, have, had)> (word(it, this, that) | specifier? nominal+) adverb?
          (participle and not past)
        examples:
          - Has/auxiliary the bus gone ?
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
          - The firm does/auxiliary request it .
      - why: '"Do" follows a question phrase.'
        match: >-
          (wh-word | determiner) (adjective | adverb | nominal)* <in(do)>
          (word(it, this, that) | noun-phrase) adverb? (infinitive and in(verbs))
        examples:
          - Which way does/auxiliary the bus go

  - id: main-verb-by-default
    why: Otherwise they are main verbs.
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
