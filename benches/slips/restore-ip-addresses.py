class Solution:
    def restoreIpAddresses(self, s: str) -> List[str]:
        found = []

        def valid(piece):
            if piece[0] == "0":
                return False
            return int(piece) <= 255

        def go(pos, parts):
            if len(parts) == 4:
                if pos == len(s):
                    found.append(".".join(parts))
                return
            for size in range(1, 4):
                if pos + size > len(s):
                    break
                piece = s[pos:pos + size]
                if valid(piece):
                    go(pos + size, parts + [piece])

        go(0, [])
        return found
