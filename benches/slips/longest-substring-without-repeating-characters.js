var lengthOfLongestSubstring = function(s) {
    const lastSeen = new Map();
    let start = 0;
    let best = 0;
    for (let i = 0; i < s.length; i++) {
        const ch = s[i];
        if (lastSeen.has(ch)) {
            start = lastSeen.get(ch) + 1;
        }
        lastSeen.set(ch, i);
        best = Math.max(best, i - start + 1);
    }
    return best;
};
