//! A screen's state, and timers that change it.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// A value that is changed in place. Each change draws its component again.
pub struct State<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_changing<T: 'static>(first: impl FnOnce() -> T) -> State<T> {
    State { value: use_mut_ref(first), redraw: use_force_update() }
}

impl<T: 'static> State<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub fn change<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.value.borrow_mut());
        self.redraw.force_update();
        result
    }

    /// A handler that makes this change at each event.
    pub fn on<E, R>(&self, change: impl Fn(&mut T, E) -> R + 'static) -> Callback<E, R> {
        let state = self.clone();
        Callback::from(move |event| state.change(|value| change(value, event)))
    }
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), redraw: self.redraw.clone() }
    }
}

/// Calls `tick` so many milliseconds after this drawing, unless another comes first.
///
/// A tick that changes the state brings another drawing, and so another tick. Long work goes on that
/// way in short slices, and ends with its screen.
#[hook]
pub fn use_tick(milliseconds: Option<u32>, tick: Callback<()>) {
    use_effect(move || {
        let timer = milliseconds.map(|delay| Timeout::new(delay, move || tick.emit(())));
        move || drop(timer)
    });
}
