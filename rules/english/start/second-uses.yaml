# More roles for listed words: prepositions as adverbs, auxiliaries as verbs, and so on.
format: 1

rules:
  - id: flat-adverbs
    why: Some adjectives and prepositions are adverbs with no change of form.
    add: adverb
    cases:
      - why: The word is listed, or is an ordinal that ranks a superlative.
        match: >-
          <in(flat-adverbs) or (in(adverb-prepositions)
          and not word(by, under, between, within, in, on))>
          | word(the) <word(second, third, fourth, fifth)> in(adjectives+est)
        examples:
          - He drove slow/adverb .
      - why: A common preposition has no object.
        match: <word(in, on, by, though)> (no-object-next | adverb and not adjective)
        examples:
          - We liked it , though/adverb .
      - why: '"Under" means "less than".'
        match: <word(under)> symbol? number
        examples:
          - It is under/adverb 5 miles .
      - why: '"All" means "wholly".'
        match: <word(all)> (preposition | participle | adjective mark-or-end)
        examples:
          - It is all/adverb over the floor .
      - why: A determiner gives a degree.
        match: <word(that, any, no)> (in(adjectives+er) | adjective mark-or-end | word(more, much))
        examples:
          - It is no/adverb longer here .
      - why: '"As" gives a degree.'
        match: <word(as)> (in(adverbs, flat-adverbs) | adjective mark-or-end)
        examples:
          - Come as/adverb soon as you can .
      - why: '"All" or "both" floats after its subject.'
        match: (auxiliary | modal | subject-pronoun) <word(all, both)> (adjective | verbal | adverb)
        examples:
          - We both/determiner left .
      - why: The word ends its clause.
        match: <word(either, before, since)> closing-edge
        examples:
          - I do not know either/adverb .

  - id: verb-particles
    why: '"Back" and "away" can be the particle of a verb with an object.'
    add: preposition
    cases:
      - why: The object comes after.
        match: verb <word(back, away)> specifier
        examples:
          - We won back/preposition the cup .
      - why: A pronoun comes before.
        match: verb object-pronoun <word(back, away)>
        examples:
          - We won them back/preposition that day .

  - id: main-have-and-do
    why: '"Have" and "do" are also main verbs.'
    match: <word(have, do)>
    add: plain-verb
    examples:
      - We have/present a dog .

  - id: main-has-and-does
    why: UPOS counts "has" and "does" with an object, and "be" beside "there", as main verbs.
    add: present
    cases:
      - why: '"Has" and "does" may have an object.'
        match: <word(has, does)>
        examples:
          - She has/present a dog .
      - why: '"Be" follows "there".'
        match: be-after-there
        examples:
          - There is/present a catch .
      - why: '"Be" comes before "there" in a question.'
        match: <in(finite-be)> negation? word(there)
        examples:
          - Is/present there a catch ?

  - id: main-had-and-did
    why: '"Had" and "did" are past tenses of main verbs.'
    match: <word(had, did)>
    add: past
    examples:
      - We had/past a dog .

  - id: main-having
    why: >-
      "Having" is a main verb's -ing form.
    match: <word(having)>
    add: gerund
    examples:
      - We are having/gerund lunch .

  - id: gonna
    why: The first half of "gonna" is "going".
    match: <word(gon)> word(na)
    set: gerund
    examples:
      - We are gon/gerund na win .

  - id: passive-get
    why: Before a participle, "get" can stand for "be".
    match: <in(get)> ends(ly)? participle
    add: auxiliary
    examples:
      - They got/auxiliary kicked out .

  - id: discourse-words
    why: At the edge of a clause, or as a request, a few common words are interjections.
    add: interjection
    cases:
      - why: '"Please" makes a request.'
        match: <word(please)>
        examples:
          - Sit down , please/interjection .
      - why: The word stands between an edge and a new start.
        match: >-
          (fresh-start | coordinator) <word(mm, well, no, ok, okay, right, like, sure, alright)>
          (mark-or-end | interjection | pronoun | determiner | adverb | coordinator)
          | start <word(ok, okay, alright)>
        examples:
          - Okay/interjection , it broke .
      - why: '"Like" is a filler.'
        match: >-
          (auxiliary | adverb) <word(like)>
          | <word(like)> comma
          | <word(like)> interjection
          | <word(like)> (number | preposition | negation)
        examples:
          - It was really like/interjection
      - why: The word opens a sentence or follows a pause.
        match: >-
          start <word(so, welcome, sorry)>
          | start <word(anyway, anyways, well)>
          | fresh-start <word(like, well)>
        examples:
          - Welcome/interjection !
      - why: '"No" is an answer.'
        match: >-
          (interjection | word(hell)) <word(no, like)>
          | <word(no)> (phrase-end | word(to, not))
        examples:
          - She said no/interjection .
      - why: A noise is drawn out.
        match: <starts(umm, ahh, ohh, hmm, haha, hehe)>
        examples:
          - Ummmm/interjection , it broke .
      - why: A dismissive word stands alone.
        match: mark-or-start <word(whatever, btw, anyway, hell)> (punctuation | word(no))
        examples:
          - Hell/interjection , it broke .
      - why: An oath stands alone.
        match: fresh-start <word(fuck, shit, damn, crap, god, gosh, jesus)> (break | comma)
        examples:
          - Damn/interjection !
