# Names, and words in no list.
format: 1

patterns:
  common-shape: >-  # spelt like a common word or a code
    ends(ian, ese, ic, al, tion, ions, ment, ers, ive, ist) or code-like
  comparative: in(adjectives+er) and adjective
  maybe-no-noun: >-  # something speaks for another class
    in(adjectives) or listed-verb or in(nationalities) or participial or adverb or interjection
    or modal or adjective-ending or other or number or comparative
  known-common-word: >-  # in a list, or a form of a listed word
    listed-word or in(nouns+s) or in(nationalities) or participial or in(plurals)
    or in(adjectives+est) or comparative or adverb
  clause-edge-mark: punctuation and not word(",", -, "(")  # a capital after it may open a clause

  # Exceptions to `unknown-capital`.
  ends-determined-phrase: >-  # it ends a phrase with a determiner or the like
    (specifier | number | adjective) capitalised* <any> not capitalised
  after-common-capital: >-  # after a common word with a capital
    (capitalised and ((common and listed-stem) or (adjective and in(adjectives)))) <any>
  before-common-capital: <any> (capitalised and in(nouns))  # a common noun with a capital follows
  final-plural: <plural and ends(s)> not capitalised  # a plural with no capital next
  shaped-like-adjective: <ends(ous, ful, less, able, ish, ary)>  # it has an adjective's ending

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
    match: not clause-edge-mark <capital-name and not (known-common-word or common-shape)>
    unless: >-
      ends-determined-phrase | after-common-capital | before-common-capital | final-plural
      | shaped-like-adjective
    keep: name
    examples:
      - We met Blorvik/name .
    not-examples:
      - We saw the Blorvik/name there .                         # ends-determined-phrase
      - We like Garden Blorvik/name .                           # after-common-capital
      - We like Blorvik/name Soup .                             # before-common-capital
      - We like Blorviks/name best .                            # final-plural
      - It looks Blorvish/name to me .                          # shaped-like-adjective

  - id: name-beside-name
    why: Beside a word that must be a name, an unlisted capital is no adjective or verb.
    match: >-
      <capital-name and not maybe-no-noun>
      (only(name) | mark-or-end | genitive | only(auxiliary, modal, coordinator, preposition))
    keep: [name, noun, plural]
    examples:
      - Blorvik/name , come here .

  - id: unlisted-adjective-needs-place
    why: A new word is an adjective only before a noun, or after a verb, an adverb or a conjunction.
    match: >-
      <adjective and noun and not (in(adjectives) or in(nationalities) or listed-grade or gerund
      or adjective-ending or ends(th))>
    # Not before a noun or an adjective; nor where a predicate can stand; nor at the start.
    unless: >-
      <any> (word(-, ",") | coordinator)? (common | adjective)
      | (auxiliary | adverbial | in(linking-verbs) | adjective joiner) <any>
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
          <lower-case-name>
        examples:
          - We saw a wug/noun .
      - why: It has an adjective's ending or a hyphen.
        match: <lower-case-name and (adjective-ending or regex("-"))>
        examples:
          - We like wuggish/adjective food .
