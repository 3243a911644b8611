use castnet_export::{Error, MAX_QR_BYTES, qr_svg};

/// Paints the SVG's runs, and reads the picture with another library.
fn scan(svg: &str) -> String {
    let attribute = |name: &str| svg.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap();
    let side: usize = attribute("width").parse().unwrap();
    let mut dark = vec![false; side * side];
    for run in attribute("d").split('M').skip(1) {
        let numbers: Vec<usize> = run.split([' ', 'h', 'v']).take(3).map(|number| number.parse().unwrap()).collect();
        dark[numbers[1] * side + numbers[0]..][..numbers[2]].fill(true);
    }
    let mut picture = rqrr::PreparedImage::prepare_from_bitmap(side * 4, side * 4, |x, y| dark[y / 4 * side + x / 4]);
    picture.detect_grids()[0].decode().unwrap().1
}

#[test]
fn a_code_scans_back_to_its_text() {
    for text in ["https://example.org/#bootstrap?data=almonds&level=95", "<b>μ</b> \"x̄\"", &"long link ".repeat(60)]
    {
        assert_eq!(scan(&qr_svg(text).unwrap()), text);
    }
}

#[test]
fn the_limit_is_exact() {
    assert!(qr_svg(&"a".repeat(MAX_QR_BYTES)).is_ok());
    assert_eq!(qr_svg(&"a".repeat(MAX_QR_BYTES + 1)), Err(Error::TooLongForQr(2954)));
}
