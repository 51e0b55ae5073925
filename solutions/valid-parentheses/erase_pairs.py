# A valid string always has a pair with nothing inside, and stays valid without
# it. So erase such pairs until there are none.
class Solution:
    def isValid(self, s: str) -> bool:
        while True:
            shorter = s.replace("()", "").replace("[]", "").replace("{}", "")
            if shorter == s:
                return not s
            s = shorter
