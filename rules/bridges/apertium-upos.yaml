# Apertium's English readings in UPOS. Each reading of a word is bridged by itself.
format: 1
extends: bridges/ptb-upos
from: apertium
rules:
  - {id: nouns, match: "<was(n, abbr)>"}
  - {id: names, match: "<was(np, web)>"}
  - {id: adjectives, match: <was(adj)>}
  - {id: adverbs, match: "<was(adv, preadv)>"}
  - {id: wh-adverbs, match: "<was(adv) and was(itg, rel)>"}
  - {id: particles, enabled: no}
  - {id: prepositions, match: <was(pr)>}
  - {id: subordinators, match: "<was(cnjsub, cnjadv)>", set: subordinator, after: prepositions}
  - {id: coordinators, match: <was(cnjcoo)>}
  - {id: infinitive-markers, match: <was(pr) and word(to)>}
  - {id: genitives, match: <was(gen)>}
  - {id: determiners, match: <was(det)>}
  - {id: predeterminers, match: <was(predet)>}
  - {id: wh-determiners, enabled: no}
  - {id: pronouns, match: <was(prn)>}
  - {id: wh-pronouns, match: "<was(rel) and not was(adv) or was(prn) and was(itg)>"}
  - {id: possessives, match: "<was(det, adj) and was(pos)>"}
  - {id: existentials, enabled: no}
  - {id: numbers, match: <was(num)>}
  - {id: interjections, match: <was(ij)>}
  - {id: modals, match: "<was(vaux, vbmod)>"}
  - {id: base-forms, match: "<was(vblex, vbser, vbhaver, vbdo)>"}
  - {id: finite-forms, match: "<base and was(pres, pri, past)>"}
  - {id: ing-forms, match: "<base and was(ger, pprs, subs)>"}
  - {id: participles, match: <base and was(pp)>}
  - {id: marks, match: "<was(sent, cm, guio, apos, lpar, rpar, lquest, lquot, rquot, quot)>"}
  - {id: symbols, match: "<was(mon, percent, sym)>"}
  - {id: others, enabled: no}
