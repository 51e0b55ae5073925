# verdict: wrong-answer
# Lets a star close a bracket whenever one is open, though a later ")" may need that bracket.
class Solution:
    def checkValidString(self, s):
        opened = spare = 0
        for symbol in s:
            if symbol == "(":
                opened += 1
            elif opened:
                opened -= 1
            elif symbol == "*":
                spare += 1
            elif spare:
                spare -= 1
            else:
                return False
        return opened == 0
