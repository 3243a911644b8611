//! A student's position in a lesson.

use super::parser::{Part, Step};
use crate::analysis::Catalog;
use crate::lessons::Lesson;
use crate::plots::AxisDomainCache;
use crate::report::{Alert, Variable};
use crate::settings::{Key, Route, SettingsReader};
use crate::simulation::{JobScheduler, Playhead};
use crate::views::{LESSON_PREFIX, Scene, open_with_defaults};
use std::cell::OnceCell;
use std::rc::Rc;

pub struct LessonState {
    pub(super) lesson: Rc<Lesson>,
    /// In the menu.
    pub(super) next_lesson: Option<Rc<Lesson>>,
    /// From 1, as is `answer`.
    pub(super) step_number: usize,
    pub(super) answer: Option<usize>,
    pub(super) guess: Option<f64>,
    /// After "Show me": the scene that the question was about, since the text uses its variables.
    question_scene: Option<Scene>,
    /// Cached once the simulations are complete, so that playback computes one model per frame.
    variables: OnceCell<Rc<LessonVariables>>,
}

/// From the playhead's position at rest, so that the text does not change during playback.
pub struct LessonVariables {
    pub(super) current: Vec<Variable>,
    /// Of the scene that the question was about.
    pub(super) before: Vec<Variable>,
    /// Whether the simulations and the timeline are complete.
    pub(super) is_final: bool,
}

impl LessonState {
    /// `None` unless the route names a lesson.
    pub(crate) fn read(
        reader: &mut SettingsReader,
        lessons: &[Rc<Lesson>],
        catalog: &Catalog,
    ) -> Result<Option<LessonState>, Alert> {
        let Some(name) = reader.route.view.strip_prefix(LESSON_PREFIX) else { return Ok(None) };
        let Some(index) = lessons.iter().position(|lesson| lesson.name.eq_ignore_ascii_case(name)) else {
            let known = lessons.iter().map(|lesson| lesson.format_view_name()).collect();
            return Err(Alert::UnknownLesson { name: name.into(), known });
        };
        let lesson = lessons[index].clone();
        if lesson.steps.is_empty() {
            return Err(Alert::EmptyLesson(name.into()));
        }
        let step_number = reader.read_integer(Key::Step, 1..=lesson.steps.len()).unwrap_or(1);
        let step = &lesson.steps[step_number - 1];
        let answer =
            (!step.answers.is_empty()).then(|| reader.read_integer(Key::Answer, 1..=step.answers.len())).flatten();
        let guess =
            step.is_guess.then(|| reader.read_optional_number(Key::Guess, "Your guess", -1e15..=1e15)).flatten();
        let is_after = step.after.is_some() && reader.read_flag(Key::After).unwrap_or(false);
        let question_scene = is_after.then(|| {
            reader.remove_control(Key::Guess);
            let route = step.create_route(&step.before).with_copied(&reader.route, [Key::Seed]);
            open_with_defaults(&route, |route| Scene::read(route, catalog)).0
        });
        let (next_lesson, variables) = (lessons.get(index + 1).cloned(), OnceCell::new());
        Ok(Some(LessonState { lesson, next_lesson, step_number, answer, guess, question_scene, variables }))
    }

    pub(super) fn step(&self) -> &Step {
        &self.lesson.steps[self.step_number - 1]
    }

    /// Whether "Show me" has been pressed.
    pub(super) fn is_after(&self) -> bool {
        self.question_scene.is_some()
    }

    pub(super) fn can_show(&self) -> bool {
        self.step().after.is_some() && !self.is_after()
    }

    pub(super) fn part(&self) -> &Part {
        self.step().after.as_ref().filter(|_| self.is_after()).unwrap_or(&self.step().before)
    }

    /// The step's own settings, which the link's then override.
    pub(crate) fn create_route(&self) -> Route {
        self.step().create_route(self.part())
    }

    /// Also initializes `domains` from the question's scene, so that a narrower interval looks narrower.
    pub(crate) fn compute_variables(
        &self,
        scene: &Scene,
        jobs: &mut JobScheduler,
        domains: &mut AxisDomainCache,
    ) -> Rc<LessonVariables> {
        if let Some(variables) = self.variables.get() {
            return variables.clone();
        }
        let question =
            self.question_scene.as_ref().map(|scene| scene.view.evaluate(jobs, Playhead::at_rest(scene.shown_count)));
        if let Some(question) = question.as_ref().filter(|_| self.part().route.view.is_empty() && !domains.is_dragging)
        {
            *domains = AxisDomainCache::default();
            domains.resolve(question.get_domain());
        }
        let current = scene.view.evaluate(jobs, Playhead::at_rest(scene.shown_count)).report().variables;
        let before = question.map_or_else(|| current.clone(), |question| question.report().variables);
        let variables = Rc::new(LessonVariables { current, before, is_final: jobs.is_idle() && scene.is_complete() });
        if jobs.is_idle() { self.variables.get_or_init(|| variables).clone() } else { variables }
    }
}

impl Lesson {
    /// As it stands in a link.
    pub fn format_view_name(&self) -> String {
        format!("{LESSON_PREFIX}{}", self.name)
    }
}
