# verdict: wrong-answer
# Checks each position against all words of that length, so the letters of a match may come from
# different words.
class WordDictionary:
    def __init__(self):
        self.letters = defaultdict(set)

    def addWord(self, word):
        for at, letter in enumerate(word):
            self.letters[len(word), at].update((letter, "."))

    def search(self, word):
        return all(letter in self.letters[len(word), at] for at, letter in enumerate(word))
