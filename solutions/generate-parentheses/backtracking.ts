// Count the "(" and ")" still to be written. A ")" may come only while more of
// them are left, which means a pair is open. So no branch is a dead end.
function generateParenthesis(n: number): string[] {
  const found: string[] = [];

  // Strings never change, so there is nothing to take back.
  const grow = (opens: number, closes: number, text: string): void => {
    if (closes === 0) {
      found.push(text);
      return;
    }
    if (opens > 0) grow(opens - 1, closes, text + "(");
    if (closes > opens) grow(opens, closes - 1, text + ")");
  };

  grow(n, n, "");
  return found;
}
