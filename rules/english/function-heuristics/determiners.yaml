# "That", and the other words that are determiners or pronouns.
format: 1

rules:
  - id: relative-that
    why: >-
      After a noun, "that" opens a relative clause if a verb comes next or the noun reports nothing.
    keep: relative
    cases:
      - why: A verb comes next.
        match: >-
          (head | word(all, ",")) <word(that)> adverb?
          (modal | auxiliary | in(have, do) | past | in(verbs+s) | in(verbs)
          and (in(verbs-first) or not in(nouns)))
        examples:
          - It is a dog that/relative bites .
      - why: A subject pronoun comes next.
        match: >-
          (common and not clause-noun | in(indefinites) | word(all)) <word(that)> personal-subject
        examples:
          - It is the dog that/relative we saw .
      - why: A clause with no object comes next.
        match: >-
          (common and not clause-noun) <word(that)> noun-phrase (modal | auxiliary | adverbial)*
          (past | tensed and not common) (preposition mark-or-end | mark-or-end)
        examples:
          - It is the dog that/relative the boy wanted .

  - id: demonstrative-that
    why: Before a singular noun that ends its phrase, "that" is a determiner.
    keep: determiner
    cases:
      - why: It opens a clause, or follows a preposition.
        match: >-
          (start | punctuation | preposition | coordinator) <word(that)> adjective?
          (in(nouns) | word(one))
        examples:
          - That/determiner dog is old .
      - why: The phrase ends with the next noun.
        match: >-
          <word(that)> adjective? (noun and in(nouns) and not name)
          (phrase-end | preposition | coordinator | pronoun | adverb)
        examples:
          - I like that/determiner song .
    # Not before the verb of a plural or of "do"; nor before a modal; nor between a noun and a verb
    # with an object.
    unless: >-
      (plural comma? | in(do)) <any> in(verbs)
      | <any> modal
      | (plural | noun) <any> (in(verbs) and present) (noun | plural | adjective)

  - id: conjunction-that
    why: Otherwise "that" is a conjunction where a clause can follow.
    match: <word(that)> comma? (not break)+ finite
    # Not before a past tense or most prepositions; nor as the object of a preposition or of "do".
    unless: >-
      <any> (past | preposition and not word(in, for, by, with, after, as, at))
      | (preposition | in(do)) <any> not object-start
    keep: subordinator
    examples:
      - We know that/subordinator dogs bark .

  - id: not-a-conjunction
    why: No other "that" is a conjunction.
    match: <word(that)>
    remove: subordinator
    examples:
      - We like that/pronoun in a dog .

  - id: that-by-default
    why: Nor is any other "that" a relative pronoun.
    match: <word(that)>
    remove: relative
    examples:
      - I saw that/pronoun .

  - id: determiner-before-noun
    why: Before a noun phrase these words are determiners.
    keep: [determiner, possessive]
    cases:
      - why: A noun or its modifier comes next.
        match: <determiner or possessive> (adverb adjective | quote? modifier | participle nominal)
        examples:
          - This/determiner plan is her/possessive idea .
      - why: '"What a" exclaims.'
        match: <word(what)> word(a, an)
        examples:
          - What/determiner a day !
    # Not before a likely verb; nor for "these" and "those" before a verb; nor for "which" after a
    # noun; nor for "what" before a subject; nor for "both" and "either" with a partner.
    unless: >-
      <word(this, that, which, what, whatever)> adverb?
      (modal | in(verbs+s) | past | only-listed-verb)
      | <word(these, those)> only-listed-verb
      | (nominal | comma) <word(which)>
      | <word(what)> (name | in(plurals) | adverb)
      | <word(both, either, neither) and coordinator>

  - id: pronoun-by-default
    why: Otherwise they stand alone.
    match: <(pronoun or relative) and not number>
    keep: [pronoun, relative]
    examples:
      - This/pronoun works .

  - id: impersonal-one
    why: '"One" is a pronoun after "no" and before a modal.'
    keep: pronoun
    cases:
      - why: '"No one".'
        match: word(no) <word(one)>
        examples:
          - No one/pronoun came .
      - why: It is the subject of a modal.
        match: <word(one)> modal
        examples:
          - One/pronoun must eat .

  - id: correlative
    why: With its partner to come, "both" or "either" is a conjunction.
    match: <coordinator>
    # Not for "both" before a plural; nor for "but" that means "except"; nor for a final "either".
    unless: >-
      <word(both)> plural
      | <word(but) and preposition>
      | <word(either)> mark-or-end
    keep: coordinator
    examples:
      - It is both/coordinator cheap and good .

  - id: final-either
    why: At the end of a clause, "either" means "too".
    match: <word(either)> mark-or-end
    keep: adverb
    examples:
      - I do not know either/adverb .
