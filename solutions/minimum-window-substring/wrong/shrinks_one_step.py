# verdict: wrong-answer
# Shrinks the window by only one letter at a time, so spare letters stay on the left.
class Solution:
    def minWindow(self, s, t):
        needed, missing, left, best = Counter(t), len(t), 0, ""
        for right, letter in enumerate(s):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            if missing == 0:
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                needed[s[left]] += 1
                missing += needed[s[left]] > 0
                left += 1
        return best
