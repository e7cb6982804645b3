//! Picking, editing and loading a listing.

use ti_rng::Calculator;
use yew::prelude::*;

use super::{
    desk::Desk,
    editor::{Editor, Slip},
    listing::{EXAMPLES, Listing, Memory},
};
use crate::{
    page::{state::State, storage::Stored},
    parts::field::Choice,
};

const MODELS: [(Calculator, &str); 2] =
    [(Calculator::Ti59, "TI-58/59"), (Calculator::Sr56, "SR-56")];

/// What the editor holds, which may not be loaded yet.
pub struct Draft {
    listing: Listing,
    pub slip: Option<Slip>,
}

impl Draft {
    pub fn new(listing: Listing) -> Self {
        Self { slip: Slip::find(&listing), listing }
    }
}

pub fn program_panel(draft: &State<Draft>, desk: &State<Desk>, memory: &Stored<Memory>) -> Html {
    let keep = memory.on(|memory, own| memory.own = own);
    let edit = draft.on(move |draft, listing: Listing| {
        keep.emit(listing.clone());
        *draft = Draft { listing, slip: None };
    });
    let own = memory.get().own.clone();
    let pick = draft.on(move |draft, index: usize| {
        let listing = EXAMPLES.get(index).map_or(own.clone(), Listing::of);
        if Slip::find(&listing).is_none() {
            listing.address().visit();
        }
        *draft = Draft { listing, slip: None };
    });
    let switch_on = desk.on(|desk, listing: Listing| {
        if let Ok(loaded) = Desk::new(&listing, &[]) {
            *desk = loaded;
            listing.address().visit();
        }
    });
    let load = draft.on(move |draft, _| {
        draft.slip = Slip::find(&draft.listing);
        if draft.slip.is_none() {
            switch_on.emit(draft.listing.clone());
        }
    });

    let Draft { listing, slip } = &*draft.get();
    let (calculator, text) = (listing.calculator, listing.text.clone());
    let titles = EXAMPLES.iter().map(|example| example.title).chain(["Your own"]);
    let is_loaded = *listing == desk.get().listing;
    let state = match is_loaded {
        true => format!("Loaded: {} steps.", desk.get().program.codes().len()),
        false => "Not loaded yet.".into(),
    };
    html! {
        <section class="stack" aria-label="The program">
            <div class="fields">
                <Choice id="example" label="Listing" options={Vec::from_iter(titles)}
                    chosen={listing.example().unwrap_or(EXAMPLES.len())} on_choose={pick} />
                <Choice id="model" label="Calculator" options={MODELS.map(|(_, name)| name).to_vec()}
                    chosen={MODELS.iter().position(|&(model, _)| model == calculator).unwrap_or(0)}
                    on_choose={edit.reform(move |index: usize| Listing { calculator: MODELS[index].0, text: text.clone() })} />
            </div>
            <Editor text={listing.text.clone()} slip={slip.clone()} on_edit={edit.reform(move |text| Listing { calculator, text })} />
            <div class="buttons">
                <button id="load" class={classes!((!is_loaded).then_some("main"))} onclick={load}>
                    { if is_loaded { "Load afresh" } else { "Load" } }
                </button>
                <p class="aside" id="loaded" role="status">{ state }</p>
            </div>
        </section>
    }
}
