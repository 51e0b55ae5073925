cases:
  - name: two that share a number
    input: {hand: [7, 5, 9, 6, 8, 7], groupSize: 3}
    expected: true
  - name: a gap
    input: {hand: [4, 5, 7, 8, 9, 10], groupSize: 3}
    expected: false
  - name: the same straight twice
    input: {hand: [3, 3, 4, 4], groupSize: 2}
    expected: true
  - name: one card
    input: {hand: [0], groupSize: 1}
    expected: true
  - name: a card left over
    input: {hand: [1, 2, 3], groupSize: 2}
    expected: false
  - name: groups of one
    input: {hand: [5, 5, 9], groupSize: 1}
    expected: true
    graded: true
  - name: equal cards are no straight
    input: {hand: [2, 2], groupSize: 2}
    expected: false
    graded: true
  - name: too few of the next
    input: {hand: [1, 1, 2, 3], groupSize: 2}
    expected: false
    graded: true
  - name: copies left to begin another
    input: {hand: [1, 1, 2, 2, 2, 3], groupSize: 2}
    expected: true
    graded: true
  - name: the first card does not begin one
    input: {hand: [2, 3, 1, 4], groupSize: 2}
    expected: true
    graded: true
  - name: one digit and two
    input: {hand: [9, 10, 11, 8], groupSize: 2}
    expected: true
    graded: true
  - name: the greatest cards
    input: {hand: [1000000000, 999999999], groupSize: 2}
    expected: true
    graded: true
  - name: the ends of the range
    input: {hand: [0, 1000000000], groupSize: 2}
    expected: false
    graded: true
  - name: four long straights
    make: four straights
    size: 6000
    graded: true
  - name: the last pair has a gap
    make: spoilt pairs
    size: 6000
    graded: true
  - name: one straight of every card
    generate:
      hand: {length: 10000, min: 0, max: 9999, distinct: true}
      groupSize: {min: 10000, max: 10000}
    expected: true
    graded: true
