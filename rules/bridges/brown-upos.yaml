# Brown tags in UPOS. A decoration is a feature, so was(NN) also holds for NN$-TL, and each tag of
# a contraction is a reading, so "we'll" (PPSS+MD) comes out as AUX|PRON.
format: 1
extends: bridges/ptb-upos
from: brown
rules:
  - {id: nouns, match: "<was(NN, NNS, NR, NRS)>"}
  - id: names
    why: Brown marks the common nouns of a name as in a title, and counts Monday as adverbial.
    match: <was(NP, NPS) or noun and was(-TL) and capitalised or was(NR, NRS) and regex("^[A-Z][a-z]{2,5}day")>
    examples:
      - the/at Town/nn-tl/PROPN Hall's/nn$-tl/PROPN clock/nn
      - on/in Monday/nr/PROPN
  - {id: adjectives, match: "<was(JJ, JJR, JJS, JJT, AP, OD)>"}
  - {id: adverbs, match: "<was(RB, RBR, RBT, RN, QL, QLP, *)>"}
  - {id: wh-adverbs, match: "<was(WRB, WQL)>"}
  - {id: particles, match: <was(RP)>}
  - {id: subordinators, match: <was(CS)>, set: subordinator, before: prepositions}
  - id: prepositions
    why: Brown calls "as", "than" and "like" conjunctions even with no clause after them.
    match: <was(IN) or was(CS) and word(as, than, like) or was(RB) and word(because)>
    examples:
      - taller/jjr than/cs/ADP a/at tree/nn
  - {id: coordinators, match: <was(CC)>}
  - {id: infinitive-markers, match: <was(TO)>}
  - {id: genitives, enabled: no}
  - {id: determiners, match: "<was(AT, DT, DTI, DTS, DTX, ABX)>"}
  - {id: predeterminers, match: "<was(ABL, ABN)>"}
  - {id: wh-determiners, match: <was(WDT)>}
  - {id: pronouns, match: "<was(PN, PP$$, PPL, PPLS, PPO, PPS, PPSS)>"}
  - {id: wh-pronouns, match: "<was(WPO, WPS)>"}
  - {id: possessives, match: "<was(PP$, WP$)>"}
  - {id: existentials, match: <was(EX)>}
  - {id: numbers, match: <was(CD)>}
  - {id: interjections, match: <was(UH)>}
  - {id: modals, match: <was(MD)>}
  - {id: base-forms, match: "<was(VB, BE)>"}
  - {id: finite-forms, match: "<was(VBD, VBZ, BED, BEDZ, BEM, BER, BEZ, DO, DOD, DOZ, HV, HVD, HVZ)>"}
  - {id: ing-forms, match: "<was(VBG, BEG, HVG)>"}
  - {id: participles, match: "<was(VBN, BEN, HVN)>"}
  - id: marks
    match: <was(., ",", :, --, "(", ")", ``, '', ')>
  - {id: symbols, enabled: no}
  - {id: others, match: "<was(FW-, NIL)>"}
  - id: bare-do-and-have
    why: Brown has one tag for the infinitive and the present of "do" and "have".
    after: others
    match: (modal or infinitive-marker or was(DO, DOD, DOZ)) pronoun? adverb* <finite and was(DO, HV)>
    set: base
    examples:
      - Did/dod you/ppss have/hv/base lunch/nn ?/.
  - {id: to-as-preposition, enabled: no}
  - id: contracted-demonstratives
    why: In "that's", the demonstrative is the subject.
    match: <determiner and regex("(?i)^(that|this|these|those)['’]")>
    set: pronoun
    examples:
      - That's/dt+bez/AUX|PRON odd/jj
  - id: contracted-auxiliaries
    why: A verb that is contracted onto another word is an auxiliary, except in "there's".
    match: <verb and was(BEM, BER, BEZ, DO, DOD, DOZ, HV, HVD, HVZ) and regex("['’]")>
    unless: <was(BEZ) and starts(there)> | existential <was(BER, BEZ)>
    examples:
      - We've/ppss+hv/AUX|PRON eaten/vbn
