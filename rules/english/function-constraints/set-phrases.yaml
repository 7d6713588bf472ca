# Function words in set phrases.
format: 1

rules:
  - id: two-word-prepositions
    why: In these pairs the first word works as a preposition.
    set: preposition
    cases:
      - why: '"Because of" and "out of".'
        match: <word(because, b/c, out)> word(of)
        examples:
          - We left because/preposition of the rain .
      - why: '"Such as" and "as well as".'
        match: word(such, well) <word(as)> (determiner | nominal | adjective)
        examples:
          - We like fruit such as/preposition the plum .
      - why: '"Rather than".'
        match: word(rather) <word(than)> not gerund
        examples:
          - We walk rather than/preposition ride .

  - id: how-about
    why: '"About" has an object in "how about" and "what about".'
    match: word(how, what) <word(about)>
    keep: [preposition, subordinator]
    examples:
      - How about/preposition a walk ?

  - id: conjunction-phrases
    why: These phrases open a clause.
    set: subordinator
    cases:
      - why: '"In case" and "in that".'
        match: >-
          <word(in)> word(case) (pronoun | article)
          | <word(in)> word(that) (subject-pronoun | article)
        examples:
          - Take a coat in/subordinator case it rains .
      - why: '"Such that".'
        match: word(such) <word(that)>
        examples:
          - Pick a size such that/subordinator all fit .

  - id: one-another
    why: >-
      "One" is a pronoun in "one another" and "one's".
    match: <word(one)> word(another, 's, ’s)
    # Not in "this one's".
    unless: (determiner | adjective) <any>
    set: pronoun
    examples:
      - They help one/pronoun another .

  - id: degree-as
    why: The first "as" of a comparison is an adverb.
    set: adverb
    cases:
      - why: One word stands between the two.
        match: <word(as)> (adjective | adverb) word(as)
        examples:
          - It is as/adverb big as a house .
      - why: A short phrase stands between them.
        match: >-
          <word(as)> adjective (coordinator adjective | word(a) noun) word(as)
          | <word(as)> word(much, many) nominal word(as)
        examples:
          - It is as/adverb good a plan as any .
      - why: '"As well" needs no second "as".'
        match: <word(as)> word(well)
        examples:
          - We came as/adverb well .

  - id: degree-that
    why: '"That" and "this" give a degree before an adjective with no noun.'
    match: >-
      (negation | word(take, takes, took, all)) <word(that)>
      (word(much, long, far) | only-listed-adjective) not common
      | <word(this, that)> word(far, much) noun-phrase-end
    set: adverb
    examples:
      - It is not that/adverb big .

  - id: degree-phrases
    why: A preposition gives a degree in these phrases.
    set: adverb
    cases:
      - why: '"As" gives a degree, with no second "as" to come.'
        match: >-
          (negation | word(just, quite, twice, nearly, almost, about)) <word(as)>
          (in(adjectives) | word(much))
        examples:
          - It is not as/adverb big .
      - why: '"Just about".'
        match: >-
          <word(just)> word(about)
          | word(just) <word(about)>
        examples:
          - We saw just about/adverb everything .

  - id: adverbial-determiners
    why: '"No" and "all" are adverbs of degree before these words.'
    set: adverb
    cases:
      - why: '"No longer".'
        match: <word(no)> word(longer, sooner)
        examples:
          - It is no/adverb longer here .
      - why: '"All over".'
        match: <word(all)> word(over, right, too, around, along)
        examples:
          - It is all/adverb over the floor .

  - id: roughly
    why: Between a preposition and a quantity, "about", "around" and "over" are adverbs.
    match: preposition <approximator> (symbol? number | determiner)
    keep: adverb
    examples:
      - We waited for about/adverb an hour .

  - id: kind-of
    why: '"Kind", "sort" and "way" are nouns inside a noun phrase.'
    remove: adverb
    cases:
      - why: The word follows a determiner or an adjective.
        match: prenominal <word(kind, sort, way, north, south, east, west)>
        examples:
          - We found a way/noun .
      - why: '"Of" and a noun follow.'
        match: <word(kind, sort)> word(of) not (adjective or verb)
        examples:
          - Fish sort/noun of the day

  - id: preposition-as-noun
    why: A preposition is a noun where it ends a noun phrase.
    set: noun
    cases:
      - why: A particle ends a compound noun.
        match: >-
          specifier (adjective | nominal)* common hyphen <word(up, out, off, down, in, over)>
          noun-phrase-end
        examples:
          - We need a quick check - up/noun .
      - why: '"Past" ends a noun phrase.'
        match: prenominal <word(past)> phrase-end
        examples:
          - The town has a long past/noun .

  - id: function-word-as-adjective
    why: A preposition or "very" is an adjective in these frames.
    set: adjective
    cases:
      - why: '"Like" ends a compound.'
        match: hyphen <word(like)>
        examples:
          - It is a dream - like/adjective place .
      - why: '"Be about to".'
        match: be adverbial* <word(about)> word(to)
        examples:
          - We are about/adjective to leave .
      - why: It stands between "the" and a noun, or in place of both.
        match: >-
          word(the) <word(above, below, very)>
          (nominal and not adjective and not participle | phrase-end)
        examples:
          - See the above/adjective address .

  - id: a-while
    why: After an article, "while" and "past" are nouns if the phrase ends there.
    match: >-
      article word(little, long)? <word(while, past, inside, outside, plus)>
      (phrase-end | only(preposition, coordinator, pronoun, subordinator)
      | word(of, ago, back, to, now))
    keep: noun
    examples:
      - We sat for a while/noun .

  - id: clock-am
    why: After a figure, "am" tells the time.
    match: number <word(am)>
    set: noun
    examples:
      - We left at 6 am/noun .

  - id: may-the-month
    why: Beside a date or after a preposition, "may" is the month.
    set: name
    cases:
      - why: A day follows.
        match: >-
          <word(may, march)> number
          | (number hyphen? | comma) <exactly(May)> (hyphen | punctuation)
        examples:
          - It opens may/name 5 .
      - why: A preposition comes before.
        match: word(in, of, since, until, on) number? <word(may, march)>
        examples:
          - It opens in May/name .
