# With only letters and digits left, all in lower case, a palindrome equals its
# own reverse.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [character for character in s.lower() if character.isalnum()]
        return kept == kept[::-1]
