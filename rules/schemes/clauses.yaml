# Embedded clauses, as in section 3 of Lyon and Brown: The shirt { he wants } is in the wash.
format: 1
language: en
from: upos
lists:
  relatives: [that, which, who, whom]
  subjects: [i, you, he, she, it, we, they]
rules:
  - id: relative-clauses
    why: After a noun, a relative pronoun opens a clause, which runs at least to its verb.
    match: >
      was(NOUN, PROPN) was(PUNCT)? <in(relatives) and was(PRON)
      (not was(AUX, VERB, PUNCT))* (was(AUX) was(AUX, PART, ADV)*)? was(AUX, VERB)>
    bracket: clause
    examples:
      - Pumps/NOUN [clause that/PRON leak/VERB ] are/AUX replaced/VERB
  - id: contact-clauses
    why: A noun with a subject pronoun straight after it shows a clause that has no relative.
    match: was(NOUN, PROPN) <in(subjects) was(AUX, PART, ADV)* was(AUX, VERB)>
    bracket: clause
    examples:
      - The/DET shirt/NOUN [clause he/PRON wants/VERB ] is/AUX dry/ADJ
