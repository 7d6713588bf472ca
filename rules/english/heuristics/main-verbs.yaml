# Noun or verb: the one verb of a clause, and what is usual for a word.
format: 1

patterns:
  long-subject: >-  # joined, or a plural with a phrase attached
    phrase-word* (plural preposition | nominal coordinator) long-phrase-word* nominal
  rest-without-finite: >-  # the rest of the sentence, with no verb that must be finite
    (not ((verbal-only and not infinitive and not gerund) or break))* full-stop
  sure-clause-start: clause-start | only(subordinator) | wh-adverb

  # Exceptions to `clause-needs-verb`.
  before-of: <any> word(of)                         # "of" follows nouns
  before-likelier-verb: <any> (present and in(verbs))  # the next word can be the verb
  after-command: >-  # the sentence has its verb
    start adverb* command (object-start | adjective) any* <any>
  after-bare-singular: >-  # that noun is more likely a modifier
    (start | preposition) (noun and not capitalised) <any>
  ends-later-phrase: >-  # a plural after a preposition, with a verb earlier
    (verbal | start imperative) any* (preposition | gerund) noun-phrase <plural> (break | adverb)
  before-relative-or-infinitive: <any> (relative | infinitive-marker)  # these follow nouns
  s-form-before-comma: <s-verb> comma               # it may be in a list

rules:
  - id: clause-needs-verb
    why: A clause needs a verb, so the one word that agrees with a subject is it.
    keep: present
    cases:
      - why: The subject is plural.
        match: >-
          (sure-clause-start | start (preposition | adverb) (not verbal)* comma) subject-word*
          (plural | only(pronoun)) adverb* <base-present> verbless-rest
          (break | subordinator | relative)
        examples:
          - Prices change/present daily .
      - why: The subject is singular.
        match: >-
          sure-clause-start subject-word* (noun | name | only(pronoun)) adverb* <s-verb>
          verbless-rest (full-stop | subordinator | relative)
        examples:
          - The price changes/present daily .
    unless: >-
      before-of | before-likelier-verb | after-command | after-bare-singular | ends-later-phrase
      | before-relative-or-infinitive | s-form-before-comma
    not-examples:
      - Sales report/present of May .                           # before-of
      - The calf needs/present help .                           # before-likelier-verb
      - Take the lid in case the pot leaks/present .            # after-command
      - In town changes/present daily .                         # after-bare-singular
      - Profit made from selling his Enron shares/present just now .  # ends-later-phrase
      - The price changes/present to come .                     # before-relative-or-infinitive
      - The price changes/present , in brief .                  # s-form-before-comma

  - id: verb-after-long-subject
    why: >-
      A subject that is joined or has a phrase attached is followed by its verb, if no other comes.
    match: >-
      (start | comma | subordinator) long-subject adverb* <base-present>
      (verb-preposition | number | adjective | adverb | only(plural) | infinitive-marker)
      rest-without-finite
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
          start specifier adjective* noun adverb* <present and plural> (adjunct-start | common)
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
          start (clause-opener | infinitive-marker) up-to-comma <imperative>
          (adjunct-start | adjective) no-finite-verb full-stop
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
      (auxiliary | pronoun) adverbial* <past-form>
      | (interjection | only(relative)) <verb>
    keep: common
    examples:
      - The best thing/noun you can do is wait .
