# Every mask picks a subset. With the numbers sorted, equal subsets are equal
# tuples, so a set keeps one of each.
class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: set[tuple[int, ...]] = set()
        for mask in range(1 << len(nums)):
            found.add(tuple([num for i, num in enumerate(nums) if mask >> i & 1]))
        # Popping frees each tuple as its list is made, so the answer is not held twice.
        return [list(found.pop()) for _ in range(len(found))]
