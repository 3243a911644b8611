//! For one seed, reversing the order or counting failures mirrors every result.

use crate::*;

fn assert_reflected(original: &[f64], reflected: &[f64], sum: f64, context: &str) {
    assert!(!original.is_empty() && original.len() == reflected.len(), "{context}");
    for (a, b) in original.iter().zip(reflected) {
        assert!((a + b - sum).abs() < 1e-9 || (a.is_nan() && b.is_nan()) || *a == -b, "{context}: {a} and {b}");
    }
}

#[test]
fn the_yawning_interval_is_mirrored() {
    for (settings, expected) in [
        ("", ["-0.224", "0.320"]),
        ("swap=1", ["-0.320", "0.224"]),
        ("failures=1", ["-0.320", "0.224"]),
        ("swap=1&failures=1", ["-0.224", "0.320"]),
    ] {
        let (_, report) = open(&format!("bootstrap?data=yawning&{settings}"));
        assert_rounds_to(&report, "lower", expected[0]);
        assert_rounds_to(&report, "upper", expected[1]);
    }
}

#[test]
fn every_method_is_mirrored() {
    for scene in
        ["data=yawning", "data=yawning&n=33", "data=movies", "data=movies&stat=diff-medians&scheme=rows", "data=zinc"]
    {
        for method in list_choices(&format!("bootstrap?{scene}"), Key::Method) {
            let link = format!("bootstrap?{scene}&method={method}&reps=200&seed=9");
            let [original, swapped] = [link.clone(), format!("{link}&swap=1")].map(|link| open(&link).1);
            let bounds = [get_number(&original, "lower"), get_number(&original, "upper")];
            assert_reflected(&bounds, &[get_number(&swapped, "upper"), get_number(&swapped, "lower")], 0.0, &link);
        }
    }
}

#[test]
fn simulated_samples_are_mirrored() {
    for view in ["sampling?", "coverage?method=percentile&reps=100&", "class?n=25&"] {
        for reversal in ["swap=1", "failures=1"] {
            let link = format!("{view}data=yawning");
            let [original, reversed] =
                [link.clone(), format!("{link}&{reversal}")].map(|link| open(&link).1.records.unwrap());
            for (a, b) in [(1, 1), (2, 3), (3, 2)].into_iter().take(original.columns.len() - 1) {
                assert_reflected(&original.get_column(a), &reversed.get_column(b), 0.0, &link);
            }
        }
    }
}

#[test]
fn counting_the_failures_of_own_data_reflects_about_one_half() {
    let values: Vec<f64> = (0..40).map(|i| f64::from(i < 11)).collect();
    let [original, complemented] = ["", "&failures=1"].map(|settings| {
        open_with_data(Successes, &values, &[], &format!("bootstrap?data=own{settings}")).1.records.unwrap()
    });
    assert_reflected(&original.get_column(1), &complemented.get_column(1), 1.0, "own data");
}

#[test]
fn the_resample_on_display_is_the_one_behind_its_dot() {
    for settings in ["swap=1", "failures=1", "swap=1&failures=1&scheme=within-groups"] {
        let (session, report) = open(&format!("bootstrap?data=yawning&pick=7&{settings}"));
        let parse_share = |label: &castnet_figure::Label| {
            let (successes, size) = label.text.split_once(" of ")?;
            Some(successes.parse::<f64>().ok()? / size.parse::<f64>().ok()?)
        };
        let shares: Vec<f64> = session.figure().labels.iter().filter_map(parse_share).collect();
        assert!((shares[2] - shares[3] - report.records.unwrap().get_column(1)[6]).abs() < 1e-12, "{settings}");
    }
}
