# Where no verb can stand, or not in some of its forms.
format: 1

rules:
  - id: no-verb-after-specifier
    why: A word that opens a noun phrase is not followed by a finite or plain verb.
    match: (article | only(possessive, genitive) | word(every, no, any)) quote? <verb>
    remove: [plain-verb, past]
    examples:
      - We took a walk/noun .

  - id: no-verb-after-preposition
    why: Nor is a preposition.
    match: (only(preposition) and not in(particles) | word(in, on)) <verb>
    remove: [plain-verb, past]
    examples:
      - He is at work/noun .

  - id: no-verb-after-be
    why: Nor is "be".
    match: >-
      (be and only(auxiliary, present) and not word('s, ’s)) only(adverbial)*
      <verb and not word(gon)>
    unless: in(do) any <any>
    remove: [plain-verb, past]
    examples:
      - It is work/noun .

  - id: no-verb-in-name
    why: A capital in the middle of a clause is no plain verb.
    remove: plain-verb
    cases:
      - why: It follows a word with no capital.
        match: >-
          not (punctuation or capitalised or symbol or number or infinitive-marker or interjection)
          <capital-name>
        examples:
          - We met Mark/name .
      - why: It follows a noun, and has no object.
        match: nominal <capital-name> not object-start
        examples:
          - We saw Union Square/name .
    unless: <all-capitals>

  - id: no-verb-before-finite
    why: A word just before a modal or a finite "be" is the end of its subject.
    remove: plain-verb
    cases:
      - why: A finite verb follows.
        match: <plain-verb and not capitalised> (only(modal) | word(is, are, was, were, has))
        examples:
          - The dog walks/plural are long .
      - why: >-
          "'s" follows.
        match: <plain-verb> word('s, ’s)
        examples:
          - The town hall/noun 's roof fell .
      - why: A hyphen follows, inside a noun phrase.
        match: (specifier | preposition | adjective) <plain-verb> hyphen
        examples:
          - It is an old time/noun - table .
    # Not after a pronoun or "to"; nor in "let's"; nor for a likely verb that ends a clause inside
    # the subject.
    unless: >-
      (pronoun | infinitive-marker | relative) adverbial* <any>
      | <word(let)>
      | (nominal and not specifier) <only-listed-verb or verb-first> (word(is, was) | only(modal))

  - id: infinitive-needs-support
    why: An infinitive needs "to", a modal, "do", a verb such as "let", or a conjunction.
    match: <infinitive>
    # Not straight after its support; nor after its support and a subject; nor joined to an earlier
    # infinitive; nor after "do" and a subject.
    unless: >-
      (infinitive-marker | modal-or-do
      | word(help, helps, helped, go, come, better, rather, than, why, not))
      (adverbial | quote | word(all, both, please))* <any>
      | (in(causatives) and not in(have) | (question-start | coordinator) modal-or-do negation?)
      (specifier* adjective* nominal+ | pronoun | determiner) (adverbial | word(please))* <any>
      | (infinitive-marker | modal-or-do) any+ (coordinator | word(",", /)) adverb* <any>
      | in(do) (word(it, this, that) | noun-phrase) adverb? <in(verbs)>
    remove: infinitive
    examples:
      - The garden wall/noun fell .

  - id: imperative-opens-clause
    why: An imperative opens its clause.
    match: <imperative>
    unless: >-
      (start | pause | interjection | coordinator | word(so, then, just) | start
      (number | symbol | punctuation)) (adverb | interjection)* <any>
    remove: imperative
    examples:
      - A stone wall/noun fell .

  - id: plain-present-needs-plural
    why: A present tense with no -s needs a plural subject before it.
    match: <present and (noun or not ends(s)) and not auxiliary>
    # Not after a plural or a pronoun; nor in a second predicate; nor after a subject with a phrase
    # or a conjunction; nor after a subject with a clause; nor after an adjective used as a noun;
    # nor with the subject left out; nor in "gonna" and "wanna"; nor before an object; nor if it is
    # mostly a verb.
    unless: >-
      (plural | pronoun and not word(it, he, she, this) | relative | number
      | word(all, both, some, many, most, few) | in(adverbs) and adjective)
      (adverb | word(all, both) | word(",", ")"))* <any>
      | (plural | personal-subject) any* joiner adverb* <any>
      | (plural (preposition noun-phrase)* preposition | coordinator) noun-phrase adverb* <any>
      | plural (relative | participle | gerund) (not punctuation)+ <any>
      (object-start | word(that, to))
      | word(the) adjective <any> specifier
      | start adverb* <any>
      | <word(gon, wan)>
      | <any> (sure-specifier | object-pronoun)
      | <likely-verb>
    remove: present
    examples:
      - A garden wall/noun fell .

  - id: s-present-needs-singular
    why: A present tense in -s needs a singular subject before it.
    match: <present and plural>
    # Not after a singular subject, or a gap where one could be; nor after a subject with a phrase;
    # nor before an object; nor if it is listed only as a verb.
    unless: >-
      (noun | name | pronoun | relative | number | gerund | word(each) | word(",", ")") | quote
      | coordinator | start) adverb* <any>
      | (noun | name) preposition specifier? adjective* nominal* plural <any>
      | <any> object-start
      | <in(verbs+s) and not in(nouns+s)>
    remove: present
    examples:
      - We saw some walls/plural .

  - id: one-word-subject
    why: After an article and an adjective the noun is still to come, unless an object follows.
    match: >-
      sure-specifier adverb? (only-listed-adjective | only(number)) <plain-verb> not object-start
    remove: plain-verb
    examples:
      - It was a long walk/noun home .

  - id: no-verb-before-of
    why: After a determiner and its modifiers, a word before "of" ends the phrase.
    match: (start | specifier | adjective | number) <plain-verb and common> word(of)
    # Not for a command such as "think of".
    unless: start <likely-verb>
    remove: plain-verb
    examples:
      - Two cups/plural of tea .

  - id: no-verb-in-fragment
    why: A hyphen joins a word to a compound, and a figure counts it.
    remove: plain-verb
    cases:
      - why: It ends a compound.
        match: not punctuation hyphen <plain-verb> not object-start
        examples:
          - It is a knee - jerk/noun reply .
      - why: A number counts it.
        match: not (nominal or punctuation) only(number) <plural and present> not object-start
        examples:
          - We waited ten minutes/plural .
    # Not for a word that is listed only as a verb.
    unless: hyphen <only-listed-verb or (in(verbs+s) and not in(nouns+s))>

  - id: no-second-verb
    why: >-
      In the object of a verb that has its subject, no second verb follows with no clause to open.
    match: >-
      (subject-pronoun | start word(it, this, there)) only(modal, auxiliary, adverbial)*
      (only(verb, auxiliary) and not (in(causatives, reporting-verbs, reported)
      or in(reporting-verbs+s) or in(reporting-verbs+ed)))
      (only(specifier, adjective, number, preposition) | common | name)*
      (common | name | only(adjective, number)) <plain-verb> (end | break | word(of))
    remove: plain-verb
    examples:
      - We fixed the garden walls/plural .

  - id: no-verb-in-list
    why: A word joined to a noun, at the end of a phrase, is a noun.
    match: only(nominal) joiner <plain-verb> (word(",", of) | sure-auxiliary)
    remove: plain-verb
    examples:
      - We packed the tent , rope/noun , and a map .

  - id: gerund-with-object
    why: An -ing form that takes an object is a verb.
    match: <gerund> (article-like | word(it, them, this, these, some, you))
    unless: (specifier | adjective) <any>
    keep: gerund
    examples:
      - He likes painting/gerund the fence .

  - id: progressive
    why: After "be", an -ing form is a verb or an adjective.
    match: (be and only(auxiliary)) pronoun? adverbial* <gerund>
    remove: noun
    examples:
      - She is painting/gerund .

  - id: ing-noun
    why: Between an article and "of", an -ing form is a noun.
    match: sure-specifier adjective? <gerund> (word(of) | end | break)
    # Not in "the following".
    unless: word(the) <word(following)>
    remove: gerund
    examples:
      - The painting/noun of the fence took days .
