# The British National Corpus's basic tags in UPOS. NN1-VVB is the two readings NN1 and VVB.
format: 1
extends: bridges/ptb-upos
from: claws5
rules:
  - {id: nouns, match: "<was(NN0, NN1, NN2, ZZ0)>"}
  - id: names
    why: CLAWS leaves the common nouns of a name common, as in "Town Hall".
    match: <was(NP0) or noun and capitalised and not first and not regex("^[A-Z]{2,}$")>
    examples:
      - the/AT0 Town/NN1/PROPN Hall/NN1/PROPN
  - {id: adjectives, match: "<was(AJ0, AJC, AJS, ORD)>"}
  - {id: adverbs, match: "<was(AV0, XX0) or was(AVP) and word(back)>"}
  - {id: wh-adverbs, match: "<was(AVQ) or was(CJS) and word(when, whenever, where, wherever)>"}
  - {id: particles, match: <was(AVP) and untagged>}
  - {id: subordinators, match: "<was(CJS, CJT) and untagged>", set: subordinator, before: prepositions}
  - id: prepositions
    why: CLAWS calls "as" and "than" conjunctions even with no clause after them.
    match: <was(PRP, PRF) or was(CJS) and word(as, than)>
    examples:
      - taller/AJC than/CJS/ADP a/AT0 tree/NN1
  - {id: coordinators, match: <was(CJC)>}
  - {id: infinitive-markers, match: <was(TO0)>}
  - {id: genitives, match: <was(POS)>}
  - {id: determiners, match: "<was(AT0, DT0)>"}
  - {id: predeterminers, enabled: no}
  - {id: wh-determiners, match: <was(DTQ)>}
  - {id: pronouns, match: "<was(PNI, PNP, PNX)>"}
  - {id: wh-pronouns, match: <was(PNQ)>}
  - {id: possessives, match: <was(DPS) or was(DTQ) and word(whose)>}
  - {id: existentials, match: <was(EX0)>}
  - {id: numbers, match: <was(CRD)>}
  - {id: interjections, match: <was(ITJ)>}
  - {id: modals, match: <was(VM0) and not word(let)>}
  - {id: base-forms, match: "<was(VBI, VDI, VHI, VVI) or was(VM0) and word(let)>"}
  - {id: finite-forms, match: "<was(VBB, VBD, VBZ, VDB, VDD, VDZ, VHB, VHD, VHZ, VVB, VVD, VVZ)>"}
  - {id: ing-forms, match: "<was(VBG, VDG, VHG, VVG)>"}
  - {id: participles, match: "<was(VBN, VDN, VHN, VVN)>"}
  - id: marks
    why: CLAWS leaves unusual marks unclassified.
    match: <was(PUL, PUN, PUQ, PUR) or was(UNC) and regex("^[\p{P}<>]+$")>
    examples:
      - Stop/VVB !!/UNC/PUNCT
  - id: symbols
    why: It has no tag for symbols.
    match: <was(UNC) and untagged and regex("^[\p{S}\p{P}]+$")>
    examples:
      - 2/CRD +/UNC/SYM 2/CRD
  - {id: others, match: "<was(UNC, NULL) and untagged>"}
  - id: relative-that
    why: CLAWS calls a relative "that" a conjunction. It is a pronoun where a verb follows at once.
    after: others
    match: <was(CJT)> adverb* tensed
    set: wh-pronoun
    examples:
      - the/AT0 cup/NN1 that/CJT/PRON broke/VVD
  - {id: to-as-preposition, enabled: no}
