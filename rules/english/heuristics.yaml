# Heuristics for open words. Likely frames come first; what is usual for a word counts only after.
format: 1

# Frames that call for a verb.
rules:
  - id: infinitive-after-to
    why: Once "to" is settled, so is its verb.
    match: infinitive-marker only(adverbial)* <infinitive and not (adverb and not in(verbs))>
    keep: infinitive
    examples:
      - They stopped to rest/infinitive .
  - id: no-verb-in-phrase
    why: Once determiners and prepositions are settled, no finite verb follows them.
    match: >-
      (only(specifier) and not word(all, both, each, some) | preposition and not in(particles))
      <verb>
    remove: [plain-verb, past]
    examples:
      - We drove to town/noun .
  - id: verb-before-article
    why: A word that can be a verb and has an object after it is one.
    match: >-
      <(plain-verb or past or participle or gerund) and not adverb> (in(articles) | possessive |
      word(it, you, this, these, those, some, any) | in(indefinites))
    unless: >-
      <any> specifier adjective? in(time-nouns) | <(adjective and not in(verbs) and not participle)
      or in(time-nouns)> | (specifier | preposition) (adjective | nominal)* <common and not
      (in(verbs) or in(verbs+s) or gerund)> (specifier adjective* nominal+ | pronoun) (modal |
      auxiliary | past) | <common and not gerund> word(you, it) (finite) | specifier <any> | <plural
      and not in(verbs+s)> word(this, you, it, these, some, any)
    keep: verb
    examples:
      - Dogs shadow/present their owners .
  - id: verb-after-pronoun
    why: After a pronoun that can be a subject comes its verb.
    match: >-
      (word(you, it) | relative | only(pronoun) and (in(demonstratives) or in(indefinites)))
      only(adverb)* <(tensed or infinitive) and not (adverb or adjective and not in(verbs))>
    unless: >-
      (in(two-object-verbs) | preposition | word(thank)) word(you, it) <common and not
      in(verbs-first)> | in(indefinites) <in(nouns) and not in(verbs)>
    keep: [tensed, infinitive]
    examples:
      - It rains/present .

  # Names.
  - id: nationality
    why: A word for a nation or a faith is an adjective.
    match: <in(nationalities)>
    unless: word(in, speak, a, an) <any> (end | punctuation | preposition)
    keep: adjective
    examples:
      - She likes French/adjective cheese .
  - id: adjective-in-name
    why: UPOS keeps an adjective in a name as an adjective.
    match: >-
      <capitalised and adjective and (in(adjectives) and not in(nouns) or word(united, general,
      public) or ends(ical, ional, ous, ial))>
    unless: (in(titles) | in(names)) <any> not capitalised
    keep: adjective
    examples:
      - We joined the National/adjective Trust .
  - id: shouting
    why: A common word in capitals throughout is only stressed.
    match: >-
      <regex("^\p{Lu}{3,}$") and (in(nouns) or in(verbs) or in(nouns+s) or in(verbs+s) or
      in(verbs+ed) or in(verbs+ing) or adverb)> | <word(pm, tv, ceo, pc, cd, dvd, id, ok, ps)>
    remove: name
    examples:
      - This is a SCAM/noun .
  - id: capital-name
    why: A capital in the middle of a clause marks a name, as does one before another name.
    match: >-
      (not punctuation | not first and word(",", -, /, "(") | not punctuation in(quotes))
      <capitalised and name> | <capitalised and name and not (in(verbs) and not in(nouns) or
      in(verbs-first))> (capitalised and name)
    unless: >-
      start (capitalised and adjective and not name) <in(nouns) or in(nouns+s)> | start number <any>
      | <in(verbs+ed)> | word(",") <only(name, verb)>
    keep: name
    examples:
      - We met Baker/name at Union/name Station/name .
  - id: unknown-name
    why: At the start of a sentence, so does a capital on a word in no list.
    match: >-
      <capitalised and name and not (in(nouns) or in(verbs) or in(adjectives) or in(nouns+s) or
      in(verbs+s) or in(plurals) or in(adjectives+er) or in(adjectives+est) or gerund or participle
      or past or adverb or ends(tion, tions, ment, ments, ness, ity, ous, ful, ive, able, ical, ers,
      ists))>
    keep: name
    examples:
      - Zorbin/name smiled .
  - id: not-a-name
    why: No other word is a name.
    match: <name>
    remove: name
    examples:
      - Bread/noun is cheap .

  # Adverbs and adjectives.
  - id: degree-adverb
    why: Before an adjective or an adverb, these words give its degree.
    match: >-
      <in(degree-words) or word(pretty, real, super, far, way, well, only)> (in(adjectives) and not
      in(nouns) | only(adverb) | in(participial-adjectives) | participle | adjective and
      ends-in(adjective-endings)) | <word(right)> (word(now, here, there, away) | preposition)
    unless: in(articles) <word(only, real)>
    keep: adverb
    examples:
      - It is more/adverb useful .
  - id: quantity-adjective
    why: Before a noun, "of" or "than" they are adjectives.
    match: >-
      <in(degree-words) or word(enough)> (common | word(of, than)) | (preposition | in(have))
      <in(degree-words) or word(enough)>
    keep: adjective
    examples:
      - We need more/adjective time .
  - id: attributive
    why: Inside a noun phrase, an adverb gives way to an adjective.
    match: >-
      only(specifier) <adverb and adjective> | <adverb and adjective and not word(only)> (common and
      (in(nouns) or in(nouns+s)) and not in(verbs-first))
    keep: adjective
    examples:
      - It was the only/adjective way .
  - id: predicative
    why: After "be" and verbs like it, too.
    match: >-
      (in(finite-be, nonfinite-be) | in(linking-verbs)) adverbial* <adverb and adjective and not
      (in(degree-words) or word(only, first))>
    unless: <any> (participle | gerund)
    keep: adjective
    examples:
      - The test was hard/adjective .
  - id: back-the-noun
    why: After a determiner, "back" and "home" are nouns.
    match: >-
      (only(specifier) | word(at, from, of)) adjective? <word(back, well, home)> not (participle or
      word(-))
    keep: noun
    examples:
      - My back/noun hurts .
  - id: usual-adverb
    why: Otherwise a usual adverb is an adverb, and any other is one after a verb.
    match: >-
      <in(adverbs) or ends(ly) and not in(adjectives)> | (only(verb) and not in(linking-verbs))
      pronoun? in(intensifiers)? <adverb and not word(good, great, free, sure, full, kind, sort,
      due, open, clear, clean, little)> (end | punctuation | preposition | coordinator)
    keep: adverb
    examples:
      - He came back/adverb late .
  - id: not-an-adverb
    why: No other word is an adverb.
    match: <adverb>
    remove: adverb
    examples:
      - Good/adjective work .
  - id: usual-participial-adjective
    why: Some participles are mostly adjectives, unless they have a subject, an object or an agent.
    match: <adjective and (in(participial-adjectives) or participle and (starts(un) or regex("-")))>
    unless: (head | relative) adverb* <past> | <any> word(by)
    keep: adjective
    examples:
      - We were tired/adjective .
  - id: adjective-or-verb
    why: >-
      A word that is usual as both adjective and verb is a verb after a plural or before a particle.
    match: >-
      (plural | coordinator | start) <adjective and in(verbs)> (in(particles) | specifier) |
      only(plural) <adjective and in(verbs) and present> preposition
    keep: plain-verb
    examples:
      - Most people live/present in towns .
  - id: adjective-or-noun
    why: One that is usual as both adjective and noun is a noun at the end of its phrase.
    match: >-
      (specifier | preposition | adjective | noun) <adjective and in(nouns)> (end | punctuation and
      not word(-, ",") | preposition | only(auxiliary, modal, relative, pronoun, determiner, past,
      participle, genitive, infinitive-marker, subordinator))
    unless: <word(best, good, whole, own, other, special)>
    keep: noun
    examples:
      - Turn on the light/noun .
  - id: left-the-verb
    why: After a subject or an auxiliary, a past form is a verb.
    match: (head | auxiliary | coordinator) adverbial* <past and in(strong-pasts, weak-pasts)>
    unless: (specifier | preposition) adjective <any>
    keep: [past, participle]
    examples:
      - The train left/past .
  - id: usual-adjective
    why: Otherwise a usual adjective is one, as is a new word with an adjective's ending.
    match: >-
      <adjective and (in(adjectives) or in(adjectives+er) or in(adjectives+est) or
      ends-in(adjective-endings) or word(later, earlier) or ends(th, st, nd, rd) and starts(1, 2, 3,
      4, 5, 6, 7, 8, 9))> | (in(finite-be, nonfinite-be) | in(intensifiers)) adverbial* <adjective
      and not (participle or gerund or ends-in(noun-endings))> | <adjective and (ends(al, ant, ent,
      y, ian) or regex("-")) and not (participle or gerund)> common
    keep: adjective
    examples:
      - It is a fine/adjective day .
  - id: not-an-adjective
    why: No other word is an adjective.
    match: <adjective>
    remove: adjective
    examples:
      - We saw a wug/noun .

  # Forms in -ing.
  - id: ing-after-specifier
    why: An -ing form at the end of a noun phrase is a noun.
    match: >-
      (specifier | only(adjective)) <gerund> not common | (specifier | only(adjective)) <gerund> end
      | <gerund> word(of) | (not (auxiliary or subordinator or verb and not common or adverbial) |
      start) <gerund and in(noun-ings)> | noun <gerund> (end | in(breaks) | auxiliary | modal)
    unless: <word(following, thinking, speaking, consisting)>
    keep: noun
    examples:
      - The singing/noun stopped .
  - id: ing-by-default
    why: Otherwise it is a verb.
    match: <gerund>
    keep: gerund
    examples:
      - We kept walking/gerund .

  # Noun or verb.
  - id: usual-verb
    why: A word that is mostly a verb is one wherever syntax still allows it.
    match: >-
      <(in(verbs) and not in(nouns)) or (in(verbs+s) and not (in(nouns+s) or in(plurals))) or
      word(have, do)>
    keep: verb
    examples:
      - The children arrive/present today .
  - id: usual-noun
    why: A word that is mostly a noun is one, unless the sentence would be left with no verb.
    match: <(in(nouns) and not in(verbs)) or ((in(nouns+s) or in(plurals)) and not in(verbs+s))>
    unless: >-
      start specifier adjective* plural <present and noun> (preposition | adverb) (not verbal)*
      in(breaks) end | start specifier adjective* noun <present and plural> (preposition | adverb)
      (not verbal)* in(breaks) end
    keep: common
    examples:
      - The school buses/plural stop here .
  - id: imperative
    why: A word that opens a clause and is followed by an object or a particle is an imperative.
    match: >-
      (start | in(breaks) | interjection | word(then, just, so)) adverb* <imperative and in(verbs)>
      (in(particles) | adverb | pronoun | specifier | word(to, with, for) | in(wh-adverbs)) |
      interjection adverb* <imperative> | (start | in(breaks)) adverb* <imperative and
      in(verbs-first)>
    keep: imperative
    examples:
      - Back then , we sang ; stand/imperative up .
  - id: coordinated-verb
    why: A word joined to a verb is a verb.
    match: >-
      only(plain-verb) in(particles)? (coordinator | word(",", /)) adverb* <plain-verb> |
      (coordinator | word(",")) adverb* <plain-verb and (in(verbs-first) or in(verbs-first+s))> not
      (punctuation or word(of))
    keep: plain-verb
    examples:
      - They sing and dance/present .
  - id: verb-after-plural
    why: A plural is seldom a modifier, so a plain word after it is its verb.
    match: >-
      (plural and not in(verbs+s) | only(plural) | only(pronoun)) adverb* <(present or infinitive)
      and noun and in(verbs)>
    keep: [present, infinitive]
    examples:
      - Prices change/present daily .
  - id: verb-after-singular
    why: An -s form after a singular subject is its verb, if the clause has no other.
    match: >-
      (start | in(breaks) | word(",") | subordinator | coordinator | in(wh-adverbs)) (specifier |
      adjective | number | nominal | preposition | in(quotes))* (noun | name | pronoun) adverb*
      <present and plural and in(verbs+s)> not word(of) | (noun | name) adverb* <present and
      in(verbs-first+s)> not word(of) | only(adverb) <present and plural>
    unless: >-
      <any> (not (subordinator or relative or coordinator or punctuation or in(wh-adverbs) or
      pronoun))* (only(modal, auxiliary, tensed)) | <any> (punctuation | coordinator | past)
    keep: present
    examples:
      - The plan works/present well .
  - id: verb-before-clause
    why: A word between a subject and a clause or an infinitive is a verb.
    match: >-
      (nominal | adverb) <tensed and (in(reporting-verbs+s) or in(to-takers))> (word(that) |
      infinitive-marker | in(subject-pronouns))
    keep: tensed
    examples:
      - We hear that the firm plans/present to grow .
  - id: past-by-default
    why: An irregular past form is a verb, except after a determiner.
    match: >-
      <(past or participle) and not plain-verb> | (head | auxiliary) adverbial* <past or participle>
    unless: (specifier | adjective) <common>
    keep: [past, participle]
    examples:
      - It was cut/participle in two .
  - id: noun-by-default
    why: Any other word is a noun.
    match: <common>
    keep: common
    examples:
      - We saw the garden walls/plural .

  # Forms of the verb. These all count as VERB, and matter to rules that build on this grammar.
  - id: reduced-relative
    why: An -ed form is a participle after an auxiliary, before "by" or with no subject before it.
    match: >-
      (auxiliary | specifier | preposition | subordinator | start | only(verb, adjective))
      adverbial* <participle> | <participle> word(by) | auxiliary (not finite)* coordinator adverb*
      <participle> | nominal <participle and past> preposition (not (punctuation or subordinator or
      relative or coordinator or verbal))* only(modal, auxiliary, present)
    keep: participle
    examples:
      - The files stored/participle on disk are safe .
  - id: supported-infinitive
    why: A plain verb with "to", a modal or "let" before it is an infinitive.
    match: >-
      (infinitive-marker | modal | in(do) | in(causatives)) (not (tensed and not infinitive or
      subordinator or relative or in(breaks)))* <infinitive>
    keep: infinitive
    examples:
      - We must eat and sleep/infinitive .
  - id: clause-opening-imperative
    why: A plain verb that opens a sentence is an imperative.
    match: >-
      (start | in(breaks) | interjection | start (not finite)* (punctuation | coordinator)) adverb*
      <imperative>
    keep: imperative
    examples:
      - Go/imperative home .
  - id: finite-by-default
    why: Any other verb is finite if it can be.
    match: <tensed>
    keep: tensed
    examples:
      - The dog barked/past .
  - id: past-or-present
    why: '"Put" and its like are more often past than present.'
    match: <past>
    keep: past
    examples:
      - He put/past it down .
