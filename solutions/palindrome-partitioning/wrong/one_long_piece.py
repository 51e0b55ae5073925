# verdict: wrong-answer
# Makes at most one piece longer than a letter, though a partition may have several.
class Solution:
    def partition(self, s):
        found = [list(s)]
        for start in range(len(s)):
            for end in range(start + 2, len(s) + 1):
                if s[start:end] == s[start:end][::-1]:
                    found.append([*s[:start], s[start:end], *s[end:]])
        return found
