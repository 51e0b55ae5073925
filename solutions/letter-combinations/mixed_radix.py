# A string is a number with one place for each key, in base 3 or 4 as the key
# has letters. So counting up, and spelling each number, gives them all.
from math import prod

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        keys = [KEYS[int(digit)] for digit in digits]
        total = prod(len(key) for key in keys)

        def spell(number: int) -> str:
            word: list[str] = []
            share = total  # how many numbers in a row have the same letter here
            for key in keys:
                share //= len(key)
                word.append(key[number // share % len(key)])
            return "".join(word)

        return [spell(number) for number in range(total)]
