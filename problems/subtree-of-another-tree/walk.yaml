input: root = [3,4,4,1,2,1,2,null,null,0], subRoot = [4,1,2]
tries:
  - root = [1,2], subRoot = [1,3]
approaches:
  - id: try_every_node
    show:
      - name: root
        value: given.root
        point: {top: root if has(one) else None, one: one if one is not root else None}
      - {name: subRoot, point: {other: other}}
    opening:
      - >-
        A copy of `subRoot` must have its top at some node of `root`. We do not know which, so we
        try each in turn.
      - >-
        A try starts at `top`, and walks both trees in step, with `one` in `root` and `other` in
        `subRoot`. It succeeds only if the values agree, and both trees end in the same places.
    chapters:
      - title: Try each top
        steps:
          - before: return (
            nth: 2
            when: one is root and one.val != other.val
            say: >-
              Could the copy start at {one.val}? No: its top must hold {other.val}.
          - before: return (
            nth: 2
            when: one is root
            say: >-
              This {one.val} equals the top of `subRoot`, so the copy could start here. We compare
              all that hangs below.
          - before: return (
            nth: 2
            when: one.val != other.val
            say: >-
              Here is a {one.val}, where `subRoot` has {other.val}. This try fails, but the copy may
              still start elsewhere.
          - before: return (
            nth: 2
            say: >-
              At the next place in both trees, {one.val} matches {other.val}, so the try goes on.
          - after: return one is None
            when: one
            say: >-
              `subRoot` has nothing here, but `root` goes on with {one.val}. A subtree includes
              everything below its top, so this try fails. The search goes on, just below that top.
          - after: return one is None
            when: other
            say: >-
              `subRoot` has a {other.val} here, but `root` has nothing, so this try fails.
          - after: return (
            nth: 2
            when: returned and one is root
            say: >-
              Everything from this {one.val} down matched, and nothing is left over. We have a copy,
              so no other top need be tried.
    closing:
      - >-
        {"One copy is enough, so the answer is true." if returned else "Every node was tried as the
        top, and each try failed. The answer is false."}
  - id: same_size
    show:
      - {name: root, point: {node: node}}
      - {name: subRoot}
      - {name: wanted}
    opening:
      - >-
        A copy has exactly as many nodes as `subRoot`. So we count each subtree of `root`, and
        compare only those of the right size.
      - >-
        A subtree's size is 1 plus the sizes of its two sides, so we work from the leaves upwards.
        Subtrees of one size never overlap, so no node of `root` is compared twice.
    chapters:
      - title: Count, then compare
        steps:
          - after: wanted =
            say: >-
              `subRoot` has {many(wanted, "node")}, so that is the size to look for.
          - after: if count == wanted
            when: entered
            say: >-
              The subtree at {node.val} has the right size, and it matches in every place. It is a
              copy.
          - after: if count == wanted
            when: count == wanted
            say: >-
              The subtree at {node.val} has the right size, so we compare it. But it differs from
              `subRoot`.
          - after: if count == wanted
            say: >-
              The subtree at {node.val} has {many(count, "node")}, too {"few" if count < wanted else
              "many"} for a copy, so we need not compare it.
    closing:
      - >-
        {"A subtree of the right size matched, so the answer is true" if returned else "No subtree
        had both the right size and a match in every place, so the answer is false"}.
