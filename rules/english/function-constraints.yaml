# Constraints that settle function words from their neighbours. They come first, because the
# constraints on open words lean on them.
format: 1
extends:
  - function-constraints/set-phrases.yaml
  - function-constraints/auxiliaries.yaml
  - function-constraints/determiners.yaml
  - function-constraints/prepositions.yaml
