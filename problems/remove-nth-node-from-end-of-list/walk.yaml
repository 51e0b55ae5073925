input: head = [12,7,30,9,4,18,5], n = 3
tries:
  - head = [6,2,8], n = 3
approaches:
  - id: fixed_gap
    show:
      - name: list
        value: >-
          ['dummy'] * has(dummy) + [it.val for it in follow(dummy.next if has(dummy) else head,
          'next')] + ['null']
        as: list
        point:
          trail: follow(dummy, "next").index(trail)
          lead: >-
            (follow(dummy if has(dummy) else head, "next") + [None]).index(lead)
    opening:
      - >-
        We want node {n} from the end, but cannot see the end from here. So we hold two pointers a
        fixed distance apart, and slide them along until the front one falls off.
    chapters:
      - title: Open the gap
        steps:
          - after: lead = head
            say: >-
              `lead` starts on the head, and will take {many(n, "step")} alone, to open the gap.
          - after: lead = lead.next
            when: not lead
            say: >-
              Step {n} takes `lead` off the end already. So the list has just {many(n, "node")}, and
              the head is the one to remove.
          - after: lead = lead.next
            say: >-
              `lead` steps to {lead.val}, with {many(turn(_) + 1, "node")} behind it. {"That is the
              gap we need." if turn(_) + 1 == n else f"The gap must hold {n}, so it goes on."}
          - after: trail = dummy
            say: >-
              `trail` starts on a dummy, a spare node before the head, in case the head must go.
              That leaves {many(n, "node")} between the pointers.
      - title: Slide to the end
        steps:
          - after: lead, trail =
            when: lead
            say: >-
              There was more list ahead, so both step on: `trail` to {trail.val}, and `lead` to
              {lead.val}. The gap stays the same.
          - after: lead, trail =
            say: >-
              `lead` falls off the end, so the gap holds {f"the last {n} nodes" if n > 1 else "only
              the last node"}. The one to remove is the {trail.next.val} just after `trail`.
          - after: trail.next =
            say: >-
              We point {"the dummy" if trail is dummy else trail.val} past {old(trail.next.val)}, at
              {trail.next.val if trail.next else "null"}. No link of the list leads to that node any
              more, so it is gone.
    closing:
      - We return what follows the dummy. That is right whether or not the old head was removed.
