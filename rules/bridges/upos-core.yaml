# UPOS in the classes nearest to those of Entwisle and Powers.
format: 1
from: upos
tagset: core
roles: [ADJ, ADP, ADV, CONJ, DET, NOUN, NUM, PART, PRON, PUNCT, VERB, X]
rules:
  - id: adj
    match: <was(ADJ)>
    set: ADJ
  - id: adp
    match: <was(ADP)>
    set: ADP
  - id: adv
    match: <was(ADV)>
    set: ADV
  - id: conj
    match: <was(CCONJ, SCONJ)>
    set: CONJ
  - id: det
    match: <was(DET)>
    set: DET
  - id: noun
    match: <was(NOUN, PROPN)>
    set: NOUN
  - id: num
    match: <was(NUM)>
    set: NUM
  - id: part
    match: <was(PART)>
    set: PART
  - id: pron
    match: <was(PRON)>
    set: PRON
  - id: punct
    match: <was(PUNCT)>
    set: PUNCT
  - id: verb
    match: <was(VERB, AUX)>
    set: VERB
  - id: x
    match: <was(X, INTJ, SYM)>
    set: X
