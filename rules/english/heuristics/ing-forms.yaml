# Forms in -ing.
format: 1

rules:
  - id: ing-after-object
    why: >-
      An -ing form is a verb after a subject of its own, such as the object of "see", or if it
      serves as a preposition.
    keep: gerund
    cases:
      - why: It follows the object of a verb such as "see".
        match: >-
          word(spend, spends, spent, see, saw, hear, heard, keep, kept, watch, found)
          (phrase-word+ | pronoun) <gerund and not in(noun-ings)>
        examples:
          - I heard the kettle whistling/gerund .
      - why: It serves as a preposition.
        match: <gerund and word(regarding, concerning, including, according, using)>
        examples:
          - We wrote a note regarding/gerund fees .
      - why: It follows "both" or "each".
        match: comma word(both, all, each) <gerund>
        examples:
          - We met two men , both working/gerund .
    unless: (article-like | adjective) <any>

  - id: ing-after-specifier
    why: An -ing form at the end of a noun phrase is a noun.
    keep: noun
    cases:
      - why: It follows a determiner or an adjective, and no noun follows.
        match: >-
          (specifier | only(adjective)) <gerund> not common
          | (specifier | only(adjective)) <gerund> end
        examples:
          - The singing/noun stopped .
      - why: '"Of" follows.'
        match: <gerund> word(of)
        examples:
          - We dislike shouting/noun of any kind .
      - why: It is a usual noun, and follows a modifier.
        match: (specifier | adjective | noun | name | number | hyphen) <gerund and in(noun-ings)>
        examples:
          - We liked the staff meeting/noun today .
      - why: It is a usual noun, and opens a phrase.
        match: >-
          (preposition | start | only(verb)) <gerund and in(noun-ings)>
          (noun and not adjective | mark-or-end | word(is, was))
        examples:
          - We need parking/noun space .
      - why: It is a usual noun, and ends a list.
        match: >-
          (only(verb) | noun coordinator | comma) <gerund and in(noun-ings)>
          (mark-or-end | coordinator)
        examples:
          - We offer food , parking/noun and beds .
      - why: It ends a subject.
        match: noun <gerund> (auxiliary | modal)
        examples:
          - Bird watching/noun is fun .
      - why: It ends a compound and its clause.
        match: specifier adjective? noun <gerund> (end | break)
        examples:
          - We liked the bird singing/noun .
      - why: It stands between an adjective and a noun.
        match: only(adjective) <gerund> common
        examples:
          - We bought new walking/noun boots .
    # Not for forms that are seldom nouns; nor before a particle or an infinitive; nor after a verb
    # that takes an -ing form; nor before an object; nor after a word that opens an -ing clause; nor
    # between a noun and a complement; nor between a determiner and more modifiers.
    unless: >-
      <word(following, thinking, speaking, consisting, complaining)>
      | <any> (sure-particle | word(to) verb)
      | word(keep, keeps, kept, continue, start, started, stop, begin, began) <any>
      | <any> (object-start | coordinator only(gerund))
      | word(after, before, while, by, when, try) <any>
      | (noun | name) <any> (adjective | name | plural | verb-preposition)
      | specifier <any> (name | adjective)

  - id: ing-in-compound
    why: An -ing form with no object is a noun if it ends a compound or is joined to a noun.
    keep: noun
    cases:
      - why: The compound follows a preposition.
        match: preposition noun <gerund and noun> (phrase-end | verb-preposition)
        examples:
          - He wrote a book about bird watching/noun .
      - why: It follows "the" and a name.
        match: word(the) name+ <gerund and noun and in(noun-ings)>
        examples:
          - We saw the Boston trading/noun firms .
      - why: It is joined to a plural.
        match: only(plural) word(and, or) <gerund and noun> (phrase-end | verb-preposition)
        examples:
          - We like cats and singing/noun .
    # Not before "to" or a particle; nor after another -ing form; nor joined to another.
    unless: >-
      <any> (word(to) | in(particles) and not word(in))
      | gerund <any>
      | gerund (not punctuation)* coordinator <any>

  - id: ing-by-default
    why: Otherwise it is a verb.
    match: <gerund>
    keep: gerund
    examples:
      - We kept walking/gerund .
