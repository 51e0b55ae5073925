# Nothing is remembered, so every way to share the letters among the stars is tried.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        if not p:
            return not s
        fits = bool(s) and p[0] in (s[0], ".")
        if p[1:2] == "*":
            return self.isMatch(s, p[2:]) or (fits and self.isMatch(s[1:], p))
        return fits and self.isMatch(s[1:], p[1:])
