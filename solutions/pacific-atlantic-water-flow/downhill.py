# Follow the water from each cell in turn, and see which shores it touches.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(start: tuple[int, int]) -> bool:
            pacific = atlantic = False
            wet, stack = {start}, [start]
            while stack and not (pacific and atlantic):
                row, col = stack.pop()
                pacific |= row == 0 or col == 0
                atlantic |= row == rows - 1 or col == cols - 1
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < rows and 0 <= c < cols and (r, c) not in wet:
                        if heights[r][c] <= heights[row][col]:
                            wet.add((r, c))
                            stack.append((r, c))
            return pacific and atlantic

        cells = ((row, col) for row in range(rows) for col in range(cols))
        return [list(cell) for cell in cells if reaches_both(cell)]
