# verdict: wrong-answer
# Calls a piece a palindrome when its two hashes modulo 10007 agree, and never checks the letters.
from typing import List


class Solution:
    def partition(self, s: str) -> List[List[str]]:
        base, modulus = 131, 10007
        ways = [[] for _ in s] + [[[]]]
        for i in reversed(range(len(s))):
            forward, backward, power = 0, 0, 1
            for j in range(i, len(s)):
                forward = (forward * base + ord(s[j])) % modulus
                backward = (backward + ord(s[j]) * power) % modulus
                power = power * base % modulus
                if forward == backward:
                    ways[i] += [[s[i:j + 1]] + rest for rest in ways[j + 1]]
        return ways[0]
