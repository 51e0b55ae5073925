# verdict: wrong-answer
# Cancels the letters with XOR, though a letter that comes twice in one string cancels itself.
class Solution:
    def isAnagram(self, s, t):
        left = 0
        for letter in s + t:
            left ^= ord(letter)
        return len(s) == len(t) and left == 0
