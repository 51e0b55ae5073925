# verdict: wrong-answer
# Leaves a found word in the trie, so it is reported once for each way to trace it.
class Solution:
    def findWords(self, board, words):
        root, found = {}, []
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def visit(node, row, column):
            if free.get((row, column)) not in node:
                return
            letter = free.pop((row, column))
            if "$" in node[letter]:
                found.append(node[letter]["$"])
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                visit(node[letter], row + down, column + right)
            free[row, column] = letter

        for row, column in list(free):
            visit(root, row, column)
        return found
