//! The full screen. However kata ends, the terminal is put back as it was.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::events::Inbox;
use crate::report::console;
use crate::report::page::width_of;

pub struct Screen {
    shown: Vec<String>,
    size: (usize, usize),
}

impl Screen {
    pub fn is_available() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal() && !console::is_dumb()
    }

    pub fn open(inbox: &Inbox, mouse: bool) -> Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        let screen = Self { shown: Vec::new(), size: (0, 0) };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        if mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        inbox.listen_to_terminal();
        Ok(screen)
    }

    /// Columns and rows.
    pub fn size() -> (usize, usize) {
        let reported = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        reported.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
    }

    /// Rewrites only the lines that have changed, so that nothing flickers.
    pub fn draw(&mut self, mut lines: Vec<String>) -> Result<()> {
        let (mut out, size) = (Vec::new(), Self::size());
        if std::mem::replace(&mut self.size, size) != size {
            self.shown.clear();
        }
        lines.resize(size.1, String::new());
        for (row, line) in
            lines.iter().enumerate().filter(|(row, line)| self.shown.get(*row) != Some(line))
        {
            queue!(out, cursor::MoveTo(0, row as u16))?;
            write!(out, "{line}\x1b[0m")?;
            // At the edge, clearing would take the last character with it.
            if width_of(line) < size.0 {
                queue!(out, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = lines;
        let mut stdout = io::stdout().lock();
        Ok(stdout.write_all(&out).and_then(|()| stdout.flush())?)
    }
}

fn restore() {
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        terminal::EnableLineWrap,
        cursor::Show,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}
