# A depth-first search that looks before it steps. fits[i] tells from which
# cells the word could be finished, from letter i on, if cells could be reused.
# No other cell is worth trying. Cells are numbered row by row.
from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = [letter for row in board for letter in row]
        supply = Counter(letters)
        if Counter(word) - supply:
            return False
        if supply[word[-1]] < supply[word[0]]:
            word = word[::-1]  # the rarer end has fewer places to start

        cells, cols = range(len(letters)), len(board[0])
        near: list[list[int]] = [[] for _ in cells]
        for cell in cells:
            if cell % cols > 0:
                near[cell].append(cell - 1)
                near[cell - 1].append(cell)
            if cell >= cols:
                near[cell].append(cell - cols)
                near[cell - cols].append(cell)

        last = len(word) - 1
        fits = [{c for c in cells if letters[c] == x} for x in word]
        for i in reversed(range(last)):
            fits[i] = {c for c in fits[i] if fits[i + 1].intersection(near[c])}

        used = [False] * len(letters)

        def trace(cell: int, i: int) -> bool:
            if i == last:
                return True
            used[cell] = True
            for to in near[cell]:
                if not used[to] and to in fits[i + 1] and trace(to, i + 1):
                    return True
            used[cell] = False
            return False

        return any(trace(cell, 0) for cell in fits[0])
