//! What the user has typed stays, wherever it still applies.

use crate::*;

/// Opens `link`, and applies `changes` such as "n=40 topic=reps" in turn.
fn apply_changes(link: &str, changes: &str) -> Session {
    let mut session = Session::default();
    session.open(link);
    for (key, value) in changes.split(' ').map(|change| change.split_once('=').unwrap()) {
        session.set(Key::from_name(key).unwrap(), value, false);
    }
    session
}

#[test]
fn typed_values_persist_across_other_changes() {
    for (link, changes, expected) in [
        ("theory", "from=-1 to=2", "from=-1 to=2 area=81.859 equal=0"),
        ("theory", "to=2 from=-1", "from=-1 to=2 area=81.859"),
        ("theory", "from=1 to=2", "from=1 to=2 area=13.591"),
        ("theory", "from=-1 to=2 from=3 to=4", "from=3 to=4"),
        ("theory", "from=-1 to=2 equal=1", "from=-1 to=1 equal=1"),
        ("theory", "tail=left to=1.5 tail=right", "from=1.5 area=6.6807"),
        ("theory", "from=-1 to=2 tail=left tail=right tail=middle", "from=-1 to=2"),
        ("theory", "mean=100 sd=15 to=130 topic=standardise topic=t topic=area", "mean=100 sd=15 to=130"),
        ("theory", "mean=100 sd=15 topic=rule", "mean=100 sd=15"),
        ("theory", "to=2 family=t", "to=2"),
        ("theory?topic=formula", "mean=48250 sd=12500 n=40 method=z", "mean=48250 sd=12500 n=40"),
        ("theory?topic=formula", "mean=7 n=40 method=wald method=t", "mean=7 n=40"),
        ("theory?topic=formula&method=wald", "successes=412 n=1000", "successes=412 n=1000"),
        ("theory?topic=formula&method=wald&successes=21", "n=10 successes=7", "successes=7 n=10"),
        ("sampling", "n=47 stat=median population=exponential", "n=47 stat=median"),
        ("sampling?population=normal", "n=2000 population=almonds population=dice", "n=2000"),
        ("coverage", "n=47 population=yawning", "n=47"),
        ("why", "n=47 topic=overlay topic=empirical", "n=47"),
        ("compare", "n=47 topic=exact", "n=47"),
        ("width", "n=47 topic=n", "n=47"),
        ("bootstrap", "n=47 data=normal", "n=47"),
        // An n that was typed for another source must not drop a part of a data set.
        ("bootstrap", "n=47 data=pennies", "n=50"),
        ("bootstrap", "n=47 data=pennies data=normal", "n=47"),
    ] {
        let session = apply_changes(link, changes);
        assert_eq!(session.alerts(), [], "{link}: {changes}");
        for (key, value) in expected.split(' ').map(|setting| setting.split_once('=').unwrap()) {
            assert_eq!(
                session.scene().find_control(Key::from_name(key).unwrap()).unwrap().value,
                value,
                "{link}: {changes}: {key}"
            );
        }
    }
}

#[test]
fn more_successes_than_trials_are_kept_and_give_no_result() {
    let mut session = apply_changes("theory?topic=formula&method=wald", "successes=412");
    assert_eq!(session.alerts(), [Alert::TooManySuccesses { successes: 412, n: 30 }]);
    assert!(run_jobs(&mut session, SIZES[0]).variables.is_empty());
    session.set(Key::N, "1000", false);
    assert_rounds_to(&run_jobs(&mut session, SIZES[0]), "lower", "0.3815");
}

#[test]
fn a_moved_handle_still_mirrors_the_other_bound() {
    let mut session = apply_changes("theory", "from=-1");
    run_jobs(&mut session, SIZES[0]);
    session.step_target(10);
    let [from, to] =
        [Key::From, Key::To].map(|key| session.scene().find_control(key).unwrap().value.parse::<f64>().unwrap());
    assert!(to > 1.0 && from == -to);
}
