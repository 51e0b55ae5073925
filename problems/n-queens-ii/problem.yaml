schema: 1
title: N-Queens II
difficulty: hard
tags: [recursion, backtracking]
pattern: 2D matrix
leetcode: 52
topic: backtracking
lists: [backtracking]
order: 14
importance: 1
prerequisites: [n-queens]

signature:
  name: totalNQueens
  params:
    - {name: n, type: int}
  returns: int
overflow: error
constraints:
  n: {min: 1, max: 9}

hints:
  - Every row holds exactly one queen, so a board is a choice of one column for each row.
  - Nobody will look at the boards. What is the least you must remember to tell whether a square is safe?
  - >-
    Remember the taken columns, the taken values of r−c and those of r+c. Let the search return 1
    past the last row, and otherwise the sum over the safe squares of its row.

edge_cases:
  - n=1 gives 1. A search that doubles half of the first row easily makes it 2, or 0.
  - n=2 and n=3 give 0.
  - The count does not always grow. n=5 gives 10, and n=6 only 4.

questions:
  - question: Is there a formula?
    answer: >-
      None is known that beats searching. One valid board can be written down directly for any n
      from 4 up, but counting them means exploring them.
  - question: Can I return the length of my N-Queens answer?
    answer: >-
      It gives the right number, but builds and keeps n² characters for each board. A counter needs
      only the O(n) of the recursion.
  - question: Would memoisation help?
    answer: >-
      Hardly. The state is the columns and both sets of diagonals, and different placements seldom
      agree on all three. The table grows huge and is rarely hit.

follow_ups:
  - question: How would you use symmetry?
    answer: >-
      Count the boards whose first queen is in the left half, and double that. For odd n, add those
      that start in the middle column once, since their mirror images start there too.
  - question: What if some squares were blocked?
    answer: >-
      Keep a mask of the allowed squares for each row, and intersect it with the free ones. The
      mirror trick then holds only if the blocked squares are symmetric too.
  - question: How would you use several cores?
    answer: >-
      List the valid placements of the first two or three rows, and let threads take them from a
      queue. Each keeps its own count, so nothing is shared until the final sum.

variables:
  n: the side of the board

approaches:
  - id: conflict_sets
    idea: Remember the taken columns and diagonals in three boolean arrays, and keep no board.
    steps:
      - Number the diagonals r−c+n−1, and the anti-diagonals r+c.
      - A square is free if its column and its two diagonals are all unmarked.
      - Mark all three, add the count from the rows below, and unmark them.
      - Past the last row, count one board.
    time: O(n!)
    space: O(n)
    why: Each row leaves one column fewer, and each check is O(1).
    time_why: The first row has n choices, the next at most n−1, and so on.
    space_why: The three arrays, and a recursion that is n deep.
  - id: bitmask
    idea: Keep the three sets as bits, and visit only the free squares.
    steps:
      - Keep a mask for the columns and one for each diagonal, as seen from the current row.
      - The free squares are the bits that are in none of them.
      - Take the lowest free bit, add it to each mask, and shift the two diagonal masks.
      - When every column is taken, count one board.
    time: O(n!)
    space: O(n)
    why: Only free squares are tried, and the state is three integers.
    time_why: The same queens are placed, but no attacked square is ever looked at.
    space_why: Three masks at each level of the recursion.
  - id: simd
    idea: Search half of the first row, and advance many partial boards at once in vector lanes.
    steps:
      - Start from half of the first row and double the count; an odd row's middle counts once.
      - Keep a stack of partial boards for each row, with every mask in a 16-bit lane.
      - Take a vector of boards, and put a queen on the lowest free square of each.
      - Look a few rows ahead, and strike out the squares that would leave one of them no room.
      - Pack the boards that still have a free square onto the stacks, without gaps.
      - With three rows left, test the six possible endings in place.
    time: O(n!)
    space: O(n)
    why: The same bound, with a much smaller constant.
    time_why: Symmetry, lanes and looking ahead make the search cheaper, but it grows much as before.
    space_why: One stack of fixed size for each row.
    notes: >-
      The plain search does little arithmetic, but whether a row has another free square is a branch
      that the processor often guesses wrong. Here no branch depends on a single board, one
      instruction serves 16 boards with AVX2 or 32 with AVX-512, the mirror halves the tree, and
      looking ahead, which is cheap without branches, cuts it further. Do not write this in an
      interview. It is many times as long, needs unsafe code for each kind of processor, stops at
      n=16, and has the same complexity; within the constraints bitmask is already instant. Write
      bitmask, and mention the mirror.
