input: |-
  ["WordDictionary","addWord","addWord","addWord","search","search"]
  [[],["bad"],["cat"],["cot"],[".ot"],["b."]]
tries:
  - |-
    ["WordDictionary","search","addWord","addWord","search","search"]
    [[],["."],["a"],["a"],["a."],[".b"]]
approaches:
  - id: trie
    show:
      - name: trie
        value: self.root if self.root.children else []
        mark: >-
          ["".join(key for above, below in zip(way, way[1:]) for key, it in above.children.items()
          if it is below) for way in [calls(node)]] if has(pattern) else []
      - {name: pattern, as: list, point: {index: index}}
    opening:
      - >-
        The words go in a trie: a tree with a letter at each step, where words that begin alike
        share a path. A letter picks one child, and a dot may pick any.
    chapters:
      - title: Follow letters, branch at dots
        steps:
          - after: node.is_word = True
            when: old(node.is_word)
            say: >-
              `{word}` is there already, so adding it changes nothing.
          - after: node.is_word = True
            say: >-
              Adding `{word}`: we follow its letters, make any nodes that are missing, and mark the
              last as the end of a word.
          - after: def matches
            when: index and pattern[index - 1] == "."
            say: >-
              We let the dot stand for `{[key for above in calls(node) for key, it in
              above.children.items() if it is node][0]}`, and step down to that child.
          - after: if pattern[index] ==
            when: entered and node.children
            say: >-
              The dot in `{pattern}` can be any letter, but only {listed([f"`{it}`" for it in
              node.children])} can come here. We try {"each until one works" if len(node.children) >
              1 else "that"}.
          - after: if pattern[index] ==
            when: entered
            say: >-
              The dot in `{pattern}` needs a letter, but no word goes on from here. This way fails.
          - after: child =
            when: child
            say: >-
              The pattern `{pattern}` needs the letter `{pattern[index]}` here. There is such a
              child, so we step down to it.
          - after: child =
            say: >-
              The pattern `{pattern}` needs the letter `{pattern[index]}` here, and there is no such
              child. This way fails{", so we go back to the last dot" if "." in pattern[:index] else
              ""}.
          - after: return node.is_word
            when: returned
            say: >-
              The pattern is used up, and this node is marked. So a whole word matches.
          - after: return node.is_word
            say: >-
              The pattern is used up, but this node has no mark. It only begins a longer word, so
              this way fails.
          - after: return any(
            when: not returned and node.children
            say: >-
              No child worked for the dot at index {index}, so it has no choices left.
          - after: return matches(self.root
            say: >-
              {"One match is enough" if returned else "Every way has failed"}, so `search("{word}")`
              is {"true" if returned else "false"}.
    closing:
      - >-
        Words that begin alike share a path. So when a pattern stops fitting, a search can rule out
        all the words below at once.
