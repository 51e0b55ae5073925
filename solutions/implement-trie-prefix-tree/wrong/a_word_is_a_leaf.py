# verdict: wrong-answer
# Finds a word only if no longer one begins with it, since nothing marks where a word ends.
class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word):
        return self.find(word) == {}

    def startsWith(self, prefix):
        return self.find(prefix) is not None

    def find(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node:
                return None
            node = node[letter]
        return node
