# Noun or verb: sure verbs, and the words that a noun phrase needs.
format: 1

patterns:
  object-word: >-  # can stand between a verb and the end of its object
    phrase-word | plain-preposition | adverbial and not wh-adverb | participle | auxiliary | hyphen
    | quote

  # Exceptions to `noun-ends-object`.
  after-verb-of-saying: reporting-verb long-phrase-word* <any>  # a reported clause may have begun
  after-causative: >-  # it may be the infinitive after "let" or "make"
    in(causatives) phrase-word* <listed-infinitive>
  in-bare-relative: >-  # a relative clause with no pronoun
    (nominal | comma) article-like modifier* <any>
  in-inner-clause: >-  # a relative pronoun or a conjunction has opened a clause
    (relative | in(clause-prepositions)) (phrase-word | pronoun | preposition | verbal)* <any>

rules:
  - id: usual-verb
    why: A word that is mostly a verb is one wherever syntax still allows it.
    keep: verb
    cases:
      - why: It is listed only as a verb, or has a verb's ending.
        match: >-
          <only-listed-verb or (in(verbs+s) and not (in(nouns+s) or in(plurals))) or word(have, do)
          or (ends(ize, izes, ify, ifies) and not listed-noun)>
        examples:
          - They only arrive/VERB late .
      - why: A new word has a verb's prefix.
        match: >-
          <plain-verb and noun and starts(re, un, de)
          and not (in(nouns) or in(adjectives) or ends-in(noun-endings))>
        examples:
          - Let 's rewug/VERB on Monday .
    unless: article-like (adjective | noun)+ <infinitive and not present>

  - id: past-before-clause
    why: An irregular past form before a pronoun is a verb, even with no subject.
    match: >-
      (start | pronoun | word(some, as)) <past and in(weak-pasts, strong-pasts, unchanging-verbs)>
      (subject-pronoun | word(you, it, that, forth))
    keep: [past, participle]
    examples:
      - Thought/VERB you knew .

  - id: noun-ends-object
    why: >-
      A clause that has its verb needs no second, so a word that can end its object or a phrase is a
      noun.
    keep: common
    cases:
      - why: The clause has a subject and a finite verb.
        match: >-
          (mark-or-start | coordinator) (phrase-word | pronoun | preposition)* head adverb*
          sure-finite object-word* (noun | number | adjective) <listed-noun and common and not past>
        examples:
          - She made phone calls/plural to friends .
      - why: The clause is a command or an infinitive.
        match: >-
          (start adverb* command | infinitive-trigger adverbial* infinitive) noun-cue
          (phrase-word | plain-preposition | participle | comma)* noun <listed-plural>
        examples:
          - We want to stop the phone calls/plural today .
      - why: It ends the object of a preposition.
        match: preposition adjective* noun <listed-plural> (phrase-end | coordinator)
        examples:
          - Thanks for phone calls/plural .
    unless: after-verb-of-saying | after-causative | in-bare-relative | in-inner-clause
    not-examples:
      - She said the plan works/common well .                   # after-verb-of-saying
      - She made the dog bark/common .                          # after-causative
      - Check the fuel your car uses/common .                   # in-bare-relative
      - The men who left like milk drinks/common .              # in-inner-clause

  - id: plural-in-later-phrase
    why: After the verb of a simple sentence, an -s form that ends a further phrase is a plural.
    match: >-
      (sure-finite | only(verb)) (phrase-word | plain-preposition | participle | joiner | quote)*
      (preposition | joiner | adjective) phrase-so-far noun <listed-plural>
      (verb-preposition | comma)
    # Not where an inner clause has begun; nor where a new subject may have begun.
    unless: >-
      (wh-word | subordinator | reporting-verb) any* <any>
      | (joiner | in(clause-prepositions)) specifier modifier* <any>
    keep: common
    examples:
      - He is famous for his songs and radio shows/plural in Ireland .

  - id: noun-by-number
    why: A noun phrase agrees with its first word, so it runs on to a noun of the right number.
    keep: common
    cases:
      - why: A plural cannot end a phrase that opens with "a".
        match: word(a, an) adjective* plural <listed-singular>
        examples:
          - A weapons test/noun in May
      - why: A singular cannot end a phrase that opens with a plural word.
        match: >-
          (number | word(several, many, various, few, these, those, numerous, multiple, both))
          adjective* noun+ <listed-plural>
        examples:
          - Several phone calls/plural to friends
    unless: (word(one, 1) | (preposition | nominal) number) modifier* <any>

  - id: noun-among-nouns
    why: A word that is listed with nouns, or joined to one, is a noun.
    keep: common
    cases:
      - why: It is in the middle of a list.
        match: only(common) comma modifier* noun <plural> joiner
        examples:
          - Paper , bread , fruit drinks/NOUN and rugs .
      - why: It ends a list.
        match: >-
          only(nominal) comma modifier* nominal comma? coordinator <common and in(nouns)>
          noun-phrase-end
        examples:
          - Bread , cheese and fish/noun for lunch
      - why: It is joined to a sure noun that follows.
        match: <common and in(nouns)> coordinator only-listed-noun
        examples:
          - Help/noun and information
      - why: It is joined to a bare object.
        match: >-
          (only(past) | present and ends(s) | infinitive) adjective* (noun and not gerund)
          word(and, or) <listed-singular and not gerund> (word(to, for, of) | phrase-end)
        examples:
          - We wanted peace and rest/noun .
      - why: It is joined to the bare object of a preposition.
        match: >-
          preposition (noun and not gerund) coordinator <listed-singular>
          (phrase-end | infinitive-marker)
        examples:
          - We hope for peace and rest/noun .
      - why: It is in a list of examples.
        match: >-
          (word(include, includes, including, like) | phrase(such as)) (phrase-word | joiner)*
          joiner <common and listed-noun> (phrase-end | coordinator | common)
        examples:
          - We sell things such as tables and drinks/plural .
      - why: It is the second of a pair after "between" or "both".
        match: word(between, both) phrase-word* nominal coordinator <common and listed-noun>
        examples:
          - Choose between the city and work/noun today .
    # Not after a pronoun, "to" or a modal; nor after a command and its object; nor before an
    # object.
    unless: >-
      (pronoun | infinitive-trigger) <any>
      | (start | coordinator) command adjective* noun coordinator <any>
      | <any> object-start

  - id: noun-after-first-object
    why: After "give" and a pronoun comes a second object.
    match: >-
      (in(two-object-verbs) and not word(show, shows, showed, tell, told, wish))
      (object-pronoun | word(you)) <common>
    keep: common
    examples:
      - Give them time/noun .

  - id: noun-ends-subject
    why: A phrase that runs straight into a finite verb is its subject.
    keep: common
    cases:
      - why: It opens the sentence, and "be" or a modal follows its phrase.
        match: >-
          start <imperative and in(nouns)> (common | word(of, for, to) phrase-word* nominal) common?
          (only(modal) | plain-be-or-has)
        examples:
          - Travel/noun costs are high .
      - why: It is a plural that ends a compound.
        match: >-
          start phrase-word* noun <plural> (only(finite) | adverb? (present and only-listed-verb))
        examples:
          - The phone calls/plural came late .
      - why: It opens the sentence, and another verb follows its phrase.
        match: >-
          start <imperative and in(nouns)> (preposition phrase-word* nominal | common)
          (only(past) | present and ends(s) and in(verbs-first+s)) not mark-or-of
        examples:
          - Work/noun on the bridge began late .
    unless: <reporting-verb and not word(report, state, show)>
