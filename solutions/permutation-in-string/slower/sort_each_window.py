# Every window is copied and sorted.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = sorted(s1), len(s1)
        return any(sorted(s2[at : at + width]) == wanted for at in range(len(s2) - width + 1))
