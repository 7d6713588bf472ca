# Starting roles of function words.
format: 1

rules:
  - id: determiners
    why: These words can open a noun phrase.
    match: <in(determiners) or word(which, what, whatever, whichever)>
    add: determiner
    examples:
      - The/determiner cat ate every/determiner moth .

  - id: predeterminers
    why: A few more words are determiners only before an article.
    match: <word(such, quite, half)> article
    add: determiner
    examples:
      - It was such/determiner a mess .

  - id: possessives
    why: A possessive stands where an article would.
    match: <in(possessives)>
    add: possessive
    examples:
      - My/possessive feet hurt .

  - id: pronouns
    why: These words can stand for a whole noun phrase.
    match: <in(subject-pronouns, object-pronouns, reflexives, indefinites, other-pronouns)>
    add: pronoun
    examples:
      - She/pronoun saw something/pronoun .

  - id: relatives
    why: These pronouns open a relative clause or a question.
    match: <in(relatives)>
    add: relative
    examples:
      - Who/relative called ?

  - id: coordinators
    why: These words join equals.
    add: coordinator
    cases:
      - why: The conjunctions, and the words that announce them.
        match: <in(coordinators) or word(either, neither, both, plus)>
        examples:
          - It was cheap and/coordinator cheerful .
      - why: After a mark, "yet" means "but".
        match: punctuation <word(yet)>
        examples:
          - It is old , yet/coordinator it works .

  - id: subordinators
    why: These open a clause, and so does any preposition before an -ing form.
    add: subordinator
    cases:
      - why: The conjunctions, and the prepositions that can take a finite clause.
        match: >-
          <in(subordinators, clause-prepositions) or word(for, so, once)>
          | <word(than)> word(if)
        examples:
          - We left because/subordinator it rained .
      - why: The -ing form has a subject of its own. The heuristics choose this only after "with".
        match: >-
          <word(with, without, about, of)> (in(determiners, possessives)? untagged{1,2} | pronoun)
          (in(verbs+ing) and not in(noun-ings))
        examples:
          - We spoke about/preposition him leaving .
      - why: An opening "with" may bring in a clause.
        match: (start | comma) <word(with)>
        examples:
          - With/SCONJ the big old bus leaving , we ran .
      - why: A question may be the object.
        match: <in(prepositions) and not word(in, to, for, with, at, by, from)> word(what, who)
        examples:
          - It depends on/subordinator who left .
      - why: An -ing form or a question word comes next.
        match: >-
          <in(prepositions)> (ends(ly) | word(not))?
          (ends(ing) and not in(indefinites) | wh-adverb | word(whether))
        examples:
          - She left without/subordinator paying .

  - id: short-because
    why: Before a subject, "cause" is "because".
    match: (mark-or-start | pronoun | adverb) <word(cause)> (subject-pronoun | word(it, you, there))
    set: subordinator
    examples:
      - We left , cause/subordinator it rained .

  - id: prepositions
    why: These words can take a noun phrase as their object.
    match: <in(prepositions)>
    add: preposition
    examples:
      - Sit by/preposition the fire .

  - id: to
    why: '"To" also marks an infinitive, as do the ends of "gonna" and "gotta".'
    match: <word(to, na, ta)>
    add: infinitive-marker
    examples:
      - We want to/infinitive-marker leave .

  - id: modals
    why: The modals, with their short and negative forms.
    match: <in(modals)>
    add: modal
    examples:
      - You should/modal go .

  - id: auxiliaries
    why: Forms of "be", "have" and "do" can support another verb.
    match: <in(finite-be, nonfinite-be, have, do)>
    add: auxiliary
    examples:
      - She has/auxiliary gone .

  - id: genitives
    why: An apostrophe after a word may mark its owner.
    add: genitive
    cases:
      - why: The usual ending.
        match: not punctuation <word('s, ’s, s)>
        examples:
          - The cat 's/genitive dish is empty .
      - why: After an "s" the apostrophe stands alone.
        match: ends(s) <word(', ’)>
        examples:
          - The cats '/genitive dish is empty .

  - id: bare-s
    why: An "s" that has lost its apostrophe is "is", and after "let" it is "us".
    add: [auxiliary, pronoun]
    cases:
      - why: A short form follows its subject.
        match: (pronoun | relative) <word(s, m, re, r, d, v)>
        examples:
          - It s/auxiliary late .
      - why: >-
          "Let's" is "let us".
        match: word(let) <word('s, ’s, s)>
        examples:
          - Let 's/pronoun go .

  - id: but-the-preposition
    why: After "nothing" or "all", "but" means "except".
    match: word(nothing, anything, everything, all, none, everyone) <word(but)>
    add: preposition
    examples:
      - It is nothing but/preposition trouble .

  - id: negations
    why: UPOS gives "not" a class apart from the adverbs.
    match: <in(negations)>
    set: negation
    examples:
      - It is not/negation mine .

  - id: interjections
    why: These words stand outside the sentence.
    match: <in(interjections)>
    add: interjection
    examples:
      - Oh/interjection , it broke .

  - id: et-al
    why: '"Et al." is Latin.'
    match: <phrase(et al., et al)>
    set: other
    examples:
      - See Smith et/other al./other for more .

  - id: broken-off-words
    why: A few letters and a hyphen are a word that the speaker broke off.
    match: <regex("^\p{L}{1,3}-$")>
    set: interjection
    examples:
      - I wa-/interjection went home .

  - id: wh-adverbs
    why: These words are adverbs whether they ask a question or open a clause.
    match: <wh-adverb>
    set: adverb
    examples:
      - I know where/adverb it is .
