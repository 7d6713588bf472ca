# Starting roles of open words. Whatever can be a noun can be a verb, and the other way round.
format: 1

rules:
  - id: adverbs
    why: Listed adverbs, and words in -ly that are not listed as something else.
    add: adverb
    cases:
      - why: The word is listed, or ends in -ly.
        match: >-
          <(in(adverbs) and not word(neither))
          or (untagged and ends(ly) and not (listed-word or in(names)))>
        examples:
          - She never/adverb sings softly/adverb .
      - why: Informal spellings.
        match: <starts(sooo, tooo, veryy) or word(soo, fyi)>
        examples:
          - It is sooo/adverb good .

  - id: ing-forms
    why: An -ing form is a verb, or a noun made from one.
    match: <untagged and (in(verbs+ing) or (ends(ing) and not (listed-stem or in(names))))>
    set: [gerund, noun]
    examples:
      - They are singing/gerund .

  - id: ed-forms
    why: An -ed form is a past tense or a participle.
    match: <untagged and (in(weak-pasts) or (ends(ed) and not (listed-stem or in(names))))>
    set: [past, participle]
    examples:
      - She painted/past the door .

  - id: strong-pasts
    why: Irregular verbs have past tenses of their own.
    match: <in(strong-pasts, unchanging-verbs)>
    add: past
    examples:
      - He wrote/past a letter .

  - id: strong-participles
    why: Irregular verbs have participles of their own.
    match: <in(strong-participles, unchanging-verbs)>
    add: participle
    examples:
      - He has written/participle a letter .

  - id: known-names
    why: A word known as a name is one, even with no capital.
    match: <(untagged and in(names)) or exactly(US)>
    set: name
    examples:
      - we flew to boston/name .

  - id: s-forms
    why: A word in -s is a plural or a present tense.
    match: >-
      <untagged and (in(plurals) or in(nouns+s) or in(verbs+s)
      or (ends(s) and not ends(ss, us, is))) and not listed-word>
    set: [plural, present]
    examples:
      - She waters/present the plants/plural .

  - id: plain-forms
    why: Any other word is a noun or a plain verb, however rare it is as either.
    add: [noun, plain-verb]
    cases:
      - why: The word has no role yet, or is listed as a noun or verb beside its other roles.
        match: >-
          <untagged or (past-form and listed-stem) or (adverb and listed-stem)
          or word(well, like, will, can, might, must, mine, still)>
        examples:
          - They dog/present his life/noun .
          - I water/present the plants .
      - why: A few function words are nouns after an article.
        match: >-
          (article | word(human)) word(little, long)? <word(while, past, being, inside, outside)>
          | (article | word(another) | hyphen) <word(first, plus, up, out, over, off)>
          (word(of) | pause | word(in))
        examples:
          - We painted the inside/noun of it .

  - id: irregular-plurals
    why: A plural with no -s is no form of a verb.
    match: <in(plurals) and not ends(s) and not in(verbs)>
    remove: plain-verb
    examples:
      - The men/plural left .

  - id: verb-by-conversion
    why: Between a subject and an object, even a preposition or a name is a verb.
    match: >-
      (subject-pronoun | (start | subject-pronoun) word(you) | pronoun modal negation?)
      <(sure-particle or word(near, pretty) or name) and not capitalised>
      (in(articles, object-pronouns) | possessive | word(it))
    unless: (auxiliary | in(finite-be)) pronoun <any>
    set: plain-verb
    examples:
      - They down/present the beer and we jack/present it up .

  - id: noun-by-conversion
    why: Between an article and the end of its phrase, any open word can be a noun.
    match: >-
      (article | in(possessives) and not word(her, his)) in(adjectives)?
      <past-form or lower-case-name> (word(of) | break | comma)
    # Not for a regular -ed form.
    unless: <ends(ed)>
    add: noun
    examples:
      - He cut it with a saw/noun .

  - id: adjectives
    why: Listed adjectives, with their comparatives and superlatives.
    add: adjective
    cases:
      - why: The word is listed, or is a grade of a listed word.
        match: >-
          <in(adjectives) or in(participial-adjectives) or in(nationalities) or in(adjectives+est)
          or (in(adjectives+er) and open and not listed-stem)
          or word(united, near, later, earlier, cleaner, longer, only)>
        examples:
          - It is a bigger/adjective house .
      - why: After "be", "well" means "healthy".
        match: be <word(well)>
        examples:
          - She is well/adjective .

  - id: unknown-words
    why: A word in no list may also be an adjective, or a name typed with no capital.
    match: >-
      <noun and not (gerund or adjective or adverb or modal or pronoun or listed-stem
      or ends(tion, sion, ment, ness, ity, ism, ship))>
    add: [adjective, name]
    examples:
      - It was a frabjous/adjective day .

  - id: unknown-plurals
    why: A word in -s whose stem is in no list may be a name.
    match: >-
      <plural and not (in(nouns+s) or in(verbs+s) or in(plurals)
      or ends(tions, ments, ers, ings, ies))>
    add: name
    examples:
      - Blorviks/name smiled .

  - id: ed-adjectives
    why: >-
      A participle may be an adjective before a noun, or if it is made from no listed verb. The
      heuristics choose that only for some words, so most of these examples end as verbs.
    add: adjective
    cases:
      - why: It is made from no listed verb.
        match: <participle and ends(ed) and not in(verbs+ed)>
        examples:
          - The man is unshaved/adjective .
      - why: It stands before a noun.
        match: (start | noun-cue) adverb? <participle and not noun> common
        examples:
          - We ate some dried/participle fruit .
      - why: It is graded, or follows a verb such as "seem" or "get".
        match: >-
          (word(more, most, so, less, well) | in(linking-verbs)) <participle>
          | word(get, got, gets, getting) <word(rid)>
        examples:
          - He seems haunted/participle .
      - why: It ends a compound before a noun.
        match: hyphen <participial> common
        examples:
          - It is a sun - baked/VERB wall .
      - why: It is a graded predicate.
        match: >-
          be (adverb | word(all)) <participle> (mark-or-end | coordinator | word(to, with, about))
        examples:
          - We were deeply moved/participle .
      - why: An -ing form stands between an article and a noun.
        match: article-like <gerund> common
        examples:
          - It is a running/gerund joke .

  - id: graded-words
    why: Whatever follows "very" can be an adjective.
    match: in(intensifiers) <noun or participle>
    add: adjective
    examples:
      - It is very rock/adjective .
