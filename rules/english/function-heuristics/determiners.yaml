# "That", and the other words that are determiners or pronouns.
format: 1

lists:
  # More nouns whose content a "that" clause can give.
  that-clause-nouns: >
    result grounds feeling sign event understanding assumption conclusion notion risk concern
    opinion extent condition indication suggestion statement
  # Words that take a hearer before a "that" clause.
  hearer-takers: >
    tell tells told telling inform informed convince convinced assure assured remind reminded to
  # Nouns of time or manner, and words for "thing".
  relative-heads: >
    way time day days year thing things something everything anything nothing place one

patterns:
  # Exceptions to `relative-that`.
  after-clause-taker: >-  # the word before takes a clause, and a subject follows
    (in(reporting-verbs+ing) | only-listed-adjective and not word(all) | in(that-clause-nouns))
    <any> object-start
  after-hearer: >-  # the hearer of a verb such as "tell"
    in(hearer-takers) phrase-word+ <any> personal-subject

  # Exceptions to `demonstrative-that`.
  before-verb-of-plural: >-  # a verb follows, and a plural or "do" comes before
    (plural comma? | in(do)) <any> in(verbs)
  before-modal: <any> modal                         # it is the modal's subject
  between-noun-and-verb: >-  # the verb has an object
    common <any> (in(verbs) and present) (common | adjective)
  opens-content-clause: >-  # after "be" or "fact", with a verb to come
    (be | adjective | word(fact, idea)) <any> (not punctuation){1,6} finite-only

  # Exceptions to `determiner-before-noun`.
  before-likely-verb: >-  # it is the verb's subject
    <word(this, that, which, what, whatever)> adverb?
    (modal | in(verbs+s) | past | only-listed-verb)
  these-before-verb: <word(these, those)> only-listed-verb  # the same, in the plural
  which-after-noun: (nominal | comma) <word(which)>  # it opens a relative clause
  what-before-subject: <word(what)> (name | in(plurals) | adverb)  # it is the object of its clause
  with-partner: <pair-opener and coordinator>       # "both ... and", "either ... or"

rules:
  - id: determiner-as-adverb
    why: A determiner with no noun to come is an adverb.
    keep: adverb
    cases:
      - why: '"All" or "both" floats after an auxiliary.'
        match: >-
          (be | modal | in(have)) adverbial? <word(all, both) and adverb>
          not (object-start or word(of, that, right) or plural or number)
        examples:
          - They are all/adverb tired .
      - why: '"No" or "any" comes before a comparative.'
        match: >-
          <word(no, any) and adverb>
          (word(more, less, better, worse, further, longer, later, earlier) | in(adjectives+er)
          and not listed-stem) not (common and not adverb)
        examples:
          - It is no/adverb bigger than a cat .
    # Not for "both" with a partner.
    unless: <coordinator>

  - id: pronoun-before-new-phrase
    why: These words stand alone if what follows is no noun of theirs.
    keep: [pronoun, relative]
    cases:
      - why: It is the subject of a question.
        match: >-
          question-start (in(finite-be, do) | modal) negation? <word(that, this)>
          ((adjective | listed-infinitive) (end-or-adjunct | word(that)) | article-like | number
          | relative | pronoun)
        examples:
          - Is that/pronoun your ball ?
      - why: It is an object, and an adverbial follows.
        match: >-
          (verb | preposition) <word(this, that)>
          (word(today, yesterday, tomorrow, tonight, earlier, later) | word(so, as) adjective)
        examples:
          - We sent this/pronoun yesterday .
      - why: '"Those" has a modifier after it.'
        match: <word(those)> (participial | adjective preposition)
        examples:
          - We thanked those/pronoun involved .
      - why: It is an object that ends its clause.
        match: >-
          (only(verb) and not reporting-verb and not in(reporting-verbs+ing) | preposition
          | word(only)) <word(that)> joiner
        examples:
          - We fixed that/pronoun , and it works .
      - why: '"Which" has a preposition before it and a subject after.'
        match: >-
          preposition <word(which)>
          (name | plural | number | noun-phrase (finite-only | only-listed-s-verb))
        examples:
          - It is the town in which/relative Tom lives .

  - id: relative-that
    why: >-
      After a noun, "that" opens a relative clause if a verb comes next or the noun reports nothing.
    keep: relative
    cases:
      - why: A verb comes next.
        match: >-
          (head | word(all, ",")) <word(that)> adverb?
          (modal | auxiliary | in(have, do) | past | in(verbs+s) | in(verbs)
          and (in(verbs-first) or not in(nouns)))
        examples:
          - It is a dog that/relative bites .
      - why: A subject pronoun comes next.
        match: >-
          (common and not clause-noun | in(indefinites) | word(all)) <word(that)> personal-subject
        examples:
          - It is the dog that/relative we saw .
      - why: A clause with no object comes next.
        match: >-
          (common and not clause-noun) <word(that)> noun-phrase (modal | auxiliary | adverbial)*
          (past | tensed and not common) (preposition mark-or-end | mark-or-end)
        examples:
          - It is the dog that/relative the boy wanted .
      - why: A name comes next.
        match: (common and not clause-noun and not gerund) <word(that)> name
        examples:
          - It is the dog that/relative Tom says he saw .
      - why: It stands between a plural and a plain verb.
        match: plural <word(that)> (in(verbs) and present) not (sure-finite or word(of))
        examples:
          - We need tools that/relative ship in May .
      - why: The noun is one of time or manner, or is "thing".
        match: in(relative-heads) <word(that)>
        examples:
          - We like the way that/relative the door opens wide .
    unless: after-clause-taker | after-hearer
    not-examples:
      - We had a feeling that/relative we won .                 # after-clause-taker
      - We told the boy that/relative we won .                  # after-hearer

  - id: demonstrative-that
    why: Before a singular noun that ends its phrase, "that" is a determiner.
    keep: determiner
    cases:
      - why: It opens a clause, or follows a preposition.
        match: >-
          (mark-or-start | preposition | coordinator) <word(that)> adjective?
          (in(nouns) | word(one))
        examples:
          - That/determiner dog is old .
      - why: The phrase ends with the next noun.
        match: >-
          <word(that)> adjective? (listed-singular and not name)
          (noun-phrase-end | coordinator | pronoun | adverb)
        examples:
          - I like that/determiner song .
    unless: before-verb-of-plural | before-modal | between-noun-and-verb | opens-content-clause
    not-examples:
      - We sell tools , that/determiner work in rain .          # before-verb-of-plural
      - That/determiner will do .                               # before-modal
      - It is a team of staff that/determiner work long hours .  # between-noun-and-verb
      - The point is that/determiner water in town is dear .    # opens-content-clause

  - id: that-in-object
    why: After a verb that reports nothing, "that" and a singular noun are its object.
    match: >-
      (verb and not reporting-verb and not in(reporting-verbs+ing) | clause-opener | word(so, then))
      <word(that)> adjective? (listed-singular and not name)
    keep: determiner
    examples:
      - We lost that/determiner letter before it was read .

  - id: conjunction-that
    why: Otherwise "that" is a conjunction where a clause can follow.
    match: <word(that)> comma? (not break)+ finite
    # Not before a past tense or most prepositions; nor as the object of a preposition or of "do".
    unless: >-
      <any> (past | preposition and not word(in, for, by, with, after, as, at))
      | (preposition | in(do)) <any> not object-start
    keep: subordinator
    examples:
      - We know that/subordinator dogs bark .

  - id: not-a-conjunction
    why: No other "that" is a conjunction.
    match: <word(that)>
    remove: subordinator
    examples:
      - We like that/pronoun in a dog .

  - id: that-by-default
    why: No other "that" is a relative pronoun.
    match: <word(that)>
    remove: relative
    examples:
      - I saw that/pronoun .

  - id: determiner-before-noun
    why: Before a noun phrase these words are determiners.
    keep: [determiner, possessive]
    cases:
      - why: A noun or its modifier comes next.
        match: <determiner or possessive> (adverb adjective | quote? modifier | participle nominal)
        examples:
          - This/determiner plan is her/possessive plan .
      - why: '"What a" exclaims.'
        match: <word(what)> word(a, an)
        examples:
          - What/determiner a day !
    unless: >-
      before-likely-verb | these-before-verb | which-after-noun | what-before-subject | with-partner
    not-examples:
      - This/determiner works well .                            # before-likely-verb
      - These/determiner arrive late .                          # these-before-verb
      - It is a book which/determiner children love .           # which-after-noun
      - We know what/determiner Tom wants .                     # what-before-subject
      - We like both/determiner tea and milk .                  # with-partner

  - id: pronoun-by-default
    why: With no noun phrase to open, a word that can be a pronoun is one.
    match: <(pronoun or relative) and not number>
    keep: [pronoun, relative]
    examples:
      - This/pronoun works .

  - id: impersonal-one
    why: '"One" is a pronoun after "no" and before a modal.'
    keep: pronoun
    cases:
      - why: '"No one".'
        match: word(no) <word(one)>
        examples:
          - No one/pronoun came .
      - why: It is the subject of a modal.
        match: <word(one)> modal
        examples:
          - One/pronoun must eat .
      - why: It is the subject of an inner clause.
        match: clause-opener <word(one)> (auxiliary | in(verbs+s) | in(have))
        examples:
          - It helps if one/pronoun is calm .

  - id: correlative
    why: With its partner to come, "both" or "either" is a conjunction.
    match: <coordinator>
    # Not for "both" before a plural; nor for "but" that means "except".
    unless: >-
      <word(both)> plural
      | <word(but) and preposition>
    keep: coordinator
    examples:
      - It is both/coordinator cheap and good .

  - id: final-either
    why: At the end of a clause, "either" means "too".
    match: <word(either)> mark-or-end
    keep: adverb
    examples:
      - I do not know either/adverb .
