//! Lessons. A step is a route and a few sentences, never a second implementation of a view.

mod card;
mod guess;
mod markup;
mod parser;
mod state;

pub use card::{AnswerChoice, LessonCard, StepLinks};
pub use parser::{Lesson, parse_lesson};
pub use state::{LessonState, LessonVariables};
