# fits[used2] says whether used1 letters of s1 and used2 letters of s2 can
# spell the start of s3. The latest letter came from one string or the other.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        fits = [True] + [False] * len(s2)
        for used1 in range(len(s1) + 1):
            for used2 in range(len(s2) + 1):
                last = used1 + used2 - 1
                if used1 > 0 and s1[used1 - 1] != s3[last]:
                    fits[used2] = False  # the way from above is closed
                if used2 > 0 and s2[used2 - 1] == s3[last] and fits[used2 - 1]:
                    fits[used2] = True  # the way from the left is open
        return fits[-1]
