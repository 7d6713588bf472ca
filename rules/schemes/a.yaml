# Lyon and Brown's scheme 2: hypertags in an arbitrary place.
format: 1
rules:
  - id: words-2-to-5
    why: These four words are no constituent, so bracketing them should capture nothing.
    match: start any <any any any any>
    bracket: arbitrary
    examples:
      - Check [arbitrary the oil level every ] day .
    not-examples:
      - Check [arbitrary the oil . ]
