class _Node {
    val: number;
    next: _Node | null;
    random: _Node | null;

    constructor(
        val = 0,
        next: _Node | null = null,
        random: _Node | null = null,
    ) {
        this.val = val;
        this.next = next;
        this.random = random;
    }
}
