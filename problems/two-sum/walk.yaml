input: nums = [3,5,12,4,-2,9], target = 10
tries:
  - nums = [2,2,3,4], target = 7
approaches:
  - id: index_map
    show:
      - {name: nums, point: {index: index}, mark: "[index_of[partner]] if returned else []"}
      - {name: partner}
      - {name: index_of, mark: "[partner] if returned else []"}
    opening:
      - We want the indices of two elements that add up to {target}.
      - >-
        Each value has just one possible partner: {target} minus the value. So we read the list
        once, and ask a map whether that partner has already gone by.
    chapters:
      - title: Look back for the partner
        steps:
          - after: if partner in
            when: not entered and partner == value
            say: >-
              {value} needs another {partner}. We look before we store, so it cannot find itself in
              the map, and there is no pair yet.
          - after: if partner in
            when: index == 0
            say: >-
              To make {target}, {value} needs {partner}. Nothing comes before it, so the map is
              still empty.
          - after: if partner in
            when: not entered
            say: >-
              {value} needs {partner}, which is not in the map. That one look-up rules out every
              earlier element.
          - after: index_of[value] =
            when: value in old(index_of)
            say: >-
              The map has {value} already. Either copy would do, so index {index} takes its place.
          - after: index_of[value] =
            say: >-
              Its partner may still come. So we note that {value} is at index {index}, where a later
              {partner} would find it.
          - after: return [index_of
            say: >-
              {value} needs {partner}, and the map has it: we passed it at index
              {index_of[partner]}. Together they make {target}.
    closing:
      - >-
        The later element of the pair found the earlier one. The answer is their indices,
        {returned}, after {many(index + 1, "look-up")}.
