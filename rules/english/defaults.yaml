format: 1
rules:
  - {id: default-determiner, match: <determiner>, keep: determiner}
  - {id: default-possessive, match: <possessive>, keep: possessive}
  - {id: default-pronoun, match: <pronoun>, keep: pronoun}
  - {id: default-preposition, match: <preposition>, keep: preposition}
  - {id: default-subordinator, match: <subordinator>, keep: subordinator}
  - {id: default-number, match: <number>, keep: number}
  - {id: default-noun, match: <noun>, keep: noun}
