# Only a word of the pattern's length can match. Compare it with each of
# those, letter by letter.
class WordDictionary:
    def __init__(self) -> None:
        self.by_length: dict[int, list[str]] = {}

    def addWord(self, word: str) -> None:
        self.by_length.setdefault(len(word), []).append(word)

    def search(self, word: str) -> bool:
        for stored in self.by_length.get(len(word), []):
            pairs = zip(word, stored)
            if all(wanted in (letter, ".") for wanted, letter in pairs):
                return True
        return False
