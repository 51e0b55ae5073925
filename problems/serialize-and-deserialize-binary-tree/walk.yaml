input: root = [7,null,3,5]
tries:
  - root = []
approaches:
  - id: preorder
    show:
      - {name: root, point: {node: "[it for it in calls(node) if it][-1]"}}
      - {name: words, as: list, when: not has(data), point: {}}
      - name: data
        value: data.split()
        as: list
        point: {word: len(data.split()) - words.__length_hint__() - 1}
      - {name: built, value: returned, when: has(data) and returned, point: {}}
    opening:
      - >-
        Values alone do not give a tree's shape. So we write each node, then its left side, then its
        right, with a `#` for every empty place.
    chapters:
      - title: Write
        steps:
          - after: words.append("#")
            when: root is None
            say: >-
              The tree is empty, so one `#` says it all.
          - after: words.append("#")
            say: >-
              The {"left" if words[-2] != "#" else "right"} side of {[it for it in calls(node) if
              it][-1].val} is empty. A `#` tells the reader that it ends here.
          - after: words.append(str
            say: >-
              We write {node.val} before anything below it, so that the reader will meet the parent
              first.
      - title: Read
        steps:
          - after: words = iter
            say: >-
              The reader has only the string `{data}`. It takes the words in the order in which they
              were written.
          - after: word = next
            when: word != "#"
            say: >-
              The word {word} is a node, {"the root" if len(calls(word)) == 1 else ("the left" if
              data.split()[-words.__length_hint__() - 2] != "#" else "the right") + " child of " +
              calls(word)[-2]}. The words after it must be its left side, and then its right.
          - after: word = next
            when: data == "#"
            say: >-
              The first word is `#`, so the tree is empty.
          - after: word = next
            say: >-
              A `#` closes the {"left" if data.split()[-words.__length_hint__() - 2] != "#" else
              "right"} side of {[it for it in calls(word) if it != "#"][-1]}: there is no child.
          - after: return None if
            when: returned
            say: >-
              Both sides of {word} have been read, so its subtree is complete.
    closing:
      - >-
        Each place, full or empty, was one word. Reading took the same turns as writing, so the same
        tree came back.
