# fits[used1][used2] says whether that many letters of s1 and of s2 can spell
# the start of s3. The latest letter came from one string or the other.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        fits = [[False] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        fits[0][0] = True
        for used1 in range(len(s1) + 1):
            for used2 in range(len(s2) + 1):
                last = used1 + used2 - 1
                if used1 > 0 and s1[used1 - 1] == s3[last] and fits[used1 - 1][used2]:
                    fits[used1][used2] = True
                if used2 > 0 and s2[used2 - 1] == s3[last] and fits[used1][used2 - 1]:
                    fits[used1][used2] = True
        return fits[-1][-1]
