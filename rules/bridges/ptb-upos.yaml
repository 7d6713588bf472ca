# Penn tags in UPOS, as the English treebanks of Universal Dependencies use it.
#
# The first rules sort tags into classes, and are the only ones that test a tag. The rest decide
# from words and classes what Penn leaves open. So the bridges from other English tagsets extend
# this file, and change only the first rules.
format: 1
language: en
from: ptb
tagset: upos

roles:
  noun: NOUN
  name: PROPN
  adjective: ADJ
  adverb: ADV
  wh-adverb: ADV
  particle: ADP
  preposition: ADP
  subordinator: SCONJ
  coordinator: CCONJ
  infinitive-marker: PART
  genitive: PART
  negation: PART
  determiner: DET
  predeterminer: DET
  wh-determiner: DET
  pronoun: PRON
  wh-pronoun: PRON
  possessive: PRON
  existential: PRON
  number: NUM
  interjection: INTJ
  modal: AUX
  base: VERB
  finite: VERB
  ing: VERB
  participle: VERB
  auxiliary: AUX
  punctuation: PUNCT
  symbol: SYM
  other: X

rules:
  - {id: nouns, match: "<was(NN, NNS)>", set: noun}
  - {id: names, match: "<was(NNP, NNPS, ADD)>", set: name}
  - {id: adjectives, match: "<was(JJ, JJR, JJS, AFX)>", set: adjective}
  - {id: adverbs, match: "<was(RB, RBR, RBS)>", set: adverb}
  - {id: wh-adverbs, match: <was(WRB)>, set: wh-adverb}
  - {id: particles, match: <was(RP)>, set: particle}
  - {id: prepositions, match: <was(IN)>, set: preposition}
  - {id: coordinators, match: <was(CC)>, set: coordinator}
  - {id: infinitive-markers, match: <was(TO)>, set: infinitive-marker}
  - {id: genitives, match: <was(POS)>, set: genitive}
  - {id: determiners, match: <was(DT)>, set: determiner}
  - {id: predeterminers, match: <was(PDT)>, set: predeterminer}
  - {id: wh-determiners, match: <was(WDT)>, set: wh-determiner}
  - {id: pronouns, match: <was(PRP)>, set: pronoun}
  - {id: wh-pronouns, match: <was(WP)>, set: wh-pronoun}
  - {id: possessives, match: "<was(PRP$, WP$)>", set: possessive}
  - {id: existentials, match: <was(EX)>, set: existential}
  - {id: numbers, match: "<was(CD, LS)>", set: number}
  - {id: interjections, match: <was(UH)>, set: interjection}
  - {id: modals, match: <was(MD)>, set: modal}
  - {id: base-forms, match: <was(VB)>, set: base}
  - {id: finite-forms, match: "<was(VBD, VBP, VBZ)>", set: finite}
  - {id: ing-forms, match: <was(VBG)>, set: ing}
  - {id: participles, match: <was(VBN)>, set: participle}
  - id: marks
    match: <was(",", ., :, ``, '', "\"", -LRB-, -RRB-, HYPH, NFP)>
    set: punctuation
  - {id: symbols, match: "<was(SYM, $, #)>", set: symbol}
  - {id: others, match: "<was(FW, GW, XX)>", set: other}
