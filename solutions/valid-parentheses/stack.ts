// Each opening bracket is owed its partner, and the latest is paid first.
function isValid(s: string): boolean {
  const partners: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
  const owed: string[] = [];
  for (const bracket of s) {
    if (bracket in partners) owed.push(partners[bracket]);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}
