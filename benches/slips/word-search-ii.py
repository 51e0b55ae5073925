from typing import List


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        trie = {}
        for w in words:
            cur = trie
            for ch in w:
                cur = cur.setdefault(ch, {})
            cur["$"] = w

        R, C = len(board), len(board[0])
        found = []

        def explore(r, c, parent):
            ch = board[r][c]
            node = parent[ch]
            if "$" in node:
                found.append(node.pop("$"))
                return
            board[r][c] = "#"
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < R and 0 <= nc < C and board[nr][nc] in node:
                    explore(nr, nc, node)
            board[r][c] = ch
            if not node:
                del parent[ch]

        for r in range(R):
            for c in range(C):
                if board[r][c] in trie:
                    explore(r, c, trie)
        return found
