cases:
  - name: the example
    input:
      calls: [WordDictionary, addWord, addWord, search, search, search, search, search]
      arguments: [[], ["fern"], ["form"], ["farm"], ["f.rm"], [".e.n"], ["fo."], ["fern."]]
    expected: [null,null,null,false,true,true,false,false]
  - name: empty
    input:
      calls: [WordDictionary, search, search]
      arguments: [[], ["."], ["a"]]
    expected: [null,false,false]
  - name: only dots
    input:
      calls: [WordDictionary, addWord, search, search, addWord, search]
      arguments: [[], ["ox"], [".."], ["."], ["z"], ["."]]
    expected: [null,null,true,false,null,true]
  - name: each branch of a dot
    input:
      calls: [WordDictionary, addWord, addWord, addWord, search, search, search, search]
      arguments: [[], ["ab"], ["mc"], ["zd"], [".b"], [".c"], [".d"], [".e"]]
    expected: [null,null,null,null,true,true,true,false]
    graded: true
  - name: a word inside another
    input:
      calls: [WordDictionary, addWord, search, addWord, search, search, search]
      arguments: [[], ["teas"], ["te."], ["tea"], ["te."], ["tea"], ["te.."]]
    expected: [null,null,false,null,true,true,true]
    graded: true
  - name: two dots, two letters
    input:
      calls: [WordDictionary, addWord, addWord, search, search, search, search]
      arguments: [[], ["abc"], ["xyz"], ["..z"], [".b."], ["a.z"], [".yc"]]
    expected: [null,null,null,true,true,false,false]
    graded: true
  - name: a dot is never nothing
    input:
      calls: [WordDictionary, addWord, search, search, search, search]
      arguments: [[], ["go"], ["g.o"], [".go"], ["go."], ["go"]]
    expected: [null,null,false,false,false,true]
    graded: true
  - name: the longest word
    input:
      calls: [WordDictionary, addWord, search, search]
      arguments: [[], ["abcdefghijklmnopqrstuvwxy"], [".bcdefghijklmnopqrstuvwx."], [".bcdefghijklmnopqrstuvw.z"]]
    expected: [null,null,true,false]
    graded: true
  - {name: many words that start alike, make: one stem, size: 10000, graded: true}
