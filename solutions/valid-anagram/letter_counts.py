# Count each letter up for s and down for t. Anagrams leave only zeros.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        surplus = [0] * 26
        for letter in s:
            surplus[ord(letter) - ord("a")] += 1
        for letter in t:
            surplus[ord(letter) - ord("a")] -= 1
        return all(count == 0 for count in surplus)
