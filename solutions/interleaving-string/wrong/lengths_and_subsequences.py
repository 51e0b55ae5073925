# verdict: wrong-answer
# Checks the length and finds each string in s3 on its own, so one letter of s3 can serve both.
class Solution:
    def isInterleave(self, s1, s2, s3):
        def is_within(text):
            rest = iter(s3)
            return all(letter in rest for letter in text)

        return len(s1) + len(s2) == len(s3) and is_within(s1) and is_within(s2)
