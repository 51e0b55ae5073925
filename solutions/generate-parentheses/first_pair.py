# A balanced string is (inside)tail in just one way, and both parts are
# balanced and shorter. table[k] lists the strings of k pairs.
class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        table = [[""]]
        for pairs in range(1, n + 1):
            strings = [
                f"({inside}){tail}"
                for enclosed in range(pairs)
                for inside in table[enclosed]
                for tail in table[pairs - 1 - enclosed]
            ]
            table.append(strings)
        return table[n]
