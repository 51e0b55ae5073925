//! `kata init-ci`. The workflow's own shell steps are run, on a shallow clone.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::*;

const GITHUB: &str = ".github/workflows/kata.yml";
const MANIFEST: &str = "[package]\nname = \"kata-harness\"\n";

#[test]
fn init_ci_writes_a_workflow_once() {
    for (source, shards) in [("ssh://git@example.com/it's kata.git", "1"), ("tools/my kata", "3")] {
        let desk = Desk::new();
        let init = |flags| {
            let words = ["--source", source, "--shards", shards, "my class"];
            Run::from(desk.command(flags).args(words).output().unwrap())
        };
        init("init-ci").exits(0);
        assert!(
            desk.read(GITHUB).contains("kata grade 'my class'")
                && !desk.read(GITHUB).contains("@v4")
        );
        if has("actionlint") {
            Run::from(desk.program("actionlint").arg(GITHUB).output().unwrap()).exits(0);
        }
        desk.write(GITHUB, "mine");
        init("init-ci").exits(2).says(&[GITHUB, "exists"]);
        assert_eq!(desk.read(GITHUB), "mine");
        init("init-ci --provider gitlab").exits(0);
        let gitlab: Value = serde_yaml::from_str(&desk.read(".gitlab-ci.yml")).unwrap();
        assert_eq!(gitlab["kata"]["variables"]["KATA_SOURCE"]["value"], source);
        assert_eq!(gitlab["kata"]["parallel"] == 3, gitlab["kata-reports"].is_object());
    }
    Desk::new().kata("init-ci --source ${{x}}").exits(2).says(&["safely"]);
}

#[test]
fn the_source_defaults_to_a_checkout() {
    let desk = Desk::new();
    desk.kata("init-ci").exits(2).says(&["add --source"]);
    desk.write("Cargo.toml", MANIFEST).kata("init-ci").exits(0);
    assert!(desk.read(GITHUB).contains("kata grade solutions --exclude wrong --junit"));
}

fn shell(desk: &Desk, folder: &str, script: &str, env: &BTreeMap<String, String>) -> Run {
    let mut bash = desk.program("bash");
    bash.args(["-eo", "pipefail", "-c", script]).current_dir(desk.path(folder)).envs(env);
    for name in ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"] {
        bash.env(format!("GIT_{name}"), "test");
    }
    bash.env("GIT_CONFIG_GLOBAL", "/dev/null").output().unwrap().into()
}

fn git(desk: &Desk, folder: &str, script: &str) -> String {
    shell(desk, folder, script, &BTreeMap::new()).exits(0).stdout.trim().to_owned()
}

/// A job on a new shallow clone of `course`, with a `cargo` that installs the kata under test.
struct Job<'a> {
    desk: &'a Desk,
    workflow: Value,
    env: BTreeMap<String, String>,
}

impl<'a> Job<'a> {
    fn new(desk: &'a Desk) -> Self {
        let cargo = format!(
            "#!/bin/sh\necho \"$@\" > ~/installed\nmkdir -p ~/.kata/bin\nln -sf '{KATA}' ~/.kata/bin/kata\n"
        );
        desk.write("bin/cargo", cargo).write("runner/output", "");
        git(
            desk,
            "",
            "chmod +x bin/cargo; rm -rf clone; git clone -q --depth 1 \"file://$PWD/course\" clone",
        );
        let workflow: Value = serde_yaml::from_str(&desk.read(&format!("clone/{GITHUB}"))).unwrap();
        let mut env: BTreeMap<String, String> =
            serde_json::from_value(workflow["env"].clone()).unwrap();
        let at = |name| desk.path(name).to_string_lossy().into_owned();
        env.insert("PATH".into(), format!("{}:{}", at("bin"), std::env::var("PATH").unwrap()));
        env.extend([("HOME".into(), at("runner")), ("GITHUB_OUTPUT".into(), at("runner/output"))]);
        // With another home, a version manager's shim would not find the compiler.
        env.insert("RUSTC".into(), git(desk, "", "echo \"$(rustc --print sysroot)/bin/rustc\""));
        Self { desk, workflow, env }
    }

    fn step(&self, job: &str, name: &str) -> Run {
        let steps = self.workflow["jobs"][job]["steps"].as_array().unwrap();
        let step = steps.iter().find(|step| step["name"] == name).unwrap();
        shell(self.desk, "clone", text(&step["run"]), &self.env)
    }

    fn version(&mut self) -> String {
        self.step("grade", "Find kata's version").exits(0);
        let version = self.desk.read("runner/output").trim().replace("version=", "");
        self.env.insert("VERSION".into(), version.clone());
        version
    }
}

fn init(desk: &Desk, flags: &str) {
    desk.write("course/README", "");
    let init = desk.command(&format!("init-ci {flags}")).current_dir(desk.path("course")).output();
    Run::from(init.unwrap()).exits(0);
    git(desk, "course", "git init -q; git add -A; git commit -qm first");
}

#[test]
fn shards_grade_a_class_and_the_last_job_gathers_them() {
    if !has("git") || !has("bash") {
        return;
    }
    let desk = Desk::new();
    desk.write("course/tools/kata/Cargo.toml", MANIFEST).write("course/tools/kata/main.rs", "x");
    for student in ["01", "02", "03"] {
        desk.write(&format!("course/{student}/a.rs"), reference("bitmask.rs"));
    }
    init(&desk, "--shards 2");
    let before = Job::new(&desk).version();
    desk.write("course/04/a.rs", "misspelt");
    git(&desk, "course", "git add -A; git commit -qm submission");
    let mut job = Job::new(&desk);
    assert_eq!(job.version(), before, "a new submission must not cost another install");

    job.step("grade", "Install kata").exits(0);
    assert!(desk.read("runner/installed").ends_with("--path tools/kata\n"));
    assert_eq!(
        job.workflow["jobs"]["grade"]["strategy"]["matrix"]["shard"],
        serde_json::json!([1, 2])
    );
    for (shard, code) in [("1", 0), ("2", 1)] {
        job.env.insert("SHARD".into(), shard.into());
        job.step("grade", "Grade").exits(code);
    }
    job.step("gather", "Gather the reports").exits(0);
    assert_eq!(desk.read("clone/reports/grades.csv").lines().count(), 1 + 4);
    assert_eq!(desk.read("clone/reports/grades.md").matches("/a.rs |").count(), 4);
    if has("xmllint") {
        assert_eq!(
            git(&desk, "clone", "xmllint --xpath 'count(/testsuites/testsuite)' reports/junit.xml"),
            "4"
        );
    }

    desk.write("course/tools/kata/main.rs", "y");
    git(&desk, "course", "git commit -qam upgrade");
    assert_ne!(Job::new(&desk).version(), before);
}

#[test]
fn both_providers_fetch_toolchains_and_libraries_before_they_grade() {
    if !has("bash") {
        return;
    }
    let desk = Desk::new();
    // Every installer fails, which must not keep the class from being graded.
    for tool in ["bin/go", "bin/apt-get", ".kata/bin/kata"] {
        let fails = if tool == "bin/apt-get" { "true" } else { "[ $1 = grade ]" };
        desk.write(tool, format!("#!/bin/sh\necho \"$@\" >> ~/calls\n{fails}\n"));
    }
    desk.write("bin/git", "#!/bin/sh\necho 1\n").write(".kata/version", "1");
    git(&desk, "", "chmod +x bin/* .kata/bin/*");
    desk.kata("init-ci --source tools/kata --provider gitlab").exits(0);
    let gitlab: Value = serde_yaml::from_str(&desk.read(".gitlab-ci.yml")).unwrap();
    let script = Vec::from_iter(gitlab["kata"]["script"].as_array().unwrap().iter().map(text));
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let env = [("PATH".into(), path), ("HOME".into(), desk.path("").display().to_string())];
    shell(&desk, "", &script.join("\n"), &env.into()).exits(0);

    desk.kata("init-ci --source tools/kata").exits(0);
    let wanted = [
        (desk.read("calls"), "jdk|g++|golang|nodejs|npm|pip|gods/v2|doctor --install|grade ."),
        (
            desk.read(GITHUB),
            "setup-python|setup-java|setup-node|setup-go|gods|doctor --install|grade .",
        ),
    ];
    for (steps, parts) in wanted {
        let places = Vec::from_iter(parts.split('|').map(|part| steps.find(part)));
        assert!(places[0].is_some() && places.is_sorted(), "{parts} in:\n{steps}");
    }
}

#[test]
fn a_revision_is_matched_by_its_whole_name() {
    if !has("git") || !has("bash") {
        return;
    }
    let desk = Desk::new();
    desk.write("kata/file", "");
    let wanted = git(
        &desk,
        "kata",
        "git init -qb main; git commit -q --allow-empty -m one; git tag -am v v1; git rev-parse HEAD",
    );
    git(
        &desk,
        "kata",
        "git checkout -qb wip/main; git commit -q --allow-empty -m two; git tag x/v1; git checkout -q main",
    );
    init(&desk, &format!("--source file://{}", desk.path("kata").display()));
    for revision in ["HEAD", "main", "v1", &wanted] {
        let mut job = Job::new(&desk);
        job.env.insert("KATA_REVISION".into(), revision.into());
        assert_eq!(job.version(), wanted, "{revision}");
    }
}
