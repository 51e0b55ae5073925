// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.
class WordDictionary {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public void addWord(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) {
                node.children[letter - 'a'] = new TrieNode();
            }
            node = node.children[letter - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private static boolean matches(TrieNode node, String pattern, int index) {
        if (node == null) return false;
        if (index == pattern.length()) return node.isWord;
        char wanted = pattern.charAt(index);
        if (wanted != '.') {
            return matches(node.children[wanted - 'a'], pattern, index + 1);
        }
        for (TrieNode child : node.children) {
            if (matches(child, pattern, index + 1)) return true;
        }
        return false;
    }
}
