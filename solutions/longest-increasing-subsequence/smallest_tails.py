# For each length, keep the smallest number that ends a rising subsequence.
# These tails are sorted, so a binary search finds the one that a new number
# lowers. A number above them all makes a longer subsequence.
from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for num in nums:
            place = bisect_left(tails, num)
            if place == len(tails):
                tails.append(num)
            else:
                tails[place] = num
        return len(tails)
