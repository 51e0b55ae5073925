// A copy goes into the map before its neighbours are copied, so a way back to
// it finds it there.
function cloneGraph(node: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();

  const copyOf = (old: _Node): _Node => {
    let copy = copies.get(old);
    if (!copy) {
      copy = new _Node(old.val);
      copies.set(old, copy);
      copy.neighbors = old.neighbors.map(copyOf);
    }
    return copy;
  };

  return node && copyOf(node);
}
