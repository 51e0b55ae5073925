use std::path::{Path, PathBuf};

use anyhow::Result;

use super::standalone::{Call, Standalone, installed, joined};
use super::{
    Backend, Checks, Context, Crash, GLUE, MemoryLimits, Mode, Probe, Recipe, SOLUTION, Tool,
    Toolchain, UNWRITTEN, each_param, toolchain,
};
use crate::model::{Signature, Type, Value, snake_case};
use crate::process::Launch;
use crate::syntax::{self, Source};

pub struct Rust;

fn spell(ty: &Type) -> String {
    match ty {
        Type::Int => "i32".into(),
        Type::Long => "i64".into(),
        Type::Double => "f64".into(),
        Type::Bool => "bool".into(),
        Type::Char => "char".into(),
        Type::String => "String".into(),
        Type::Array(element) | Type::List(element) => format!("Vec<{}>", spell(element)),
    }
}

/// LeetCode lends every list to a function that returns nothing.
fn is_lent(signature: &Signature, ty: &Type) -> bool {
    signature.answer_in.is_some() && ty.element().is_some()
}

fn glue(signature: &Signature) -> String {
    let read = each_param(signature, |_, _, ty| format!("input.read::<{}>()", spell(ty)));
    let passed = each_param(signature, |at, _, ty| match ty {
        _ if signature.answer_in == Some(at) => format!("&mut a.{at}"),
        _ if is_lent(signature, ty) => format!("::kata_driver::Lend::lend(&mut a.{at})"),
        _ => format!("a.{at}"),
    });
    let held = signature.answer_in.map_or(String::new(), |at| format!("; a.{at}"));
    let comma = if signature.params.len() == 1 { "," } else { "" };
    format!(
        "pub fn kata_call(call: &mut ::kata_driver::Call) {{
            call.run(|input| ({read}{comma}), |mut a| -> {} {{ Solution::{}({passed}){held} }})
        }}",
        spell(&signature.answer),
        snake_case(&signature.name),
    )
}

fn with_solution_type(source: &Source) -> String {
    let declared = syntax::rust::declares_solution(source);
    format!("{}{}", source.text, if declared { "" } else { "\npub struct Solution;" })
}

/// Edition 2024 would reject a function called `gen`; only it has let chains.
fn edition(source: &Source) -> &'static str {
    if syntax::rust::has_let_chains(source) { "--edition=2024" } else { "--edition=2021" }
}

fn literal(value: &Value, ty: &Type) -> String {
    match (ty.element(), value.as_text()) {
        (Some(element), _) => format!("vec![{}]", joined(value, |item| literal(item, element))),
        (_, Some(text)) if *ty == Type::Char => format!("'{}'", text.escape_default()),
        (_, Some(text)) => format!("{text:?}.to_string()"),
        _ => value.to_string(),
    }
}

impl Backend for Rust {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("RUSTC", "")),
            names: &["rustc"],
            install: "Install Rust from https://rustup.rs, or set RUSTC.",
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let paths = probe.ask(&["--print", "sysroot", "--print", "target-libdir"])?;
        let [sysroot, libraries] = toolchain::lines(&paths)?;
        let version = toolchain::lines::<1>(&probe.ask(&["--version"])?)?[0].to_owned();
        let real = Path::new(sysroot).join("bin/rustc");
        let is_proxy = probe.found.with_file_name("rustup").exists() && real.exists();

        let mut flags = probe.flags.clone();
        // Otherwise endless recursion can become an endless loop, and pass for a slow solution.
        let keep_calls = "-Cllvm-args=-opt-disable=tailcallelim";
        if probe.ask(&[keep_calls, "--print", "target-cpus"]).is_ok() {
            flags.push(keep_calls.into());
        }
        let shared_std = |file: std::fs::DirEntry| {
            let name = file.file_name().to_string_lossy().into_owned();
            name.starts_with("libstd-") && name.ends_with(std::env::consts::DLL_SUFFIX)
        };
        // Linking the standard library in takes a fifth of the whole build.
        if std::fs::read_dir(libraries).is_ok_and(|files| files.flatten().any(shared_std)) {
            flags.push("-Cprefer-dynamic".into());
            let rpath = ["-Xlinker", "-rpath", "-Xlinker", libraries];
            flags.extend(rpath.map(|word| format!("-Clink-arg={word}")));
        }
        let linker = which::which("cc").ok().and_then(|cc| toolchain::prefix(&cc));
        let program = if is_proxy { real } else { probe.found.clone() };
        Ok(Toolchain {
            program,
            version,
            flags,
            homes: [PathBuf::from(sysroot)].into_iter().chain(linker).collect(),
            ..Default::default()
        })
    }

    fn function_name(&self, name: &str) -> String {
        snake_case(name)
    }

    fn declaration(&self, signature: &Signature, body: &str) -> String {
        let params = each_param(signature, |_, name, ty| {
            let borrow = if is_lent(signature, ty) { "&mut " } else { "" };
            format!("{}: {borrow}{}", snake_case(name), spell(ty))
        });
        let returns = signature.returns().map_or(String::new(), |ty| format!(" -> {}", spell(ty)));
        let (name, body) = (snake_case(&signature.name), textwrap::indent(body, "        "));
        let mut header = format!("    pub fn {name}({params}){returns} {{");
        if header.len() > 80 {
            let params = params.replace(", ", ",\n        ");
            header = format!("    pub fn {name}(\n        {params},\n    ){returns} {{");
        }
        format!("impl Solution {{\n{header}\n{body}\n    }}\n}}")
    }

    fn starter(&self, signature: &Signature) -> String {
        let declaration = self.declaration(signature, &format!("todo!({UNWRITTEN})"));
        format!(
            "#[allow(unused_variables, clippy::ptr_arg)]\n{declaration}\n\n\
             // For your editor. Leave these out when you paste into LeetCode.\n\
             pub struct Solution;\n\nfn main() {{\n    let _ = Solution::{};\n}}",
            snake_case(&signature.name)
        )
    }

    fn standalone(&self, source: &Source, call: &Call, toolchain: &Toolchain) -> Standalone {
        let signature = call.signature;
        let variables = call.variables(|name, ty, value| {
            format!("let mut {name}: {} = {};", spell(ty), literal(value, ty))
        });
        let passed = each_param(signature, |_, name, ty| {
            format!("{}{name}", if is_lent(signature, ty) { "&mut " } else { "" })
        });
        let invocation = format!("Solution::{}({passed})", snake_case(&signature.name));
        let body = variables
            + &call.and_print(&invocation, ";", |answer| format!("println!(\"{{:?}}\", {answer})"));
        let solution = format!(
            "{}\n\npub fn run_case() {{\n{}}}\n",
            with_solution_type(source),
            textwrap::indent(&body, "    ")
        );
        let recipe = Recipe::default()
            .file("solution.rs", solution)
            .file("program.rs", "mod solution;\n\npub struct Solution;\n\nfn main() {\n    solution::run_case();\n}\n")
            .step(Launch::new(&toolchain.program).args([edition(source), "--cap-lints=allow", "-g", "program.rs"]));
        let debugger = if installed(&["gdb", "lldb"]) == "gdb" {
            ["rust-gdb", "gdb"]
        } else {
            ["rust-lldb", "lldb"]
        };
        Standalone {
            recipe,
            debugger: vec![installed(&debugger), format!("{}/program", call.folder)],
        }
    }

    fn driver(&self, toolchain: &Toolchain, _: Checks) -> Recipe {
        let rustc = toolchain.command().args(["--edition=2021", "--cap-lints=allow"]);
        Recipe::default()
            .file("kata_driver.rs", include_str!("drivers/driver.rs"))
            .step(rustc.clone().args(["-O", "--crate-type=rlib", "kata_driver.rs"]))
            // A broken linker must show here, where it cannot be taken for a compile error.
            .file("links.rs", "fn main() {}")
            .step(rustc.args(["-Cstrip=symbols", "links.rs"]))
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let mut text = source.text.clone();
        // With a brace unclosed, the compiler would quote whatever came after it.
        if syntax::rust::braces_are_balanced(source) {
            text = format!(
                "{}\n#[cfg(not(alone))] include!(\"{GLUE}.rs\");",
                with_solution_type(source)
            );
        }
        let rustc = (context.toolchain.command())
            .args([edition(source), "--cap-lints=allow"])
            .args(["--color=never", "-Ccodegen-units=1", "--extern"])
            .arg(format!("kata_driver={}/libkata_driver.rlib", context.driver.display()));
        let flags = match context.checks.mode {
            Mode::Optimised => ["-O", "-Coverflow-checks=off"],
            Mode::Checked => ["-g", "-Coverflow-checks=on"],
        };
        let root = format!(
            "pub struct Solution;
            mod {SOLUTION};
            fn main() {{ #[cfg(not(alone))] kata_driver::serve({SOLUTION}::kata_call) }}"
        );
        Recipe {
            alone: Some(rustc.clone().args(["--cfg=alone", "--emit=metadata", "program.rs"])),
            ..Recipe::default()
                .file("program.rs", root)
                .file(format!("{SOLUTION}.rs"), text)
                .file(format!("{GLUE}.rs"), glue(context.signature))
                .step(rustc.args(flags).arg("program.rs"))
        }
    }

    fn launch(&self, built: &Path, _: &Context, _: MemoryLimits) -> Launch {
        Launch::new(built.join("program"))
    }

    fn can_run_before_ready(&self) -> bool {
        true
    }

    fn tidy(&self, output: &str) -> String {
        let closing = ["error: aborting due to", "For more information about", "Some errors have"];
        let kept =
            output.lines().filter(|line| !closing.iter().any(|start| line.starts_with(start)));
        kept.collect::<Vec<_>>().join("\n").replace(&format!("{SOLUTION}::"), "")
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        if stderr.contains("has overflowed its stack") {
            return Some(Crash::StackOverflow);
        }
        stderr.contains("memory allocation of").then_some(Crash::OutOfMemory)
    }
}
