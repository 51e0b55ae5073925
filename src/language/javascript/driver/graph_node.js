/**
 * @param {number} [val]
 * @param {_Node[]} [neighbors]
 */
function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
}
