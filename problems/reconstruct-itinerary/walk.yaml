input: tickets = [["JFK","AMS"],["JFK","OSL"],["OSL","JFK"],["OSL","DUB"],["DUB","OSL"]]
approaches:
  - id: hierholzer
    show:
      - name: tickets
        as: list
        value: "[f'{a}→{b}' for a, b in tickets]"
        point: {}
        when: not has(stack)
      - name: unused
        as: list
        value: "[f'{a}→{b}' for a in sorted(onward) for b in reversed(onward[a])]"
        point: {}
        when: has(stack)
      - {name: stack, as: list, point: {}}
      - {name: route, as: list, point: {}}
    opening:
      - >-
        We must use every ticket, starting at JFK. We fly on until we are stuck, and write an
        airport down only when it has no ticket left.
    chapters:
      - title: Fly, and step back
        steps:
          - after: stack, route =
            say: >-
              The stack holds the airports that we have come through, but not written down. `route`
              will grow from the end of the journey backwards.
          - after: stack.append
            when: destinations
            say: >-
              {stack[-2]} has {len(destinations) + 1} tickets left. We use the one to {stack[-1]},
              as none is earlier in the alphabet.
          - after: stack.append
            say: >-
              {stack[-2]} has just one ticket left, so we fly to {stack[-1]}.{f" We write backwards,
              so in the journey this flight will come before we reach {route[-1]}." if route and
              len(stack) == 2 else ""}
          - after: route.append
            when: len(route) == 1
            say: >-
              We are stuck at {route[-1]}. An airport on the way would have a ticket out for each
              ticket in, so the journey must end here. We write it down first, and step back to
              {stack[-1]}.
          - after: route.append
            when: not stack
            say: >-
              The last to be written is the JFK that we started from. The stack is empty, and every
              ticket is used.
          - after: route.append
            say: >-
              {route[-1]} has no ticket left, so no detour can start here. We write it down, to come
              just before {route[-2]}, and step back.
    closing:
      - >-
        We wrote the journey from its end, so we reverse it: {", ".join(returned)}.
