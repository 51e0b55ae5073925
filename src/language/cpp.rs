use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context as _, Result};

use super::standalone::{Call, Standalone, installed, joined};
use super::{
    Backend, Checks, Context, Crash, GLUE, MemoryLimits, Mode, Probe, Recipe, SOLUTION, Tool,
    Toolchain, UNWRITTEN, each_param, refuse_wide_char, toolchain,
};
use crate::model::{Overflow, Signature, Type, Value};
use crate::process::Launch;
use crate::syntax::{self, Source};

pub struct Cpp;

const STANDARDS: [&str; 7] = ["c++26", "c++2c", "c++23", "c++2b", "c++20", "c++2a", "c++17"];

fn spell(ty: &Type) -> String {
    match ty {
        Type::Long => "long long".into(),
        Type::Array(element) | Type::List(element) => format!("vector<{}>", spell(element)),
        scalar => scalar.to_string(),
    }
}

fn glue(source: &Source, signature: &Signature) -> String {
    let params = signature.params.iter().enumerate();
    let fields: String =
        params.map(|(at, param)| format!("{} a{at}; ", spell(&param.ty))).collect();
    let read = each_param(signature, |at, _, _| format!("call.read(a.a{at})"));
    let passed = each_param(signature, |at, _, _| format!("a.a{at}"));
    let call = format!("{}().{}({passed})", syntax::cpp::solution_path(source), signature.name);
    let body = match signature.answer_in {
        Some(at) => format!("{call}; return std::move(a.a{at});"),
        None => format!("return {call};"),
    };
    let handler = format!(
        "void kata_driver::handle(Call& call) {{
    struct Arguments {{ {fields}}};
    call.run<Arguments>([&](Arguments& a) {{ {read}; }}, [](Arguments& a) -> {} {{ {body} }});
}}",
        spell(&signature.answer)
    );
    let undefine = undefine(source, &handler);
    format!("#ifndef KATA_ALONE\n#line 1 \"{GLUE}.cpp\"\n{undefine}{handler}\n#endif\n")
}

/// Contest habits such as `#define int long long` must not reach `code`, which kata wrote.
fn undefine(source: &Source, code: &str) -> String {
    let words: BTreeSet<_> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let macros = syntax::cpp::macros(source).filter(|name| words.contains(name));
    macros.map(|name| format!("#undef {name}\n")).collect()
}

/// A precompiled header is used only under the flags that it was made with.
fn compiler(toolchain: &Toolchain, checks: Checks) -> Launch {
    let common = toolchain
        .command()
        .args(["-w", "-pipe", "-pthread", "-D_GLIBCXX_ASSERTIONS"])
        .env("LC_ALL", "C");
    let overflow = match checks.overflow {
        Overflow::Wrap => "-fwrapv",
        Overflow::Error => "-fsanitize=signed-integer-overflow",
    };
    match checks.mode {
        // The driver has its own handlers for these checks, so nothing is linked for them.
        Mode::Optimised => common.args([
            "-O2",
            "-g1",
            overflow,
            "-fno-optimize-sibling-calls",
            "-fsanitize=bounds,return,integer-divide-by-zero",
        ]),
        Mode::Checked => {
            common.args(["-O0", "-g", "-DKATA_CHECKED", "-fsanitize=address,undefined"])
        }
    }
    .arg("-fno-sanitize-recover=all")
}

fn literal(value: &Value, ty: &Type) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b" .,".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let escaped = |text: &str| text.bytes().map(escape).collect::<String>();
    match (ty.element(), value.as_text()) {
        (Some(element), _) => {
            format!("{}{{{}}}", spell(ty), joined(value, |item| literal(item, element)))
        }
        (_, Some(text)) if *ty == Type::Char => format!("'{}'", escaped(text)),
        (_, Some(text)) => format!("string(\"{}\", {})", escaped(text), text.len()),
        _ => value.to_string(),
    }
}

impl Backend for Cpp {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("CXX", "")),
            names: &["g++", "clang++", "c++"],
            install: "Install a C++ compiler: `apt install g++` or `xcode-select --install`; or set CXX.",
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let about = probe.ask(&["--version"])?;
        let mut flags = probe.flags.clone();
        let standards = STANDARDS.map(|standard| format!("-std={standard}"));
        let accepted =
            |flag: &String| probe.ask(&[flag, "-fsyntax-only", "-xc++", "/dev/null"]).is_ok();
        flags.push(
            standards.into_iter().find(accepted).context("the compiler does not accept C++17")?,
        );
        flags.extend(
            match about.contains("clang") {
                true => ["-ferror-limit=5", "-gdwarf-4", "-fno-color-diagnostics"],
                // Merging look-alike failure paths would blame the wrong line for a crash.
                false => ["-fmax-errors=5", "-fno-crossjumping", "-fno-tree-tail-merge"],
            }
            .map(str::to_owned),
        );
        Ok(Toolchain {
            program: probe.found.clone(),
            version: toolchain::lines::<1>(&about)?[0].to_owned(),
            flags,
            homes: toolchain::prefix(&probe.found).into_iter().collect(),
            ..Default::default()
        })
    }

    fn declaration(&self, signature: &Signature, body: &str) -> String {
        let params = each_param(signature, |_, name, ty| {
            format!("{}{} {name}", spell(ty), if ty.element().is_some() { "&" } else { "" })
        });
        let returns = signature.returns().map_or("void".into(), spell);
        let (name, body) = (&signature.name, textwrap::indent(body, "        "));
        format!(
            "class Solution {{\npublic:\n    {returns} {name}({params}) {{\n{body}\n    }}\n}};"
        )
    }

    fn starter(&self, signature: &Signature) -> String {
        let declaration = self.declaration(signature, &format!("throw logic_error({UNWRITTEN});"));
        let used = ["string", "vector"].into_iter().filter(|header| declaration.contains(header));
        let includes: String = ["stdexcept"]
            .into_iter()
            .chain(used)
            .map(|header| format!("#include <{header}>\n"))
            .collect();
        format!("{includes}\nusing namespace std;\n\n{declaration}")
    }

    fn standalone(&self, source: &Source, call: &Call, toolchain: &Toolchain) -> Standalone {
        let class = syntax::cpp::solution_path(source);
        let invocation = format!("{class}().{}({})", call.signature.name, call.arguments());
        let body = call
            .variables(|name, ty, value| format!("{} {name} = {};", spell(ty), literal(value, ty)))
            + &call.and_print(&invocation, ";", |answer| format!("kata::print({answer})"));
        let main = include_str!("drivers/standalone.cpp")
            .replace("    // CALL\n", &textwrap::indent(&body, "    "));
        let main = main.replace("// UNDEFINE\n", &undefine(source, &main));
        let recipe = Recipe::default()
            .file("solution.cpp", &source.text)
            .file("main.cpp", main)
            .file("fallback/bits/stdc++.h", include_str!("drivers/standard_library.hpp"))
            .step(
                toolchain.command().args(
                    "-w -g -pthread -D_GLIBCXX_ASSERTIONS -idirafter fallback main.cpp -o program"
                        .split(' '),
                ),
            );
        Standalone {
            recipe,
            debugger: vec![installed(&["gdb", "lldb"]), format!("{}/program", call.folder)],
        }
    }

    fn driver(&self, toolchain: &Toolchain, checks: Checks) -> Recipe {
        // Without `-c`, linker flags in `CXX` or in a wrapper would make the header's step link.
        let compiler = compiler(toolchain, checks).args(["-idirafter", "fallback", "-c"]);
        Recipe::default()
            .file("driver.hpp", include_str!("drivers/driver.hpp"))
            .file("driver.cpp", include_str!("drivers/driver.cpp"))
            .file("prelude.hpp", include_str!("drivers/prelude.hpp"))
            .file("fallback/bits/stdc++.h", include_str!("drivers/standard_library.hpp"))
            .step(compiler.clone().args(["-xc++-header", "prelude.hpp", "-o", "prelude.hpp.gch"]))
            .step(compiler.args(["-fno-sanitize=all", "driver.cpp"]))
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let file = format!("{SOLUTION}.cpp");
        let compile = compiler(context.toolchain, context.checks)
            .args(["-idirafter".as_ref(), context.driver.join("fallback").as_os_str()])
            .args(["-include".as_ref(), context.driver.join("prelude.hpp").as_os_str()])
            .arg(&file);
        let link = match context.checks.mode {
            Mode::Optimised => context.toolchain.command().arg("-pthread"),
            Mode::Checked => compiler(context.toolchain, context.checks),
        };
        Recipe {
            alone: Some(compile.clone().args(["-DKATA_ALONE", "-fsyntax-only"])),
            ..Recipe::default()
                .file(file, format!("{}\n\n{}", source.text, glue(source, context.signature)))
                .step(compile.args(["-c", "-o", "program.o"]))
                .step(
                    link.arg("program.o")
                        .arg(context.driver.join("driver.o"))
                        .args(["-o", "program"]),
                )
        }
    }

    fn launch(&self, built: &Path, _: &Context, _: MemoryLimits) -> Launch {
        // Nobody frees on LeetCode, so leaks are not faults.
        Launch::new(built.join("program"))
            .env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0:print_summary=0")
            .env("UBSAN_OPTIONS", "print_summary=0")
    }

    fn can_run_before_ready(&self) -> bool {
        true
    }

    fn tidy(&self, output: &str) -> String {
        // Notes and include chains inside the standard library bury the error itself.
        let mut ours = true;
        let kept = output.lines().filter(|line| {
            let continues = line.starts_with(' ') && !line.trim_start().starts_with("from ");
            if !continues {
                ours = line.contains(SOLUTION) && !line.contains("included from")
                    || line.contains("error");
            }
            ours && !line.contains("KATA_ALONE")
        });
        kept.collect::<Vec<_>>().join("\n")
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        let said = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
        Some(Crash::Other(
            if said(&["< this->size()' failed", "<= size()' failed", "out of bounds"]) {
                "index out of range"
            } else if said(&["empty()' failed", "empty() failed"]) {
                "an element was taken from an empty container"
            } else if said(&[
                "free():",
                "malloc():",
                "corrupted",
                "double free",
                "stack smashing",
                "munmap_chunk",
            ]) {
                "memory was corrupted, most likely by a write out of range"
            } else if said(&["AddressSanitizer", ": runtime error: "]) {
                "a run-time check failed; its report is above"
            } else {
                return None;
            },
        ))
    }

    fn is_noise(&self, line: &str) -> bool {
        ["Shadow bytes", "  0x0", "=>0x0"].iter().any(|start| line.starts_with(start))
            || line.starts_with("    #")
                && [GLUE, "driver.", "__libc_start", " _start "]
                    .iter()
                    .any(|name| line.contains(name))
    }

    fn locate(&self, built: &Path, addresses: &str) -> Option<Launch> {
        let addr2line = Launch::new(which::which("addr2line").ok()?).args(["-i", "-s", "-e"]);
        let addresses = addresses.split(' ').filter(|word| word.starts_with("0x"));
        Some(addr2line.arg(built.join("program")).args(addresses))
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\x7f', "a C++ char holds one byte")
    }
}
