# Keep the words in a trie. A letter leads to one child, and a dot to each of
# them in turn, until one leads to a match.
class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        return matches(self.root, word, 0)


def matches(node: TrieNode, pattern: str, index: int) -> bool:
    if index == len(pattern):
        return node.is_word
    if pattern[index] == ".":
        children = node.children.values()
        return any(matches(child, pattern, index + 1) for child in children)
    child = node.children.get(pattern[index])
    return child is not None and matches(child, pattern, index + 1)
