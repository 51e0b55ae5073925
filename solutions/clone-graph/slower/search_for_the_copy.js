// Each indexOf scans the nodes that have been copied.
var cloneGraph = function (node) {
  const originals = [];
  const copies = [];
  const copyOf = (old) => {
    const at = originals.indexOf(old);
    if (at >= 0) return copies[at];
    const copy = new _Node(old.val);
    originals.push(old);
    copies.push(copy);
    copy.neighbors = old.neighbors.map(copyOf);
    return copy;
  };
  return node ? copyOf(node) : null;
};
