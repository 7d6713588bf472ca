# Noun or verb: commands, joined verbs, and verbs after a likely subject.
format: 1

patterns:
  greeting: word(hi, hello, hey, yo, oh, bye)
  verbless-opening: >-  # an opening phrase with no verb
    start (not (only(verbal) or punctuation))+ comma
  sure-plural-subject: >-  # a sure plural, or a sure pronoun
    plural and not in(verbs+s) | only(plural) | only(pronoun)
  inner-subject: >-  # a singular subject that opens an inner clause
    (clause-opener | word(that)) specifier adjective* noun

  # Exceptions to `coordinated-verb`.
  ends-noun-pair: >-  # joined to a sure noun, with no complement
    (only(noun) | only(adjective) nominal) coordinator <noun and not in(verbs-first)>
    (mark-or-end | word(of) | coordinator | only(auxiliary, modal, relative))
  ends-joined-subject: >-  # the subject's verb or clause follows
    noun-cue common coordinator <noun> only(auxiliary, modal, relative)
  ends-pair-before-preposition: >-  # both are singular nouns
    (specifier | preposition) noun coordinator <noun and not in(verbs-first)> preposition
  ends-plural-pair: >-  # joined to the plural of a phrase
    noun-cue noun? plural coordinator <plural> (preposition | punctuation)
  ends-plural-list: >-  # it follows a plural, with no object
    (only(plural) | in(nouns+s)) comma? coordinator? <plural> (joiner | noun-phrase-end)
  before-of-or-finite: >-  # what follows calls for a noun
    <common> (word(of) | sure-auxiliary | s-verb and verb-first)

  # Exceptions to `verb-after-singular`.
  before-sure-verb: >-  # the clause has its verb later
    <any> (not (subordinator or wh-word or coordinator or punctuation or pronoun))*
    (only(finite) and not in(nonfinite-be))
  at-phrase-end: >-  # no complement follows
    <any> (punctuation and not comma | coordinator | past | gerund | number comma)
  after-modifier: >-  # straight after a modifier or a preposition
    (prenominal | number | preposition) <any>
  in-heading: >-  # a phrase follows, and no mark ends the line
    <not in(verbs-first+s)> preposition (not punctuation)* end
  inside-object: >-  # the noun before is in an object or a phrase
    (preposition | only(verb) and not reporting-verb) phrase-so-far (name | noun)
    <not in(verbs-first+s)>
  before-relative-or-joiner: >-  # unless it is mostly a verb
    <not in(verbs-first+s)> (word(that, which, who) | joiner)

  # Exceptions to `rather-a-verb`.
  singular-ending-object: >-  # it ends an object, or a phrase with "a"
    (only(verb) | preposition | word(a, an)) noun-phrase <noun>
  plural-ending-object: only(verb) noun-phrase <plural>  # the clause has its verb
  ends-specified-phrase: >-  # it ends a phrase with a determiner or a number
    (specifier | number) modifier* <any> end-or-adjunct
  after-greeting: greeting <any>                    # it names the hearer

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
          (clause-start | verbless-opening) adverb* <command and not in(plurals)>
          (preposition | gerund | number | adjective | quote) (not (sure-finite or punctuation))*
          (joiner | infinitive-marker | pronoun)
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
      | greeting <any>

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
        match: joiner adverb* <plain-verb and verb-first> not mark-or-of
        examples:
          - The sun is out , look/VERB outside .
      - why: It follows "then", or a comma and a conjunction.
        match: >-
          only(plain-verb) (not (verbal-only or break))* (word(then) | comma coordinator) adverb*
          <base-verb> not mark-or-of
        examples:
          - They eat bread , then fish/VERB eels .
      - why: It is the first of a pair, or in the middle of a list.
        match: >-
          <listed-plain-verb> coordinator only(plain-verb)
          | comma <listed-plain-verb> comma coordinator? only(plain-verb)
        examples:
          - We came to either chant/VERB or eat it .
      - why: A particle, an adverb or the like follows.
        match: >-
          only(plain-verb, past) (not (sure-auxiliary or break))* coordinator adverb* <base-verb>
          (in(particles) | adverb | adjective | number | word(with, for, to, at, until))
        examples:
          - We will win a seat and return/VERB more firmly .
      - why: A plural or a comma ends the first predicate.
        match: >-
          plain-verb-cue (not (break or only(past, auxiliary)))* (plural | comma) coordinator
          adverb* <base-verb> not (word(of) or sure-auxiliary)
        examples:
          - We will eat apples and fish/VERB bream .
      - why: It is an -s form after another and its object, and its clause goes on.
        match: only(present) rest-of-clause noun coordinator <s-verb> (verb-preposition | common)
        examples:
          - She eats bread and works/present at home .
      - why: It is an -s form after another, and an adverb or the like follows.
        match: >-
          only(present) (not (verbal or break) | common)* coordinator adverb*
          <present and in(verbs+s)> (adverb | adjective | number | in(particles))
        examples:
          - She eats well and works/present late .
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
    unless: >-
      ends-noun-pair | ends-joined-subject | ends-pair-before-preposition | ends-plural-pair
      | ends-plural-list | before-of-or-finite
    not-examples:
      - We will buy bread and fish/plain-verb and eat it .      # ends-noun-pair
      - We know the cost and need/plain-verb which he named .   # ends-joined-subject
      - We will pay for food and water/plain-verb at noon .     # ends-pair-before-preposition
      - It will go in fits and starts/plain-verb - we hope .    # ends-plural-pair
      - We sell hats , covers/plain-verb and rugs .             # ends-plural-list
      - It is late , and talk/plain-verb had stopped .          # before-of-or-finite

  - id: verb-after-plural
    why: A plural is seldom a modifier, so a plain word after it is its verb.
    keep: [present, infinitive]
    cases:
      - why: The plural is sure, or ends a phrase.
        match: >-
          (sure-plural-subject | (prenominal | noun | gerund | preposition | start) plural) adverb*
          <(present or infinitive) and noun and (in(verbs) or not (in(nouns) or in(adjectives)))>
        examples:
          - We saw two big dogs bark/VERB .
      - why: The plural ends the phrase that opens the clause, or a preposition follows.
        match: >-
          (start | subordinator) long-phrase-word* plural adverb* <base-present> not word(of)
          | plural <base-verb> preposition
        examples:
          - Two walks start/VERB here , it is said
      - why: An adjective follows, even after a singular.
        match: (noun | name) <base-verb> (only(adjective) | only(adverb) only(adjective))
        examples:
          - It is odd , Tom and Ann look/VERB happy
    # Not before a sure verb or "of"; nor for a word not listed as a verb.
    unless: >-
      <any> (sure-auxiliary-or-past | word(of))
      | <not in(verbs)>

  - id: verb-after-causative
    why: After "let", "make" or "help" and an object comes an infinitive.
    keep: infinitive
    cases:
      - why: It follows the object.
        match: >-
          word(let, lets, letting, help, helps, helped, make, makes, made, making)
          (specifier adjective* nominal+ | name | pronoun) <listed-infinitive>
        examples:
          - Let the dough rest/infinitive .
      - why: It comes straight after "help" or "go".
        match: (word(help, helps, helped, go) and not only(common)) <listed-infinitive>
        examples:
          - It will help cover/infinitive costs .
      - why: It follows the subject of a question.
        match: >-
          (start | wh-word) (modal | in(do) and auxiliary) noun-phrase <listed-infinitive>
          (not only(verb))* word(?)
        examples:
          - Can the dog swim/infinitive in town ?
      - why: It follows the auxiliary "do" and its subject.
        match: auxiliary-do negation? argument adverb? <listed-infinitive>
        examples:
          - Why does the dog bark/infinitive
    # Not before a likelier infinitive; nor after "make", unless it is mostly a verb.
    unless: >-
      <any> listed-infinitive
      | word(make, makes, made, making) any+ <not in(verbs-first)>

  - id: verb-after-singular
    why: An -s form after a singular subject is its verb, if the clause has no other.
    keep: present
    cases:
      - why: The subject opens the clause.
        match: >-
          (clause-start | joiner | clause-opener) (long-phrase-word | quote)*
          (noun | name | pronoun) adverb* <s-verb> not word(of)
          | inner-subject <s-verb> comma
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
          (clause-start | subordinator | comma) prenominal (nominal | noun-cue)* <s-verb>
          adjunct-start (not finite-only)* (coordinator | full-stop)
        examples:
          - The price of eggs drops/present in May and we are glad
    unless: >-
      before-sure-verb | at-phrase-end | after-modifier | in-heading | inside-object
      | before-relative-or-joiner
    not-examples:
      - Summer train trips/present matter and Tom is glad .     # before-sure-verb
      - The phone calls/present and letters                     # at-phrase-end
      - Stir it 3 - 4 times/present a day .                     # after-modifier
      - Summer train trips/present in Spain                     # in-heading
      - In town changes/present daily .                         # inside-object
      - The price changes/present , we hear .                   # before-relative-or-joiner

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
        match: mark-or-start modal <base-verb>
        examples:
          - Will phone/VERB .
      - why: It calls for attention.
        match: fresh-start <word(look, see, listen, wait)> comma
        examples:
          - Look/VERB , a cat .

  - id: rather-a-verb
    why: A word that is more often a verb is one after a noun that could be its subject.
    keep: plain-verb
    cases:
      - why: It is mostly a verb.
        match: (head | adverb) <plain-verb and verb-first> not (word(of) or sure-auxiliary-or-past)
        examples:
          - We know that the calf needs/VERB help .
      - why: It is listed as a verb, and follows an adverb.
        match: (adverbial | interjection) <listed-plain-verb> not word(of)
        examples:
          - They , however , only work/VERB nights
    unless: singular-ending-object | plural-ending-object | ends-specified-phrase | after-greeting
    not-examples:
      - By conference call/plain-verb today                     # singular-ending-object
      - We heard bird calls/plain-verb nearby .                 # plural-ending-object
      - Oh dear , the school run/plain-verb !                   # ends-specified-phrase
      - Hi love/plain-verb it is me                             # after-greeting

  - id: past-by-default
    why: An irregular past form is a verb, except after a determiner.
    keep: [past, participle]
    cases:
      - why: It can be no plain verb.
        match: <past-form and not plain-verb>
        examples:
          - It helped rather than hurt/VERB people .
      - why: It follows a subject or an auxiliary.
        match: (head | auxiliary) adverbial* <past-form>
        examples:
          - I read/past of it .
    # Not inside a noun phrase; nor straight after a determiner or an adjective; nor for "cost" and
    # its like before "of" or an adjective.
    unless: >-
      prenominal noun? <common> not (object-start or preposition)
      | prenominal <common>
      | <word(cost, cut, set, run, split, bid, hit, spread, fit)> (word(of) | only-listed-adjective)
