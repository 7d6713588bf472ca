# Constraints on open words. They ask what the sentence leaves room for, never what is usual for
# the word itself.
format: 1

# Where only a verb can stand.
rules:
  - id: verb-after-modal
    why: A modal, or "do" with "not", is followed by an infinitive.
    match: >-
      (only(modal) | in(do) negation | only(infinitive-marker)) (only(adverbial))* <infinitive and
      not adverb>
    unless: (start | punctuation) modal <any>
    keep: infinitive
    examples:
      - You should bottle/infinitive it .
  - id: verb-after-inversion
    why: In a question the subject comes between the two.
    match: >-
      (only(modal) | in(do) and only(auxiliary)) negation? (in(subject-pronouns) or word(you, it))
      only(adverbial)* <infinitive and not (adverb or interjection)>
    keep: infinitive
    examples:
      - Can you book/infinitive a room ?
  - id: verb-after-subject
    why: A subject pronoun is followed by its verb.
    match: >-
      (in(subject-pronouns) | (start | only(subordinator) | in(wh-adverbs)) word(you, it) |
      word(who)) only(adverb)* <tensed and not (adverb or auxiliary or modal)>
    unless: (auxiliary | modal) negation? pronoun adverb* <any> | name word(i) <any>
    keep: tensed
    examples:
      - They ship/present grain .
  - id: participle-after-have
    why: The auxiliary "have" is followed by a participle.
    match: (in(have) and only(auxiliary)) pronoun? adverbial* <participle>
    keep: participle
    examples:
      - We have finished/participle .
  - id: verb-before-object
    why: Only a verb or a preposition takes an object pronoun.
    match: >-
      <verb and not (preposition or auxiliary or adverb or interjection)> (in(object-pronouns) or
      word(yourself, themselves, myself))
    keep: verb
    examples:
      - Phone/imperative me .

  # Where no verb can stand.
  - id: no-verb-after-specifier
    why: A word that opens a noun phrase is not followed by a finite or plain verb.
    match: (in(articles) | only(possessive, genitive) | word(every, no, any)) in(quotes)? <verb>
    remove: [plain-verb, past]
    examples:
      - We took a walk/noun .
  - id: no-verb-after-preposition
    why: Nor is a preposition.
    match: (only(preposition) and not in(particles) | word(in, on)) <verb>
    remove: [plain-verb, past]
    examples:
      - He is at work/noun .
  - id: no-verb-after-be
    why: Nor is "be".
    match: (in(finite-be, nonfinite-be) and not genitive) only(adverbial)* <verb>
    remove: [plain-verb, past]
    examples:
      - It is work/noun .
  - id: no-verb-in-name
    why: A capital in the middle of a clause is no plain verb.
    match: >-
      (not (punctuation or capitalised or symbol or number or infinitive-marker or interjection))
      <capitalised and name> | nominal <capitalised and name> not (specifier or pronoun)
    remove: plain-verb
    examples:
      - We met Mark/name .
  - id: no-verb-before-finite
    why: A word just before a modal or a finite "be" is the end of its subject.
    match: <plain-verb> (only(modal) | word(is, are, was, were, has))
    unless: (pronoun | infinitive-marker | relative) adverbial* <any>
    remove: plain-verb
    examples:
      - The dog walks/plural are long .
  - id: infinitive-needs-support
    why: An infinitive needs "to", a modal, "do", a verb such as "let", or a conjunction.
    match: <infinitive>
    unless: >-
      (infinitive-marker | modal | in(do) | word(help, helps, helped, go, come, better, rather,
      than, why, not)) (adverbial | in(quotes) | word(all, both, please))* <any> | (in(causatives)
      and not in(have) | (start | punctuation | relative | in(wh-adverbs) | coordinator) (modal |
      in(do)) negation?) (specifier* adjective* nominal+ | pronoun | determiner) (adverbial |
      word(please))* <any> | (infinitive-marker | modal | in(do)) any+ (coordinator | word(",", /))
      adverb* <any>
    remove: infinitive
    examples:
      - The garden wall/noun fell .
  - id: imperative-opens-clause
    why: An imperative opens its clause.
    match: <imperative>
    unless: >-
      (start | punctuation and not word(-) | interjection | coordinator | word(so, then, just) |
      start (number | symbol | punctuation)) (adverb | interjection)* <any>
    remove: imperative
    examples:
      - A stone wall/noun fell .
  - id: plain-present-needs-plural
    why: A present tense with no -s needs a plural subject before it.
    match: <present and (noun or not ends(s)) and not auxiliary>
    unless: >-
      (plural | pronoun and not word(it, he, she, this) | relative | number | word(all, both, some,
      many, most, few) | in(adverbs) and adjective) (adverb | word(all, both) | word(",", ")"))*
      <any> | (plural | in(subject-pronouns) | word(you)) any* (coordinator | word(",")) adverb*
      <any> | (plural preposition | coordinator) specifier? adjective* nominal+ adverb* <any> |
      word(the) adjective <any> specifier | start adverb* <any>
    remove: present
    examples:
      - A garden wall/noun fell .
  - id: s-present-needs-singular
    why: A present tense in -s needs a singular subject before it.
    match: <present and plural>
    unless: >-
      (noun | name | pronoun | relative | number | gerund | word(each) | word(",", ")") | in(quotes)
      | coordinator | start) adverb* <any> | (noun | name) preposition specifier? adjective*
      nominal* plural <any>
    remove: present
    examples:
      - We saw some walls/plural .
  - id: one-word-subject
    why: After an article and an adjective the noun is still to come, unless an object follows.
    match: >-
      (in(articles) | only(possessive)) adverb? (in(adjectives) and not in(nouns) | only(number))
      <plain-verb> not (specifier or pronoun)
    remove: plain-verb
    examples:
      - It was a long walk/noun home .
  - id: no-verb-before-of
    why: After a determiner and its modifiers, a word before "of" ends the phrase.
    match: (start | specifier | adjective | number) <plain-verb and common> word(of)
    remove: plain-verb
    examples:
      - Two cups/plural of tea .
  - id: no-past-after-auxiliary
    why: After "be" or "have", an -ed form is no past tense.
    match: only(auxiliary) adverbial* <past and participle>
    remove: past
    examples:
      - It was not painted/participle .
  - id: gerund-with-object
    why: An -ing form that takes an object is a verb.
    match: <gerund> (in(articles) | possessive | word(it, them, this, these, some, you))
    unless: (specifier | adjective) <any>
    keep: gerund
    examples:
      - He likes painting/gerund the fence .
  - id: progressive
    why: After "be", an -ing form is a verb or an adjective.
    match: (in(finite-be, nonfinite-be) and only(auxiliary)) pronoun? adverbial* <gerund>
    remove: noun
    examples:
      - She is painting/gerund .
  - id: ing-noun
    why: Between an article and "of", an -ing form is a noun.
    match: (in(articles) | only(possessive)) adjective? <gerund> (word(of) | end | in(breaks))
    remove: gerund
    examples:
      - The painting/noun of the fence took days .

  # Nouns and adjectives.
  - id: graded-adjective
    why: '"Very" and its like are followed by an adjective or an adverb.'
    match: (in(intensifiers) | word(how, so, as) and only(adverb)) <adjective or adverb>
    keep: [adjective, adverb]
    examples:
      - It is very light/adjective .
  - id: bare-predicate
    why: An adjective after "be", with no article, is an adjective.
    match: >-
      (in(finite-be, nonfinite-be) and not genitive | in(linking-verbs)) adverbial* <in(adjectives)
      or in(participial-adjectives) or in(adjectives+er) and adjective>
    remove: [noun, plain-verb]
    examples:
      - The soup is cold/adjective .
  - id: adjective-before-noun
    why: An adjective before a word that must be a noun modifies it.
    match: >-
      (specifier | preposition | verbal | number) adverb? <(in(adjectives) and not in(nouns))+>
      only(nominal, adjective)
    remove: [noun, plain-verb]
    examples:
      - It is a brown/adjective dog .
  - id: adjective-needs-article
    why: An adjective serves as a singular noun only after a determiner or a preposition.
    match: <in(adjectives) and not in(nouns)>
    unless: (specifier | only(preposition)) adjective* <any> not (common or adjective)
    remove: noun
    examples:
      - We want fresh/adjective bread .
  - id: no-adverb-before-noun
    why: No adverb stands between an article and its noun.
    match: (in(articles) | only(possessive)) <adverb> (only(nominal, plain-verb) | word(of))
    remove: adverb
    examples:
      - It is a fast/adjective car .
  - id: capital-in-clause
    why: >-
      A capital that opens a sentence marks no name on an adjective or a verb form with no capital
      next.
    match: >-
      start in(quotes)? <name and (in(adjectives) or in(verbs+ed) or in(verbs+ing) or in(verbs) and
      not in(nouns))> not capitalised
    remove: name
    examples:
      - Fresh/adjective bread is good .
  - id: unknown-capital
    why: In the middle of a clause, a capital on a word in no list marks a name.
    match: >-
      not (punctuation and not word(",", -, "(")) <capitalised and name and not (in(nouns) or
      in(verbs) or in(adjectives) or in(nouns+s) or in(nationalities) or gerund or participle or
      ends(ian, ese, ic, al, tion, ions, ment))>
    keep: name
    examples:
      - We met Zorbin/name .
