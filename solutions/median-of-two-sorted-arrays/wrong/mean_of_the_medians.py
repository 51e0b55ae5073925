# verdict: wrong-answer
# Takes the mean of the two lists' medians, which says little of how their numbers interleave.
class Solution:
    def findMedianSortedArrays(self, nums1, nums2):
        medians = [(it[(len(it) - 1) // 2] + it[len(it) // 2]) / 2 for it in (nums1, nums2) if it]
        return sum(medians) / len(medians)
