input: n = 4, flights = [[0,1,20],[1,2,30],[2,3,10],[0,2,90]], src = 0, dst = 3, k = 1
tries:
  - n = 3, flights = [[0,1,5]], src = 0, dst = 2, k = 2
approaches:
  - id: table
    show:
      - name: flights
        as: list
        value: "[f'{u}→{v}:{w}' for u, v, w in flights]"
        point: {flight: turn(origin)}
      - name: price
        as: table
        value: "[['·' if cell == float('inf') else cell for cell in line] for line in price]"
        mark: "[(r - 1, origin)] if turn(origin) >= 0 else []"
        point: {}
    opening:
      - >-
        We want the cheapest way from city {src} to city {dst}. With {many(k, "stop")} allowed, we
        may take at most {many(k + 1, "flight")}. Each is drawn as `from→to:price`.
      - >-
        A cheap way may use too many flights. So we keep a row of prices for each number of flights,
        with a column for each city.
    chapters:
      - title: Add one flight at a time
        steps:
          - after: price[0][src] = 0
            say: >-
              With no flight we can only be in city {src}, at a price of 0. A `·` means that we know
              no way.
          - after: price[r] = price[r - 1].copy()
            say: >-
              Row {r} allows up to {many(r, "flight")}. Taking fewer is fine, so it starts as a copy
              of the row above.
          - after: if price[r - 1][origin]
            when: price[r - 1][origin] == float("inf") and price[r][origin] != float("inf")
            say: >-
              City {origin} has a price in this row, but none in the row above. Flying on to
              {destination} would be one flight too many for row {r}.
          - after: if price[r - 1][origin]
            when: price[r - 1][origin] == float("inf")
            say: >-
              The row above has no way to city {origin}, so its flight to {destination} is no use
              yet.
          - after: if price[r - 1][origin]
            when: not entered
            say: >-
              From city {origin}, city {destination} would cost {price[r - 1][origin]} + {fare}.
              That does not beat the {price[r][destination]} that we have.
          - after: price[r][destination] =
            when: old(price[r][destination]) != float("inf")
            say: >-
              By way of city {origin}, city {destination} costs {price[r - 1][origin]} + {fare} =
              {price[r][destination]}. That beats {old(price[r][destination])}, and still fits in
              {many(r, "flight")}.
          - after: price[r][destination] =
            say: >-
              The row above gets us to city {origin} for {price[r - 1][origin]}. One more flight,
              for {fare}, gives a first way to city {destination}, at {price[r][destination]}.
    closing:
      - >-
        Row {k + 1} allows all the flights that we may take. It has {"no price" if returned < 0 else
        "the best price"} for city {dst}, so the answer is {returned}.
