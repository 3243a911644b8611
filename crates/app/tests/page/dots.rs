//! Dots are at their values, and no mark has the color of the other side of a bound.

use crate::*;
use castnet_figure::{Panel, Span};

/// The x, radius and role of the dots in `panel`, in the order drawn.
fn collect_dots(figure: &Figure, panel: Panel, roles: &[ColorRole]) -> Vec<(f64, f64, ColorRole)> {
    let parse_dot = |mark: &Mark| match *mark {
        Mark::Dot { center, radius, paint, .. }
            if roles.contains(&paint.role) && panel.rect.distance(center) == 0.0 =>
        {
            Some((center.x, radius, paint.role))
        }
        _ => None,
    };
    figure.marks.iter().filter_map(parse_dot).collect()
}

fn assert_at_values(dots: &[(f64, f64, ColorRole)], values: &[f64], panel: Panel, context: &str) {
    assert!(dots.len() >= values.len(), "{context}");
    for (i, (&(x, radius, _), &value)) in dots.iter().zip(values).enumerate() {
        assert!((x - panel.x.to_pixel(value)).abs() <= radius + 1e-6, "{context}: {value} is misplaced");
        assert!(
            (0..i).all(|j| values[j] != value || (dots[j].0 - x).abs() < 1e-6),
            "{context}: {value} has two columns"
        );
    }
}

#[test]
fn the_bootstrap_distribution_is_true_to_its_values_and_bounds() {
    let (mut dot_plot_count, mut histogram_count) = (0, 0);
    for scene in
        ["almonds", "almonds&stat=median", "yawning", "poll", "poll&method=se", "ozone", "zinc", "houses", "faithful"]
    {
        for (reps, size) in [40, 200, 1000, 5000].into_iter().flat_map(|reps| SIZES.map(|size| (reps, size))) {
            let link = format!("bootstrap?data={scene}&reps={reps}&level=90");
            let (mut session, _) = open(&link);
            let report = run_jobs(&mut session, size);
            let (figure, panel) = (session.figure(), session.figure().main_panel.unwrap());
            let band = figure.marks.iter().find_map(|mark| match mark {
                Mark::Bar { rect, paint } if paint.role == ColorRole::Interval => {
                    Some(Span::new(rect.left, rect.right))
                }
                _ => None,
            });
            let (outer, inner) = (band.unwrap().padded(1e-6), band.unwrap().padded(-1e-6));
            let mut bar_count = 0;
            for mark in &figure.marks {
                let Mark::Bar { rect, paint } = mark else { continue };
                if rect.top < panel.rect.top || ![ColorRole::Resample, ColorRole::Faint].contains(&paint.role) {
                    continue;
                }
                bar_count += 1;
                let is_inside = outer.contains(rect.left) && outer.contains(rect.right);
                let is_outside = rect.right < inner.low || rect.left > inner.high;
                assert!(if paint.role == ColorRole::Resample { is_inside } else { is_outside }, "{link}: {rect:?}");
            }
            histogram_count += usize::from(bar_count > 0);
            if bar_count == 0 {
                let mut values = report.records.unwrap().get_column(1);
                values.retain(|&value| panel.x.domain.padded(-0.001).contains(value));
                let dots = collect_dots(figure, panel, &[ColorRole::Resample, ColorRole::Faint]);
                assert_at_values(&dots, &values, panel, &link);
                assert!(
                    dots.iter().take(values.len()).all(|&(x, _, role)| if role == ColorRole::Resample {
                        outer.contains(x)
                    } else {
                        !inner.contains(x)
                    }),
                    "{link}"
                );
                dot_plot_count += 1;
            }
        }
    }
    assert!(dot_plot_count > 40 && histogram_count > 27, "{dot_plot_count} and {histogram_count}");
}

#[test]
fn the_values_of_a_sample_stand_over_their_ticks() {
    let scores =
        [72.0, 111.0, 95.0, 111.0, 88.0, 103.0, 120.0, 99.0, 100.0, 101.0, 84.0, 131.0, 107.0, 93.0, 116.0, 100.0];
    let irregular = scores.map(|score| score + f64::sqrt(score));
    for (values, size) in
        [&scores[..], &scores[..9], &irregular].into_iter().flat_map(|values| SIZES.map(|size| (values, size)))
    {
        let (mut session, _) = open_with_data(Numbers, values, &[], "bootstrap?data=own&upto=sample");
        run_jobs(&mut session, size);
        let figure = session.figure();
        let [at_80, at_100] = ["80", "100"]
            .map(|tick| figure.labels.iter().find(|label| label.text == tick).unwrap().rect.point_at(0.5, 0.5).x);
        let compute_value = |x: f64| 80.0 + 20.0 * (x - at_80) / (at_100 - at_80);
        let panel = Panel::new(figure.bounds, Span::new(compute_value(0.0), compute_value(figure.bounds.right)));
        assert_at_values(&collect_dots(figure, panel, &[ColorRole::Sample]), values, panel, &format!("{size:?}"));
    }
}
