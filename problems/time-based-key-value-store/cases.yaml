cases:
  - name: the example
    input:
      calls: [TimeMap, set, set, get, get, get, get]
      arguments: [[], ["door", "open", 10], ["door", "shut", 25], ["door", 24], ["door", 25], ["door", 9], ["lamp", 30]]
    expected: [null,null,null,"open","shut","",""]
  - name: empty
    input:
      calls: [TimeMap, get]
      arguments: [[], ["a", 1]]
    expected: [null,""]
  - name: two keys
    input:
      calls: [TimeMap, set, set, get, get, get]
      arguments: [[], ["a", "x", 1], ["b", "y", 2], ["a", 5], ["b", 1], ["b", 2]]
    expected: [null,null,null,"x","","y"]
  - name: the same question, a new answer
    input:
      calls: [TimeMap, get, set, get, set, get, get]
      arguments: [[], ["k", 9], ["k", "old", 3], ["k", 9], ["k", "new", 7], ["k", 9], ["k", 6]]
    expected: [null,"",null,"old",null,"new","old"]
    graded: true
  - name: a value comes back
    input:
      calls: [TimeMap, set, set, set, get, get, get, get]
      arguments: [[], ["k", "on", 2], ["k", "off", 4], ["k", "on", 6], ["k", 7], ["k", 5], ["k", 3], ["k", 1]]
    expected: [null,null,null,null,"on","off","on",""]
    graded: true
  - name: digits are text
    input:
      calls: [TimeMap, set, set, get, get]
      arguments: [[], ["7", "0", 1], ["07", "00", 2], ["7", 2], ["07", 2]]
    expected: [null,null,null,"0","00"]
    graded: true
  - name: a key named constructor
    input:
      calls: [TimeMap, get, set, get]
      arguments: [[], ["constructor", 1], ["constructor", "zzz", 2], ["constructor", 2]]
    expected: [null,"",null,"zzz"]
    graded: true
  - name: both ends of time
    input:
      calls: [TimeMap, set, set, get, get, get]
      arguments: [[], ["k", "first", 1], ["k", "last", 10000000], ["k", 1], ["k", 9999999], ["k", 10000000]]
    expected: [null,null,null,"first","first","last"]
    graded: true
  - name: a key and a time that run together
    input:
      calls: [TimeMap, set, set, get, get, get]
      arguments: [[], ["b4", "x", 5], ["b", "y", 45], ["b4", 5], ["b", 44], ["b", 45]]
    expected: [null,null,null,"x","","y"]
    graded: true
  - name: the longest key and value
    input:
      calls: [TimeMap, set, get, get]
      arguments: [[], ["kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk1", "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", 8], ["kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk1", 8], ["kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk2", 8]]
    expected: [null,null,"zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz",""]
    graded: true
  - {name: one long history, make: one key, size: 72000, graded: true}
