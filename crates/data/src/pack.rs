//! A data set as text for a link or a saved page. Every later release must open it: docs/data.md has the format.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use castnet_stats::DataShape;
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use crate::{Dataset, MAX_BYTES, MAX_ROWS};

const VERSION: char = '1';
/// The index of a shape is its stored tag: never reorder these.
const SHAPES: [DataShape; 5] =
    [DataShape::Numbers, DataShape::Successes, DataShape::Groups, DataShape::GroupSuccesses, DataShape::Pairs];
/// Replaces the count of decimals when the values are stored as doubles.
const RAW: u8 = 255;
const MAX_DECIMALS: u8 = 15;
const MAX_NAME_BYTES: usize = 1000;
/// Every integer up to this magnitude is exactly a double.
const MAX_EXACT_INTEGER: i64 = 1 << 53;

/// The error of [`pack`] and [`unpack`]. The messages are for users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The packed text is longer than [`MAX_BYTES`].
    #[error("The data is larger than the limit of 50 MB.")]
    TextTooLarge,
    /// The text decompresses to more than [`MAX_BYTES`].
    #[error("Unpacked, the data in this link is larger than the limit of 50 MB.")]
    PayloadTooLarge,
    /// A column is longer than [`MAX_ROWS`].
    #[error("The data has more rows than the limit of 1,000,000.")]
    TooManyRows,
    /// The lengths or values of x and y do not match this shape.
    #[error("These values are not a data set of the kind “{}”.", .0.name())]
    ShapeMismatch(DataShape),
    /// The text is truncated or malformed.
    #[error("The data in this link is cut off or damaged. Ask for the whole link, or for the data as a file.")]
    Corrupt,
    /// The text has a later format version.
    #[error("The data in this link needs a newer version of Castnet.")]
    UnsupportedVersion,
}

/// Encodes `dataset` as URL-safe text. Values are kept exactly, and labels are truncated to 1,000 bytes.
///
/// # Errors
///
/// Returns an error if `x` or `y` is longer than [`MAX_ROWS`], or if they do not match `shape`.
pub fn pack(dataset: &Dataset) -> Result<String, PackError> {
    if dataset.x.len().max(dataset.y.len()) > MAX_ROWS {
        return Err(PackError::TooManyRows);
    }
    let tag = SHAPES.iter().position(|&shape| shape == dataset.shape).filter(|_| dataset.is_valid());
    let mut bytes = vec![tag.ok_or(PackError::ShapeMismatch(dataset.shape))? as u8];
    write_varint(&mut bytes, dataset.dropped as u64);
    for text in [&dataset.variable, &dataset.names[0], &dataset.names[1], &dataset.success] {
        let text = &text[..text.floor_char_boundary(MAX_NAME_BYTES)];
        write_varint(&mut bytes, text.len() as u64);
        bytes.extend_from_slice(text.as_bytes());
    }
    write_values(&mut bytes, &dataset.x);
    write_values(&mut bytes, &dataset.y);
    Ok(format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 6))))
}

/// Decodes the output of [`pack`].
///
/// # Errors
///
/// Returns an error if `text` is truncated, malformed or of a later version, or exceeds [`MAX_BYTES`] or [`MAX_ROWS`].
pub fn unpack(text: &str) -> Result<Dataset, PackError> {
    if text.len() > MAX_BYTES {
        return Err(PackError::TextTooLarge);
    }
    if text.starts_with(|c| matches!(c, '2'..='9')) {
        return Err(PackError::UnsupportedVersion);
    }
    let encoded = text.strip_prefix(VERSION).ok_or(PackError::Corrupt)?;
    let compressed = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| PackError::Corrupt)?;
    let bytes = decompress_to_vec_zlib_with_limit(&compressed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => PackError::PayloadTooLarge,
        _ => PackError::Corrupt,
    })?;
    let mut decoder = Decoder { rest: &bytes, has_too_many_rows: false };
    match decoder.read_dataset() {
        Some(dataset) if decoder.rest.is_empty() && dataset.is_valid() => Ok(dataset),
        _ if decoder.has_too_many_rows => Err(PackError::TooManyRows),
        _ => Err(PackError::Corrupt),
    }
}

/// LEB128: seven bits to a byte, the low ones first.
fn write_varint(bytes: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn unscale_integer(integer: i64, decimals: u8) -> f64 {
    integer as f64 / 10_u64.pow(decimals.into()) as f64
}

fn write_values(bytes: &mut Vec<u8>, values: &[f64]) {
    write_varint(bytes, values.len() as u64);
    if values.is_empty() {
        return;
    }
    for decimals in 0..=MAX_DECIMALS {
        let scale = 10_u64.pow(decimals.into()) as f64;
        let scale_value = |value: &f64| {
            let integer = (value * scale).round() as i64;
            ((-MAX_EXACT_INTEGER..=MAX_EXACT_INTEGER).contains(&integer)
                && unscale_integer(integer, decimals).to_bits() == value.to_bits())
            .then_some(integer)
        };
        if let Some(integers) = values.iter().map(scale_value).collect::<Option<Vec<i64>>>() {
            let minimum = integers.iter().copied().min().unwrap_or(0);
            bytes.push(decimals);
            write_varint(bytes, ((minimum << 1) ^ (minimum >> 63)) as u64);
            integers.iter().for_each(|integer| write_varint(bytes, (integer - minimum) as u64));
            return;
        }
    }
    bytes.push(RAW);
    values.iter().for_each(|value| bytes.extend_from_slice(&value.to_le_bytes()));
}

struct Decoder<'a> {
    rest: &'a [u8],
    has_too_many_rows: bool,
}

impl Decoder<'_> {
    fn read_dataset(&mut self) -> Option<Dataset> {
        Some(Dataset {
            shape: *SHAPES.get(usize::from(self.read_byte()?))?,
            dropped: u32::try_from(self.read_varint()?).ok()? as usize,
            variable: self.read_text()?,
            names: [self.read_text()?, self.read_text()?],
            success: self.read_text()?,
            x: self.read_values()?,
            y: self.read_values()?,
        })
    }

    fn read_byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn read_varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.read_byte()?;
            value |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn read_text(&mut self) -> Option<String> {
        let length = self.read_varint().filter(|&length| length <= MAX_NAME_BYTES as u64)?;
        Some(str::from_utf8(self.rest.split_off(..length as usize)?).ok()?.to_owned())
    }

    fn read_values(&mut self) -> Option<Vec<f64>> {
        let count = self.read_varint()?;
        self.has_too_many_rows = count > MAX_ROWS as u64;
        if count == 0 || self.has_too_many_rows {
            return (count == 0).then(Vec::new);
        }
        match self.read_byte()? {
            RAW => (0..count).map(|_| Some(f64::from_le_bytes(self.rest.split_off(..8)?.try_into().ok()?))).collect(),
            decimals @ 0..=MAX_DECIMALS => {
                let zigzag = self.read_varint()? as i64;
                let minimum = (zigzag >> 1) ^ -(zigzag & 1);
                (0..count)
                    .map(|_| Some(unscale_integer(minimum.checked_add(self.read_varint()? as i64)?, decimals)))
                    .collect()
            }
            _ => None,
        }
    }
}
