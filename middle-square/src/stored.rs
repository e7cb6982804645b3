//! The `serde` forms. Reading one validates it as a constructor does.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Key, MiddleSquare, Msws32, Msws64, Place, Squares32, Squares64, Word};

const VERSION: u32 = 1;

/// Words as hexadecimal text: TOML and most JSON readers cannot hold every `u64`.
pub(crate) mod hex {
    use core::fmt;

    use serde::{
        Deserializer, Serializer,
        de::{Error, Visitor},
    };

    pub(crate) fn serialize<S: Serializer>(word: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{word:016x}"))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        struct Hex;

        impl Visitor<'_> for Hex {
            type Value = u64;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string of 16 hexadecimal digits")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<u64, E> {
                u64::from_str_radix(text, 16).map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Hex)
    }
}

/// Stored as hexadecimal text.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        hex::serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(hex::deserialize(deserializer)?).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<T> {
    version: u32,
    state: T,
}

fn write<S: Serializer>(state: impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    Stored { version: VERSION, state }.serialize(serializer)
}

fn read<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    match Stored::deserialize(deserializer)? {
        Stored { version: VERSION, state } => Ok(state),
        Stored { version, .. } => Err(Error::custom(format_args!(
            "this is stored in version {version}; this release reads {VERSION}"
        ))),
    }
}

macro_rules! stored_as_state {
    ($($generator:ty),*) => {$(
        /// Stored as a format version and the [`state`](Self::state).
        impl Serialize for $generator {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write(self.state(), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $generator {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read(deserializer).map(Self::from_state)
            }
        }
    )*};
}
stored_as_state!(Msws32, Msws64, Squares32, Squares64);

#[derive(Serialize, Deserialize)]
struct Hex(#[serde(with = "hex")] u64);

/// Stored as a format version and the [`state`](Self::state).
impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self.state().map(Hex), serializer)
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer).map(|[Hex(a), Hex(b)]: [Hex; 2]| Self::from_state([a, b]))
    }
}

/// Stored as a format version, then the radix and the width.
impl<W: Word> Serialize for MiddleSquare<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write((self.radix(), self.width()), serializer)
    }
}

impl<'de, W: Word> Deserialize<'de> for MiddleSquare<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (radix, width) = read(deserializer)?;
        Self::new(radix, width).map_err(Error::custom)
    }
}
