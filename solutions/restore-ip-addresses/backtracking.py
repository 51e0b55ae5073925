# Cut one legal number off the front at a time. With k numbers to go, a branch
# is worth following only if k to 3k digits remain.
class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        parts: list[str] = []
        addresses: list[str] = []

        def cut(start: int) -> None:
            digits, to_go = len(s) - start, 4 - len(parts)
            if not to_go <= digits <= 3 * to_go:
                return
            if to_go == 0:
                addresses.append(".".join(parts))
                return
            longest = 1 if s[start] == "0" else min(digits, 3)
            for end in range(start + 1, start + longest + 1):
                if int(s[start:end]) <= 255:
                    parts.append(s[start:end])
                    cut(end)
                    parts.pop()

        cut(0)
        return addresses
