# Water can run from a cell to an ocean exactly if you can climb from that
# ocean to the cell. So climb once from each, and keep what both reach.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(shore_row: int, shore_col: int) -> set[tuple[int, int]]:
            reached = {(shore_row, col) for col in range(cols)}
            reached |= {(row, shore_col) for row in range(rows)}
            stack = list(reached)
            while stack:
                row, col = stack.pop()
                for down, across in STEPS:
                    r, c = row + down, col + across
                    is_inside = 0 <= r < rows and 0 <= c < cols
                    if is_inside and (r, c) not in reached:
                        if heights[r][c] >= heights[row][col]:
                            reached.add((r, c))
                            stack.append((r, c))
            return reached

        pacific, atlantic = climb(0, 0), climb(rows - 1, cols - 1)
        return [[row, col] for row, col in pacific & atlantic]
