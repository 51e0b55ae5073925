input: |-
  ["Trie","insert","insert","search","startsWith","search","search"]
  [[],["car"],["cat"],["ca"],["ca"],["cow"],["cat"]]
tries:
  - |-
    ["Trie","insert","insert","insert","startsWith"]
    [[],["ab"],["a"],["a"],["b"]]
approaches:
  - id: trie
    show:
      - name: trie
        value: self.root
        when: self.root.children
        # The way from the root to the current letter.
        mark: >-
          [text[:at + 1] for text in [prefix if has(prefix) else word]
           for at in range(turn(letter) + 1 if has(letter) else len(text))]
      - {name: root, value: "'•'", as: list, point: {}, when: not self.root.children}
    opening:
      - >-
        A trie spells words from its root, `•`, a letter to a step. We draw it growing to the right.
        Words that begin alike share those steps, so each node stands for one prefix.
    chapters:
      - title: Follow the letters
        steps:
          - after: node.children[letter] = TrieNode()
            say: >-
              Inserting `{word}`: no word so far begins with `{word[:turn(letter) + 1]}`, so we add
              a node for the `{letter}`.
          - after: if letter not in
            nth: 1
            when: not entered
            say: >-
              Inserting `{word}`: an earlier word began with `{word[:turn(letter) + 1]}`, so we
              share its `{letter}`.
          - after: node.is_word = True
            when: old(node.is_word)
            say: This node is marked already, so inserting `{word}` again has changed nothing.
          - after: node.is_word = True
            say: >-
              The letters are used up. We mark this node, to tell the word `{word}` from a mere
              prefix.
          - after: node = node.children[letter]
            nth: 2
            say: >-
              `{"search" if has(word) else "startsWith"}("{prefix}")`: {"the root" if turn(letter)
              == 0 else "this node"} has a child `{letter}`, so we step to it.
          - after: return None
            say: >-
              `{"search" if has(word) else "startsWith"}("{prefix}")`: there is no child `{letter}`
              here, so no word begins with `{prefix[:turn(letter) + 1]}`, and we can stop.
          - after: return node is not None
            when: returned
            say: We have arrived, and the node is marked as a word. So `search("{word}")` is true.
          - after: return node is not None
            when: node is not None
            say: >-
              We have arrived, but the node has no mark: `{word}` only begins a longer word. So
              `search("{word}")` is false.
          - after: return node is not None
            say: With no path, there is no word. So `search("{word}")` is false.
          - after: return self.find(prefix)
            when: returned
            say: >-
              A node exists only because some word came this way. So `startsWith("{prefix}")` is
              true, with or without a mark.
          - after: return self.find(prefix)
            say: The path broke off, so `startsWith("{prefix}")` is false.
    closing:
      - Each call took at most one step for each of its letters, however many words were stored.
