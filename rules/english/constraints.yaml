# Constraints on open words. They ask what the sentence leaves room for, never what is usual for
# the word itself.
format: 1

# Where only a verb can stand.
rules:
  - id: verb-after-modal
    why: A modal, or "do" with "not", is followed by an infinitive.
    match: >-
      (only(modal) | in(do) negation | only(infinitive-marker)) (only(adverbial))* <infinitive and
      not (adverb or auxiliary and in(get))>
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
    unless: (auxiliary | modal) negation? pronoun adverb* <any> | name word(i) <any> | <word(guys)>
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
  - id: verb-before-its-object
    why: >-
      After a subject or at the start of a clause, a word with an article or a possessive next is a
      verb.
    match: >-
      (start | only(interjection, relative) | word(please, to, you, it) | only(plural))
      only(adverb)* <verb and not (adjective or adverb or preposition or auxiliary or modal or
      in(time-nouns) or interjection)> (in(articles) | only(possessive))
    keep: verb
    examples:
      - Water/imperative the plants .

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
    match: >-
      (in(finite-be, nonfinite-be) and only(auxiliary, present) and not word('s, ’s))
      only(adverbial)* <verb and not word(gon)>
    unless: in(do) any <any>
    remove: [plain-verb, past]
    examples:
      - It is work/noun .
  - id: no-verb-in-name
    why: A capital in the middle of a clause is no plain verb.
    match: >-
      (not (punctuation or capitalised or symbol or number or infinitive-marker or interjection))
      <capitalised and name>
      | nominal <capitalised and name> not (specifier or pronoun)
    unless: <regex("^\p{Lu}{3,}$")>
    remove: plain-verb
    examples:
      - We met Mark/name .
  - id: no-verb-before-finite
    why: A word just before a modal or a finite "be" is the end of its subject.
    match: >-
      <plain-verb and not capitalised> (only(modal) | word(is, are, was, were, has))
      | <plain-verb> word('s, ’s)
      | (specifier | preposition | adjective) <plain-verb> word(-)
    unless: (pronoun | infinitive-marker | relative) adverbial* <any> | <word(let)>
    remove: plain-verb
    examples:
      - The dog walks/plural are long .
  - id: infinitive-needs-support
    why: An infinitive needs "to", a modal, "do", a verb such as "let", or a conjunction.
    match: <infinitive>
    unless: >-
      (infinitive-marker | modal | in(do) | word(help, helps, helped, go, come, better, rather,
      than, why, not)) (adverbial | in(quotes) | word(all, both, please))* <any>
      | (in(causatives) and not in(have) | (start | punctuation | relative | in(wh-adverbs) |
      coordinator) (modal | in(do)) negation?) (specifier* adjective* nominal+ | pronoun |
      determiner) (adverbial | word(please))* <any>
      | (infinitive-marker | modal | in(do)) any+ (coordinator | word(",", /)) adverb* <any>
      | in(do) (word(it, this, that) | specifier? adjective* nominal+) adverb? <in(verbs)>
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
      <any>
      | (plural | in(subject-pronouns) | word(you)) any* (coordinator | word(",")) adverb* <any>
      | (plural (preposition specifier? adjective* nominal+)* preposition | coordinator) specifier?
      adjective* nominal+ adverb* <any>
      | plural (relative | participle | gerund) (not punctuation)+ <any> (specifier | pronoun |
      word(that, to))
      | word(the) adjective <any> specifier
      | start adverb* <any>
      | <word(gon, wan)>
      | <any> (in(articles) | only(possessive) | in(object-pronouns))
      | <in(verbs) and not in(nouns) or in(verbs-first)>
    remove: present
    examples:
      - A garden wall/noun fell .
  - id: s-present-needs-singular
    why: A present tense in -s needs a singular subject before it.
    match: <present and plural>
    unless: >-
      (noun | name | pronoun | relative | number | gerund | word(each) | word(",", ")") | in(quotes)
      | coordinator | start) adverb* <any>
      | (noun | name) preposition specifier? adjective* nominal* plural <any>
      | <any> (specifier | pronoun)
      | <in(verbs+s) and not in(nouns+s)>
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
  - id: no-verb-in-fragment
    why: A hyphen joins a word to a compound, and a figure counts it.
    match: >-
      not punctuation word(-) <plain-verb> not (specifier or pronoun)
      | (not (nominal or punctuation)) only(number) <plural and present> not (specifier or pronoun)
    remove: plain-verb
    examples:
      - We waited ten minutes/plural .
  - id: no-second-verb
    why: >-
      In the object of a verb that has its subject, no second verb follows with no clause to open.
    match: >-
      (in(subject-pronouns) | start word(it, this, there)) (only(modal, auxiliary, adverbial))*
      (only(verb, auxiliary) and not (in(causatives, reporting-verbs, reported) or
      in(reporting-verbs+s) or in(reporting-verbs+ed))) (only(specifier, adjective, number,
      preposition) | common | name)* (common | name | only(adjective, number)) <plain-verb> (end |
      in(breaks) | word(of))
    remove: plain-verb
    examples:
      - We fixed the garden walls/plural .
  - id: no-verb-in-list
    why: A word joined to a noun, at the end of a phrase, is a noun.
    match: >-
      only(nominal) (coordinator | word(",")) <plain-verb> (word(",", of) | only(modal, auxiliary))
    remove: plain-verb
    examples:
      - We packed the tent , rope/noun , and a map .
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
    match: >-
      (in(intensifiers) and not word(pretty, rather) | word(how, so, as) and only(adverb))
      <(adjective or adverb) and not modal>
    keep: [adjective, adverb]
    examples:
      - It is very light/adjective .
  - id: bare-predicate
    why: An adjective after "be", with no article, is an adjective.
    match: >-
      (in(finite-be, nonfinite-be) and not genitive | in(linking-verbs)) adverbial* <in(adjectives)
      or in(participial-adjectives) or in(adjectives+er) and not in(nouns)>
    unless: <word(kind, fun)>
    remove: [noun, plain-verb]
    examples:
      - The soup is cold/adjective .
  - id: adjective-before-noun
    why: An adjective before a word that must be a noun modifies it.
    match: >-
      (start | specifier | preposition | verbal | number | punctuation | coordinator) adverb?
      <((in(adjectives) or in(adjectives+est) or in(nationalities)) and not in(nouns) and not
      in(verbs))+> (only(nominal, adjective) | in(nouns) and not in(verbs))
      | specifier adverb? <in(adjectives) and not in(nouns)> only(nominal, adjective)
    remove: [noun, plain-verb]
    examples:
      - It is a brown/adjective dog .
  - id: adjective-in-series
    why: A word joined to an adjective, with no object after it, is no verb.
    match: >-
      only(adjective) (coordinator | word(",")) adverb* <adjective and in(adjectives)> not
      (specifier or pronoun)
      | start <adjective and in(adjectives) and not in(verbs)> (nominal | adjective | punctuation)
    remove: plain-verb
    examples:
      - It is small and cheap/adjective .
  - id: no-noun-after-adverb
    why: An adverb after a subject or a conjunction leads to a verb or an adjective, not to a noun.
    match: >-
      (head | coordinator | relative | only(auxiliary, modal)) (only(adverb) and not (in(wh-adverbs)
      or word(just, only, even, also, especially, particularly, mostly, mainly, here, there, now,
      then, so, maybe, perhaps, later, again, ago, too, else, together, away))) <common and verb and
      not in(time-nouns)>
    remove: common
    examples:
      - The river slowly floods/present .
  - id: no-noun-after-relative
    why: After a noun and "which" or "that", a word with a complement is the clause's verb.
    match: >-
      nominal word(",")? word(which, that) <present and common> (specifier | pronoun |
      infinitive-marker)
    remove: common
    examples:
      - It is a rule that guards/present the gate .
  - id: gerund-with-complement
    why: With no determiner before it, an -ing form before an adverb, "to" or "that" is a verb.
    match: >-
      (start | punctuation | only(preposition, subordinator, verb, adverb, pronoun)) <gerund and not
      in(noun-ings)> (word(to, that, up, out, for, at, with, about, on, from) | only(adverb) |
      adjective | number | specifier | pronoun)
    remove: noun
    examples:
      - We kept looking/gerund for it .
  - id: adjective-needs-article
    why: An adjective serves as a singular noun only after a determiner or a preposition.
    match: <in(adjectives) and not in(nouns)>
    unless: >-
      (specifier | only(preposition)) (adjective | nominal | word(-))* <any> not (common or
      adjective)
      | (specifier | only(preposition)) (adjective | nominal)* <any> end
    remove: noun
    examples:
      - We want it fresh/adjective .
  - id: no-adverb-before-noun
    why: No adverb stands between an article and its noun.
    match: (in(articles) | only(possessive)) <adverb> (only(nominal, plain-verb) | word(of))
    remove: adverb
    examples:
      - It is a fast/adjective car .
  - id: adjective-in-phrase
    why: Nor between any determiner or preposition and a noun.
    match: >-
      (only(specifier, adjective, preposition, verb) | start | word('s)) <adverb and adjective and
      not in(degree-words)> (common and not (adjective or gerund or in(time-nouns) or in(verbs)))
      | (only(specifier, adjective) | only(preposition)) <adverb and adjective> (common and not
      (adjective or gerund))
      | in(finite-be, nonfinite-be) adverbial* <adjective and in(flat-adverbs)> (end | in(breaks) |
      word(",") | coordinator | word(to, for, with))
    remove: adverb
    examples:
      - We met in late/adjective summer .
  - id: capital-in-clause
    why: >-
      A capital that opens a sentence marks no name on an adjective or a verb form with no capital
      next.
    match: >-
      start in(quotes)? <name and (in(adjectives) or in(verbs+ed) or in(verbs+ing) or in(verbs) and
      not in(nouns))> not capitalised
    unless: <any> (punctuation | end | genitive)
    remove: name
    examples:
      - Fresh/adjective bread is good .
  - id: unknown-capital
    why: In the middle of a clause, a capital on a word in no list marks a name.
    match: >-
      not (punctuation and not word(",", -, "(")) <capitalised and name and not (in(nouns) or
      in(verbs) or in(adjectives) or in(nouns+s) or in(nationalities) or gerund or participle or
      in(plurals) or in(adjectives+est) or adverb or ends(ian, ese, ic, al, tion, ions, ment, ers,
      ive, ist) or regex("^\p{Lu}+s?$|\P{L}"))>
    unless: >-
      (specifier | number | adjective) capitalised* <any> not capitalised
      | (capitalised and (common and (in(nouns) or in(verbs)) or adjective and in(adjectives)))
      <any>
      | <any> (capitalised and in(nouns))
      | <plural and ends(s)> not capitalised
    keep: name
    examples:
      - We met Zorbin/name .
  - id: name-beside-name
    why: Beside a word that must be a name, an unlisted capital is no adjective or verb.
    match: >-
      <capitalised and name and not (in(adjectives) or in(verbs) or in(nationalities) or in(verbs+s)
      or gerund or participle or adverb or interjection or modal or ends-in(adjective-endings))>
      (only(name) | end | punctuation | genitive | only(auxiliary, modal, coordinator, preposition))
    keep: [name, noun, plural]
    examples:
      - Zorbin/name , come here .
  - id: unlisted-adjective-needs-place
    why: A new word is an adjective only before a noun, or after a verb, an adverb or a conjunction.
    match: >-
      <adjective and noun and not (in(adjectives) or in(nationalities) or in(adjectives+er) or
      in(adjectives+est) or gerund or ends-in(adjective-endings) or ends(th))>
    unless: >-
      <any> (word(-, ",") | coordinator)? (common | adjective)
      | (auxiliary | adverb | negation | in(linking-verbs) | adjective (coordinator | word(",")))
      <any>
      | start <any>
    remove: adjective
    examples:
      - We fed the wug/noun .
  - id: lower-case-name-needs-place
    why: A word with no capital is no name after "a", or if it has an adjective's ending.
    match: >-
      (word(a, an) | possessive | in(intensifiers) | only(infinitive-marker, modal)) <name and not
      capitalised>
      | <name and not capitalised and (ends-in(adjective-endings) or regex("-"))>
    remove: name
    examples:
      - We saw a wug/noun .
