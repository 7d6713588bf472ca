# Names, and words in no list.
format: 1

rules:
  - id: capital-in-clause
    why: >-
      A capital that opens a sentence marks no name on an adjective or a verb form with no capital
      next.
    match: >-
      start quote? <name and (in(adjectives) or in(verbs+ed) or in(verbs+ing) or only-listed-verb)>
      not capitalised
    unless: <any> (mark-or-end | genitive)
    remove: name
    examples:
      - Fresh/adjective bread is good .

  - id: unknown-capital
    why: In the middle of a clause, a capital on a word in no list marks a name.
    match: >-
      not (punctuation and not word(",", -, "("))
      <capital-name and not (listed-stem or in(adjectives) or in(nouns+s) or in(nationalities)
      or gerund or participle or in(plurals) or in(adjectives+est)
      or (in(adjectives+er) and adjective) or adverb
      or ends(ian, ese, ic, al, tion, ions, ment, ers, ive, ist) or code-like)>
    # Not at the end of a phrase with a determiner; nor after a common word with a capital; nor
    # before one; nor in the plural; nor with an adjective's ending.
    unless: >-
      (specifier | number | adjective) capitalised* <any> not capitalised
      | (capitalised and ((common and listed-stem) or (adjective and in(adjectives)))) <any>
      | <any> (capitalised and in(nouns))
      | <plural and ends(s)> not capitalised
      | <ends(ous, ful, less, able, ish, ary)>
    keep: name
    examples:
      - We met Blorvik/name .

  - id: name-beside-name
    why: Beside a word that must be a name, an unlisted capital is no adjective or verb.
    match: >-
      <capital-name and not (in(adjectives) or listed-verb or in(nationalities) or gerund
      or participle or adverb or interjection or modal or adjective-ending or other or number
      or (in(adjectives+er) and adjective))>
      (only(name) | mark-or-end | genitive | only(auxiliary, modal, coordinator, preposition))
    keep: [name, noun, plural]
    examples:
      - Blorvik/name , come here .

  - id: unlisted-adjective-needs-place
    why: A new word is an adjective only before a noun, or after a verb, an adverb or a conjunction.
    match: >-
      <adjective and noun and not (in(adjectives) or in(nationalities) or in(adjectives+er)
      or in(adjectives+est) or gerund or adjective-ending or ends(th))>
    # Not before a noun or an adjective; nor where a predicate can stand; nor at the start.
    unless: >-
      <any> (word(-, ",") | coordinator)? (common | adjective)
      | (auxiliary | adverb | negation | in(linking-verbs) | adjective joiner) <any>
      | start <any>
    remove: adjective
    examples:
      - We fed the wug/noun .

  - id: lower-case-name-needs-place
    why: A word with no capital is no name after "a", or if it has an adjective's ending.
    remove: name
    cases:
      - why: The word before calls for a common word.
        match: >-
          (word(a, an) | possessive | in(intensifiers) | only(infinitive-marker, modal))
          <name and not capitalised>
        examples:
          - We saw a wug/noun .
      - why: It has an adjective's ending or a hyphen.
        match: <name and not capitalised and (adjective-ending or regex("-"))>
        examples:
          - We like wuggish/adjective food .
