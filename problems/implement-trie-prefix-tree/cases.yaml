cases:
  - name: the example
    input:
      calls: [Trie, insert, search, search, startsWith, startsWith, insert, search]
      arguments: [[], ["plant"], ["plant"], ["plan"], ["plan"], ["plum"], ["plan"], ["plan"]]
    expected: [null,null,true,false,true,false,null,true]
  - name: empty
    input:
      calls: [Trie, search, startsWith]
      arguments: [[], ["a"], ["a"]]
    expected: [null,false,false]
  - name: a word is its own prefix
    input:
      calls: [Trie, insert, startsWith, startsWith, search]
      arguments: [[], ["oak"], ["oak"], ["oaks"], ["oaks"]]
    expected: [null,null,true,false,false]
  - name: the shorter word comes first
    input:
      calls: [Trie, insert, insert, search, search, search]
      arguments: [[], ["in"], ["inn"], ["in"], ["inn"], ["i"]]
    expected: [null,null,null,true,true,false]
    graded: true
  - name: a branch keeps its neighbour
    input:
      calls: [Trie, insert, insert, search, search, search]
      arguments: [[], ["cart"], ["care"], ["cart"], ["care"], ["car"]]
    expected: [null,null,null,true,true,false]
    graded: true
  - name: only the start counts
    input:
      calls: [Trie, insert, startsWith, search, startsWith]
      arguments: [[], ["stone"], ["tone"], ["one"], ["so"]]
    expected: [null,null,false,false,false]
    graded: true
  - name: a question adds nothing
    input:
      calls: [Trie, search, startsWith, startsWith, search]
      arguments: [[], ["fig"], ["fi"], ["f"], ["fig"]]
    expected: [null,false,false,false,false]
    graded: true
  - name: inserted twice
    input:
      calls: [Trie, insert, insert, search, search, insert, search, search]
      arguments: [[], ["az"], ["az"], ["az"], ["za"], ["z"], ["z"], ["a"]]
    expected: [null,null,null,true,false,null,true,false]
    graded: true
  - name: the word constructor
    input:
      calls: [Trie, search, startsWith, insert, search]
      arguments: [[], ["constructor"], ["constructor"], ["constructor"], ["constructor"]]
    expected: [null,false,false,null,true]
    graded: true
  - {name: the longest words, make: long words, size: 2000, graded: true}
  - {name: the most calls, make: many words, size: 30000, graded: true}
