# Sorting takes away the order, which is all that anagrams differ in.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
