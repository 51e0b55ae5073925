schema: 1
title: Product of Array Except Self
difficulty: medium
tags: [array, prefix sum]
pattern: prefix and suffix
leetcode: 238
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 6
importance: 4

signature:
  name: productExceptSelf
  params:
    - {name: nums, type: "int[]"}
  returns: "int[]"
random_inputs: 1000
random_scale: 1
random_length: 10
constraints:
  nums: {length: [2, 100000], min: -30, max: 30}

hints:
  - Leaving one element out splits the others into two stretches. Which?
  - >-
    The product of all that is left of one index follows from that of the index before, with one
    multiplication. The same holds from the right.
  - >-
    Go forwards, and write the product so far at each index before you multiply its element in. Then
    go backwards with a second running product, and multiply it into what is there.

edge_cases:
  - With one zero, only the zero's own place has a product that is not zero.
  - With two zeros, every product is zero.
  - Nothing is left of the first element, and the product of nothing is 1.

questions:
  - question: What is the best complexity?
    answer: O(n) time, and O(1) space besides the answer.
  - question: Why not divide the whole product by each element?
    answer: >-
      The statement forbids it, though the judge cannot tell. It also fails on a zero, which needs a
      case of its own.
  - question: Does the answer not count as O(n) space?
    answer: >-
      By convention it does not, since every solution has to make it. That is why the products from
      the left are kept in it.

follow_ups:
  - question: How would you do it if you could divide?
    answer: >-
      Count the zeros, and multiply the other values. With no zero, divide by each element. With
      one, only its place gets the product. With more, all are zero.
  - question: Does the idea work for other operations?
    answer: >-
      For any associative one, such as maximum or greatest common divisor. It never undoes a step,
      so it needs no inverse.
  - question: What if elements change between questions?
    answer: >-
      Keep the products in a segment tree. A change, or the product of either side of an index, then
      takes O(log n).

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: multiply_the_rest
    idea: For each index, multiply all the other elements.
    steps:
      - Start each product at 1.
      - Multiply in every element but the one at that index.
    time: O(n²)
    space: O(1)
    why: Each of the n products is made from nothing.
    time_why: There are n products of n-1 factors.
    space_why: One running product.
    too_slow: true
  - id: two_tables
    idea: Multiply the product of all before an index by that of all after it.
    steps:
      - Fill a table of the products before each index, from the left.
      - Fill a table of the products after each index, from the right.
      - Multiply the two, index by index.
    time: O(n)
    space: O(n)
    why: Each entry takes one multiplication.
    time_why: Three passes over n entries.
    space_why: The two tables.
  - id: running_products
    idea: Keep the left products in the answer, and the right one in a variable.
    steps:
      - Go forwards. Write the product so far, and then multiply the element into it.
      - Go backwards, with a new product that starts at 1.
      - Multiply it into the answer, and then multiply the element into it.
    time: O(n)
    space: O(1)
    why: One pass from each side.
    time_why: Each pass makes one or two multiplications for an element.
    space_why: Two running products, besides the answer.
