//! A mock interview. It is plain data that a front end holds, and each step is a call.
//!
//! In order: [`begin_mock`]; coding, with [`mock_hint`] and `check_practice`; [`Mock::hand_in`] and
//! [`judge_mock`]; each [`Mock::question`], with [`measure_mock`] when it is due; each
//! [`Mock::to_mark`]; and [`finish_mock`]. After [`save_mock`] at any point, it can be resumed.

mod begin;
mod end;
mod measuring;
mod sitting;

pub use begin::{BeginMock, begin_mock};
pub use end::{Debrief, finish_mock};
pub use measuring::{judge_mock, measure_mock};
pub use sitting::{FollowUp, Mock, Question, mock_hint, save_mock};
