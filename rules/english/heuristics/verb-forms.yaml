# Forms of the verb. These all count as VERB, and matter to rules that build on this grammar.
format: 1

rules:
  - id: reduced-relative
    why: An -ed form is a participle after an auxiliary, before "by" or with no subject before it.
    keep: participle
    cases:
      - why: What comes before is no subject.
        match: >-
          (auxiliary | specifier | preposition | subordinator | start | only(verb, adjective))
          adverbial* <participle>
        examples:
          - Painted/participle in May .
      - why: An agent follows.
        match: <participle> word(by)
        examples:
          - We saw a wall painted/participle by Tom .
      - why: It is joined to a passive.
        match: auxiliary (not finite)* coordinator adverb* <participle>
        examples:
          - It was washed and painted/participle .
      - why: The clause's own verb is still to come.
        match: >-
          nominal <participle and past> preposition
          (not (punctuation or subordinator or relative or coordinator or verbal))*
          only(modal, auxiliary, present)
        examples:
          - The files stored/participle on disk are safe .

  - id: supported-infinitive
    why: A plain verb with "to", a modal or "let" before it is an infinitive.
    match: >-
      (infinitive-marker | modal-or-do | in(causatives))
      (not ((tensed and not infinitive) or subordinator or relative or break))* <infinitive>
    keep: infinitive
    examples:
      - We must eat and sleep/infinitive .

  - id: clause-opening-imperative
    why: A plain verb that opens a sentence, or a clause with no subject, is an imperative.
    match: >-
      (clause-start | interjection | start (not finite)* (punctuation | coordinator)) adverb*
      <imperative>
      | <imperative and not tensed>
    keep: imperative
    examples:
      - Arrive/imperative

  - id: finite-by-default
    why: Any other verb is finite if it can be.
    match: <tensed>
    keep: tensed
    examples:
      - The dog barked/past .

  - id: past-or-present
    why: '"Put" and its like are more often past than present.'
    match: <past>
    keep: past
    examples:
      - I met the men who put/past it down .
