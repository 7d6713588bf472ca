# Noun or verb: the one verb of a clause, and what is usual for a word.
format: 1

rules:
  - id: clause-needs-verb
    why: A clause needs a verb, so the one word that agrees with a subject is it.
    keep: present
    cases:
      - why: The subject is plural.
        match: >-
          (clause-start | only(subordinator) | wh-adverb | start (preposition | adverb)
          (not verbal)* comma) subject-word* (plural | only(pronoun)) adverb* <base-present>
          (not (sure-finite or break))* (break | subordinator | relative)
        examples:
          - Prices change/present daily .
      - why: The subject is singular.
        match: >-
          (clause-start | only(subordinator) | wh-adverb) subject-word*
          (noun | name | only(pronoun)) adverb* <s-verb> (not (sure-finite or break))*
          (full-stop | subordinator | relative)
        examples:
          - The price changes/present daily .
    # Not before "of"; nor before a likelier verb; nor after a command; nor after a bare singular;
    # nor after an -ing verb; nor at the end of a later phrase; nor before a relative clause or an
    # infinitive; nor before a comma.
    unless: >-
      <any> word(of)
      | <any> (present and in(verbs))
      | start adverb* command (object-start | adjective) any* <any>
      | (start | preposition) (noun and not capitalised) <any>
      | only(gerund) <any>
      | (verbal | start imperative) any* (preposition | gerund) noun-phrase <plural>
      (break | adverb)
      | <any> (relative | infinitive-marker)
      | <s-verb> comma

  - id: verb-after-long-subject
    why: >-
      A subject that is joined or has a phrase attached is followed by its verb, if no other comes.
    match: >-
      (start | comma | subordinator) phrase-word* (plural preposition | nominal coordinator)
      (phrase-word | preposition)* nominal adverb* <base-present>
      (verb-preposition | number | adjective | adverb | only(plural) | infinitive-marker)
      (not ((verbal-only and not infinitive and not gerund) or break))* full-stop
    unless: sure-finite (not subordinator)* <any>
    keep: present
    examples:
      - Birds from the coast flock/present to the lake .

  - id: verb-of-last-resort
    why: In a sentence with no other verb, even a word that is hardly ever a verb is one.
    keep: present
    cases:
      - why: The subject is plural.
        match: >-
          start phrase-word* plural adverb* <present and noun>
          (not only(verbal, adjective) | adjective and not participle)+ full-stop end
        examples:
          - The farmers basket/present fruit .
      - why: The subject is singular.
        match: >-
          start specifier adjective* noun adverb* <present and plural>
          (adverb | verb-preposition | common)
          (not only(verbal, adjective) | adjective and not participle)* full-stop end
        examples:
          - The farmer baskets/present fruit .
    # Not if a likelier verb comes later; nor before a listed verb or "of"; nor after a command.
    unless: >-
      <any> any* (verb and (verb-first or past))
      | <any> (present and listed-verb | word(of))
      | start command any* <any>

  - id: verb-of-relative-clause
    why: >-
      A noun phrase straight after a noun is the subject of a relative clause, whose verb comes
      next.
    match: >-
      (common | relative) article-like adjective* noun <s-verb>
      (punctuation | preposition | infinitive-marker)
    keep: present
    examples:
      - Check the fuel your car uses/present .

  - id: unlisted-command
    why: Any word is a command where a clause has no other verb, if a particle or a manner follows.
    keep: imperative
    cases:
      - why: It opens the sentence.
        match: >-
          (start | word(then)) <imperative>
          (sure-particle | word(until, with, into) | manner-adverb) no-finite-verb full-stop
        examples:
          - Spoon/imperative over the fruit .
      - why: It follows an opening clause.
        match: >-
          start (subordinator | wh-adverb | infinitive-marker) (not punctuation)+ comma <imperative>
          (verb-preposition | adverb | adjective) no-finite-verb full-stop
        examples:
          - When it is cold , spoon/imperative onto plates .
      - why: It is joined to a command.
        match: >-
          start only(plain-verb) rest-of-clause coordinator <imperative>
          (word(until) | sure-particle | manner-adverb)
        examples:
          - Take the soup and spoon/VERB out .

  - id: usual-noun
    why: A word that is mostly a noun is one, unless the sentence would be left with no verb.
    match: <only-listed-noun or ((in(nouns+s) or in(plurals)) and not in(verbs+s))>
    # Not for a past form after a subject or an auxiliary; nor after "please" or a relative pronoun.
    unless: >-
      (auxiliary | pronoun) adverbial* <participle or past>
      | (interjection | only(relative)) <verb>
    keep: common
    examples:
      - The best thing/noun you can do is wait .
