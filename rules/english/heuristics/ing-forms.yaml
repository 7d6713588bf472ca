# Forms in -ing.
format: 1

rules:
  - id: usual-ing-noun
    why: Some -ing forms are nouns more often than verbs.
    keep: noun
    cases:
      - why: It is nearly always a noun, and has no object.
        match: >-
          <gerund and word(meeting, wedding, clothing, building, funding, training, parking,
          morning, evening, feeling, meaning, setting, shopping, pricing, marketing, housing,
          engineering, accounting, advertising, bedding)> not (object-start or word(with, up, to))
        # Not after an auxiliary, a conjunction or a subject.
        unless: (auxiliary | subordinator | word(to, about) | adverb | comma | pronoun) <any>
        examples:
          - We talked of wedding/noun plans .
      - why: It is a usual noun, and follows a determiner or an adjective.
        match: (only(specifier) | only(adjective)) <gerund and in(noun-ings)>
        examples:
          - We liked the cooking/noun this year .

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
          - We saw the staff briefing/NOUN today .
      - why: It is a usual noun, and opens a phrase.
        match: >-
          (preposition | start | only(verb)) <gerund and in(noun-ings)>
          (noun and not adjective | mark-or-end | word(is, was))
        examples:
          - We need camping/NOUN gear .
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
      - why: It stands between an adjective and a noun.
        match: only(adjective) <gerund> common
        examples:
          - We bought new walking/noun boots .
      - why: It is a usual noun, and is a subject.
        match: >-
          (start | punctuation | coordinator) <gerund and in(noun-ings)> (in(finite-be) | modal)
        examples:
          - It is late , and cooking/noun can wait .
      - why: It is a usual noun, and follows a common preposition.
        match: >-
          word(of, in, for, with) <gerund and in(noun-ings)>
          (phrase-end | only-listed-noun | in(nouns+s) | coordinator)
        examples:
          - We need help with cooking/noun and baking .
      - why: It says what the next noun is for.
        match: >-
          (article-like | word(no)) <gerund and noun>
          word(bag, point, points, room, machine, place, places, post, table, position, spot, area,
          time, school, course, service, list, process, system, water, life, conditions, style,
          skills, methods)
        examples:
          - We bought a sleeping/noun bag .
      - why: It ends a compound with a hyphen.
        match: >-
          (preposition | specifier | adjective) noun hyphen <gerund and noun>
          not (common or adjective)
        examples:
          - We are good at decision - making/noun .
    # Not for forms that are seldom nouns; nor before a particle or an infinitive; nor after a verb
    # that takes an -ing form; nor before an object; nor after a word that opens an -ing clause; nor
    # between a noun and a complement; nor between a determiner and more modifiers; nor for forms
    # that serve as prepositions or take a clause.
    unless: >-
      <word(following, thinking, speaking, consisting, complaining)>
      | <any> (sure-particle | word(to) verb)
      | word(keep, keeps, kept, continue, start, started, stop, begin, began) <any>
      | <any> (object-start | coordinator only(gerund))
      | word(after, before, while, by, when, try) <any>
      | (noun | name) <any> (adjective | name | plural | verb-preposition)
      | specifier <any> (name | adjective)
      | <word(according, considering, including, regarding, looking, saying, depending, remaining,
      competing)>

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
    # Not before "to" or a particle.
    unless: <any> (word(to) | in(particles) and not word(in))

  - id: ing-by-default
    why: Otherwise it is a verb.
    match: <gerund>
    keep: gerund
    examples:
      - We kept walking/gerund .
