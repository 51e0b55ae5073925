input: board = [["s","e"],["t","a"]], words = ["sea","seat","set"]
tries:
  - board = [["a","a"]], words = ["aaa","a"]
approaches:
  - id: trie
    show:
      - {name: board, point: {"row, column": "(row, column) if has(parent) else None"}}
      - name: trie
        value: root if root.children else []
        mark: >-
          ["".join(calls(letter)[1:end]) for end in range(2, len(calls(letter)) + 1)] if has(parent)
          else []
      - {name: found}
    opening:
      - >-
        We search the board once for all the words. A trie, a tree of their shared beginnings, tells
        us which letters are worth a step.
    chapters:
      - title: Build the trie
        steps:
          - after: node.word = word
            say: >-
              `{word}` goes into the trie. Its last node keeps the word, so we shall know when a
              path has spelt it.
      - title: Search the board
        steps:
          - after: if child is None
            when: entered and parent is root
            say: >-
              No word that we still need starts with `{letter}`, so no path starts on this cell.
          - after: if child is None
            when: entered and letter != "#"
            say: >-
              The neighbour `{letter}` would continue no word that we still need, so we do not step
              there.
          - after: if child is None
            when: entered and original.board[row][column] in parent.children
            say: >-
              A word needs `{original.board[row][column]}` next, but this one is covered. It is on
              the path already, so we do not step there.
          - after: child.word = ""
            say: >-
              This `{letter}` completes `{found[-1]}`. We record it, and take it off its node so
              that it cannot be found twice.
          - after: board[row][column] = "#"
            when: parent is root and child.children
            say: >-
              A word that we still need starts with `{letter}`, so a path starts here. We cover the
              cell with `#`, so that the path cannot use it again.
          - after: board[row][column] = "#"
            when: child.children
            say: >-
              The trie has `{letter}` here, and a word goes on beyond it. So we cover the cell, and
              try its neighbours.
          - after: del parent.children
            say: >-
              We step back from `{letter}`, and leave it uncovered. No word is left at or below its
              node, so we cut that from the trie.
          - after: if not child.children
            when: not entered
            say: >-
              All the neighbours of `{letter}` are tried, so we uncover it for other paths. Its node
              stays, as a word below is still missing.
    closing:
      - >-
        Every cell has been tried as a start. We found {listed([f"`{it}`" for it in returned])}.
