cases:
  - input: {digits: "2"}
    expected: ["a", "b", "c"]
  - input: {digits: "7"}
    expected: ["p", "q", "r", "s"]
  - input: {digits: "46"}
    expected: ["gm", "gn", "go", "hm", "hn", "ho", "im", "in", "io"]
  - input: {digits: "9"}
    graded: true
    expected: ["w", "x", "y", "z"]
  - input: {digits: "8"}
    graded: true
    expected: ["t", "u", "v"]
  - input: {digits: "22"}
    graded: true
    expected: ["aa", "ab", "ac", "ba", "bb", "bc", "ca", "cb", "cc"]
  - input: {digits: "53"}
    graded: true
    expected: ["jd", "je", "jf", "kd", "ke", "kf", "ld", "le", "lf"]
  - input: {digits: "727"}
    graded: true
    expected:
      ["pap", "paq", "par", "pas", "pbp", "pbq", "pbr", "pbs", "pcp", "pcq", "pcr", "pcs", "qap",
       "qaq", "qar", "qas", "qbp", "qbq", "qbr", "qbs", "qcp", "qcq", "qcr", "qcs", "rap", "raq",
       "rar", "ras", "rbp", "rbq", "rbr", "rbs", "rcp", "rcq", "rcr", "rcs", "sap", "saq", "sar",
       "sas", "sbp", "sbq", "sbr", "sbs", "scp", "scq", "scr", "scs"]
  - input: {digits: "2345"}
    graded: true
    expected:
      ["adgj", "adgk", "adgl", "adhj", "adhk", "adhl", "adij", "adik", "adil", "aegj", "aegk",
       "aegl", "aehj", "aehk", "aehl", "aeij", "aeik", "aeil", "afgj", "afgk", "afgl", "afhj",
       "afhk", "afhl", "afij", "afik", "afil", "bdgj", "bdgk", "bdgl", "bdhj", "bdhk", "bdhl",
       "bdij", "bdik", "bdil", "begj", "begk", "begl", "behj", "behk", "behl", "beij", "beik",
       "beil", "bfgj", "bfgk", "bfgl", "bfhj", "bfhk", "bfhl", "bfij", "bfik", "bfil", "cdgj",
       "cdgk", "cdgl", "cdhj", "cdhk", "cdhl", "cdij", "cdik", "cdil", "cegj", "cegk", "cegl",
       "cehj", "cehk", "cehl", "ceij", "ceik", "ceil", "cfgj", "cfgk", "cfgl", "cfhj", "cfhk",
       "cfhl", "cfij", "cfik", "cfil"]
  - input: {digits: "6789"}
    graded: true
    expected:
      ["mptw", "mptx", "mpty", "mptz", "mpuw", "mpux", "mpuy", "mpuz", "mpvw", "mpvx", "mpvy",
       "mpvz", "mqtw", "mqtx", "mqty", "mqtz", "mquw", "mqux", "mquy", "mquz", "mqvw", "mqvx",
       "mqvy", "mqvz", "mrtw", "mrtx", "mrty", "mrtz", "mruw", "mrux", "mruy", "mruz", "mrvw",
       "mrvx", "mrvy", "mrvz", "mstw", "mstx", "msty", "mstz", "msuw", "msux", "msuy", "msuz",
       "msvw", "msvx", "msvy", "msvz", "nptw", "nptx", "npty", "nptz", "npuw", "npux", "npuy",
       "npuz", "npvw", "npvx", "npvy", "npvz", "nqtw", "nqtx", "nqty", "nqtz", "nquw", "nqux",
       "nquy", "nquz", "nqvw", "nqvx", "nqvy", "nqvz", "nrtw", "nrtx", "nrty", "nrtz", "nruw",
       "nrux", "nruy", "nruz", "nrvw", "nrvx", "nrvy", "nrvz", "nstw", "nstx", "nsty", "nstz",
       "nsuw", "nsux", "nsuy", "nsuz", "nsvw", "nsvx", "nsvy", "nsvz", "optw", "optx", "opty",
       "optz", "opuw", "opux", "opuy", "opuz", "opvw", "opvx", "opvy", "opvz", "oqtw", "oqtx",
       "oqty", "oqtz", "oquw", "oqux", "oquy", "oquz", "oqvw", "oqvx", "oqvy", "oqvz", "ortw",
       "ortx", "orty", "ortz", "oruw", "orux", "oruy", "oruz", "orvw", "orvx", "orvy", "orvz",
       "ostw", "ostx", "osty", "ostz", "osuw", "osux", "osuy", "osuz", "osvw", "osvx", "osvy",
       "osvz"]
  - input: {digits: "9999"}
    graded: true
    expected:
      ["wwww", "wwwx", "wwwy", "wwwz", "wwxw", "wwxx", "wwxy", "wwxz", "wwyw", "wwyx", "wwyy",
       "wwyz", "wwzw", "wwzx", "wwzy", "wwzz", "wxww", "wxwx", "wxwy", "wxwz", "wxxw", "wxxx",
       "wxxy", "wxxz", "wxyw", "wxyx", "wxyy", "wxyz", "wxzw", "wxzx", "wxzy", "wxzz", "wyww",
       "wywx", "wywy", "wywz", "wyxw", "wyxx", "wyxy", "wyxz", "wyyw", "wyyx", "wyyy", "wyyz",
       "wyzw", "wyzx", "wyzy", "wyzz", "wzww", "wzwx", "wzwy", "wzwz", "wzxw", "wzxx", "wzxy",
       "wzxz", "wzyw", "wzyx", "wzyy", "wzyz", "wzzw", "wzzx", "wzzy", "wzzz", "xwww", "xwwx",
       "xwwy", "xwwz", "xwxw", "xwxx", "xwxy", "xwxz", "xwyw", "xwyx", "xwyy", "xwyz", "xwzw",
       "xwzx", "xwzy", "xwzz", "xxww", "xxwx", "xxwy", "xxwz", "xxxw", "xxxx", "xxxy", "xxxz",
       "xxyw", "xxyx", "xxyy", "xxyz", "xxzw", "xxzx", "xxzy", "xxzz", "xyww", "xywx", "xywy",
       "xywz", "xyxw", "xyxx", "xyxy", "xyxz", "xyyw", "xyyx", "xyyy", "xyyz", "xyzw", "xyzx",
       "xyzy", "xyzz", "xzww", "xzwx", "xzwy", "xzwz", "xzxw", "xzxx", "xzxy", "xzxz", "xzyw",
       "xzyx", "xzyy", "xzyz", "xzzw", "xzzx", "xzzy", "xzzz", "ywww", "ywwx", "ywwy", "ywwz",
       "ywxw", "ywxx", "ywxy", "ywxz", "ywyw", "ywyx", "ywyy", "ywyz", "ywzw", "ywzx", "ywzy",
       "ywzz", "yxww", "yxwx", "yxwy", "yxwz", "yxxw", "yxxx", "yxxy", "yxxz", "yxyw", "yxyx",
       "yxyy", "yxyz", "yxzw", "yxzx", "yxzy", "yxzz", "yyww", "yywx", "yywy", "yywz", "yyxw",
       "yyxx", "yyxy", "yyxz", "yyyw", "yyyx", "yyyy", "yyyz", "yyzw", "yyzx", "yyzy", "yyzz",
       "yzww", "yzwx", "yzwy", "yzwz", "yzxw", "yzxx", "yzxy", "yzxz", "yzyw", "yzyx", "yzyy",
       "yzyz", "yzzw", "yzzx", "yzzy", "yzzz", "zwww", "zwwx", "zwwy", "zwwz", "zwxw", "zwxx",
       "zwxy", "zwxz", "zwyw", "zwyx", "zwyy", "zwyz", "zwzw", "zwzx", "zwzy", "zwzz", "zxww",
       "zxwx", "zxwy", "zxwz", "zxxw", "zxxx", "zxxy", "zxxz", "zxyw", "zxyx", "zxyy", "zxyz",
       "zxzw", "zxzx", "zxzy", "zxzz", "zyww", "zywx", "zywy", "zywz", "zyxw", "zyxx", "zyxy",
       "zyxz", "zyyw", "zyyx", "zyyy", "zyyz", "zyzw", "zyzx", "zyzy", "zyzz", "zzww", "zzwx",
       "zzwy", "zzwz", "zzxw", "zzxx", "zzxy", "zzxz", "zzyw", "zzyx", "zzyy", "zzyz", "zzzw",
       "zzzx", "zzzy", "zzzz"]
