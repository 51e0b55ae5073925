//! Snippets in, and what they say of their variables out. Each is the body of a function.

use super::*;
use crate::model::Language::{self, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};

/// The line of a body's first statement.
const FIRST: usize = 2;

fn usage(language: Language, body: &str) -> Usage {
    let text = match language {
        Python => format!("def f(a):\n    {}\n", body.replace('\n', "\n    ")),
        Java => format!("class S {{ int f(int[] a) {{\n{body}\n}} }}"),
        Cpp => format!("int f(vector<int>& a) {{\n{body}\n}}"),
        Go => format!("package main; func f(a []int) int {{\n{body}\n}}"),
        Rust => format!("fn f(a: Vec<i32>) -> i32 {{\n{body}\n}}"),
        JavaScript | TypeScript => format!("function f(a) {{\n{body}\n}}"),
    };
    assert!(!crate::syntax::Source::parse(language, text.clone()).is_flawed, "{text}");
    Usage::of(language, &text)
}

/// Reports every row that is wrong, and not only the first.
#[track_caller]
fn check(rows: &[(Language, &str, &str)], said: fn(&Usage, usize) -> Vec<String>) {
    let mut faults = Vec::new();
    for (language, body, expected) in rows {
        // A line that matters, where it is not the first, starts with an arrow.
        let line = FIRST + body.lines().position(|it| it.contains('→')).unwrap_or(0);
        let mut words = said(&usage(*language, &body.replace('→', "")), line);
        words.sort();
        words.dedup();
        if words.join(" ") != *expected {
            faults.push(format!("{language:?} {body:?}: {words:?}, not {expected:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_index_points_into_its_list() {
    let rows = [
        (Python, "x = a[i] + a[j - 1] + b[k] + a[m + n]", "i j-1"),
        (Python, "x = a[l:r + 1] + a[::k]", "l r"),
        (Python, "x = [a[i] for i in b]", ""),
        (Python, "for i, x in enumerate(a):\n  pass", "i"),
        (Python, "for i, x in enumerate(a, 1):\n  pass", ""),
        (Python, "for i in b:\n  a[i] = 1\nfor i in c:\n  →c[i] = 1", ""),
        (Python, "def g(i):\n  return a[i]", ""),
        (Python, "m = (lo + hi) // 2\nx = a[m]", "hi lo m"),
        (Python, "m = (lo + hi) // 2\nx = a[k]", "k"),
        (Python, "m = (b[lo] + hi + k) // 2\nx = a[m]", "m"),
        (Python, "for r, x in enumerate(a):\n  l = b[x]\n  n = max(n, r - l + 1)", "l r"),
        (Python, "for r, x in enumerate(a):\n  n = max(0, r - k + 1)", "r"),
        (Java, "x = a.charAt(i) + a.get(j) + a[k++] + a.substring(l, r);", "i j k l r"),
        (Java, "int m = lo + (hi - lo) / 2;\nx = a[m][c];", ",c hi lo m"),
        (Cpp, "x = a.at(i) + a[j][c + 1] + a.substr(l, n);", ",c+1 i j l"),
        (Cpp, "int m = (lo + hi) >> 1;\nx = a[m];", "hi lo m"),
        (Go, "for i, x := range a {\nx = a[l:r]\n}", "i l r"),
        (Go, "for _, x := range a {\nm := (lo + hi) / 2\nx = a[m]\n}", "hi lo m"),
        (Rust, "let x = a[i as usize] + a.as_bytes()[j] + a[l..=r];", "i j l r"),
        (
            Rust,
            "for (i, &x) in a.iter().enumerate() {\nlet m = lo + (hi - lo) / 2;\na[m];\n}",
            "hi i lo m",
        ),
        (Rust, "for (i, x) in a.iter().rev().enumerate() {}", ""),
        (JavaScript, "const m = Math.floor((lo + hi) / 2);\nx = a[m];", "hi lo m"),
        (JavaScript, "const m = lo + Math.floor((hi - lo) / 2);\nx = a[m];", "hi lo m"),
        (JavaScript, "for (const [i, x] of a.entries()) a.charCodeAt(j);", "i j"),
        (TypeScript, "const m: number = (lo + hi) >>> 1;\nx = a![i] + a[m]!;", "hi i lo m"),
    ];
    check(&rows, |usage, line| {
        let pointers = usage.habits(1).pointers("a").filter(|it| it.lines.contains(&line));
        let offset = |by: i64| if by == 0 { String::new() } else { format!("{by:+}") };
        let axis = |axis: Axis| if axis == Axis::Second { "," } else { "" };
        pointers.map(|it| format!("{}{}{}", axis(it.axis), it.name, offset(it.offset))).collect()
    });
}

#[test]
fn a_collection_has_the_roles_that_its_use_shows() {
    let rows = [
        (Python, "a.append(1)\na.pop()\nb.popleft()", "Adds TakesLast"),
        (Python, "a.pop(0)\na.pop(key)", "TakesFirst"),
        (Python, "heapq.heappush(a, 1)\nheappop(b)", "Sifts"),
        (Python, "for v in a[u]:\n  f(v)", "Graph(0)"),
        (Python, "for w, v in a[u]:\n  heappush(h, (d + w, v))", "Graph(1)"),
        (Python, "return all(f(v) for v in a.get(u, []))", "Graph(0)"),
        (Python, "for x in a[u]:\n  out.append(x)", ""),
        (Java, "a.push(1); a.pop(); a.remove(a.size() - 1);", "Pops Pushes TakesLast"),
        (Java, "for (int v : a.get(u)) if (--n[v] == 0) k++;", "Graph(0)"),
        (
            Cpp,
            "a.push_back(1); a.pop_back(); push_heap(a.begin(), a.end());",
            "Adds Sifts TakesLast",
        ),
        (Cpp, "for (auto& [v, w] : a[u]) d[v] = w;", "Graph(0)"),
        (Cpp, "for (int v : a[u]) f(v);", "Graph(0)"),
        (Go, "a = append(a, 1)\na = a[:len(a)-1]\nb = a[1:]", "Adds TakesLast"),
        (Go, "x, a = a[0], a[1:]\nheap.Push(&a, 1)", "Sifts TakesFirst"),
        (Go, "g = func(u int) {\nfor _, v := range a[u] {\ng(v)\n}\n}", "Graph(0)"),
        (Rust, "a.push(1); a.pop(); a[i][j] = 1;", "Adds Pops Table"),
        (Rust, "for &v in &a[u] { q.push_back(v); } q.pop_front();", "Graph(0)"),
        (JavaScript, "a.push(1); a.shift();", "Adds TakesFirst"),
        (TypeScript, "for (const v of a.get(u) ?? []) seen[v] = true;", "Graph(0)"),
    ];
    check(&rows, |usage, _| {
        usage.habits(1).roles("a").iter().map(|it| format!("{it:?}")).collect()
    });
}

#[test]
fn a_cell_is_touched_only_where_that_is_sure() {
    let rows = [
        (Python, "a[i] = b[i - 1][j] + min(c[0], d[e[k]])", "a= b c d e"),
        (Python, "x = a[i] if b[i] else c[i]", "b"),
        (Python, "x = a[i] or b[i]", "a"),
        (Python, "x = a[i] and b[i]", "a"),
        (Python, "x = [a[i] for i in b]", ""),
        (Python, "x = lambda: a[i]", ""),
        (Python, "x = 0 < a[i] < b[i]", ""),
        (Python, "while s and a[i] < x:\n  pass", "a?"),
        (Python, "if not (s and a[i]):\n  pass", ""),
        (Python, "if s and a[i] or b[i]:\n  pass", ""),
        (Python, "if s:\n  pass\n→elif a[i]:\n  b[i] = 1", "a"),
        (Python, "for x in a[i]:\n  pass", ""),
        (Python, "a[i], b[c[i]] = d[i], e[i]", "d e"),
        (Python, "try:\n  →x = a[i]\nexcept E:\n  pass", ""),
        (Python, "i += 1; x = a[i]", ""),
        (Python, "i = a[i]", "a"),
        (Python, "a[i] = min(b[i],\n  →c[i])", "a= b c"),
        (Python, "x = (a[s[-1]] +\n  s.pop())", ""),
        (Java, "a[i] += s.charAt(j) > 0 ? b[i] : c[i];", "a= s"),
        (Java, "x = a[i++] + b[i] + c[j];", "a c"),
        (Java, "while (a[i] < b[j]) i++;", "b"),
        (Java, "if (a[i] > 0) b[i] = c[i];", "a b=! c!"),
        (Java, "if (a[i] > 0) b[i] = c[i]; else b[i] = d[i];", ""),
        (JavaScript, "if (a[s[0]]) { s.shift(); x = 1; }", ""),
        (Java, "if (g(i)) b[i] = c[i];", ""),
        (Java, "for (int i = 0; a[i] > 0; i++) b[i] = 1;", ""),
        (Cpp, "int x = a[i][j] + b.at(k);", "a b"),
        (Cpp, "if (x) {\n→} else if (a[i] && b[i]) {\ny = 1;\n}", "a b?"),
        (Cpp, "if (x) y = 1;\n→else a[i]++;", "a="),
        (Go, "a[i] = b[i-1] + c[j]", "a= b c"),
        (Go, "for x > 0 && a[i] > 0 {\nx--\n}", "a?"),
        (Go, "for x := range a[i] {\n}", ""),
        (Go, "x := a[i]", "a"),
        (Rust, "a[i] = b[i - 1].max(c[j as usize]);", "a= b c"),
        (Rust, "let x = if y { a[i] } else { b[i] };", ""),
        (Rust, "if a[i] == 1 {\nb[i] = 2;\n}", "a"),
        (Rust, "a[i] + b[i]", "a b"),
        (JavaScript, "const x = a[i] ?? b[i];", "a"),
        (JavaScript, "[a[i], b[j]] = [c[j], d[i]];", "c d"),
        (JavaScript, "x ||= a[i];", ""),
        (TypeScript, "x?.push(a[i]);", ""),
        (TypeScript, "return a[i]! + (b[j] as number);", "a b"),
    ];
    check(&rows, |usage, line| {
        let word = |touch: &Touch| {
            let proof = match touch.proof {
                Proof::Needless => "",
                Proof::Entered(_) => "?",
                Proof::Changed(_) => "!",
            };
            format!("{}{}{proof}", touch.place.name, if touch.is_write { "=" } else { "" })
        };
        usage.touches(line).map(word).collect()
    });
}

#[test]
fn a_file_that_nests_without_bound_says_nothing() {
    let body = format!("x = a[i] + {}1{}", "a[".repeat(5000), "]".repeat(5000));
    assert_eq!(usage(Python, &body).touches(FIRST).count(), 0);
}
