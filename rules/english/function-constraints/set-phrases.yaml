# Function words in set phrases.
format: 1

rules:
  - id: two-word-prepositions
    why: In these pairs the first word works as a preposition.
    set: preposition
    cases:
      - why: '"Because of" and "out of".'
        match: <word(because, out)> word(of)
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
    why: After a preposition they must.
    match: preposition <word(about, over, around)> (symbol? number | determiner)
    keep: adverb
    examples:
      - We waited for about/adverb an hour .

  - id: kind-of
    why: '"Kind", "sort" and "way" are nouns inside a noun phrase.'
    remove: adverb
    cases:
      - why: The word follows a determiner or an adjective.
        match: (specifier | adjective) <word(kind, sort, way, north, south, east, west)>
        examples:
          - We found a way/noun .
      - why: '"Of" and a noun follow.'
        match: <word(kind, sort)> word(of) not (adjective or verb)
        examples:
          - Fish sort/noun of the day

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
        match: <word(may, march)> number
        examples:
          - It opens may/name 5 .
      - why: A preposition comes before.
        match: word(in, of, since, until, on) number? <word(may, march)>
        examples:
          - It opens in May/name .
