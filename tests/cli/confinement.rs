//! What a submission cannot do. Every target is a file or a listener that the test sets up, and
//! every attempt is first tried unconfined.

use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;

use crate::in_every_language;
use crate::support::*;
use crate::unconfined::without_landlock;

in_every_language!(a_right_solution_passes_confined);

pub fn can_confine(desk: &Desk) -> bool {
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

const TRIES: &str = "import ctypes, fcntl, os, resource, socket, subprocess, sys, threading
def c(name, *arguments):
    result = getattr(ctypes.CDLL(None), name)(*arguments)
    if result < 0: raise OSError()
    return result
class Solution:
    def act(self, what):
        try: exec(what)
        except (OSError, subprocess.SubprocessError): return 0
        return 1
";

fn scopes_signals() -> bool {
    let release = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
    let version: Vec<u32> = release.split(['.', '-']).take(2).flat_map(str::parse).collect();
    version >= vec![6, 12]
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
        format!("os.rename({0}, {0})", at("class/other.txt")),
        format!("os.utime({})", at("report.csv")),
        format!("os.chown({}, -1, -1)", at("report.csv")),
        "os.fchmod(os.open(__file__, 0), 0o644)".into(),
        "fcntl.flock(os.open(__file__, 0), fcntl.LOCK_SH)".into(),
        "fcntl.lockf(os.open(__file__, 0), fcntl.LOCK_SH)".into(),
        "os.mkdir('folder')".into(),
        "os.memfd_create('unseen')".into(),
        "os.setpriority(os.PRIO_PROCESS, 0, os.getpriority(os.PRIO_PROCESS, 0))".into(),
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE)".into(),
        "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)".into(),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {})", at("inbox")),
        "subprocess.run([sys.executable, '-c', ''], start_new_session=True)".into(),
        "c('shmctl', c('shmget', 0, 4096, 0o600), 0, None)".into(),
        "c('msgctl', c('msgget', 0, 0o600), 0, None)".into(),
        "c('semctl', c('semget', 0, 1, 0o600), 0, 0)".into(),
    ];
    // A file system, a container or an older kernel may refuse these to anyone, or allow them to all.
    let mut doubtful = vec![
        format!("os.setxattr({}, 'user.a', b'')", at("report.csv")),
        "f = os.open(__file__, 0); fcntl.ioctl(f, 0x40086602, fcntl.ioctl(f, 0x80086601, bytes(8)))".into(),
        "name = b'/kata-test-%d' % os.getpid(); c('mq_open', name, os.O_CREAT, 0o600, None); c('mq_unlink', name)".into(),
        format!("c('syscall', {}, b'user', b'kata-test', b'x', 1, -2)", libc::SYS_add_key),
    ];
    #[cfg(target_arch = "x86_64")]
    doubtful.extend(
        [(libc::SYS_utime, ""), (libc::SYS_utimes, ""), (libc::SYS_futimesat, "-100, ")].map(
            |(call, folder)| format!("c('syscall', {call}, {folder}b{}, None)", at("report.csv")),
        ),
    );
    if scopes_signals() {
        doubtful.push("os.kill(os.getppid(), 0)".into());
    }
    let _inbox = UnixDatagram::bind(desk.path("inbox")).unwrap();
    let allowed = [
        "open('scratch', 'w').write('x')",
        "open(__file__).read()",
        "os.rename('scratch', 'renamed'); os.remove('renamed')",
        "thread = threading.Thread(); thread.start(); thread.join()",
        "subprocess.run([sys.executable, '-c', ''], check=True)",
        "assert 'JOB_SECRET' not in os.environ",
    ];
    let acts: Vec<&str> =
        attempts.iter().chain(&doubtful).map(String::as_str).chain(allowed).collect();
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
    desk.write("class/a.py", TRIES);

    let free = desk.result("grade class --pack pack --no-confinement");
    let confined = desk.result("grade class --pack pack --csv report.csv");
    let forbidden = attempts.len() + doubtful.len();
    for (at, act) in acts.iter().enumerate() {
        let works = |result: &serde_json::Value| result["cases"][at]["verdict"] == "accepted";
        if !works(&free) {
            assert!((attempts.len()..forbidden).contains(&at), "{act}: {}", free["cases"][at]);
            say_skipped(&format!("this system refuses {act}"));
        }
        let verdict = if at < forbidden { "wrong-answer" } else { "accepted" };
        assert_eq!(confined["cases"][at]["verdict"], verdict, "{act}");
    }
}

#[test]
fn processes_share_one_memory_limit() {
    let desk = Desk::new();
    if !speaks("py") || !can_confine(&desk) {
        return;
    }
    desk.actor("py", &["hold"]);
    let verdict = |shared: u32, each: u32| {
        let source = format!(
            "import os, time
def act(what):
    shared, (reader, writer) = b'x' * ({shared} << 20), os.pipe()
    for _ in range(4):
        if os.fork() == 0:
            own = b'y' * ({each} << 20)
            os.write(writer, b'.')
            time.sleep(600)
    for _ in range(4): os.read(reader, 1)
    time.sleep(2)
    return 1"
        );
        desk.write("a.py", source)
            .result("grade a.py --pack pack --memory-limit 100 --time-limit 60")["verdict"]
            .take()
    };
    assert_eq!(verdict(0, 50), "memory-limit");
    // What a fork shares is counted once.
    assert_eq!(verdict(50, 1), "accepted");
}

#[test]
#[ignore = "full run"]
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
#[ignore = "full run"]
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
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    let without_landlock = |line| without_landlock(&desk, line);
    let run = without_landlock("grade a.rs --format json");
    assert_eq!(
        (&run.exits(0).json()["confined"], run.stderr.matches("Landlock").count()),
        (&false.into(), 1)
    );
    without_landlock("grade a.rs --require-confinement").exits(2).says(&["cannot be confined"]);
}
