//! The descriptor tables are complete and consistent.

use castnet_stats::{DataShape, Method, Scheme, Stat};
use serde::de::DeserializeOwned;

/// Postcard encodes a variant as its index, followed by its fields.
fn count_variants<T: DeserializeOwned>() -> usize {
    (0..127).take_while(|&index| postcard::from_bytes::<T>(&[index, 0, 0, 0, 0, 0, 0, 0, 0]).is_ok()).count()
}

#[test]
fn all_lists_every_variant() {
    assert_eq!(Stat::ALL.len(), count_variants::<Stat>());
    assert_eq!(Method::ALL.len(), count_variants::<Method>());
    assert_eq!(Scheme::ALL.len(), count_variants::<Scheme>());
    assert_eq!(DataShape::ALL.len(), count_variants::<DataShape>());
}

#[test]
fn names_round_trip() {
    assert_eq!(Stat::ALL.map(|stat| Stat::from_name(stat.name())), Stat::ALL.map(Some));
    assert_eq!(Method::ALL.map(|method| Method::from_name(method.name())), Method::ALL.map(Some));
    assert_eq!(Scheme::ALL.map(|scheme| Scheme::from_name(scheme.name())), Scheme::ALL.map(Some));
    assert_eq!((Stat::from_name(""), Method::from_name(""), Scheme::from_name("")), (None, None, None));
    for shape in DataShape::ALL {
        assert_eq!(serde_json::to_value(shape).unwrap(), shape.name());
    }
}

#[test]
fn every_row_has_its_labels() {
    for row in Stat::ALL.map(Stat::descriptor) {
        assert!(![row.label, row.noun_phrase, row.symbols[0], row.symbols[1]].contains(&""), "{row:?}");
    }
    for row in Method::ALL.map(Method::descriptor) {
        assert!(![row.label, row.inline_label].contains(&""), "{row:?}");
    }
}

#[test]
fn menus_start_with_the_established_order() {
    use Stat::*;
    let expected: [&[Stat]; 5] = [
        &[Mean, Median, Sd, Variance, Quantile(0.25), Sum],
        &[Proportion],
        &[DiffMeans, DiffMedians],
        &[DiffProportions],
        &[PairedMean, Slope, Correlation],
    ];
    for (shape, expected) in DataShape::ALL.into_iter().zip(expected) {
        assert_eq!(&shape.stats()[..expected.len()], expected);
    }
    assert_eq!(Mean.methods()[..5], [Method::Percentile, Method::Se, Method::Z, Method::T, Method::Basic]);
}

#[test]
fn a_formula_is_any_method_without_simulation_but_the_jackknife() {
    for method in Method::ALL {
        assert_eq!(method.descriptor().is_formula, method.needs().is_none() && method != Method::Jackknife);
    }
}
