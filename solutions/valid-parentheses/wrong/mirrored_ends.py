# verdict: wrong-answer
# Pairs the first bracket with the last and so on inwards, though pairs may also stand side by side.
class Solution:
    def isValid(self, s):
        pairs = (s[at] + s[-1 - at] for at in range(len(s) // 2))
        return len(s) % 2 == 0 and all(pair in ("()", "[]", "{}") for pair in pairs)
