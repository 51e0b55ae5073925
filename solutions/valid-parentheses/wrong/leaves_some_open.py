# verdict: wrong-answer
# Accepts brackets that are still open at the end.
class Solution:
    def isValid(self, s):
        partners, owed = {"(": ")", "[": "]", "{": "}"}, []
        for bracket in s:
            if bracket in partners:
                owed.append(partners[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return True
