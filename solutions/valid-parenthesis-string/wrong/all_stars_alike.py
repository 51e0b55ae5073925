# verdict: wrong-answer
# Gives all the stars the same meaning, though each may stand for something else.
class Solution:
    def checkValidString(self, s):
        def is_balanced(text):
            depths = [0, *accumulate(1 if bracket == "(" else -1 for bracket in text)]
            return min(depths) == depths[-1] == 0

        return any(is_balanced(s.replace("*", meaning)) for meaning in ("(", ")", ""))
