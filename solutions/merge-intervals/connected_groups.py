# Intervals that are linked by a chain of overlaps become one. Gather each such
# group by a search.
def overlap(first: list[int], second: list[int]) -> bool:
    return max(first[0], second[0]) <= min(first[1], second[1])


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        remaining, merged = list(intervals), []
        while remaining:
            group = [remaining.pop()]
            for member in group:  # the list grows as it is read
                apart = []
                for other in remaining:
                    if overlap(member, other):
                        group.append(other)
                    else:
                        apart.append(other)
                remaining = apart
            starts, ends = zip(*group)
            merged.append([min(starts), max(ends)])
        return merged
