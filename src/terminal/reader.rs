//! The screen of `watch` and `mock`: a title, a page that scrolls, and a line of keys.

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::events::Inbox;
use super::screen::Screen;
use crate::model::text::{one_line, shorten};
use crate::report::page::{Page, pad, width_of};

/// The title, the empty line under it, and the keys.
const CHROME: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Verdict,
    Statement,
    Hints,
}

pub struct Reader {
    screen: Screen,
    pub view: View,
    scroll: usize,
    /// Lines that stay under the page, however it scrolls.
    pub pinned: Vec<String>,
}

impl Reader {
    pub fn open(inbox: &Inbox, view: View) -> Result<Self> {
        Ok(Self { screen: Screen::open(inbox, false)?, view, scroll: 0, pinned: Vec::new() })
    }

    pub fn page() -> Page {
        Page::with_width(Screen::size().0.clamp(40, 100))
    }

    pub fn show(&mut self, view: View) {
        // The newest hint is at the bottom.
        (self.view, self.scroll) = (view, if view == View::Hints { usize::MAX } else { 0 });
    }

    /// The keys that move about.
    pub fn navigate(&mut self, key: KeyCode) {
        let screenful = Screen::size().1.saturating_sub(CHROME);
        match key {
            KeyCode::Char('s') if self.view != View::Statement => self.show(View::Statement),
            KeyCode::Char('s' | 'v') | KeyCode::Esc => self.show(View::Verdict),
            KeyCode::Up | KeyCode::Char('k') => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => self.scroll += 1,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(screenful),
            KeyCode::PageDown | KeyCode::Char(' ') => self.scroll += screenful,
            _ => {}
        }
    }

    /// The name of what `s` leads to.
    pub fn other_view(&self) -> &'static str {
        if self.view == View::Statement { "verdict" } else { "statement" }
    }

    pub fn draw(
        &mut self,
        title: &str,
        status: &str,
        page: &Page,
        keys: &[(&str, &str)],
    ) -> Result<()> {
        let height = Screen::size().1.saturating_sub(CHROME).max(1);
        let pinned = &self.pinned[..self.pinned.len().min(height / 2)];
        let room = height - pinned.len();
        let body: Vec<&str> = page.text().trim_end().lines().collect();
        self.scroll = self.scroll.min(body.len().saturating_sub(room));

        let left = page.width.saturating_sub(width_of(status));
        let title = shorten(&one_line(title), left.saturating_sub(2)).bold().to_string();
        let mut lines = vec![pad(&title, left) + status, String::new()];
        lines.extend(body.iter().skip(self.scroll).take(room).map(|line| (*line).to_owned()));
        lines.resize(room + CHROME - 1, String::new());
        lines.extend_from_slice(pinned);
        let more = (body.len() > room)
            .then_some(("↑↓", if self.scroll + room < body.len() { "more" } else { "back" }));
        lines.push(key_line(keys.iter().copied().chain(more)));
        self.screen.draw(lines)
    }
}

pub fn key_line<'a>(keys: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let keys: Vec<_> = keys
        .into_iter()
        .map(|(key, action)| format!("{} {}", key.bold(), action.dimmed()))
        .collect();
    keys.join("   ")
}
