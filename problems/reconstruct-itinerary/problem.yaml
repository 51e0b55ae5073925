schema: 1
title: Reconstruct Itinerary
difficulty: hard
tags: [graph, depth-first search, Eulerian path]
pattern: Eulerian path
leetcode: 332
topic: advanced-graphs
lists: [neetcode150]
order: 1
importance: 1
prerequisites: [course-schedule]

signature:
  name: findItinerary
  params:
    - {name: tickets, type: list<list<string>>}
  returns: list<string>
item: airport
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 4
constraints:
  tickets: {length: [1, 300], inner_length: [2, 2], alphabet: A-Z}

hints:
  - >-
    Always take the ticket to the smallest airport. When does that go wrong, and where are you when
    it does?
  - >-
    The only place where you can get stuck is the end of the route. The tickets that are left form
    round trips, which belong somewhere earlier.
  - >-
    Search depth first, using up the smallest ticket each time. Write an airport down only when it
    has no ticket left, and then step back. That lists the route from its end, so reverse it.

edge_cases:
  - The smallest destination may be a dead end, which has to wait until last.
  - The same ticket may be held twice, and must then be flown twice.
  - The last airport may have no ticket that leaves it.
  - The route may pass through JFK again, or end there.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n log n) time and O(n) space, for n tickets. The walk is O(n), and the rest is sorting.
  - question: Why can the walk get stuck only at the end of the route?
    answer: >-
      Every other airport has a ticket out for each ticket in, and the start may have one more. So
      whenever you arrive at one, a way out is left.
  - question: Why does backtracking run out of time on only 300 tickets?
    answer: >-
      One early flight may leave behind a round trip that can never be reached again. Backtracking
      finds that out only after trying every order of the remaining flights.

follow_ups:
  - question: How would you tell whether any route exists?
    answer: >-
      Every ticket must be reachable from JFK. Each airport must have as many tickets in as out,
      except that JFK may have one more out if one other airport has one more in.
  - question: What if you were not told where to start?
    answer: >-
      Start at the airport with more tickets out than in. If there is none, the route is a round
      trip, and the smallest airport gives the smallest one.
  - question: What if each airport, and not each ticket, had to be used exactly once?
    answer: That is a Hamiltonian path, which is NP-complete. No such quick method is known.

variables:
  n or E: the number of tickets

expected_time: O(n log n)
approaches:
  - id: backtracking
    idea: Try the tickets in alphabetical order, and take a flight back when it leads nowhere.
    steps:
      - >-
        From the last airport of the route, try each destination that has a ticket left, smallest
        first.
      - If the rest cannot be completed, give the ticket back and try the next.
      - The first route that uses every ticket is the smallest.
    time: O(n·n!)
    space: O(n)
    too_slow: true
    why: A wrong flight may show only after every order of the rest is tried.
    time_why: There are at most n! orders of the tickets, and a step looks at up to n destinations.
    space_why: The counts of tickets, the route, and calls up to n deep.
  - id: hierholzer
    idea: Fly until you are stuck, and build the route backwards from there.
    steps:
      - Sort each airport's destinations, and put JFK on a stack.
      - If the top airport has a ticket left, use up its smallest, and push the destination.
      - Otherwise move that airport from the stack to the route.
      - When the stack is empty, reverse the route.
    time: O(n log n)
    space: O(n)
    why: After sorting, each ticket is flown once and never given back.
    time_why: Sorting takes O(n log n). Each ticket then costs one push and one pop.
    space_why: The lists of destinations, and the stack.
    notes: >-
      This is Hierholzer's algorithm. A dead end is written down first, and so comes last. Round
      trips that were passed over are flown on the way back, and land before it.
