// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.
type trieNode struct {
	children [26]*trieNode
	isWord   bool
}

type WordDictionary struct {
	root *trieNode
}

func Constructor() WordDictionary {
	return WordDictionary{root: &trieNode{}}
}

func (d *WordDictionary) AddWord(word string) {
	node := d.root
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &trieNode{}
		}
		node = node.children[letter-'a']
	}
	node.isWord = true
}

func (d *WordDictionary) Search(word string) bool {
	return matches(d.root, word)
}

func matches(node *trieNode, pattern string) bool {
	switch {
	case node == nil:
		return false
	case pattern == "":
		return node.isWord
	case pattern[0] != '.':
		return matches(node.children[pattern[0]-'a'], pattern[1:])
	}
	for _, child := range node.children {
		if matches(child, pattern[1:]) {
			return true
		}
	}
	return false
}
