input: s = "((*)*)(*"
tries:
  - s = "*))"
  - s = "*("
approaches:
  - id: open_range
    show:
      - name: s
        as: list
        point: {symbol: turn(symbol)}
      - name: could be open
        value: list(range(max(fewest, 0), most + 1))
        as: list
        point: {fewest: "0", most: most - fewest}
    opening:
      - >-
        We want to know whether some choice for the stars balances `{s}`.
      - >-
        We will not choose. We keep every number of brackets that could be open so far. Those form a
        range, from `fewest` to `most`.
    chapters:
      - title: Follow the range
        steps:
          - after: fewest = most = 0
            say: >-
              Before we read anything, nothing is open. The only possible count is 0.
          - after: return False
            say: >-
              Even with every star so far as `(`, nothing is open for this `)` to close. No later
              symbol can mend that.
          - after: fewest = max(
            when: symbol == "("
            say: >-
              `(` opens a bracket, whatever the stars meant. Every count goes up by one, so at least
              {many(fewest, "bracket is", "brackets are")} open.
          - after: fewest = max(
            when: symbol == "*" and old(fewest) < 0
            say: >-
              As `(`, this star lifts `most` to {most}. As `)`, it would take a count of 0 down to
              -1, which is not allowed. So `fewest` stays 0.
          - after: fewest = max(
            when: symbol == "*"
            say: >-
              This star may close a bracket, open one or do nothing. So the range widens at both
              ends, and runs from {fewest} to {most}.
          - after: fewest = max(
            when: old(fewest) < 0
            say: >-
              This `)` is fatal to the choices that had nothing open, so we drop them. The others
              survive, with {f"at most {most}" if most else "nothing"} open.
          - after: fewest = max(
            say: >-
              `)` closes a bracket under every choice. Each count goes down by one, so `fewest` is
              {fewest} and `most` is {most}.
    closing:
      - >-
        {"The range holds 0, so some choice for the stars leaves nothing open. The answer is true."
        if returned else "No choice gets past that `)`, so the answer is false." if most < 0 else
        f"Even the best choice leaves {many(fewest, 'bracket')} open, so the answer is false."}
