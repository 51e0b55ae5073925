# The numbers of brackets that could be open form an unbroken range, so its two
# ends are enough. A count below 0 is a dead choice, and is dropped.
class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for symbol in s:
            fewest += 1 if symbol == "(" else -1
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)
        return fewest == 0
