# "To", and the words that are prepositions, conjunctions or adverbs.
format: 1

rules:
  - id: to-after-governor
    why: Some words govern the preposition "to", so a noun comes next.
    match: >-
      word(prone, similar, due, access, exposure, addition, lead, leads, led, leading, related,
      subject, resistant, resistance, prior, response, attention, contribute, contributes,
      contributed, according, compared, close, next, vulnerable, susceptible, sensitive, exposed,
      damage, refer, refers, belong, belongs, thanks, relation, regard, respect, opposed, equal)
      <word(to)> in(nouns) not object-start
    keep: preposition
    examples:
      - Iron is prone to/preposition rust .

  - id: to-usual-verb
    why: Before a usual verb, "to" marks an infinitive.
    keep: infinitive-marker
    cases:
      - why: The next word is mostly a verb.
        match: <word(to)> quote? adverbial* (infinitive and likely-verb)
        examples:
          - We ran to/infinitive-marker quickly eat .
      - why: It is listed as a verb.
        match: <word(to)> (infinitive and in(verbs) and not capitalised)
        examples:
          - They stopped to/infinitive-marker rest .
      - why: The place calls for an infinitive of purpose.
        match: (start | word(order, not)) <word(to)> infinitive
        examples:
          - To/infinitive-marker bicycle , pedal .
      - why: The next word has a particle or an object.
        match: <word(to)> (infinitive and not capitalised) (sure-particle | word(this, these, some))
        examples:
          - We met to/infinitive-marker sofa up .
      - why: The verb is left out.
        match: in(to-takers) <word(to)> mark-or-end
        examples:
          - I do not want to/infinitive-marker .
      - why: A new word is shaped like a verb.
        match: >-
          <word(to)> adverb? (infinitive and not (capitalised or in(nouns) or in(adjectives))
          and (ends-in(verb-endings) or starts(re, un, de)))
        examples:
          - We met to/infinitive-marker wuggify .
      - why: '"How to".'
        match: word(how) <word(to)>
        examples:
          - See how to/infinitive-marker Bicycle safely .
    unless: >-
      (word(go, goes, went, back, due, prior, according, related, close, next, access, addition,
      regard, respect, subject, come, came, lead, led, leads) | word(from) any) <word(to)>
      (in(nouns) and not in(verbs-first)) not object-start

  - id: to-by-default
    why: Otherwise it is a preposition.
    match: <word(to)>
    remove: infinitive-marker
    examples:
      - We drove to/preposition town .

  - id: like-the-verb
    why: After a subject pronoun or an auxiliary, "like" is a verb.
    match: >-
      (pronoun | relative | modal-or-do | infinitive-marker | start (specifier | adjective)* plural)
      adverbial* <word(like)>
    # Not where another verb follows; nor after a pronoun that is no subject; nor after an object.
    unless: >-
      plural <any> any* only(finite)
      | in(indefinites, demonstratives, object-pronouns) <any>
      | verb pronoun <any>
    keep: plain-verb
    examples:
      - Cats like/present milk .

  - id: so-that
    why: '"So" is a conjunction before "that", and "once" before a subject.'
    keep: subordinator
    cases:
      - why: '"So that".'
        match: <word(so)> word(that)
        examples:
          - Speak up so/subordinator that we hear .
      - why: '"Once" has a subject after it.'
        match: >-
          <word(once)> (pronoun | word(the))
          | <word(once)> specifier nominal+ tensed
        examples:
          - We can go once/subordinator the rain stops .
      - why: '"So" brings in a purpose.'
        match: not punctuation <word(so)> (pronoun | specifier? nominal) modal
        examples:
          - Speak up so/subordinator we can hear .

  - id: so-by-default
    why: Otherwise both are adverbs.
    match: <word(so, once)>
    keep: adverb
    examples:
      - It is so/adverb good .

  - id: final-though
    why: With no clause after it, "though" is an adverb, and so is "before".
    match: <word(though, before, since)> (end | closing-mark)
    keep: adverb
    examples:
      - We met before/adverb .

  - id: preposition-before-clause
    why: A preposition opens a clause before an -ing verb, or before a subject with its verb.
    keep: subordinator
    cases:
      - why: An -ing verb or a question follows.
        match: >-
          <subordinator> adverbial?
          (word(being, having) | gerund and not (in(noun-ings) or adjective or capitalised)
          | only(gerund) | word(whether, how))
        examples:
          - She left without/subordinator paying .
      - why: A subject and a sure verb follow.
        match: >-
          <in(clause-prepositions) and not word(than, like)> (noun-phrase | pronoun) adverb?
          (modal | auxiliary | in(have) | past and not participle | word(said) | in(verbs+s)
          and not in(nouns+s))
        examples:
          - We ate before/subordinator the bus was due .
      - why: A name or a plural and a likely verb follow.
        match: >-
          <word(as, after, before, since, until)> (word(it) | specifier? adjective* (name | plural))
          (past | s-verb)
        examples:
          - We ate before/subordinator Tom called .
      - why: '"As" opens a short clause.'
        match: <word(as)> (participle | word(if, though, possible))
        examples:
          - It came as/subordinator promised .
      - why: '"You" follows.'
        match: <word(as, since, until, before, after, like)> word(you)
        examples:
          - Eat before/subordinator you go .
      - why: '"For" brings in the subject of an infinitive.'
        match: <word(for)> (specifier? adjective* nominal | pronoun) only(infinitive-marker)
        examples:
          - It is time for/subordinator us to go .
      - why: '"To" is governed by the word before, and has an -ing form.'
        match: word(forward, addition, used, prior, due) <word(to)> gerund
        examples:
          - We look forward to/subordinator meeting .
    unless: <sure-particle>

  - id: preposition-without-object
    why: With no object, a preposition is an adverb, unless it is the particle of a verb.
    keep: adverb
    cases:
      - why: No noun phrase follows.
        match: >-
          <preposition and adverb>
          (end | closing-mark | preposition | coordinator | subordinator | adverb and not adjective
          | infinitive-marker)
          | <word(out, down, over, up, in) and adverb> word(there, here)
          | word(is, was, are, be, come, came, go, went, get, got, walk, walked)
          <word(up, out, down)> (mark-or-end | preposition)
        examples:
          - Look at the table below/adverb .
      - why: It means "roughly".
        match: <word(about, around, over) and adverb> symbol? number
        examples:
          - We saw over/adverb 50 birds .
    # Not as a particle; nor for words that are mostly stranded prepositions; nor in pairs such as
    # "out of".
    unless: >-
      (verb | verb pronoun) <word(up, out, off, down)>
      | <word(about, through, in, on, by)>
      | <word(up, off, out, outside, along)> word(of, with)

  - id: past-the-adjective
    why: After a determiner, "past", "near" and "outside" are in its noun phrase.
    match: only(specifier) <preposition and adjective>
    keep: [adjective, noun]
    examples:
      - It rained in the past/adjective week .

  - id: preposition-by-default
    why: Otherwise it is a preposition.
    match: <preposition>
    keep: preposition
    examples:
      - We gave up/preposition .
