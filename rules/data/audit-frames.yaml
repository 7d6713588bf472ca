# For `obvious audit`: sentences that force a role on whatever word fills the gap, `_`.
# Each takes the plain form of a word, and none has "a" or "an" before the gap. The verb frames
# differ in their cue: a subject, a modal, "to", "do" or an imperative.
VERB:
  - They _ his life .
  - We _ them every day .
  - I will _ it tomorrow .
  - You should not _ the others .
  - She decided to _ them again .
  - Did they _ it yesterday ?
  - Please _ it carefully .
  - They often _ in the evening .
NOUN:
  - The _ was there .
  - Her _ has gone .
  - I did not like the _ of it .
  - We talked about his _ for hours .
  - Every _ that we saw was different .
  - That was a good _ .
ADJ:
  - It was a very _ thing .
  - The room seemed too _ for us .
  - They are extremely _ .
  - How _ it is !
  - This one is more _ than that one .
  - She found a rather _ place .
