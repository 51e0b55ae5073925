function getSum(a: number, b: number): number {
    while (b !== 0) {
        a = a ^ b;
        const carry = (a & b) << 1;
        b = carry;
    }
    return a;
}
