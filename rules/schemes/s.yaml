# Lyon and Brown's scheme 5: hypertags round the subject of each sentence.
format: 1
brackets: [subject]
rules:
  - id: subjects
    why: The subject comes ready-made, and gets hypertags when a rule brackets it.
    match: <inside(subject)+>
    bracket: main-subject
    examples:
      - Now [subject [main-subject the pump ] ] runs .
