# verdict: wrong-answer
# Takes from s1 whenever it can, and never goes back on that choice.
class Solution:
    def isInterleave(self, s1, s2, s3):
        at1 = at2 = 0
        for letter in s3:
            if at1 < len(s1) and s1[at1] == letter:
                at1 += 1
            elif at2 < len(s2) and s2[at2] == letter:
                at2 += 1
            else:
                return False
        return at1 == len(s1) and at2 == len(s2)
