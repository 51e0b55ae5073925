# verdict: wrong-answer
# Gives [""] for no digits, where the answer is [].
KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits):
        words = [""]
        for digit in digits:
            words = [word + c for word in words for c in KEYS[int(digit)]]
        return words
