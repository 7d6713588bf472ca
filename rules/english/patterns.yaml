# Names for the tests and stretches of words that the rules share.
format: 1
extends: [roles.yaml, function-words.yaml, content-words.yaml]

patterns:
  # Marks and figures.
  comma: word(",")
  hyphen: word(-)
  full-stop: word(.)
  quote: in(quotes)                                 # a quotation mark or a bracket
  break: in(breaks)                                 # a mark that ends a clause
  pause: punctuation and not hyphen
  closing-mark: punctuation and not quote
  figure: regex("^[-+.#'’]?\d[\d.,:/-]*$")
  all-capitals: regex("^\p{Lu}{3,}$")
  single-capital: regex("^\p{Lu}$")
  code-like: regex("^\p{Lu}+s?$|\P{L}")             # an acronym, or not all letters
  two-capitals: regex("^\p{Lu}{2}$")
  mark-or-of: punctuation or word(of)               # seldom follows a verb

  # Function words.
  article: in(articles)
  subject-pronoun: in(subject-pronouns)
  object-pronoun: in(object-pronouns)
  personal-subject: subject-pronoun or word(you)
  wh-adverb: in(wh-adverbs)
  wh-word: relative or wh-adverb
  be: in(finite-be, nonfinite-be)
  copula: be or in(linking-verbs)
  modal-or-do: modal or in(do)
  infinitive-trigger: infinitive-marker or modal
  sure-particle: in(particles) and not word(in, on)
  verb-preposition: preposition and not word(of)    # "of" follows nouns, seldom verbs
  plain-preposition: preposition and not in(clause-prepositions)
  sure-specifier: article or only(possessive)
  article-like: article or possessive
  object-start: specifier or pronoun
  joiner: coordinator or comma
  pair-opener: word(both, either, neither)
  bare-particle: word(up, out, off, down)           # often has no object
  approximator: word(about, around, over)
  plain-be-or-has: word(is, are, was, were, has)
  clause-opener: subordinator | wh-adverb
  prenominal: specifier | adjective                 # a noun is still to come
  noun-cue: prenominal | preposition
  thanks-word: word(thanks, regards)

  # What the lists say of a word, whatever roles it has now.
  listed-stem: in(nouns) or in(verbs)
  listed-noun: in(nouns) or in(nouns+s)
  listed-verb: in(verbs) or in(verbs+s)
  only-listed-verb: in(verbs) and not in(nouns)
  only-listed-noun: in(nouns) and not in(verbs)
  only-listed-adjective: in(adjectives) and not in(nouns)
  verb-first: in(verbs-first) or in(verbs-first+s)
  likely-verb: in(verbs-first) or only-listed-verb
  reporting-verb: in(reporting-verbs, reported) or in(reporting-verbs+s) or in(reporting-verbs+ed)
  adjective-ending: ends-in(adjective-endings)
  clause-noun: >-  # a noun whose content a "that" clause can give
    in(reporting-verbs) or in(reporting-verbs+s)
    or word(fact, idea, evidence, belief, possibility, news, sense, view, proof, impression, chance)
  only-listed-s-verb: in(verbs+s) and not in(nouns+s)
  only-listed-plural: in(nouns+s) and not in(verbs+s)
  listed-grade: in(adjectives+er) or in(adjectives+est)
  listed-word: listed-stem or in(adjectives)

  # Words that are still open, with the reading that a rule may choose.
  s-verb: present and plural and in(verbs+s)        # "walks": a plural, or a verb
  base-present: present and noun and in(verbs)      # "walk" in "they walk", or a noun
  base-verb: plain-verb and noun and in(verbs)      # the same, in any plain form
  command: imperative and in(verbs)
  capital-name: capitalised and name
  manner-adverb: adverb and ends(ly)
  # Can stand in a heading.
  title-word: capitalised or punctuation or preposition or determiner or coordinator
  subject-word: >-  # can be in a long subject
    not (verbal or relative or subordinator or break) or common or gerund or participle and not past
  listed-infinitive: infinitive and in(verbs)
  listed-plain-verb: plain-verb and in(verbs)
  listed-singular: noun and in(nouns)
  listed-plural: plural and in(nouns+s)
  adjective-verb: adjective and in(verbs)           # "clean", "open"
  noun-ing: gerund and in(noun-ings)                # "building": mostly a noun
  verb-ing: gerund and not in(noun-ings)
  participial: participle or gerund
  past-form: past or participle
  lower-case-infinitive: infinitive and not capitalised
  lower-case-name: name and not capitalised
  capital-noun: capitalised and listed-noun

  # Words that are settled.
  sure-finite: only(finite, participle) and finite and not in(nonfinite-be)
  sure-auxiliary: only(modal, auxiliary)
  verbal-only: verbal and not common
  finite-only: finite and not common
  # A plain verb, or a word that promises one.
  plain-verb-cue: only(plain-verb) or infinitive-trigger
  auxiliary-do: in(do) and only(auxiliary)
  sure-auxiliary-or-past: only(auxiliary, modal, past)

  # Edges.
  clause-start: start | break
  question-start: mark-or-start | wh-word
  phrase-end: end | pause
  mark-or-end: end | punctuation
  mark-or-start: start | punctuation
  fresh-start: mark-or-start | interjection
  closing-edge: end | closing-mark
  noun-phrase-end: phrase-end | preposition
  adjunct-start: verb-preposition | adverb
  inversion-start: question-start | coordinator     # a verb may precede its subject next
  end-or-adjunct: phrase-end | verb-preposition
  no-object-next: >-  # after a preposition, shows that it has no object
    closing-edge | preposition | coordinator

  # Stretches of words.
  noun-phrase: specifier? adjective* nominal+
  opening-clause: >-
    start (clause-opener | infinitive-marker | preposition) up-to-comma
  rest-of-clause: (not break)*
  no-finite-verb: (not sure-finite)*
  argument: pronoun | noun-phrase                   # a simple subject or object
  verbless-rest: (not (sure-finite or break))*      # more of the clause, with no sure verb
  up-to-comma: (not punctuation)+ comma
  be-after-there: >-  # marks the "be" of "there is" and "there has to be"
    word(there) (modal | in(have) | adverbial | word(to, seems, seem, going))* <be>
    | word(there) (verb | adverbial | auxiliary)+ word(to) <word(be)>
