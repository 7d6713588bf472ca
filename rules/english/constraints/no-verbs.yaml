# Where no verb can stand, or not in some of its forms.
format: 1

patterns:
  simple-transitive: >-  # a verb that takes no clause
    only(verb, auxiliary) and not (in(causatives) or reporting-verb)
  object-so-far: >-  # an object, up to its last word
    (only(specifier, adjective, number, preposition) | common | name)*
    (common | name | only(adjective, number))
  bare-infinitive-taker: word(help, helps, helped, go, come, better, rather, than, why, not)
  plural-quantifier: word(all, both, some, many, most, few)

  # Exceptions to `infinitive-needs-support`.
  after-support: >-  # straight after "to", a modal or the like
    (infinitive-marker | modal-or-do | bare-infinitive-taker)
    (adverbial | quote | word(all, both, please))* <any>
  after-support-and-subject: >-  # "let Tom swim", "can Tom swim"
    (in(causatives) and not in(have) | inversion-start modal-or-do negation?)
    (specifier* adjective* nominal+ | pronoun | determiner) (adverbial | word(please))* <any>
  joined-to-infinitive: >-  # an earlier infinitive has the support
    (infinitive-marker | modal-or-do) any+ (coordinator | word(",", /)) adverb* <any>
  after-do-and-subject: >-  # "do" and its subject, anywhere in the sentence
    in(do) (word(it, this, that) | noun-phrase) adverb? <in(verbs)>

  # Exceptions to `plain-present-needs-plural`.
  after-plural-or-pronoun: >-  # straight after a subject that agrees
    (plural | pronoun and not word(it, he, she, this) | relative | number | plural-quantifier
    | in(adverbs) and adjective) (adverb | word(all, both) | word(",", ")"))* <any>
  in-second-predicate: >-  # the subject stands before an earlier verb
    (plural | personal-subject) any* joiner adverb* <any>
  after-complex-subject: >-  # the subject has a phrase or a conjunction
    (plural (preposition noun-phrase)* preposition | coordinator) noun-phrase adverb* <any>
  after-long-subject: >-  # the subject has a clause
    plural (relative | participial) (not punctuation)+ <any> (object-start | word(that, to))
  after-the-adjective: word(the) adjective <any> specifier  # the adjective stands for a noun
  with-subject-left-out: start adverb* <any>        # it opens the sentence
  in-gonna-or-wanna: <word(gon, wan)>               # the first half of either
  before-sure-object: <any> (sure-specifier | object-pronoun)  # an object calls for a verb
  mostly-a-verb: <likely-verb>                      # by the lists

  # Exceptions to `s-present-needs-singular`.
  after-singular-or-gap: >-  # after a subject, or where one could be
    (noun | name | pronoun | relative | number | gerund | word(each) | word(",", ")") | quote
    | coordinator | start) adverb* <any>
  after-subject-with-phrase: >-  # the subject's phrase ends in a plural
    (noun | name) preposition specifier? adjective* nominal* plural <any>
  before-object: <any> object-start                 # an object calls for a verb
  never-a-plural: <only-listed-s-verb>              # by the lists

rules:
  - id: no-verb-after-specifier
    why: A word that opens a noun phrase is not followed by a finite or plain verb.
    match: (article | only(possessive, genitive) | word(every, no, any)) quote? <verb>
    remove: [plain-verb, past]
    examples:
      - We took a walk/noun .

  - id: no-verb-after-preposition
    why: A preposition is not followed by a finite or plain verb.
    match: (only(preposition) and not in(particles) | word(in, on)) <verb>
    remove: [plain-verb, past]
    examples:
      - He is at work/noun .

  - id: no-verb-after-be
    why: A form of "be" is not followed by a finite or plain verb.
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
        match: <plain-verb and not capitalised> (only(modal) | plain-be-or-has)
        examples:
          - The dog walks/plural are long .
      - why: >-
          "'s" follows.
        match: <plain-verb> word('s, ’s)
        examples:
          - The town hall/noun 's roof fell .
      - why: A hyphen follows, inside a noun phrase.
        match: noun-cue <plain-verb> hyphen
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
    unless: after-support | after-support-and-subject | joined-to-infinitive | after-do-and-subject
    remove: infinitive
    examples:
      - The garden wall/noun fell .
    not-examples:
      - Will phone/!infinitive .                                # after-support
      - We let Tom swim/!infinitive .                           # after-support-and-subject
      - We will eat bread and swim/!infinitive .                # joined-to-infinitive
      - How much does the coat cost/!infinitive ?               # after-do-and-subject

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
    unless: >-
      after-plural-or-pronoun | in-second-predicate | after-complex-subject | after-long-subject
      | after-the-adjective | with-subject-left-out | in-gonna-or-wanna | before-sure-object
      | mostly-a-verb
    remove: present
    examples:
      - A garden wall/noun fell .
    not-examples:
      - The two work/!present well .                            # after-plural-or-pronoun
      - They eat bread and then work/!present .                 # in-second-predicate
      - Tom and Ann work/!present here .                        # after-complex-subject
      - Men selling bread plan/!present to come .               # after-long-subject
      - The homeless face/!present another winter .             # after-the-adjective
      - Work/!present here .                                    # with-subject-left-out
      - Tom wan/!present na go .                                # in-gonna-or-wanna
      - The staff water/!present the plants .                   # before-sure-object
      - The staff agree/!present .                              # mostly-a-verb

  - id: s-present-needs-singular
    why: A present tense in -s needs a singular subject before it.
    match: <present and plural>
    unless: after-singular-or-gap | after-subject-with-phrase | before-object | never-a-plural
    remove: present
    examples:
      - We saw some walls/plural .
    not-examples:
      - The dog barks/!present .                                # after-singular-or-gap
      - The price of eggs drops/!present .                      # after-subject-with-phrase
      - Selling eggs costs/!present the farm money .            # before-object
      - Selling eggs continues/!present .                       # never-a-plural

  - id: one-word-subject
    why: After an article and an adjective the noun is still to come, unless an object follows.
    match: >-
      sure-specifier adverb? (only-listed-adjective | only(number)) <plain-verb> not object-start
    remove: plain-verb
    examples:
      - It was a long walk/noun home .

  - id: no-verb-before-of
    why: After a determiner and its modifiers, a word before "of" ends the phrase.
    match: (start | prenominal | number) <plain-verb and common> word(of)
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
    unless: hyphen <only-listed-verb or only-listed-s-verb>

  - id: no-second-verb
    why: >-
      In the object of a verb that has its subject, no second verb follows with no clause to open.
    match: >-
      (subject-pronoun | start word(it, this, there)) only(modal, auxiliary, adverbial)*
      simple-transitive object-so-far <plain-verb> (end | break | word(of))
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
    unless: prenominal <any>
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
