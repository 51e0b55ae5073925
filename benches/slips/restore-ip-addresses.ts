function restoreIpAddresses(s: string): string[] {
    const addresses: string[] = [];

    function isValid(part: string): boolean {
        if (part.length > 1 && part[0] === "0") return false;
        return Number(part) < 255;
    }

    function build(pos: number, parts: string[]): void {
        if (parts.length === 4) {
            if (pos === s.length) addresses.push(parts.join("."));
            return;
        }
        for (let len = 1; len <= 3 && pos + len <= s.length; len++) {
            const part = s.substring(pos, pos + len);
            if (isValid(part)) {
                build(pos + len, [...parts, part]);
            }
        }
    }

    build(0, []);
    return addresses;
}
