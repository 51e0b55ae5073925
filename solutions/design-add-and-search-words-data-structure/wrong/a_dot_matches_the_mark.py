# verdict: runtime-error
# Keeps the end mark among the children, so a dot follows it as if it were a letter.
class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = True

    def search(self, word):
        def matches(node, index):
            if index == len(word):
                return "$" in node
            if word[index] == ".":
                return any(matches(child, index + 1) for child in node.values())
            return word[index] in node and matches(node[word[index]], index + 1)

        return matches(self.root, 0)
