# Count the "(" and ")" still to be written. A ")" may come only while more of
# them are left, which means a pair is open. So no branch is a dead end.
class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        text: list[str] = []
        found: list[str] = []

        def grow(opens: int, closes: int) -> None:
            if closes == 0:
                found.append("".join(text))
                return
            if opens > 0:
                text.append("(")
                grow(opens - 1, closes)
                text.pop()
            if closes > opens:
                text.append(")")
                grow(opens, closes - 1)
                text.pop()

        grow(n, n)
        return found
