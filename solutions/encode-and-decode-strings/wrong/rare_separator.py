# verdict: wrong-answer
# Joins with the character of code 0, which a string may hold too.
class Codec:
    def encode(self, strs):
        return "\0".join(strs)

    def decode(self, s):
        return s.split("\0")
