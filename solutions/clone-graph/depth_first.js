// A copy goes into the map before its neighbours are copied, so a way back to
// it finds it there.

/**
 * @param {_Node} node
 * @return {_Node}
 */
var cloneGraph = function (node) {
  const copies = new Map();
  const copyOf = (old) => {
    if (!copies.has(old)) {
      copies.set(old, new _Node(old.val));
      copies.get(old).neighbors = old.neighbors.map(copyOf);
    }
    return copies.get(old);
  };
  return node && copyOf(node);
};
