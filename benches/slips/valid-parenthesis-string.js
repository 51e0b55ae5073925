var checkValidString = function (s) {
    let minOpen = 0;
    let maxOpen = 0;
    for (const ch of s) {
        if (ch === "(") {
            minOpen++;
            maxOpen++;
        } else if (ch === ")") {
            minOpen--;
            maxOpen--;
        } else {
            minOpen--;
            maxOpen++;
        }
        if (maxOpen < 0) return false;
    }
    return minOpen === 0;
};
