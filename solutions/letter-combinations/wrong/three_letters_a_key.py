# verdict: wrong-answer
# Works out the letters as three to a key, though 7 and 9 have four.
class Solution:
    def letterCombinations(self, digits):
        if not digits:
            return []
        words = [""]
        for digit in digits:
            first = ord("a") + 3 * (int(digit) - 2)
            words = [word + chr(first + i) for word in words for i in range(3)]
        return words
