# The n candidates are 2 to n+1, and the target is n+1.
cases:
  - name: n=10
    variables: {target: 11, d: 5}
    input: {candidates: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11], target: 11}
  - name: n=15
    variables: {target: 16, d: 8}
    input: {candidates: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16], target: 16}
  - name: n=20
    variables: {target: 21, d: 10}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
      target: 21
  - name: n=25
    variables: {target: 26, d: 13}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]
      target: 26
  - name: n=30
    variables: {target: 31, d: 15}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
         27, 28, 29, 30, 31]
      target: 31
  - name: n=35
    variables: {target: 36, d: 18}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
         27, 28, 29, 30, 31, 32, 33, 34, 35, 36]
      target: 36
  - name: n=40
    variables: {target: 41, d: 20}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
         27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]
      target: 41
  - name: n=45
    variables: {target: 46, d: 23}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
         27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46]
      target: 46
  - name: n=50
    variables: {target: 51, d: 25}
    input:
      candidates:
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
         27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
         50, 51]
      target: 51
