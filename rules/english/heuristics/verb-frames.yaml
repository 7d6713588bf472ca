# Frames that call for a verb, or rule one out.
format: 1

groups:
  modifier: [adjective, number, nominal]    # can stand before the noun of a phrase
  phrase-word: [specifier, modifier]        # can be in a simple noun phrase

patterns:
  long-phrase-word: phrase-word | preposition       # can be in a noun phrase with phrases attached
  phrase-so-far: specifier? modifier*               # a noun phrase up to its noun

  # Exceptions to `verb-before-article`.
  before-time-phrase: <any> specifier adjective? in(time-nouns)  # that phrase is no object
  adjective-or-time: >-  # an adjective that is no verb, or a noun of time
    <(adjective and not in(verbs) and not participle) or in(time-nouns)>
  before-new-clause: >-  # it ends a phrase, and a subject and a verb follow
    (specifier | preposition) (adjective | nominal)* <common and not (listed-verb or gerund)>
    (specifier adjective* nominal+ | pronoun) (modal | auxiliary | past)
  before-pronoun-subject: >-  # the pronoun has a verb of its own
    <common and not gerund> word(you, it) finite
  after-specifier: specifier <any>                  # it is inside a noun phrase
  plural-and-no-verb: >-  # by the lists
    <plural and not in(verbs+s)> word(this, you, it, these, some, any)
  before-second-object: >-  # it ends the first object
    (preposition | only(verb)) specifier? adjective* nominal*
    <common and not (listed-verb or gerund or past)> specifier
  noun-inside-phrase: >-  # listed only as a noun, and inside a phrase
    (only(verb) | preposition | adjective) noun? <only-listed-noun or only-listed-plural>
  after-dash: >-  # it ends a compound or opens a title
    (number | symbol | nominal) hyphen <noun and not verb-first>

  # Exceptions to `verb-after-pronoun`.
  after-object-you-or-it: >-  # the pronoun is an object
    (in(two-object-verbs) | preposition | word(thank)) word(you, it)
    <common and not in(verbs-first)>
  noun-after-indefinite: in(indefinites) <only-listed-noun>  # it describes "something" or its like
  you-guys: <word(guys)>                            # the two words are one subject
  adjective-in-question: >-  # the predicate of a question with "be"
    question-start be negation? pronoun adverb* <adjective>
  in-question-phrase: >-  # the noun of "which" or "what"
    word(which, what, whatever) <common and not verb-first> (modal | auxiliary | personal-subject)
  after-object: >-  # the pronoun is the object of a sure verb
    only(verb) word(it, you) <common and not verb-first>
  subject-of-that-clause: word(that) <plural> (auxiliary | modal | in(have))  # its own verb follows
  noun-of-time: <in(time-nouns)>                    # these are seldom verbs

rules:
  - id: infinitive-after-to
    why: Once "to" is settled, so is its verb.
    match: >-
      (infinitive-marker | only(modal) | auxiliary-do) (adverbial | quote)*
      <infinitive and not (adverb and not in(verbs))>
    unless: question-start modal-or-do <any>
    keep: infinitive
    examples:
      - They stopped to rest/infinitive .

  - id: verb-after-lone-determiner
    why: A word such as "that" or "her" can be a subject by itself, and then its verb comes next.
    keep: plain-verb
    cases:
      - why: '"This" or "that" is the subject of a question.'
        match: >-
          question-start modal-or-do negation? word(this, that) <listed-plain-verb>
          not listed-plain-verb
        examples:
          - Does that sound/VERB fair ?
      - why: '"Her" is the object of "let" or "make".'
        match: word(let, make, makes, made, help) word(her) <listed-plain-verb>
        examples:
          - Let her work/VERB .
      - why: '"As follows".'
        match: word(as) <present and word(follows)>
        examples:
          - It reads as follows/VERB .
      - why: '"These" or "those" opens the sentence.'
        match: start word(these, those) <base-present> (prenominal | verb-preposition)
        examples:
          - These look/VERB good .
      - why: '"That" follows a plural.'
        match: plural word(that) <base-present> not (sure-finite or word(of) or s-verb)
        examples:
          - We need tools that work/VERB well .
      - why: '"All" or "both" follows a pronoun.'
        match: (subject-pronoun | word(you, it)) word(all, both) <base-verb>
        examples:
          - We all work/VERB here .

  - id: no-verb-in-phrase
    why: Once determiners and prepositions are settled, no finite verb follows them.
    match: >-
      (only(specifier) and not word(all, both, each, some) | preposition and not in(particles))
      <verb>
    remove: [plain-verb, past]
    examples:
      - We drove to town/noun .

  - id: noun-before-bare-relative
    why: The last word of a noun phrase is no verb if the phrase after it is a new subject.
    keep: common
    cases:
      - why: A subject and a verb follow.
        match: >-
          (specifier | preposition) (adjective | noun)+
          <common and not (gerund or past) and listed-noun> article-like modifier* nominal
          (sure-finite and not participle | present and in(verbs-first+s))
        examples:
          - It is a kind of engine sound/noun the car is making .
      - why: It ends an opening phrase.
        match: >-
          (start | comma) preposition article-like adjective* noun+
          <listed-singular and not (gerund or past)> article-like
        examples:
          - After the boat race/noun the crowd left .
      - why: It follows an article and an adjective.
        match: >-
          (verb | preposition) article-like adjective+ <listed-singular and not (gerund or past)>
          article-like
        examples:
          - We gave the old guard/noun a medal .
    # Not for a verb of saying, or a capital; nor after a verb such as "let".
    unless: >-
      <reporting-verb or capitalised>
      | in(causatives) phrase-word+ <infinitive>

  - id: verb-before-article
    why: A word that can be a verb and has an object after it is one.
    keep: verb
    cases:
      - why: A determiner or a pronoun comes next.
        match: >-
          <(plain-verb or past or participial) and not adverb>
          (article-like | word(it, you, this, these, those, some, any) | in(indefinites))
        examples:
          - Dogs shadow/present their owners .
      - why: It opens a command, and its object has no article.
        match: >-
          start <command> (noun | adjective | plural) (not (verbal-only or punctuation))*
          (preposition | coordinator | word(to)) any* full-stop end
        examples:
          - Place/VERB eggs in a bowl .
    unless: >-
      before-time-phrase | adjective-or-time | before-new-clause | before-pronoun-subject
      | after-specifier | plural-and-no-verb | before-second-object | noun-inside-phrase
      | after-dash
    not-examples:
      - We had a phone call/verb this morning .                 # before-time-phrase
      - We hope so , but make sure/verb you rest .              # adjective-or-time
      - The town blorvik/verb the men had built is old .        # before-new-clause
      - It is a phone call/verb you will like .                 # before-pronoun-subject
      - We liked the cooking/verb this man did .                # after-specifier
      - Blorviks/verb you like                                  # plural-and-no-verb
      - We gave blorvik wug/verb the prize .                    # before-second-object
      - We did the best thing/verb you ever saw .               # noun-inside-phrase
      - Part 2 - review/verb the facts                          # after-dash

  - id: verb-after-pronoun
    why: After a pronoun that can be a subject comes its verb.
    match: >-
      (word(you, it) | relative | only(pronoun) and (in(demonstratives) or in(indefinites)))
      only(adverb)* <(tensed or infinitive) and not (adverb or (adjective and not in(verbs)))>
    unless: >-
      after-object-you-or-it | noun-after-indefinite | you-guys | adjective-in-question
      | in-question-phrase | after-object | subject-of-that-clause | noun-of-time
    keep: [tensed, infinitive]
    examples:
      - This rains/present on us .
    not-examples:
      - Thanks for you support/tensed .                         # after-object-you-or-it
      - We need something metal/tensed for it .                 # noun-after-indefinite
      - You guys/tensed up for it ?                             # you-guys
      - Is this correct/tensed ?                                # adjective-in-question
      - What changes/tensed should we make ?                    # in-question-phrase
      - We made it rest/tensed .                                # after-object
      - We saw a sign that changes/tensed are due .             # subject-of-that-clause
      - We will send it to you sometime tomorrow/tensed .       # noun-of-time

  - id: adjective-as-command
    why: Where a command can stand, a word such as "dry" is a verb if an object or a manner follows.
    keep: plain-verb
    cases:
      - why: It opens the clause.
        match: >-
          (clause-start | word(then)) <command and adjective>
          (object-start | manner-adverb | word(with, until))
        examples:
          - Dry/VERB thoroughly .
      - why: It is joined to a command.
        match: >-
          (start command | plain-verb-cue) (not (break or auxiliary or in(linking-verbs)))*
          (coordinator | word(then)) <plain-verb and adjective-verb>
          (object-start | adjunct-start | capitalised)
        examples:
          - Wash the cup and dry/VERB with a cloth .
      - why: It is a step on a screen, and a label follows.
        match: >-
          start <command and word(click, tap, press, select, type, open, choose)>
          (capitalised | quote) any* full-stop
        examples:
          - Select/VERB File .
      - why: It follows the subject of a question.
        match: >-
          (start | relative | adverb) modal-or-do phrase-so-far nominal
          <infinitive and adjective-verb> (word(?) | verb-preposition | subordinator)
          (not only(verb))* end
        examples:
          - When does the shop open/VERB ?
      - why: It follows the object of "let".
        match: >-
          word(let) specifier modifier* (noun and not in(verbs-first))
          <infinitive and adjective-verb> (adjunct-start | punctuation)
        examples:
          - Let the soup cool/VERB .
    # Not before a phrase of time; nor for words that are seldom commands; nor in a row of
    # adjectives.
    unless: >-
      <any> specifier? in(time-nouns)
      | <word(back, long, free, better, fine, slow, equal, further)>
      | adjective comma? coordinator <any>

  - id: adverb-frames
    why: In these frames a word that can be an adjective is an adverb.
    keep: adverb
    cases:
      - why: It follows "how".
        match: word(how) <word(long, far, often, fast, soon)>
        examples:
          - How long/adverb is the trip ?
      - why: It comes before a time.
        match: >-
          <word(later, earlier, late, early)>
          (word(today, tonight, yesterday, tomorrow, this, that, last, on) | word(in) article)
        examples:
          - We will call later/adverb today .
      - why: '"Enough" follows an adjective.'
        match: (adjective | only(adverb)) <word(enough)>
        examples:
          - It is good enough/adverb to eat .
      - why: A point of the compass comes before "of".
        match: <word(north, south, east, west)> word(of)
        examples:
          - It lies west/adverb of Boston .
      - why: '"Next to".'
        match: <word(next)> word(to)
        examples:
          - We sat next/adverb to the door .
      - why: It opens a clause, before a verb or a subject.
        match: >-
          mark-or-start <word(first, second, next, overall, only, sure, pretty, little)>
          (finite-only | subject-pronoun | word(let) | adverb)
        examples:
          - First/adverb let us eat .
      - why: It opens a compound with a participle.
        match: <word(long, little, well, hard, ill, wide, high, best, fast)> hyphen participle
        examples:
          - It is a little/adverb - known fact .
      - why: '"Very much" has no noun.'
        match: word(pretty, very) <word(much)> not (common and not verb)
        examples:
          - We very much/adverb want it .
      - why: It says how often or how fast, after a verb.
        match: >-
          only(verb) argument? word(even, just)?
          <word(daily, weekly, monthly, faster, quicker, slower, hourly)> not common
        examples:
          - We bake bread daily/adverb .

  - id: s-form-of-a-verb
    why: After a possible subject, an -s form that is listed only as a verb is one.
    match: >-
      (head | adjective | adverb)
      <present and in(verbs+s) and not (listed-noun or in(plurals) or capitalised)>
    keep: verb
    examples:
      - The fighting still continues/VERB in town .
