# `remove` searches for each letter, and then moves all that follow it.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        unused = list(t)
        for letter in s:
            if letter not in unused:
                return False
            unused.remove(letter)
        return not unused
