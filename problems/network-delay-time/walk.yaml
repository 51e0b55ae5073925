input: times = [[1,2,4],[1,3,1],[3,2,2],[2,4,3],[3,4,7]], n = 4, k = 1
tries:
  - times = [[1,2,1],[2,1,1]], n = 3, k = 1
approaches:
  - id: dijkstra
    show:
      - name: links
        as: graph
        value: "{at: [(v, w) for u, v, w in times if u == at] for at in range(1, n + 1)}"
        point: {node: node}
      - {name: arrivals, value: sorted(arrivals), as: list, point: {}}
      - {name: heard, point: {}}
    opening:
      - >-
        The signal starts at node {k}. Each node hears it by its quickest route, and we want the
        time at which the last one does. In the picture, each link is drawn as the node that it
        leads to, a colon, and its delay.
      - >-
        So we play the events in order of time. A heap holds the arrivals that are on their way,
        each a time and a node, and always gives us the earliest. We draw it sorted.
    chapters:
      - title: Follow the signal
        steps:
          - after: heard.add
            when: node == k
            say: Node {k} has the signal at time 0, and passes it along each link that it has.
          - after: heard.add
            say: >-
              The earliest arrival is at node {node}, at time {time}. Nothing still on its way can
              get there sooner, so that time is final.
          - after: continue
            say: >-
              Next comes an arrival at node {node}, at time {time}. But that node has already heard,
              and passed the signal on, so we drop it.
          - after: heappush(arrivals
            when: target in heard
            say: >-
              This link reaches node {target} at time {time + delay}. That node has heard already,
              so the arrival will change nothing.
          - after: heappush(arrivals
            when: any(to == target for _, to in old(arrivals))
            say: >-
              Through node {node}, node {target} would hear at {time} + {delay} = {time + delay}. It
              is also due at {min(at for at, to in old(arrivals) if to == target)} by another route.
              We keep both, and only the first to come out will count.
          - after: heappush(arrivals
            say: >-
              The link from {node} to {target} takes {delay}, so the signal is due there at time
              {time + delay}. That is not final, since another route may be quicker.
          - after: return -1
            say: >-
              Nothing more is on its way, and no route has led to {"node" if n - len(heard) == 1
              else "nodes"} {listed(sorted(set(range(1, n + 1)) - heard))}.
    closing:
      - >-
        {"Not every node can hear" if returned < 0 else
        f"Every node has heard, and node {node} was the last"}. So the answer is {returned}.
