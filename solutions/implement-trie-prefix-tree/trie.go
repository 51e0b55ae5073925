// Each node stands for a prefix, and has a child for each letter that can
// follow it. A mark says that a word ends there.
type Trie struct {
	children [26]*Trie
	isWord   bool
}

func Constructor() Trie {
	return Trie{}
}

func (t *Trie) Insert(word string) {
	node := t
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &Trie{}
		}
		node = node.children[letter-'a']
	}
	node.isWord = true
}

func (t *Trie) Search(word string) bool {
	node := t.find(word)
	return node != nil && node.isWord
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.find(prefix) != nil
}

func (t *Trie) find(prefix string) *Trie {
	node := t
	for _, letter := range prefix {
		node = node.children[letter-'a']
		if node == nil {
			return nil
		}
	}
	return node
}
