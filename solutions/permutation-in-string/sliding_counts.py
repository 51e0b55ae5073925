# A window matches if its letter counts are those of s1. Each step lets one
# letter in and one out, so the counts are carried along.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, window = [0] * 26, [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1

        for right, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if right >= len(s1):
                window[ord(s2[right - len(s1)]) - ord("a")] -= 1
            if window == wanted:
                return True
        return False
