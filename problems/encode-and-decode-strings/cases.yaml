cases:
  - name: plain words
    input: {dummy_input: ["tea", "for two"]}
    expected: ["tea", "for two"]
  - name: marks in the text
    input: {dummy_input: ["4#ab", "", "c,d"]}
    expected: ["4#ab", "", "c,d"]
  - name: one empty string
    input: {dummy_input: [""]}
    expected: [""]
  - name: a length of two digits
    input: {dummy_input: ["a longer sentence", "x"]}
    expected: ["a longer sentence", "x"]
  - name: only empty strings
    input: {dummy_input: ["", "", ""]}
    expected: ["", "", ""]
    graded: true
  - name: only digits
    input: {dummy_input: ["12", "0", "007", "3"]}
    expected: ["12", "0", "007", "3"]
    graded: true
  - name: text that looks like headers
    input: {dummy_input: ["1#a2#bc", "0#", "#3", "10:x", "2/", "5|5"]}
    expected: ["1#a2#bc", "0#", "#3", "10:x", "2/", "5|5"]
    graded: true
  - name: backslashes
    input: {dummy_input: ["\\", "a\\", ",", "\\,", "\\\\,", "\\n"]}
    expected: ["\\", "a\\", ",", "\\,", "\\\\,", "\\n"]
    graded: true
  - name: white space and quotes
    input: {dummy_input: [" a ", "\n", "\r\n", "\t", "\"", "'", " "]}
    expected: [" a ", "\n", "\r\n", "\t", "\"", "'", " "]
    graded: true
  - name: control codes
    input: {dummy_input: ["\u0000", "a\u0000b", "\u0001\u001e\u001f", "\u007f"]}
    expected: ["\u0000", "a\u0000b", "\u0001\u001e\u001f", "\u007f"]
    graded: true
  - name: codes above 127
    input: {dummy_input: ["\u00e9", "na\u00efve#", "\u0080\u00ff", "z"]}
    expected: ["\u00e9", "na\u00efve#", "\u0080\u00ff", "z"]
    graded: true
  - name: words that pass for marks
    input: {dummy_input: ["null", "None", "EMPTY", "<SEP>", "<EOS>", "[SEP]", "[]", "END"]}
    expected: ["null", "None", "EMPTY", "<SEP>", "<EOS>", "[SEP]", "[]", "END"]
    graded: true
  - {name: every code, make: every code, size: 256, graded: true}
  - {name: every three marks in a row, make: every three marks, size: 200, graded: true}
  - name: the most strings
    generate:
      dummy_input: {length: 200, inner_length: 10, alphabet: "0-9#"}
    graded: true
