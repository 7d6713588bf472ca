# Prepositions, and their uses before a verb or a clause.
format: 1

rules:
  - id: to-before-noun-phrase
    why: '"To" marks an infinitive only where one can follow.'
    match: >-
      <word(to)> not (infinitive or adverbial or word(be, have, do, get, both) or punctuation
      or coordinator)
    remove: infinitive-marker
    examples:
      - We went to/preposition the shop .

  - id: to-before-verb
    why: '"To" marks an infinitive before "be", "have" and "do", and after words that call for one.'
    keep: infinitive-marker
    cases:
      - why: The next word is one of the commonest verbs.
        match: <word(to)> adverbial* word(be, have, do, get, make, see, take, know, go)
        examples:
          - We came to/infinitive-marker see .
      - why: The word before takes an infinitive.
        match: >-
          (in(to-takers) and not word(going, used, got, order)) <word(to)> lower-case-infinitive
        examples:
          - We want to/infinitive-marker fish .

  - id: to-verb-object
    why: A word between "to" and an article or an object pronoun is a verb.
    match: >-
      <word(to)> adverb? lower-case-infinitive
      (in(articles, object-pronouns) | possessive | word(it, you))
    keep: infinitive-marker
    examples:
      - We came to/infinitive-marker water the plants .

  - id: conjunction-before-subject
    why: A subject pronoun shows that a clause follows.
    match: >-
      <subordinator and not word(that, so, for)>
      (subject-pronoun | word(it, you, there) (modal | auxiliary))
    keep: subordinator
    examples:
      - We ate before/subordinator we left .

  - id: for-without-to
    why: '"For" opens a clause only with an infinitive or an -ing form.'
    match: <word(for)>
    # Not before an -ing form; nor before a subject and "to".
    unless: >-
      <any> adverbial? (gerund | word(being))
      | <any> prenominal* head+ infinitive-marker
    remove: subordinator
    examples:
      - This is for/preposition you .

  - id: comparison-without-clause
    why: >-
      "Than", "as" and "like" open no clause before a number, or a noun phrase that no verb follows.
    remove: subordinator
    cases:
      - why: A number follows.
        match: <word(than, as, like)> (number | symbol)
        examples:
          - It costs more than/preposition 5 dollars to fix .
      - why: A noun phrase follows, and ends with no verb.
        match: >-
          <word(than, as, like, after, before)> specifier? adjective* only(nominal)+
          (verb-preposition | pause | coordinator)
        examples:
          - Like/preposition Tom , we are young .

  - id: conjunction-without-clause
    why: A preposition opens no clause where no verb follows.
    match: <subordinator and (preposition or adverb)> (not (verbal or punctuation))* closing-edge
    remove: subordinator
    examples:
      - It has rained since/preposition Monday

  - id: preposition-with-object
    why: Before a noun phrase, a preposition is no adverb.
    match: <preposition and not approximator> (specifier | pronoun and not subject-pronoun | name)
    remove: adverb
    examples:
      - She ran across/preposition the road .

  - id: like-the-preposition
    why: '"Like" is a verb only after a subject or an auxiliary.'
    match: <word(like)>
    unless: (subject-pronoun | word(you, to, who) | modal-or-do | plural) adverbial* <any>
    remove: open
    examples:
      - A man like/preposition him is rare .
