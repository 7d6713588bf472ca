# Heuristics for function words: the likelier reading of whatever the constraints left open.
format: 1
extends:
  - function-heuristics/interjections.yaml
  - function-heuristics/auxiliaries.yaml
  - function-heuristics/determiners.yaml
  - function-heuristics/prepositions.yaml
  - function-heuristics/defaults.yaml
