//! The text of the generated code. tests/generated-code/ runs it.

use castnet_export::{Analysis, Language, analysis_code};
use castnet_stats::{Method, Scheme, Shape, Stat};

const LANGUAGES: [Language; 2] = [Language::R, Language::Python];

fn analysis(stat: Stat, names: [&str; 2]) -> Analysis {
    let values = |period| (0..40).map(|i| f64::from(i % period == 0)).collect();
    Analysis {
        stat,
        scheme: Scheme::Rows,
        method: Method::Percentile,
        level: 0.95,
        reps: 1000,
        seed: 1,
        sigma: Some(1.0),
        x: values(2),
        y: if stat.shape() == Shape::One { Vec::new() } else { values(3) },
        variable: names[0].into(),
        names: names.map(Into::into),
        success: names[1].into(),
    }
}

fn r(stat: Stat, names: [&str; 2]) -> String {
    analysis_code(&analysis(stat, names), Language::R).unwrap()
}

#[track_caller]
fn assert_has(code: &str, part: &str) {
    assert!(code.contains(part), "no {part} in\n{code}");
}

#[test]
fn the_almond_code_is_the_textbooks() {
    let almonds = Analysis { x: vec![3.5, 4.0, 2.9], ..analysis(Stat::Mean, ["Weight", ""]) };
    let code = analysis_code(&almonds, Language::R).unwrap();
    assert_has(&code, "# A 95% confidence interval for a mean");
    assert_has(&code, "weight <- c(3.5, 4, 2.9)\n");
    assert_has(&code, "generate(reps = reps, type = \"bootstrap\") |>\n  calculate(stat = \"mean\")");
    assert_has(&analysis_code(&almonds, Language::Python).unwrap(), "lower, upper = result.confidence_interval");
}

#[test]
fn every_method_that_fits_has_code_and_no_other() {
    for (stat, scheme) in Stat::ALL.into_iter().flat_map(|stat| [(stat, Scheme::Rows), (stat, Scheme::WithinGroups)]) {
        for (method, language) in Method::ALL.into_iter().flat_map(|method| LANGUAGES.map(|each| (method, each))) {
            let code = analysis_code(&Analysis { method, scheme, ..analysis(stat, ["a", "b"]) }, language);
            assert_eq!(code.is_ok(), method.fits(stat), "{stat:?} {method:?}");
            let code = code.unwrap_or_default();
            assert!(!code.contains('@') && !code.contains("#:"), "{code}");
        }
    }
}

#[test]
fn labels_are_quoted_and_kept_to_one_line() {
    let code = r(Stat::DiffMeans, ["say \"hi\" \\", "two\r\nlines\0`@x`\u{202e}é"]);
    assert_has(&code, r#"order = c("say \"hi\" \\", "two lines `@x` é")"#);
    assert_has(&code, "# two lines `@x` é\ngroup_2 <- c(");
}

#[test]
fn equal_or_empty_labels_are_told_apart() {
    assert_has(&r(Stat::DiffMeans, ["a", "a\n"]), r#"order = c("group 1 a", "group 2 a")"#);
    assert_has(&r(Stat::DiffMeans, ["", ""]), r#"order = c("group 1", "group 2")"#);
    assert_has(&r(Stat::PairedMean, ["A", "a"]), "a - a_2");
}

#[test]
fn names_are_plain_and_never_collide() {
    let cases = [
        ("Weight (g)", "weight_g"),
        ("<b>x</b>", "b_x_b"),
        ("stat", "stat_data"),
        ("replicate", "replicate_data"),
        ("level", "level_data"),
        ("if", "if_data"),
        ("2024", "values"),
        ("Größe", "values"),
        ("", "values"),
    ];
    for (label, name) in cases {
        assert_has(&r(Stat::Mean, [label, ""]), &format!("specify(response = {name})"));
    }
}

#[test]
fn users_text_stays_out_of_the_lines_that_set_pythons_encoding() {
    let code = analysis_code(&analysis(Stat::Proportion, ["coding: utf-7"; 2]), Language::Python).unwrap();
    assert!(code.contains("utf-7") && code.lines().take(2).all(|line| !line.contains("utf-7")));
}

#[test]
fn long_data_is_wrapped_exactly_and_resampled_in_little_memory() {
    let x: Vec<f64> = (1..=50_000).map(|i| 1.0 / f64::from(i)).collect();
    let long = Analysis { x: x.clone(), ..analysis(Stat::Mean, ["w", ""]) };
    let code = analysis_code(&long, Language::R).unwrap();
    let lines: Vec<&str> = code.lines().filter(|line| line.starts_with("  ")).collect();
    let listed = lines.iter().flat_map(|line| line.split_terminator(','));
    assert_eq!(listed.map(|value| value.trim().parse().unwrap()).collect::<Vec<f64>>(), x);
    assert_eq!(code.matches("w <- append(w, c(").count(), 49);
    assert!(lines.iter().all(|line| line.len() <= 80) && !code.contains("library(infer)"));
    assert_has(&analysis_code(&long, Language::Python).unwrap(), "batch=200,");
}

#[test]
fn bad_input_names_its_cause() {
    let good = || analysis(Stat::Mean, ["a", "b"]);
    let cases = [
        (Analysis { level: 95.0, ..good() }, "level"),
        (Analysis { reps: 0, ..good() }, "resamples"),
        (Analysis { x: vec![1.0], ..good() }, "two values"),
        (Analysis { x: vec![1.0, f64::NAN], ..good() }, "missing"),
        (Analysis { method: Method::Z, sigma: None, ..good() }, "sigma"),
        (Analysis { stat: Stat::Slope, y: vec![1.0, 2.0], ..good() }, "length"),
        (Analysis { stat: Stat::Proportion, x: vec![1.0, 2.0], ..good() }, "0s and 1s"),
        (Analysis { stat: Stat::Quantile(2.0), ..good() }, "prob"),
    ];
    for (bad, cause) in cases {
        assert_has(&analysis_code(&bad, Language::R).unwrap_err().to_string(), cause);
    }
}
