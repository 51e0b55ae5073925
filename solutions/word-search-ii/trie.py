# Walk the board and a trie of the words together, so that one search serves
# them all. A word leaves the trie once it is found.
class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word = ""  # the word that ends here, until it is found


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found: list[str] = []

        def visit(parent: TrieNode, row: int, column: int) -> None:
            if not (0 <= row < rows and 0 <= column < columns):
                return
            letter = board[row][column]
            child = parent.children.get(letter)
            if child is None:
                return
            if child.word:
                found.append(child.word)
                child.word = ""

            board[row][column] = "#"  # no word has this, so no path comes back
            visit(child, row - 1, column)
            visit(child, row + 1, column)
            visit(child, row, column - 1)
            visit(child, row, column + 1)
            board[row][column] = letter
            if not child.children:
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                visit(root, row, column)
        return found
