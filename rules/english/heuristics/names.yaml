# What a capital means.
format: 1

rules:
  - id: usual-adverb-first
    why: An adverb that opens a sentence owes its capital to its place.
    match: (start | punctuation) <adverb and capitalised> (comma | object-start | preposition)
    unless: <word(best, good, great, right)>
    keep: adverb
    examples:
      - First/adverb , we ate .

  - id: singular-determiner
    why: A phrase that opens with "a" or "each" is singular, so an -s form after its noun is a verb.
    match: >-
      in(singular-determiners) adverb? adjective*
      (noun and not (in(adjectives) or gerund or participle))+
      <present and plural and not in(plurals)>
      not ((common and not (adjective or gerund)) or genitive or hyphen)
    # Not after a word of number; nor for a word listed as no verb, at the end of its phrase.
    unless: >-
      (word(few, couple, dozen, hundred, thousand) | number) <any>
      | <not in(verbs+s)> (punctuation | word(of))
    keep: present
    examples:
      - Each road branches/present at the top .

  - id: nationality
    why: A word for a nation or a faith is an adjective.
    match: <in(nationalities)>
    unless: word(in, speak, speaks, speaking, learn, a, an) <any> (mark-or-end | preposition)
    keep: adjective
    examples:
      - She likes French/adjective cheese .

  - id: adjective-in-name
    why: UPOS keeps an adjective in a name as an adjective.
    match: >-
      <capitalised and adjective
      and (only-listed-adjective or word(general, public) or ends(ical, ional, ous, ial))>
    # Not as a surname; nor as a verb with an object.
    unless: >-
      (in(titles) | in(names)) <any> not capitalised
      | <in(verbs)> object-start
    keep: adjective
    examples:
      - We joined the National/adjective Trust .

  - id: shouting
    why: A common word in capitals throughout is only stressed.
    remove: name
    cases:
      - why: A listed word is in capitals.
        match: >-
          <all-capitals and (listed-stem or in(nouns+s) or in(verbs+s) or in(verbs+ed)
          or in(verbs+ing) or adverb)>
        examples:
          - This is a SCAM/noun .
      - why: A letter, or a common abbreviation, is a noun.
        match: <word(pm, tv, ceo, pc, cd, dvd, id, ok, ps, hz) or single-capital>
        examples:
          - We watched TV/noun .
    # Not for an initial before a name; nor for an initial between names; nor after a sure name.
    unless: >-
      <single-capital> capital-name
      | name <single-capital> full-stop name
      | (capital-name and not (listed-stem or in(adjectives))) <any>

  - id: heading
    why: In a heading every word has a capital, so common words stay common.
    match: >-
      start title-word* (capitalised and adjective and in(adjectives)) title-word*
      <capitalised and listed-noun> title-word* end
    remove: name
    examples:
      - Great Service/noun !

  - id: label
    why: A common noun that labels a number, or that follows "a", is no name.
    remove: name
    cases:
      - why: A colon follows.
        match: <capitalised and in(nouns) and not in(months)> word(:)
        examples:
          - 'Call us at Phone/noun : 555'
      - why: It is counted.
        match: (word(a, an) | number) adjective? <capitalised and listed-noun> not capitalised
        examples:
          - We saw a Doctor/noun there .
      - why: It is an acronym with an owner or "a".
        match: (word(a, an) | possessive) <code-like and capitalised>
        examples:
          - We bought a QZ7/noun .
      - why: It is a part of a document, with its number.
        match: >-
          <word(section, chapter, page, paragraph, step, item, version, level, number, table)>
          number
        examples:
          - Turn to Section/noun 7 .
    unless: capitalised <any>

  - id: defined-term
    why: Contracts and specifications, which say "shall", give capitals to their common nouns.
    remove: name
    cases:
      - why: It comes after "shall".
        match: >-
          word(shall) any* <capitalised
          and (listed-noun or in(noun-ings) or in(adjectives) or participle)>
        examples:
          - We shall pay the Purchase Price/noun .
      - why: It comes before "shall".
        match: >-
          <capitalised and (listed-noun or in(noun-ings) or in(adjectives) or participle)> any*
          word(shall)
        examples:
          - The Buyer/noun shall pay .
    # Not after a name or a title; nor for a place.
    unless: >-
      (only(name) | in(titles)) <any>
      | capitalised <in(places)>

  - id: listed-term
    why: So do lists and forms, where no real name stands beside them.
    match: >-
      (closing-mark and not comma | possessive)
      <(capitalised and (listed-noun or in(noun-ings)) and not in(titles))+> (not capitalised | end)
    # Not in a compound; nor as an owner.
    unless: >-
      capitalised hyphen <any>
      | <any> genitive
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
    keep: name
    cases:
      - why: It is not at the start of its clause.
        match: >-
          (not punctuation | not first and word(",", -, /, "(") | not punctuation quote)
          <capital-name>
        examples:
          - We met Baker/name at Union/name Station/name .
      - why: A name follows.
        match: <capital-name and not likely-verb> capital-name
        examples:
          - Union/name Station is near .
      - why: It has no capital, but follows a name.
        match: >-
          (name and (in(names) or capitalised))
          <name and not capitalised and not (in(verbs) or plural or in(nationalities))>
        examples:
          - we met john blorvik/name .
      - why: It has no capital, but a name or a place follows.
        match: <name and not (capitalised or plural or in(nationalities))> (only(name) | in(places))
        examples:
          - we met blorvik/name smith .
      - why: It has no capital, but stands alone after a preposition of place.
        match: >-
          word(in, from, to, near) <name and not (capitalised or plural or gerund or participle)>
          (phrase-end | preposition)
        examples:
          - we live in blorvik/name .
      - why: It follows the first part of a place's name.
        match: word(st., fort, san, los, las) <name>
        examples:
          - we like los gatos/name .
    # Not after an opening adjective; nor after the number of an item; nor for a form of a verb; nor
    # for a likely verb after a comma.
    unless: >-
      start (capitalised and adjective and not name) <listed-noun>
      | start number <any>
      | <in(verbs+ed) or (in(verbs+ing) and not in(noun-ings))>
      | comma <only(name, verb)>

  - id: unknown-name
    why: At the start of a sentence, so does a capital on a word in no list.
    match: >-
      <capital-name and not (listed-stem or in(adjectives) or in(nouns+s) or in(verbs+s)
      or in(plurals) or in(adjectives+er) or in(adjectives+est) or gerund or participle or past
      or adverb or ends(tion, tions, ment, ments, ness, ity, ous, ful, ive, able, ical, ers, ists,
      ogy, ism, ance, ence, ings))>
    keep: name
    examples:
      - Blorvik/name smiled .

  - id: not-a-name
    why: No other word is a name.
    match: <name>
    remove: name
    examples:
      - Bread/noun is cheap .
