# Starting roles of marks, figures and addresses.
format: 1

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
    add: symbol
    cases:
      - why: A slash stands for "or" or "per".
        match: <word(/)>
        examples:
          - It is a yes //symbol no question .
      - why: A dash between figures stands for "to".
        match: >-
          figure <word(-, –)> figure
          | word(am, pm, a.m., p.m.) <word(-, –)> figure
          | figure <word(-, –)> symbol figure
        examples:
          - Read pages 5 -/symbol 10 .
      - why: A row of marks may be a drawing.
        match: <starts(---, ___, ===, ***, +++)>
        examples:
          - +++!/symbol News
      - why: The grade "A" is part of a sign where pluses follow it.
        match: <exactly(A)> starts(+)
        examples:
          - Grade A/symbol +++
      - why: These marks also have a meaning of their own.
        match: <word(">", @, ++)>
        examples:
          - We use C ++/symbol here .

  - id: signs
    why: Some letters and lines are symbols too.
    set: symbol
    cases:
      - why: A currency's code stands before a figure.
        match: <word(usd, rs, eur, gbp, rs.)> figure
        examples:
          - It costs USD/symbol 40 .
      - why: A ruled line is a drawing.
        match: <regex("^(_{5,}|={5,})$")>
        examples:
          - ________/symbol

  - id: numbers
    why: Figures and the names of numbers are numbers.
    match: <figure or in(number-words) or (in(roman-numerals) and capitalised)>
    set: number
    examples:
      - We sold 1,200/number cups and two/number plates .

  - id: eras
    why: UPOS counts "BC" and "circa" beside a year as adverbs.
    match: >-
      (number | word(century)) <exactly(BC, BCE, AD, CE)>
      | <word(c., ca., circa)> number
    set: adverb
    examples:
      - It fell in 490 BC/adverb .

  - id: item-letters
    why: A letter before a closing bracket numbers an item.
    match: mark-or-start word("(")? <regex("^([a-h]|i{1,3}|iv|vi{0,3})$")> word(")")
    set: number
    examples:
      - Choose ( b/number ) below .

  - id: thousands
    why: After a figure, "k" and "bn" are thousands and billions.
    set: number
    cases:
      - why: These follow any figure.
        match: number <word(k, bn)>
        examples:
          - It costs 50 k/number .
      - why: These are units too, unless the figure is a price.
        match: symbol number <word(m, b, mm)>
        examples:
          - It costs $ 5 m/number .

  - id: addresses
    why: An address on the internet is a name.
    match: <regex("^(https?:|www\.)|.@.|.\.(com|org|net|edu|gov)($|/)")>
    set: name
    examples:
      - Write to ann@example.org/name today .

  - id: codes
    why: A file name or an address within one firm may be no word of English at all.
    match: <regex("\.(doc|xls|pdf|htm|html|txt|jpg|gif|ppt)$|.@[^.]+$")>
    # Not in a web address.
    unless: <regex("^(https?:|www\.)")>
    add: [other, name, noun]
    examples:
      - Open notes.doc/other now .

  - id: ordinals
    why: An ordinal in figures is an adjective, or a noun in a date.
    match: <regex("^\d+(st|nd|rd|th|ST|ND|RD|TH)$")>
    set: [adjective, noun]
    examples:
      - It is her 21st/adjective birthday .
