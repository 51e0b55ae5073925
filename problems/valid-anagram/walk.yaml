input: s = "agree", t = "eager"
tries:
  - s = "seen", t = "sens"
approaches:
  - id: letter_counts
    show:
      - {name: s, as: list, point: {}, mark: "[i for i, c in enumerate(s) if c == letter]"}
      - {name: t, as: list, point: {}, mark: "[i for i, c in enumerate(t) if c == letter]"}
      - name: surplus
        value: >-
          [surplus[ord(c) - 97] for c in sorted(set(s + t))]
        columns: sorted(set(s + t))
        point: {}
    opening:
      - >-
        Is `{t}` an anagram of `{s}`? Order does not matter, so we need only compare how many of
        each letter they have.
      - >-
        Think of `s` as a supply of letter tiles, and spell `t` with them. `surplus` counts the
        unspent tiles of each of the 26 letters. We draw those in use, and mark all copies of the
        current one.
    chapters:
      - title: Count the letters of s
        steps:
          - after: surplus[ord(letter) - ord("a")] +=
            when: surplus[ord(letter) - 97] == 1
            say: >-
              `s[{turn(letter)}]` supplies the first `{letter}`, so `t` will have to use one.
          - after: surplus[ord(letter) - ord("a")] +=
            say: >-
              `s[{turn(letter)}]` is another `{letter}`, which makes {surplus[ord(letter) - 97]}.
              This is why we count: a set would not notice the extra copy.
      - title: Spend them on t
        steps:
          - after: surplus[ord(letter) - ord("a")] -=
            when: surplus[ord(letter) - 97] < 0
            say: >-
              `t[{turn(letter)}]` needs `{letter}`, but the supply has none to give. The count falls
              to {surplus[ord(letter) - 97]}, and nothing can raise it again.
          - after: surplus[ord(letter) - ord("a")] -=
            when: surplus[ord(letter) - 97] > 0
            say: >-
              `t[{turn(letter)}]` uses one `{letter}`, which leaves {surplus[ord(letter) - 97]} that
              `t` must still use.
          - after: surplus[ord(letter) - ord("a")] -=
            say: >-
              `t[{turn(letter)}]` takes the last `{letter}`. Its count is back at 0, so that letter
              is in balance.
    closing:
      - >-
        {"Every count is 0: no tile was lacking, and none is left over. So the answer is true." if
        returned else "The count is not 0 for " + listed(["`" + c + "`" for c in sorted(set(s + t))
        if surplus[ord(c) - 97]]) + ", so the strings differ in more than order. The answer is
        false."}
