input: n = 604
tries:
  - n = 0
approaches:
  - id: bit_by_bit
    show:
      - name: "n"
        value: >-
          [format(n, "032b")[(_ + 1 if has(_) else 0):].rjust(32, "·")[i:i + 8] for i in range(0,
          32, 8)]
        as: list
        point: {}
      - name: mirrored
        value: >-
          [(format(mirrored, "b").zfill(_ + 1) if has(_) else "").rjust(32, "·")[i:i + 8] for i in
          range(0, 32, 8)]
        as: list
        point: {}
        when: has(mirrored)
    opening:
      - >-
        We want the 32 bits of {n} in the opposite order. They are drawn in groups of eight, and the
        zeros in front count too.
    chapters:
      - title: Move the bits across
        steps:
          - after: mirrored = 0
            say: >-
              We take bits off the right of `n`, and push them onto the right of `mirrored`. A dot
              is a place that holds no bit of ours.
          - after: n >>= 1
            when: "_ == 0"
            say: >-
              Bit 0, the last of `n`, is a {mirrored & 1}, and moves first. The other 31 will each
              push it one place left, so it ends up at the far end.
          - after: n >>= 1
            when: "_ == 31"
            say: >-
              The 32nd bit comes across. Only with this shift does every bit reach its mirrored
              place.
          - after: n >>= 1
            when: old(n) == 1
            say: >-
              Bit {_} comes across, and it is the last 1 of `n`. But we must not stop: {many(31 - _,
              "zero")} from the front must still come across.
          - after: n >>= 1
            when: mirrored & 1
            say: >-
              Bit {_} is a 1. `mirrored` shifts left to make room, and takes it. With {many(31 - _,
              "shift")} to come, it will end as bit {31 - _}.
          - after: n >>= 1
            when: n > 0
            say: >-
              Bit {_} is a 0. It needs a place too, so `mirrored` shifts all the same.
          - after: n >>= 1
            when: "_ % 8 == 7"
            say: >-
              Only zeros are left, and each pushes the earlier bits further left. {_ + 1} of the 32
              have moved.
    closing:
      - >-
        The first bit out has gone furthest, so the order is reversed. As a number, that is
        {returned}.
