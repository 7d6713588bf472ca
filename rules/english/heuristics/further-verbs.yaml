# Noun or verb: commands, joined verbs, and verbs after a likely subject.
format: 1

rules:
  - id: imperative
    why: A word that opens a clause and is followed by an object or a particle is an imperative.
    keep: imperative
    cases:
      - why: A particle, an adverb or an object follows.
        match: >-
          (clause-start | interjection | word(then, just, so)) adverb* <command>
          (in(particles) | adverb | object-start | word(to, with, for) | wh-adverb)
        examples:
          - It is late so stop/imperative for lunch
      - why: It follows "please" or its like.
        match: interjection adverb* <imperative>
        examples:
          - Please phone/imperative
      - why: It is mostly a verb.
        match: clause-start adverb* <imperative and in(verbs-first)>
        examples:
          - Look/imperative !
      - why: It follows an opening phrase or clause.
        match: >-
          opening-clause adverb* <command>
          not (punctuation or finite-only or coordinator or word(of))
        examples:
          - If it rains , cover/imperative plants
      - why: Its clause has no other verb.
        match: >-
          clause-start adverb* <command and not in(plurals)>
          (coordinator infinitive | (not (sure-finite or break))+
          (subordinator | relative | full-stop | end))
        examples:
          - Place/imperative eggs
      - why: A complement follows, with no other verb before the next clause.
        match: >-
          (clause-start | start (not (only(verbal) or punctuation))+ comma) adverb*
          <command and not in(plurals)> (preposition | gerund | number | adjective | quote)
          (not (sure-finite or punctuation))* (joiner | infinitive-marker | pronoun)
        examples:
          - Work/imperative at home , it is free .
      - why: A question is its object.
        match: start <command> (relative | word(which))
        examples:
          - 'Note/imperative which is yours :'
      - why: It follows a comma, and a quotation is its object.
        match: comma <command> quote
        examples:
          - It is easy , press/VERB " go " .
      - why: It follows a comma, and is joined to a verb.
        match: >-
          comma <command> coordinator only(plain-verb)
          | opening-clause <command> coordinator infinitive
        examples:
          - It is easy , phone/VERB and tell us .
    # Not before what follows a noun; nor before a name or a number, unless it is mostly a verb; nor
    # after a greeting.
    unless: >-
      <any> (word(of, :, ",", -) | past | finite-only)
      | <not in(verbs-first)> (capitalised | number mark-or-end)
      | word(hi, hello, hey, yo, oh, bye) <any>

  - id: coordinated-verb
    why: A word joined to a verb is a verb.
    keep: plain-verb
    cases:
      - why: It comes straight after the verb and the conjunction.
        match: >-
          only(plain-verb) in(particles)? (coordinator | word(",", /)) adverb* <plain-verb>
          | only(present) coordinator <present and plural>
        examples:
          - They eat , dance/present
      - why: It is mostly a verb, and its clause goes on.
        match: joiner adverb* <plain-verb and verb-first> not (punctuation or word(of))
        examples:
          - The sun is out , look/VERB outside .
      - why: It follows "then", or a comma and a conjunction.
        match: >-
          only(plain-verb) (not (verbal-only or break))* (word(then) | comma coordinator) adverb*
          <base-verb> not (punctuation or word(of))
        examples:
          - They eat bread , then fish/VERB eels .
      - why: It is the first of a pair, or in the middle of a list.
        match: >-
          <plain-verb and in(verbs)> coordinator only(plain-verb)
          | comma <plain-verb and in(verbs)> comma coordinator? only(plain-verb)
        examples:
          - We came to either chant/VERB or eat it .
      - why: A particle, an adverb or the like follows.
        match: >-
          only(plain-verb, past) (not (only(auxiliary, modal) or break))* coordinator adverb*
          <base-verb> (in(particles) | adverb | adjective | number | word(with, for, to, at, until))
        examples:
          - We will win a seat and return/VERB more firmly .
      - why: A plural or a comma ends the first predicate.
        match: >-
          plain-verb-cue (not (break or only(past, auxiliary)))* (plural | comma) coordinator
          adverb* <base-verb> not (word(of) or only(auxiliary, modal))
        examples:
          - We will eat apples and fish/VERB bream .
      - why: It is an -s form after another, and its clause goes on.
        match: >-
          only(present) rest-of-clause noun coordinator <s-verb> (verb-preposition | common)
          | only(present) (not (verbal or break) | common)* coordinator adverb*
          <present and in(verbs+s)> (adverb | adjective | number | in(particles))
        examples:
          - She eats bread and works/present at home .
      - why: An object that opens with a participle follows.
        match: plain-verb-cue rest-of-clause coordinator <base-verb> participle nominal
        examples:
          - We will eat bread and place/VERB painted signs .
      - why: It is mostly a verb, and ends the clause.
        match: >-
          only(plain-verb, present) rest-of-clause coordinator <plain-verb and verb-first>
          punctuation
        examples:
          - We will go to the shop and talk/VERB .
    # Not at the end of a pair of nouns; nor at the end of a joined subject; nor in a pair of nouns
    # before a preposition; nor in a pair of plurals; nor in a list of plurals; nor before "of" or a
    # finite verb.
    unless: >-
      (only(noun) | only(adjective) nominal) coordinator <noun and not in(verbs-first)>
      (mark-or-end | word(of) | coordinator | only(auxiliary, modal, relative))
      | (specifier | adjective | preposition) common coordinator <noun>
      only(auxiliary, modal, relative)
      | (specifier | preposition) noun coordinator <noun and not in(verbs-first)> preposition
      | (specifier | adjective | preposition) noun? plural coordinator <plural>
      (preposition | punctuation)
      | (only(plural) | in(nouns+s)) comma? coordinator? <plural>
      (joiner | phrase-end | preposition)
      | <common> (word(of) | only(auxiliary, modal) | s-verb and verb-first)

  - id: verb-after-plural
    why: A plural is seldom a modifier, so a plain word after it is its verb.
    keep: [present, infinitive]
    cases:
      - why: The plural is sure, or ends a phrase.
        match: >-
          (plural and not in(verbs+s) | only(plural) | only(pronoun)
          | (specifier | adjective | noun | gerund | preposition | start) plural) adverb*
          <(present or infinitive) and noun and (in(verbs) or not (in(nouns) or in(adjectives)))>
        examples:
          - We saw two big dogs bark/VERB .
      - why: The plural ends the phrase that opens the clause, or a preposition follows.
        match: >-
          (start | subordinator) (phrase-word | preposition)* plural adverb* <base-present>
          not word(of)
          | plural <base-verb> preposition
        examples:
          - Two walks start/VERB here , it is said
      - why: An adjective follows, even after a singular.
        match: (noun | name) <base-verb> (only(adjective) | only(adverb) only(adjective))
        examples:
          - It is odd , Tom and Ann look/VERB happy
    # Not before a sure verb or "of"; nor for a word not listed as a verb.
    unless: >-
      <any> (only(auxiliary, modal, past) | word(of))
      | <not in(verbs)>

  - id: verb-after-causative
    why: After "let", "make" or "help" and an object comes an infinitive.
    keep: infinitive
    cases:
      - why: It follows the object.
        match: >-
          word(let, lets, letting, help, helps, helped, make, makes, made, making)
          (specifier adjective* nominal+ | name | pronoun) <infinitive and in(verbs)>
        examples:
          - Let the dough rest/infinitive .
      - why: It comes straight after "help" or "go".
        match: (word(help, helps, helped, go) and not only(common)) <infinitive and in(verbs)>
        examples:
          - It will help cover/infinitive costs .
      - why: It follows the subject of a question.
        match: >-
          (start | wh-word) (modal | in(do) and auxiliary) noun-phrase <infinitive and in(verbs)>
          (not only(verb))* word(?)
        examples:
          - Can the dog swim/infinitive in town ?
      - why: It follows the auxiliary "do" and its subject.
        match: >-
          (in(do) and only(auxiliary)) negation? (pronoun | noun-phrase) adverb?
          <infinitive and in(verbs)>
        examples:
          - Why does the dog bark/infinitive
    # Not before a likelier infinitive; nor after "make", unless it is mostly a verb.
    unless: >-
      <any> (infinitive and in(verbs))
      | word(make, makes, made, making) any+ <not in(verbs-first)>

  - id: verb-after-singular
    why: An -s form after a singular subject is its verb, if the clause has no other.
    keep: present
    cases:
      - why: The subject opens the clause.
        match: >-
          (clause-start | joiner | subordinator | wh-adverb) (phrase-word | preposition | quote)*
          (noun | name | pronoun) adverb* <s-verb> not word(of)
          | (subordinator | wh-adverb | word(that)) specifier adjective* noun <s-verb> comma
        examples:
          - Now , the plan works/present well , we hear .
      - why: It follows an adverb.
        match: only(adverb) <present and plural>
        examples:
          - Clearly stands/present
      - why: The subject is a name.
        match: (name | hyphen number) adverb* <s-verb> not word(of)
        examples:
          - We heard Tom works/present nights
      - why: A complement follows, and no other verb.
        match: >-
          (clause-start | subordinator | comma) (specifier | adjective)
          (nominal | adjective | preposition | specifier)* <s-verb> (verb-preposition | adverb)
          (not finite-only)* (coordinator | full-stop)
        examples:
          - The price of eggs drops/present in May and we are glad
    # Not if a sure verb follows in the clause; nor at the end of its phrase; nor straight after a
    # modifier or a preposition; nor in a heading; nor inside an object or a phrase; nor before a
    # relative pronoun or a conjunction.
    unless: >-
      <any> (not (subordinator or wh-word or coordinator or punctuation or pronoun))*
      (only(modal, auxiliary, tensed) and not in(nonfinite-be))
      | <any> (punctuation and not comma | coordinator | past | gerund | number comma)
      | (adjective | specifier | number | preposition) <any>
      | <not in(verbs-first+s)> preposition (not punctuation)* end
      | (preposition | only(verb) and not reporting-verb) specifier? modifier* (name | noun)
      <not in(verbs-first+s)>
      | <not in(verbs-first+s)> (word(that, which, who) | joiner)

  - id: verb-before-clause
    why: A word between a subject and a clause or an infinitive is a verb.
    keep: tensed
    cases:
      - why: It is a verb that takes a clause or an infinitive.
        match: >-
          (nominal | adverb) <tensed
          and (in(reporting-verbs+s) or in(to-takers) or in(to-takers+s))>
          (word(that) | infinitive-marker | subject-pronoun)
        examples:
          - The mayor refused/past to go .
      - why: A question follows.
        match: <tensed and listed-verb> word(whether, how, what)
        examples:
          - It is late , so guess/VERB what

  - id: verb-in-fragment
    why: A verb may have no noun or pronoun as its subject.
    keep: plain-verb
    cases:
      - why: It is a verb of seeming or saying that opens its clause.
        match: >-
          clause-start <(present or imperative) and (in(linking-verbs) or in(reporting-verbs))>
          (word(like, that) | adjective | personal-subject)
        examples:
          - Sounds/VERB like we won .
      - why: '"Means" follows the word that it explains.'
        match: (quote | word(")", that, which, this)) <word(means)>
        examples:
          - '" Chat " means/VERB cat .'
      - why: It follows an opening modal.
        match: (start | punctuation) modal <base-verb>
        examples:
          - Will phone/VERB .
      - why: It calls for attention.
        match: (start | punctuation | interjection) <word(look, see, listen, wait)> comma
        examples:
          - Look/VERB , a cat .

  - id: rather-a-verb
    why: A word that is more often a verb is one after a noun that could be its subject.
    keep: plain-verb
    cases:
      - why: It is mostly a verb.
        match: >-
          (head | adverb) <plain-verb and verb-first> not (word(of) or only(auxiliary, modal, past))
        examples:
          - We know that the calf needs/VERB help .
      - why: It is listed as a verb, and follows an adverb.
        match: (adverb | negation | interjection) <plain-verb and in(verbs)> not word(of)
        examples:
          - They , however , only work/VERB nights
    # Not for a singular that ends an object or a phrase; nor for a plural that ends an object; nor
    # at the end of a phrase with a determiner; nor after a greeting.
    unless: >-
      (only(verb) | preposition | word(a, an)) noun-phrase <noun>
      | only(verb) noun-phrase <plural>
      | (specifier | number) modifier* <any> (phrase-end | verb-preposition)
      | word(hi, hello, hey, yo, oh, bye) <any>

  - id: past-by-default
    why: An irregular past form is a verb, except after a determiner.
    keep: [past, participle]
    cases:
      - why: It can be no plain verb.
        match: <(past or participle) and not plain-verb>
        examples:
          - It helped rather than hurt/VERB people .
      - why: It follows a subject or an auxiliary.
        match: (head | auxiliary) adverbial* <past or participle>
        examples:
          - I read/past of it .
    # Not inside a noun phrase; nor straight after a determiner or an adjective; nor for "cost" and
    # its like before "of" or an adjective.
    unless: >-
      (specifier | adjective) noun? <common> not (object-start or preposition)
      | (specifier | adjective) <common>
      | <word(cost, cut, set, run, split, bid, hit, spread, fit)> (word(of) | only-listed-adjective)
