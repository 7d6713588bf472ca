# Rare roles of open words, and words of no class.
format: 1

lists:
  # Nouns that often describe another.
  describing-nouns: >
    quality capital record lead baby dwarf rental half quarter peak expert core iron silver gold
    silk side teen advance choice memorial specialist northwest northeast southwest southeast model
    master bargain budget luxury virgin signature
  # Verbs whose "in" may stand before their object.
  verbs-with-in: >
    take taking took throw thrown threw send sent put bring brought drop type turn fill let hand
  # Prefixes that are typed apart, and foreign articles.
  loose-prefixes: >
    mid non co pre post anti counter semi multi inter eco indo anglo et al al. de del la le el der
  # The halves of words that are often typed as two, such as "some one".
  first-halves: any some every no your my him them with when what where all half mean through there
  # Their other halves.
  second-halves: one thing body where self selves out ever together way time while fore

patterns:
  unknown-lower-case: lower-case-name and not in(names)  # in no list, and with no capital
  capital-non-name: >-  # a function word with a capital
    capitalised and not word(i) and not code-like and not name

rules:
  - id: rare-other
    why: Parts of file names and of broken words, and foreign words, have no class.
    add: other
    cases:
      - why: It is part of a file's name, or of an address within a firm.
        match: >-
          <not only(verbal, pronoun)> (nominal | other | number | adjective | hyphen){0,3} other
        examples:
          - Open Budget/noun|name|adjective|other notes.doc
      - why: It follows such a name.
        match: other <capitalised>
        examples:
          - Write to Ann@Acme Sales/plural|name|other
      - why: It is a plural ending in brackets.
        match: word("(") <word(s)> word(")")
        examples:
          - Name the file ( s/plural|name|present|other ) .
      - why: It is the second half of a word that was typed as two.
        match: in(first-halves) <in(second-halves)>
        examples:
          - Ask some one/number|other else .
      - why: It is a participle typed apart from its prefix.
        match: word(over, under, out) <participle>
        examples:
          - It is over priced/adjective|past|participle|other .
      - why: It stands in the brackets that mail programs put round a file.
        match: word("<<") (not word(">>"))* <not word(:, file, ">>")> (not word(">>"))* word(">>")
        examples:
          - << Budget/noun|name|imperative|other >>
      - why: It is a loose prefix, or a foreign article.
        match: <in(loose-prefixes)>
        examples:
          - It is a non/noun|adjective|other issue .
      - why: It is one of two unknown words in a row.
        match: >-
          <unknown-lower-case> unknown-lower-case
          | unknown-lower-case <unknown-lower-case>
        examples:
          - It was blor/noun|name|adjective|other vik .
      - why: It is part of a file's name that has marks in it.
        match: >-
          word(file) word(:) (not word(">>")){0,6} <any> (not word(">>")){0,6} other
          | <any> (not verbal){0,4} word(")") other
        examples:
          - Budget/noun|name|imperative|present|other ( new ) .doc

  - id: rare-adjective
    why: Participles, nouns and particles sometimes serve as adjectives.
    add: adjective
    cases:
      - why: A participle ends a predicate.
        match: >-
          (copula | coordinator) adverbial* <participle and not word(been)>
          (mark-or-end | coordinator)
        examples:
          - The door is painted/adjective|participle .
      - why: A participle describes an object.
        match: >-
          word(keep, keeps, kept, have, get, got) argument <participle> (mark-or-end | coordinator)
        examples:
          - Keep us posted/adjective|past|participle .
      - why: The participle often names a state.
        match: <word(done, set, gone, finished, bound, lost, known, used, prepared, laid)>
        examples:
          - We are finished/adjective|participle with it .
      - why: A noun with an adjective's ending modifies another.
        match: <noun and adjective-ending> common
        examples:
          - We sell derivative/noun|adjective products .
      - why: A verb form ends a compound.
        match: hyphen <participial>
        examples:
          - It was short - lived/adjective|past|participle .
      - why: The noun often describes another.
        match: <in(describing-nouns)> (nominal | adjective)
        examples:
          - It is a quality/noun|adjective hotel .
      - why: The word has a hyphen in it.
        match: <regex("\p{L}-\p{L}") and nominal>
        examples:
          - We like post-war/noun|adjective
      - why: A particle is a predicate or a modifier.
        match: >-
          be adverbial* <word(up, down, on, off, out, over)> mark-or-end
          | specifier <word(up, down, off, out, in, on)> (common | hyphen)
        examples:
          - The light is off/adjective|adverb|preposition .

  - id: rare-noun
    why: Words that were settled as something else are sometimes nouns.
    add: noun
    cases:
      - why: A particle ends a compound.
        match: >-
          hyphen <word(up, out, off, down, in)>
          | specifier adjective? noun <bare-particle> (mark-or-end | word(of) | coordinator)
        examples:
          - We ordered take - out/noun|adverb|preposition food .
      - why: An -ing form ends a compound.
        match: hyphen <gerund or word(being)>
        examples:
          - We care for their well - being/noun|auxiliary .
      - why: A listed noun was ruled out by a frame that does not always hold.
        match: <only-listed-noun and only(adjective, name, adverb, plain-verb)>
        examples:
          - It is very family/noun|adjective friendly .
      - why: '"Per cent" is a unit.'
        match: number <word(per)> word(cent)
        examples:
          - It rose 5 per/noun|preposition cent .
      - why: A new word with a capital has a noun's ending.
        match: >-
          <only(name) and not in(names)
          and ends(ity, ship, ance, ence, ness, sion, tion, or, er, ism, ia)>
        examples:
          - We spoke of Blorvity/noun|name .
      - why: '"Thanks" has no object.'
        match: <word(thanks)>
        examples:
          - Thanks/noun|present a lot .
      - why: An acronym spells another word.
        match: <in(acronyms) and regex("^\p{Lu}+$")>
        examples:
          - She works in IT/noun|name|pronoun .
      - why: A mark stands for feet, inches or money.
        match: >-
          number <word("'", "\"", ’, "”")> (number | mark-or-end)
          | <regex("^\$\$+$")>
        examples:
          - He is 6 '/noun|punctuation 2 .
      - why: A name with no capital is a common noun too.
        match: <only(name) and not capitalised>
        examples:
          - We saw boston/noun|name .

  - id: rare-verb
    why: A verb sometimes stands where only a noun should.
    add: plain-verb
    cases:
      - why: It is listed only as a verb.
        match: <only(nominal) and only-listed-verb and not capitalised>
        examples:
          - We gave it a remodel/noun|infinitive|imperative|present .
      - why: It is mostly a verb, and has a particle or an object.
        match: <only(nominal) and likely-verb> (hyphen | in(particles) | object-start)
        examples:
          - It is a call/noun|infinitive|imperative|present - in show .
      - why: It is mostly a verb, and has a capital.
        match: <only(nominal) and capitalised and likely-verb>
        examples:
          - We read Live and Learn/noun|name|infinitive|imperative|present .
      - why: It follows "all we do is".
        match: in(do) word(is, was) <only(nominal) and in(verbs)>
        examples:
          - All we do is work/noun|infinitive|imperative|present .

  - id: rare-adverb
    why: Prepositions and determiners sometimes serve as adverbs.
    add: adverb
    cases:
      - why: '"In" or "on" gives a direction, and has no object.'
        match: >-
          (in(motion-verbs) | in(get) | be | word(call, called, put, bring, brought, let) | hyphen)
          <word(in, on)>
          (not (object-start or name or adjective or number or common) | in(time-nouns))
        examples:
          - They put in/adverb|preposition time .
      - why: '"In" gives a direction before the object of a verb such as "bring".'
        match: in(verbs-with-in) <word(in)> (article-like | plural)
        examples:
          - They brought in/adverb|preposition the chairs .
      - why: A particle before an object gives a direction.
        match: verb pronoun? <word(up, out, down, back, away, off)> object-start
        examples:
          - They hauled out/adverb|preposition the boat .
      - why: A determiner gives a degree.
        match: <word(this, that, no, any)> (adverb | only(adjective) not common)
        examples:
          - It came this/adverb|determiner|pronoun quickly .
      - why: '"All" or "both" floats after its subject.'
        match: <word(all, both)> (verbal | adjunct-start)
        examples:
          - The boys both/adverb|determiner left .
      - why: '"Though" means "however".'
        match: not punctuation <word(though)>
        examples:
          - We like it though/adverb|subordinator it is old .
      - why: A noun or an adjective gives a degree.
        match: <word(half, brand, damn, whole, exact, double)> (adjective | participle | word(way))
        examples:
          - It is brand/noun|adverb new .
      - why: '"To" is "too", or "front" ends "up front".'
        match: >-
          <word(to)> (break | end)
          | <word(front)> mark-or-end
        examples:
          - We came to/adverb|preposition|infinitive-marker .

  - id: rare-name
    why: Any word can be a name, or part of one.
    add: name
    cases:
      - why: A function word with a capital stands beside a name.
        match: >-
          capital-name <capital-non-name>
          | not punctuation <capital-non-name> capital-name
        examples:
          - We met at Ground Zero/name|number .
      - why: A word for a nation has no capital.
        match: <in(nationalities) and not capitalised>
        examples:
          - She speaks french/noun|name|adjective .
      - why: It comes before a name that has no capital.
        match: <not capitalised and (noun or adjective)> (in(names) and not capitalised)
        examples:
          - we live in north/noun|name|adjective|adverb carolina .
      - why: It is a name that is often typed with no capital.
        match: <word(god, congress, earth, devil, bin, republican, democrat, mark, bill, internet)>
        examples:
          - They wrote to congress/noun|name|infinitive .
      - why: It is an initial, or a state.
        match: <regex("^\p{Lu}{1,2}\.?$") and not exactly(I, A)> not all-capitals
        examples:
          - CA/name|modal is warm .
      - why: It is a name with a prefix.
        match: <regex("^(mid|non)-\p{Lu}")>
        examples:
          - We left in mid-July/name|adverb .
      - why: It has a capital in the middle of a clause.
        match: not (punctuation or capitalised) <capitalised and not word(i) and not all-capitals>
        examples:
          - We saw Up/name|adverb|preposition today .
