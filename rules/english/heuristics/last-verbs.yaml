# Noun or verb: the last places to look for a verb. What is left is a noun.
format: 1

patterns:
  aside: >-  # a clause or a phrase between commas
    comma (relative | participle | specifier | adverb | preposition | subordinator)
    (not (comma or break))* comma
  attached-phrases: (preposition phrase-word* nominal)*  # "in the hills of Spain"
  subject-and-is: >-  # the opening of a sentence with "be"
    start (phrase-word | pronoun)+ word(is, was)
  command-complement: >-  # shows that the word before is a verb
    verb-preposition | subordinator | infinitive-marker | adverb | number | comma? coordinator
    in(verbs)
  unmarked-plural: >-  # a plural subject with no -s
    start word(most, many, some, both) | word(police, people)
  opening-phrase: >-  # it has no sure verb
    start (preposition | subordinator) (not (punctuation or sure-finite))+ comma

rules:
  - id: command-after-opener
    why: A command may come after an opening word, phrase, bracket or quotation mark.
    keep: plain-verb
    cases:
      - why: An adverb or the like and a comma come first.
        match: >-
          clause-start (adverb+ | coordinator | adjective | gerund (not punctuation)+) comma
          <command> not (mark-or-of or coordinator)
        examples:
          - Next , place/VERB eggs .
      - why: It opens a quotation.
        match: >-
          (verb | closing-mark) (quote and not word(")")) <command or s-verb>
          (adjunct-start | word(that))
        examples:
          - The sign said " park/VERB at the back " .
      - why: It opens a bracket.
        match: word("(") <command> (adjunct-start | word(that))
        examples:
          - It is free ( check/VERB at the desk ) .
      - why: An aside parts it from its modal.
        match: modal comma up-to-comma <base-verb>
        examples:
          - We will , of course , park/VERB .
      - why: No other verb follows, after an opening phrase or an object with a participle.
        match: >-
          opening-phrase <command> (full-stop | common) (not (sure-finite or s-verb))* end
          | start <command> plural participle no-finite-verb full-stop end
        examples:
          - In a bowl , mix/VERB .
      - why: A word such as "double" modifies it.
        match: >-
          start word(first, double, right, next, now) <listed-plain-verb>
          (in(particles) | specifier | infinitive-marker) no-finite-verb full-stop
        examples:
          - Double click/VERB on the icon .
    unless: <any> long-phrase-word* sure-finite

  - id: next-command
    why: Commands come in series, so after one a conjunction or a comma leads to another.
    keep: plain-verb
    cases:
      - why: A complement follows, or the command before has none.
        match: >-
          mark-or-start only(imperative) rest-of-clause joiner <base-verb> command-complement
          | comma only(imperative) (in(particles) | adverb)? coordinator <command>
        examples:
          - Go to the site and search/VERB for the name .
      - why: It has a bare object, and an adverb, a name or a comma ends the command before.
        match: >-
          only(plain-verb) rest-of-clause (adverb | name | comma) coordinator <base-verb>
          (common | name)
        examples:
          - Go to Boston and book/VERB room five .
      - why: It has a bare object, and the verb before has an object too.
        match: >-
          infinitive-trigger adverb? only(infinitive) noun coordinator <base-verb> (noun | gerund)
          | only(plain-verb) article-like adjective* plural coordinator <base-verb> (common | name)
        examples:
          - We will eat bread and fish/VERB cod .
    # Not before a finite verb; nor at the end of a list of nouns.
    unless: >-
      <any> modifier* sure-auxiliary
      | common comma modifier+ comma? coordinator <any>

  - id: infinitive-after-subject
    why: An infinitive follows the object of "see" or "help", the subject of a question, or "than".
    keep: plain-verb
    cases:
      - why: It follows the object of a verb such as "see".
        match: >-
          word(see, saw, seen, sees, watch, watched, hear, heard, let, help, helps, make, makes)
          phrase-so-far nominal <base-verb> (adjunct-start | adjective)
        examples:
          - We saw the plane land/VERB on the ice .
      - why: It follows "than" or "but".
        match: >-
          (word(than, but, except) | in(do) word(is, was)) <plain-verb and in(verbs-first)>
          not word(of)
        examples:
          - All we do is talk/VERB .
      - why: It follows the subject of a question.
        match: >-
          start wh-adverb? modal-or-do (gerund | long-phrase-word)* nominal <base-verb>
          (pronoun | word(?))
        examples:
          - Does parking in town drop/VERB ?

  - id: verb-of-waiting-subject
    why: >-
      A subject that still has no verb takes the next word that agrees with it, even past an aside.
    keep: present
    cases:
      - why: An aside stands between.
        match: >-
          start phrase-word+ aside adverb* <s-verb or base-present> not (mark-or-of or coordinator)
        examples:
          - The museum , which opened in May , hosts/present concerts .
      - why: The subject is singular, and may have phrases attached.
        match: >-
          (clause-start | comma) coordinator? specifier modifier* (noun | name) attached-phrases
          <s-verb> not (mark-or-of or sure-finite) verbless-rest full-stop
        examples:
          - The museum in the hills hosts/present concerts .
      - why: The subject is plural, even with no -s, and may have phrases attached.
        match: >-
          clause-start coordinator? phrase-word* plural attached-phrases <base-present>
          (not (verbal-only or break))* full-stop
          | unmarked-plural <base-present> (adjunct-start | name)
        examples:
          - The museums in town host/VERB staff .
      - why: The subject is "each", or an -ing form or clause.
        match: >-
          start (word(each) | gerund adverb?) <s-verb> not word(of) no-finite-verb full-stop
          | start gerund phrase-word* nominal <s-verb> not mark-or-of no-finite-verb full-stop
        examples:
          - Swimming helps/VERB in pain .
      - why: The subject is left out.
        match: >-
          start <s-verb and not thanks-word>
          (adjective | adverb | specifier | word(like) | infinitive-marker) no-finite-verb end
        examples:
          - Needs/present to go
      - why: A bracket stands between.
        match: plural word(")") <base-present> (adjunct-start | modifier)
        examples:
          - The twins ( two girls ) work/present in town
    # Not before a sure verb; nor straight after a modifier or a preposition.
    unless: >-
      <any> sure-auxiliary-or-past
      | noun-cue <any>

  - id: verb-of-inner-clause
    why: A subordinate or relative clause needs a verb too, after its subject.
    keep: present
    cases:
      - why: A conjunction or "sure" opens the clause.
        match: >-
          (clause-opener | word(sure, until, so)) specifier modifier* noun <s-verb>
          (adjunct-start | word(",", .))
        examples:
          - Make sure the lid seals/present properly .
      - why: The subject comes straight after a noun.
        match: >-
          nominal article-like modifier* noun <s-verb> not word(of)
          | nominal article-like modifier* plural <base-present> not word(of)
        examples:
          - It is the tool the dentist desires/VERB most .
      - why: The subject is "that" or "which".
        match: >-
          nominal word(that, which) <base-present or s-verb>
          (adjunct-start | adjective | plural | word(to))
        examples:
          - We know the staff that work/VERB long hours are tired .
      - why: A plural comes just before.
        match: plural <base-present> not sure-finite
        examples:
          - He said , " Let heads roll/VERB ! "
    # Not before a sure verb; nor after "couple"; nor in a phrase that opens with "a".
    unless: >-
      <any> sure-auxiliary-or-past
      | word(couple) <any>
      | word(a, an) modifier* <base-present>

  - id: second-predicate
    why: A subject may have two predicates, so a word with its own complement after "and" is a verb.
    keep: present
    cases:
      - why: The first verb is "is" or "was".
        match: >-
          subject-and-is (participle | adjective | adverb | specifier) (not (break or relative))*
          coordinator adverb* <s-verb> (common | participle | adjective | number | name)
        examples:
          - It was built in May and houses/present offices .
      - why: The first verb is "are" or "were".
        match: >-
          word(are, were) adverb* (adjective | participle) coordinator adverb* <present and noun>
          (adjunct-start | common)
        examples:
          - The rooms are big and face/VERB south .
      - why: The first verb is a present tense.
        match: >-
          only(present) (not (break or relative))*
          (name | noun | adjective | adverb | pronoun | number) comma? coordinator <s-verb>
          (name | adjective | number | sure-particle | adverb | common)
        examples:
          - She keeps a horse and rides/VERB Dobbin .
    unless: plural comma? coordinator <any>

  - id: noun-by-default
    why: Any other word is a noun.
    match: <common>
    keep: common
    examples:
      - Thanks for the phone calls/plural
