//! What the page shows: the state that changes with the route, and each frame.

use super::page::Page;
use crate::analysis::names_own_data;
use crate::lessons::{LessonCard, StepLinks};
use crate::plots::AxisDomainCache;
use crate::report::{Alert, TextSpan, ViewReport, parse_spans};
use crate::session::{Gesture, MenuItem, PlaybackState, Session};
use crate::settings::Control;
use crate::views::{Evaluation, ThemeSetting};
use castnet_figure::Figure;
use serde::Serialize;

/// What changes with the route.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(optional_fields))]
pub struct PageState {
    pub link: String,
    pub title: &'static str,
    pub question: &'static str,
    pub controls: Vec<Control>,
    /// Whether the link selects the controls.
    pub has_selected_controls: bool,
    pub alerts: Vec<String>,
    pub menu: Vec<MenuItem>,
    pub can_play: bool,
    pub can_draw: bool,
    pub is_embedded: bool,
    pub theme: ThemeSetting,
    pub uses_own_data: bool,
    pub step_links: Option<StepLinks>,
}

/// The text of one frame.
pub struct Frame {
    pub report: ViewReport,
    pub card: Option<LessonCard>,
}

/// What changes with the results and the playhead.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(optional_fields))]
pub struct FrameState {
    sentence: Vec<TextSpan>,
    detail: Vec<TextSpan>,
    narration: Option<Vec<TextSpan>>,
    warnings: Vec<Vec<TextSpan>>,
    notes: Vec<Vec<TextSpan>>,
    description: String,
    invitation: Option<String>,
    card: Option<LessonCard>,
    /// The fraction of the simulation that is done, while any is left.
    progress: Option<f64>,
    is_cancelled: bool,
    is_sorting: bool,
    playback: PlaybackState,
    gesture: Option<Gesture>,
}

impl Session {
    pub fn create_page_state(&self) -> PageState {
        let Page { route, scene, lesson } = &self.page;
        PageState {
            link: route.to_string(),
            title: scene.spec.title,
            question: scene.spec.question,
            controls: scene.controls.clone(),
            has_selected_controls: scene.selection.is_some(),
            alerts: self.alerts.iter().map(Alert::to_string).collect(),
            menu: self.create_menu(),
            can_play: scene.timeline.is_some()
                && scene.selection.as_ref().is_none_or(|selection| selection.has_playback),
            can_draw: scene.timeline.is_some_and(|timeline| scene.shown_count < timeline.max),
            is_embedded: scene.is_embedded,
            theme: scene.theme,
            uses_own_data: names_own_data(&scene.route),
            step_links: lesson.as_ref().map(|lesson| lesson.create_step_links(route)),
        }
    }

    pub fn create_frame_state(&self, Frame { report, card }: Frame) -> FrameState {
        let parse_all = |texts: &[String]| texts.iter().map(|text| parse_spans(text)).collect();
        FrameState {
            sentence: parse_spans(&report.sentence),
            detail: parse_spans(&report.detail),
            narration: report.narration.as_deref().map(parse_spans),
            warnings: parse_all(&report.warnings),
            notes: parse_all(&report.notes),
            description: report.description,
            invitation: report.invitation,
            card,
            progress: self.jobs.compute_progress(),
            is_cancelled: self.jobs.is_cancelled,
            is_sorting: self.jobs.is_sorting(),
            playback: self.playback_state(),
            gesture: self.gesture(),
        }
    }

    /// Advances playback by `seconds` and draws the figure, which [`Session::figure`] then returns.
    pub fn render_frame(&mut self, seconds: f64, width: f64, height: f64) -> Frame {
        self.playback = self.playback.and_then(|playback| playback.advance(seconds * self.scene().speed));
        self.jobs.begin_frame();
        let (playhead, page) = (self.playhead(), &self.page);
        let card = page.lesson.as_ref().map(|lesson| {
            let variables = lesson.compute_variables(&page.scene, &mut self.jobs, &mut self.domains);
            lesson.create_card(&page.route, &page.scene, &variables)
        });
        let evaluation = page.scene.view.evaluate(&mut self.jobs, playhead);
        self.jobs.end_frame();
        self.figure = page.draw(&*evaluation, &mut self.domains, width, height);
        Frame { report: page.report(&*evaluation), card }
    }

    /// The current report, without drawing.
    pub fn create_report(&mut self) -> ViewReport {
        let playhead = self.playhead();
        self.page.report(&*self.page.scene.view.evaluate(&mut self.jobs, playhead))
    }

    /// The current figure at any size.
    pub fn create_figure(&mut self, width: f64, height: f64) -> Figure {
        let playhead = self.playhead();
        self.page.draw(&*self.page.scene.view.evaluate(&mut self.jobs, playhead), &mut self.domains, width, height)
    }
}

impl Page {
    fn draw(&self, evaluation: &dyn Evaluation, domains: &mut AxisDomainCache, width: f64, height: f64) -> Figure {
        let mut figure = self.scene.draw(evaluation, width, height, domains.resolve(evaluation.get_domain()));
        if let Some(lesson) = &self.lesson {
            lesson.draw_guess(&mut figure);
        }
        figure
    }

    fn report(&self, evaluation: &dyn Evaluation) -> ViewReport {
        let mut report = evaluation.report();
        if let Some(lesson) = &self.lesson {
            lesson.hide_answer(&mut report);
        }
        report
    }
}
