use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use castnet_data::{Dataset, MAX_BYTES, PackError, pack, unpack};
use castnet_stats::DataShape;
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn example() -> Dataset {
    Dataset {
        shape: DataShape::Groups,
        x: vec![-1.5, 28.4, 0.0],
        y: vec![0.1 + 0.2, 1e300],
        variable: "Größe".into(),
        names: ["new".into(), "old".into()],
        success: String::new(),
        dropped: 3,
    }
}

/// Written from docs/data.md with Python's zlib. Links like it are in people's slides, so it must always open.
const PINNED: &str = "1eJxjYmZ3Lzq87fD8VOa81HLm_JwUBmZGWYbVTPxM_02MQeCy_ZxShg6bJ-Z1ADKqDiY";

#[test]
fn version_1_opens() {
    assert_eq!(unpack(PINNED), Ok(example()));
    assert_eq!(unpack(&pack(&example()).unwrap()), Ok(example()));
}

#[test]
fn every_truncation_is_detected() {
    for end in 0..PINNED.len() {
        assert_eq!(unpack(&PINNED[..end]), Err(PackError::Corrupt), "{end}");
    }
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(unpack("2abc"), Err(PackError::UnsupportedVersion));
}

#[test]
fn short_decimals_take_under_two_characters_each() {
    let weights = include_str!("../../../data/almonds_sample_100.csv").lines().skip(1);
    let x = weights.map(|line| line.rsplit(',').next().unwrap().parse().unwrap()).collect();
    assert!(pack(&Dataset { x, ..Dataset::default() }).unwrap().len() < 200);
}

#[test]
fn the_limits_apply_to_the_text_and_to_its_payload() {
    let unpack_payload = |bytes: &[u8]| unpack(&format!("1{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1))));
    assert_eq!(unpack(&"1".repeat(MAX_BYTES + 1)), Err(PackError::TextTooLarge));
    assert_eq!(unpack_payload(&vec![0; MAX_BYTES + 1]), Err(PackError::PayloadTooLarge));
    assert_eq!(unpack_payload(&[0, 0, 0, 0, 0, 0, 0xC1, 0x84, 0x3D]), Err(PackError::TooManyRows));
}

#[test]
fn values_must_match_the_shape() {
    for shape in [DataShape::Numbers, DataShape::Pairs, DataShape::GroupSuccesses] {
        assert_eq!(pack(&Dataset { shape, ..example() }), Err(PackError::ShapeMismatch(shape)));
    }
    assert_eq!(pack(&Dataset { x: vec![f64::NAN], ..example() }), Err(PackError::ShapeMismatch(DataShape::Groups)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn packing_is_exact(x in vec(prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL | prop::num::f64::ZERO, 1..20), y in vec(any::<i32>(), 1..20), decimals in 0..9, variable in ".{0,20}") {
        let y = y.into_iter().map(|integer| f64::from(integer) / 10_f64.powi(decimals)).collect();
        let data = Dataset { shape: DataShape::Groups, x, y, variable, ..Dataset::default() };
        let text = pack(&data).unwrap();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(format!("{:?}", unpack(&text).unwrap()), format!("{data:?}"));
    }

    #[test]
    fn unpacking_never_panics(text in "1?.{0,60}", tail in vec(prop_oneof![0..4_u8, Just(255), any::<u8>()], 0..30), shape in 0..6_u8) {
        prop_assert!(unpack(&text).is_err());
        let bytes = [&[shape, 0, 0, 0, 0, 0], &tail[..]].concat();
        if let Ok(data) = unpack(&format!("1{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 1)))) {
            prop_assert!(data.x.iter().chain(&data.y).all(|value| value.is_finite()));
        }
    }
}
