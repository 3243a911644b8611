//! A sentence claims only what holds, and agrees with the numbers that it prints.

use crate::*;

fn get_status(link: &str) -> String {
    open(link).1.format_status()
}

fn parse_numbers(text: &str) -> Vec<f64> {
    let words = strip_markup(text).replace([',', '$', '%'], "");
    let words = words.split([' ', '/', '(', ')', '√']).map(|word| word.trim_end_matches(['.', ':', ';']));
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A variable as it is rounded on the page.
fn get_printed_number(report: &ViewReport, name: &str) -> f64 {
    parse_numbers(&report.find_variable(name).unwrap().text)[0]
}

/// The numbers between two phrases, if the first occurs.
fn parse_numbers_between(text: &str, start: &str, end: &str) -> Option<Vec<f64>> {
    let rest = text.split_once(start)?.1;
    Some(parse_numbers(rest.split_once(end).map_or(rest, |(inside, _)| inside)))
}

#[test]
fn two_tiny_groups_get_the_t_interval_and_its_verdict() {
    let (_, report) = open_with_data(Groups, &[12.0, 15.0, 14.0], &[16.0, 15.0, 19.0], "bootstrap?data=own");
    assert!(matches!(get_fallback(&report), (Shortfall::SmallGroup(3), Method::T, _)));
    let text = report.format_status();
    assert!(text.contains("95% confident that the true difference in means is between -7.29 and 1.29"), "{text}");
    assert!(text.contains("Zero is inside the t interval") && !text.contains("not plausible"), "{text}");
}

#[test]
fn no_confidence_is_claimed_where_no_method_holds() {
    let tiny = ["bootstrap", "width"]
        .map(|view| open_with_data(Numbers, &[12.0, 15.0, 19.0], &[], &format!("{view}?data=own&stat=sd")).1);
    let links =
        ["bootstrap?data=houses&stat=sd", "width?data=houses&stat=sd", "bootstrap?biased=1", "class?seat=2&biased=1"];
    for report in tiny.into_iter().chain(links.map(|link| open(link).1)) {
        let text = report.format_status() + &format_notes(&report);
        assert!(matches!(report.claim, Some(Claim::Withheld { .. })) && !text.contains("confident"), "{text}");
    }
}

#[test]
fn the_course_examples_keep_their_claims() {
    for source in ["almonds", "almonds&stat=median", "almonds&n=25", "yawning", "poll", "pennies", "movies", "faithful"]
    {
        assert_eq!(open(&format!("bootstrap?data={source}")).1.claim, Some(Claim::Drawn), "{source}");
    }
}

#[test]
fn each_shortfall_is_named() {
    use {Method::*, Shortfall::*};
    for (link, shortfall, fallback, text) in [
        ("bootstrap?reps=35", FewResamples(35), T, "rests on only 35 resamples"),
        ("bootstrap?data=ozone&method=z", UnknownSigma, T, "needs a known σ"),
        ("bootstrap?stat=sd&method=chi-square", AssumesNormality, BootstrapT, "holds only for a normal population"),
        ("bootstrap?data=pennies&stat=median&method=basic", UnsuitedStatistic, Percentile, "not reliable for a median"),
        ("width?data=ozone", SmallSample(7), T, "is too narrow for a sample of 7"),
        ("theory?topic=formula&method=wald&successes=1&n=30", FewOutcomes, Wilson, "so few successes or failures"),
        ("theory?topic=formula&method=wald&successes=0&n=20", ZeroWidth, Wilson, "between 0.000 and 0.161"),
    ] {
        let (_, report) = open(link);
        let (actual_shortfall, actual_fallback, _) = get_fallback(&report);
        assert_eq!((actual_shortfall, actual_fallback), (shortfall, fallback), "{link}");
        assert!(report.format_status().contains(text), "{link}: {}", report.format_status());
    }
}

#[test]
fn valid_methods_that_disagree_about_zero_are_borderline() {
    let mut borderline_count = 0;
    for sample in 1..=60 {
        let (_, report) = open(&format!("bootstrap?data=two-normal&n=50&exact=0&sample={sample}"));
        let contains_zero =
            |method| matches!(get_value(&report, method), Value::Range(lower, upper) if lower <= 0.0 && upper >= 0.0);
        let verdicts = ["percentile", "se", "t"].map(contains_zero);
        let is_borderline = report.detail.contains("borderline");
        assert_eq!(is_borderline, verdicts.contains(&true) && verdicts.contains(&false), "sample {sample}");
        assert!(is_borderline || report.detail.contains("Zero is inside") == verdicts[0], "sample {sample}");
        borderline_count += usize::from(is_borderline);
    }
    assert!(borderline_count > 0);
}

#[test]
fn printed_comparisons_hold_for_every_source() {
    let scenes = [
        "why?reps=200",
        "width?reps=300",
        "width?stat=median&reps=300",
        "bootstrap?reveal=1&reps=300&level=50&exact=0",
    ];
    for source in list_choices("bootstrap", Key::Data) {
        for (scene, seed) in scenes.iter().flat_map(|scene| (1..=4).map(move |seed| (scene, seed))) {
            let link = format!("{scene}&data={source}&seed={seed}");
            let text = get_status(&link);
            if let Some(centres) =
                parse_numbers_between(&text, "gather around", "\n").filter(|_| text.contains("not around"))
            {
                assert_ne!(centres[0], centres[1], "{link}: {text}");
            }
            if let Some(widths) = parse_numbers_between(&text, "width grows", "\n") {
                assert!(widths[0] < widths[2], "{link}: {text}");
            }
            if let Some(numbers) = parse_numbers_between(&text, "runs from", "wide") {
                assert!((numbers[1] - numbers[0] - numbers[2]).abs() < 1e-9 * numbers[2], "{link}: {text}");
            }
            if let Some(truth) =
                parse_numbers_between(&text, "The true value", " is ").filter(|_| text.starts_with("We are"))
            {
                let bounds = parse_numbers_between(&text, " is between", "nterval").unwrap();
                let is_inside = (bounds[0]..=bounds[1]).contains(&truth[0]);
                assert_eq!(is_inside, text.contains(", is inside"), "{link}: {text}");
            }
        }
    }
}

#[test]
fn a_miss_prints_as_a_miss() {
    for (source, seed) in
        ["pennies", "almonds", "poll", "houses"].iter().flat_map(|source| (1..=8).map(move |seed| (source, seed)))
    {
        let link = format!("class?population={source}&seed={seed}&seats=40&level=80&reps=1000");
        let (_, report) = open(&format!("{link}&reveal=1"));
        let truth = get_printed_number(&report, "truth");
        let covers = |row: &&Vec<String>| (parse_numbers(&row[2])[0]..=parse_numbers(&row[3])[0]).contains(&truth);
        assert_eq!(report.table[1..].iter().filter(covers).count() as f64, get_number(&report, "covered"), "{link}");

        for row in &open(&format!("coverage?population={source}&seed={seed}&level=80")).1.table[1..] {
            let [lower, upper, truth] = [2, 3, 4].map(|column| parse_numbers(&row[column])[0]);
            assert_eq!((lower..=upper).contains(&truth), row[5] == "yes", "{source} {seed}: {row:?}");
        }
    }
    let link = "class?population=pennies&seed=5&seats=40&level=80";
    let student = open(&format!("{link}&seat=19")).1;
    let [lower, upper, truth] = ["lower", "upper", "truth"].map(|name| get_printed_number(&student, name));
    assert!(!(lower..=upper).contains(&truth));
}

#[test]
fn the_printed_working_adds_up() {
    let means = ["mean=48250&sd=12500&n=40", "mean=3.68249&sd=0.3622", "mean=-0.5&sd=2.25&n=3", "mean=1e9&sd=7&n=11"];
    let scenes = means.iter().flat_map(|numbers| ["t", "z"].map(|method| format!("{numbers}&method={method}")));
    for scene in
        scenes.chain(["successes=412&n=1000", "successes=21&n=31"].map(|counts| format!("method=wald&{counts}")))
    {
        for level in [80, 90, 95, 99] {
            let (_, report) = open(&format!("theory?topic=formula&{scene}&level={level}"));
            let [product, sum] = [4, 5].map(|row| parse_numbers(&report.table[row][1]));
            let decimals =
                report.table[4][1].rsplit_once(' ').unwrap().1.split_once('.').map_or(0, |(_, digits)| digits.len());
            let unit = 10f64.powi(-(decimals as i32));
            assert!((product[0] * product[1] - product[2]).abs() <= 0.5 * unit, "{:?}", report.table);
            assert!(
                (sum[0] - sum[1] - sum[2]).abs().max((sum[0] + sum[1] - sum[3]).abs()) < 0.01 * unit,
                "{:?}",
                report.table
            );
            assert_eq!([product[2], get_printed_number(&report, "lower")], [sum[1], sum[2]]);
        }
    }
    assert_eq!(open("theory?topic=formula&mean=48250&sd=12500&n=40").1.table[5][1], "48,250 ± 3998 = 44,252 to 52,248");
}

#[test]
fn a_repeating_estimate_does_not_lengthen_the_bounds() {
    let (_, report) = open("theory?topic=formula&method=wald&successes=100&n=300");
    assert_eq!(report.table[5][1], "0.3333 ± 0.0533 = 0.280 to 0.387");
}

#[test]
fn equal_bounds_are_not_both_rejected_and_claimed() {
    let text = get_status("bootstrap?data=ozone&stat=median&level=90");
    assert!(text.starts_with("We are 90% confident") && text.matches("26.70").count() == 1, "{text}");
    assert!(!get_status("width?data=ozone&stat=median&level=90").contains("By the"));
}

#[test]
fn counts_of_none_and_one_read_correctly() {
    let scenes = [
        "sampling?",
        "coverage?",
        "coverage?data=yawning&zero=1&",
        "bootstrap?",
        "class?reveal=1&",
        "why?",
        "why?topic=five&",
        "why?topic=overlay&",
    ];
    let links = scenes.iter().flat_map(|scene| [0, 1].map(|shown| format!("{scene}shown={shown}")));
    for link in links
        .chain(["compare?samples=1", "compare?topic=sweep&samples=1", "theory?topic=standardise&x=7"].map(String::from))
    {
        let (session, report) = open(&link);
        for text in collect_texts(&session, &report) {
            let words: Vec<&str> = text.split(' ').map(|word| word.trim_end_matches([',', '.'])).collect();
            let is_plural = |word| ["samples", "resamples", "intervals", "seats", "nets"].contains(&word);
            assert!(!words.windows(2).any(|pair| pair[0] == "1" && is_plural(pair[1])), "{link}: {text}");
            assert!(
                !["0 of 0", "undefined", "1 standard deviations"].iter().any(|fault| text.contains(fault)),
                "{link}: {text}"
            );
        }
    }
}

#[test]
fn a_pending_result_is_not_called_undefined() {
    let scenes = [
        "sampling?",
        "coverage?method=percentile&",
        "bootstrap?",
        "bootstrap?method=bootstrap-t&stack=1&",
        "width?",
        "width?method=double&reps=200&",
        "width?topic=n&stat=sd&",
        "width?topic=reps&",
        "why?",
        "why?topic=five&",
        "why?topic=overlay&",
        "compare?",
        "compare?topic=sweep&",
        "compare?topic=exact&",
        "class?reveal=1&",
        "class?seat=1&",
    ];
    for link in scenes.iter().flat_map(|scene| [100, 9000].map(|n| format!("{scene}data=exponential&n={n}"))) {
        let mut session = Session::default();
        session.open(&link);
        // A cancelled simulation shows what a frame shows before any batch has arrived.
        for is_cancelled in [true, false] {
            session.jobs.is_cancelled = is_cancelled;
            let report = session.render_frame(0.0, SIZES[0].0, SIZES[0].1).report;
            for text in collect_texts(&session, &report) {
                assert!(!text.contains("undefined") && !text.contains("0 of 0"), "{link}: {text}");
            }
        }
    }
}

#[test]
fn rounding_never_reaches_an_extreme_that_was_not_reached() {
    let text = get_status("coverage?population=normal&method=z&level=99.9&samples=3000&seed=3");
    let numbers = parse_numbers(&text);
    assert_eq!(numbers[0] == 100.0, numbers[1] == numbers[2], "{text}");
    assert!(get_status("theory?topic=t&df=1000000").contains("t* = 1.95997, against z* = 1.95996"));
    assert!(get_status("theory?topic=standardise&x=15").contains("99.99997"));
}

#[test]
fn biased_sampling_is_not_excused() {
    let text = get_status("class?reveal=1&biased=1");
    assert!(text.contains("The sampling was biased") && !text.contains("nothing wrong"), "{text}");
    assert!(get_status("why?topic=empirical&biased=1").contains("no n will close it"));
}

#[test]
fn a_link_without_its_data_shows_no_result() {
    let (session, report) = open("coverage?data=own&stat=diff-means&level=80");
    assert_eq!(session.alerts(), [Alert::MissingData]);
    assert_eq!((report.variables.len(), session.figure().marks.len()), (0, 0));
    assert_eq!(session.route().to_string(), "#coverage?data=own&stat=diff-means&level=80");
}
