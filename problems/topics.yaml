topics:
  - id: arrays-and-hashing
    title: Arrays & Hashing
    about: |
      **How to recognise it.** The plain solution has a loop inside a loop, and the inner one only
      looks something up: have I seen this value, how often, and where?

      **The idea.** Spend memory to make that question cost O(1). A set answers "seen?", a map from
      value to count answers "how often?", and a map from value to index answers "where?". To group
      things, find a key that is equal exactly when two of them belong together. To combine
      everything on one side of a position, carry a running total.

      **The usual traps.** Storing a value before looking for its partner lets it pair with itself.
      A set forgets how many there were. In Python, `x in list` is a scan, and brings the inner loop
      back. With a small alphabet, an array of counts beats a map, and takes O(1) space.

  - id: two-pointers
    title: Two Pointers
    about: |
      **How to recognise it.** You need a pair of positions, and the input is sorted or symmetric,
      or the weaker of the two ends limits the answer. Often O(1) space is asked for.

      **The idea.** Start at both ends. Each comparison proves that one of the two can be in no
      better pair, so that one moves inwards and never comes back. Say that proof aloud: it is what
      the interviewer is waiting for. For three values, fix one and search for the other two.

      **The usual traps.** Letting the pointers meet uses one element twice. An inner loop that skips
      repeats or punctuation needs its own bounds check. Sorting loses the original indices.

  - id: sliding-window
    title: Sliding Window
    about: |
      **How to recognise it.** You want the longest, shortest or best *unbroken* stretch, and a
      stretch that breaks the rule cannot be mended by making it longer, or not by making it shorter.

      **The idea.** Move the right edge a step at a time, and keep a summary of what is inside, such
      as the count of each letter. Move the left edge only as far as the rule demands. Neither edge
      ever goes back, so the two loops together take O(n).

      **The usual traps.** One step of the left edge may not be enough, so shrink with `while`. The
      left edge must never jump backwards to an old position. For the longest window, note the
      answer after shrinking; for the shortest, while shrinking. Rebuilding the summary for each
      window throws the gain away.

  - id: stack
    title: Stack
    about: |
      **How to recognise it.** Things nest, so the latest one that is open must be dealt with first.
      Or each element needs the nearest one on some side that is larger, or smaller.

      **The idea.** The stack holds what is still waiting for its answer. A new element settles
      those on top that it can, and then waits itself. In the "nearest larger" kind this keeps the
      stack sorted. Each element is pushed once and popped once, so all of it takes O(n).

      **The usual traps.** Popping an empty stack, and forgetting what is left on it at the end. The
      first value popped is the *right* operand. Decide what an equal value does. Push indices, not
      values, when the answer is a distance.

  - id: binary-search
    title: Binary Search
    about: |
      **How to recognise it.** The input is sorted, or O(log n) is demanded. Or you want the least
      number that is enough, and any larger number is enough too.

      **The idea.** Find a yes-or-no question whose answers run no, no, no, yes, yes. Keep a range
      that must hold the first yes, and halve it. The range may be of indices, or of the possible
      answers themselves.

      **The usual traps.** Choose whether `high` is inside the range, and keep to it. `low = middle`
      never ends unless the middle is rounded up. `low + high` can overflow. Try your loop on one
      element and on two. A timer cannot tell O(log n) from a scan on inputs this small, so ask
      `kata compare` how yours grows.

  - id: linked-list
    title: Linked List
    about: |
      **How to recognise it.** You are given the first node, cannot index, and should move links
      instead of copying values. An array whose values are indices is a linked list too.

      **The idea.** Three moves cover nearly everything. A dummy node before the head makes the
      first node like any other. A fast and a slow pointer find the middle, a place counted from the
      end, or a cycle. Three pointers reverse a stretch. Draw the boxes and arrows before you type.

      **The usual traps.** Overwriting `next` before saving it loses the rest. A node that becomes
      the last must have its link cut, or there is a cycle. Check `fast` before `fast.next`. Try
      lists of no, one and two nodes.

  - id: trees
    title: Trees
    about: |
      **How to recognise it.** You are given a root. Ask whether a node's answer depends on what is
      below it, on the path above it, or on its level.

      **The idea.** What is below comes back as a return value. What is above goes down as an
      argument. Levels need a queue. When the best path may bend at any node, return the best
      straight one and note the bent one on the side. A search tree, read left to right, is sorted.

      **The usual traps.** In a search tree *every* ancestor bounds a node, and not only its parent.
      Calling a height function at each node is O(n²) on a long branch. Such a branch also makes the
      recursion n deep, so the space is O(h), which is O(log n) only if the tree is balanced.

  - id: tries
    title: Tries
    about: |
      **How to recognise it.** There are many words, and the questions are about how they begin: a
      prefix, a pattern with blanks, or a word that is being spelt a letter at a time.

      **The idea.** Store the words in a tree with a letter on each edge, so that a shared beginning
      is stored, and searched, only once. A question then costs the length of its word, however many
      words there are. A search that falls off the tree can stop at once.

      **The usual traps.** A node must say whether a word *ends* there; having no children is not
      the same. Children kept in a class-level variable are shared by every node. A word that can be
      found in two ways is still reported once.

  - id: heap
    title: Heap / Priority Queue
    about: |
      **How to recognise it.** You keep needing the smallest or the largest of a collection that
      changes, or only the best k of many.

      **The idea.** A heap shows its top in O(1), and adds or removes in O(log n). For the k
      largest, keep a *min*-heap of size k: its top is the one to throw out next. To merge sorted
      sources, hold the front of each. Two heaps, back to back, hold a median.

      **The usual traps.** Python's and Java's heaps give the smallest first; those of C++ and Rust,
      the largest. A heap's array is not sorted. Ties in a tuple go on to compare its next field. A
      comparator that subtracts can overflow.

  - id: backtracking
    title: Backtracking
    about: |
      **How to recognise it.** You must list *every* subset, order, split or placement, or find one
      that keeps some rules, and n is small.

      **The idea.** Build a candidate one choice at a time: choose, go deeper, and undo the choice.
      Turn back as soon as the part you have cannot be completed. Passing a start index keeps the
      same set from coming in several orders. `kata walk` shows such a search, step by step.

      **The usual traps.** Saving the path without copying it. Undoing only some of a choice. With
      repeated values, sort first, and skip a repeat at the same depth but not at the next. The time
      is at least the size of the answer, so count the copying too.

  - id: graphs
    title: Graphs
    about: |
      **How to recognise it.** Things are joined to other things: cells to their neighbours, courses
      to those they need, words to words that are one letter away. The graph is often not handed to
      you, so first say what its nodes and its edges are.

      **The idea.** Any search finds what can be reached. Breadth-first search finds the fewest
      steps, and can start from many places at once. Taking away the nodes that wait for nothing
      gives an order, or shows a cycle. Union-find tracks groups while edges arrive. It may be
      cheaper to search backwards, from the goal.

      **The usual traps.** Mark a node when it is queued, and not when it is taken out. The graph
      may be in several pieces. In a directed graph, meeting a node again is a cycle only if it is
      on the current path. In Python, index −1 wraps round instead of failing.

  - id: advanced-graphs
    title: Advanced Graphs
    about: |
      **How to recognise it.** The edges have costs, or each edge must be used, or the order of the
      nodes has to be worked out from clues.

      **The idea.** Match the question to its algorithm. The cheapest route is Dijkstra's, which
      also works if a route costs as much as its worst step. With a limit on the number of edges it
      is Bellman-Ford, a round for each edge. The cheapest way to join everything is Prim's or
      Kruskal's. A walk over every edge is Hierholzer's.

      **The usual traps.** A cost is final when its node leaves the heap, and not when it goes in.
      A round of Bellman-Ford must read the costs of the round before. Prim's compares single edges,
      and Dijkstra's whole routes. Check whether the nodes are numbered from 0 or from 1.

  - id: 1d-dp
    title: 1-D Dynamic Programming
    about: |
      **How to recognise it.** You want a count, a best value or a yes or no over a run of choices,
      and the plain recursion asks the same question again and again. One number, such as a position
      or an amount, says which question it is.

      **The idea.** Say in a sentence what `best[i]` means. Write it in terms of smaller ones by
      asking what the last choice was. Then work each out once, with a memo or from the smallest up.
      The time is the number of questions times the choices in each. If only the last few entries
      are read, keep only those.

      **The usual traps.** The empty case: there is one way to do nothing, and not none. A memo that
      does not store failures. Adding 1 to a value that stands for "impossible". A greedy rule that
      happens to work on the examples.

  - id: 2d-dp
    title: 2-D Dynamic Programming
    about: |
      **How to recognise it.** It takes two numbers to say what is left: a place in each of two
      strings, a row and a column, an item and an amount, or both ends of a stretch.

      **The idea.** Define a cell, find the few cells that it depends on, and fill the table so that
      those come first. An extra row and column for the empty prefixes take away the special cases.
      A row that reads only the one before needs O(n) space. For a stretch, ask which element goes
      *last*.

      **The usual traps.** With the extra row, cell `i` is about letter `i - 1`. In a single row,
      the direction of the loop decides whether an item can be used again. The order of two loops
      decides whether you count sets or sequences. In Python, `[[0] * n] * m` is one row, m times.

  - id: greedy
    title: Greedy
    about: |
      **How to recognise it.** It looks like dynamic programming, but the limits call for O(n) or a
      sort, and at each step one choice is never worse than the others.

      **The idea.** Make that choice, and keep only a summary of the past: the farthest reach, the
      fuel in hand, the range of open brackets. Then justify it. Either any best answer can be
      changed to begin with your choice, or one failure rules out a whole run of starts.

      **The usual traps.** A rule that sounds right and is not. Try to break it on three or four
      elements, and run `kata stress`. Starting the best value at 0 when every value may be
      negative. Taking one more step after the goal is reached.

  - id: intervals
    title: Intervals
    about: |
      **How to recognise it.** The input is pairs of a start and an end, and the question is about
      where they overlap.

      **The idea.** Sort, so that only neighbours need comparing. Sort by start to merge them, and
      by end to keep as many as you can. To count how many are open at once, sweep over the starts
      and ends in order of time, or keep the ends in a heap. Queries can be sorted too.

      **The usual traps.** Ask whether intervals that only touch overlap: the problems differ. One
      interval may lie wholly inside another, so a merged end is the larger of the two. The input is
      not sorted unless the statement says so. The last interval must be written out too.

  - id: math-and-geometry
    title: Math & Geometry
    about: |
      **How to recognise it.** There is no search. You must move things about a grid, or do
      arithmetic by hand, exactly and often in place.

      **The idea.** Work a small case on paper, and write down where index `(row, column)` or digit
      `i` goes. Split a hard move into easy ones: a turn is two reflections. Halve an exponent
      instead of counting it down. A process with few states must end or repeat.

      **The usual traps.** Overwriting a cell that is still to be read. A grid with one row or one
      column. A carry out of the first digit, and leading zeros. The most negative `int` has no
      positive twin.

  - id: bit-manipulation
    title: Bit Manipulation
    about: |
      **How to recognise it.** The statement speaks of bits, or forbids an operator, or wants the
      odd one out in O(1) space.

      **The idea.** A few facts do the work. `x ^ x` is 0, in any order, so pairs cancel.
      `x & (x - 1)` clears the lowest 1. `x & 1` reads the last bit, and `x >> 1` drops it. In a sum,
      `a ^ b` is the digits and `(a & b) << 1` the carries.

      **The usual traps.** Python's integers never overflow, so a negative one has endless 1s: mask
      to 32 bits. In Java and JavaScript, `>>` copies the sign and `>>>` does not. In C++, Java and
      JavaScript, `==` binds tighter than `&`. Test for overflow before it happens.
