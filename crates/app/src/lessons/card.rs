//! A step's text and links, as the page shows them.

use super::markup::render_markup;
use crate::lessons::{LessonState, LessonVariables};
use crate::report::{TextSpan, Variable, ViewReport};
use crate::settings::{Key, Route};
use crate::views::Scene;
use castnet_figure::number::format_significant;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonCard {
    pub lesson_title: String,
    /// From 1.
    pub step_number: usize,
    /// The title and the link of every step.
    pub steps: Vec<[String; 2]>,
    pub workflow: String,
    pub credit: String,
    /// Whether "Show me" has been pressed.
    pub is_after: bool,
    pub paragraphs: Vec<Vec<TextSpan>>,
    pub question: Vec<TextSpan>,
    pub is_guess: bool,
    pub answers: Vec<AnswerChoice>,
    /// On the chosen answer, or the guess.
    pub feedback: Vec<TextSpan>,
    /// Whether the student has answered or guessed, or need not.
    pub has_predicted: bool,
    /// Whether the next link is this step's "Show me".
    pub can_show: bool,
    /// To the same view outside the lesson.
    pub explore_link: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AnswerChoice {
    pub text: Vec<TextSpan>,
    pub is_correct: bool,
    pub is_chosen: bool,
}

/// The targets of a lesson's buttons. They change with the route, before the next frame is drawn.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(optional_fields))]
pub struct StepLinks {
    pub previous: Option<String>,
    pub next: Option<String>,
    pub next_lesson: Option<String>,
}

fn create_step_route(route: &Route, step_number: usize) -> Route {
    route.navigate_to(&route.view).with(Key::Step, &step_number.to_string()).with_copied(route, [Key::Seed])
}

impl LessonVariables {
    /// `name` is looked up in `variables`, unless it starts with `before.`.
    fn format_variable(&self, variables: &[Variable], name: &str) -> String {
        let (variables, key) = name.strip_prefix("before.").map_or((variables, name), |key| (&self.before, key));
        match variables.iter().find(|variable| variable.name == key) {
            Some(variable) if self.is_final || variable.value.is_defined() => variable.text.clone(),
            // An unknown name stays as written, for the author to see.
            _ if self.is_final => format!("{{{name}}}"),
            _ => "…".into(),
        }
    }
}

impl LessonState {
    pub(crate) fn create_step_links(&self, route: &Route) -> StepLinks {
        let (number, step_count) = (self.step_number, self.lesson.steps.len());
        let before = create_step_route(route, number).with_copied(route, [Key::Answer, Key::Guess]);
        let next = match self.can_show() {
            true => Some(before.clone().with(Key::After, "1")),
            false => (number < step_count).then(|| create_step_route(route, number + 1)),
        };
        let previous =
            if self.is_after() { Some(before) } else { (number > 1).then(|| create_step_route(route, number - 1)) };
        let next_lesson = self
            .next_lesson
            .as_ref()
            .map(|lesson| route.navigate_to(&lesson.format_view_name()).with_copied(route, [Key::Seed]));
        let [previous, next, next_lesson] =
            [previous, next, next_lesson].map(|route| route.map(|route| route.to_string()));
        StepLinks { previous, next, next_lesson }
    }

    /// Until "Show me", replaces the view's sentence, which may contain the answer.
    pub(crate) fn hide_answer(&self, report: &mut ViewReport) {
        if !self.step().question.is_empty() && self.can_show() {
            let action = if self.step().is_guess { "drag your guess along the chart" } else { "choose an answer" };
            (report.sentence, report.detail) = (format!("Predict first: {action}, then press Show me."), String::new());
        }
    }

    pub(crate) fn create_card(&self, route: &Route, scene: &Scene, variables: &LessonVariables) -> LessonCard {
        let step = self.step();
        let render =
            |text: &str, scope: &[Variable]| render_markup(text, &|name| variables.format_variable(scope, name));
        let feedback = match (self.answer, self.guess) {
            (Some(number), _) if !self.is_after() => step.answers[number - 1].feedback.clone(),
            (_, Some(guess)) => format!("Your guess: **{}**.", format_significant(guess, 6).replacen('-', "−", 1)),
            _ => String::new(),
        };
        let answers = step.answers.iter().zip(1..).map(|(answer, number)| AnswerChoice {
            text: render(&answer.text, &variables.before),
            is_correct: answer.is_correct,
            is_chosen: self.answer == Some(number),
        });
        let steps = self
            .lesson
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| [step.title.clone(), create_step_route(route, number).to_string()]);
        let explore_route =
            scene.route.clone().without([Key::Controls, Key::Play, Key::Speed]).with_copied(route, [Key::Speed]);
        LessonCard {
            lesson_title: self.lesson.title.clone(),
            step_number: self.step_number,
            steps: steps.collect(),
            workflow: step.workflow.clone(),
            credit: if self.is_after() { String::new() } else { step.credit.clone() },
            is_after: self.is_after(),
            paragraphs: self.part().paragraphs.iter().map(|text| render(text, &variables.current)).collect(),
            question: render(&step.question, &variables.before),
            is_guess: step.is_guess,
            answers: answers.collect(),
            feedback: render(&feedback, &variables.before),
            has_predicted: step.question.is_empty() || self.is_after() || self.answer.is_some() || self.guess.is_some(),
            can_show: self.can_show(),
            explore_link: explore_route.to_string(),
        }
    }
}
