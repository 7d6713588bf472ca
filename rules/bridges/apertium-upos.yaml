# Apertium's English readings in UPOS. Each reading of a word is bridged by itself.
format: 1
extends: bridges/ptb-upos
from: apertium
rules:
  - {id: nouns, match: "<was(n, abbr)>"}
  - id: names
    why: Apertium's dictionary has months, titles and the like as common nouns.
    match: <was(np, web) or noun and capitalised and not first and not regex("^[A-Z]{2,}$")>
    examples:
      - in/pr January/n/PROPN
  - {id: adjectives, match: <was(adj)>}
  - id: adverbs
    why: Apertium's adverbial conjunctions include some that UPOS calls adverbs.
    match: <was(adv, preadv) or was(cnjadv) and word(so, then, yet, therefore, however, thus)>
    examples:
      - so/cnjadv/ADV we/prn left/vblex
  - {id: wh-adverbs, match: "<was(adv) and was(itg, rel) or was(cnjadv) and word(when, whenever, where)>"}
  - {id: particles, match: "<was(adv) and word(up, down, out, off, in, on, over)>"}
  - {id: prepositions, match: <was(pr) or was(cnjsub) and word(than)>}
  - {id: subordinators, match: "<was(cnjsub, cnjadv) and untagged>", set: subordinator, after: prepositions}
  - {id: coordinators, match: <was(cnjcoo)>}
  - id: infinitive-markers
    why: Apertium calls every "to" a preposition.
    match: <was(pr) and word(to)> was(adv)* was(inf)
    examples:
      - to/pr/PART go/vblex inf
    not-examples:
      - to/pr/PART town/n
  - {id: genitives, match: <was(gen)>}
  - {id: determiners, match: <was(det)>}
  - {id: predeterminers, match: <was(predet)>}
  - {id: wh-determiners, enabled: no}
  - {id: pronouns, match: <was(prn)>}
  - {id: wh-pronouns, match: "<was(rel) and not was(adv) or was(prn) and was(itg)>"}
  - {id: possessives, match: "<was(det, adj) and was(pos)>"}
  - id: existentials
    why: Apertium calls every "there" an adverb.
    match: <was(adv) and word(there)> was(vaux, vbmod)? was(vbser)
    examples:
      - there/adv/PRON is/vbser time/n
  - {id: numbers, match: <was(num)>}
  - id: ordinals
    why: To UPOS an ordinal is an adjective.
    after: numbers
    match: <(number or determiner) and was(ord)>
    set: adjective
    examples:
      - the/det third/det ord/ADJ day/n
  - {id: interjections, match: <was(ij)>}
  - id: modals
    why: Apertium's modals include verbs such as "want" and "have to", which UPOS does not count.
    match: <was(vaux, vbmod) and not starts(want, hav, has, had, need, go, used)>
    examples:
      - can/vbmod/AUX go/vblex
    not-examples:
      - want/vbmod/AUX to/pr go/vblex
  - {id: base-forms, match: "<was(vblex, vbser, vbhaver, vbdo, vaux, vbmod) and not modal>"}
  - {id: finite-forms, match: "<base and was(pres, pri, past)>"}
  - {id: ing-forms, match: "<base and was(ger, pprs, subs)>"}
  - {id: participles, match: <base and was(pp)>}
  - {id: marks, match: "<was(sent, cm, guio, apos, lpar, rpar, lquest, lquot, rquot, quot)>"}
  - {id: symbols, match: "<was(mon, percent, sym)>"}
  - {id: others, enabled: no}
  - {id: to-as-preposition, enabled: no}
  - {id: demonstratives-alone, enabled: no}
  - id: have-as-auxiliary
    why: Apertium has its own tags for "have" and "do" as auxiliaries, and is taken at its word.
    match: <was(vbhaver, vbdo)>
    examples:
      - has/vbhaver/AUX gone/vblex
  - {id: do-as-auxiliary, enabled: no}
  - {id: do-alone, enabled: no}
