// A window matches if its letter counts are those of s1. Each step lets one
// letter in and one out, so the counts are carried along.
function checkInclusion(s1: string, s2: string): boolean {
  const smallA = "a".charCodeAt(0);
  const wanted = new Array<number>(26).fill(0);
  const counts = new Array<number>(26).fill(0);
  for (const letter of s1) wanted[letter.charCodeAt(0) - smallA]++;

  for (let right = 0; right < s2.length; right++) {
    counts[s2.charCodeAt(right) - smallA]++;
    if (right >= s1.length) counts[s2.charCodeAt(right - s1.length) - smallA]--;
    if (counts.every((count, slot) => count === wanted[slot])) return true;
  }
  return false;
}
