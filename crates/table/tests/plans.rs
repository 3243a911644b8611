mod support;

use castnet_data::Dataset;
use castnet_stats::{DataShape, Stat};
use castnet_table::{DatasetResponse, Plan, plan};
use support::table;

fn create_plan(text: &str, choices: &[(&str, &str)]) -> Plan {
    let choices: Vec<_> = choices.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    plan(Some(&table(text)), &choices, &[])
}

fn dataset(text: &str, choices: &[(&str, &str)]) -> Dataset {
    create_plan(text, choices).dataset.unwrap()
}

#[test]
fn proposals() {
    let cases = [
        (include_str!("../../../data/almonds_sample_100.csv"), "one, weight, mean"),
        (include_str!("../../../data/bowl.csv"), "one, color, proportion, white"),
        (include_str!("../../../data/pennies_sample.csv"), "one, year, mean"),
        (include_str!("../../../data/movies_sample.csv"), "groups, rating, genre, Action, Romance, diff-means"),
        (
            include_str!("../../../data/mythbusters_yawn.csv"),
            "groups, yawn, group, seed, control, diff-proportions, yes",
        ),
        ("id,score\n1,1\n2,NA\n3,\n4,4", "one, score, mean"),
        ("studentID,student height\n907,170\n311,165\n512,181", "one, student height, mean"),
        ("1\t7.5\n2\t6.5\n3\t8", "one, Column 2, mean"),
        ("1, 2, 3, 4", "one, Column 1, mean"),
        ("0 1 1 0 1", "one, Column 1, proportion, 1"),
        ("T H H T", "one, Column 1, proportion, H"),
        ("voted\nno\nno\nno", "one, voted, proportion, yes"),
        ("height,weight\n170,60\n165,72\n180,81", "one, height, mean"),
        ("new\told\n5\t4\n6\t3\n7\t", "columns, new, old, diff-means"),
        ("A: 1, 2, 3\nB: 4, 6, 5", "columns, A, B, diff-means"),
        ("id,before,after\n1,5,7\n2,6,6\n3,4,9", "pairs, paired-mean, after, before"),
        ("x,y\n1,2\n2,4.5\n3,5", "pairs, slope, x, y"),
        ("group,score\n1,5.5\n1,6\n2,7\n2,9", "groups, score, group, 1, 2, diff-means"),
        ("Roll No,marks\n104,71\n98,65\n131,80", "one, marks, mean"),
        ("SID,zipcode,passed\n3031,94720,yes\n1207,10027,no\n2210,60637,no", "one, passed, proportion, yes"),
        ("Timestamp,phone hours\n45901.42,3\n45901.51,5\n45902.11,4", "one, phone hours, mean"),
        ("pet,date\ncat,2025-09-01\ndog,2025-09-01\ncat,2025-09-02", "one, pet, proportion, cat"),
        ("ID,Number of siblings\n1,0\n2,3\n3,2\n4,1\n5,2", "one, Number of siblings, mean"),
        ("Year,Number of accidents\n2020,14\n2021,9\n2022,11", "one, Number of accidents, mean"),
        ("Name,Count\nAnn,4\nBob,9\nCy,2", "one, Count, mean"),
        ("Household,Number of people\n1,3\n2,4\n3,2", "one, Number of people, mean"),
        ("Group,Tested,Positive\nA,50,30\nB,60,18", "successes, A, B, diff-proportions"),
        ("21 of 30", "crosstab, proportion, success"),
        ("no 9\nyes 21", "frequencies, proportion, yes"),
        (",yes,no\nseed,10,24\ncontrol,4,12", "crosstab, rows, seed, control, diff-proportions, yes"),
    ];
    let answers =
        |text| create_plan(text, &[]).fields.into_iter().map(|field| field.value).collect::<Vec<_>>().join(", ");
    assert_eq!(cases.map(|(text, _)| answers(text)), cases.map(|(_, expected)| expected));
}

#[test]
fn counts_in_every_layout_give_the_same_groups() {
    for text in [
        "seed: 10 of 34\ncontrol: 4 of 16",
        "\tyes\tno\nseed\t10\t24\ncontrol\t4\t12",
        "\tseed\tcontrol\nno\t24\t12\nyes\t10\t4",
        ",yes,no,Total\nseed,10,24,34\ncontrol,4,12,16\nTotal,14,36,50",
        "group,yawned,n\nseed,10,34\ncontrol,4,16",
        "10\t24\n4\t12",
        "Yawn  No yawn\nSeed 10 24\nControl 4 12",
        "No yawn Yawn\nSaw a yawn 24 10\nSaw none 12 4",
        "Group,n,Successes\nA,34,10\nB,16,4",
        "Group,n,Successes\n1,34,10\n2,16,4",
        ",A,B\nsuccesses,10,4\nn,34,16",
        ",In state,Out of state\nA,10,24\nB,4,12",
        "group,yawn,Freq\nseed,yes,10\ncontrol,yes,4\nseed,no,24\ncontrol,no,12",
    ] {
        let data = dataset(text, &[]);
        let tally = [&data.x, &data.y].map(|values| (values.iter().sum::<f64>(), values.len()));
        assert_eq!((data.shape, tally), (DataShape::GroupSuccesses, [(10.0, 34), (4.0, 16)]), "{text}");
    }
}

#[test]
fn two_of_several_groups_in_the_chosen_order() {
    let text = "g,v\na,1\nA,2\nb,9\nb,\nc,5\nc,6\nc,oops\n,7";
    let data = dataset(text, &[("design", "groups"), ("first", "c"), ("second", "a")]);
    assert_eq!(
        (data.x, data.y, data.names, data.dropped),
        (vec![5.0, 6.0], vec![1.0, 2.0], ["c", "a"].map(String::from), 2)
    );
}

#[test]
fn a_pair_is_dropped_whole_and_a_group_value_alone() {
    let text = "a,b\n1,2\nNA,3\n4,5\n6,";
    let pairs = create_plan(text, &[("design", "pairs")]);
    assert_eq!(pairs.summary(), "n = 2 pairs. Left out, as missing or excluded: 2 rows.");
    assert_eq!(pairs.dataset.map(|data| (data.x, data.y)), Ok((vec![1.0, 4.0], vec![2.0, 5.0])));
    let groups = dataset(text, &[("design", "columns")]);
    assert_eq!((groups.x, groups.y, groups.dropped), (vec![1.0, 4.0, 6.0], vec![2.0, 3.0, 5.0], 1));
}

#[test]
fn the_chosen_success_counts_as_one_in_any_spelling() {
    let data = dataset("a,b\nYes,no\n yes,YES\nNo,No\nNA,", &[("design", "columns"), ("success", "No")]);
    assert_eq!((data.x, data.y, data.success), (vec![0.0, 0.0, 1.0], vec![1.0, 0.0, 1.0], "No".into()));
}

#[test]
fn a_frequency_table_is_expanded() {
    assert_eq!(dataset("children,frequency\n0,2\n1,0\n2,3", &[]).x, [0.0, 0.0, 2.0, 2.0, 2.0]);
    assert!(create_plan("children,frequency\n0,0.4\n1,0.6", &[]).summary().contains("It must be a whole number"));
}

#[test]
fn counts_fill_a_form_that_the_user_can_edit() {
    for text in ["n = 30, x = 21", "x = 21\nn = 30", "successes: 21, sample size: 30"] {
        assert!(create_plan(text, &[]).summary().starts_with("21 of 30 are"), "{text}");
    }
    for text in ["60%, 40%", "yes,no\n60%,40%", "yes 60%, no 40%", "vote,share\nyes,60%\nno,40%"] {
        assert!(create_plan(text, &[]).summary().contains("A percentage does not tell the sample size"), "{text}");
    }
    let siblings = "Number of siblings,Number of students\n0,5\n1,12\n2,7\n3,2";
    assert_eq!([dataset(siblings, &[]).x.len(), dataset(siblings, &[("design", "one")]).x.len()], [26, 4]);
    let mut form = create_plan(siblings, &[]).counts.unwrap();
    form.cells[1][1] = "6".into();
    assert_eq!(plan(Some(&table(siblings)), &[], &[form]).summary(), "Number of siblings: n = 27.");
}

#[test]
fn excluded_rows_are_counted() {
    assert_eq!(dataset("Lab 3\nname,score\nAnn,85\nBob,\nCy,78\nTotal,163", &[]).dropped, 2);
}

#[test]
fn too_little_or_too_much_is_rejected() {
    assert_eq!(create_plan("7", &[]).summary(), "An interval needs at least 2 values, and the data has 1.");
    assert!(create_plan("a,b\n1,2\n3,\n4,", &[("design", "columns")]).summary().contains("“b” has 1"));
    assert!(create_plan("5 of 99999999999", &[]).summary().contains("limit of 1,000,000"));
}

#[test]
fn two_columns_of_counts_have_both_readings() {
    let text = "Site,Eggs,Hatched\nA,50,30\nB,60,18";
    assert!(create_plan(text, &[("design", "successes")]).summary().starts_with("30 of 50 in “A” and 18 of 60"));
    assert!(create_plan(text, &[("design", "crosstab")]).summary().starts_with("50 of 80 in “A” and 60 of 78"));
}

#[test]
fn edited_counts_survive_changes_to_other_cells() {
    let mut form = create_plan("Yes No\nA 30 20\nB 18 32", &[]).counts.unwrap();
    (form.cells[1][2], form.cells[2][0]) = ("25".into(), "Drug".into());
    let summarise = |text| plan(Some(&table(text)), &[], std::slice::from_ref(&form)).summary();
    assert!(summarise("Yes No\nA 30 20\nB 19 32").starts_with("30 of 55 in “A” and 19 of 51 in “Drug”"));
    assert!(summarise("Yes No\nA 30 21\nB 18 32").starts_with("30 of 51 in “A”"));
}

#[test]
fn every_statistic_but_the_quantile_can_be_chosen() {
    for stat in Stat::ALL.into_iter().filter(|stat| !matches!(stat, Stat::Quantile(_))) {
        let shape = stat.descriptor().data_shape;
        let design = match shape {
            DataShape::Numbers | DataShape::Successes => "one",
            DataShape::Groups | DataShape::GroupSuccesses => "columns",
            DataShape::Pairs => "pairs",
        };
        let plan = create_plan("a,b\n1,2\n2,2\n2,1\n1,1", &[("design", design), ("stat", stat.name())]);
        assert_eq!((plan.stat, plan.dataset.map(|dataset| dataset.shape)), (Some(stat), Ok(shape)));
    }
}

#[test]
fn the_settings_name_the_statistic_and_the_reversals() {
    let plan = create_plan(",yes,no\nA,10,24\nB,4,12", &[("first", "B"), ("success", "no")]);
    assert_eq!(DatasetResponse::try_from(plan).unwrap().settings, "stat=diff-proportions&reversed=both");
}
