input: hand = [3,1,2,4,2,3,1,3,5], groupSize = 3
tries:
  - hand = [1,1,2,3], groupSize = 2
  - hand = [1,3], groupSize = 2
approaches:
  - id: count_cards
    show:
      - name: hand
        point: {}
      - name: left
        value: "[left[it] for it in sorted(left)]"
        columns: sorted(left)
        point: {first: sorted(left).index(first)}
    opening:
      - >-
        We want to split the hand into straights of {groupSize}. The smallest card has nothing below
        it, so it must begin one.
    chapters:
      - title: Count the cards
        steps:
          - after: left = Counter
            say: >-
              Equal cards are alike, so we only count them: under each number is how many are left.
              We will go from the smallest up.
      - title: Take out the straights
        steps:
          - after: if straights == 0
            when: entered
            say: >-
              Every {first} has gone into a straight that began lower down. None needs to begin
              here.
          - after: if straights == 0
            say: >-
              The smallest number left is {first}, with {many(straights, "card")}. So exactly
              {many(straights, "straight")} must run from {first} to {first + groupSize - 1}.
          - after: return False
            say: >-
              We need {many(straights, "card")} with the number {card}, but have {left[card]}. So a
              straight from {first} cannot be finished, and we had no choice but to begin it.
          - after: left[card] -=
            when: card == first
            say: >-
              We take every {first} as the bottom of a straight, since no lower card is left to go
              before it.
          - after: left[card] -=
            when: left[card]
            say: >-
              We take {many(straights, "card")} with the number {card}. That leaves {left[card]},
              for which a later straight must find room.
          - after: left[card] -=
            say: >-
              We need {many(straights, "card")} with the number {card}, and that is just what we
              have.
    closing:
      - >-
        {"Every card has found a straight, so the answer is true" if returned else "Each step was
        forced, and still we got stuck. The answer is false"}.
