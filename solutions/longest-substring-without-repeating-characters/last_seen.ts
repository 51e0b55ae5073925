// The window never holds a repeat. When one arrives, the left edge jumps past
// the earlier copy.
function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let left = 0;
  let longest = 0;
  for (let right = 0; right < s.length; right++) {
    // A copy before the window must not pull the edge back.
    left = Math.max(left, (lastSeen.get(s[right]) ?? -1) + 1);
    lastSeen.set(s[right], right);
    longest = Math.max(longest, right - left + 1);
  }
  return longest;
}
