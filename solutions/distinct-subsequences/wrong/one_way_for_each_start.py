# verdict: wrong-answer
# Counts one way for each place where t can start, though the later letters have choices too.
class Solution:
    def numDistinct(self, s, t):
        def can_finish(start):
            rest = iter(s[start + 1 :])
            return all(letter in rest for letter in t[1:])

        return sum(letter == t[0] and can_finish(at) for at, letter in enumerate(s))
