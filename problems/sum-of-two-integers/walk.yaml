input: a = 45, b = 27
tries:
  - a = -3, b = 1
  - a = -1, b = 1
  - a = 4, b = 0
approaches:
  - id: xor_and_carry
    show:
      - name: bits
        value: >-
          [format(it, "b").zfill((given.a + given.b).bit_length()) for it in (a, b)]
        as: table
        rows: >-
          ["a", "b"]
        columns: "[1 << i for i in range(max(1, (given.a + given.b).bit_length()))][::-1]"
        point: {}
        when: min(given.a, given.b) >= 0
      - name: a
        value: >-
          [format(a >> i & 255, "08b") for i in (24, 16, 8, 0)]
        as: list
        point: {}
        when: min(given.a, given.b) < 0
      - name: b
        value: >-
          [format(b >> i & 255, "08b") for i in (24, 16, 8, 0)]
        as: list
        point: {}
        when: min(given.a, given.b) < 0
    opening:
      - >-
        We want the sum of {a} and {b}, with no plus sign. In binary, a column with one 1 gives 1. A
        column with two gives 0, and carries.
      - >-
        XOR, written `^`, gives a 1 in each column that has just one. AND, written `&`, gives a 1 in
        each that has two. So they give the digits and the carries.
    chapters:
      - title: Add until nothing carries
        steps:
          - after: a, b = a & mask
            when: min(given.a, given.b) < 0
            say: >-
              A negative Python integer has endless 1s on its left. We keep just 32 bits, so that a
              carry has an end to fall off.
          - after: while b != 0
            when: entered and a & b
            say: >-
              {many(bin(a & b).count("1"), "column has", "columns have")} two 1s, and so must carry.
              `a & b` finds where, and `<< 1` moves each carry one column left.
          - after: while b != 0
            when: entered
            say: >-
              No column has two 1s, so nothing will carry. XOR alone can finish the sum.
          - after: while b != 0
            say: >-
              `b` is 0, so there is nothing left to add. The whole sum is in `a`.
          - after: a, b = a ^ b
            when: old(a & b) >> 31
            say: >-
              XOR goes into `a`, and the carries into `b`. The carry from the top column falls off
              the end, as it would in a 32-bit machine.
          - after: a, b = a ^ b
            when: min(given.a, given.b) < 0
            say: >-
              XOR, the sum without carries, goes into `a`. The carries go into `b`, so the two still
              have the same total.
          - after: a, b = a ^ b
            say: >-
              `a` becomes {a}, the XOR, which is the sum without carries. `b` becomes {b}, the
              carries. Together they still make {a + b}.
          - after: return ~
            when: returned < 0
            say: >-
              The top bit is 1, which means a negative number. Python needs its endless 1s back to
              read it as {returned}.
    closing:
      - >-
        Carries only move left, so they had to run out. The answer is {returned}.
