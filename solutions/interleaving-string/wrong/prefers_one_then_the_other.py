# verdict: wrong-answer
# Tries always preferring s1 and then always preferring s2, though each tie needs a choice of its
# own.
class Solution:
    def isInterleave(self, s1, s2, s3):
        def spells(first, second):
            first, second = deque(first), deque(second)
            for letter in s3:
                source = first if first and first[0] == letter else second
                if not source or source.popleft() != letter:
                    return False
            return not first and not second

        return spells(s1, s2) or spells(s2, s1)
