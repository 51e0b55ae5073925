# The input is only n.
cases:
  - {input: {n: 64}}
  - {input: {n: 125}}
  - {input: {n: 250}}
  - {input: {n: 500}}
  - {input: {n: 1000}}
  - {input: {n: 2000}}
  - {input: {n: 4000}}
  - {input: {n: 8000}}
  - {input: {n: 16000}}
  - {input: {n: 32000}}
  - {input: {n: 64000}}
