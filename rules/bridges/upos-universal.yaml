# UPOS in the 12 tags that it grew from. No rule looks at a neighbour, so two words that are the
# same and have the same UPOS tag always have the same universal tag.
format: 1
from: upos
tagset: universal
roles: {ADJ: ADJ, ADP: ADP, ADV: ADV, CONJ: CONJ, DET: DET, NOUN: NOUN, NUM: NUM, PRON: PRON,
        PRT: PRT, VERB: VERB, X: X, mark: .}
rules:
  - {id: adjectives, match: <was(ADJ)>, set: ADJ}
  - {id: adpositions, match: "<was(ADP, SCONJ)>", set: ADP}
  - {id: adverbs, match: <was(ADV)>, set: ADV}
  - {id: conjunctions, match: <was(CCONJ)>, set: CONJ}
  - {id: determiners, match: <was(DET)>, set: DET}
  - {id: nouns, match: "<was(NOUN, PROPN)>", set: NOUN}
  - {id: numbers, match: <was(NUM)>, set: NUM}
  - {id: pronouns, match: <was(PRON)>, set: PRON}
  - {id: particles, match: <was(PART)>, set: PRT}
  - {id: verbs, match: "<was(VERB, AUX)>", set: VERB}
  - {id: others, match: "<was(X, INTJ, SYM)>", set: X}
  - {id: marks, match: <was(PUNCT)>, set: mark}
  - id: not
    why: Petrov, Das and McDonald's maps of Penn and Brown both make "not" an adverb.
    match: <PRT and word(not, n't, n’t, nt)>
    set: ADV
    examples:
      - It/PRON is/AUX not/PART/ADV here/ADV
  - id: currency
    why: Their map of Penn puts currency signs with punctuation.
    match: <was(SYM) and regex("^[A-Z]*[\p{Sc}#]$")>
    set: mark
    examples:
      - $/SYM/. 5/NUM
