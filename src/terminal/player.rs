//! The walkthrough's terminal player.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};

use super::events::{Event, Inbox};
use super::reader::key_line;
use super::screen::Screen;
use crate::app::Context;
use crate::report::walk::contents::Contents;
use crate::report::walk::screen::{Playable, View, bar_row, position_under};

const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0, 2048.0];
/// A frame stays for as long as its narration takes to read.
const PER_CHARACTER: Duration = Duration::from_millis(45);
/// Higher speeds hurry only the search, so that an explanation can still be read.
const MAX_READING_SPEED: f64 = 2.0;
const MIN_TICK: Duration = Duration::from_millis(30);

struct Player<'a> {
    walk: &'a dyn Playable,
    contents: Contents,
    position: usize,
    /// While playing: when the current frame appeared.
    playing: Option<Instant>,
    speed: usize,
    dragging: bool,
    help: bool,
}

pub fn play(walk: &dyn Playable, context: &Context) -> Result<()> {
    let (contents, position) = (walk.contents(), walk.first());
    Player { walk, contents, position, playing: None, speed: 1, dragging: false, help: false }
        .run(context)
}

impl Player<'_> {
    fn run(mut self, context: &Context) -> Result<()> {
        let inbox = Inbox::new(context)?;
        let mut screen = Screen::open(&inbox, true)?;
        loop {
            screen.draw(self.lines())?;
            let stay = self.stay();
            match inbox.next(
                self.playing.map(|since| stay.max(MIN_TICK).saturating_sub(since.elapsed())),
            )? {
                None => {
                    let steps = MIN_TICK.div_duration_f64(stay).ceil() as usize;
                    self.seek(self.walk.advance(self.position, steps));
                }
                Some(Event::Key(KeyCode::Char('q'))) => return Ok(()),
                Some(Event::Key(KeyCode::Esc)) if !self.help => return Ok(()),
                Some(Event::Key(key)) => self.press(key),
                Some(Event::Mouse(mouse)) => self.point(mouse),
                Some(_) => {}
            }
        }
    }

    /// How long the current frame is shown while playing.
    fn stay(&self) -> Duration {
        let is_explanation = self.walk.is_explanation(self.position);
        let limit = if is_explanation { MAX_READING_SPEED } else { f64::INFINITY };
        let letters = self.walk.narration(self.position).chars().count().max(1) as u32;
        (PER_CHARACTER * letters).div_f64(SPEEDS[self.speed].min(limit))
    }

    fn lines(&self) -> Vec<String> {
        let status = format!(
            "{} {}×",
            if self.playing.is_some() { "playing" } else { "paused" },
            SPEEDS[self.speed]
        );
        let Self { walk, ref contents, position, help, .. } = *self;
        let mut lines = View { walk, contents, position, status, help }.lines(Screen::size());
        let play = if self.playing.is_some() { "pause" } else { "play" };
        let keys = [
            (" space", play),
            ("←→", "step"),
            ("[]", "chapter"),
            ("n", "solution"),
            ("+-", "speed"),
            ("?", "help"),
            ("q", "quit"),
        ];
        lines.push(key_line(keys.into_iter().filter(|it| it.0 != "n" || walk.has_solutions())));
        lines
    }

    fn seek(&mut self, position: usize) {
        let last = self.contents.steps() - 1;
        self.position = position.min(last);
        self.playing = self.playing.filter(|_| self.position < last).map(|_| Instant::now());
    }

    fn pause_at(&mut self, position: usize) {
        self.playing = None;
        self.seek(position);
    }

    fn open_chapter(&mut self, chapter: usize) {
        if let Some(chapter) = self.contents.chapters.get(chapter) {
            self.seek(chapter.span.start);
        }
    }

    fn press(&mut self, key: KeyCode) {
        let (position, was_helping) = (self.position, std::mem::take(&mut self.help));
        match key {
            KeyCode::Char(' ') if self.playing.is_some() => self.playing = None,
            KeyCode::Char(' ') => {
                self.playing = Some(Instant::now());
                self.seek(if position + 1 == self.contents.steps() { 0 } else { position });
            }
            KeyCode::Left => self.pause_at(position.saturating_sub(1)),
            KeyCode::Right => self.pause_at(position + 1),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(usize::MAX),
            KeyCode::Char('[') | KeyCode::PageUp => {
                self.open_chapter(self.contents.chapter_at(position.saturating_sub(1)))
            }
            KeyCode::Char(']') | KeyCode::PageDown => {
                self.open_chapter(self.contents.chapter_at(position) + 1)
            }
            KeyCode::Char(digit @ '1'..='9') => self.open_chapter(digit as usize - '1' as usize),
            KeyCode::Char('n') if self.walk.has_solutions() => {
                self.pause_at(self.walk.next_solution(position).unwrap_or(position))
            }
            KeyCode::Char('+' | '=') => {
                let faster = SPEEDS.get(self.speed + 1);
                self.speed += usize::from(faster.is_some_and(|it| *it <= self.walk.top_speed()));
            }
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('?' | 'h') => (self.help, self.playing) = (!was_helping, None),
            _ => {}
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let (width, height) = Screen::size();
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.dragging = usize::from(mouse.row) == bar_row(height)
            }
            MouseEventKind::Drag(MouseButton::Left) => {}
            _ => self.dragging = false,
        }
        if self.dragging {
            self.pause_at(position_under(&self.contents, mouse.column.into(), width));
        }
    }
}
