//! An answer while it is typed. No other file names `tui_input`.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::events::Event;
use crate::model::text::one_line;

const MAX_LENGTH: usize = 600;

#[derive(Default)]
pub struct Line(Input);

impl Line {
    pub fn text(&self) -> &str {
        self.0.value().trim()
    }

    pub fn with_cursor(&self) -> String {
        let mut letters = Vec::from_iter(self.0.value().chars());
        letters.insert(self.0.cursor().min(letters.len()), '▏');
        one_line(&String::from_iter(letters))
    }

    pub fn edit(&mut self, event: &Event) {
        use InputRequest::*;
        let request = match event {
            // A pasted line break must not hand the answer in.
            Event::Paste(text) => {
                let text = text.replace("\r\n", " ").replace(char::is_control, " ");
                return text.chars().for_each(|letter| self.insert(letter));
            }
            Event::Key(KeyCode::Char(letter)) => return self.insert(*letter),
            Event::Key(KeyCode::Left) | Event::Control(KeyCode::Char('b')) => GoToPrevChar,
            Event::Key(KeyCode::Right) | Event::Control(KeyCode::Char('f')) => GoToNextChar,
            Event::Control(KeyCode::Left) => GoToPrevWord,
            Event::Control(KeyCode::Right) => GoToNextWord,
            Event::Key(KeyCode::Home) | Event::Control(KeyCode::Char('a')) => GoToStart,
            Event::Key(KeyCode::End) | Event::Control(KeyCode::Char('e')) => GoToEnd,
            Event::Key(KeyCode::Backspace) => DeletePrevChar,
            Event::Key(KeyCode::Delete) | Event::Control(KeyCode::Char('d')) => DeleteNextChar,
            Event::Control(KeyCode::Char('w')) => DeletePrevWord,
            Event::Control(KeyCode::Char('u')) => DeleteFromStart,
            Event::Control(KeyCode::Char('k')) => DeleteTillEnd,
            _ => return,
        };
        self.0.handle(request);
    }

    fn insert(&mut self, letter: char) {
        if self.0.value().chars().count() < MAX_LENGTH {
            self.0.handle(InputRequest::InsertChar(letter));
        }
    }
}
