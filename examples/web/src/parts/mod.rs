//! What several screens draw.

pub mod field;
pub mod led;

use yew::prelude::*;

/// The Rust that does what a screen does, from `snippets/`.
pub fn in_rust(code: &'static str) -> Html {
    html! {
        <section class="rust">
            <h2>{ "The same in Rust" }</h2>
            <pre tabindex="0"><code>{ code }</code></pre>
        </section>
    }
}

/// A whole number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    js_sys::Number::from(number as f64).to_locale_string("en").into()
}
