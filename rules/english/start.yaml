# Starting roles: everything that a word could be, judged by its spelling and its neighbours.
format: 1
extends:
  - patterns.yaml
  - start/marks.yaml
  - start/function-words.yaml
  - start/open-words.yaml
  - start/second-uses.yaml
  - start/names.yaml
