# An address is fixed by the three gaps that get its dots. Try every three,
# and keep those that leave four legal numbers.
class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        def is_octet(start: int, end: int) -> bool:
            # The length comes first, so that no long piece is ever copied.
            if end - start > 3:
                return False
            return end - start == 1 or (s[start] != "0" and int(s[start:end]) <= 255)

        n = len(s)
        return [
            f"{s[:a]}.{s[a:b]}.{s[b:c]}.{s[c:]}"
            for a in range(1, n)
            for b in range(a + 1, n)
            for c in range(b + 1, n)
            if is_octet(0, a) and is_octet(a, b) and is_octet(b, c) and is_octet(c, n)
        ]
