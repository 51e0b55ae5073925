# The pairs that were reached are in a list, which `in` reads from the start.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        seen = [(0, 0)]
        for at1, at2 in seen:  # the list grows as it is read
            if at1 + at2 == len(s3):
                return True
            letter = s3[at1 + at2]
            if s1.startswith(letter, at1) and (at1 + 1, at2) not in seen:
                seen.append((at1 + 1, at2))
            if s2.startswith(letter, at2) and (at1, at2 + 1) not in seen:
                seen.append((at1, at2 + 1))
        return False
