use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};

use super::standalone::{Call, Standalone, joined};
use super::{
    Backend, Checks, Context, GLUE, MemoryLimits, Mode, Probe, Recipe, SOLUTION, Tool, Toolchain,
    UNWRITTEN, each_param, refuse_wide_char,
};
use crate::model::files::MIB;
use crate::model::{Signature, Type, Value};
use crate::process::Launch;
use crate::syntax::{self, Source};

pub struct Java;

/// Put in front of the first line, so that no line moves.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
const QUICK_JVM: [&str; 4] =
    ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable"];
const YOUNG_GENERATION: u64 = 32 * MIB;
/// The JIT compiler's and the collector's own memory.
const JVM_WORKSPACE: u64 = 96 * MIB;

fn spell(ty: &Type, boxed: bool) -> String {
    let (primitive, class) = match ty {
        Type::Int => ("int", "Integer"),
        Type::Long => ("long", "Long"),
        Type::Double => ("double", "Double"),
        Type::Bool => ("boolean", "Boolean"),
        Type::Char => ("char", "Character"),
        Type::String => ("String", "String"),
        Type::Array(element) => return format!("{}[]", spell(element, false)),
        Type::List(element) => return format!("List<{}>", spell(element, true)),
    };
    if boxed { class } else { primitive }.to_owned()
}

fn glue(source: &Source, signature: &Signature) -> String {
    let types = each_param(signature, |_, _, ty| format!("\"{ty}\""));
    let passed = each_param(signature, |at, _, ty| format!("({}) a[{at}]", spell(ty, false)));
    let call = format!("{}.{}({passed})", syntax::java::new_solution(source), signature.name);
    let body = match signature.answer_in {
        Some(at) => format!("{call}; return a[{at}];"),
        None => format!("{} answer = {call}; return answer;", spell(&signature.answer, false)),
    };
    format!(
        "import java.util.List;
        class {GLUE} extends KataDriver {{
            Object call(Object[] a) throws Throwable {{ {body} }}
            public static void main(String[] args) {{ new {GLUE}().serve(args, new String[] {{{types}}}); }}
        }}"
    )
}

fn javac(toolchain: &Toolchain) -> Launch {
    let jvm = QUICK_JVM.iter().chain(&[
        "-XX:TieredStopAtLevel=1",
        "-Duser.language=en",
        "-Dfile.encoding=UTF-8",
    ]);
    (toolchain.command().args(jvm.map(|flag| format!("-J{flag}"))))
        .args(["-encoding", "UTF-8", "-g", "-proc:none", "-nowarn", "-Xmaxerrs", "10", "-d", "."])
        // The default way to join strings costs tens of milliseconds at its first use.
        .arg("-XDstringConcat=inline")
}

fn with_imports(source: &Source) -> String {
    format!("{IMPORTS}{}", syntax::java::in_any_file(source))
}

/// A type without its type arguments.
fn raw(ty: &str) -> String {
    match ty.split_once('<').zip(ty.rsplit_once('>')) {
        Some(((name, _), (_, brackets))) => format!("{name}{brackets}"),
        None => ty.to_owned(),
    }
}

fn literal(value: &Value, ty: &Type) -> String {
    let items = |element| joined(value, |item| literal(item, element));
    match ty {
        // An array of a generic type must be made raw.
        Type::Array(element) => format!("new {} {{{}}}", raw(&spell(ty, false)), items(element)),
        Type::List(element) => {
            format!("new ArrayList<>(List.<{}>of({}))", spell(element, true), items(element))
        }
        Type::Long => format!("{value}L"),
        Type::Char => format!("{value}.charAt(0)"),
        _ => value.to_string(),
    }
}

impl Backend for Java {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("JAVA_HOME", "/bin/javac")),
            names: &["javac"],
            install: "Install a JDK, 11 or newer: `apt install default-jdk` or `brew install openjdk`; or set JAVA_HOME.",
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let settings = probe.ask(&["-J-XshowSettings:properties", "-version"])?;
        let setting = |name: &str| {
            let value = settings
                .lines()
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
            value.with_context(|| format!("javac did not report its {name}"))
        };
        let home = PathBuf::from(setting("java.home")?);
        Ok(Toolchain {
            program: home.join("bin/javac"),
            version: format!("JDK {}", setting("java.version")?),
            homes: vec![home],
            ..Default::default()
        })
    }

    fn declaration(&self, signature: &Signature, body: &str) -> String {
        let params = each_param(signature, |_, name, ty| format!("{} {name}", spell(ty, false)));
        let returns = signature.returns().map_or("void".into(), |ty| spell(ty, false));
        let (name, body) = (&signature.name, textwrap::indent(body, "        "));
        format!("class Solution {{\n    public {returns} {name}({params}) {{\n{body}\n    }}\n}}")
    }

    fn starter(&self, signature: &Signature) -> String {
        let declaration = self.declaration(
            signature,
            &format!("throw new UnsupportedOperationException({UNWRITTEN});"),
        );
        format!(
            "{}{declaration}",
            if declaration.contains("List<") { "import java.util.*;\n\n" } else { "" }
        )
    }

    fn standalone(&self, source: &Source, call: &Call, toolchain: &Toolchain) -> Standalone {
        let solution = syntax::java::new_solution(source);
        let invocation = format!("{solution}.{}({})", call.signature.name, call.arguments());
        let body = call.variables(|name, ty, value| format!("{} {name} = {};", spell(ty, false), literal(value, ty)))
            + &call.and_print(&invocation, ";", |answer| format!("System.out.println(Arrays.deepToString(new Object[] {{{answer}}}).replaceAll(\"^.|.$\", \"\"))"));
        let body = textwrap::indent(&body, "        ");
        let main = format!(
            "import java.util.*;\n\nclass RunCase {{\n    public static void main(String[] commandLine) throws Throwable {{\n{body}    }}\n}}\n"
        );
        let recipe = Recipe::default()
            .file("Solution.java", with_imports(source))
            .file("RunCase.java", main);
        let debugger = ["jdb", "-sourcepath", call.folder, "-classpath", call.folder, "RunCase"]
            .map(str::to_owned)
            .into();
        Standalone {
            recipe: recipe.step(javac(toolchain).args(["Solution.java", "RunCase.java"])),
            debugger,
        }
    }

    fn driver(&self, toolchain: &Toolchain, _: Checks) -> Recipe {
        // Compiling the driver also archives javac's own classes, for a faster start next time.
        let archiving = javac(toolchain).arg("-J-XX:ArchiveClassesAtExit=javac.jsa");
        Recipe::default()
            .file("KataDriver.java", include_str!("drivers/KataDriver.java"))
            .step(javac(toolchain).args(["-cp", ".", "KataDriver.java"]))
            .optional_step(archiving.args(["-cp", ".", "KataDriver.java"]))
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let (solution, glue_file) = (format!("{SOLUTION}.java"), format!("{GLUE}.java"));
        let alone = javac(context.toolchain)
            .arg(format!("-J-XX:SharedArchiveFile={}/javac.jsa", context.driver.display()))
            .args(["-implicit:none", "-sourcepath", "nowhere", "-cp"])
            .arg(context.driver)
            .arg(&solution);
        Recipe {
            alone: Some(alone.clone()),
            ..Recipe::default()
                .file(solution, with_imports(source))
                .file(&glue_file, glue(source, context.signature))
                .step(alone.arg(&glue_file))
        }
    }

    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch {
        let checks: &[&str] = if context.checks.mode == Mode::Checked { &["-ea"] } else { &[] };
        (Launch::new(context.toolchain.program.with_file_name("java")).args(QUICK_JVM).args(checks))
            .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"])
            .args(["-Djava.io.tmpdir=.", "-XX:-OmitStackTraceInFastThrow"])
            .arg(format!("-Xmn{YOUNG_GENERATION}"))
            .arg(format!("-Xmx{}", limits.memory + YOUNG_GENERATION))
            .args(["-cp", &format!("{}:{}", built.display(), context.driver.display()), GLUE])
            // Unwinding an overflow takes many times the stack's size, so the stack is kept small.
            .arg(limits.stack.min(32 * MIB).to_string())
    }

    fn overhead(&self, _: MemoryLimits) -> u64 {
        YOUNG_GENERATION + JVM_WORKSPACE
    }

    fn tidy(&self, output: &str) -> String {
        let mut after_first_line = false;
        let lines = output
            .lines()
            .filter(|line| !line.starts_with("Picked up ") && !line.starts_with("Note: "));
        let lines = lines.map(|line| {
            // The caret under the first line moves left with it.
            let shifted = std::mem::replace(&mut after_first_line, line.starts_with(IMPORTS));
            if shifted || after_first_line {
                line.get(IMPORTS.len()..).unwrap_or(line)
            } else {
                line
            }
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\u{ffff}', "a Java char holds 16 bits")
    }
}
