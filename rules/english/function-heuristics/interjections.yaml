# Interjections.
format: 1

patterns:
  # Exceptions to `interjection`.
  to-please: word(to) <word(please)>                # it is an infinitive
  before-noun-phrase: >-  # it is a preposition or a modifier
    <word(like, no, right, sure)> (object-start | modifier)
  so-or-whatever: <word(so, whatever)>              # these nearly always have a job in the clause
  sorry-without-pause: <word(sorry)> not comma      # it is an adjective
  giving-degree: <word(right, sure, well)> (adverb | participle | adjective)  # it is an adverb
  as-predicate: >-  # it ends a clause, after a verb
    (verb | word(is, are, was, 's, ’s, 're)) <word(like, right)> (end | break)
  like-after-linking-verb: in(linking-verbs) <word(like)>  # "seems like"
  state-after-name: name comma? <name>              # two capitals for a state
  like-comparing: >-  # "like" compares or quotes
    (subject-pronoun be | word(just, more, much, not, something)) <word(like)>

rules:
  - id: interjection
    why: >-
      A word that can be an interjection where it stands is one, unless it has a job in the clause.
    match: <interjection>
    unless: >-
      to-please | before-noun-phrase | so-or-whatever | sorry-without-pause | giving-degree
      | as-predicate | like-after-linking-verb | state-after-name | like-comparing
    keep: interjection
    examples:
      - Well/interjection , it broke .
    not-examples:
      - It is hard to please/interjection .                     # to-please
      - It looks just as if it were like/interjection 5 miles .  # before-noun-phrase
      - So/interjection we left .                               # so-or-whatever
      - Sorry/interjection to be late .                         # sorry-without-pause
      - Well/interjection made chairs last .                    # giving-degree
      - It is what it is like/interjection .                    # as-predicate
      - It seems like/interjection , well , rain .              # like-after-linking-verb
      - We live in Dayton , OH/interjection .                   # state-after-name
      - It was more like/interjection , well , rain .           # like-comparing

  - id: not-an-interjection
    why: No other word is an interjection.
    match: <interjection>
    remove: interjection
    examples:
      - So/adverb we left .
