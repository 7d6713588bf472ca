# Heuristics for open words. Likely frames come first; what is usual for a word counts only after.
format: 1

groups:
  modifier: [adjective, number, nominal]    # can stand before the noun of a phrase
  phrase-word: [specifier, modifier]        # can be in a simple noun phrase

# Frames that call for a verb.
rules:
  - id: infinitive-after-to
    why: Once "to" is settled, so is its verb.
    match: >-
      (infinitive-marker | only(modal) | in(do) and only(auxiliary)) (adverbial | in(quotes))*
      <infinitive and not (adverb and not in(verbs))>
    unless: (start | punctuation | relative | in(wh-adverbs)) (modal | in(do)) <any>
    keep: infinitive
    examples:
      - They stopped to rest/infinitive .
  - id: verb-after-lone-determiner
    why: A word such as "that" or "her" can be a subject by itself, and then its verb comes next.
    match: >-
      (start | relative | in(wh-adverbs) | punctuation) (in(do) | modal) negation? word(this, that)
      <plain-verb and in(verbs)> not (plain-verb and in(verbs))
      | word(let, make, makes, made, help) word(her) <plain-verb and in(verbs)>
      | word(as) <present and word(follows)>
      | start word(these, those) <present and noun and in(verbs)> (adjective | specifier |
      preposition and not word(of))
      | plural word(that) <present and noun and in(verbs)> not ((only(finite, participle) and finite
      and not in(nonfinite-be)) or word(of) or present and plural and in(verbs+s))
      | (in(subject-pronouns) | word(you, it)) word(all, both) <plain-verb and noun and in(verbs)>
    keep: plain-verb
    examples:
      - Does that sound/VERB fair ?
  - id: no-verb-in-phrase
    why: Once determiners and prepositions are settled, no finite verb follows them.
    match: >-
      (only(specifier) and not word(all, both, each, some) | preposition and not in(particles))
      <verb>
    remove: [plain-verb, past]
    examples:
      - We drove to town/noun .
  - id: noun-before-bare-relative
    why: The last word of a noun phrase is no verb if the phrase after it is a new subject.
    match: >-
      (specifier | preposition) (adjective | noun)+ <common and not (gerund or past) and (in(nouns)
      or in(nouns+s))> (in(articles) | possessive) modifier* nominal (only(finite, participle) and
      finite and not in(nonfinite-be) and not participle | present and in(verbs-first+s))
      | (start | word(",")) preposition (in(articles) | possessive) adjective* noun+ <noun and
      in(nouns) and not (gerund or past)> (in(articles) | possessive)
      | (verb | preposition) (in(articles) | possessive) adjective+ <noun and in(nouns) and not
      (gerund or past)> (in(articles) | possessive)
    unless: >-
      <(in(reporting-verbs, reported) or in(reporting-verbs+s) or in(reporting-verbs+ed)) or
      capitalised>
      | in(causatives) phrase-word+ <infinitive>
    keep: common
    examples:
      - It is a kind of engine sound/noun the car is making .
  - id: verb-before-article
    why: A word that can be a verb and has an object after it is one.
    match: >-
      <(plain-verb or past or participle or gerund) and not adverb> (in(articles) | possessive |
      word(it, you, this, these, those, some, any) | in(indefinites))
      | start <imperative and in(verbs)> (noun | adjective | plural) (not (verbal and not common or
      punctuation))* (preposition | coordinator | word(to)) any* word(.) end
    unless: >-
      <any> specifier adjective? in(time-nouns)
      | <(adjective and not in(verbs) and not participle) or in(time-nouns)>
      | (specifier | preposition) (adjective | nominal)* <common and not (in(verbs) or in(verbs+s)
      or gerund)> (specifier adjective* nominal+ | pronoun) (modal | auxiliary | past)
      | <common and not gerund> word(you, it) (finite)
      | specifier <any>
      | <plural and not in(verbs+s)> word(this, you, it, these, some, any)
      | (preposition specifier? adjective* nominal* | only(verb) specifier? adjective* nominal*)
      <common and not (in(verbs) or in(verbs+s) or gerund or past)> specifier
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
      in(verbs-first)>
      | in(indefinites) <in(nouns) and not in(verbs)>
      | <word(guys)>
      | (word(which, what) and determiner) <any>
    keep: [tensed, infinitive]
    examples:
      - This rains/present on us .

  # Names.
  - id: adjective-as-command
    why: >-
      Where a command can stand, a word such as "dry" is a verb if an object or a manner follows.
    match: >-
      (start | in(breaks) | word(then)) <imperative and in(verbs) and adjective> (specifier |
      pronoun | adverb and ends(ly) | word(with, until))
      | (start imperative and in(verbs) | only(plain-verb) | infinitive-marker | modal) (not
      (in(breaks) or auxiliary or in(linking-verbs)))* (coordinator | word(then)) <plain-verb and
      adjective and in(verbs)> (specifier | pronoun | preposition and not word(of) | adverb |
      capitalised)
      | start <imperative and in(verbs) and word(click, tap, press, select, type, open, choose)>
      (capitalised | in(quotes)) any* word(.)
      | (start | relative | adverb) (in(do) | modal) specifier? modifier* nominal <infinitive and
      adjective and in(verbs)> (word(?) | preposition and not word(of) | subordinator) (not
      only(verb))* end
      | word(let) specifier modifier* (noun and not in(verbs-first)) <infinitive and adjective and
      in(verbs)> (preposition and not word(of) | adverb | punctuation)
    unless: >-
      <any> specifier? in(time-nouns)
      | <word(back, long, free, better, fine, slow, equal, further)>
      | adjective word(",")? coordinator <any>
    keep: plain-verb
    examples:
      - Dry/VERB thoroughly .
      - Wash the cup and dry/VERB with a cloth .
  - id: usual-adverb-first
    why: An adverb that opens a sentence owes its capital to its place.
    match: >-
      (start | punctuation) <adverb and capitalised> (word(",") | pronoun | specifier | preposition)
    unless: <word(best, good, great, right)>
    keep: adverb
    examples:
      - First/adverb , we ate .
  - id: singular-determiner
    why: A phrase that opens with "a" or "each" is singular, so an -s form after its noun is a verb.
    match: >-
      in(singular-determiners) adverb? adjective* (noun and not (in(adjectives) or gerund or
      participle))+ <present and plural and not in(plurals)> not (common and not (adjective or
      gerund) or genitive or word(-))
    unless: >-
      (word(few, couple, dozen, hundred, thousand) | number) <any>
      | <not in(verbs+s)> (punctuation | word(of))
    keep: present
    examples:
      - Each road branches/present at the top .
  - id: nationality
    why: A word for a nation or a faith is an adjective.
    match: <in(nationalities)>
    unless: word(in, speak, speaks, speaking, learn, a, an) <any> (end | punctuation | preposition)
    keep: adjective
    examples:
      - She likes French/adjective cheese .
  - id: adjective-in-name
    why: UPOS keeps an adjective in a name as an adjective.
    match: >-
      <capitalised and adjective and (in(adjectives) and not in(nouns) or word(general, public) or
      ends(ical, ional, ous, ial))>
    unless: (in(titles) | in(names)) <any> not capitalised | <in(verbs)> (specifier | pronoun)
    keep: adjective
    examples:
      - We joined the National/adjective Trust .
  - id: shouting
    why: A common word in capitals throughout is only stressed.
    match: >-
      <regex("^\p{Lu}{3,}$") and (in(nouns) or in(verbs) or in(nouns+s) or in(verbs+s) or
      in(verbs+ed) or in(verbs+ing) or adverb)>
      | <word(pm, tv, ceo, pc, cd, dvd, id, ok, ps, hz) or regex("^\p{Lu}$")>
    unless: >-
      <regex("^\p{Lu}$")> (capitalised and name)
      | name <regex("^\p{Lu}$")> word(.) name
      | (capitalised and name and not (in(nouns) or in(verbs) or in(adjectives))) <any>
    remove: name
    examples:
      - This is a SCAM/noun .
  - id: heading
    why: In a heading every word has a capital, so common words stay common.
    match: >-
      start (capitalised | punctuation | preposition | determiner | coordinator)* (capitalised and
      adjective and in(adjectives)) (capitalised | punctuation | preposition | determiner |
      coordinator)* <capitalised and (in(nouns) or in(nouns+s))> (capitalised | punctuation |
      preposition | determiner | coordinator)* end
    remove: name
    examples:
      - Great Service/noun !
  - id: label
    why: A common noun that labels a number, or that follows "a", is no name.
    match: >-
      <capitalised and in(nouns) and not in(months)> word(:)
      | (word(a, an) | number) adjective? <capitalised and (in(nouns) or in(nouns+s))> not
      capitalised
      | (word(a, an) | possessive) <regex("^\p{Lu}+s?$|\P{L}") and capitalised>
      | <word(section, chapter, page, paragraph, step, item, version, level, number, table)> number
    unless: capitalised <any>
    remove: name
    examples:
      - Turn to Section/noun 7 .
  - id: defined-term
    why: Contracts and specifications, which say "shall", give capitals to their common nouns.
    match: >-
      word(shall) any* <capitalised and (in(nouns) or in(nouns+s) or in(noun-ings) or in(adjectives)
      or participle)>
      | <capitalised and (in(nouns) or in(nouns+s) or in(noun-ings) or in(adjectives) or
      participle)> any* word(shall)
    unless: (only(name) | in(titles)) <any> | capitalised <in(places)>
    remove: name
    examples:
      - The Buyer/noun shall pay the Purchase Price/noun .
  - id: listed-term
    why: So do lists and forms, where no real name stands beside them.
    match: >-
      (punctuation and not word(",") and not in(quotes) | possessive) <(capitalised and (in(nouns)
      or in(nouns+s) or in(noun-ings)) and not in(titles))+> (not capitalised | end)
    unless: capitalised word(-) <any> | <any> genitive
    remove: name
    examples:
      - 'Bring these : Passport/noun and visa .'
  - id: code-word
    why: Letters with figures, and abbreviations in the plural, stand for common nouns.
    match: <regex("^[A-Z][A-Z-]*([0-9][0-9A-Z.-]*|[A-Z]s)$")>
    remove: name
    examples:
      - We sold the PCs/plural .
  - id: capital-name
    why: A capital in the middle of a clause marks a name, as does one before another name.
    match: >-
      (not punctuation | not first and word(",", -, /, "(") | not punctuation in(quotes))
      <capitalised and name>
      | <capitalised and name and not (in(verbs) and not in(nouns) or in(verbs-first))> (capitalised
      and name)
      | (name and (in(names) or capitalised)) <name and not capitalised and not (in(verbs) or plural
      or in(nationalities))>
      | <name and not (capitalised or plural or in(nationalities))> (only(name) | in(places))
      | word(in, from, to, near) <name and not (capitalised or plural or gerund or participle)> (end
      | punctuation and not word(-) | preposition)
      | word(st., fort, san, los, las) <name>
    unless: >-
      start (capitalised and adjective and not name) <in(nouns) or in(nouns+s)>
      | start number <any>
      | <in(verbs+ed) or in(verbs+ing) and not in(noun-ings)>
      | word(",") <only(name, verb)>
    keep: name
    examples:
      - We met Baker/name at Union/name Station/name .
  - id: unknown-name
    why: At the start of a sentence, so does a capital on a word in no list.
    match: >-
      <capitalised and name and not (in(nouns) or in(verbs) or in(adjectives) or in(nouns+s) or
      in(verbs+s) or in(plurals) or in(adjectives+er) or in(adjectives+est) or gerund or participle
      or past or adverb or ends(tion, tions, ment, ments, ness, ity, ous, ful, ive, able, ical, ers,
      ists, ogy, ism, ance, ence, ings))>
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
      in(nouns) | only(adverb) | in(participial-adjectives) | in(adjectives+er) and not in(nouns) |
      participle | adjective and ends-in(adjective-endings))
      | <word(right)> (word(now, here, there, away) | preposition)
      | <word(all) and adverb> (adjective | participle | word(over, around))
    unless: in(articles) <word(only, real)>
    keep: adverb
    examples:
      - It is more/adverb useful .
  - id: quantity-adjective
    why: Before a noun, "of" or "than" they are adjectives.
    match: >-
      <in(degree-words) or word(enough)> (common | word(of, than))
      | (preposition | in(have) | word(how)) <in(degree-words) or word(enough)> not (adjective or
      adverb)
    keep: adjective
    examples:
      - We need more/adjective time .
  - id: attributive
    why: Inside a noun phrase, an adverb gives way to an adjective.
    match: >-
      only(specifier) <adverb and adjective>
      | <adverb and adjective and not word(only)> (common and (in(nouns) or in(nouns+s)) and not
      in(verbs-first))
    unless: <word(back, well)> | word(this, that, any, all) <any> not common
    keep: adjective
    examples:
      - It was her first/adjective .
  - id: predicative
    why: After "be" and verbs like it, too.
    match: >-
      (in(finite-be, nonfinite-be) | in(linking-verbs)) adverbial* <adverb and adjective and not
      (in(degree-words) or word(only, first, forward, back, longer, far))>
      | (in(finite-be, nonfinite-be) | word(how)) in(intensifiers)? <adverb and adjective and
      word(hard, fast, early, long, harder)>
      | word(do, does, did, done, doing, know, learn, want, need, get) <word(more, much, less,
      enough)>
    unless: <any> (participle | gerund)
    keep: adjective
    examples:
      - The test was hard/adjective .
  - id: back-the-noun
    why: After a determiner, "back" and "home" are nouns.
    match: >-
      (only(specifier) | word(at, from, of)) adjective? <word(back, well, home)> not (participle or
      word(-))
      | word(the) <word(past)> not (nominal or number or adjective)
    keep: noun
    examples:
      - My back/noun hurts .
  - id: usual-adverb
    why: Otherwise a usual adverb is an adverb, and any other is one after a verb.
    match: >-
      <in(adverbs) or ends(ly) and not in(adjectives)>
      | (only(verb) and not in(linking-verbs)) pronoun? in(intensifiers)? <adverb and not word(good,
      great, free, sure, full, kind, sort, due, open, clear, clean, little)> (end | punctuation |
      preposition | coordinator)
    keep: adverb
    examples:
      - He came back/adverb late .
  - id: not-an-adverb
    why: No other word is an adverb.
    match: <adverb>
    remove: adverb
    examples:
      - How nice and good/adjective !
  - id: usual-participial-adjective
    why: Some participles are mostly adjectives, unless they have a subject, an object or an agent.
    match: >-
      <adjective and (in(participial-adjectives) or participle and (starts(un) or regex("-")) and
      not in(verbs+ed))>
      | (auxiliary | adverb) <adjective and participle and not in(verbs+ed) and starts(in, over,
      under, dis)>
    unless: (head | relative) adverb* <past> | <any> word(by)
    keep: adjective
    examples:
      - We were tired/adjective .
  - id: adjective-or-verb
    why: >-
      A word that is usual as both adjective and verb is a verb after a plural or before a particle.
    match: >-
      (plural | coordinator | start) <adjective and in(verbs)> (in(particles) | specifier)
      | only(plural) <adjective and in(verbs) and present> preposition
      | (pronoun and not in(object-pronouns, indefinites) | relative) adverb* <adjective and
      in(verbs)>
      | (start | in(breaks)) <adjective and in(verbs)> pronoun
    keep: plain-verb
    examples:
      - Most people live/present in towns .
  - id: adjective-or-noun
    why: One that is usual as both adjective and noun is a noun at the end of its phrase.
    match: >-
      (specifier | preposition | adjective | noun) <adjective and in(nouns)> (end | punctuation and
      not word(-, ",") | preposition | coordinator not adjective | word(",") not (adjective or
      adverb) | plain-verb and not common | only(auxiliary, modal, relative, pronoun, determiner,
      past, participle, genitive, infinitive-marker, subordinator))
      | <word(kind)> word(of)
    unless: <word(best, good, whole, own, other, special)>
    keep: noun
    examples:
      - Turn on the light/noun .
  - id: left-the-verb
    why: After a subject or an auxiliary, a past form is a verb.
    match: >-
      (head | auxiliary | coordinator) adverbial* <(past or participle) and in(strong-pasts,
      weak-pasts)>
    unless: (specifier | preposition) adjective <any>
    keep: [past, participle]
    examples:
      - The train left/past .
  - id: usual-adjective
    why: Otherwise a usual adjective is one, as is a new word with an adjective's ending.
    match: >-
      <adjective and (in(adjectives) or in(adjectives+er) or in(adjectives+est) or
      ends-in(adjective-endings) or word(later, earlier) or ends(th, st, nd, rd) and starts(1, 2, 3,
      4, 5, 6, 7, 8, 9))>
      | (in(finite-be, nonfinite-be) | in(intensifiers)) adverbial* <adjective and not (participle
      or gerund or ends-in(noun-endings))>
      | <adjective and (ends(al, ant, ent, y, ian) or regex("-")) and not (participle or gerund)>
      common
    unless: >-
      <(in(nouns) or in(verbs)) and not in(adjectives)>
      | <ends(ade, ide) and not in(adjectives)>
      | <participle and not in(adjectives)>
      | (in(finite-be, nonfinite-be)) adverbial* <gerund> (specifier | pronoun)
      | <word(x, y)>
    keep: adjective
    examples:
      - The room , light/adjective and airy , pleased us .
  - id: not-an-adjective
    why: No other word is an adjective.
    match: <adjective>
    remove: adjective
    examples:
      - We saw a wug/noun farm .

  # Forms in -ing.
  - id: ing-after-object
    why: >-
      An -ing form is a verb after a subject of its own, such as the object of "see", or if it
      serves as a preposition.
    match: >-
      word(spend, spends, spent, see, saw, hear, heard, keep, kept, watch, found) (phrase-word+ |
      pronoun) <gerund and not in(noun-ings)>
      | <gerund and word(regarding, concerning, including, according, using)>
      | word(",") word(both, all, each) <gerund>
    unless: >-
      (in(articles) | possessive | adjective) <any>
    keep: gerund
    examples:
      - I heard the kettle whistling/gerund .
  - id: ing-after-specifier
    why: An -ing form at the end of a noun phrase is a noun.
    match: >-
      (specifier | only(adjective)) <gerund> not common
      | (specifier | only(adjective)) <gerund> end
      | <gerund> word(of)
      | (specifier | adjective | noun | name | number | word(-)) <gerund and in(noun-ings)>
      | (preposition | start | only(verb)) <gerund and in(noun-ings)> (noun and not adjective |
      punctuation | end | word(is, was))
      | (only(verb) | noun coordinator | word(",")) <gerund and in(noun-ings)> (punctuation |
      coordinator | end)
      | noun <gerund> (auxiliary | modal)
      | specifier adjective? noun <gerund> (end | in(breaks))
      | only(adjective) <gerund> common
    unless: >-
      <word(following, thinking, speaking, consisting, complaining)>
      | <any> (in(particles) and not word(in, on) | word(to) verb)
      | word(keep, keeps, kept, continue, start, started, stop, begin, began) <any>
      | <any> (specifier | pronoun | coordinator only(gerund))
      | word(after, before, while, by, when, try) <any>
      | (noun | name) <any> (adjective | name | plural | preposition and not word(of))
      | specifier <any> (name | adjective)
    keep: noun
    examples:
      - The singing/noun stopped .
  - id: ing-in-compound
    why: An -ing form with no object is a noun if it ends a compound or is joined to a noun.
    match: >-
      preposition noun <gerund and noun> (punctuation and not word(-) | end | preposition and not
      word(of))
      | word(the) name+ <gerund and noun and in(noun-ings)>
      | only(plural) word(and, or) <gerund and noun> (punctuation and not word(-) | end |
      preposition and not word(of))
    unless: >-
      <any> (word(to) | in(particles) and not word(in))
      | gerund <any>
      | gerund (not punctuation)* coordinator <any>
    keep: noun
    examples:
      - He wrote a book about bird watching/noun .
  - id: ing-by-default
    why: Otherwise it is a verb.
    match: <gerund>
    keep: gerund
    examples:
      - We kept walking/gerund .

  # Noun or verb.
  - id: noun-ends-object
    why: >-
      A clause that has its verb needs no second, so a word that can end its object or a phrase is a
      noun.
    match: >-
      (start | punctuation | coordinator) (phrase-word | pronoun | preposition)* head adverb*
      (only(finite, participle) and finite and not in(nonfinite-be)) (phrase-word | preposition and
      not in(clause-prepositions) | adverbial and not in(wh-adverbs) | participle | auxiliary |
      word(-) | in(quotes))* (noun | number | adjective) <(in(nouns) or in(nouns+s)) and common and
      not past>
      | (start adverb* imperative and in(verbs) | (infinitive-marker | modal) adverbial* infinitive)
      (specifier | adjective | preposition) (phrase-word | preposition and not
      in(clause-prepositions) | participle | word(","))* noun <plural and in(nouns+s)>
      | preposition adjective* noun <plural and in(nouns+s)> (punctuation and not word(-) | end |
      coordinator)
    unless: >-
      (in(reporting-verbs, reported) or in(reporting-verbs+s) or in(reporting-verbs+ed))
      (phrase-word | preposition)* <any>
      | in(causatives) phrase-word* <infinitive and in(verbs)>
      | (nominal | word(",")) (in(articles) | possessive) modifier* <any>
      | (relative | in(clause-prepositions)) (phrase-word | pronoun | preposition | verbal)* <any>
    keep: common
    examples:
      - She made phone calls/plural to friends .
  - id: plural-in-later-phrase
    why: After the verb of a simple sentence, an -s form that ends a further phrase is a plural.
    match: >-
      (only(finite, participle) and finite and not in(nonfinite-be) | only(verb)) (phrase-word |
      preposition and not in(clause-prepositions) | participle | coordinator | word(",") |
      in(quotes))* (preposition | coordinator | adjective | word(",")) specifier? modifier* noun
      <plural and in(nouns+s)> (preposition and not word(of) | word(","))
    unless: >-
      (relative | subordinator | in(wh-adverbs) | (in(reporting-verbs, reported) or
      in(reporting-verbs+s) or in(reporting-verbs+ed))) any* <any>
      | (coordinator | word(",") | in(clause-prepositions)) specifier modifier* <any>
    keep: common
    examples:
      - He is famous for his songs and radio shows/plural in Ireland .
  - id: noun-by-number
    why: A noun phrase agrees with its first word, so it runs on to a noun of the right number.
    match: >-
      word(a, an) adjective* plural <noun and in(nouns)>
      | (number | word(several, many, various, few, these, those, numerous, multiple, both))
      adjective* noun+ <plural and in(nouns+s)>
      | (verb | preposition) (in(articles) | possessive) (adjective | noun | word(-))* number <noun
      and in(nouns)>
    unless: >-
      (word(one, 1) | (preposition | nominal) number) modifier* <any>
    keep: common
    examples:
      - A weapons test/noun in May
  - id: noun-among-nouns
    why: A word that is listed with nouns, or joined to one, is a noun.
    match: >-
      only(common) word(",") modifier* noun <plural> (word(",") | coordinator)
      | only(nominal) word(",") modifier* nominal word(",")? coordinator <common and in(nouns)>
      (punctuation and not word(-) | end | preposition)
      | <common and in(nouns)> coordinator (in(nouns) and not in(verbs))
      | specifier adjective* noun word(or) <noun and in(nouns) and not (gerund or in(verbs-first))>
      (infinitive-marker | preposition | punctuation and not word(-) | end)
      | (only(past) | present and ends(s) | infinitive) adjective* (noun and not gerund) word(and,
      or) <noun and in(nouns) and not gerund> (word(to, for, of) | punctuation and not word(-) |
      end)
      | preposition (noun and not gerund) coordinator <noun and in(nouns)> (punctuation and not
      word(-) | end | infinitive-marker)
      | (word(include, includes, including, like) | word(such) word(as)) (phrase-word | word(",") |
      coordinator)* (word(",") | coordinator) <common and (in(nouns) or in(nouns+s))> (punctuation
      and not word(-) | end | coordinator | common)
      | word(between, both) phrase-word* nominal coordinator <common and (in(nouns) or in(nouns+s))>
      | specifier noun coordinator <noun and in(nouns) and not gerund> relative
    unless: >-
      (pronoun | infinitive-marker | modal) <any>
      | (start | coordinator) imperative and in(verbs) adjective* noun coordinator <any>
      | <any> (specifier | pronoun)
    keep: common
    examples:
      - Bring paper , bread , fruit drinks/plural , and a rug .
  - id: noun-after-first-object
    why: After "give" and a pronoun comes a second object.
    match: >-
      (in(two-object-verbs) and not word(show, shows, showed, tell, told, wish))
      (in(object-pronouns) | word(you)) <common>
    keep: common
    examples:
      - Give them time/noun .
  - id: noun-ends-subject
    why: A phrase that runs straight into a finite verb is its subject.
    match: >-
      start <imperative and in(nouns)> (common | word(of, for, to) phrase-word* nominal) common?
      (only(modal) | word(is, are, was, were, has))
      | start phrase-word* noun <plural> (only(modal, auxiliary, tensed) | adverb? present and
      in(verbs) and not in(nouns))
      | start <imperative and in(nouns)> (preposition phrase-word* nominal | common) (only(past) |
      present and ends(s) and in(verbs-first+s)) not (word(of) or punctuation)
      | specifier plural <noun and in(nouns)> only(past)
    unless: >-
      <(in(reporting-verbs, reported) or in(reporting-verbs+s) or in(reporting-verbs+ed)) and not
      word(report, state, show)>
    keep: common
    examples:
      - Travel/noun costs are high .
  - id: clause-needs-verb
    why: A clause needs a verb, so the one word that agrees with a subject is it.
    match: >-
      (start | in(breaks) | only(subordinator) | in(wh-adverbs) | start (preposition | adverb) (not
      verbal)* word(",")) (not (verbal or relative or subordinator or in(breaks)) | common | gerund
      | participle and not past)* (plural | only(pronoun)) adverb* <present and noun and in(verbs)>
      (not (only(finite, participle) and finite and not in(nonfinite-be) or in(breaks)))*
      (in(breaks) | subordinator | relative)
      | (start | in(breaks) | only(subordinator) | in(wh-adverbs)) (not (verbal or relative or
      subordinator or in(breaks)) | common | gerund | participle and not past)* (noun | name |
      only(pronoun)) adverb* <present and plural and in(verbs+s)> (not (only(finite, participle) and
      finite and not in(nonfinite-be) or in(breaks)))* (word(.) | subordinator | relative)
    unless: >-
      <any> word(of)
      | <any> present and in(verbs)
      | start adverb* (imperative and in(verbs)) (specifier | pronoun | adjective) any* <any>
      | (start | preposition) (noun and not capitalised) <any>
      | only(gerund) <any>
      | (verbal | start imperative) any* (preposition | gerund) specifier? adjective* nominal+
      <plural> (in(breaks) | adverb)
    keep: present
    examples:
      - Prices change/present daily .
  - id: verb-after-long-subject
    why: >-
      A subject that is joined or has a phrase attached is followed by its verb, if no other comes.
    match: >-
      (start | word(",") | subordinator) (specifier | adjective | number | nominal)* (plural
      preposition | nominal coordinator) (specifier | adjective | number | nominal | preposition)*
      nominal adverb* <present and noun and in(verbs)> (preposition and not word(of) | number |
      adjective | adverb | only(plural) | infinitive-marker) (not (verbal and not common and not
      infinitive and not gerund or in(breaks)))* word(.)
    unless: (only(finite, participle) and finite and not in(nonfinite-be)) (not subordinator)* <any>
    keep: present
    examples:
      - Birds from the coast flock/present to the lake .
  - id: verb-of-last-resort
    why: In a sentence with no other verb, even a word that is hardly ever a verb is one.
    match: >-
      start (specifier | adjective | number | nominal)* plural adverb* <present and noun> (not
      only(verbal, adjective) | adjective and not participle)+ word(.) end
      | start specifier adjective* noun adverb* <present and plural> (adverb | preposition and not
      word(of) | common) (not only(verbal, adjective) | adjective and not participle)* word(.) end
    unless: >-
      <any> any* (verb and (in(verbs-first) or in(verbs-first+s) or past))
      | <any> (present and (in(verbs) or in(verbs+s)) | word(of))
      | start (imperative and in(verbs)) any* <any>
    keep: present
    examples:
      - The farmers basket/present fruit .
  - id: verb-of-relative-clause
    why: >-
      A noun phrase straight after a noun is the subject of a relative clause, whose verb comes
      next.
    match: >-
      (common | relative) (in(articles) | possessive) adjective* noun <present and plural and
      in(verbs+s)> (punctuation | preposition | infinitive-marker)
    keep: present
    examples:
      - Check the fuel your car uses/present .
  - id: usual-verb
    why: A word that is mostly a verb is one wherever syntax still allows it.
    match: >-
      <(in(verbs) and not in(nouns)) or (in(verbs+s) and not (in(nouns+s) or in(plurals))) or
      word(have, do) or ends(ize, izes, ify, ifies) and not (in(nouns) or in(nouns+s))>
      | <plain-verb and noun and starts(re, un, de) and not (in(nouns) or in(adjectives) or
      ends-in(noun-endings))>
    unless: (in(articles) | possessive) (adjective | noun)+ <infinitive and not present>
    keep: verb
    examples:
      - The children of the town arrive/present .
  - id: unlisted-command
    why: Any word is a command where a clause has no other verb, if a particle or a manner follows.
    match: >-
      (start | word(then)) <imperative> (in(particles) and not word(in, on) | word(until, with,
      into) | adverb and ends(ly)) (not (only(finite, participle) and finite and not
      in(nonfinite-be)))* word(.)
      | start (subordinator | in(wh-adverbs) | infinitive-marker) (not punctuation)+ word(",")
      <imperative> (preposition and not word(of) | adverb | adjective) (not (only(finite,
      participle) and finite and not in(nonfinite-be)))* word(.)
      | start only(plain-verb) (not in(breaks))* coordinator <imperative> (word(until) |
      in(particles) and not word(in, on) | adverb and ends(ly))
    keep: imperative
    examples:
      - Spoon/imperative over the fruit .
  - id: usual-noun
    why: A word that is mostly a noun is one, unless the sentence would be left with no verb.
    match: <(in(nouns) and not in(verbs)) or ((in(nouns+s) or in(plurals)) and not in(verbs+s))>
    unless: >-
      (auxiliary | pronoun) adverbial* <participle or past>
      | (interjection | only(relative)) <verb>
    keep: common
    examples:
      - The school buses/plural stop here .
  - id: imperative
    why: A word that opens a clause and is followed by an object or a particle is an imperative.
    match: >-
      (start | in(breaks) | interjection | word(then, just, so)) adverb* <imperative and in(verbs)>
      (in(particles) | adverb | pronoun | specifier | word(to, with, for) | in(wh-adverbs))
      | interjection adverb* <imperative>
      | (start | in(breaks)) adverb* <imperative and in(verbs-first)>
      | start (subordinator | infinitive-marker | in(wh-adverbs) | preposition) (not punctuation)+
      word(",") adverb* <imperative and in(verbs)> not (punctuation or finite and not common or
      coordinator or word(of))
      | (start | in(breaks)) adverb* <imperative and in(verbs) and not in(plurals)> (coordinator
      infinitive | (not (only(finite, participle) and finite and not in(nonfinite-be) or
      in(breaks)))+ (subordinator | relative | word(.) | end))
      | (start | in(breaks) | start (not (only(verbal) or punctuation))+ word(",")) adverb*
      <imperative and in(verbs) and not in(plurals)> (preposition | gerund | number | adjective |
      in(quotes)) (not (only(finite, participle) and finite and not in(nonfinite-be) or
      punctuation))* (word(",") | coordinator | infinitive-marker | pronoun)
      | start (subordinator | infinitive-marker | in(wh-adverbs) | preposition) (not punctuation)+
      word(",") <imperative and in(verbs)> coordinator infinitive
      | start <imperative and in(verbs)> (relative | word(which))
      | word(",") <imperative and in(verbs)> in(quotes)
      | word(",") <imperative and in(verbs)> coordinator only(plain-verb)
    unless: >-
      <any> (word(of, :, ",", -) | past | finite and not common)
      | <not in(verbs-first)> (capitalised | number (punctuation | end))
    keep: imperative
    examples:
      - Back then , we sang ; stand/imperative up .
  - id: coordinated-verb
    why: A word joined to a verb is a verb.
    match: >-
      only(plain-verb) in(particles)? (coordinator | word(",", /)) adverb* <plain-verb>
      | (coordinator | word(",")) adverb* <plain-verb and (in(verbs-first) or in(verbs-first+s))>
      not (punctuation or word(of))
      | only(plain-verb) (not (verbal and not common or in(breaks)))* (word(then) | word(",")
      coordinator) adverb* <plain-verb and noun and in(verbs)> not (punctuation or word(of))
      | <plain-verb and in(verbs)> coordinator only(plain-verb)
      | only(plain-verb, past) (not (only(auxiliary, modal) or in(breaks)))* coordinator adverb*
      <plain-verb and noun and in(verbs)> (in(particles) | adverb | adjective | number | word(with,
      for, to, at, until))
      | word(",") <plain-verb and in(verbs)> word(",") coordinator? only(plain-verb)
      | only(present) (not (verbal or in(breaks)) | common)* coordinator adverb* <present and
      in(verbs+s)> (adverb | adjective | number | in(particles))
      | <present and in(verbs+s)> coordinator adverb* only(present)
      | (verb and not common | pronoun | adverb | adjective | word(",")) coordinator adverb*
      <plain-verb and (in(verbs) or in(verbs+s))> not (word(of) or only(auxiliary, modal))
      | (only(plain-verb) | infinitive-marker | modal) (not (in(breaks) or only(past, auxiliary)))*
      (plural | word(",")) coordinator adverb* <plain-verb and noun and in(verbs)> not (word(of) or
      only(auxiliary, modal))
      | (only(plain-verb) | infinitive-marker | modal) (not in(breaks))* coordinator <plain-verb and
      noun and in(verbs)> (plural | pronoun | in(wh-adverbs))
      | only(present) (not in(breaks))* noun coordinator <present and plural and in(verbs+s)>
      (preposition and not word(of) | common)
      | (only(plain-verb) | infinitive-marker | modal) (not in(breaks))* coordinator <plain-verb and
      noun and in(verbs)> (preposition and not word(of))
      | (only(plain-verb) | infinitive-marker | modal) (not in(breaks))* coordinator <plain-verb and
      noun and in(verbs)> participle nominal
      | only(plain-verb, present) (not in(breaks))* coordinator <plain-verb and (in(verbs-first) or
      in(verbs-first+s))> punctuation
      | only(present) coordinator <present and plural>
    unless: >-
      (only(noun) | only(adjective) nominal) coordinator <noun and not in(verbs-first)> (punctuation
      | word(of) | coordinator | end | only(auxiliary, modal, relative))
      | (specifier | adjective | preposition) common coordinator <noun> only(auxiliary, modal,
      relative)
      | (specifier | preposition) noun coordinator <noun and not in(verbs-first)> preposition
      | (specifier | adjective | preposition) noun? plural coordinator <plural> (preposition |
      punctuation)
    keep: plain-verb
    examples:
      - They sing and dance/present .
  - id: verb-after-plural
    why: A plural is seldom a modifier, so a plain word after it is its verb.
    match: >-
      (plural and not in(verbs+s) | only(plural) | only(pronoun) | (specifier | adjective | noun |
      gerund | preposition | start) plural) adverb* <(present or infinitive) and noun and (in(verbs)
      or not (in(nouns) or in(adjectives)))>
      | (start | subordinator) (specifier | adjective | number | nominal | preposition)* plural
      adverb* <present and noun and in(verbs)> not word(of)
      | plural <plain-verb and noun and in(verbs)> preposition
      | (noun | name) <plain-verb and noun and in(verbs)> (only(adjective) | only(adverb)
      only(adjective))
    unless: <any> (only(auxiliary, modal, past) | word(of))
    keep: [present, infinitive]
    examples:
      - We hear that the prices change/present , and it is true .
  - id: verb-after-causative
    why: After "let", "make" or "help" and an object comes an infinitive.
    match: >-
      word(let, lets, letting, help, helps, helped, make, makes, made, making) (specifier adjective*
      nominal+ | name | pronoun) <infinitive and in(verbs)>
      | (word(help, helps, helped, go) and not only(common)) <infinitive and in(verbs)>
      | (start | relative | in(wh-adverbs)) (modal | in(do) and auxiliary) specifier? adjective*
      nominal+ <infinitive and in(verbs)> (not only(verb))* word(?)
      | (in(do) and only(auxiliary)) negation? (pronoun | specifier? adjective* nominal+) adverb?
      <infinitive and in(verbs)>
    unless: >-
      <any> infinitive and in(verbs)
      | word(make, makes, made, making) any+ <not in(verbs-first)>
    keep: infinitive
    examples:
      - Let the dough rest/infinitive .
  - id: verb-after-singular
    why: An -s form after a singular subject is its verb, if the clause has no other.
    match: >-
      (start | in(breaks) | word(",") | subordinator | coordinator | in(wh-adverbs)) (specifier |
      adjective | number | nominal | preposition | in(quotes))* (noun | name | pronoun) adverb*
      <present and plural and in(verbs+s)> not word(of)
      | (noun | name) adverb* <present and in(verbs-first+s)> not word(of)
      | only(adverb) <present and plural>
      | (name | word(-) number) adverb* <present and plural and in(verbs+s)> not word(of)
      | (subordinator | in(wh-adverbs) | word(that)) specifier adjective* noun <present and plural
      and in(verbs+s)> word(",")
      | (start | in(breaks) | subordinator | word(",")) (specifier | adjective) (nominal | adjective
      | preposition | specifier)* <present and plural and in(verbs+s)> (preposition and not word(of)
      | adverb) (not (finite and not common))* (coordinator | word(.))
    unless: >-
      <any> (not (subordinator or relative or coordinator or punctuation or in(wh-adverbs) or
      pronoun))* (only(modal, auxiliary, tensed) and not in(nonfinite-be))
      | <any> (punctuation and not word(",") | coordinator | past | gerund | number word(","))
      | (adjective | specifier | number | preposition) <any>
      | (preposition | only(verb)) specifier? (adjective | coordinator | word(","))* noun+ <not
      in(verbs-first+s)> (word(",") | word(only))
      | <not in(verbs-first+s)> preposition (not punctuation)* end
      | (noun | adjective) noun <not in(verbs-first+s)> word(",")
    keep: present
    examples:
      - Now , the plan works/present well , we hear .
  - id: verb-before-clause
    why: A word between a subject and a clause or an infinitive is a verb.
    match: >-
      (nominal | adverb) <tensed and (in(reporting-verbs+s) or in(to-takers) or in(to-takers+s))>
      (word(that) | infinitive-marker | in(subject-pronouns))
      | <tensed and (in(verbs) or in(verbs+s))> word(whether, how, what)
    keep: tensed
    examples:
      - The mayor refused/past to go .
  - id: rather-a-verb
    why: A word that is more often a verb is one after a noun that could be its subject.
    match: >-
      (head | adverb) <plain-verb and (in(verbs-first) or in(verbs-first+s))> not (word(of) or
      only(auxiliary, modal, past))
      | (adverb | negation | interjection) <plain-verb and in(verbs)> not word(of)
    unless: >-
      (only(verb) | preposition | word(a, an)) specifier? adjective* nominal+ <noun>
      | only(verb) specifier? adjective* nominal+ <plural>
    keep: plain-verb
    examples:
      - We ran when the storm on the coast hits/present .
  - id: past-by-default
    why: An irregular past form is a verb, except after a determiner.
    match: >-
      <(past or participle) and not plain-verb>
      | (head | auxiliary) adverbial* <past or participle>
    unless: >-
      (specifier | adjective) noun? <common> not (specifier or pronoun or preposition)
      | (specifier | adjective) <common>
      | specifier adjective? <common> (word(of) | punctuation)
    keep: [past, participle]
    examples:
      - It was cut/participle in two .
  - id: command-after-opener
    why: A command may come after an opening word, phrase, bracket or quotation mark.
    match: >-
      (start | in(breaks)) (adverb+ | coordinator | adjective | gerund (not punctuation)+) word(",")
      <imperative and in(verbs)> not (punctuation or word(of) or coordinator)
      | (start | in(breaks)) (coordinator | word("(") | in(quotes)) <imperative and in(verbs)>
      (word(that) | preposition and not word(of) | adverb | plural)
      | (verb | punctuation and not in(quotes)) (in(quotes) and not word(")")) <imperative and
      in(verbs) or present and plural and in(verbs+s)> (preposition and not word(of) | adverb |
      word(that))
      | word("(") <imperative and in(verbs)> (preposition and not word(of) | adverb | word(that))
      | modal word(",") (not punctuation)+ word(",") <plain-verb and noun and in(verbs)>
      | start (preposition | subordinator) (not (punctuation or (only(finite, participle) and finite
      and not in(nonfinite-be))))+ word(",") <imperative and in(verbs)> (word(.) | common) (not
      ((only(finite, participle) and finite and not in(nonfinite-be)) or present and plural and
      in(verbs+s)))* end
      | start (word(first, double, right, next, now)) <plain-verb and in(verbs)> (in(particles) |
      specifier | infinitive-marker) (not (only(finite, participle) and finite and not
      in(nonfinite-be)))* word(.)
      | start <imperative and in(verbs)> plural participle (not (only(finite, participle) and finite
      and not in(nonfinite-be)))* word(.) end
    unless: >-
      <any> (phrase-word | preposition)* only(finite, participle) and finite and not
      in(nonfinite-be)
    keep: plain-verb
    examples:
      - Next , place/VERB two eggs in a bowl .
  - id: next-command
    why: Commands come in series, so after one a conjunction or a comma leads to another.
    match: >-
      (start | punctuation) only(imperative) (not in(breaks))* (coordinator | word(",")) <plain-verb
      and noun and in(verbs)> (preposition and not word(of) | subordinator | infinitive-marker |
      adverb | number | word(",")? coordinator in(verbs))
      | only(plain-verb) (possessive | in(articles)) adjective* plural coordinator <plain-verb and
      noun and in(verbs)> (common | name)
      | (infinitive-marker | modal) adverb? only(infinitive) noun coordinator <plain-verb and noun
      and in(verbs)> (noun | gerund)
      | only(plain-verb) (not in(breaks))* (adverb | name | word(",")) coordinator <plain-verb and
      noun and in(verbs)> (common | name)
      | word(",") only(imperative) (in(particles) | adverb)? coordinator <imperative and in(verbs)>
    unless: >-
      <any> modifier* (only(modal, auxiliary))
      | common word(",") modifier+ word(",")? coordinator <any>
    keep: plain-verb
    examples:
      - Go to the site and search/VERB for the name .
  - id: infinitive-after-subject
    why: An infinitive follows the object of "see" or "help", the subject of a question, or "than".
    match: >-
      word(see, saw, seen, sees, watch, watched, hear, heard, let, help, helps, make, makes)
      specifier? modifier* nominal <plain-verb and noun and in(verbs)> (preposition and not word(of)
      | adverb | adjective)
      | (word(than, but, except) | in(do) word(is, was)) <plain-verb and in(verbs-first)> not
      word(of)
      | start in(wh-adverbs)? (modal | in(do)) (gerund | phrase-word | preposition)* nominal
      <plain-verb and noun and in(verbs)> (pronoun | word(?))
    keep: plain-verb
    examples:
      - We saw the plane land/VERB on the ice .
  - id: verb-of-waiting-subject
    why: >-
      A subject that still has no verb takes the next word that agrees with it, even past an aside.
    match: >-
      start phrase-word+ word(",") (relative | participle | specifier | adverb | preposition) (not
      (word(",") or in(breaks)))* word(",") adverb* <present and plural and in(verbs+s) or present
      and noun and in(verbs)> not (punctuation or word(of) or coordinator)
      | (start | in(breaks) | word(",")) coordinator? specifier modifier* (noun | name) (preposition
      phrase-word* nominal)* <present and plural and in(verbs+s)> not (word(of) or punctuation or
      (only(finite, participle) and finite and not in(nonfinite-be))) (not ((only(finite,
      participle) and finite and not in(nonfinite-be)) or in(breaks)))* word(.)
      | (start | in(breaks)) coordinator? phrase-word* plural (preposition phrase-word* nominal)*
      <present and noun and in(verbs)> (not (verbal and not common or in(breaks)))* word(.)
      | (start word(most, many, some, both) | word(police, people)) <present and noun and in(verbs)>
      (preposition and not word(of) | adverb | name)
      | start (word(each) | gerund adverb?) <present and plural and in(verbs+s)> not word(of) (not
      (only(finite, participle) and finite and not in(nonfinite-be)))* word(.)
      | start <present and plural and in(verbs+s) and not word(thanks, regards)> (adjective | adverb
      | specifier | word(like) | infinitive-marker) (not (only(finite, participle) and finite and
      not in(nonfinite-be)))* end
      | start gerund phrase-word* nominal <present and plural and in(verbs+s)> not (word(of) or
      punctuation) (not (only(finite, participle) and finite and not in(nonfinite-be)))* word(.)
      | plural word(")") <present and noun and in(verbs)> (adverb | preposition and not word(of) |
      modifier)
    unless: >-
      <any> (only(modal, auxiliary, past))
      | (specifier | adjective | preposition) <any>
    keep: present
    examples:
      - The museum , which opened in May , hosts/present concerts .
  - id: verb-of-inner-clause
    why: A subordinate or relative clause needs a verb too, after its subject.
    match: >-
      (in(wh-adverbs) | subordinator | word(sure, until, so)) specifier modifier* noun <present and
      plural and in(verbs+s)> (adverb | preposition and not word(of) | word(",", .))
      | nominal (in(articles) | possessive) modifier* plural <present and noun and in(verbs)> not
      word(of)
      | nominal (in(articles) | possessive) modifier* noun <present and plural and in(verbs+s)> not
      word(of)
      | nominal word(that, which) <present and noun and in(verbs) or present and plural and
      in(verbs+s)> (preposition and not word(of) | adverb | adjective | plural | word(to))
      | plural <present and noun and in(verbs)> not (only(finite, participle) and finite and not
      in(nonfinite-be))
    unless: >-
      <any> only(modal, auxiliary, past)
      | word(couple) <any>
      | word(a, an) modifier* <present and noun and in(verbs)>
    keep: present
    examples:
      - Make sure the lid seals/present properly .
  - id: second-predicate
    why: >-
      A subject may have two predicates, so a word with its own complement after "and" is a verb.
    match: >-
      start (phrase-word | pronoun)+ word(is, was) (participle | adjective | adverb | specifier)
      (not (in(breaks) or relative))* coordinator adverb* <present and plural and in(verbs+s)>
      (common | participle | adjective | number | name)
      | only(present) (not (in(breaks) or relative))* (name | noun | adjective | adverb | pronoun |
      number) word(",")? coordinator <present and plural and in(verbs+s)> (name | adjective | number
      | in(particles) and not word(in, on) | adverb | common)
      | word(are, were) adverb* (adjective | participle) coordinator adverb* <present and noun>
      (preposition and not word(of) | adverb | common)
    unless: >-
      plural word(",")? coordinator <any>
    keep: present
    examples:
      - It was built in May and houses/present offices .
  - id: noun-by-default
    why: Any other word is a noun.
    match: <common>
    keep: common
    examples:
      - Thanks for the phone calls/plural

  # Forms of the verb. These all count as VERB, and matter to rules that build on this grammar.
  - id: reduced-relative
    why: An -ed form is a participle after an auxiliary, before "by" or with no subject before it.
    match: >-
      (auxiliary | specifier | preposition | subordinator | start | only(verb, adjective))
      adverbial* <participle>
      | <participle> word(by)
      | auxiliary (not finite)* coordinator adverb* <participle>
      | nominal <participle and past> preposition (not (punctuation or subordinator or relative or
      coordinator or verbal))* only(modal, auxiliary, present)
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
    why: A plain verb that opens a sentence, or a clause with no subject, is an imperative.
    match: >-
      (start | in(breaks) | interjection | start (not finite)* (punctuation | coordinator)) adverb*
      <imperative>
      | <imperative and not tensed>
    keep: imperative
    examples:
      - Arrive/imperative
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
      - I met the men who put/past it down .
