# For `obvious difficulty`, where a text has no trees: a guess at each verb's complements from the
# UPOS tags after it, in English word order. A verb's frame is the set of roles that it ends with.
format: 1
name: verb-frames
language: en
from: upos
tagset: frames
roles: [object, second-object, particle, verbal, clause]

lists:
  particles: [up, down, out, "off", away, back]

rules:
  - id: clause
    why: A complementiser follows, or a new subject with its verb.
    match: >-
      <was(VERB)> was(ADV, PRON)? (was(SCONJ) and word(that, whether)
      | was(DET)? was(ADJ)* was(NOUN, PROPN, PRON)+ was(AUX))
    add: clause
    examples:
      - She/PRON said/VERB/clause that/SCONJ he/PRON left/VERB
  - id: object
    why: A noun group follows.
    match: >-
      <was(VERB) and not clause> (was(ADV) or in(particles))* was(DET, ADJ)*
      was(NOUN, PROPN, PRON, NUM)
    add: object
    examples:
      - She/PRON saw/VERB/object the/DET sea/NOUN
  - id: second-object
    why: A determiner after the first object starts another.
    match: <object> was(PRON, PROPN) was(DET)
    add: second-object
    examples:
      - Give/VERB/object|second-object him/PRON a/DET pen/NOUN
  - id: particle
    why: A particle follows, at once or after a pronoun.
    match: <was(VERB)> was(PRON)? in(particles)
    add: particle
    examples:
      - She/PRON gave/VERB/particle up/ADP
  - id: verbal
    why: An infinitive or a participle follows.
    match: <was(VERB)> (was(ADV, PRON)? was(PART) and word(to) | was(VERB))
    add: verbal
    examples:
      - She/PRON tried/VERB/verbal to/PART go/VERB
