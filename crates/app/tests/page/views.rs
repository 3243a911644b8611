//! Each figure agrees with its report, and both with the course's facts.

use crate::*;

#[test]
fn the_bootstrap_gives_the_exact_intervals_of_the_case_studies() {
    for (data, lower, upper, se) in
        [("almonds", 3.611, 3.752, 0.036), ("yawning", -0.2305, 0.3019, 0.136), ("pennies", 1991.3, 1999.6, 2.12)]
    {
        let (_, report) = open(&format!("bootstrap?data={data}&reps=200000"));
        assert_near(get_number(&report, "lower"), lower, 0.05 * se);
        assert_near(get_number(&report, "upper"), upper, 0.05 * se);
    }
}

#[test]
fn the_distribution_has_a_dot_for_each_resample_and_its_tails_are_those_outside() {
    let (session, report) = open("bootstrap?data=faithful&stat=correlation&reps=401&level=80&stack=1");
    assert_eq!(
        (count_dots(session.figure(), ColorRole::Resample), count_dots(session.figure(), ColorRole::Faint)),
        (321, 80)
    );
    assert_eq!(get_value(&report, "reps"), Value::Count(401));
}

#[test]
fn hollow_and_doubled_values_add_up_to_the_sample_size() {
    let (session, _) = open("bootstrap?data=ozone&upto=resample&pick=3");
    let figure = session.figure();
    let hollow = figure.marks.iter().filter(|mark| matches!(mark, Mark::Dot { is_hollow: true, .. })).count();
    let extra: usize = figure
        .labels
        .iter()
        .filter_map(|label| label.text.strip_prefix('×')?.parse::<usize>().ok())
        .map(|times| times - 1)
        .sum();
    assert!(hollow > 0 && hollow == extra);
    assert_eq!(count_dots(figure, ColorRole::Resample), 7);
}

#[test]
fn a_distribution_with_few_distinct_values_gets_a_warning() {
    assert!(format_notes(&open("bootstrap?data=ozone&stat=median").1).contains("is lumpy"));
    assert_eq!(open("bootstrap?data=almonds").1.warnings, [""; 0]);
}

#[test]
fn an_interval_without_width_claims_no_confidence() {
    let (_, report) = open_with_data(Numbers, &[5.0; 4], &[], "bootstrap?data=own");
    assert!(matches!(report.claim, Some(Claim::Withheld { shortfall: Shortfall::ZeroWidth, .. })));
    let (session, report) = open_with_data(Successes, &[0.0; 20], &[], "bootstrap?data=own");
    let (shortfall, method, [lower, upper]) = get_fallback(&report);
    assert_eq!(
        (shortfall, method, format!("{lower:.3} {upper:.3}")),
        (Shortfall::ZeroWidth, Method::Wilson, "0.000 0.161".into())
    );
    assert!(has_label(session.figure(), "Wilson"));
}

#[test]
fn undefined_and_unbounded_results_are_reported() {
    let (session, _) =
        open_with_data(Groups, &[1.0, 2.0, 3.0, 4.0, 5.0], &[9.0, 11.0], "bootstrap?data=own&scheme=rows");
    assert!(has_label(session.figure(), " undefined"));
    let (_, report) = open_with_data(Numbers, &[1.0, 2.0, 6.0], &[], "bootstrap?data=own&method=bootstrap-t");
    assert!(matches!(get_fallback(&report), (Shortfall::Unbounded, Method::T, _)));
}

#[test]
fn own_data_of_any_scale_serves_every_view() {
    for (shift, scale) in [(0.0, 1.0), (1e9, 1.0), (0.0, 1e-12), (0.0, -1e30), (7.0, 0.0)] {
        let [x, y] = [[1.0, 2.0, 6.0, 4.5, 3.0], [2.0, 1.0, 9.0, 4.0, 4.0]]
            .map(|values| values.map(|value| shift + scale * value));
        for view in [
            "bootstrap?",
            "sampling?",
            "coverage?",
            "width?",
            "width?topic=n&",
            "width?topic=reps&",
            "why?",
            "why?topic=five&",
            "compare?samples=50&",
        ] {
            for (shape, y) in [(Numbers, &[][..]), (Groups, &y), (Pairs, &y)] {
                let (session, _) = open_with_data(shape, &x, y, &format!("{view}data=own"));
                assert_eq!(session.alerts(), [], "{view} {shape:?} {scale}");
            }
        }
    }
    let (_, report) = open_with_data(Numbers, &[1.0, 2.0, 6.0], &[], "bootstrap?data=own");
    assert!(report.sentence.contains("the mean <b>x</b> of the population"));
}

#[test]
fn a_new_n_takes_a_new_sample_or_a_part_and_says_so() {
    assert_eq!(open("bootstrap?data=almonds&n=30").1.remarks, [Remark::NewSample(30)]);
    let (session, report) = open("bootstrap?data=pennies&n=25&upto=resample");
    assert_eq!(report.remarks, [Remark::RandomSubset { n: 25, size: 50 }]);
    assert_eq!(
        (count_dots(session.figure(), ColorRole::Sample), count_dots(session.figure(), ColorRole::Resample)),
        (25, 25)
    );
}

#[test]
fn the_simulated_standard_error_meets_the_formula() {
    let (_, report) = open("sampling?population=almonds&n=25&samples=10000");
    assert_near(get_number(&report, "se"), 0.0782, 4.0 * 0.0782 / 20_000f64.sqrt());
    assert!(
        format_notes(&report).contains("σ/√n = 0.392/√25 = 0.0784")
            && format_notes(&report).contains("0.998 makes it 0.0782")
    );
}

#[test]
fn a_hidden_parameter_is_in_no_text() {
    // The almonds' mean is 3.64496, which prints as 3.645 or with more digits.
    let shows_parameter = |link: &str| {
        let (session, report) = open(link);
        let is_parameter = |text: &String| ["μ =", "3.645", "3.6450", "3.64496"].iter().any(|part| text.contains(part));
        collect_texts(&session, &report).iter().any(is_parameter)
    };
    for link in ["sampling?upto=sample", "bootstrap?", "class?"] {
        assert!(!shows_parameter(&format!("{link}&reveal=0")), "{link}");
        assert!(shows_parameter(&format!("{link}&reveal=1")), "{link}");
    }
    for link in ["bootstrap", "class", "class?join=1", "class?seat=3"] {
        assert!(!shows_parameter(link), "{link}");
    }
}

#[test]
fn the_misses_drawn_are_as_many_as_the_text_says_and_do_miss() {
    let (session, report) = open("coverage?level=70&method=percentile");
    let (figure, truth) = (session.figure(), session.figure().main_panel.unwrap().x.to_pixel(3.64496));
    let (missed, covered) =
        (collect_intervals(figure, ColorRole::Miss), collect_intervals(figure, ColorRole::Interval));
    assert_eq!(
        (missed.len() as f64, covered.len() as f64),
        (get_number(&report, "missed"), get_number(&report, "covered"))
    );
    assert!(!missed.is_empty() && missed.iter().all(|&(from, to)| to < truth || truth < from));
    assert!(covered.iter().all(|&(from, to)| from <= truth && truth <= to));
}

#[test]
fn the_level_keeps_the_same_samples() {
    let [wide, narrow] = [99, 60].map(|level| open(&format!("coverage?method=bca&level={level}")).1.records.unwrap());
    assert_eq!(wide.get_column(1), narrow.get_column(1));
    assert!(wide.get_column(2).iter().zip(narrow.get_column(2)).all(|(wide, narrow)| *wide < narrow));
}

#[test]
fn sampling_without_replacement_lifts_coverage_and_the_page_says_why() {
    let (_, report) = open("coverage?n=500&samples=20000");
    assert_near(get_number(&report, "coverage"), 0.961, 0.0055);
    assert_eq!(report.remarks, [Remark::LargeSamplingFraction(0.1)]);
}

#[test]
fn a_bigger_biased_sample_covers_less() {
    let [small, large] = [20, 400]
        .map(|n| get_number(&open(&format!("coverage?population=normal&biased=1&samples=2000&n={n}")).1, "coverage"));
    assert!(small > 0.8 && large < 0.15, "{small}, {large}");
}

#[test]
fn theory_replaces_the_printed_tables() {
    for (settings, name, expected) in [
        ("area=90", "upper", "1.645"),
        ("area=90&tail=left", "upper", "1.282"),
        ("area=5&tail=right", "lower", "1.645"),
        ("to=1", "area", "0.6827"),
        ("from=-1&to=2&equal=0", "area", "0.8186"),
        ("family=t&df=10", "upper", "2.228"),
        ("family=chi-square&df=10", "lower", "3.247"),
        ("family=binomial&n=10&p=0.5&from=4&to=6", "area", "0.65625"),
        ("topic=standardise&mean=100&sd=15&x=130", "area", "0.9772"),
        ("topic=t&df=2", "t-star", "4.303"),
        ("topic=formula", "lower", "3.610"),
        ("topic=formula&method=z&level=90", "upper", "3.746"),
        ("topic=formula&method=wald", "lower", "0.536"),
    ] {
        let (session, report) = open(&format!("theory?{settings}"));
        assert_eq!(session.alerts(), []);
        assert_rounds_to(&report, name, expected);
    }
    assert!(has_label(open("theory?topic=rule").0.figure(), "99.73%"));
}

#[test]
fn higher_levels_are_drawn_wider_and_nested() {
    let (session, _) = open("width");
    let rows = &collect_intervals(session.figure(), ColorRole::Interval)[1..];
    assert!(rows.len() == 4 && rows.windows(2).all(|pair| pair[1].0 < pair[0].0 && pair[0].1 < pair[1].1));
}

#[test]
fn four_times_the_sample_halves_the_margin_and_the_planner_rounds_up() {
    let (session, report) = open("width?topic=n&n=25&margin=0.05");
    for (name, expected) in [("margin", "0.154"), ("halved", "0.077"), ("needed", "237")] {
        assert_rounds_to(&report, name, expected);
    }
    assert!(has_label(session.figure(), "n = 400"));
    assert_eq!(get_number(&open("width?topic=n&population=bernoulli&margin=0.03").1, "needed"), 1068.0);
}

#[test]
fn more_data_narrows_and_more_resamples_do_not() {
    let (session, _) = open("width?topic=reps");
    let widths: Vec<f64> = collect_intervals(session.figure(), ColorRole::Interval)
        .chunks(6)
        .map(|six| six.iter().map(|(from, to)| to - from).sum())
        .collect();
    assert_eq!(widths.len(), 8);
    assert!(widths[0] > 2.0 * widths[3] && (widths[4] / widths[7] - 1.0).abs() < 0.15, "{widths:?}");
}

#[test]
fn the_bootstrap_world_has_the_spread_of_the_real_one_but_not_its_centre() {
    let (_, report) = open("why?topic=overlay&reps=100000");
    for (name, expected) in [("true-se", "0.039"), ("bootstrap-se", "0.036"), ("centre", "3.682")] {
        assert_rounds_to(&report, name, expected);
    }
    let (session, _) = open("why?reps=200");
    assert_eq!(count_dots(session.figure(), ColorRole::Resample), 100 + 200);
    assert!(has_label(open("why?topic=five").0.figure(), "Bootstrap of sample 5"));
    assert!(get_number(&open("why?topic=empirical&n=100000").1, "gap") < 0.65);
}

#[test]
fn compare_names_the_best_method_or_a_tie() {
    let (session, report) = open("compare?population=normal&n=10&method=t,percentile&samples=5000");
    assert!(
        report.format_status().starts_with("t came closest") && !report.format_status().contains("simulation error")
    );
    assert!(has_label(session.figure(), &format!("{:.1}%", 100.0 * get_number(&report, "percentile"))));
    assert!(
        open("compare?population=normal&n=200&method=t,z&samples=500")
            .1
            .format_status()
            .contains("within simulation error")
    );
    assert!(
        open("compare?topic=sweep&n=40&method=percentile,bootstrap-t")
            .1
            .format_status()
            .contains("Bootstrap-t stayed closest")
    );
}

#[test]
fn wald_coverage_oscillates_with_n() {
    for (n, coverage) in [(17, "0.951"), (40, "0.919")] {
        assert_rounds_to(&open(&format!("compare?topic=exact&p=0.5&n={n}")).1, "wald", coverage);
    }
}

#[test]
fn a_student_gets_the_interval_on_the_teachers_screen() {
    for settings in ["seed=7", "population=yawning&level=80", "population=incomes&method=bca&n=12"] {
        let (session, teacher) = open(&format!("class?{settings}"));
        let invitation = teacher.invitation.clone().unwrap();
        let records = teacher.records.unwrap();
        assert_eq!(collect_intervals(session.figure(), ColorRole::Interval).len(), 30);
        for seat in [1, 23] {
            let student = open(&format!("{invitation}&seat={seat}")).1;
            let (estimate, upper) = (records.get_column(1)[seat - 1], records.get_column(3)[seat - 1]);
            assert_eq!(get_number(&student, "estimate"), estimate);
            assert_near(get_number(&student, "upper"), upper, 1e-9 * (upper - estimate));
        }
    }
    let (session, report) = open("class?reveal=1&level=80");
    let (records, truth) = (report.records.as_ref().unwrap(), get_number(&report, "truth"));
    let [lower, upper] = [2, 3].map(|column| records.get_column(column));
    let missed_seats: Vec<usize> =
        (1..=30).filter(|seat| !(lower[seat - 1]..=upper[seat - 1]).contains(&truth)).collect();
    let sentence = strip_markup(&report.sentence);
    let named_seats: Vec<usize> = sentence.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    assert!(missed_seats.len() > 1 && named_seats == missed_seats, "{sentence}");
    assert_eq!(collect_intervals(session.figure(), ColorRole::Miss).len(), missed_seats.len());
}

#[test]
fn the_method_that_makes_the_claim_covers_more_often() {
    for (scene, fallback) in [
        ("population=incomes&n=20", "bootstrap-t"),
        ("population=normal&n=7", "t"),
        ("population=normal&n=7&stat=sd", "chi-square"),
        ("population=exponential&n=20&stat=sd", "bootstrap-t"),
        ("population=exponential&n=7&stat=median", "expanded"),
    ] {
        assert_eq!(get_fallback(&open(&format!("bootstrap?{scene}")).1).1.name(), fallback, "{scene}");
        let (_, race) = open(&format!("compare?{scene}&method=percentile,{fallback}&samples=2000&reps=400"));
        assert!(get_number(&race, fallback) > get_number(&race, "percentile") + 0.02, "{scene}");
    }
}

#[test]
fn remarks_do_not_contradict_the_numbers() {
    assert!(format_notes(&open("bootstrap").1).contains("Another seed"));
    assert!(format_notes(&open("bootstrap?n=50").1).contains("Other resamples of this sample"));
    assert_eq!(open("coverage?n=200").1.remarks, [Remark::LargeSamplingFraction(0.04)]);
    assert_eq!(open("coverage?n=200&biased=1").1.remarks, [Remark::BiasedSampling]);
    assert!(
        !open("coverage?shown=1").1.format_status().contains('±')
            && !open("sampling?shown=2").1.format_status().contains("error")
    );
    // 5,906 / (1 + 5,905 / 5,000), rounded up.
    assert!(
        format_notes(&open("width?topic=n&margin=0.01").1)
            .contains("only 5,000 almonds. If none is put back, n = 2,708")
    );
    assert_eq!(
        open("width?topic=reps&stat=sum").0.alerts(),
        [Alert::DefaultsApplied { cause: Box::new(Alert::SumGrowsWithN), keys: vec!["stat"] }]
    );
    let (_, report) =
        open_with_data(Numbers, &[2.0, 4.0, 4.0, 5.0, 7.0, 9.0, 12.0, 45.0], &[], "width?topic=reps&data=own");
    assert!(
        report.format_status().contains("not this time")
            && !open("width?topic=reps").1.format_status().contains("not this time")
    );
}

#[test]
fn a_chosen_source_stays_featured_and_persists_across_the_theory_view() {
    let (mut session, _) = open("bootstrap?data=ozone&stat=median");
    for title in ["Theory", "Coverage"] {
        let link = session.create_menu().into_iter().find(|item| item.title == title).unwrap().link;
        session.open(&link);
    }
    assert_eq!(session.route().to_string(), "#coverage?data=ozone&stat=median");
    assert!(session.scene().find_control(Key::Data).unwrap().is_featured);
}

#[test]
fn intervals_and_dots_stay_on_their_axis() {
    for link in ["coverage?biased=1&n=500", "coverage?population=rare&method=percentile"] {
        let (session, _) = open(link);
        let (figure, rect) = (session.figure(), session.figure().main_panel.unwrap().rect);
        let all = [collect_intervals(figure, ColorRole::Miss), collect_intervals(figure, ColorRole::Interval)].concat();
        assert!(all.len() == 100 && all.iter().all(|&(from, to)| rect.left < from && to < rect.right), "{link}");
    }
    let (session, _) = open("bootstrap?data=bowl&n=3");
    let rect = session.figure().main_panel.unwrap().rect;
    let is_off =
        |mark: &&Mark| matches!(mark, Mark::Dot { center, .. } if center.x < rect.left || center.x > rect.right);
    assert_eq!(session.figure().marks.iter().find(is_off), None);
}
