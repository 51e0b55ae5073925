input: |-
  ["TimeMap","set","set","set","set","get","get","get","get"]
  [[],["door","open",10],["door","shut",20],["lamp","on",25],["door","ajar",30],["door",27],["door",30],["door",5],["fan",40]]
approaches:
  - id: search_the_history
    show:
      - name: times by key
        value: "{k: [t for t, _ in them] for k, them in self.histories.items()}"
        mark: "[key]"
      - name: times
        value: "[t for t, _ in history] + ['end']"
        as: list
        when: has(history) and history
        point: {low: low, high: high}
        mark: "[middle] if has(middle) and not has(returned) else []"
      - name: values
        value: "[v for _, v in history]"
        as: list
        when: has(history) and history
        point: {}
    opening:
      - >-
        A map leads from each key to its history, a list of times and values. Nothing is ever
        overwritten, since a `get` may ask about the past.
    chapters:
      - title: Record and look back
        steps:
          - after: self.histories.setdefault
            when: len(self.histories[key]) == 1
            say: >-
              `set`: `{key}` is a new key, so its history begins with `{value}` at time {timestamp}.
          - after: self.histories.setdefault
            say: >-
              `set`: `{key}` becomes `{value}` at {timestamp}. That is later than
              {self.histories[key][-2][0]}, so adding it at the end keeps the history sorted.
          - after: low, high = 0
            when: history
            say: >-
              `get` asks for `{key}` at time {timestamp}. We search for the first entry that is too
              late. There may be none, so `high` starts past the last.
          - after: low = middle + 1
            when: time == timestamp
            say: >-
              The middle entry was set at exactly {time}, and that counts. It is not too late, so
              `low` moves past it.
          - after: low = middle + 1
            say: >-
              The middle entry, at {time}, is before {timestamp}. A newer one might do as well, so
              `low` moves past it.
          - after: high = middle
            say: >-
              The middle entry, at {time}, is after {timestamp}. It may be the first that is too
              late, so `high` moves onto it.
          - after: return history
            when: not history
            say: >-
              `get` asks for `{key}`, which has never been set. There is nothing to search, so it
              gives the empty string.
          - after: return history
            when: low == 0
            say: >-
              Even the first entry is too late, so `{key}` had no value at time {timestamp}. We give
              the empty string.
          - after: return history
            say: >-
              The pointers have met, and every entry before them is early enough. The newest of
              those was set at {history[low - 1][0]}, so we give `{returned}`.
    closing:
      - >-
        A `set` only appends. A `get` only halves the history of one key, and never reads those of
        the others.
