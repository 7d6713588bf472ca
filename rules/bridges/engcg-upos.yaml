# The English Constraint Grammar's readings in UPOS. Each reading of a word is bridged by itself.
format: 1
extends: bridges/ptb-upos
from: engcg
rules:
  - {id: nouns, match: "<was(N, ABBR)>"}
  - id: names
    why: ENGCG marks the names that it knows, and otherwise only the capital.
    match: <noun and (was("<Proper>", "<Title>") or (capitalised or was("<*>")) and not first)>
    examples:
      - see/V Rome/N/PROPN
  - {id: adjectives, match: <was(A)>}
  - {id: adverbs, match: "<was(ADV, NEG-PART)>"}
  - {id: wh-adverbs, match: <was(ADV) and was(WH)>}
  - {id: particles, match: "<was(ADV) and word(up, down, out, off, in, on, over)>"}
  - {id: prepositions, match: <was(PREP)>}
  - {id: subordinators, match: <was(CS)>, set: subordinator, after: prepositions}
  - {id: coordinators, match: <was(CC)>}
  - id: infinitive-markers
    match: <was("INFMARK>")>
  - {id: genitives, enabled: no}
  - {id: determiners, match: <was(DET)>}
  - {id: predeterminers, match: <was(DET) and was(PRE)>}
  - {id: wh-determiners, enabled: no}
  - {id: pronouns, match: <was(PRON)>}
  - {id: wh-pronouns, match: <was(PRON) and was(WH)>}
  - {id: possessives, match: "<was(PRON, DET) and was(GEN)>"}
  - id: existentials
    match: <word(there) and was("<Ex>", @F-SUBJ)>
  - {id: numbers, match: <was(NUM)>}
  - id: ordinals
    why: To UPOS an ordinal is an adjective.
    after: numbers
    match: <number and was(ORD)>
    set: adjective
    examples:
      - the/DET third/NUM ORD/ADJ day/N
  - {id: interjections, match: <was(INTERJ)>}
  - {id: modals, match: <was(V) and was(AUXMOD)>}
  - {id: base-forms, match: <was(V) and untagged>}
  - {id: finite-forms, match: "<base and was(PRES, PAST)>"}
  - {id: ing-forms, match: "<was(PCP1, ING)>"}
  - {id: participles, match: "<was(PCP2, EN)>"}
  - {id: marks, match: <was(PUNCT)>}
  - {id: symbols, enabled: no}
  - {id: others, enabled: no}
  - {id: to-as-preposition, enabled: no}
  - {id: demonstratives-alone, enabled: no}
  - id: marked-auxiliaries
    why: Where the parser has said that a verb is an auxiliary, it is taken at its word.
    before: have-as-auxiliary
    match: <verb and was(@+FAUXV, @-FAUXV)>
    set: auxiliary
    examples:
      - I/PRON have/V @+FAUXV/AUX
