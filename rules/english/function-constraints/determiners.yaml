# Determiners, and the pronouns that are spelt like them.
format: 1

patterns:
  sure-function-word: >-  # cannot follow a determiner
    only(modal, auxiliary, preposition, subordinator, infinitive-marker, coordinator, pronoun)
  subject-start: >-  # opens a clause
    in(subject-pronouns, articles, possessives) | word(you, it, there, this, if)

  # Exceptions to `there-the-place`.
  before-verb-of-being: >-  # "there is", "there seems"
    <any> adverb? (auxiliary | modal | in(finite-be)
    | word(seems, seem, seemed, appears, exists, exist, remains, used))
  in-question-of-being: >-  # "is there", "will there"
    inversion-start (in(finite-be) | modal) negation? <any>
  between-be-and-phrase: be <any> object-start      # "is there a", anywhere in the sentence

rules:
  - id: lone-determiner
    why: A determiner needs a noun phrase to open.
    match: >-
      <(determiner or possessive) and (pronoun or relative)>
      (closing-edge | sure-function-word | in(have, do, articles, finite-be) | only(possessive)
      | word(you, it, there, this))
    # Not in "what a"; nor in "his or her".
    unless: >-
      <word(what)> word(a, an)
      | <word(his, her)> word(or, and, /) possessive
    remove: [determiner, possessive]
    examples:
      - I like this/pronoun .

  - id: that-before-subject
    why: After a verb or an adjective, "that" with a subject opens a reported clause.
    match: >-
      (only(verb, adjective, auxiliary, adverb, subordinator) | in(reporting-verbs)
      | in(reporting-verbs+s) | object-pronoun) <word(that)> subject-start
    # Not in a question with "be".
    unless: start in(finite-be) <any>
    remove: [pronoun, relative]
    examples:
      - He said that/subordinator we won .

  - id: that-before-verb
    why: Before a verb or a stop, "that" is no conjunction.
    remove: subordinator
    cases:
      - why: A verb or a stop follows.
        match: <word(that)> (end | break | modal | auxiliary)
        examples:
          - We know that/pronoun .
      - why: It follows a preposition, and no subject comes next.
        match: only(preposition) <word(that)> not object-start
        examples:
          - We sat in that/determiner room all day as it rained .
      - why: It opens the sentence, and no subject comes next.
        match: start <word(that)> not (object-start or name)
        examples:
          - That/determiner dog is old .

  - id: one-the-noun
    why: After an article or an adjective, "one" stands for a noun.
    set: noun
    cases:
      - why: It follows a determiner or an adjective, and ends the phrase.
        match: >-
          (word(the, this, that, another, which, each) | adjective and not word(only, least))
          <word(one)> not (nominal or adjective or number or hyphen)
        examples:
          - I want the red one/noun .
      - why: It follows a determiner, and a likely verb in -s comes next.
        match: >-
          word(this, that, which, the, each, another) <word(one)>
          (only-listed-s-verb | in(verbs-first+s) | word(goes))
        examples:
          - It is so bad that one/noun wishes to leave .
      - why: It follows "the only", or comes between a determiner and "of".
        match: >-
          word(the) word(only) <word(one)> not (nominal or adjective)
          | word(neither, either, every, any) <word(one)> word(of)
        examples:
          - Neither one/noun of us came .
    # Not where "that" opens a clause.
    unless: word(that) <any> (modal | word(of, or))

  - id: one-the-number
    why: '"One" is a pronoun only as a subject or after "no".'
    match: <word(one)>
    # Not in "no one"; nor before a verb or "'s".
    unless: >-
      word(no) <any>
      | <any> (modal | auxiliary | genitive | present and ends(s))
    keep: number
    examples:
      - I want one/number of them .

  - id: correlatives
    why: '"Both", "either" and "neither" are conjunctions only with a partner to come.'
    match: <pair-opener>
    # Not "both" before "and"; nor "either" or "neither" before "or" or "nor".
    unless: >-
      <word(both)> (not (punctuation or auxiliary or modal))+ word(and)
      | <word(either, neither)> any+ word(or, nor)
    remove: coordinator
    examples:
      - Both/determiner dogs barked .

  - id: neither-of
    why: Before "of", "both", "either" and "neither" are no conjunctions.
    match: <pair-opener> word(of)
    remove: coordinator
    examples:
      - Neither/determiner of us sang or danced .

  - id: there-the-place
    why: '"There" is a subject only beside a verb of being.'
    match: <word(there)>
    unless: before-verb-of-being | in-question-of-being | between-be-and-phrase
    remove: pronoun
    examples:
      - We went there/adverb .
    not-examples:
      - There/!pronoun is time .                                # before-verb-of-being
      - Is there/!pronoun time ?                                # in-question-of-being
      - What else is there/!pronoun a need for ?                # between-be-and-phrase

  - id: there-the-subject
    why: Beside a verb of being, "there" is the subject.
    match: <word(there)>
    keep: pronoun
    examples:
      - There/pronoun is time .
