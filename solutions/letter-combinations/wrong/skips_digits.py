# verdict: wrong-answer
# Loops over the later digits, as for subsets, and so leaves some of them out.
KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits):
        words = []

        def spell(start, word):
            if start == len(digits):
                words.append(word)
                return
            for at in range(start, len(digits)):
                for letter in KEYS[int(digits[at])]:
                    spell(at + 1, word + letter)

        if digits:
            spell(0, "")
        return words
