# Half of the numbers are chosen, which gives the most combinations.
cases:
  - name: n=4
    size: 4
    variables: {k: 2}
    input: {n: 4, k: 2}
  - name: n=6
    size: 6
    variables: {k: 3}
    input: {n: 6, k: 3}
  - name: n=8
    size: 8
    variables: {k: 4}
    input: {n: 8, k: 4}
  - name: n=10
    size: 10
    variables: {k: 5}
    input: {n: 10, k: 5}
  - name: n=12
    size: 12
    variables: {k: 6}
    input: {n: 12, k: 6}
  - name: n=14
    size: 14
    variables: {k: 7}
    input: {n: 14, k: 7}
  - name: n=16
    size: 16
    variables: {k: 8}
    input: {n: 16, k: 8}
  - name: n=18
    size: 18
    variables: {k: 9}
    input: {n: 18, k: 9}
  - name: n=20
    size: 20
    variables: {k: 10}
    input: {n: 20, k: 10}

ladders:
  - climbs: n
    about: with k=2
    cases:
      - name: n=8
        size: 8
        variables: {k: 2}
        input: {n: 8, k: 2}
      - name: n=10
        size: 10
        variables: {k: 2}
        input: {n: 10, k: 2}
      - name: n=12
        size: 12
        variables: {k: 2}
        input: {n: 12, k: 2}
      - name: n=14
        size: 14
        variables: {k: 2}
        input: {n: 14, k: 2}
      - name: n=16
        size: 16
        variables: {k: 2}
        input: {n: 16, k: 2}
