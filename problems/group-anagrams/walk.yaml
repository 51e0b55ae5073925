input: strs = ["pots","on","stop","noon","no","lime","spot","on"]
tries:
  - strs = ["","a",""]
approaches:
  - id: sorted_key
    show:
      - {name: strs, point: {word: turn(word)}}
      - name: groups
        as: table
        # The table has its final size from the start, so that only the new word is marked.
        value: >-
          [group + ["·"] * (max(sizes) - len(group))
           for sizes in [Counter("".join(sorted(w)) for w in strs).values()]
           for group in [*groups.values()] + [[]] * (len(sizes) - len(groups))]
        columns: >-
          [""] * max(Counter("".join(sorted(w)) for w in strs).values())
        rows: >-
          [key or '""' for key in groups]
          + ["·"] * (len({"".join(sorted(w)) for w in strs}) - len(groups))
        when: groups
        point: {}
    opening:
      - >-
        We want to put words together when they have the same letters, each as often.
      - >-
        Sorting a word's letters wipes out their order, and nothing else. So the sorted word can be
        a key, under which a map keeps that group. We draw a row for each key, with `·` for unused
        places.
    chapters:
      - title: File each word
        steps:
          - after: groups["".join
            when: not word
            say: >-
              The empty word has the empty key. It is a word like any other, and all its copies go
              there.
          - after: groups["".join
            when: groups["".join(sorted(word))].count(word) > 1
            say: >-
              We have had `{word}` before. Every copy belongs in the answer, so a group is a list
              and takes it again.
          - after: groups["".join
            when: len(groups["".join(sorted(word))]) > 1
            say: >-
              `{word}` sorts to `{"".join(sorted(word))}`, as `{groups["".join(sorted(word))][0]}`
              did. The key leads straight to their group, with no search through the others.
          - after: groups["".join
            when: sum(set(key) == set(word) for key in groups) > 1
            say: >-
              `{word}` has the same letters as an earlier word, but not as often. Its key,
              `{"".join(sorted(word))}`, shows that, so it gets its own group.
          - after: groups["".join
            say: >-
              `{word}` sorts to `{"".join(sorted(word))}`. That key is new, so no earlier word is
              its anagram, and it starts a group.
    closing:
      - >-
        The keys have done their work, and we return only the lists: {many(len(returned), "group")},
        with one look-up for each word.
  - id: count_key
    show:
      - {name: strs, point: {word: turn(word)}}
      - name: groups
        as: table
        # The table has its final size from the start, so that only the new word is marked.
        value: >-
          [group + ["·"] * (max(sizes) - len(group))
           for sizes in [Counter("".join(sorted(w)) for w in strs).values()]
           for group in [*groups.values()] + [[]] * (len(sizes) - len(groups))]
        columns: >-
          [""] * max(Counter("".join(sorted(w)) for w in strs).values())
        rows: >-
          ["".join(f"{chr(97 + at)}{n}" for at, n in enumerate(key) if n) or "zeros"
           for key in groups]
          + ["·"] * (len({"".join(sorted(w)) for w in strs}) - len(groups))
        when: groups
        point: {}
    opening:
      - >-
        Anagrams have the same count of each letter, so the 26 counts can be the key, with no
        sorting. They go in a tuple, since a list cannot be a key.
      - >-
        We draw a key without its zeros: `a2b1` is two of `a` and one of `b`.
    chapters:
      - title: File each word
        steps:
          - after: groups[tuple
            when: not word
            say: The empty word has 26 zeros for its key, which is as good as any other.
          - after: groups[tuple
            when: len(groups[tuple(counts)]) > 1
            say: >-
              `{word}` gives `{"".join(c + str(word.count(c)) for c in sorted(set(word)))}`. That is
              a key already, and leads straight to the group that began with
              `{groups[tuple(counts)][0]}`.
          - after: groups[tuple
            say: >-
              `{word}` gives `{"".join(c + str(word.count(c)) for c in sorted(set(word)))}`. No
              earlier word had those counts, so it starts a group.
    closing:
      - >-
        We have {many(len(returned), "group")}, and each letter was read only once.
