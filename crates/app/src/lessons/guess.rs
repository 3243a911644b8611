//! A student's guess on the figure's main panel.

use crate::lessons::LessonState;
use crate::settings::Key;
use castnet_figure::number::format_significant;
use castnet_figure::{Action, Align, ColorRole, Figure, Glyph, Stroke};

impl LessonState {
    pub(crate) fn draw_guess(&self, figure: &mut Figure) {
        let Some(panel) = figure.main_panel.filter(|_| self.step().is_guess) else { return };
        if !self.is_after() {
            figure.targets.clear();
            figure.add_target(
                panel.rect,
                Key::Guess.name(),
                Action::Slide { scale: panel.x, step: panel.x.domain.compute_step(300.0) },
            );
        }
        if let Some(guess) = self.guess {
            let text = format!("your guess: {}", format_significant(guess, 6));
            panel.draw_labeled_vline(figure, guess, Stroke::new(ColorRole::Text, 1.4).dashed(), &text);
            if panel.x.domain.contains(guess) {
                figure.add_dot(panel.bottom_at(guess), 0.45 * figure.em, Glyph::Diamond, ColorRole::Text);
            }
        } else if !self.is_after() {
            let label = figure.create_label("← Drag your guess here →", ColorRole::Text).bold().with_background();
            figure.place_label(label, &[0.35, 0.2, 0.6].map(|y| (panel.rect.point_at(0.5, y), Align::Center)));
        }
    }
}
