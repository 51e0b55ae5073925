input: beginWord = "cat", endWord = "dog", wordList = ["cot","bat","bot","cog","dog"]
tries:
  - beginWord = "map", endWord = "cup", wordList = ["cap","mop"]
approaches:
  - id: shared_patterns
    show:
      - name: wordList
        as: list
        point: {}
        mark: "[at for at, w in enumerate(wordList) if w in seen]"
      - {name: level, as: list, point: {word: turn(word)}}
      - {name: next_level, as: list, point: {}, when: next_level is not level}
      - {name: length}
    opening:
      - >-
        We want the shortest ladder from `{beginWord}` to `{endWord}`. So we find all the words that
        are one change away, then two, and so on. Each such batch is a level. Words that we have
        reached get round brackets.
    chapters:
      - title: Climb a level at a time
        steps:
          - after: seen, level, length =
            say: >-
              We have filed each listed word under its patterns, with one letter hidden:
              `{wordList[0]}` is under `{"`, `".join(patterns(wordList[0])[:3])}`{" and so on" if
              len(beginWord) > 3 else ""}. Level 1 is just `{beginWord}`.
          - after: if word == endWord
            when: >-
              not entered and all(w in seen for p in patterns(word) for w in groups.get(p, []))
            say: >-
              `{word}` is not the goal, and its patterns hold no new word. Its neighbours have all
              been reached by ladders at least as short.
          - after: if word == endWord
            when: not entered
            say: >-
              `{word}` is not the goal, so we look up its patterns to find its neighbours.
          - after: if other not in seen
            when: not entered and other != word
            say: >-
              `{other}` shares `{pattern}` with `{word}`, but we have reached it already. This way
              to it is no shorter, so we pass it by.
          - after: next_level.append
            say: >-
              `{other}` shares `{pattern}` with `{word}`, so it is one change away. It is new, so
              its shortest ladder has {length + 1} words.
          - after: length += 1
            when: level
            say: >-
              Level {length - 1} is used up, without the goal. Only now do we move on to level
              {length}, which has {many(len(level), "word")}.
          - after: return length
            say: >-
              Here is `{endWord}`, on level {length}. No earlier level held it, so no ladder is
              shorter.
          - after: return 0
            say: >-
              That level led to no new word. We have tried all that can be reached, and `{endWord}`
              was not among them.
    closing:
      - >-
        {"The level counts the words of the ladder, with both ends" if returned else "There is no
        ladder"}, so the answer is {returned}.
