input: head = [[4,2],[9,null],[4,0],[7,3]]
approaches:
  - id: old_to_new
    show:
      - name: old nodes
        value: >-
          [[it.val for it in follow(head, "next")], [follow(head, "next").index(it.random) if
          it.random else "·" for it in follow(head, "next")]]
        as: table
        when: head
        rows: "['val', 'random']"
        point: {}
        mark: '[(0, follow(head, "next").index(old))] if has(old) and old else []'
      - {name: head, when: not head}
      - name: copies
        value: >-
          [[it.val for it in copies.values()]] + [[f"{list(copies.values()).index(getattr(it,
          link))}'" if getattr(it, link) else "·" for it in copies.values()] for link in ("next",
          "random")]
        as: table
        when: has(copies) and copies
        rows: "['val', 'next', 'random']"
        columns: '[str(i) + chr(39) for i in range(len(copies))]'
        point: {}
    opening:
      - >-
        A `random` may lead to a node that has no copy yet. So we make all the copies first, and
        link them afterwards. Nodes go by their index, 0' is the copy of node 0, and a dot is null.
    chapters:
      - title: Copy the nodes
        steps:
          - after: copies[old] =
            when: len(copies) == 1
            say: >-
              Node 0 gets a copy with its value, {old.val}, and no links yet. The map remembers
              which copy is whose.
          - after: copies[old] =
            when: any(it.val == old.val for it in copies if it is not old)
            say: >-
              Node {len(copies) - 1} holds {old.val}, as an earlier node does. The map's keys are
              the nodes themselves, so their copies stay apart.
          - after: copies[old] =
            say: >-
              Node {len(copies) - 1} gets a copy too, holding {old.val}. The links can wait until
              every copy exists.
      - title: Copy the links
        steps:
          - after: copies[old].next =
            when: old.next
            say: >-
              Node {list(copies).index(old)} is followed by node {list(copies).index(old.next)}. The
              map gives the copies of both, and we link them the same way.
          - after: copies[old].next =
            say: Node {len(copies) - 1} is the last, so its copy ends the new list.
          - after: copies[old].random =
            when: not old.random
            say: Its `random` is null. The map has no entry for null, so the copy's is null too.
          - after: copies[old].random =
            when: old.random is old
            say: >-
              Its `random` is itself. The same look-up makes the copy point at itself, with no
              special case.
          - after: copies[old].random =
            say: >-
              Its `random` leads {"ahead" if list(copies).index(old.random) >
              list(copies).index(old) else "back"} to node {list(copies).index(old.random)}. The
              copy must stay out of the old list, so the map turns that into
              {list(copies).index(old.random)}'.
    closing:
      - >-
        {"Every new link came out of the map, so it leads to a new node. We return the copy of the
        head." if head else "The list is empty, so its copy is empty too."}
  - id: interleaved
    show:
      - name: list
        value: >-
          [str(it.val) + "'" * (i % 2 and i < 2 * (len(follow(head, "next")) -
          len(follow(original.head, "next")))) for i, it in enumerate(follow(head, "next"))]
        as: list
        when: not has(first_copy)
        point:
          old: follow(head, "next").index(old)
          random: follow(head, "next").index(old.next.random) - 1
          its copy: follow(head, "next").index(old.next.random)
      - name: from head
        # The nodes of the other list that are still in this one alternate with its own at the end.
        value: >-
          [str(it.val) + "'" * (i % 2 == 0 and i < 2 * (len(follow(head, "next")) -
          len(follow(original.head, "next")))) for i, it in enumerate(follow(head,
          "next")[::-1])][::-1]
        as: list
        when: has(first_copy)
        point: {}
      - name: from first copy
        value: >-
          [str(it.val) + "'" * (i % 2 == 0 or i >= 2 * (len(follow(first_copy, "next")) -
          len(follow(original.head, "next")))) for i, it in enumerate(follow(first_copy,
          "next")[::-1])][::-1]
        as: list
        point: {}
    opening:
      - >-
        We can do without a map if each copy sits right after its original. The copy of any old node
        is then its `next`. We draw a copy with a mark, as in 1'.
      - >-
        A `random` may lead to a node further on. So we make all the copies first, then set their
        `random` links, and last part the two lists.
    chapters:
      - title: Slip the copies in
        steps:
          - after: old.next = Node
            say: >-
              A copy of {old.val} goes in right after it, and takes over its link to
              {old.next.next.val if old.next.next else "null"}, so nothing is lost.
      - title: Set the random links
        steps:
          - after: old.next.random =
            when: old.random
            say: >-
              The `random` of this {old.val} is {"itself" if old.random is old else f"the
              {old.random.val} labelled below"}. One step on from there is that node's copy, which
              is where {old.val}' must point.
          - after: old.next.random =
            say: This {old.val} has no `random`, so its copy has none either.
      - title: Part the lists
        steps:
          - after: node.next, node =
            say: >-
              {"The old" if old(node) in follow(head, "next") else "The copy"} {old(node.val)}{"" if
              old(node) in follow(head, "next") else chr(39)} skips the node after it, which belongs
              to the other list. It now leads to {old(node).next.val if old(node).next else
              "null"}{"" if old(node) in follow(head, "next") else chr(39)}.
    closing:
      - >-
        {"The old list is as it was, and the copies make a list of their own." if head else "The
        list is empty, so its copy is empty too."}
