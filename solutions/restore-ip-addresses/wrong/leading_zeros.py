# verdict: wrong-answer
# Checks the value of a number, and lets "01" through.
class Solution:
    def restoreIpAddresses(self, s):
        addresses = []

        def cut(start, parts):
            if len(parts) == 4:
                if start == len(s):
                    addresses.append(".".join(parts))
                return
            for end in range(start + 1, min(start + 3, len(s)) + 1):
                part = s[start:end]
                if int(part) <= 255:
                    cut(end, parts + [part])

        cut(0, [])
        return addresses
