# Rare roles of function words.
format: 1

lists:
  # Common words that can be exclaimed.
  lone-exclamations: >
    say god sorry fine good great man boy damn shit dear cool look wow welcome thanks

rules:
  - id: rare-subordinator
    why: Any preposition is a conjunction if its object is a clause.
    add: subordinator
    cases:
      - why: '"With" has a subject and a predicate.'
        match: <word(with)> noun-phrase (participial | adverb | word(in, on))
        examples:
          - We slept with/preposition|subordinator the light on .
      - why: The object is a question.
        match: <preposition> (word(what, who, whether, if, which) | quote gerund)
        examples:
          - We are happy with/preposition|subordinator what we have .
      - why: The object is an -ing form with a subject.
        match: >-
          <word(to, of, about, in, on, by, from, for)> (argument | possessive)? adverb?
          (verb-ing | word(being))
        examples:
          - It led to/preposition|subordinator Tom leaving town .

  - id: rare-preposition
    why: Adverbs and short forms sometimes serve as prepositions.
    add: preposition
    cases:
      - why: An adverb is the particle of a verb.
        match: verb argument? <word(back, away, aside, together, forth, round)>
        examples:
          - We put the chairs away/adverb|preposition .
      - why: '"Then" is "than".'
        match: (in(adjectives+er) | word(more, less, better, worse, rather, other)) <word(then)>
        examples:
          - It is better then/adverb|preposition that .
      - why: It is a short form.
        match: <word(w, o, abt, ta)>
        examples:
          - We drank tea w/noun|name|adjective|preposition milk .
      - why: It was taken to mean "roughly".
        match: <word(about, over, around, next, but) and only(adverb)>
        examples:
          - We waited for over/adverb|preposition an hour .

  - id: rare-interjection
    why: More words can stand outside the sentence.
    add: interjection
    cases:
      - why: '"Like" is a filler.'
        match: >-
          <word(like) and only(preposition, subordinator)> (adverb | gerund | adjective)
          | (preposition | adjective | article) <word(like)>
        examples:
          - We met at like/preposition|subordinator|interjection noon .
      - why: '"No" has no noun.'
        match: <word(no)> not (nominal or adjective or number or adverb)
        examples:
          - We said no/determiner|interjection because it rained .
      - why: A common word stands alone.
        match: mark-or-start <in(lone-exclamations)> (comma | break)
        examples:
          - Man/noun|name|imperative|present|interjection , it is cold .
      - why: The word is drawn out.
        match: <regex("(?i)aaa|ooo|mmm|hhh|rrr|eee|www|sss") and not regex("\.")>
        examples:
          - Grrrr/noun|name|interjection

  - id: rare-auxiliary
    why: These words are sometimes auxiliaries.
    add: auxiliary
    cases:
      - why: '"Have" or "do" comes before "not", or a subject and a participle.'
        match: <only(verb) and in(have, do)> (negation | argument (participle and not noun))
        examples:
          - How has/present|auxiliary Tom changed it ?
      - why: It is a common misspelling.
        match: (pronoun | modal) <word(of, where, ar, hav, wil, r, u)>
        examples:
          - You should of/auxiliary|preposition come .

  - id: rare-pronoun
    why: '"There" may be a slip for "their", and "the" for "they".'
    match: >-
      <word(there)> (common | adjective)
      | <word(the)> (sure-auxiliary | in(do))
    add: pronoun
    examples:
      - They lost there/adverb|pronoun keys .

  - id: rare-coordinator
    why: Words such as "yet", "plus" and "both" can join equals.
    match: >-
      <word(yet, n, an, plus)> not (common or name)
      | <word(both, either)> noun-cue
    add: coordinator
    examples:
      - It is cheap yet/adverb|coordinator good .
