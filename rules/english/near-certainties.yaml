# Choices that are nearly always right. Unlike the constraints, they ask what is usual for a word.
format: 1
extends:
  - near-certainties/function-words.yaml
  - near-certainties/open-words.yaml
