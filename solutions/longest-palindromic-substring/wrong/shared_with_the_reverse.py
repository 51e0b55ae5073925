# verdict: wrong-answer
# Takes the longest substring that is also in the reversed string, which need not be a palindrome.
class Solution:
    def longestPalindrome(self, s):
        backwards, longest = s[::-1], ""
        for start in range(len(s)):
            end = start + len(longest) + 1
            while end <= len(s) and s[start:end] in backwards:
                longest = s[start:end]
                end += 1
        return longest
