use super::copies::{joined, script_of};
use super::types::TypeScript;
use crate::language::backend::Described;
use crate::language::habits::{Copies, Habits, Switch};
use crate::language::javascript::HABITS as JAVASCRIPT;

const HABITS: Habits = Habits {
    copies: Copies { switch: Switch::SendScript { joined, script_of }, ..JAVASCRIPT.copies },
    ..JAVASCRIPT
};

impl Described for TypeScript {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
