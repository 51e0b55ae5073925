type Node struct {
	Val       int
	Neighbors []*Node
}
