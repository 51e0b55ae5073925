# verdict: wrong-answer
# Cuts at the last copy of any letter, though an earlier letter may go on.
class Solution:
    def partitionLabels(self, s):
        last = {letter: at for at, letter in enumerate(s)}
        lengths, start = [], 0
        for at, letter in enumerate(s):
            if at == last[letter]:
                lengths.append(at - start + 1)
                start = at + 1
        return lengths
