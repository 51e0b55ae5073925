// Walk the board and a trie of the words together, so that one search serves
// them all. A word leaves the trie once it is found.
type trieNode struct {
	children map[byte]*trieNode
	word     string // the one that ends here, until it is found
}

func newNode() *trieNode {
	return &trieNode{children: map[byte]*trieNode{}}
}

func findWords(board [][]byte, words []string) []string {
	root := newNode()
	for _, word := range words {
		node := root
		for _, letter := range []byte(word) {
			if node.children[letter] == nil {
				node.children[letter] = newNode()
			}
			node = node.children[letter]
		}
		node.word = word
	}

	rows, columns := len(board), len(board[0])
	var found []string
	var visit func(parent *trieNode, row, column int)
	visit = func(parent *trieNode, row, column int) {
		if row < 0 || row >= rows || column < 0 || column >= columns {
			return
		}
		letter := board[row][column]
		child := parent.children[letter]
		if child == nil {
			return
		}
		if child.word != "" {
			found = append(found, child.word)
			child.word = ""
		}

		board[row][column] = '#' // no word has this, so no path comes back
		visit(child, row-1, column)
		visit(child, row+1, column)
		visit(child, row, column-1)
		visit(child, row, column+1)
		board[row][column] = letter
		if len(child.children) == 0 {
			delete(parent.children, letter)
		}
	}

	for row := range rows {
		for column := range columns {
			visit(root, row, column)
		}
	}
	return found
}
