class _Node {
    val: number;
    neighbors: _Node[];

    constructor(val = 0, neighbors: _Node[] = []) {
        this.val = val;
        this.neighbors = neighbors;
    }
}
