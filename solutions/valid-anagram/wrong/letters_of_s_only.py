# verdict: wrong-answer
# Checks only the letters of s, so t may have others besides.
class Solution:
    def isAnagram(self, s, t):
        have = Counter(t)
        return all(have[letter] == count for letter, count in Counter(s).items())
