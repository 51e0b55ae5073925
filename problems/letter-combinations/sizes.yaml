# 7 and 9 have four letters each, which is the worst case.
cases:
  - input: {digits: "79"}
  - input: {digits: "797"}
  - input: {digits: "7979"}
  - input: {digits: "79797"}
  - input: {digits: "797979"}
  - input: {digits: "7979797"}
  - input: {digits: "79797979"}
  - input: {digits: "797979797"}
