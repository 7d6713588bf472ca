# The roles of the English grammar, each with the UPOS tag that it is scored as.
format: 1
language: en

roles:
  noun: NOUN                    # singular or uncounted
  plural: NOUN
  name: PROPN
  adjective: ADJ
  adverb: ADV
  infinitive: VERB
  imperative: VERB
  present: VERB
  past: VERB
  participle: VERB              # taken, painted
  gerund: VERB                  # any -ing form of a verb
  modal: AUX
  auxiliary: AUX                # be, and have, do or get before another verb
  determiner: DET
  possessive: PRON              # my, whose
  pronoun: PRON
  relative: PRON                # who, which, what, that: in questions too
  preposition: ADP              # with an object, or as the particle of a verb
  subordinator: SCONJ           # before a clause, even a clause in -ing
  coordinator: CCONJ
  infinitive-marker: PART
  genitive: PART
  negation: PART
  number: NUM
  interjection: INTJ
  punctuation: PUNCT
  symbol: SYM
  other: X

groups:
  common: [noun, plural]
  nominal: [noun, plural, name]
  head: [nominal, pronoun, number]                 # can end a noun phrase
  specifier: [determiner, possessive, genitive]    # stands before a noun's modifiers
  plain-verb: [infinitive, imperative, present]
  tensed: [present, past]
  verb: [plain-verb, past, participle, gerund]
  verbal: [verb, modal, auxiliary]
  finite: [tensed, modal, auxiliary]
  adverbial: [adverb, negation]
  open: [nominal, adjective, adverb, verb]
