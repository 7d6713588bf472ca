# Where only a verb can stand.
format: 1

patterns:
  verb-or-noun: >-  # can be a verb, and else only a noun
    verb and not (adjective or adverb or preposition or auxiliary or modal or in(time-nouns)
    or interjection)

rules:
  - id: verb-after-modal
    why: A modal, or "do" with "not", is followed by an infinitive.
    match: >-
      (only(modal) | in(do) negation | only(infinitive-marker)) only(adverbial)*
      <infinitive and not (adverb or (auxiliary and in(get)))>
    # Not where the modal opens a question; nor for "please".
    unless: >-
      mark-or-start modal <any>
      | <word(please)>
    keep: infinitive
    examples:
      - You should bottle/infinitive it .

  - id: verb-after-inversion
    why: In a question, an infinitive follows the modal or "do" and its subject.
    match: >-
      (only(modal) | auxiliary-do) negation? (subject-pronoun | word(you, it)) only(adverbial)*
      <infinitive and not (adverb or interjection)>
    keep: infinitive
    examples:
      - Can you book/infinitive a room ?

  - id: verb-after-subject
    why: A subject pronoun is followed by its verb.
    match: >-
      (subject-pronoun | (start | only(subordinator) | wh-adverb) word(you, it) | word(who))
      only(adverb)* <tensed and not (adverb or auxiliary or modal)>
    # Not in a question; nor after a name, where "I" is a numeral; nor in "you guys".
    unless: >-
      (auxiliary | modal) negation? pronoun adverb* <any>
      | name word(i) <any>
      | <word(guys)>
    keep: tensed
    examples:
      - They ship/present grain .

  - id: participle-after-have
    why: The auxiliary "have" is followed by a participle.
    match: (in(have) and only(auxiliary)) pronoun? adverbial* <participle>
    keep: participle
    examples:
      - We have finished/participle .

  - id: verb-before-object
    why: Only a verb or a preposition takes an object pronoun.
    match: >-
      <verb and not (preposition or auxiliary or adverb or interjection)>
      (object-pronoun and not exactly(US) | word(yourself, themselves, myself))
    # Not for a noun that a reflexive stresses.
    unless: prenominal <any> in(reflexives)
    keep: verb
    examples:
      - Phone/imperative me .

  - id: verb-before-its-object
    why: >-
      After a subject or at the start of a clause, a word with an article or a possessive next is a
      verb.
    match: >-
      (start | only(interjection, relative) | word(please, to, you, it) | only(plural))
      only(adverb)* <verb-or-noun> sure-specifier
    keep: verb
    examples:
      - Water/imperative the plants .
