input: lists = [[2,9],[3,4,9],[],[1,6]]
approaches:
  - id: heap
    show:
      - name: lists left
        value: >-
          {i: [it.val for it in follow(next((front for _, at, front in heads if at == i), node.next
          if has(node) and i == number else None) if has(heads) else head, "next")] for i, head in
          enumerate(lists)}
        mark: "[number] if has(number) else []"
      - name: heap, sorted
        value: "[it[0] for it in sorted(heads)]"
        as: list
        point: {}
      - name: answer
        value: '[it.val for it in follow(dummy, "next")[1:follow(dummy, "next").index(tail) + 1]]'
        as: list
        point: {}
    opening:
      - >-
        The smallest node that is left is always at the front of some list. We keep just those
        fronts in a min-heap, which hands over its smallest quickly. It is drawn here in sorted
        order.
    chapters:
      - title: Take the smallest front
        steps:
          - after: heapify(
            when: not heads
            say: There are no nodes at all, so the heap starts empty.
          - after: heapify(
            say: >-
              The heap starts with {many(len(heads), "front")}, one from each list that has a node.
              All other nodes can wait, as none is smaller than its own list's front.
          - after: tail = node
            when: not heads
            say: Only list {number} has anything left, so its {node.val} goes next.
          - after: tail = node
            when: heads[0][0] == node.val
            say: >-
              Lists {number} and {heads[0][1]} both offer {node.val}. Nodes cannot be compared, so
              the list's number settles the tie, and list {number} goes first.
          - after: tail = node
            say: >-
              {node.val}, from list {number}, beats the next best front, {heads[0][0]}. So it leaves
              the heap and joins the answer.
          - after: heappush(
            say: That uncovers {node.next.val} as the front of list {number}, so it enters the heap.
          - after: if node.next
            when: not entered
            say: List {number} is used up, so nothing takes that place in the heap.
    closing:
      - >-
        The heap is empty, so every node is in the answer. It never held more than one node from
        each list.
  - id: in_pairs
    show:
      - name: waiting
        value: >-
          [[it.val for it in follow(head, "next")] for head in (waiting if has(waiting) else lists)]
        as: queue
        when: not has(returned)
        point: {}
      - {name: answer, value: returned}
    opening:
      - >-
        Two sorted lists are easy to merge: keep taking the smaller of their first nodes.
      - >-
        So the lists wait in a queue, and we merge two at a time. Each result goes to the back, so
        that none is merged twice before the others have had a turn.
    chapters:
      - title: Merge two at a time
        steps:
          - after: waiting.append
            when: len(waiting) == 1
            say: >-
              Only {old([it.val for it in follow(waiting[0], "next")])} and {old([it.val for it in
              follow(waiting[1], "next")])} were left. Their merge holds every node,
              {len(follow(waiting[-1], "next"))} in all.
          - after: waiting.append
            say: >-
              {old([it.val for it in follow(waiting[0], "next")])} and {old([it.val for it in
              follow(waiting[1], "next")])} leave the front and become one list. It waits at the
              back, so that we do not walk it again at once.
    closing:
      - >-
        {"One list is left, and it is the answer. Each pass through the queue about halves the
        number of lists, so with k lists a node is in only about log₂ k merges." if len(lists) > 1
        else "There is only one list, so it is the answer as it stands." if lists else "There are no
        lists, so the answer is empty."}
