# verdict: wrong-answer
# Also wants some digit to fit each blank, though a valid board need not have a solution.
class Solution:
    def isValidSudoku(self, board):
        units = defaultdict(list)
        for r, c in product(range(9), repeat=2):
            if board[r][c] != ".":
                for unit in ("row", r), ("column", c), (r // 3, c // 3):
                    units[unit].append(board[r][c])
        if any(len(set(digits)) < len(digits) for digits in units.values()):
            return False
        return all(
            len({*units["row", r], *units["column", c], *units[r // 3, c // 3]}) < 9
            for r, c in product(range(9), repeat=2)
            if board[r][c] == "."
        )
