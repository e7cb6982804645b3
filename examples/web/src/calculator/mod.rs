//! A calculator that runs listings.

mod desk;
mod editor;
mod listing;
mod panels;
mod program;

use yew::prelude::*;

use self::{
    desk::Desk,
    listing::{EXAMPLES, Listing, Memory},
    program::{Draft, program_panel},
};
use crate::{
    page::{
        ScreenProps,
        state::{use_changing, use_tick},
        storage::use_stored,
    },
    parts::{
        field::{Field, switch},
        in_rust,
    },
    support::input,
};

#[component]
pub fn CalculatorScreen(ScreenProps { address }: &ScreenProps) -> Html {
    let memory = use_stored::<Memory>();
    let desk = use_changing(|| {
        let Memory { loaded, registers, .. } = &*memory.get();
        Desk::new(loaded, registers).expect("what is stored has been checked")
    });
    let draft = use_changing(|| Draft::new(desk.get().listing.clone()));

    // The address decides what is loaded. Loading the same again keeps the registers.
    let load = desk.on(|desk, listing: Listing| {
        if listing != desk.listing
            && let Ok(loaded) = Desk::new(&listing, &[])
        {
            *desk = loaded;
        }
    });
    let loaded = desk.get().listing.clone();
    let follow_link = draft.on(move |draft, address| match Listing::linked(&address) {
        Ok(None) => address.replace_with(&loaded.address()),
        Ok(Some(listing)) => {
            *draft = Draft::new(listing.clone());
            load.emit(listing);
        }
        Err(error) => draft.slip = Some((&error).into()),
    });
    use_effect_with(address.clone(), move |address| follow_link.emit(address.clone()));

    let save = memory.on(|memory, halted| (memory.loaded, memory.registers) = halted);
    let halted =
        (!desk.get().is_running()).then(|| (desk.get().listing.clone(), desk.get().registers()));
    use_effect_with(halted, move |halted| {
        halted.clone().into_iter().for_each(|halted| save.emit(halted))
    });
    let delay = desk.get().delay();
    use_tick(delay, desk.on(|desk, ()| desk.run_a_slice()));

    let set_register = desk.on(|desk, text: String| {
        let (register, value) = input::preset(&text)?;
        Ok(desk.machine.set_register(register, value)?)
    });
    let shown = desk.get();
    html! {<>
        <p class="about">
            { "A TI-59 or an SR-56 that runs a program from its printed listing, with all 13 of the \
               calculator's digits and none of its ROM. A reload keeps the program and the registers." }
        </p>
        { memory.notice() }
        <div class="columns calculator-screen">
            { program_panel(&draft, &desk, &memory) }
            <div class="stack">
                if let Some(example) = shown.listing.example() { <p>{ EXAMPLES[example].how_to_use }</p> }
                { panels::face(&shown, &desk.on(Desk::tap)) }
                <Field id="keys" label="Or type any keys by name" button="Press" example="1977 E; 50 A"
                    on_submit={desk.on(|desk, text: String| desk.type_keys(&text))} />
            </div>
            <div class="halves">
                <section class="stack">
                    <h2>{ "Steps" }</h2>
                    { panels::steps(&shown) }
                    <div class="buttons">
                        <button onclick={desk.on(|desk, _| desk.step())}>{ "One step" }</button>
                        { switch("Run slowly", shown.is_slow, desk.on(|desk, _| desk.is_slow ^= true)) }
                    </div>
                    if !shown.tape.is_empty() {
                        <h2>{ "Printed" }</h2>
                        <ol class="steps" id="tape">for line in &shown.tape { <li>{ line.clone() }</li> }</ol>
                    }
                </section>
                <section class="stack">
                    <h2>{ "Registers" }</h2>
                    { panels::registers(&shown) }
                    <Field id="register" label="Set a register" button="Set" example="9=0.9" on_submit={set_register} />
                </section>
            </div>
        </div>
        { in_rust(include_str!("../../snippets/calculator.rs")) }
    </>}
}
