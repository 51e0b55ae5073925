# verdict: wrong-answer
# Compares before each slide, and so never looks at the last window.
class Solution:
    def checkInclusion(self, s1, s2):
        wanted, window = Counter(s1), Counter(s2[: len(s1)])
        for right in range(len(s1), len(s2)):
            if +window == wanted:
                return True
            window[s2[right]] += 1
            window[s2[right - len(s1)]] -= 1
        return False
