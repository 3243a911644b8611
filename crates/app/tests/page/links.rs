//! The link format. `tests/links.tsv` holds links that every later version must open on the same result.

use crate::*;
use castnet_app::Scope;
use proptest::prelude::*;

fn list_examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../../../tests/links.tsv").lines().map(|line| line.split_once('\t').unwrap())
}

#[test]
fn every_example_link_opens_on_its_result_and_is_written_back_as_it_was() {
    for (link, numbers) in list_examples() {
        let (session, report) = open(link);
        assert_eq!((session.alerts(), session.route().to_string()), (&[][..], link.into()));
        let status = report.format_status();
        // The words may change, and may gain numbers.
        let mut words = status.split(' ').map(|word| word.trim_matches(|c: char| !c.is_ascii_digit() && c != '-'));
        assert!(
            numbers.split(' ').all(|number| !number.is_empty() && words.any(|word| word == number)),
            "{link} says {status}"
        );
    }
}

#[test]
fn every_example_is_complete_at_every_size() {
    for (link, _) in list_examples() {
        let (mut session, _) = open(link);
        for size in SIZES {
            let report = run_jobs(&mut session, size);
            assert_valid_output(&session, &report);
            assert!(!has_label(session.figure(), "…"), "{link} truncates a label at {size:?}");
            assert!(
                report.table.len() > 1 && !report.description.is_empty() || link.contains("join"),
                "{link} has no table"
            );
        }
    }
}

#[test]
fn every_key_has_an_example_and_a_row_in_the_docs() {
    let docs = include_str!("../../../../docs/links.md");
    for key in Key::list_where(|spec| !matches!(spec.scope, Scope::Lesson | Scope::Storage)) {
        let name = key.name();
        assert!(list_examples().any(|(link, _)| Route::parse(link).get(key).is_some()), "{name} has no example");
        assert!(
            docs.lines()
                .any(|row| row.starts_with('|') && row.split('|').nth(1).unwrap().contains(&format!("`{name}`"))),
            "{name} has no row"
        );
    }
}

#[test]
fn the_links_in_the_docs_open_without_alerts() {
    let docs = [
        include_str!("../../../../README.md"),
        include_str!("../../../../docs/links.md"),
        include_str!("../../../../docs/teaching.md"),
    ];
    let links: Vec<&str> = docs
        .iter()
        .flat_map(|page| page.split('`'))
        .filter(|code| code.starts_with('#') && castnet_app::names_view(code))
        .collect();
    assert!(links.len() > 15);
    for link in links.into_iter().filter(|link| !link.starts_with("#lesson/")) {
        assert_eq!(open(link).0.alerts(), [], "{link}");
    }
}

#[test]
fn an_invalid_setting_is_named_and_the_rest_applies() {
    for setting in
        ["n=abc", "n=501", "reps=2000000", "method=wilson", "stat=slope", "data=nuts", "colour=red", "df=3", "seed=1,5"]
    {
        let (session, report) = open(&format!("#bootstrap?{setting}&level=80"));
        let (key, value) = setting.split_once('=').unwrap();
        let [alert] = session.alerts() else { panic!("{setting}: {:?}", session.alerts()) };
        assert_eq!(alert.key(), Some(key));
        assert!(alert.to_string().contains(key) && (key == "colour" || alert.to_string().contains(value)), "{alert}");
        assert_eq!((get_number(&report, "level"), report.claim), (0.8, Some(Claim::Drawn)));
    }
    assert!(matches!(open("#nowhere?level=80").0.alerts(), [Alert::UnknownView { name, .. }] if name == "nowhere"));
}

#[test]
fn an_alert_states_the_valid_range() {
    for (key, value, expected, text) in [
        ("n", "501", Expected::Integer(2, 500), "from 2 to 500"),
        ("reps", "2000000", Expected::Integer(1, 1_000_000), "to 1,000,000"),
        ("level", "0.95", Expected::Number(50.0, 99.9), "from 50 to 99.9"),
    ] {
        let alert = Alert::InvalidValue { key, value: value.into(), expected };
        assert!(alert.to_string().contains(text), "{alert}");
        assert_eq!(open(&format!("#bootstrap?{key}={value}")).0.alerts(), [alert]);
    }
}

#[test]
fn settings_that_exceed_a_limit_together_are_refused() {
    let (session, report) =
        open("coverage?population=normal&method=percentile&n=3000&samples=20&reps=1000000&level=80");
    let [Alert::DefaultsApplied { cause, keys }] = session.alerts() else { panic!("{:?}", session.alerts()) };
    assert!(matches!(**cause, Alert::TooManyDrawsPerSample { .. }) && keys == &["reps"]);
    assert_eq!([get_number(&report, "n"), get_number(&report, "level")], [3000.0, 0.8]);
}

#[test]
fn an_invalid_value_in_a_control_leaves_the_route_unchanged() {
    let (mut session, _) = open("bootstrap?level=90");
    session.set(Key::Level, "120", false);
    assert!(matches!(session.alerts(), [Alert::InvalidValue { key: "level", value, .. }] if value == "120"));
    assert_eq!(session.route().to_string(), "#bootstrap?level=90");
}

#[test]
fn a_topic_opens_even_where_the_source_does_not_suit_it() {
    let (mut session, _) = open("why?population=yawning");
    session.set(Key::Topic, "empirical", false);
    let cause = Box::new(Alert::RequiresOneNumericVariable);
    assert_eq!(session.alerts(), [Alert::DefaultsApplied { cause, keys: vec!["population"] }]);
    assert_eq!(session.route().to_string(), "#why?topic=empirical");
}

#[test]
fn settings_that_no_longer_fit_are_dropped_quietly() {
    let (mut session, _) = open("bootstrap?stat=median&method=expanded&n=40&level=90");
    session.set(Key::Data, "yawning", false);
    assert_eq!((session.alerts(), session.route().to_string()), (&[][..], "#bootstrap?level=90&data=yawning".into()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_opens_a_figure(
        text in "#?(bootstrap|theory|class|lesson/)?\\??(\\PC|[&=%\u{1}-\u{8}]|n|level|-1|1e999|NaN){0,30}"
    ) {
        let mut session = Session::default();
        session.open(&text);
        let report = session.render_frame(0.0, 400.0, 400.0).report;
        assert_valid_output(&session, &report);
    }

    #[test]
    fn a_route_round_trips(view in "[a-z/]{1,9}", value in "[!-~é#&=%]{1,12}") {
        let link = Route::new(&view).with(Key::Shape, &value);
        prop_assert_eq!(Route::parse(&link.to_string()), link);
    }
}
