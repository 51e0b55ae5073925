cases:
  - name: four words
    input: {beginWord: mint, endWord: lane, wordList: [mine, line, lint, lane, mind]}
    expected: 4
  - name: one change
    input: {beginWord: sea, endWord: tea, wordList: [tea]}
    expected: 2
  - name: the end is not listed
    input: {beginWord: map, endWord: cup, wordList: [cap, mop]}
    expected: 0
  - name: a gap
    input: {beginWord: pin, endWord: tan, wordList: [tan, pit]}
    expected: 0
  - name: one letter
    input: {beginWord: q, endWord: z, wordList: [a, q, z]}
    expected: 2
    graded: true
  - name: a swap is two changes
    input: {beginWord: ab, endWord: ba, wordList: [ba]}
    expected: 0
    graded: true
  - name: a repeated letter
    input: {beginWord: zz, endWord: aa, wordList: [za, aa]}
    expected: 3
    graded: true
  - name: the start is listed
    input: {beginWord: bad, endWord: bet, wordList: [bad, bed, bet]}
    expected: 3
    graded: true
  - name: a right letter must be spoilt
    input: {beginWord: aaa, endWord: abb, wordList: [caa, cba, cbb, abb]}
    expected: 5
    graded: true
  - name: a short way and a long one
    input: {beginWord: aa, endWord: dd, wordList: [ab, bb, bc, cc, cd, da, dd]}
    expected: 3
    graded: true
  - name: both ends of the longest word
    input: {beginWord: abcdefghij, endWord: zbcdefghiz, wordList: [zbcdefghiz, abcdefghiz]}
    expected: 3
    graded: true
  - {name: very many ladders, make: dense, size: 4096, graded: true}
  - {name: many routes and no ladder, make: dead end, size: 1024, graded: true}
  - {name: one very long ladder, make: walk, size: 5000, graded: true}
