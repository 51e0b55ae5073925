# verdict: wrong-answer
# Asks for each letter of t once, however often t has it.
class Solution:
    def minWindow(self, s, t):
        needed = Counter(set(t))
        missing, left, best = len(needed), 0, ""
        for right, letter in enumerate(s):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            while missing == 0:
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                needed[s[left]] += 1
                missing += needed[s[left]] > 0
                left += 1
        return best
