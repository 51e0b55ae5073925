# Each cell of a shore starts a climb of its own, over ground that others have covered.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(start: tuple[int, int]) -> set[tuple[int, int]]:
            reached, stack = {start}, [start]
            while stack:
                row, col = stack.pop()
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached:
                        if heights[r][c] >= heights[row][col]:
                            reached.add((r, c))
                            stack.append((r, c))
            return reached

        def drains_to(row: int, col: int) -> set[tuple[int, int]]:
            shore = [(row, c) for c in range(cols)] + [(r, col) for r in range(rows)]
            return {cell for start in shore for cell in climb(start)}

        return [list(cell) for cell in drains_to(0, 0) & drains_to(rows - 1, cols - 1)]
