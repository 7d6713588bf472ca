# Lyon and Brown's scheme 4: hypertags round each noun group.
format: 1
from: upos
rules:
  - id: noun-groups
    why: A noun group is a noun with the modifiers just before it, as in "mechanical stop lever".
    match: <was(ADJ, NOUN, PROPN)* was(NOUN, PROPN)>
    bracket: noun-group
    examples:
      - The/DET [noun-group mechanical/ADJ stop/NOUN lever/NOUN ] is/AUX red/ADJ
