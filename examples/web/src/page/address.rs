//! What follows the `#`, as in `#/tiger?seed=0.9`. A server never sees it, so any host will do.

use std::{collections::BTreeMap, fmt};

use js_sys::encode_uri_component;
use web_sys::UrlSearchParams;

use super::window;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Screen {
    Tiger,
    Hexpawn,
    Calculator,
    Random,
    Universe,
}

impl Screen {
    pub const ALL: [Self; 5] =
        [Self::Tiger, Self::Hexpawn, Self::Calculator, Self::Random, Self::Universe];

    pub fn title(self) -> &'static str {
        ["Tiger Trouble", "Hexpawn", "Calculator", "Random numbers", "Universe"][self as usize]
    }

    fn name(self) -> &'static str {
        ["tiger", "hexpawn", "calculator", "random", "universe"][self as usize]
    }
}

#[derive(Clone, PartialEq)]
pub struct Address {
    pub screen: Screen,
    fields: BTreeMap<String, String>,
}

impl Address {
    pub fn of(screen: Screen) -> Self {
        Self { screen, fields: BTreeMap::new() }
    }

    /// An address that names no screen leads to the first.
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let (name, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let is_named =
            |screen: &Screen| name.trim_matches(['#', '/']).eq_ignore_ascii_case(screen.name());
        let mut address = Self::of(Screen::ALL.into_iter().find(is_named).unwrap_or(Screen::Tiger));
        if let Ok(query) = UrlSearchParams::new_with_str(query) {
            for name in query.keys().into_iter().filter_map(|name| name.ok()?.as_string()) {
                address = address.with(&name, query.get(&name).unwrap_or_default());
            }
        }
        address
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    pub fn with(mut self, field: &str, value: impl ToString) -> Self {
        self.fields.insert(field.into(), value.to_string());
        self
    }

    /// Goes there, so that Back returns.
    pub fn visit(&self) {
        window().location().set_hash(&self.to_string()).ok();
    }

    /// Puts a fuller address in this one's place, unless the visitor has moved on meanwhile.
    pub fn replace_with(&self, fuller: &Self) {
        if Self::current() == *self {
            window().location().replace(&fuller.to_string()).ok();
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A comma or a slash is safe here, and easier to read as it is.
        let encoded =
            |text| String::from(encode_uri_component(text)).replace("%2C", ",").replace("%2F", "/");
        write!(f, "#/{}", self.screen.name())?;
        for (index, (field, value)) in self.fields.iter().enumerate() {
            write!(
                f,
                "{}{}={}",
                if index == 0 { '?' } else { '&' },
                encoded(field),
                encoded(value)
            )?;
        }
        Ok(())
    }
}
