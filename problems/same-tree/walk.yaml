input: p = [1,2,3,4,5,6], q = [1,2,3,4,5,null,6]
tries:
  - p = [], q = []
  - p = [1,2], q = [1,3]
  - p = [1,null,2], q = [1,null,2]
approaches:
  - id: recursive
    show:
      - {name: p, value: given.p, point: {p: p}}
      - {name: q, value: given.q, point: {q: q}}
    opening:
      - >-
        We put a finger on each tree, and always move both in the same way. So they always point at
        matching places.
      - >-
        Two things can go wrong at a place: the values differ, or only one tree has a node there.
        Two empty places match.
    chapters:
      - title: Walk in step
        steps:
          - after: return p is None
            when: not returned
            say: >-
              Here `{"p" if p else "q"}` has a node, {(p or q).val}, where `{"q" if p else "p"}` has
              nothing. The shapes differ, so this call says false.
          - after: return p is None
            when: depth == 1
            say: >-
              Both trees are empty, so there is nothing in which they could differ.
          - after: return p is None
            when: any(it.left or it.right for it in (calls(p)[-2], calls(q)[-2]))
            say: >-
              Neither tree has anything on the {"right" if calls(p)[-2].left else "left"} of
              {calls(p)[-2].val}. Two empty places match, so this call says true.
          - before: return (
            when: p.val != q.val
            say: >-
              Here `p` holds {p.val}, but `q` holds {q.val}. Nothing below can mend that, so this
              call says false.
          - before: return (
            when: p.left or p.right or q.left or q.right
            say: >-
              Both hold {p.val}. That is not enough yet: their left sides must match, and then their
              right sides.
          - before: return (
            say: >-
              Both hold {p.val}, and neither has a child. Empty matches empty, so these leaves are
              the same.
          - after: return (
            when: returned and (p.left or p.right)
            say: >-
              Both sides of {p.val} matched, so the two subtrees that start here are the same.
          - after: return (
            when: not returned and p.val == q.val
            say: >-
              The trees differ below {p.val}. One difference is enough, so false goes up, and we
              look no further.
    closing:
      - >-
        {"Every place matched, in shape and in value, so the answer is true." if returned else "The
        trees differ in at least one place, so the answer is false."}
