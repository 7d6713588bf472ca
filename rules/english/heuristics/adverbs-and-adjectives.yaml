# Adverbs and adjectives.
format: 1

rules:
  - id: degree-adverb
    why: Before an adjective or an adverb, these words give its degree.
    keep: adverb
    cases:
      - why: A word of degree modifies an adjective or an adverb.
        match: >-
          <in(degree-words) or word(pretty, real, super, far, way, well, only)>
          (only-listed-adjective | only(adverb) | in(participial-adjectives) | in(adjectives+er)
          and not in(nouns) | participle | adjective and adjective-ending)
          | <word(all) and adverb> (adjective | participle | word(over, around))
        examples:
          - It is more/adverb useful .
      - why: '"Right" sharpens a place or a time.'
        match: <word(right)> (word(now, here, there, away) | preposition)
        examples:
          - We sat right/adverb by the door .
    unless: article <word(only, real)>

  - id: quantity-adjective
    why: Before a noun, "of" or "than" they are adjectives.
    keep: adjective
    cases:
      - why: A noun, "of" or "than" follows.
        match: <in(degree-words) or word(enough)> (common | word(of, than))
        examples:
          - We need more/adjective time .
      - why: It is an object by itself.
        match: >-
          (preposition | in(have) | word(how)) <in(degree-words) or word(enough)>
          not (adjective or adverb)
        examples:
          - We asked for more/adjective .

  - id: attributive
    why: Inside a noun phrase, an adverb gives way to an adjective.
    keep: adjective
    cases:
      - why: It follows a determiner.
        match: only(specifier) <adverb and adjective>
        examples:
          - It was her first/adjective .
      - why: It comes before a noun.
        match: >-
          <adverb and adjective and not word(only)> (common and listed-noun and not in(verbs-first))
        examples:
          - We like hard/adjective work .
    # Not for "back" and "well"; nor after a determiner that can give a degree.
    unless: >-
      <word(back, well)>
      | word(this, that, any, all) <any> not common

  - id: predicative
    why: After "be" and verbs like it, too.
    keep: adjective
    cases:
      - why: It follows a linking verb.
        match: >-
          copula adverbial* <adverb and adjective
          and not (in(degree-words) or word(only, first, forward, back, longer, far))>
        examples:
          - The test seems hard/adjective to me .
      - why: It follows "how".
        match: >-
          (be | word(how)) in(intensifiers)?
          <adverb and adjective and word(hard, fast, early, long, harder)>
        examples:
          - How hard/adjective is it ?
      - why: A word of quantity is an object.
        match: >-
          word(do, does, did, done, doing, know, learn, want, need, get)
          <word(more, much, less, enough)>
        examples:
          - We know more/adjective .
    unless: <any> (participle | gerund)

  - id: back-the-noun
    why: After a determiner, "back" and "home" are nouns.
    keep: noun
    cases:
      - why: '"Back", "well" and "home" end a phrase.'
        match: >-
          (only(specifier) | word(at, from, of)) adjective? <word(back, well, home)>
          not (participle or hyphen)
        examples:
          - My back/noun hurts .
      - why: So does "past".
        match: word(the) <word(past)> not modifier
        examples:
          - The past/noun has gone .

  - id: usual-adverb
    why: Otherwise a usual adverb is an adverb, and any other is one after a verb.
    keep: adverb
    cases:
      - why: It is listed, or ends in -ly.
        match: <in(adverbs) or (ends(ly) and not in(adjectives))>
        examples:
          - He is back/adverb .
      - why: It follows a verb and ends its phrase.
        match: >-
          (only(verb) and not in(linking-verbs)) pronoun? in(intensifiers)?
          <adverb and not word(good, great, free, sure, full, kind, sort, due, open, clear, clean,
          little)> (mark-or-end | preposition | coordinator)
        examples:
          - He drove slow/adverb .

  - id: not-an-adverb
    why: No other word is an adverb.
    match: <adverb>
    remove: adverb
    examples:
      - How nice and good/adjective !

  - id: usual-participial-adjective
    why: Some participles are mostly adjectives, unless they have a subject, an object or an agent.
    keep: adjective
    cases:
      - why: It is listed, or is made with un- or a hyphen.
        match: >-
          <adjective and (in(participial-adjectives)
          or (participle and (starts(un) or regex("-")) and not in(verbs+ed)))>
        examples:
          - We were tired/adjective .
      - why: It is a predicate with a prefix, and made from no listed verb.
        match: >-
          (auxiliary | adverb) <adjective and participle and not in(verbs+ed)
          and starts(in, over, under, dis)>
        examples:
          - It was overcooked/adjective .
    # Not after a subject; nor before "by".
    unless: >-
      (head | relative) adverb* <past>
      | <any> word(by)

  - id: adjective-or-verb
    why: >-
      A word that is usual as both adjective and verb is a verb after a plural or before a particle.
    keep: plain-verb
    cases:
      - why: A particle or a determiner follows, or it stands between a plural and a preposition.
        match: >-
          (plural | coordinator | start) <adjective and in(verbs)> (in(particles) | specifier)
          | only(plural) <adjective and in(verbs) and present> preposition
        examples:
          - We came and clean/VERB up .
      - why: It follows a pronoun, or opens a clause before one.
        match: >-
          (pronoun and not in(object-pronouns, indefinites) | relative) adverb*
          <adjective and in(verbs)>
          | clause-start <adjective and in(verbs)> pronoun
        examples:
          - We saw what you still mean/VERB .

  - id: adjective-or-noun
    why: One that is usual as both adjective and noun is a noun at the end of its phrase.
    keep: noun
    cases:
      - why: Nothing follows for it to modify.
        match: >-
          (specifier | preposition | adjective | noun) <adjective and in(nouns)>
          (end | punctuation and not word(-, ",") | preposition | coordinator not adjective | comma
          not (adjective or adverb) | plain-verb and not common
          | only(auxiliary, modal, relative, pronoun, determiner, past, participle, genitive,
          infinitive-marker, subordinator))
        examples:
          - Turn on the light/noun .
      - why: '"Kind of".'
        match: <word(kind)> word(of)
        examples:
          - It is , kind/noun of a fish .
    unless: <word(best, good, whole, own, other, special)>

  - id: left-the-verb
    why: After a subject or an auxiliary, a past form is a verb.
    match: >-
      (head | auxiliary | coordinator) adverbial*
      <(past or participle) and in(strong-pasts, weak-pasts)>
    unless: (specifier | preposition) adjective <any>
    keep: [past, participle]
    examples:
      - The train left/past .

  - id: usual-adjective
    why: Otherwise a usual adjective is one, as is a new word with an adjective's ending.
    keep: adjective
    cases:
      - why: It is listed, is an ordinal, or has a sure ending.
        match: >-
          <adjective and (in(adjectives) or in(adjectives+er) or in(adjectives+est)
          or adjective-ending or word(later, earlier)
          or (ends(th, st, nd, rd) and starts(1, 2, 3, 4, 5, 6, 7, 8, 9)))>
        examples:
          - The room , light/adjective and airy , pleased us .
      - why: A new word is a predicate.
        match: >-
          (be | in(intensifiers)) adverbial*
          <adjective and not (participle or gerund or ends-in(noun-endings))>
        examples:
          - It is wug/adjective .
      - why: A new word with a likely ending comes before a noun.
        match: >-
          <adjective and (ends(al, ant, ent, y, ian) or regex("-")) and not (participle or gerund)>
          common
        examples:
          - We saw a wuggy/adjective farm .
    # Not for a listed noun or verb; nor for nouns in -ade and -ide; nor for a participle; nor for
    # an -ing form with an object; nor for letters.
    unless: >-
      <listed-stem and not in(adjectives)>
      | <ends(ade, ide) and not in(adjectives)>
      | <participle and not in(adjectives)>
      | be adverbial* <gerund> object-start
      | <word(x, y)>

  - id: not-an-adjective
    why: No other word is an adjective.
    match: <adjective>
    remove: adjective
    examples:
      - We saw a wug/noun farm .
