# A plain comma ends a string. A backslash says that the next character is only
# text, be it a comma or another backslash.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(self.escape(text) + "," for text in strs)

    def escape(self, text: str) -> str:
        # Backslashes go first, or those added for commas would be doubled.
        return text.replace("\\", "\\\\").replace(",", "\\,")

    def decode(self, s: str) -> list[str]:
        strs = []
        text: list[str] = []
        characters = iter(s)
        for character in characters:
            if character == "\\":
                text.append(next(characters))
            elif character == ",":
                strs.append("".join(text))
                text = []
            else:
                text.append(character)
        return strs
