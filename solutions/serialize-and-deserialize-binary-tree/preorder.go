// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.
type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

func (c *Codec) serialize(root *TreeNode) string {
	var words []string

	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			words = append(words, "#")
			return
		}
		words = append(words, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}

	write(root)
	return strings.Join(words, " ")
}

func (c *Codec) deserialize(data string) *TreeNode {
	words := strings.Fields(data)

	var read func() *TreeNode
	read = func() *TreeNode {
		word := words[0]
		words = words[1:]
		if word == "#" {
			return nil
		}
		val, _ := strconv.Atoi(word) // any word but the mark is a number
		return &TreeNode{Val: val, Left: read(), Right: read()}
	}

	return read()
}
