# Starting roles: everything that a word could be, judged by its spelling and its neighbours.
format: 1

# Marks and figures.
rules:
  - id: punctuation
    why: A word made only of marks is punctuation.
    match: <regex("^[\p{P}`<>=~^|+]+$") or word(-LRB-, -RRB-)>
    set: punctuation
    examples:
      - Stop ,/punctuation thief !/punctuation
  - id: symbols
    why: Currency signs, arithmetic signs and emoticons are symbols.
    match: <regex("^([[\p{S}%#§]--[`<>|~^]]|\$+|[A-Z]+\$|[:;=]-?[()DPp/]+|\(:|<3|\^_*\^)$")>
    set: symbol
    examples:
      - It costs $/symbol 5 :)/symbol
  - id: slash
    why: A slash may stand for "or" or "per", and a dash between figures for "to".
    match: >-
      <word(/)>
      | regex("^[-+.#'’]?\d[\d.,:/-]*$") <word(-, –)> regex("^[-+.#'’]?\d[\d.,:/-]*$")
      | <starts(---, ___, ===, ***, +++)>
      | <exactly(A)> starts(+)
      | <word(">", @, ++)>
    add: symbol
    examples:
      - Read pages 5 -/symbol 10 .
  - id: numbers
    why: Figures and the names of numbers are numbers.
    match: >-
      <regex("^[-+.#'’]?\d[\d.,:/-]*$") or in(number-words) or (in(roman-numerals) and capitalised)>
    set: number
    examples:
      - We sold 1,200/number cups and two/number plates .
  - id: thousands
    why: After a figure, "k" and "bn" are thousands and billions.
    match: number <word(k, bn)> | symbol number <word(m, b, mm)>
    set: number
    examples:
      - It costs 50 k/number .
  - id: addresses
    why: An address on the internet is a name.
    match: <regex("^(https?:|www\.)|.@.|.\.(com|org|net|edu|gov)($|/)")>
    set: name
    examples:
      - Write to ann@example.org/name today .
  - id: codes
    why: A file name or an address within one firm may be no word of English at all.
    match: <regex("\.(doc|xls|pdf|htm|html|txt|jpg|gif|ppt)$|.@[^.]+$")>
    add: [other, name, noun]
    examples:
      - Open notes.doc/noun now .
  - id: ordinals
    why: An ordinal in figures is an adjective, or a noun in a date.
    match: <regex("^\d+(st|nd|rd|th|ST|ND|RD|TH)$")>
    set: [adjective, noun]
    examples:
      - It is her 21st/adjective birthday .

  # Function words.
  - id: determiners
    why: These words can open a noun phrase.
    match: <in(determiners) or word(which, what, whatever, whichever)>
    add: determiner
    examples:
      - The/determiner cat ate every/determiner moth .
  - id: predeterminers
    why: A few more words are determiners only before an article.
    match: <word(such, quite, half)> in(articles)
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
    match: <in(coordinators) or word(either, neither, both, plus)> | punctuation <word(yet)>
    add: coordinator
    examples:
      - It was cheap and/coordinator cheerful .
  - id: subordinators
    why: These open a clause, and so does any preposition before an -ing form.
    match: >-
      <in(subordinators, clause-prepositions) or word(for, so, once)>
      | <word(with, without, about, of)> (in(determiners, possessives)? untagged untagged? |
      pronoun) (in(verbs+ing) and not in(noun-ings))
      | (start | word(",")) <word(with)>
      | <in(prepositions) and not word(in, to, for, with, at, by, from)> word(what, who)
      | <in(prepositions)> (ends(ly) or word(not))? (ends(ing) and not in(indefinites) or
      in(wh-adverbs) or word(whether))
    add: subordinator
    examples:
      - We left because/subordinator it rained .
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
    match: not punctuation <word('s, ’s, s)> | ends(s) <word(', ’)>
    add: genitive
    examples:
      - The cat 's/genitive dish is empty .
  - id: bare-s
    why: An "s" that has lost its apostrophe is "is", and after "let" it is "us".
    match: (pronoun or relative) <word(s, m, re, r, d, v)> | word(let) <word('s, ’s, s)>
    add: [auxiliary, pronoun]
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
  - id: wh-adverbs
    why: These words are adverbs whether they ask a question or open a clause.
    match: <in(wh-adverbs)>
    set: adverb
    examples:
      - I know where/adverb it is .

  # Open classes. Whatever can be a noun can be a verb, and the other way round.
  - id: adverbs
    why: Listed adverbs, and words in -ly that are not listed as something else.
    match: >-
      <(in(adverbs) and not word(neither)) or (untagged and ends(ly) and not (in(nouns) or in(verbs)
      or in(adjectives) or in(names)))>
      | <starts(sooo, tooo, veryy) or word(soo, fyi)>
    add: adverb
    examples:
      - She never/adverb sings softly/adverb .
  - id: ing-forms
    why: An -ing form is a verb, or a noun made from one.
    match: >-
      <untagged and (in(verbs+ing) or (ends(ing) and not (in(nouns) or in(verbs) or in(names))))>
    set: [gerund, noun]
    examples:
      - They are singing/gerund .
  - id: ed-forms
    why: An -ed form is a past tense or a participle.
    match: >-
      <untagged and (in(weak-pasts) or (ends(ed) and not (in(nouns) or in(verbs) or in(names))))>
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
    why: They have their own participles, too.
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
      <untagged and (in(plurals) or in(nouns+s) or in(verbs+s) or (ends(s) and not ends(ss, us,
      is))) and not (in(nouns) or in(verbs) or in(adjectives))>
    set: [plural, present]
    examples:
      - She waters/present the plants/plural .
  - id: plain-forms
    why: Any other word is a noun or a plain verb, however rare it is as either.
    match: >-
      <untagged or ((past or participle) and (in(nouns) or in(verbs))) or (adverb and (in(nouns) or
      in(verbs))) or word(well, like, will, can, might, must, mine, still)>
      | (in(articles) | word(human)) word(little, long)? <word(while, past, being, inside, outside)>
      | (in(articles) | word(another) | word(-)) <word(first, plus, up, out, over, off)> (word(of) |
      punctuation and not word(-) | word(in))
    add: [noun, plain-verb]
    examples:
      - They dog/present his life/noun .
      - I water/present the plants .
  - id: irregular-plurals
    why: A plural with no -s is no form of a verb.
    match: <in(plurals) and not ends(s) and not in(verbs)>
    remove: plain-verb
    examples:
      - The men/plural left .
  - id: verb-by-conversion
    why: Between a subject and an object, even a preposition or a name is a verb.
    match: >-
      (in(subject-pronouns) | (start | in(subject-pronouns)) word(you) | pronoun modal negation?)
      <(in(particles) and not word(in, on) or word(near, pretty) or name) and not capitalised>
      (in(articles, object-pronouns) | possessive | word(it))
    unless: (auxiliary | in(finite-be)) pronoun <any>
    set: plain-verb
    examples:
      - They down/present the beer and we jack/present it up .
  - id: noun-by-conversion
    why: Between an article and the end of its phrase, any open word can be a noun.
    match: >-
      (in(articles) | in(possessives) and not word(her, his)) in(adjectives)? <(past or participle
      or name and not capitalised)> (word(of) | in(breaks) | word(","))
    add: noun
    examples:
      - He cut it with a saw/noun .
  - id: adjectives
    why: Listed adjectives, with their comparatives and superlatives.
    match: >-
      <in(adjectives) or in(participial-adjectives) or in(nationalities) or in(adjectives+est) or
      (in(adjectives+er) and open and not (in(nouns) or in(verbs))) or word(united, near, later,
      earlier, cleaner, longer, only)>
      | in(finite-be, nonfinite-be) <word(well)>
    add: adjective
    examples:
      - It is a bigger/adjective house .
  - id: unknown-words
    why: A word in no list may also be an adjective, or a name typed with no capital.
    match: >-
      <noun and not (gerund or adjective or adverb or modal or pronoun or in(nouns) or in(verbs) or
      ends(tion, sion, ment, ness, ity, ism, ship))>
    add: [adjective, name]
    examples:
      - It was a frabjous/adjective day .
  - id: unknown-plurals
    why: So may a word in -s whose stem is in no list.
    match: >-
      <plural and not (in(nouns+s) or in(verbs+s) or in(plurals) or ends(tions, ments, ers, ings,
      ies))>
    add: name
    examples:
      - Zorbins/name smiled .
  - id: ed-adjectives
    why: A participle may be an adjective before a noun, or if it is made from no listed verb.
    match: >-
      <participle and ends(ed) and not in(verbs+ed)>
      | (start | specifier | preposition | adjective) adverb? <participle and not noun> common
      | (word(more, most, so, less, well) | in(linking-verbs)) <participle>
      | word(-) <participle or gerund> common
      | in(finite-be, nonfinite-be) (adverb | word(all)) <participle> (end | punctuation |
      coordinator | word(to, with, about))
      | (in(articles) | possessive) <gerund> common
      | word(get, got, gets, getting) <word(rid)>
    add: adjective
    examples:
      - He is an unshaved/adjective man .
  - id: graded-words
    why: Whatever follows "very" can be an adjective.
    match: in(intensifiers) <noun or participle>
    add: adjective
    examples:
      - It is very rock/adjective .
  - id: flat-adverbs
    why: Some adjectives and prepositions are adverbs with no change of form.
    match: >-
      <in(flat-adverbs) or (in(adverb-prepositions) and not word(by, under, between, within, in,
      on))>
      | <word(in, on, by, though)> (end | punctuation and not in(quotes) | preposition | coordinator
      | adverb and not adjective)
      | <word(under)> symbol? number
      | <word(all)> (preposition | participle | adjective (punctuation | end))
      | <word(that, any, no)> (in(adjectives+er) | adjective (punctuation | end) | word(more, much))
      | <word(as)> (in(adverbs, flat-adverbs) | adjective (punctuation | end))
      | (auxiliary | in(subject-pronouns)) <word(all, both)> (adjective | past)
      | word(the) <word(second, third, fourth, fifth)> in(adjectives+est)
      | <word(either, before, since)> (end | punctuation and not in(quotes))
    add: adverb
    examples:
      - He drove slow/adverb .
  - id: verb-particles
    why: '"Back" and "away" can be the particle of a verb with an object.'
    match: verb <word(back, away)> specifier | verb in(object-pronouns) <word(back, away)>
    add: preposition
    examples:
      - We won back/preposition the cup .
  - id: main-have-and-do
    why: '"Have" and "do" are also main verbs.'
    match: <word(have, do)>
    add: plain-verb
    examples:
      - We have/present a dog .
  - id: main-has-and-does
    why: So are "has" and "does", and UPOS counts "be" as one after "there".
    match: >-
      <word(has, does)>
      | word(there) (modal | in(have) | negation | adverb | word(to, seems, seem, going))*
      <in(finite-be, nonfinite-be)>
      | <in(finite-be)> negation? word(there)
    add: present
    examples:
      - There is/present a catch .
  - id: main-had-and-did
    why: '"Had" and "did" are past tenses of main verbs.'
    match: <word(had, did)>
    add: past
    examples:
      - We had/past a dog .
  - id: main-having
    why: >-
      "Having" is a main verb's -ing form.
    match: <word(having)>
    add: gerund
    examples:
      - We are having/gerund lunch .
  - id: gonna
    why: The first half of "gonna" is "going".
    match: <word(gon)> word(na)
    set: gerund
    examples:
      - We are gon/gerund na win .
  - id: passive-get
    why: Before a participle, "get" can stand for "be".
    match: <in(get)> ends(ly)? participle
    add: auxiliary
    examples:
      - They got/auxiliary kicked out .
  - id: discourse-words
    why: At the edge of a clause, or as a request, a few common words are interjections.
    match: >-
      <word(please)>
      | (start | punctuation | interjection | coordinator) <word(well, no, ok, okay, right, like,
      sure, alright)> (punctuation | end | interjection | pronoun | determiner | adverb |
      coordinator)
      | (auxiliary | adverb) <word(like)>
      | <word(like)> word(",")
      | start <word(so, welcome, sorry)>
      | (interjection | word(hell)) <word(no, like)>
      | <word(like)> interjection
      | start <word(anyway, anyways, well)>
      | <starts(umm, ahh, ohh, hmm, haha, hehe)>
      | <word(no)> (punctuation and not word(-) | end | word(to, not))
      | (start | punctuation | interjection) <word(like, well)>
      | <word(like)> (number | preposition | negation)
      | (start | punctuation) <word(whatever, btw, anyway, hell)> (punctuation | word(no))
    add: interjection
    examples:
      - Well/interjection , it broke .
  - id: capitals
    why: A capital may mark a name.
    match: >-
      <capitalised and (nominal or adjective or gerund or participle or past or (ends(ly) and not
      first))>
      | not punctuation <exactly(May, Will)>
    add: name
    examples:
      - We met Rose/name there .
  - id: lower-case-places
    why: A word for a place may finish a name that has no capitals.
    match: >-
      (name | word(united)) <in(places)>
      | word(the) <word(states)>
      | <word(fort, lake, mount, port, saint) and not capitalised> (in(names) and not in(months))
    add: name
    examples:
      - we sailed to tampa bay/name .
  - id: initials
    why: Two capitals after a name are initials or a state, whatever word they spell.
    match: (name and not regex("^\p{Lu}+s?$|\P{L}")) word(",")? <regex("^\p{Lu}{2}$")>
    add: name
    examples:
      - She lives in Dayton , OH/name now .
  - id: letters
    why: After a noun, a capital "A" is a letter that labels it.
    match: (nominal | word(/, &)) <exactly(A)> not (adjective or nominal)
    add: noun
    examples:
      - We chose plan A/noun .
