cases:
  - name: only one route
    input: {tickets: [[OSL, LIM], [JFK, OSL], [LIM, CAI]]}
    expected: [JFK, OSL, LIM, CAI]
  - name: two round trips
    input: {tickets: [[JFK, ROM], [ROM, JFK], [JFK, DUB], [DUB, JFK]]}
    expected: [JFK, DUB, JFK, ROM, JFK]
  - name: the smallest is a dead end
    input: {tickets: [[JFK, AMS], [JFK, OSL], [OSL, JFK]]}
    expected: [JFK, OSL, JFK, AMS]
  - name: one ticket
    input: {tickets: [[JFK, ZRH]]}
    expected: [JFK, ZRH]
  - name: a repeated ticket
    input: {tickets: [[JFK, BER], [BER, JFK], [JFK, BER]]}
    expected: [JFK, BER, JFK, BER]
    graded: true
  - name: the last letter decides
    input: {tickets: [[JFK, AAZ], [AAZ, JFK], [JFK, AAA], [AAA, JFK]]}
    expected: [JFK, AAA, JFK, AAZ, JFK]
    graded: true
  - name: a round trip on the way
    input: {tickets: [[JFK, MAD], [MAD, BOS], [BOS, CAI], [MAD, ZZZ], [ZZZ, OSL], [OSL, MAD]]}
    expected: [JFK, MAD, ZZZ, OSL, MAD, BOS, CAI]
    graded: true
  - name: the dead end lies between two trips
    input: {tickets: [[JFK, MAD], [JFK, ZRH], [JFK, AMS], [ZRH, JFK], [AMS, JFK]]}
    expected: [JFK, AMS, JFK, ZRH, JFK, MAD]
    graded: true
  - name: a trip within a trip
    input: {tickets: [[JFK, AMS], [JFK, OSL], [OSL, JFK], [OSL, ROM], [ROM, OSL]]}
    expected: [JFK, OSL, ROM, OSL, JFK, AMS]
    graded: true
  - {name: many flights among few airports, make: busy, size: 300, graded: true}
  - {name: an early wrong turn, make: trap, size: 300, graded: true}
