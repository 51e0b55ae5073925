# verdict: wrong-answer
# Does not check that the stack is empty at the end.
class Solution:
    def isValid(self, s):
        partners, owed = {"(": ")", "[": "]", "{": "}"}, []
        for bracket in s:
            if bracket in partners:
                owed.append(partners[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return True
