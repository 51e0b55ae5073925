# `words` holds all that the digits so far can spell. Following each of them
# with each letter of the next key keeps that true.
KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        words = [""]
        for digit in digits:
            key = KEYS[int(digit)]
            words = [word + letter for word in words for letter in key]
        return words
