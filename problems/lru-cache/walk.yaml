input: |-
  ["LRUCache","put","put","put","get","put","get","put","put","get"]
  [[3],[1,10],[2,20],[3,30],[1],[4,40],[2],[3,33],[5,50],[3]]
approaches:
  - id: linked_list
    show:
      - name: entries
        value: "{key: entry.value for key, entry in self.entries.items()}"
        # Only a `get` looks its key up; a `put` changes the entry.
        mark: "[] if has(value) else [key]"
      - name: oldest first
        as: list
        value: "[entry.key for entry in follow(self.dummy, 'newer')[1:]]"
        point: {}
    opening:
      - >-
        The cache has room for {many(capacity, "key")}. It must find any key at once, and also know
        which one has gone unused the longest.
      - >-
        So each entry is in two places. A map finds it by its key, and a list with links both ways
        keeps the entries in order of use. A spare node, `dummy`, joins its two ends; we do not draw
        it.
    chapters:
      - title: Use and evict
        steps:
          - after: return -1
            say: >-
              `get({key})`: the map has no {key}, so the answer is -1. A miss uses nothing, and the
              order stays.
          - after: return self.use(
            when: old(self.dummy.older.key) == key
            say: >-
              `get({key})` gives {returned}. That is a use, but {key} is the newest already, so it
              ends up where it was.
          - after: return self.use(
            say: >-
              `get({key})` gives {returned}, and reading is a use. The map leads straight to the
              node, so we unlink it and put it at the newest end, with no search.
          - after: self.use(self.entries[key]).value =
            when: not old(self.entries[key].newer is self.entries[key])
            say: >-
              `put({key}, {value})`: the key is here already, so nothing need be dropped. It takes
              the value, and this use makes it the newest.
          - after: self.use(self.entries[key]).value =
            when: len(self.entries) > self.capacity
            say: >-
              `put({key}, {value})`: a new key joins at the newest end. That makes
              {len(self.entries)} keys, which is one too many.
          - after: self.use(self.entries[key]).value =
            say: >-
              `put({key}, {value})`: the key is new, and there is room. It goes into the map, and at
              the newest end of the list.
          - after: self.entries.pop(
            say: >-
              Every other key was used after {old(self.dummy.newer.key)}, so it is at the oldest
              end, and it goes. Its node holds its key, so we can drop it from the map too.
    closing:
      - >-
        No call walked along the list. Each used the map and changed at most a few links, which
        takes the same time however large the cache is.
