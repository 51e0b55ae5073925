/**
 * @param {string} s
 * @return {number}
 */
var countSubstrings = function(s) {
    const n = s.length;
    const pal = Array.from({ length: n }, () => Array(n).fill(false));
    let count = 0;

    for (let i = 0; i < n; i++) {
        for (let j = i; j < n; j++) {
            if (s[i] === s[j] && (j - i < 3 || pal[i + 1][j - 1])) {
                pal[i][j] = true;
                count++;
            }
        }
    }
    return count;
};
