# The rounding error of a sound method is about n·2⁻⁵³, which is under 10⁻⁶ for any n.
cases:
  - {name: an even power, input: {x: 1.5, n: 4}, expected: 5.0625}
  - {name: a negative base, input: {x: -3.0, n: 5}, expected: -243.0}
  - {name: a negative power, input: {x: 5.0, n: -3}, expected: 0.008}
  - {name: the power zero, input: {x: -7.25, n: 0}, expected: 1.0}
  - {name: the base zero, input: {x: 0.0, n: 6}, expected: 0.0}
  - {name: both negative, input: {x: -0.5, n: -7}, expected: -128.0, graded: true}
  - {name: the largest answer, input: {x: -10.0, n: 4}, expected: 10000.0, graded: true}
  - {name: a large base, input: {x: 99.5, n: 2}, expected: 9900.25, graded: true}
  - {name: a tiny base, input: {x: 0.0002, n: -1}, expected: 5000.0, graded: true}
  - {name: near one with the largest power, input: {x: 1.000000001, n: 2147483647}, expected: 8.563283, graded: true}
  - {name: near one with the least power, input: {x: -1.000000001, n: -2147483648}, expected: 0.1167776, graded: true}
  - {name: just below one, input: {x: 0.999999999, n: 1000000000}, expected: 0.3678794, graded: true}
  - {name: one with the least power, input: {x: 1.0, n: -2147483648}, expected: 1.0, graded: true}
  - {name: minus one with the least power, input: {x: -1.0, n: -2147483648}, expected: 1.0, graded: true}
  - {name: minus one with the largest power, input: {x: -1.0, n: 2147483647}, expected: -1.0, graded: true}
  - {name: minus one with an odd negative power, input: {x: -1.0, n: -2147483647}, expected: -1.0, graded: true}
  - {name: vanishes with the largest power, input: {x: 0.3, n: 2147483647}, expected: 0.0, graded: true}
  - {name: vanishes with the least power, input: {x: 3.0, n: -2147483648}, expected: 0.0, graded: true}
  - name: a base that is all but 1
    input: {x: 1.00000000003, n: 2100000000}
    expected: 1.0650268
    graded: true
