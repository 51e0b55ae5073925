# verdict: wrong-answer
# Checks the letter counts and finds each string in s3 on its own, though both may need the same
# position.
class Solution:
    def isInterleave(self, s1, s2, s3):
        def is_within(text):
            rest = iter(s3)
            return all(letter in rest for letter in text)

        return sorted(s1 + s2) == sorted(s3) and is_within(s1) and is_within(s2)
