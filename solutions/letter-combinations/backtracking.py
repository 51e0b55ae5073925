# Try each letter of one key, and spell the remaining keys after it. One
# buffer serves the whole search, and is copied only when it is full.
KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        word = [""] * len(digits)
        words: list[str] = []

        def spell(at: int) -> None:
            if at == len(digits):
                words.append("".join(word))
                return
            for letter in KEYS[int(digits[at])]:
                word[at] = letter
                spell(at + 1)

        if digits:
            spell(0)
        return words
