//! Every lesson, and the example in the docs, as a student would meet them.

use crate::*;
use castnet_app::{ControlKind, LessonCard, StepLinks, TextSpan};
use castnet_figure::Action;
use std::fs;

/// Each lesson's name and text.
fn read_lesson_files() -> Vec<(String, String)> {
    let files = fs::read_dir("../../www/lessons").unwrap().map(|entry| entry.unwrap().path());
    let mut lesson_files: Vec<_> = files
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap()))
        .collect();
    let docs = fs::read_to_string("../../docs/lessons.md").unwrap();
    lesson_files
        .push(("docs-example".into(), docs.split("```markdown").nth(1).unwrap().split("```").next().unwrap().into()));
    lesson_files
}

struct LessonDriver {
    session: Session,
}

impl LessonDriver {
    fn new() -> LessonDriver {
        let mut session = Session::default();
        session.prefers_reduced_motion = true;
        read_lesson_files().iter().for_each(|(name, text)| session.add_lesson(name, text));
        LessonDriver { session }
    }

    fn render(&mut self) -> Frame {
        render_final_frame(&mut self.session, (600.0, 440.0))
    }

    fn open(&mut self, link: &str) -> Frame {
        self.session.open(link);
        self.render()
    }

    fn get_links(&self) -> StepLinks {
        self.session.create_page_state().step_links.unwrap()
    }

    /// Asserts that the card has text and no unresolved markup.
    fn read_card(&mut self) -> LessonCard {
        let frame = self.render();
        let (card, link) = (frame.card.unwrap(), &self.session.route());
        assert_eq!(self.session.alerts(), [], "{link}");
        assert!(!card.paragraphs.is_empty(), "{link} has no text");
        let answers = card.answers.iter().map(|answer| &answer.text);
        let parts = card.paragraphs.iter().chain(answers).chain([&card.question, &card.feedback]);
        for text in parts.map(|spans| join_spans(spans)).chain([frame.report.sentence]) {
            for fault in ["{", "}", "undefined", "NaN", "**", "](", "∞"] {
                assert!(!text.contains(fault), "{link}: {text}");
            }
            assert!(!text.replace("× … ×", "").contains('…'), "{link}: {text}");
        }
        card
    }

    /// Presses the forward button through every lesson, and reads every card. Each test uses another seed.
    fn visit_steps(seed: u32, mut visit: impl FnMut(&mut LessonDriver, &LessonCard)) {
        let mut driver = LessonDriver::new();
        for (name, _) in read_lesson_files() {
            let mut next = Some(format!("#lesson/{name}?seed={seed}"));
            while let Some(link) = next {
                driver.session.open(&link);
                let card = driver.read_card();
                next = driver.get_links().next;
                visit(&mut driver, &card);
                assert!(next.is_some() || card.step_number == card.steps.len(), "{link} has no next link");
            }
        }
    }

    /// A variable of the step with this title, after "Show me" if it has one.
    fn read_variable(&mut self, lesson: &str, title: &str, seed: u32, variable: &str) -> f64 {
        let (_, source) = read_lesson_files().into_iter().find(|(name, _)| name == lesson).unwrap();
        let mut steps = source.split("\n## ").enumerate();
        let (step, text) = steps.find(|(_, text)| text.lines().next() == Some(title)).expect(title);
        let after = if text.contains("\nshow:") { "&after=1" } else { "" };
        get_number(&self.open(&format!("#lesson/{lesson}?step={step}&seed={seed}{after}")).report, variable)
    }
}

fn join_spans(spans: &[TextSpan]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

#[test]
fn every_step_is_complete_after_its_controls_move() {
    LessonDriver::visit_steps(1, |driver, _| {
        let scene = driver.session.scene();
        let (controls, selection) = (scene.controls.clone(), scene.selection.clone().unwrap());
        if selection.has_playback {
            driver.session.rewind();
            driver.read_card();
            driver.session.draw_more(10);
            driver.read_card();
        }
        for key in selection.keys {
            let control = controls.iter().find(|control| control.key == key).unwrap();
            let value = match control.kind {
                ControlKind::Number => control.stops[2].to_string(),
                ControlKind::Toggle => u8::from(control.value == "0").to_string(),
                ControlKind::Select => control.choices[1].value.into(),
                _ => control.value.clone(),
            };
            driver.session.set(key, &value, false);
            driver.read_card();
        }
    });
}

#[test]
fn every_question_can_be_answered_and_shown() {
    let (mut correct_counts, mut guesses) = ([0; 4], 0);
    LessonDriver::visit_steps(40_961, |driver, card| {
        if card.question.is_empty() || card.is_after {
            return;
        }
        let link = driver.session.route().to_string();
        assert!(card.can_show && !card.has_predicted, "{link} needs a Show me");
        assert!(driver.render().report.sentence.starts_with("Predict first"), "{link}");
        if card.is_guess {
            let target = *driver.session.figure().targets.last().expect(&link);
            assert!(matches!(target.action, Action::Slide { .. }), "{link}");
            driver.session.press_pointer(target.rect.point_at(0.6, 0.5));
            driver.session.release_pointer();
            driver.read_card();
            assert!(driver.get_links().next.unwrap().contains("guess="), "{link}");
            guesses += 1;
            return;
        }
        let correct: Vec<_> = (0..card.answers.len()).filter(|&i| card.answers[i].is_correct).collect();
        assert_eq!(correct.len(), 1, "{link}");
        correct_counts[correct[0].min(3)] += 1;
        for answer in 1..=card.answers.len() {
            driver.session.set(Key::Answer, &answer.to_string(), false);
            let card = driver.read_card();
            assert!(card.has_predicted && !card.feedback.is_empty(), "{link}: answer {answer} has no feedback");
        }
    });
    let checks: usize = correct_counts.iter().sum();
    assert!(checks >= 24 && guesses >= 4, "{checks} checks, {guesses} guesses");
    assert!(correct_counts.iter().all(|&count| 2 * count < checks), "one index is mostly correct: {correct_counts:?}");
}

#[test]
fn exploring_opens_the_same_view() {
    LessonDriver::visit_steps(5, |driver, card| {
        let list_texts =
            |report: ViewReport| report.variables.into_iter().map(|v| (v.name, v.text)).collect::<Vec<_>>();
        let expected = list_texts(driver.render().report);
        let frame = driver.open(&card.explore_link);
        assert_eq!(driver.session.alerts(), [], "{}", card.explore_link);
        assert!(frame.card.is_none() && Route::parse(&card.explore_link).get(Key::Controls).is_none());
        assert_eq!(list_texts(frame.report), expected, "{}", card.explore_link);
    });
}

#[test]
fn the_almonds_keep_their_mean_until_it_is_revealed() {
    let (mut driver, mut next) = (LessonDriver::new(), "#lesson/almonds".to_string());
    loop {
        let frame = driver.open(&next);
        let card = frame.card.unwrap();
        let text: String =
            card.paragraphs.iter().map(|spans| join_spans(spans)).chain([frame.report.sentence]).collect();
        if has_label(driver.session.figure(), "3.645") || text.contains("3.645") {
            assert_eq!((card.steps[card.step_number - 1][0].as_str(), card.is_after), ("The moment of truth", true));
            return;
        }
        next = driver.get_links().next.expect("μ is revealed");
    }
}

/// What the words around a number take for granted. The ranges are the claims, not the spread of a simulation.
#[test]
fn the_words_fit_the_numbers_on_any_seed() {
    let claims = [
        ("almonds", "What “95% confident” means", "coverage", 0.935..0.965),
        ("almonds", "A thousand resamples", "bootstrap-se", 0.032..0.041),
        ("almonds", "The moment of truth", "lower", 3.0..3.644),
        ("yawning", "A thousand resamples", "lower", -0.3..-0.18),
        ("yawning", "A thousand resamples", "upper", 0.25..0.35),
        ("yawning", "Zero is inside", "coverage", 0.2..0.5),
        ("yawning", "Fifty people like whom?", "coverage", 0.0..0.3),
        ("yawning", "Run it again", "coverage", 0.0..0.125),
        ("yawning", "How many people?", "coverage", 0.45..0.55),
        ("yawning", "What to take away", "coverage", 0.76..0.84),
        ("poll", "Where will the heap be?", "centre", 0.68..0.72),
        ("poll", "Which values are plausible?", "lower", 0.51..0.6),
        ("poll", "Which values are plausible?", "upper", 0.81..0.9),
        ("poll", "A more careful pollster", "lower", 0.4..0.49),
        ("pennies", "The price of half the data", "width", 10.8..12.4),
        ("ozone", "Which keeps its promise?", "percentile", 0.78..0.85),
        ("ozone", "Which keeps its promise?", "t", 0.88..0.92),
        ("ozone", "Now the spread", "centre", 0.8..0.9),
        ("ozone", "Two intervals for σ", "percentile", 0.6..0.75),
        ("ozone", "Is the formula always safer?", "chi-square", 0.5..0.7),
        ("ozone", "Is the formula always safer?", "percentile", 0.75..0.89),
        ("failures", "Tiny samples", "coverage", 0.8..0.88),
        ("failures", "Tiny samples: what helps", "t", 0.925..0.975),
        ("failures", "Skew: the misses", "above", 0.0..50.0),
        ("failures", "Skew: the misses", "below", 200.0..2000.0),
        ("failures", "Skew: what helps", "t", 0.0..0.895),
        ("failures", "Skew: what helps", "bootstrap-t", 0.895..0.96),
        ("failures", "A rare event", "coverage", 0.0..0.15),
        ("failures", "The median: what helps", "percentile", 0.925..0.975),
        ("failures", "The median: what helps", "basic", 0.0..0.85),
        ("failures", "Biased sampling", "coverage", 0.0..0.2),
    ];
    let mut driver = LessonDriver::new();
    for seed in [1, 2, 77] {
        for (lesson, title, variable, range) in &claims {
            let number = driver.read_variable(lesson, title, seed, variable);
            assert!(range.contains(&number), "{lesson}, {title}, seed {seed}: {variable} is {number}");
        }
    }
}

#[test]
fn an_author_sees_what_is_wrong() {
    let mut driver = LessonDriver::new();
    driver
        .session
        .add_lesson("typos", "\u{feff}# Typos\r\n## One\r\nscene: bootstrap?dta=poll\r\nIt is {estimat}.\r\n");
    driver.session.add_lesson("empty", "# Nothing yet");
    let card = driver.open("#lesson/typos").card.unwrap();
    assert_eq!(join_spans(&card.paragraphs[0]), "It is {estimat}.");
    assert_eq!(driver.session.alerts(), [Alert::UnknownKey("dta".into())]);
    driver.open("#lesson/empty");
    assert!(matches!(driver.session.alerts()[0], Alert::EmptyLesson(_)));
    driver.open("#lesson/nuts");
    assert!(matches!(&driver.session.alerts()[0], Alert::UnknownLesson { name, .. } if name == "nuts"));
    driver.open("#lesson/poll?step=99");
    assert_eq!(driver.session.alerts()[0].key(), Some("step"));
}

#[test]
fn the_text_counts_what_is_in_the_figure() {
    for (shown, expected) in
        [(0, "Nets so far: 0. Catches: 0. Misses: 0."), (1, "Nets so far: 1. Catches: 1. Misses: 0.")]
    {
        let card = LessonDriver::new().open(&format!("#lesson/almonds?step=9&after=1&shown={shown}")).card.unwrap();
        assert!(join_spans(&card.paragraphs[0]).starts_with(expected));
    }
}

#[test]
fn the_next_lesson_and_the_menu_keep_the_seed() {
    let mut driver = LessonDriver::new();
    driver.open("#lesson/almonds?seed=42");
    assert_eq!(driver.get_links().next_lesson.unwrap(), "#lesson/yawning?seed=42");
    let links = driver.session.create_menu().into_iter().map(|item| item.link);
    assert_eq!(links.filter(|link| !link.contains("seed=42")).collect::<Vec<_>>(), ["#theory"]);
}

#[test]
fn starting_again_by_hand_draws_another_resample() {
    let mut driver = LessonDriver::new();
    driver.open("#lesson/ozone?step=2");
    let resamples = [(); 3].map(|()| {
        let mut press = || {
            let value = driver.session.scene().find_control(Key::Hand).unwrap().value.clone();
            driver.session.set(Key::Hand, &value, false);
            driver.read_card();
            let labels = driver.session.figure().labels.iter().filter(|label| !label.text.starts_with("Resample"));
            format!("{:?}", labels.collect::<Vec<_>>())
        };
        // Seven draws, then "Start again".
        [(); 8].map(|()| press())[6].clone()
    });
    assert!(resamples[0] != resamples[1] && resamples[1] != resamples[2] && resamples[0] != resamples[2]);
}
