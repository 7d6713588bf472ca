# The English constraint grammar: `english-careful`, then heuristics that leave each word one role.
format: 1
name: english
extends:
  - english-careful
  - english/function-heuristics.yaml
  - english/heuristics.yaml
