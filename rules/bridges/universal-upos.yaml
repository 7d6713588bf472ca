# The 12 universal tags in UPOS. They lack several of its distinctions, which are made here from
# the words. To avoid these guesses, score with --tagset universal.
format: 1
extends: bridges/ptb-upos
from: universal
lists:
  modals: [
    can, ca, cannot, could, may, might, must, ought, shall, should, will, wo, would, "'ll", "’ll",
    "'d", "’d"]
  possessives: [my, your, his, her, its, our, their, whose]
  interjections: [ah, hello, hey, hi, lol, "no", oh, ok, okay, please, uh, um, well, wow, yeah, "yes"]
rules:
  - {id: nouns, match: <was(NOUN)>}
  - id: names
    why: A capital marks a name, unless it is there only because a sentence starts.
    match: <noun and capitalised and not first> | <noun and capitalised> (was(NOUN) and capitalised)
    examples:
      - Ann/NOUN/PROPN Lee/NOUN/PROPN sings/VERB
    not-examples:
      - Cats/NOUN/PROPN sing/VERB
  - {id: adjectives, match: <was(ADJ)>}
  - {id: adverbs, match: <was(ADV)>}
  - {id: wh-adverbs, match: "<was(ADV) and word(how, when, where, why)>"}
  - {id: particles, match: <was(PRT)>}
  - {id: prepositions, match: <was(ADP)>}
  - {id: coordinators, match: <was(CONJ)>}
  - {id: infinitive-markers, match: "<was(PRT) and word(to, ta, na)>"}
  - id: genitives
    match: <was(PRT) and word('s, ’s, s, ', ’)>
  - {id: determiners, match: <was(DET)>}
  - {id: predeterminers, match: "<was(PRT) and word(all, half, such, quite)>"}
  - {id: wh-determiners, match: "<was(DET) and word(which, what, whatever, whichever)>"}
  - {id: pronouns, match: <was(PRON)>}
  - {id: wh-pronouns, match: "<was(PRON) and word(who, whom, what)>"}
  - {id: possessives, match: "<was(PRON, DET) and in(possessives)>"}
  - {id: existentials, match: "<was(DET, PRT, PRON) and word(there)>"}
  - {id: numbers, match: <was(NUM)>}
  - {id: interjections, match: "<was(X, PRT) and in(interjections)>"}
  - {id: modals, match: <was(VERB) and in(modals)>}
  - {id: base-forms, match: <was(VERB) and untagged>}
  - id: finite-forms
    why: A verb's form is guessed from its ending, or from a subject before it.
    match: <base and (in(be) or in(have) or in(do) or ends(s, ed)) and not word(be)> | in(subjects) adverb* <base>
    examples:
      - she/PRON went/VERB/finite
  - {id: ing-forms, match: "<verb and regex(\"(?i)[aeiouy].*ing$\")>"}
  - id: participles
    why: A verb straight after "have" is its participle.
    match: in(have) (was(ADV) or in(subjects) or word(you))* <verb and not ing> | <verb and word(been)>
    examples:
      - has/VERB gone/VERB/participle
  - {id: marks, match: <was(.)>}
  - id: symbols
    why: The universal maps put symbols under X.
    match: <was(X) and regex("^[\p{S}\p{P}]+$")>
    examples:
      - 2/NUM +/X/SYM 2/NUM
  - {id: others, match: <was(X) and untagged>}
