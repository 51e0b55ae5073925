# verdict: wrong-answer
# Lets water go only up or left to the Pacific and down or right to the Atlantic, though it may have
# to wind.
class Solution:
    def pacificAtlantic(self, heights):
        values = {(r, c): value for r, row in enumerate(heights) for c, value in enumerate(row)}

        @cache
        def drains(r, c, step):
            return any(
                cell not in values or values[cell] <= values[r, c] and drains(*cell, step)
                for cell in ((r + step, c), (r, c + step))
            )

        return [[r, c] for r, c in values if drains(r, c, -1) and drains(r, c, 1)]
