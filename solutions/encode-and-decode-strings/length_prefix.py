# Each string follows its length and a #. The reader passes over the text by
# counting, so nothing in it can be taken for a mark.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        at = 0
        while at < len(s):
            mark = s.index("#", at)
            end = mark + 1 + int(s[at:mark])
            strs.append(s[mark + 1 : end])
            at = end
        return strs
