# verdict: wrong-answer
# Lets any spare star close a bracket, even one that comes after it.
class Solution:
    def checkValidString(self, s):
        opened = stars = 0
        for symbol in s:
            if symbol == "(":
                opened += 1
            elif symbol == "*":
                stars += 1
            elif opened:
                opened -= 1
            elif stars:
                stars -= 1
            else:
                return False
        return opened <= stars
