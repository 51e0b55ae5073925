function characterReplacement(s: string, k: number): number {
    const count = new Map<string, number>();
    let left = 0;
    let topFreq = 0;
    let longest = 0;

    for (let right = 0; right < s.length; right++) {
        const ch = s[right];
        count.set(ch, (count.get(ch) ?? 0) + 1);
        topFreq = Math.max(topFreq, count.get(ch)!);

        while (right - left + 1 - topFreq > k) {
            left++;
            count.set(s[left], count.get(s[left])! - 1);
        }

        longest = Math.max(longest, right - left + 1);
    }
    return longest;
}
