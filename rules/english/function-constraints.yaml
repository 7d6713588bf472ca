# Constraints that settle function words from their neighbours. They come first, because the
# constraints on open words lean on them.
format: 1

# Set phrases.
rules:
  - id: two-word-prepositions
    why: In these pairs the first word works as a preposition.
    match: >-
      <word(because, out)> word(of)
      | word(such, well) <word(as)> (determiner | nominal | adjective)
      | word(rather) <word(than)> not gerund
    set: preposition
    examples:
      - We left because/preposition of the rain .
  - id: degree-as
    why: The first "as" of a comparison is an adverb.
    match: >-
      <word(as)> (adjective or adverb) word(as)
      | <word(as)> adjective (coordinator adjective | word(a) noun) word(as)
      | <word(as)> word(well)
      | <word(as)> word(much, many) nominal word(as)
    set: adverb
    examples:
      - It is as/adverb big as a house .
  - id: adverbial-determiners
    why: '"No" and "all" are adverbs of degree before these words.'
    match: <word(no)> word(longer, sooner) | <word(all)> word(over, right, too, around, along)
    set: adverb
    examples:
      - It is no/adverb longer here .
  - id: roughly
    why: After a preposition they must.
    match: preposition <word(about, over, around)> (symbol? number | determiner)
    keep: adverb
    examples:
      - We waited for about/adverb an hour .
  - id: kind-of
    why: '"Kind", "sort" and "way" are nouns inside a noun phrase.'
    match: >-
      (specifier | adjective) <word(kind, sort, way, north, south, east, west)>
      | <word(kind, sort)> word(of) not (adjective or verb)
    remove: adverb
    examples:
      - It is a kind/noun of fish .
  - id: clock-am
    why: After a figure, "am" tells the time.
    match: number <word(am)>
    set: noun
    examples:
      - We left at 6 am/noun .
  - id: may-the-month
    why: Beside a date or after a preposition, "may" is the month.
    match: <word(may, march)> number | word(in, of, since, until, on) number? <word(may, march)>
    set: name
    examples:
      - It opens in May/name .

  # Auxiliaries.
  - id: modal-nouns
    why: After an article or a possessive, "can" and "will" are nouns.
    match: (in(articles) or only(possessive)) adjective? <word(can, will, might, must)>
    unless: adjective <modal> adverbial* (infinitive | auxiliary)
    remove: modal
    examples:
      - Open the can/noun .
  - id: modals-are-modals
    why: Elsewhere a modal is a modal, unless another modal or "to" comes just before it.
    match: <modal>
    unless: (modal | word(to)) <word(can, will)> | <name> (name | punctuation | preposition)
    keep: modal
    examples:
      - We can/modal swim .
  - id: let-us
    why: After "let", "'s" is "us".
    match: word(let) <genitive>
    keep: pronoun
    examples:
      - Let 's/pronoun eat .
  - id: pronoun-is
    why: After a pronoun, or before an article, "'s" is a verb.
    match: >-
      ((pronoun and not in(indefinites) and not word(one)) or relative or word(here, how, where))
      <auxiliary>
      | <genitive and auxiliary> (in(articles) | negation | word(been, got))
    remove: [genitive, pronoun]
    examples:
      - It 's/auxiliary late .
  - id: existential-be
    why: After "there" as its subject, "be" is a main verb.
    match: >-
      word(there) (modal | in(have) | adverbial | word(to, seems, seem, going))* <in(finite-be,
      nonfinite-be)>
      | (start | punctuation | relative | in(wh-adverbs) | coordinator) <in(finite-be)> negation?
      word(there)
    keep: present
    examples:
      - There are/present two .
  - id: perfect-have
    why: Before a participle, "have" is an auxiliary.
    match: >-
      <in(have)> (in(subject-pronouns) or word(you))? (adverbial or word(all, both))* (participle or
      word(been, had))
    keep: auxiliary
    examples:
      - We have/auxiliary never seen it .
  - id: main-have
    why: Before an object or "to", "have" is a main verb.
    match: >-
      <in(have)> adverbial* (specifier | number | nominal | adjective | word(to) |
      in(object-pronouns, indefinites) | symbol)
    unless: start <any>
    remove: auxiliary
    examples:
      - We have/present two dogs .
  - id: supporting-do
    why: Before "not" or a subject, "do" supports another verb.
    match: <in(do)> (negation | in(subject-pronouns) | word(you))
    keep: auxiliary
    examples:
      - We do/auxiliary not know .
  - id: main-do
    why: After "to", a modal or another "do", "do" and "have" are main verbs.
    match: >-
      (word(to) | modal | in(do) | in(have)) (in(subject-pronouns) or word(you))? adverbial* <in(do)
      or word(have)>
    remove: auxiliary
    examples:
      - What can we do/infinitive ?

  # Determiners and pronouns.
  - id: lone-determiner
    why: A determiner needs a noun phrase to open.
    match: >-
      <(determiner or possessive) and (pronoun or relative)> (end | (punctuation and not in(quotes))
      | only(modal, auxiliary, preposition, subordinator, infinitive-marker, coordinator, pronoun) |
      in(have, do, articles, finite-be) | only(possessive) | word(you, it, there, this))
    unless: <word(what)> word(a, an) | <word(his, her)> word(or, and, /) possessive
    remove: [determiner, possessive]
    examples:
      - I like this/pronoun .
  - id: that-before-subject
    why: After a verb or an adjective, "that" with a subject opens a reported clause.
    match: >-
      (only(verb, adjective, auxiliary, adverb, subordinator) | in(reporting-verbs) |
      in(reporting-verbs+s) | in(object-pronouns)) <word(that)> (in(subject-pronouns, articles,
      possessives) | word(you, it, there, this, if))
    remove: [pronoun, relative]
    examples:
      - He said that/subordinator we won .
  - id: that-before-verb
    why: Before a verb or a stop, "that" is no conjunction.
    match: >-
      <word(that)> (end | in(breaks) | modal | auxiliary)
      | only(preposition) <word(that)> not (specifier or pronoun)
      | start <word(that)> not (specifier or pronoun or name)
    remove: subordinator
    examples:
      - That/pronoun is all .
  - id: one-the-noun
    why: After an article or an adjective, "one" stands for a noun.
    match: >-
      (word(the, this, that, another, which, each) | adjective and not word(only, least))
      <word(one)> not (nominal or adjective or number or word(-))
    set: noun
    examples:
      - I want the red one/noun .
  - id: one-the-number
    why: '"One" is a pronoun only as a subject or after "no".'
    match: <word(one)>
    unless: word(no) <any> | <any> (modal | auxiliary | genitive | present and ends(s))
    keep: number
    examples:
      - I want one/number of them .
  - id: correlatives
    why: '"Both", "either" and "neither" are conjunctions only with a partner to come.'
    match: <word(both, either, neither)>
    unless: >-
      <word(both)> (not (punctuation or auxiliary or modal))+ word(and)
      | <word(either, neither)> any+ word(or, nor)
    remove: coordinator
    examples:
      - Both/determiner dogs barked .
  - id: there-the-place
    why: '"There" is a subject only beside a verb of being.'
    match: <word(there)>
    unless: >-
      <any> adverb? (auxiliary | modal | in(finite-be) | word(seems, seem, seemed, appears, exists,
      exist, remains, used))
      | (start | punctuation | relative | in(wh-adverbs) | coordinator) (in(finite-be) | modal)
      negation? <any>
    remove: pronoun
    examples:
      - We went there/adverb .
  - id: there-the-subject
    why: Beside such a verb, it is one.
    match: <word(there)>
    keep: pronoun
    examples:
      - There/pronoun is time .

  # Prepositions.
  - id: to-before-noun-phrase
    why: '"To" marks an infinitive only where one can follow.'
    match: >-
      <word(to)> not (infinitive or adverbial or word(be, have, do, get, both) or punctuation or
      coordinator)
    remove: infinitive-marker
    examples:
      - We went to/preposition the shop .
  - id: to-before-verb
    why: >-
      "To" marks an infinitive before "be", "have" and "do", and after words that call for one.
    match: >-
      <word(to)> adverbial* word(be, have, do, get, make, see, take, know, go)
      | (in(to-takers) and not word(going, used, got, order)) <word(to)> (infinitive and not
      capitalised)
    keep: infinitive-marker
    examples:
      - We want to/infinitive-marker fish .
  - id: to-verb-object
    why: A word between "to" and an article or an object pronoun is a verb.
    match: >-
      <word(to)> adverb? (infinitive and not capitalised) (in(articles, object-pronouns) |
      possessive | word(it, you))
    keep: infinitive-marker
    examples:
      - We came to/infinitive-marker water the plants .
  - id: conjunction-before-subject
    why: A subject pronoun shows that a clause follows.
    match: >-
      <subordinator and not word(that, so, for)> (in(subject-pronouns) | word(it, you, there) (modal
      | auxiliary))
    keep: subordinator
    examples:
      - We ate before/subordinator we left .
  - id: for-without-to
    why: '"For" opens a clause only with an infinitive or an -ing form.'
    match: <word(for)>
    unless: >-
      <any> adverbial? (gerund | word(being))
      | <any> (specifier | adjective)* head+ infinitive-marker
    remove: subordinator
    examples:
      - This is for/preposition you .
  - id: comparison-without-clause
    why: >-
      "Than", "as" and "like" open no clause before a number, or a noun phrase that no verb follows.
    match: >-
      <word(than, as, like)> (number | symbol)
      | <word(than, as, like, after, before)> specifier? adjective* only(nominal)+ (preposition and
      not word(of) | punctuation and not word(-) | coordinator)
    remove: subordinator
    examples:
      - It costs more than/preposition 5 dollars to fix .
  - id: conjunction-without-clause
    why: A preposition opens no clause where no verb follows.
    match: >-
      <subordinator and (preposition or adverb)> (not (verbal or punctuation))* (end | punctuation
      and not in(quotes))
    remove: subordinator
    examples:
      - It has rained since/preposition Monday
  - id: preposition-with-object
    why: Before a noun phrase, a preposition is no adverb.
    match: >-
      <preposition and not word(about, around, over)> (specifier | pronoun and not
      in(subject-pronouns) | name)
    remove: adverb
    examples:
      - She ran across/preposition the road .
  - id: like-the-preposition
    why: '"Like" is a verb only after a subject or an auxiliary.'
    match: <word(like)>
    unless: (in(subject-pronouns) | word(you, to, who) | modal | in(do) | plural) adverbial* <any>
    remove: open
    examples:
      - A man like/preposition him is rare .
