# verdict: wrong-answer
# Keeps the children in a defaultdict, so a search creates the path that it asks about.
class Trie:
    def __init__(self):
        self.children, self.is_word = defaultdict(Trie), False

    def insert(self, word):
        node = self
        for letter in word:
            node = node.children[letter]
        node.is_word = True

    def search(self, word):
        node = self
        for letter in word:
            node = node.children[letter]
        return node.is_word

    def startsWith(self, prefix):
        node = self
        for letter in prefix:
            if letter not in node.children:
                return False
            node = node.children[letter]
        return True
