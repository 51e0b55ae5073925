//! A real 80×24 terminal with a shell in it, on a tmux server of its own.

use std::path::Path;

use crate::support::{Desk, Folder, KATA, Run, has};

pub struct Terminal<'a> {
    desk: &'a Desk,
    socket: tempfile::TempDir,
}

impl<'a> Terminal<'a> {
    pub fn open(desk: &'a Desk) -> Option<Self> {
        let terminal = has("tmux").then(|| Self { desk, socket: tempfile::tempdir().unwrap() })?;
        let path =
            format!("PATH={}:{}", Path::new(KATA).parent()?.display(), std::env::var("PATH").ok()?);
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x80",
            "-y24",
            "env",
            &path,
            "PS1=ready> ",
            "LANG=C.UTF-8",
            "sh",
        ]);
        terminal.wait_for("ready>");
        Some(terminal)
    }

    pub fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = self.desk.program("tmux");
        tmux.env_remove("TMUX")
            .args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.socket.path().join("socket"));
        Run::from(tmux.args(args).output().unwrap()).stdout
    }

    /// Types a line and presses Enter.
    pub fn run(&self, line: &str) {
        self.tmux(&["send-keys", "-l", line]);
        self.press("Enter");
    }

    pub fn press(&self, key: &str) {
        self.tmux(&["send-keys", key]);
    }

    pub fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"])
    }

    pub fn coloured_screen(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-e"])
    }

    /// The modes are those that `stty -g > before` saved, and the screen is the usual one.
    pub fn assert_restored(&self) {
        self.run("stty -g > after; echo saved $?");
        self.wait_for("saved 0");
        assert_eq!(self.desk.read("after"), self.desk.read("before"));
        let flags = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}";
        assert_eq!(self.tmux(&["display-message", "-p", flags]).trim(), "0 0 1 1");
    }

    /// The screen, once it shows `text`.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let mut screen = String::new();
        crate::support::eventually(text, || {
            screen = self.screen();
            screen.contains(text)
        });
        screen
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the screen was:\n{}", self.screen());
        }
        self.tmux(&["kill-server"]);
    }
}
