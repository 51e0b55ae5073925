# verdict: wrong-answer
# With nothing after the length, a string's first digits are read as part of it.
class Codec:
    def encode(self, strs):
        return "".join(f"{len(text)}{text}" for text in strs)

    def decode(self, s):
        strs = []
        while digits := re.match("[0-9]+", s):
            end = digits.end() + int(digits[0])
            strs.append(s[digits.end() : end])
            s = s[end:]
        return strs
