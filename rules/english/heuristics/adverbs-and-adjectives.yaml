# Adverbs and adjectives.
format: 1

lists:
  # Words of place or time that are nouns at the end of a phrase with "the".
  nouns-after-the: >
    dark wild north south east west past future public middle top bottom front left open cold

patterns:
  gradable: >-  # a likely adjective or adverb
    only-listed-adjective | only(adverb) | in(participial-adjectives)
    | in(adjectives+er) and not in(nouns) | participle | adjective and adjective-ending
  sure-non-noun: >-  # cannot carry on a noun phrase
    only(auxiliary, modal, relative, pronoun, determiner, past, participle, genitive,
    infinitive-marker, subordinator)
  end-of-modifiers: >-  # shows that no noun is to come
    end | punctuation and not word(-, ",") | preposition | coordinator not adjective | comma
    not (adjective or adverb) | plain-verb and not common | sure-non-noun
  other-than-adjective: participial or ends-in(noun-endings)  # shaped like a verb form or a noun

rules:
  - id: adjective-frames
    why: In these frames a word that can be an adverb is an adjective.
    keep: adjective
    cases:
      - why: '"At least".'
        match: word(at) <word(least, most, best, worst)>
        examples:
          - It is at least/adjective as big .
      - why: '"Early" or "late" comes before a date.'
        match: <word(early, late)> (name | number | only(nominal))
        examples:
          - We met in early/adjective June .
      - why: It follows "something" or "nothing".
        match: in(indefinites) <adjective and adverb and not word(more, much, right, first, only)>
        examples:
          - We saw nothing wrong/ADJ with it .
      - why: '"Or more".'
        match: word(or, and) <word(more, less)> not (adjective or adverb or participle)
        examples:
          - It takes a week or more/adjective .
      - why: It describes the object of "make" or "find".
        match: >-
          word(make, makes, made, making, find, found, keep, kept, leave, left) argument adverb?
          <word(better, easier, hard, worse, alone, straight, right, dead, cheap, clean)>
        examples:
          - We made it better/adjective .
      - why: It follows the subject of a question with "be".
        match: be argument adverb? <word(better, right, wrong, best, hard)>
        examples:
          - Is it better/adjective ?
      - why: It gives a measure.
        match: >-
          <word(long, short)> hyphen word(term, time, range, distance)
          | number nominal <word(long, deep, wide, high)>
        examples:
          - It is 4 feet long/adjective .
      - why: '"Most" or "more" comes before a name or a nation.'
        match: >-
          (preposition | coordinator | start | only(verb)) <word(most, more)>
          (in(nationalities) | name)
        examples:
          - We saw most/adjective French towns .
      - why: '"Much" has a complement.'
        match: word(so, too, as) <word(much)> (infinitive-marker | word(as))
        examples:
          - There is too much/adjective to do .

  - id: noun-frames
    why: In these frames a word that can be an adjective or an adverb is a noun.
    keep: noun
    cases:
      - why: '"Right" ends a noun phrase.'
        match: >-
          (only(specifier) | only(adjective)) <word(right)>
          (noun-phrase-end | infinitive-marker | relative | only(finite))
        examples:
          - We have the right/noun to vote .
      - why: A word of place or time ends a phrase with "the".
        match: word(the) <in(nouns-after-the)> (noun-phrase-end | coordinator | finite | relative)
        examples:
          - We sat in the dark/noun .
      - why: '"Home" opens a compound.'
        match: <word(home)> (only(common) | word(of))
        examples:
          - We need home/noun insurance .
      - why: '"Home" follows a preposition or a determiner.'
        match: (preposition | only(specifier) | number) <word(home)>
        examples:
          - It feels like home/noun .
      - why: '"Fun" is an object.'
        match: (in(have) | word(of, for, much, some)) <word(fun)> not common
        examples:
          - We had fun/noun .
      - why: The word is mostly a noun when it modifies another.
        match: >-
          <word(level, light, material, plastic, subject, patient, back)> (common and not adjective)
        examples:
          - We bought plastic/noun cups .
      - why: It labels a field.
        match: <adjective and in(nouns)> word(:)
        examples:
          - 'Subject/noun : lunch'
      - why: '"Kind of".'
        match: <word(kind, sort)> word(of)
        examples:
          - It is kind/noun of odd .

  - id: degree-adverb
    why: Before an adjective or an adverb, these words give its degree.
    keep: adverb
    cases:
      - why: A word of degree modifies an adjective or an adverb.
        match: >-
          <in(degree-words) or word(pretty, real, super, far, way, well, only)> gradable
          | <word(all) and adverb> (adjective | participle | word(over, around))
        examples:
          - It is one of the most/ADV useful tools .
      - why: '"Right" sharpens a place or a time.'
        match: <word(right)> (word(now, here, there, away) | preposition)
        examples:
          - We sat right/adverb by the door .
    unless: article <word(only, real)>

  - id: quantity-adjective
    why: Before a noun, "of" or "than", words such as "more" and "enough" are adjectives.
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
    why: After "be" and verbs like it, an adverb gives way to an adjective.
    keep: adjective
    cases:
      - why: It follows a linking verb.
        match: >-
          copula adverbial* <adverb and adjective
          and not (in(degree-words) or word(only, first, forward, back, longer, far))>
        examples:
          - The test seems hard/adjective to me .
      - why: A word of quantity is an object.
        match: >-
          word(do, does, did, done, doing, know, learn, want, need, get)
          <word(more, much, less, enough)>
        examples:
          - We know more/adjective .
    unless: <any> participial

  - id: back-the-noun
    why: After a determiner, "back" and "home" are nouns.
    match: >-
      (only(specifier) | word(at, from, of)) adjective? <word(back, well, home)>
      not (participle or hyphen)
    keep: noun
    examples:
      - It is on my back/NOUN .

  - id: usual-adverb
    why: Otherwise a usual adverb is an adverb, and any other is one after a verb.
    keep: adverb
    cases:
      - why: It is listed, or ends in -ly.
        match: <in(adverbs) or (ends(ly) and not in(adjectives))>
        examples:
          - We came home early/ADV in May .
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
      - The storm left six dead/adjective .

  - id: participle-with-complement
    why: After "be" or "get", these participles name a state if "to" or "of" follows.
    match: >-
      (be | in(get)) adverbial*
      <word(used, rid, involved, related, known, set, done, finished, lost, prepared, opposed,
      bound)> word(to, of)
    keep: adjective
    examples:
      - We got rid/adjective of it .

  - id: usual-participial-adjective
    why: Some participles are mostly adjectives, unless they have a subject, an object or an agent.
    match: >-
      <adjective and (in(participial-adjectives)
      or (participle and (starts(un) or regex("-")) and not in(verbs+ed)))>
    # Not before "by"; nor after a subject; nor with the prefix re- or co-.
    unless: >-
      <any> word(by)
      | (head and not (gerund or determiner) | relative) adverb*
      <past and not word(related, involved, concerned) and not starts(un)>
      | <starts("re-", "co-")>
    keep: adjective
    examples:
      - We were tired/adjective .

  - id: adjective-or-verb
    why: >-
      A word that is usual as both adjective and verb is a verb after a plural or before a particle.
    keep: plain-verb
    cases:
      - why: A particle or a determiner follows, or it stands between a plural and a preposition.
        match: >-
          (plural | coordinator | start) <adjective-verb> (in(particles) | specifier)
          | only(plural) <adjective-verb and present> preposition
        examples:
          - We came and clean/VERB up .
      - why: It follows a pronoun, or opens a clause before one.
        match: >-
          (pronoun and not in(object-pronouns, indefinites) | relative) adverb* <adjective-verb>
          | clause-start <adjective-verb> pronoun
        examples:
          - It is the town we live/VERB in .

  - id: adjective-or-noun
    why: A word that is usual as both adjective and noun is a noun at the end of its phrase.
    match: (noun-cue | noun) <adjective and in(nouns)> end-of-modifiers
    # Not for words that stay adjectives with no noun; nor in "in general" and its like.
    unless: >-
      <word(best, good, whole, own, other, special)>
      | word(in, at) <word(general, total, public, present, particular, common, short, full)>
    keep: noun
    examples:
      - Turn on the light/noun .

  - id: left-the-verb
    why: After a subject or an auxiliary, a past form is a verb.
    match: (head | auxiliary | coordinator) adverbial* <past-form and in(strong-pasts, weak-pasts)>
    # Not inside a noun phrase; nor after a number.
    unless: >-
      (specifier | preposition) adjective <any>
      | number <noun>
    keep: [past, participle]
    examples:
      - The train left/past .

  - id: usual-adjective
    why: Otherwise a usual adjective is one, as is a new word with an adjective's ending.
    keep: adjective
    cases:
      - why: It is listed, is an ordinal, or has a sure ending.
        match: >-
          <adjective and (in(adjectives) or listed-grade or adjective-ending or word(later, earlier)
          or (ends(th, st, nd, rd) and starts(1, 2, 3, 4, 5, 6, 7, 8, 9)))>
        examples:
          - The room , light/adjective and airy , pleased us .
      - why: A new word with a likely ending is a predicate.
        match: >-
          (be | in(intensifiers)) adverbial* <adjective and not other-than-adjective
          and (ends(y, al, ant, ent, id, ate, ian, ete, ile, ar) or regex("-"))>
        examples:
          - It is wuggy/adjective .
      - why: A new word is graded.
        match: (in(intensifiers) | word(so, more, most)) <adjective and not other-than-adjective>
        examples:
          - It is more wug/adjective .
      - why: A new word with a likely ending comes before a noun.
        match: >-
          <adjective and (ends(al, ant, ent, y, ian) or regex("-")) and not other-than-adjective>
          common
        examples:
          - We saw a wuggy/adjective farm .
      - why: A new word with a less likely ending stands inside a noun phrase.
        match: >-
          (specifier | adverb | preposition)
          <adjective and ends(ate, ist, en, ar, ile, ior, some, ory, an) and not participial> common
        examples:
          - We saw a wuggile/adjective farm .
    # Not for a listed noun or verb; nor for a participle.
    unless: >-
      <listed-stem and not in(adjectives)>
      | <participle and not in(adjectives)>

  - id: not-an-adjective
    why: No other word is an adjective.
    match: <adjective>
    remove: adjective
    examples:
      - We saw a wug/noun farm .
