# verdict: wrong-answer
# Tries only one letter for a dot, though another may lead to a match.
class WordDictionary:
    def __init__(self):
        self.children, self.is_word = {}, False

    def addWord(self, word):
        node = self
        for letter in word:
            node = node.children.setdefault(letter, WordDictionary())
        node.is_word = True

    def search(self, word):
        if not word:
            return self.is_word
        if word[0] == ".":
            for child in self.children.values():
                return child.search(word[1:])
        return word[0] in self.children and self.children[word[0]].search(word[1:])
