function isMatch(s: string, p: string): boolean {
    const memo = new Map<string, boolean>();

    function match(i: number, j: number): boolean {
        if (j === p.length) return i === s.length;
        const key = i + ":" + j;
        if (memo.has(key)) return memo.get(key)!;

        const first = p[j] === s[i] || p[j] === ".";
        let ok: boolean;
        if (p[j + 1] === "*") {
            ok = match(i, j + 2) || (first && match(i + 1, j));
        } else {
            ok = first && match(i + 1, j + 1);
        }

        memo.set(key, ok);
        return ok;
    }

    return match(0, 0);
}
