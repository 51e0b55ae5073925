# verdict: wrong-answer
# Ends a piece at the last copy of its first letter, though another letter inside may go on.
class Solution:
    def partitionLabels(self, s):
        lengths, start = [], 0
        while start < len(s):
            end = s.rindex(s[start]) + 1
            lengths.append(end - start)
            start = end
        return lengths
