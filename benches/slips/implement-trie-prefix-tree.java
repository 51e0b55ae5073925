class Trie {
    private static class TrieNode {
        TrieNode[] kids = new TrieNode[26];
        boolean end;
    }

    private final TrieNode root;

    public Trie() {
        root = new TrieNode();
    }

    public void insert(String word) {
        TrieNode node = root;
        for (char c : word.toCharArray()) {
            int idx = c - 'a';
            node.kids[idx] = new TrieNode();
            node = node.kids[idx];
        }
        node.end = true;
    }

    public boolean search(String word) {
        TrieNode node = find(word);
        return node != null && node.end;
    }

    public boolean startsWith(String prefix) {
        return find(prefix) != null;
    }

    private TrieNode find(String s) {
        TrieNode node = root;
        for (char c : s.toCharArray()) {
            node = node.kids[c - 'a'];
            if (node == null) return null;
        }
        return node;
    }
}
