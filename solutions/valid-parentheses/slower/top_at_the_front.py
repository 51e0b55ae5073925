# The top of the stack is index 0, so each push and pop moves all the rest.
class Solution:
    def isValid(self, s: str) -> bool:
        closing = {"(": ")", "[": "]", "{": "}"}
        owed: list[str] = []
        for bracket in s:
            if bracket in closing:
                owed.insert(0, closing[bracket])
            elif not owed or owed.pop(0) != bracket:
                return False
        return not owed
