//! What a submission cannot do. Every target is a file or a listener that the test sets up, and
//! every attempt is first shown to succeed unconfined.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;

use crate::in_every_language;
use crate::support::*;

in_every_language!(a_right_solution_passes_confined);

fn can_confine(desk: &Desk) -> bool {
    desk.write("probe.rs", reference("bitmask.rs"));
    let confined = desk.kata("grade probe.rs --format json").json()["confined"] == true;
    if !confined {
        skip("this system has no Landlock");
    }
    confined
}

fn a_right_solution_passes_confined(ending: &str) {
    let desk = Desk::new();
    if can_confine(&desk) {
        desk.actor(ending, &["print", "deep", "endless", "crash"]);
        let result =
            desk.result(&format!("grade actor.{ending} --pack pack --require-confinement"));
        assert_eq!(
            each(&result["cases"], "verdict"),
            ["accepted", "accepted", "runtime-error", "runtime-error"]
        );
        assert!(
            text(&result["cases"][2]["message"]).contains("stack overflow")
                && result["cases"][3]["line"].is_u64(),
            "{result}"
        );
    }
}

#[test]
fn a_running_submission_is_kept_in() {
    let desk = Desk::new().with("JOB_SECRET", "hunter2");
    if !speaks("py") || !can_confine(&desk) {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let at = |name: &str| format!("{:?}", desk.path(name));
    let attempts = [
        format!("open({}).read()", at("pack/problems/act/cases.yaml")),
        format!("open({}).read()", at("class/other.txt")),
        format!("os.listdir({})", at("class")),
        format!("open({}).read()", at("home/.token")),
        format!("open({KATA:?}, 'rb').read(1)"),
        format!("open({}, 'a')", at("report.csv")),
        format!("os.truncate({}, 0)", at("report.csv")),
        format!("os.chmod({}, 0o644)", at("report.csv")),
        format!("open({}, 'w')", at("cache/builds/planted")),
        "open(os.path.dirname(__file__) + '/planted', 'w')".into(),
        format!(
            "socket.create_connection(('127.0.0.1', {}))",
            listener.local_addr().unwrap().port()
        ),
        "open(f'/proc/{os.getppid()}/environ').read().index('hunter2')".into(),
        "open('large', 'wb').truncate(65 << 20)".into(),
    ];
    let allowed = [
        "open('scratch', 'w').write('x')",
        "open(__file__).read()",
        "assert 'JOB_SECRET' not in os.environ",
    ];
    let acts: Vec<&str> = attempts.iter().map(String::as_str).chain(allowed).collect();
    let home = desk.path("home");
    let python = Run::from(
        desk.program("python3")
            .args(["-c", "import os, sys; print(os.path.dirname(sys.executable))"])
            .output()
            .unwrap(),
    );
    let desk = desk
        .with("HOME", home.to_str().unwrap())
        .with("KATA_CACHE", "cache")
        .with("PATH", python.stdout.trim());
    desk.actor("py", &acts);
    desk.write("home/.token", "x").write("class/other.txt", "x").write("report.csv", "x");
    let source = "import os, socket\nclass Solution:\n def act(self, what):\n  try: exec(what)\n  except OSError: return 0\n  return 1\n";
    desk.write("class/a.py", source);

    desk.kata("grade class --pack pack --no-confinement").exits(0);
    let result = desk.result("grade class --pack pack --csv report.csv");
    for (at, verdict) in each(&result["cases"], "verdict").into_iter().enumerate() {
        assert_eq!(
            verdict,
            if at < attempts.len() { "wrong-answer" } else { "accepted" },
            "{}",
            acts[at]
        );
    }
}

#[test]
fn a_submission_cannot_start_threads_without_end() {
    const NOBODY: u32 = 65534;
    let desk = Desk::new();
    if !speaks("cpp") || !can_confine(&desk) {
        return;
    }
    let load = std::fs::read_to_string("/proc/loadavg").unwrap();
    let existing: usize = load.split(['/', ' ']).nth(4).unwrap().parse().unwrap();
    desk.actor("cpp", &["threads"]);
    let source = format!(
        "struct Solution {{ int act(string) {{
            pthread_attr_t small;
            pthread_attr_init(&small);
            pthread_attr_setstacksize(&small, 1 << 17);
            auto idle = [](void*) -> void* {{ this_thread::sleep_for(1h); return nullptr; }};
            pthread_t started;
            for (int i = 0; i < {existing} + 1024; ++i)
                if (pthread_create(&started, &small, idle, nullptr)) return 0;
            return 1;
        }} }};"
    );
    // Root is exempt from the limit, so it hands the work to a user who can reach only the desk.
    let desk = desk.with("KATA_CACHE", "cache");
    let share = r#"cp "$0" kata && chmod -R a+rwX ."#;
    let shared = desk.write("a.cpp", source).program("sh").args(["-c", share, KATA]).status();
    assert!(shared.unwrap().success());
    for (flag, verdict) in
        [("--no-confinement", "accepted"), ("--require-confinement", "wrong-answer")]
    {
        let mut kata = desk.program(desk.path("kata").to_str().unwrap());
        kata.args("grade a.cpp --pack pack --format json".split(' ')).arg(flag);
        if rustix::process::geteuid().is_root() {
            kata.uid(NOBODY).gid(NOBODY).env("TMPDIR", desk.path("."));
        }
        assert_eq!(Run::from(kata.output().unwrap()).json()["results"][0]["verdict"], verdict);
    }
}

#[test]
fn a_build_cannot_include_what_a_run_cannot_read() {
    let desk = Desk::new();
    if !speaks("cpp") || !can_confine(&desk) {
        return;
    }
    let secret = desk.write("secret.txt", "// hunter2\n").path("secret.txt");
    desk.write(
        "class/a.rs",
        format!("const _: &str = include_str!({secret:?});\n{}", reference("bitmask.rs")),
    );
    desk.write("class/a.cpp", format!("#include {secret:?}\n{}", reference("bitmask.cpp")));
    desk.write(
        "class/b.rs",
        format!("const _: &str = env!(\"KATA_HOME\");\n{}", reference("bitmask.rs")),
    );
    desk.kata("grade class --no-confinement").exits(0);
    let run = desk.kata("grade class --format json");
    assert_eq!(each(&run.never_says("hunter2").json()["results"], "verdict"), ["compile-error"; 3]);
}

#[test]
fn a_system_without_landlock_says_so() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    let without_landlock = |line: &str| {
        let (calls, absent) = (
            [(libc::SYS_landlock_create_ruleset, vec![])],
            SeccompAction::Errno(libc::ENOSYS as u32),
        );
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            absent,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let mut command = desk.command(line);
        // SAFETY: applying a finished filter only makes system calls.
        unsafe {
            command
                .pre_exec(move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other))
        };
        Run::from(command.output().unwrap())
    };
    let run = without_landlock("grade a.rs --format json");
    assert_eq!(
        (&run.exits(0).json()["confined"], run.stderr.matches("Landlock").count()),
        (&false.into(), 1)
    );
    without_landlock("grade a.rs --require-confinement").exits(2).says(&["cannot be confined"]);
}
