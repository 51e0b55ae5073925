input: candidates = [2,1,4,2,1], target = 4
approaches:
  - id: skip_repeats
    show:
      - {name: candidates, point: {}, when: not has(values)}
      - {name: values, point: {start: start, i: i}}
      - {name: picks, as: list, point: {}}
      - {name: found, as: list, point: {}}
    opening:
      - >-
        We want every way to make {target}. Each entry may be used once, and equal entries must not
        give us the same combination twice.
    chapters:
      - title: Pick, skip or stop
        steps:
          - after: values = sorted
            say: >-
              We sort, so that equal values are neighbours and the big ones come last. Each pick
              opens a new call, whose `start` is just to the right of that pick.
          - after: found.append
            say: >-
              This {picks[-1]} is just what was missing. We record {picks}, and put the
              {picks[-1]} back.
          - after: picks.append
            when: values[i] < left and len(picks) > 1 and picks[-2] == values[i]
            say: >-
              We pick another {values[i]}, which leaves {left - values[i]}. It is no repeat, since
              it joins the one before and does not replace it.
          - after: picks.append
            when: values[i] < left
            say: >-
              We pick {values[i]}, which leaves {left - values[i]} to make from the entries on its
              right.
          - after: continue
            say: >-
              We have just tried {values[i]}
              {"after " if picks else "as the first pick"}{picks or ""}. This copy could find
              nothing new, so we skip it.
          - after: break
            say: >-
              {values[i]} is more than the {left} that we lack, and nothing later is smaller. So we
              stop trying entries {"after " if picks else "altogether"}{picks or ""}.
          - after: picks.pop()
            when: values[i] < left
            say: All that can follow {old(picks)} has been tried, so we put the {values[i]} back.
    closing:
      - >-
        No value had two turns in one place. We found {many(len(returned), "combination")}, and
        built nothing twice.
