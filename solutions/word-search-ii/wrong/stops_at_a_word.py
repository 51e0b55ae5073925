# verdict: wrong-answer
# Turns back on finding a word, and so misses the longer words that start with it.
class Solution:
    def findWords(self, board, words):
        root, found = {}, set()
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def visit(node, row, column):
            letter = free.get((row, column))
            if letter not in node:
                return
            if "$" in node[letter]:
                found.add(node[letter]["$"])
                return
            del free[row, column]
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                visit(node[letter], row + down, column + right)
            free[row, column] = letter

        for row, column in list(free):
            visit(root, row, column)
        return list(found)
