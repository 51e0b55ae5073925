//! Progress on standard error, for work that turns out to be slow.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console;
use crate::model::text::one_line;

/// Quick work shows nothing, so nothing flickers.
const DELAY: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;
const FRAME: Duration = Duration::from_millis(100);

/// Clears itself when dropped. Print only after that.
pub struct Progress {
    bar: ProgressBar,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn spinner() -> Self {
        Self::start("{spinner} {wide_msg}", None)
    }

    pub fn bar() -> Self {
        Self::start("{spinner} {bar:40} {percent:>3}%  {wide_msg}", Some(STEPS))
    }

    /// Moves the bar to `share` of its length.
    pub fn reach(&self, share: f64, message: &str) {
        self.bar.set_position((share * STEPS as f64) as u64);
        self.bar.set_message(one_line(message));
    }

    fn start(template: &str, length: Option<u64>) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("━╸ "));
        let painter = (std::io::stderr().is_terminal() && !console::is_dumb()).then(|| {
            let ((done, finished), bar) = (mpsc::channel(), bar.clone());
            let paint = move || {
                let mut pause = DELAY;
                while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    if std::mem::replace(&mut pause, FRAME) == DELAY {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                }
            };
            (done, thread::spawn(paint))
        });
        Self { bar, painter }
    }

    pub fn is_bar(&self) -> bool {
        self.bar.length().is_some()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((done, painter)) = self.painter.take() {
            drop(done);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}
