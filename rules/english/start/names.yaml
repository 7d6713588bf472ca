# The words that could be names.
format: 1

rules:
  - id: capitals
    why: A capital may mark a name.
    add: name
    cases:
      - why: An open word has a capital.
        match: >-
          <capitalised
          and (nominal or adjective or participial or past or (ends(ly) and not first))>
        examples:
          - We met Rose/name there .
      - why: Two modals are names too.
        match: not punctuation <exactly(May, Will)>
        examples:
          - It opens on May/name 5 .

  - id: lower-case-places
    why: A word for a place may finish a name that has no capitals.
    add: name
    cases:
      - why: It follows a name.
        match: (name | word(united)) <in(places)>
        examples:
          - we sailed to tampa bay/name .
      - why: It comes before a name.
        match: >-
          <word(fort, lake, mount, port, saint) and not capitalised> (in(names) and not in(months))
        examples:
          - we sailed on lake/name michigan .

  - id: initials
    why: Two capitals after a name are initials or a state, whatever word they spell.
    match: (name and not code-like) comma? <two-capitals>
    add: name
    examples:
      - She lives in Dayton , OH/name now .

  - id: letters
    why: After a noun, a capital "A" is a letter that labels it.
    match: (nominal | word(/, &)) <exactly(A)> not (adjective or nominal)
    add: noun
    examples:
      - We chose plan A/noun .
