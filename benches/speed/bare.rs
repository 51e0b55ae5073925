//! The baseline: a toolchain alone, on the same solution with a minimal `main`.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Bench, reference, timed};

/// The problem's own cases are n=1 to 9, and have this many boards between them.
pub const CASES: usize = 9;
const BOARDS: &str = "501";

pub struct Language {
    pub id: &'static str,
    pub title: &'static str,
    pub ending: &'static str,
    pub comment: &'static str,
    /// What goes before and after the solution to make it a program that counts the boards.
    around: [&'static str; 2],
    /// The commands that build and run `Main.ENDING`, given the toolchain's program.
    steps: fn(&Bench, &Path) -> Vec<Command>,
}

pub const RUST: Language = Language {
    id: "rust",
    title: "Rust",
    ending: "rs",
    comment: "//",
    around: [
        "struct Solution;",
        r#"fn main() {
            let boards = |n| Solution::solve_n_queens(std::hint::black_box(n)).len();
            println!("{}", (1..=9).map(boards).sum::<usize>());
        }"#,
    ],
    steps: |bench, rustc| native(bench, rustc, &["--edition=2021", "-O", "Main.rs"]),
};

pub const CPP: Language = Language {
    id: "cpp",
    title: "C++",
    ending: "cpp",
    comment: "//",
    around: [
        "#include <bits/stdc++.h>\nusing namespace std;",
        r#"int main() {
            size_t boards = 0;
            for (int n = 1; n <= 9; ++n) boards += Solution().solveNQueens(n).size();
            printf("%zu\n", boards);
        }"#,
    ],
    steps: |bench, cxx| native(bench, cxx, &[newest_standard(bench, cxx), "-O2", "Main.cpp"]),
};

pub const JAVA: Language = Language {
    id: "java",
    title: "Java",
    ending: "java",
    comment: "//",
    around: [
        "import java.util.*; import java.util.function.*; import java.util.stream.*;",
        "public class Main {
            public static void main(String[] args) {
                int boards = 0;
                for (int n = 1; n <= 9; n++) boards += new Solution().solveNQueens(n).size();
                System.out.println(boards);
            }
        }",
    ],
    steps: |bench, javac| {
        let run = bench.command(&javac.with_file_name("java"), &["-cp", ".", "Main"]);
        vec![bench.command(javac, &["Main.java"]), run]
    },
};

pub const JAVASCRIPT: Language = Language {
    id: "javascript",
    title: "JavaScript",
    ending: "js",
    comment: "//",
    around: [
        "",
        "let total = 0;
        for (let n = 1; n <= 9; n++) total += solveNQueens(n).length;
        console.log(String(total));",
    ],
    steps: |bench, node| vec![bench.command(node, &["Main.js"])],
};

pub const PYTHON: Language = Language {
    id: "python",
    title: "Python",
    ending: "py",
    comment: "#",
    around: [
        "from typing import *\nfrom collections import *\nfrom itertools import *\n\
         from functools import *\nfrom heapq import *\nfrom bisect import *\nfrom math import *",
        "print(sum(len(Solution().solveNQueens(n)) for n in range(1, 10)))",
    ],
    steps: |bench, python| vec![bench.command(python, &["Main.py"])],
};

pub const GO: Language = Language {
    id: "go",
    title: "Go",
    ending: "go",
    comment: "//",
    around: [
        "package main\nimport \"strings\"\nimport \"fmt\"",
        "func main() {
            boards := 0
            for n := 1; n <= 9; n++ { boards += len(solveNQueens(n)) }
            fmt.Println(boards)
        }",
    ],
    steps: |bench, go| {
        // Go caches by content too, so its file is edited as kata's is.
        let text = std::fs::read_to_string(bench.path("Main.go")).expect("it was written");
        bench.write("Main.go", &format!("{text}\n// edit"));
        let build = bench.command(go, &["build", "-o", "bare", "Main.go"]);
        vec![build, bench.command(&bench.path("bare"), &[])]
    },
};

pub const TYPESCRIPT: Language = Language {
    id: "typescript",
    title: "TypeScript",
    ending: "ts",
    around: ["declare const console: any;", JAVASCRIPT.around[1]],
    steps: |bench, node| {
        let tsc = std::env::var("KATA_LIBRARIES")
            .map_or("tsc".into(), |root| root + "/node-1/node_modules/.bin/tsc");
        let flags = ["--target", "es2022", "--lib", "esnext", "--skipLibCheck", "Main.ts"];
        vec![bench.command(Path::new(&tsc), &flags), bench.command(node, &["Main.js"])]
    },
    ..JAVASCRIPT
};

fn native(bench: &Bench, compiler: &Path, args: &[&str]) -> Vec<Command> {
    let mut build = bench.command(compiler, args);
    build.args(["-o", "bare"]);
    vec![build, bench.command(&bench.path("bare"), &[])]
}

/// The one that kata picks, so that both sides compile the same library.
fn newest_standard(bench: &Bench, cxx: &Path) -> &'static str {
    let accepted = |flag: &&str| {
        let trial = bench.command(cxx, &[flag, "-fsyntax-only", "-xc++", "/dev/null"]);
        timed(trial).output.status.success()
    };
    let flags =
        ["-std=c++26", "-std=c++2c", "-std=c++23", "-std=c++2b", "-std=c++20", "-std=c++2a"];
    flags.into_iter().find(accepted).unwrap_or("-std=c++17")
}

pub struct Bare<'a> {
    bench: &'a Bench,
    language: &'a Language,
    program: PathBuf,
    pub solution: String,
}

impl<'a> Bare<'a> {
    /// `None` if the toolchain is missing. Finding it also warms kata's cache for the language.
    pub fn new(bench: &'a Bench, language: &'a Language) -> Option<Self> {
        let program = bench.toolchain(language.id)?;
        let solution = reference(&format!("conflict_sets.{}", language.ending));
        let [before, after] = language.around;
        bench.write(&format!("Main.{}", language.ending), &[before, &solution, after].join("\n"));
        Some(Self { bench, language, program, solution })
    }

    /// One build and one run.
    pub fn seconds(&self) -> f64 {
        let steps = (self.language.steps)(self.bench, &self.program);
        let runs: Vec<_> = steps.into_iter().map(timed).collect();
        for output in runs.iter().map(|run| &run.output) {
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
        let printed = &runs.last().expect("there is a step").output.stdout;
        assert_eq!(String::from_utf8_lossy(printed).trim(), BOARDS);
        runs.iter().map(|run| run.seconds).sum()
    }
}
