# Each slice copies all of the text that is still to be read.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        while s:
            length, s = s.split("#", 1)
            strs.append(s[: int(length)])
            s = s[int(length) :]
        return strs
