# Each opening bracket is owed its partner, and the latest is paid first.
PARTNERS = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        owed = []
        for bracket in s:
            if bracket in PARTNERS:
                owed.append(PARTNERS[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return not owed
