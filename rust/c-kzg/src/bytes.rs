//! Byte strings of fixed sizes. Each is laid out as its array, which clients that transmute them rely on.

use crate::{Error, BYTES_PER_BLOB, BYTES_PER_CELL};
use std::ops::{Deref, DerefMut};

/// Hex digits in either case, after an optional `0x`.
fn unhex(text: &str) -> Result<Vec<u8>, Error> {
    let digits = text.strip_prefix("0x").unwrap_or(text).as_bytes();
    let digit = |i: usize| {
        let value = digits.get(i).and_then(|&byte| char::from(byte).to_digit(16));
        value.ok_or_else(|| Error::InvalidHexFormat(format!("hex_str: digit {i} is missing or not hexadecimal")))
    };
    (0..digits.len()).step_by(2).map(|i| Ok((digit(i)? << 4 | digit(i + 1)?) as u8)).collect()
}

/// Declares a type, with what every one has and then the parts that are named.
macro_rules! byte_string {
    ($name:ident[$size:expr], $wrong_size:ident, derive($($trait:ident),*), $($part:ident),*) => {
        #[repr(C)]
        #[derive(Clone, Debug, $($trait),*)]
        pub struct $name {
            bytes: [u8; $size],
        }

        impl $name {
            pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
                if bytes.len() != $size {
                    let cause = format!("bytes: a {} has {} bytes, not {}", stringify!($name), $size, bytes.len());
                    return Err(Error::$wrong_size(cause));
                }
                // SAFETY: the size is right, the alignment is 1, and any bytes are a value. A build that is not
                // optimised would put more copies of a blob on the stack for the safe conversions.
                Ok(unsafe { bytes.as_ptr().cast::<Self>().read() })
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self { bytes: [0; $size] }
            }
        }

        $(byte_string!(@$part $name, [u8; $size]);)*
    };
    (@new $name:ident, $array:ty) => {
        impl $name {
            pub const fn new(bytes: $array) -> Self {
                Self { bytes }
            }

            pub fn from_hex(hex_str: &str) -> Result<Self, Error> {
                Self::from_bytes(&unhex(hex_str)?)
            }
        }
    };
    (@array $name:ident, $array:ty) => {
        impl From<$array> for $name {
            fn from(bytes: $array) -> Self {
                Self { bytes }
            }
        }

        impl Deref for $name {
            type Target = $array;
            fn deref(&self) -> &$array {
                &self.bytes
            }
        }
    };
    (@owned $name:ident, $array:ty) => {
        impl $name {
            pub fn into_inner(self) -> $array {
                self.bytes
            }
        }

        impl DerefMut for $name {
            fn deref_mut(&mut self) -> &mut $array {
                &mut self.bytes
            }
        }
    };
    (@as_array $name:ident, $array:ty) => {
        impl AsRef<$array> for $name {
            fn as_ref(&self) -> &$array {
                &self.bytes
            }
        }
    };
    (@point $name:ident, $array:ty) => {
        impl $name {
            pub fn to_bytes(&self) -> Bytes48 {
                Bytes48::new(self.bytes)
            }

            /// In lower case, without `0x`.
            pub fn as_hex_string(&self) -> String {
                self.bytes.map(|byte| format!("{byte:02x}")).concat()
            }
        }
    };
}

byte_string!(Bytes32[32], InvalidBytesLength, derive(Copy, Hash, PartialEq, Eq), new, array, as_array);
byte_string!(Bytes48[48], InvalidBytesLength, derive(Copy, Hash, PartialEq, Eq), new, array, as_array, owned);
byte_string!(Blob[BYTES_PER_BLOB], InvalidBytesLength, derive(Hash, PartialEq, Eq), new, array, owned);
byte_string!(Cell[BYTES_PER_CELL], InvalidBytesLength, derive(Copy, Hash, PartialEq, Eq), new);
byte_string!(KzgCommitment[48], InvalidKzgCommitment, derive(Copy), array, point);
byte_string!(KzgProof[48], InvalidKzgProof, derive(Copy), array, point);

impl AsRef<[u8]> for Blob {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Cell {
    pub fn to_bytes(&self) -> [u8; BYTES_PER_CELL] {
        self.bytes
    }
}
