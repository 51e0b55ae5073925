cases:
  - name: children on the inside
    input: {preorder: [6, 8, 2, 5, 4], inorder: [8, 2, 6, 4, 5]}
    expected: [6,8,5,null,2,4]
  - name: a left child
    input: {preorder: [7, 0], inorder: [0, 7]}
    expected: [7,0]
  - name: a right child
    input: {preorder: [7, 0], inorder: [7, 0]}
    expected: [7,null,0]
  - name: one node
    input: {preorder: [0], inorder: [0]}
    expected: [0]
  - name: a zigzag
    input: {preorder: [1, 2, 3, 4], inorder: [2, 4, 3, 1]}
    expected: [1,2,null,null,3,4]
    graded: true
  - name: full
    input: {preorder: [5, 9, 1, 7, 2, 8, 3], inorder: [1, 9, 7, 5, 8, 2, 3]}
    expected: [5,9,2,1,7,8,3]
    graded: true
  - name: a left subtree within the right
    input: {preorder: [4, 6, 1, 5, 3, 2], inorder: [6, 4, 3, 5, 1, 2]}
    expected: [4,6,1,null,null,5,2,3]
    graded: true
  - name: both limits
    input: {preorder: [-1, 3000, 0, -3000], inorder: [0, 3000, -1, -3000]}
    expected: [-1,3000,-3000,0]
    graded: true
  - {name: one long branch, make: left branch, size: 3000, graded: true}
  - {name: large and bushy, make: bushy, size: 3000, graded: true}
