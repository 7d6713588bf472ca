# Public corpora for `obvious corpora get` and `-c NAME`. docs/runs.md describes the keys.
# The treebanks are those of Universal Dependencies 2.16.
format: 1
sources:
  - about: Web English, with Penn tags too
    language: en
    licence: CC BY-SA 4.0
    credit: Silveira, Dozat, Manning, Schuster and others (UD_English-EWT)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/r2.16/
    files:
      en_ewt-ud-dev: {sha256: 531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6}
      en_ewt-ud-test: {sha256: e266e515a0a7547657ed3d90d9ba46487d6bd251f27ad4269d4e8a427c8555cd}
      en_ewt-ud-train: {sha256: 3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b}

  - about: Many genres, with Penn tags too
    language: en
    licence: CC BY-NC-SA 4.0
    credit: Zeldes, Peng and the GUM annotators (UD_English-GUM)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-GUM/r2.16/
    files:
      en_gum-ud-dev: {sha256: 581997015a2d878ad49619032d265a9753e1b6b03d75ca18b04a00bb9ee8991d}
      en_gum-ud-test: {sha256: fe95c0e744f81cdf2a307ce522604ecc05cd359c7c6d1abaa3a46c85d024f34c}

  - about: Unusual genres, such as poetry and proofs
    language: en
    licence: CC BY-NC-SA 4.0
    credit: Aoyama, Zeldes and the GENTLE annotators (UD_English-GENTLE)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-GENTLE/r2.16/
    files:
      en_gentle-ud-test: {sha256: d34c1dfd2253a352e17fdabf1c9fd9f42c3b83b132e1dc81653ac7c8cc179379}

  - about: Technical requirements
    language: en
    licence: CC BY-SA 4.0
    credit: Hassert, Ménard and Galy (UD_English-CTeTex)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-CTeTex/r2.16/
    files:
      en_ctetex-ud-test: {sha256: 9ffe77a5bd8ea8e4eca458d7cab49bd931928c4314c8f5c51be5bd42e33c7045}

  - about: Flight queries, in lower case
    language: en
    licence: CC BY-SA 4.0
    credit: Kuzgun, Cesur and Yıldız (UD_English-Atis)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-Atis/r2.16/
    files:
      en_atis-ud-dev: {sha256: 1c1e6e61bc82bf5b664052efb1657afa556cd8798c066f695f46c7fe4fb64688}
      en_atis-ud-test: {sha256: 03e49728952f8781490a85561ec0836a5e9afbc28f42a5bfe68a800f40faa258}
      en_atis-ud-train: {sha256: 5ca42cf533a2ed85f1eeaa01af01c7141f8df7b19410de60ca078e3611ae9e14}

  - about: Fiction, non-fiction and speech
    language: en
    licence: CC BY-NC-SA 4.0
    credit: Ahrenberg (UD_English-LinES)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-LinES/r2.16/
    files:
      en_lines-ud-dev: {sha256: 169b6712034f14d7cd12b30d13d1e56b61329c9663f2c889212deaaab467e89c}
      en_lines-ud-test: {sha256: 3ff101e040676a9a59a0c241696b003fe0e17538548b4d9b46461aa1f25f9e55}
      en_lines-ud-train: {sha256: 76fbee3ee9b5d3fc22fe8f7858619978341f488f2c8e76fdfe4042b710a3e627}

  - about: Law, news and Wikipedia
    language: en
    licence: CC BY-NC-SA 4.0
    credit: Bosco and Sanguinetti (UD_English-ParTUT)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-ParTUT/r2.16/
    files:
      en_partut-ud-dev: {sha256: f52fe2eeedcbb916516a7cabaeda89a618e3832ade19750e30b4f514865cdb86}
      en_partut-ud-test: {sha256: fdc9c5a5fd95f9b426b98cbe43fecad011cd4c33f9bf211d4673d060ee9d0e96}
      en_partut-ud-train: {sha256: d7f3fa31fd8a6536e5c1ddcf37911621e77b6d37e20e73dbad1f8fc65e56ef84}

  - about: News and Wikipedia
    language: en
    licence: CC BY-SA 3.0
    credit: Uszkoreit, Macketanz, Burchardt and others (UD_English-PUD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-PUD/r2.16/
    files:
      en_pud-ud-test: {sha256: 8c23ea47522ca67cca7d1783e536aaa11e01a4b28465b9c40b7d222bf64863d2}

  - about: French blogs, news, reviews and Wikipedia
    language: fr
    licence: CC BY-SA 4.0
    credit: de Marneffe, Guillaume, McDonald and others (UD_French-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-GSD/r2.16/
    files:
      fr_gsd-ud-dev: {sha256: 3e7531b645e5bd6fe37bb619cdd8292e87f5937e64cd8627b4094324eb830e6b}
      fr_gsd-ud-test: {sha256: 5d1743c7a9ce2908943d4a430ed9a77755e2a8d7e32d42ee0f1d6a0b528f0be8}

  - about: German news, reviews and Wikipedia
    language: de
    licence: CC BY-SA 4.0
    credit: Petrov, Seeker, McDonald, Nivre, Zeman and others (UD_German-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-GSD/r2.16/
    files:
      de_gsd-ud-dev: {sha256: 00431f2624cbbf66796c097a9303bbc8f8e8ca88ef35c4c5664aa396b2d674c9}
      de_gsd-ud-test: {sha256: bceb8e867ba3ee7f1449d44fb31538d63a514f07e6763e7d9a5ffe794407bed4}

  - about: Arabic
    language: ar
    licence: CC BY-SA 3.0
    credit: Uszkoreit, Macketanz, Burchardt, Harris and others (UD_Arabic-PUD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Arabic-PUD/r2.16/
    files:
      ar_pud-ud-test: {sha256: a6d574a46815f6d6e7fa2e92944a2bbde0acaad5013010d92a99f1ef711ce17b}

  - about: Chinese
    language: zh
    licence: CC BY-SA 4.0
    credit: Shen, McDonald, Zeman, Qi and others (UD_Chinese-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSD/r2.16/
    files:
      zh_gsd-ud-dev: {sha256: c47229001ede78b41a3304570689aedc841d3e5465082e19f418ecb29418733d}
      zh_gsd-ud-test: {sha256: b4984c1d8434c866c3b4e32906c941db274942ed0cde6af783939cfbeca68c99}

  - about: Dutch
    language: nl
    licence: CC BY-SA 4.0
    credit: Zeman, Žabokrtský, Bouma, van Noord and others (UD_Dutch-Alpino)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Dutch-Alpino/r2.16/
    files:
      nl_alpino-ud-dev: {sha256: 3d6ad878d8b7b362fd756da22ae230951233be1e5596743af772150c89ba346d}
      nl_alpino-ud-test: {sha256: f5b5000fcbb6745d42f7cccf3986bb2550f9b56a171b0d4808fb45d2df7972a2}

  - about: Finnish
    language: fi
    licence: CC BY-SA 4.0
    credit: Ginter, Kanerva, Laippala, Miekka and others (UD_Finnish-TDT)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Finnish-TDT/r2.16/
    files:
      fi_tdt-ud-dev: {sha256: f42cfdc427116b8152ee012541c2f99d95cbc734e629c4eb5c80e20dd67edc0c}
      fi_tdt-ud-test: {sha256: 3317528f16ab74333dce44051971e1ed0d115c8ffa1359a20f3bddb8e63498ee}

  - about: Hebrew
    language: he
    licence: CC BY-NC-SA 4.0
    credit: Goldberg, Tsarfaty, More, Sadde and others (UD_Hebrew-HTB)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Hebrew-HTB/r2.16/
    files:
      he_htb-ud-dev: {sha256: 4c7fcc2df3eeec7e0e06841cd2027d2c6f0fe7519758f56a8775ba0a5c6c6640}
      he_htb-ud-test: {sha256: 9470b0e42bf04f005a7f5c5c32abd8ce87a1bb81ae977f6f3c9c17ae224c578c}

  - about: Indonesian
    language: id
    licence: CC BY-SA 4.0
    credit: McDonald, Nivre, Zeman, Larasati and others (UD_Indonesian-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Indonesian-GSD/r2.16/
    files:
      id_gsd-ud-dev: {sha256: 14bd353e18870dbb11fe61da558c91a5200977873b252698cd8e9fecca3eecf0}
      id_gsd-ud-test: {sha256: 6434c1d96cbf0637232e3250b586434603ec7afbd1da846160bf187f6332f136}

  - about: Korean
    language: ko
    licence: CC BY-SA 4.0
    credit: McDonald, Nivre, Zeman, Choi and others (UD_Korean-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Korean-GSD/r2.16/
    files:
      ko_gsd-ud-dev: {sha256: 8f7c4e24bbf6db2b0df8007068eb2d56d5ad8a5539360589d0f15a8c17034566}
      ko_gsd-ud-test: {sha256: 3d1df99bda4800235e14bcfd915baf706eafa1a3935a75ffd32420a51e57f5aa}

  - about: Naija (Nigerian Pidgin)
    language: pcm
    licence: CC BY-SA 4.0
    credit: Caron, Strickland, Courtin, Gerdes and others (UD_Naija-NSC)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Naija-NSC/r2.16/
    files:
      pcm_nsc-ud-dev: {sha256: 2cc6c0f788a8d134efd8b44bc88fd46a5115c5ef7bcec0ca87fcab3a1c7fe645}
      pcm_nsc-ud-test: {sha256: d99ed1dac5a752d470e0bc6e664147fd53d452a60d3123386e22666efc9106c5}

  - about: Russian
    language: ru
    licence: CC BY-SA 4.0
    credit: McDonald, Nikolaev and Lyashevskaya (UD_Russian-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Russian-GSD/r2.16/
    files:
      ru_gsd-ud-dev: {sha256: e3e3d4e8d1d7544e531b2b81ae64257efacc97f93276ce6d2ce52fd1de052fa2}
      ru_gsd-ud-test: {sha256: f26e022329162a1c6306f76644d06f770f1572501755421165387137fe63138d}

  - about: Spanish
    language: es
    licence: CC BY-SA 4.0
    credit: Ballesteros, Martínez Alonso, McDonald, Pascual and others (UD_Spanish-GSD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Spanish-GSD/r2.16/
    files:
      es_gsd-ud-dev: {sha256: d5018974cb6a4adb03435f76ac4914a388f4fc763b35b6c4a6a2dc27874b0dff}
      es_gsd-ud-test: {sha256: 37612cb7cc13eab62e6f95b06504a31f252ecc56acb52a06d142bf872318b872}

  - about: Spanish
    language: es
    licence: CC BY-SA 3.0
    credit: Uszkoreit, Macketanz, Burchardt, Harris and others (UD_Spanish-PUD)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Spanish-PUD/r2.16/
    files:
      es_pud-ud-test: {sha256: 4c143cbf4ea9debebc94659a1fcee516e0de2ceba342ac943df3582f333f56de}

  - about: Swedish
    language: sv
    licence: CC BY-SA 4.0
    credit: Nivre, Smith and Norrman (UD_Swedish-Talbanken)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Swedish-Talbanken/r2.16/
    files:
      sv_talbanken-ud-dev: {sha256: 2e30e94a73a6db89b09fe80767df0c8c1194a48525879126a793015e868f8265}
      sv_talbanken-ud-test: {sha256: eb3950dfb820d13634bed35c1d0f69872851754e0b19af1a9705ce6978580434}

  - about: Turkish
    language: tr
    licence: CC BY-NC-SA 4.0
    credit: Türk, Özateş, Marşan, Akkurt and others (UD_Turkish-IMST)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-IMST/r2.16/
    files:
      tr_imst-ud-dev: {sha256: 3bdaab362b7a9af7cbf8944aee5c1c1d077970ad4bcafcf23c5c062d4cf93801}
      tr_imst-ud-test: {sha256: fc9269bd598489b942a025b678779557266ce0c054a843e47c7db386d76d6459}

  - about: Wolof
    language: wo
    licence: CC BY-SA 4.0
    credit: Dione (UD_Wolof-WTB)
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_Wolof-WTB/r2.16/
    files:
      wo_wtb-ud-dev: {sha256: 25adf537dc16fefacbc3e871900e913b0c1cfd18cb3f9a8e24b8a395f2302d4e}
      wo_wtb-ud-test: {sha256: c80973b25711ab25fd5ee64cba3f2529fdc0de5ffda68a1d87942de367cc322d}

  - about: A hard noun or verb labelled in each sentence
    language: en
    licence: Free for any purpose
    credit: Elkahky, Webster, Andor and Pitler (Google LLC)
    url: https://raw.githubusercontent.com/google-research-datasets/noun-verb/2c85e46bb6e8c79ff290a99e054aed2a3105eafc/
    files:
      noun-verb-dev:
        file: dev.conll
        sha256: 302afe91121c8cd87a91c9a696b1088a4e498fc1012b707bc936c3d529507647
      noun-verb-test:
        file: test.conll
        sha256: de2266c0788fc95ccec5a2744def0feb88fba09b82eabdcb22b78ce1bf7cbad0

  - about: Alice's Adventures in Wonderland, untagged
    language: en
    licence: Public domain
    credit: Lewis Carroll (Project Gutenberg, in NLTK's gutenberg package)
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/
    files:
      alice:
        file: gutenberg.zip
        member: gutenberg/carroll-alice.txt
        sha256: 5ce9042c0d8536b072b61d4c7c4e6d70c72d9dbb5f3d816261326d9280749266
