# The English constraint grammar: constraints, then heuristics that leave each word one role.
format: 1
name: english
extends:
  - english/start.yaml
  - english/function-constraints.yaml
  - english/constraints.yaml
  - english/near-certainties.yaml
  - english/function-heuristics.yaml
  - english/heuristics.yaml
