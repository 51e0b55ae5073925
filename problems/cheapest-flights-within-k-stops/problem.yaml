schema: 1
title: Cheapest Flights Within K Stops
difficulty: medium
tags: [graph, shortest path, dynamic programming]
pattern: shortest path
leetcode: 787
topic: advanced-graphs
lists: [neetcode150]
order: 6
importance: 3
prerequisites: [network-delay-time]

signature:
  name: findCheapestPrice
  params:
    - {name: n, type: int}
    - {name: flights, type: "int[][]"}
    - {name: src, type: int}
    - {name: dst, type: int}
    - {name: k, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 7
constraints:
  n: {min: 2, max: 100}
  flights: {length: [0, 4950], inner_length: [3, 3], min: 0, max: 10000, distinct: true}
  src: {min: 0, max: 99}
  dst: {min: 0, max: 99}
  k: {min: 0, max: 99}

hints:
  - >-
    The cheapest way to a city may use too many stops to be of any use. What must you know besides
    the city?
  - >-
    Suppose that you knew the cheapest price of every city with at most r flights. How would you get
    the prices for r + 1?
  - >-
    Run k + 1 rounds. In each, copy the prices, and let every flight lower its destination's price
    in the copy, reading its origin's price from the original.

edge_cases:
  - With k stops you may take k + 1 flights, so k = 0 allows a direct one.
  - A dearer way to a city may be the only one that leaves enough stops.
  - There may be no flights at all.
  - Adding a fare to the largest int, as the price of an unreached city, overflows.

questions:
  - question: What is the best complexity?
    answer: >-
      O(k·(n + m)) time and O(n) space, for n cities and m flights, with k + 1 rounds of
      Bellman-Ford.
  - question: Why must each round work on a copy?
    answer: >-
      Otherwise a flight can build on a price that was lowered earlier in the same round. One round
      then takes several flights, and the limit is lost.
  - question: Why does Dijkstra's algorithm give a wrong answer?
    answer: >-
      It keeps only the cheapest way to each city, and that may have used up the stops. It works if
      you also go on from any later arrival that has taken fewer flights.

follow_ups:
  - question: How would you return the route too?
    answer: >-
      For each round and city, note the flight that lowered its price, and follow those back from
      dst. That takes O(k·n) space.
  - question: What if the route had to have exactly k stops?
    answer: >-
      Begin each round with every price infinite, and not with a copy. The route may then pass
      through a city twice.
  - question: Can you stop before the last round?
    answer: Yes, as soon as a round changes nothing, since the next would read the same prices.

variables:
  n or V: the number of cities
  m or E: the number of flights
  k: the most stops allowed

expected_time: O(k·(n + m))
approaches:
  - id: memoised
    idea: Recurse on the city and the flights that are left, and remember each answer.
    steps:
      - At dst the rest costs 0. Elsewhere, with no flights left, it is impossible.
      - Otherwise try each flight from the city, adding its fare to the best from where it lands.
      - Store the result under the city and the number of flights left.
    time: O(k·(n + m))
    space: O(k·n + m)
    why: Each city is solved once for each number of flights left.
    time_why: For each of k + 1 numbers, every city and its flights are read at most once.
    space_why: The memo has an entry for each city and number, and the flights are listed by city.
  - id: table
    idea: Fill a table of the cheapest price of each city, with a row for each number of flights.
    steps:
      - In row 0, src has the price 0, and every other city is unreached.
      - Begin each row as a copy of the row above, since fewer flights are allowed too.
      - >-
        For each flight, add its fare to its origin's price in the row above. Lower the
        destination's price to that, if it is cheaper.
      - Return the price of dst in row k + 1, or -1 if it is unreached.
    time: O(k·(n + m))
    space: O(k·n)
    why: Each row is made from the one above, with no recursion.
    time_why: Each of k + 1 rows copies n prices and tries m flights.
    space_why: All k + 2 rows are kept, though only the one above is ever read.
  - id: bellman_ford
    idea: Work out the cheapest prices with one flight, then with two, up to k + 1.
    steps:
      - Give src the price 0, and mark every other city as unreached.
      - Copy the prices. For each flight, add its fare to its origin's price in the copy.
      - Lower the destination's price to that, if it is cheaper.
      - After k + 1 rounds return the price of dst, or -1 if it is unreached.
    time: O(k·(n + m))
    space: O(n)
    why: There are k + 1 rounds over the flights.
    time_why: A round copies n prices and tries m flights.
    space_why: The prices of two rounds.
