/**
 * @param {number} [val]
 * @param {_Node | null} [next]
 * @param {_Node | null} [random]
 */
function _Node(val = 0, next = null, random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
}
