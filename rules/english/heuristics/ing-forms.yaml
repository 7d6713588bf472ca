# Forms in -ing.
format: 1

lists:
  # Forms in -ing that are nearly always nouns.
  sure-noun-ings: >
    meeting wedding clothing building funding training parking morning evening feeling meaning
    setting shopping pricing marketing housing engineering accounting advertising bedding
  # Nouns whose purpose an -ing noun often gives, as in "sleeping bag".
  purpose-heads: >
    bag point points room machine place places post table position spot area time school course
    service list process system water life conditions style skills methods
  # Forms in -ing that serve as prepositions or take a clause.
  linking-ings: >
    according considering including regarding looking saying depending remaining competing

patterns:
  # Exceptions to `ing-after-specifier`.
  seldom-noun-ing: >-  # these are verbs, even after "the"
    <word(following, thinking, speaking, consisting, complaining)>
  before-particle-or-infinitive: >-  # a verb's complement follows
    <any> (sure-particle | word(to) verb)
  after-verb-such-as-keep: >-  # that verb takes an -ing form
    word(keep, keeps, kept, continue, start, started, stop, begin, began) <any>
  before-object-or-ing-verb: >-  # it has an object, or is joined to a verb
    <any> (object-start | coordinator only(gerund))
  after-ing-clause-opener: >-  # the word before opens an -ing clause
    word(after, before, while, by, when, try) <any>
  between-noun-and-complement: >-  # it opens a clause about that noun
    (noun | name) <any> (adjective | name | plural | verb-preposition)
  before-more-modifiers: specifier <any> (name | adjective)  # the phrase's noun is still to come
  ing-preposition: <in(linking-ings)>               # it serves as a preposition, or takes a clause

rules:
  - id: usual-ing-noun
    why: Some -ing forms are nouns more often than verbs.
    keep: noun
    cases:
      - why: It is nearly always a noun, and has no object.
        match: <gerund and in(sure-noun-ings)> not (object-start or word(with, up, to))
        # Not after an auxiliary, a conjunction or a subject.
        unless: (auxiliary | subordinator | word(to, about) | adverb | comma | pronoun) <any>
        examples:
          - We talked of wedding/noun plans .
      - why: It is a usual noun, and follows a determiner or an adjective.
        match: (only(specifier) | only(adjective)) <noun-ing>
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
          (phrase-word+ | pronoun) <verb-ing>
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
        match: (prenominal | noun | name | number | hyphen) <noun-ing>
        examples:
          - We saw the staff briefing/NOUN today .
      - why: It is a usual noun, and opens a phrase.
        match: >-
          (preposition | start | only(verb)) <noun-ing>
          (noun and not adjective | mark-or-end | word(is, was))
        examples:
          - We need camping/NOUN gear .
      - why: It is a usual noun, and ends a list.
        match: (only(verb) | noun coordinator | comma) <noun-ing> (mark-or-end | coordinator)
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
        match: (mark-or-start | coordinator) <noun-ing> (in(finite-be) | modal)
        examples:
          - It is late , and cooking/noun can wait .
      - why: It is a usual noun, and follows a common preposition.
        match: >-
          word(of, in, for, with) <noun-ing>
          (phrase-end | only-listed-noun | in(nouns+s) | coordinator)
        examples:
          - We need help with cooking/noun and baking .
      - why: It says what the next noun is for.
        match: (article-like | word(no)) <gerund and noun> in(purpose-heads)
        examples:
          - We bought a sleeping/noun bag .
      - why: It ends a compound with a hyphen.
        match: noun-cue noun hyphen <gerund and noun> not (common or adjective)
        examples:
          - We are good at decision - making/noun .
    unless: >-
      seldom-noun-ing | before-particle-or-infinitive | after-verb-such-as-keep
      | before-object-or-ing-verb | after-ing-clause-opener | between-noun-and-complement
      | before-more-modifiers | ing-preposition
    not-examples:
      - We saw the following/noun .                             # seldom-noun-ing
      - It was eerie walking/noun up the hill .                 # before-particle-or-infinitive
      - We kept cooking/noun .                                  # after-verb-such-as-keep
      - We spoke of the drinking/noun he did .                  # before-object-or-ing-verb
      - We won by speaking and after dreaming/noun of gold .    # after-ing-clause-opener
      - We saw the staff cooking/noun in town .                 # between-noun-and-complement
      - We saw the rising/noun Blorvik star .                   # before-more-modifiers
      - It is eerie considering/noun how old it is .            # ing-preposition

  - id: ing-in-compound
    why: An -ing form with no object is a noun if it ends a compound or is joined to a noun.
    keep: noun
    cases:
      - why: The compound follows a preposition.
        match: preposition noun <gerund and noun> end-or-adjunct
        examples:
          - He wrote a book about bird watching/noun .
      - why: It follows "the" and a name.
        match: word(the) name+ <gerund and noun and in(noun-ings)>
        examples:
          - We saw the Boston trading/noun firms .
      - why: It is joined to a plural.
        match: only(plural) word(and, or) <gerund and noun> end-or-adjunct
        examples:
          - We like cats and singing/noun .
    # Not before "to" or a particle.
    unless: <any> (word(to) | in(particles) and not word(in))

  - id: ing-by-default
    why: Any other -ing form is a verb.
    match: <gerund>
    keep: gerund
    examples:
      - We kept walking/gerund .
