# Lyon and Brown's scheme 3: hypertags round each determiner.
format: 1
from: upos
rules:
  - id: determiners
    why: Three symbols that always go together lower the entropy, and capture nothing.
    match: <was(DET)>
    bracket: determiner
    examples:
      - Open/VERB [determiner the/DET ] valve/NOUN
