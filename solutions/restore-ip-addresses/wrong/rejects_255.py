# verdict: wrong-answer
# Stops one short of the largest number.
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
                if int(part) < 255 and (part == "0" or part[0] != "0"):
                    cut(end, parts + [part])

        cut(0, [])
        return addresses
