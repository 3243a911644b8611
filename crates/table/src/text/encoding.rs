//! Detects the encoding of a text, and the file formats that are not text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::SAMPLE_BYTES;
use crate::{Error, Result};

pub fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

pub fn reject_other_formats(bytes: &[u8], text: &str) -> Result<()> {
    let start: String = text.trim_start().chars().take(2000).map(|c| c.to_ascii_lowercase()).collect();
    let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    let controls = start.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    let json = begins(&["{", "["]) && start.contains("\":");
    let format = if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        "an old Excel file (.xls) or has a password"
    } else if begins(&["%pdf"]) {
        "a PDF"
    } else if begins(&["{\\rtf"]) {
        "rich text (RTF)"
    } else if begins(&["<!doctype", "<html", "<?xml", "<table"]) {
        "a web page or XML"
    } else if json {
        "JSON"
    } else if controls > 2 && controls * 20 > start.chars().count() {
        "not text or a workbook"
    } else {
        return Ok(());
    };
    Err(Error::new(format!(
        "This file is {format}, so it cannot be read. Save it as CSV or xlsx, or copy and paste the cells."
    )))
}
