# verdict: wrong-answer
# Succeeds at the end of s3, even with letters of s1 or s2 left over.
class Solution:
    def isInterleave(self, s1, s2, s3):
        @cache
        def can_finish(at1, at2):
            if at1 + at2 == len(s3):
                return True
            letter = s3[at1 + at2]
            if at1 < len(s1) and s1[at1] == letter and can_finish(at1 + 1, at2):
                return True
            return at2 < len(s2) and s2[at2] == letter and can_finish(at1, at2 + 1)

        return can_finish(0, 0)
