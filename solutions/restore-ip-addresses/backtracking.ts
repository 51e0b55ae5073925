// Cut one legal number off the front at a time. With k numbers to go, a branch
// is worth following only if k to 3k digits remain.
function restoreIpAddresses(s: string): string[] {
  const parts: string[] = [];
  const addresses: string[] = [];

  const cut = (start: number): void => {
    const digits = s.length - start;
    const toGo = 4 - parts.length;
    if (digits < toGo || digits > 3 * toGo) return;
    if (toGo === 0) {
      addresses.push(parts.join("."));
      return;
    }
    const longest = s[start] === "0" ? 1 : Math.min(digits, 3);
    for (let end = start + 1; end <= start + longest; end++) {
      const part = s.slice(start, end);
      if (Number(part) > 255) break;
      parts.push(part);
      cut(end);
      parts.pop();
    }
  };

  cut(0);
  return addresses;
}
