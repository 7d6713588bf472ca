# Heuristics for open words. Likely frames come first; what is usual for a word counts only after.
format: 1
extends:
  - heuristics/verb-frames.yaml
  - heuristics/names.yaml
  - heuristics/adverbs-and-adjectives.yaml
  - heuristics/ing-forms.yaml
  - heuristics/noun-phrases.yaml
  - heuristics/main-verbs.yaml
  - heuristics/further-verbs.yaml
  - heuristics/last-verbs.yaml
  - heuristics/verb-forms.yaml
