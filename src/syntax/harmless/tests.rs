use std::fs;
use std::path::Path;

use proptest::prelude::*;

use crate::model::Language::{self, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::syntax::Source;

/// Each line of `table` is a file, with `¶` for a line break, and then what is doubted in it, if
/// anything is.
fn check(language: Language, table: &str) {
    let mut wrong = Vec::new();
    for row in table.trim().lines().map(str::trim) {
        let (text, expected) = row.split_once("  => ").unwrap_or((row, "nothing"));
        let doubt = Source::parse(language, text.replace('¶', "\n") + "\n").doubt();
        let found = doubt.map_or("nothing".into(), |it| it.code.unwrap_or("a flaw".into()));
        if found != expected {
            wrong.push(format!("{row}, but {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn python() {
    check(
        Python,
        r#"
        def f(open, close, *more, path=[]): return open + close + len(path + more)  # os
        def f(s):¶ queue = deque(s); string = ""¶ for time, (a, *b) in s: queue.append(string + time + a + b)
        import heapq as hq, sys¶from bisect import bisect, insort as put¶hq.heappush([], sys.maxsize); put([], bisect([], 1))
        class A:¶ def __lt__(self, o): return self._x < o.open¶ def open(self): super().__init__()
        def f():¶ global best¶ best = [(y := x) for x in range(3)]¶def g(): return best, random.random()
        def f(v):¶ try: pass¶ except ValueError as error: print(error, end="")¶ match v:¶  case [a, *rest]: return a, rest
        type(sys.stdout.buffer.raw)  => sys.stdout
        def f(p): io.open(p, "w")  => io.open
        def f(p): FileIO(p, "w")  => FileIO
        def f(open): pass¶def g(p): open(p, "w")  => open
        def f(open=open): pass  => open
        if False: open = 1¶def g(p): open(p, "w")  => open
        class A:¶ def open(self, p): open(p, "w")  => open
        def f(p):¶ global open¶ open = open  => open
        from io import open as begin  => io
        from os import *  => os
        import shutil as math  => shutil
        from sys import modules  => modules
        import random as r¶r._os.remove("x")  => r._os
        chance = random¶chance._os  => random
        statistics.random._os  => statistics.random
        if False: random = 1¶random._os  => random._os
        getattr(print, "x")  => getattr
        operator.attrgetter("a")  => operator.attrgetter
        print.__self__.open  => __self__
        (x for x in []).gi_frame  => gi_frame
        f"{eval('1')}"  => eval
        def f(a: exec("")): pass  => exec
        import numpy  => numpy
    "#,
    );
}

#[test]
fn javascript_and_typescript() {
    let table = r#"
        var f = function(net, { fs, a: [b = 1] }) { for (i = 0; i < 3; i++) net[i][b].push(fs); };
        const ops = { "+": (a, b) => a + b }; function f(t) { const op = ops[t]; return op(1, 2) + ops[t](1, 2); }
        function A() { this.rows = []; } A.prototype.at = function(i) { const me = this; return me.rows[i]; };
        class A { constructor() { this.process(); } process() { return Object.keys(this); } }
        const _ = require("lodash"); const { Queue } = require("@datastructures-js/queue"); _.sum([]);
        function process(open) { return [open].map(Number); } process(1); module.exports = { process };
        var f = (g) => { const dp = Array.from({ length: 2 }, () => new Array(2).fill(0)), q = new MinPriorityQueue((x) => x[0]); outer: for (const [r, c] of g) { [dp[r][c], g[r]] = [g[c], 1]; continue outer; } return dfs(dp); function dfs(node = null, ...rest) { try { return node?.left ?? rest; } catch (e) { return e; } } };
        require("fs").rmSync("x");  => require
        const load = require;  => require
        import { rm } from "node:fs";  => "node:fs"
        import("fs");  => import
        globalThis["pro" + "cess"];  => globalThis["pro" + "cess"]
        function f(process) {} process.exit();  => process.exit
        var process; process.exit();  => process
        module.require("fs");  => module.require
        function f() { return this.process; }  => this
        function f(k) { return this[k]; }  => this
        [].map.constructor("x")();  => constructor
        const { constructor: make } = () => 1;  => constructor
        function f(k) { return f[k]; }  => f[k]
        function f(k) { return [].map[k]; }  => [].map[k]
        function f(a, k) { a[k][k]("x"); }  => a[k][k]("x")
        function f(a, k) { const make = a[k][k], run = make; run.call(0, "x"); }  => run.call(0, "x")
        Object.getPrototypeOf(Array);  => Object.getPrototypeOf
        _.template("x");  => _.template
        const dash = require("lodash");  => require
        `${eval("1")}`;  => eval
        new Function("x");  => Function
    "#;
    check(JavaScript, table);
    check(TypeScript, table);
    check(
        TypeScript,
        r#"
        enum E { A } type F = (x: number) => E; class B<T> { constructor(private n: T, m?: F) { m!(E.A); } }
        declare const process: any;  => declare const process: any;
        (globalThis as any).process;  => globalThis
    "#,
    );
}

#[test]
fn java() {
    check(
        Java,
        r#"
        import java.util.*; import java.io.*; import static java.lang.Math.max; class A { Map.Entry<A, A> e; }
        class A<T> { record File(int n) {} T f(int... open) { out: for (int x : open) break out; return new File(1).n(); } }
        class A { void f(Object o) { System.out.println(java.util.List.of(1).stream().map(x -> x).map(A::g)); if (o instanceof A a) a.f(o); } }
        class A { enum Way { UP } static final int N = 1; class B { B next; B(int v) { this.next = null; } } int f(Way w, int[] a) { switch (w) { case UP: break; } var m = new HashMap<Integer, int[]>(); Arrays.sort(a, (x, y) -> x - y); for (Map.Entry<Integer, int[]> e : m.entrySet()) try { return a.length + N + Integer.MAX_VALUE; } catch (Exception x) { throw x; } return Way.UP.ordinal(); } }
        class A { void f() { new PrintWriter("x"); } }  => PrintWriter
        class A { void f() { new java.util.Formatter("x"); } }  => java.util.Formatter
        class A { void f(int File) { new File("x"); } }  => File
        class A { class File {} } class B { File f; }  => File
        class A { void f() { java.nio.file.Files.delete(null); } }  => java.nio.file.Files
        class A { Object f = FileWriter::new; }  => FileWriter
        class A { void f() { System.load("x"); } }  => System
        import static java.nio.file.Files.*;  => import static java.nio.file.Files.*;
        import java.awt.List;  => import java.awt.List;
        class A { Object f = "".getClass(); }  => getClass
        class A { Object f = A.class; }  => A.class
        class A { native void f(); }  => native
        class A {} // \u000a  => \u000a
    "#,
    );
}

#[test]
fn cpp() {
    check(
        Cpp,
        r#"
        #include <bits/stdc++.h>¶#pragma GCC optimize("O3")¶#define all(v) v.begin(), v.end()¶using namespace std;
        struct A { void remove(A* a) { remove(a->link); } A* link; }; int f(int open, int n) { vector<int> row(n); return open + row[0]; }
        void f(string s) { s.erase(std::remove(s.begin(), s.end(), ' '), s.end()); for (auto& [a, b] : s) a += b; }
        template <class T> T f(T t) { auto g = [&, u = t](auto&& self, int k) -> T { return self(self, k) + u; }; return numeric_limits<T>::max(); }
        class S { public: struct Cmp { bool operator()(ListNode* a, ListNode* b) const { return a->val > b->val; } }; int f(int n) { priority_queue<ListNode*, vector<ListNode*>, Cmp> q; vector<vector<int>> dp(n + 1, vector<int>(n, 0)); int seen[26] = {}, *p; return g(dp[0][0], seen); } private: int g(int a, int b[]) { return a + limit; } static constexpr int limit = 1; };
        typedef long long ll; using P = pair<ll, int>; enum Way { Up }; const int MOD = 7; static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
        struct Trie { Trie* kids[26]; bool ends; Trie() : ends(false) { memset(kids, 0, sizeof(kids)); } ~Trie() {} }; int f(string s) { stringstream in(s); string t(s.size(), 'a'); function<int(int)> g = [&](int i) { return g(i); }; for (vector<int>::iterator it;;) if (auto at = s.find(t); at != string::npos) return new Trie(); }
        void f() { remove("x"); }  => remove
        void remove(int) {} void f() { remove("x"); }  => remove
        struct A { void remove() { std::remove("x"); } };  => std::remove
        void f(int unlink) { ::unlink("x"); }  => ::unlink
        void f(int mkfifo) {} void g() { mkfifo("x", 0); }  => mkfifo
        int mkfifo(const char*, int);  => mkfifo
        void f() { std::filesystem::remove_all("x"); }  => filesystem::remove_all
        void f() { basic_ofstream<char> out("x"); }  => basic_ofstream
        #include <unistd.h>  => #include <unistd.h>
        #include "vector"  => #include "vector"
        #define RUN system  => #define RUN system
        #define GLUE(a, b) a##b  => #define GLUE(a, b) a##b
        extern "C" { }  => extern
        void f() { asm("nop"); }  => asm("nop")
        void f() { auto g = reinterpret_cast<void (*)()>(0); }  => reinterpret_cast
        void f( {  => a flaw
    "#,
    );
}

#[test]
fn go() {
    check(
        Go,
        r#"
        import h "container/heap"¶func f(os T) { h.Init(os.list); sort.Ints(nil); reflect.DeepEqual(1, 2) }
        func f() { os.Remove("x") }  => os.Remove
        func f(os T) {}¶func g() { ioutil.WriteFile() }  => ioutil.WriteFile
        import sort "os"  => sort "os"
        import . "syscall"  => . "syscall"
        import "C"  => "C"
        import "reflect"¶var v = reflect.ValueOf(1)  => reflect.ValueOf
        //go:linkname f os.Exit¶func f() {}  => //go:linkname f os.Exit
    "#,
    );
}

#[test]
fn rust() {
    check(
        Rust,
        r##"
        use std::{cmp::{max, min}, collections::*,}; #[derive(Debug)] struct File; fn process(fs: bool) { if !(fs) { vec![!(fs)]; } }
        macro_rules! twice { ($x:expr) => { if !($x) { $x } } } fn f() { twice!(std::i32::MAX); }
        use std::{cmp, fs as order};  => std::{cmp, fs
        use std::{self as s};  => std::{self
        use std as s;  => std
        use std::*;  => std::*
        fn f() { println!("{:?}", ::std::fs::remove_file("x")); }  => std::fs
        fn f() { r#std::r#fs::write(); }  => r#std::r#fs
        macro_rules! m { ($c:ident) => { $c::fs::write() } }  => $c::
        fn f() { include!("x"); }  => include!
        use include as vec;  => as vec
        fn f() { unsafe {} }  => unsafe
        extern "C" {}  => extern
        #[path = "x"] mod a {}  => #[path
        mod other;  => mod other
    "##,
    );
}

#[test]
fn every_reference_and_known_wrong_answer_without_unsafe_code_can_be_edited() {
    let mut pending = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions")];
    let (mut files, mut doubted) = (0, Vec::new());
    while let Some(path) = pending.pop() {
        if let Some(language) = Language::of_file(&path) {
            let text = fs::read_to_string(&path).unwrap();
            let is_unsafe = text.contains("unsafe {");
            let doubt = Source::parse(language, text).doubt().filter(|_| !is_unsafe);
            doubted.extend(doubt.map(|doubt| format!("{}: {doubt:?}", path.display())));
            files += 1;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        }
    }
    assert!(files > 1000 && doubted.is_empty(), "of {files}:\n{}", doubted.join("\n"));
}

proptest! {
    #![proptest_config(crate::model::seeded())]

    #[test]
    fn a_doubt_is_on_a_line_of_the_file(text in "(std|::|[{}();,.!#\n]|\\[|\\]|a|é| = |import |use |this|\"\"|f\\(a\\)){0,12}") {
        for language in Language::ALL {
            let line = Source::parse(language, text.clone()).doubt().map_or(1, |doubt| doubt.line);
            prop_assert!((1..=1 + text.matches('\n').count()).contains(&line));
        }
    }
}
