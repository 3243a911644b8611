//! A lesson's text file, as `docs/lessons.md` describes it.

use crate::report::strip_markup;
use crate::settings::{Key, Route};

#[derive(Default)]
pub struct Lesson {
    pub name: String,
    pub title: String,
    pub summary: String,
    /// Its position in the menu.
    pub order: Option<usize>,
    pub steps: Vec<Step>,
}

#[derive(Default)]
pub struct Step {
    pub title: String,
    /// The verb of infer's workflow that it illustrates.
    pub workflow: String,
    /// The source of its data.
    pub credit: String,
    pub before: Part,
    pub question: String,
    /// Whether the question is answered on the chart.
    pub is_guess: bool,
    pub answers: Vec<Answer>,
    /// What "Show me" leads to.
    pub after: Option<Part>,
}

#[derive(Default)]
pub struct Part {
    /// After "Show me", a route without a view overrides settings of the step's first route.
    pub route: Route,
    pub controls: Option<String>,
    pub paragraphs: Vec<String>,
}

pub struct Answer {
    pub text: String,
    pub is_correct: bool,
    pub feedback: String,
}

/// Never fails. Errors in a step's route are reported when the step is opened.
pub fn parse_lesson(name: &str, text: &str) -> Lesson {
    let mut lesson = Lesson { name: name.into(), title: name.into(), ..Lesson::default() };
    let mut is_in_paragraph = false;
    for raw_line in text.trim_start_matches('\u{feff}').lines() {
        let line = strip_markup(raw_line.trim());
        let was_in_paragraph = std::mem::take(&mut is_in_paragraph);
        match (line.split_once(' ').map_or(("", ""), |(word, rest)| (word, rest.trim())), lesson.steps.last_mut()) {
            (("#", title), _) => lesson.title = title.into(),
            (("##", title), _) => lesson.steps.push(Step { title: title.into(), ..Step::default() }),
            (("order:", order), None) => lesson.order = order.parse().ok(),
            (_, None) => append_line(&mut lesson.summary, &line),
            ((word, rest), Some(step)) => {
                is_in_paragraph = !step.parse_directive(word, rest)
                    && step.parse_text(&line, raw_line.starts_with([' ', '\t']), was_in_paragraph);
            }
        }
    }
    lesson
}

impl Step {
    /// The route of one of its two parts.
    pub fn create_route(&self, part: &Part) -> Route {
        let route = if part.route.view.is_empty() {
            self.before.route.clone().with_overrides(&part.route)
        } else {
            part.route.clone()
        };
        route.with(Key::Controls, part.controls.as_deref().or(part.route.get(Key::Controls)).unwrap_or("none"))
    }

    fn current_part(&mut self) -> &mut Part {
        self.after.as_mut().unwrap_or(&mut self.before)
    }

    /// Returns false if `word` starts no directive.
    fn parse_directive(&mut self, word: &str, rest: &str) -> bool {
        match word {
            "scene:" => self.before.route = Route::parse(rest),
            "show:" => self.after = Some(Part { route: Route::parse(rest), ..Part::default() }),
            "controls:" => self.current_part().controls = Some(rest.into()),
            "credit:" => self.credit = rest.into(),
            "workflow:" => self.workflow = rest.into(),
            "ask:" | "guess:" => (self.question, self.is_guess) = (rest.into(), word == "guess:"),
            "+" | "-" if !self.question.is_empty() && self.after.is_none() => {
                self.answers.push(Answer { text: rest.into(), is_correct: word == "+", feedback: String::new() })
            }
            _ => return false,
        }
        true
    }

    /// Returns whether the next line may continue this one's paragraph.
    fn parse_text(&mut self, line: &str, is_indented: bool, is_in_paragraph: bool) -> bool {
        let is_feedback = is_indented && self.after.is_none();
        match self.answers.last_mut().filter(|_| is_feedback) {
            Some(answer) => append_line(&mut answer.feedback, line),
            None if line.is_empty() => return false,
            None => match self.current_part().paragraphs.last_mut().filter(|_| is_in_paragraph) {
                Some(paragraph) => append_line(paragraph, line),
                None => self.current_part().paragraphs.push(line.into()),
            },
        }
        true
    }
}

fn append_line(text: &mut String, line: &str) {
    *text = format!("{text} {line}").trim().into();
}
