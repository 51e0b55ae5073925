//! Seeking in both players at n=9.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::time::Instant;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::browser::Browser;
use crate::support::{Bench, median, peak_mib, timed};
use crate::table;

const FRAME: f64 = 0.016;
const SEEKS: usize = 200;

pub fn run(bench: &Bench) {
    table::heading("walk: the slowest seek at n=9, against one frame");
    in_terminal(bench).expect("a pseudo-terminal works");

    assert!(
        timed(bench.kata_as_text(&["walk", "--n=9", "--html=walk.html"])).output.status.success()
    );
    let bytes = bench.path("walk.html").metadata().expect("the page was written").len();
    table::amount("page size", bytes as f64 / 1e6, 1.0, "MB");
    let Some(mut browser) = Browser::open(&bench.path("walk.html")) else {
        return table::skipped("browser", "no Chromium");
    };
    // A browser that has just been started is still busy with itself.
    std::thread::sleep(std::time::Duration::from_secs(2));
    let mut seek = |at: usize| {
        // Without a GPU, painting the last seek would compete with this one for the CPU.
        std::thread::sleep(std::time::Duration::from_millis(60));
        let script = format!(
            "{{ const began = performance.now(); pauseAt(player.walk.positionAt({at} * 0.618 % 1));
                document.body.offsetHeight; performance.now() - began }}"
        );
        browser.eval(&script).as_f64().expect("a time") / 1e3
    };
    // A browser stalls now and then wherever it is, so each place gets the median of three visits.
    let rounds: [Vec<f64>; 3] = std::array::from_fn(|_| (0..SEEKS).map(&mut seek).collect());
    let places = (0..SEEKS).map(|at| median(rounds.iter().map(|round| round[at]).collect()));
    table::ratio("browser, slowest place", (places.fold(0.0, f64::max), FRAME), 1.0);
    let late = rounds.iter().flatten().filter(|&&seconds| seconds > FRAME).count();
    let slowest = rounds.iter().flatten().copied().fold(0.0, f64::max) * 1e3;
    println!("  {late} of {} single seeks were late; the slowest took {slowest:.1} ms", 3 * SEEKS);
}

fn in_terminal(bench: &Bench) -> std::io::Result<()> {
    let near = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    grantpt(&near).and_then(|()| unlockpt(&near))?;
    tcsetwinsize(&near, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })?;
    let far =
        File::options().read(true).write(true).open(&*ptsname(&near, [])?.to_string_lossy())?;
    let mut command = bench.kata_as_text(&["walk", "--n=9"]);
    command.env("TERM", "xterm").stdin(far.try_clone()?).stdout(far);
    // SAFETY: one system call. Without it, kata would take the size of the benchmark's terminal.
    unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
    let (mut player, mut near) = (command.spawn()?, File::from(near));
    // The seek bar is the last row that a seek redraws.
    let redraw = |near: &mut File| {
        let (mut seen, mut buffer) = (Vec::new(), [0; 8192]);
        while !String::from_utf8_lossy(&seen).contains('●') {
            let count = near.read(&mut buffer)?;
            seen.extend(&buffer[..count]);
        }
        std::io::Result::Ok(())
    };
    redraw(&mut near)?;
    let mut slowest = 0.0_f64;
    for at in 1..=SEEKS {
        let began = Instant::now();
        near.write_all(format!("\x1b[<0;{};23M", 2 + at * 31 % 78).as_bytes())?;
        redraw(&mut near)?;
        slowest = slowest.max(began.elapsed().as_secs_f64());
    }
    table::ratio("terminal", (slowest, FRAME), 1.0);
    peak_mib(player.id())
        .into_iter()
        .for_each(|mib| table::amount("terminal, peak memory", mib, 50.0, "MiB"));
    near.write_all(b"q")?;
    player.wait().map(drop)
}
