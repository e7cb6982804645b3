//! Work that cannot be cut into slices goes to a Web Worker. Ending the worker stops it at once.

use gloo_events::EventListener;
use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// How `work` tells the jobs apart.
    const NAME: &'static str;
    type Answer: Clone + Serialize + DeserializeOwned;

    /// `None` if the job makes no sense.
    fn run(self) -> Option<Self::Answer>;
}

#[derive(Clone)]
pub enum Progress<A> {
    /// There is no job.
    Idle,
    Working,
    Done(A),
    /// The browser would not run the worker.
    Failed,
}

/// The worker's side.
pub fn answer<J: Job>(job: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<J>(job).ok()?.run()?).ok()
}

/// The page's side. A job is stopped when another takes its place, or none.
#[hook]
pub fn use_background<J: Job>(job: Option<J>) -> Progress<J::Answer> {
    let ended = use_state(|| None::<(J, Progress<J::Answer>)>);
    let set_ended = ended.setter();
    use_effect_with(job.clone(), move |job| {
        let running = job.clone().and_then(|job| {
            let asked = job.clone();
            let on_end = Callback::from(move |answer: Option<J::Answer>| {
                set_ended
                    .set(Some((asked.clone(), answer.map_or(Progress::Failed, Progress::Done))));
            });
            let running = Running::start(&job, on_end.clone());
            if running.is_none() {
                on_end.emit(None);
            }
            running
        });
        move || drop(running)
    });
    match (job, &*ended) {
        (None, _) => Progress::Idle,
        (Some(job), Some((asked, outcome))) if job == *asked => outcome.clone(),
        (Some(_), _) => Progress::Working,
    }
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Running {
    fn start<J: Job>(job: &J, on_end: Callback<Option<J::Answer>>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options).ok()?;
        let on_event = move |event: &Event| {
            let text =
                event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            on_end.emit(text.and_then(|text| serde_json::from_str(&text).ok()));
        };
        let listeners =
            ["message", "error"].map(|kind| EventListener::new(&worker, kind, on_event.clone()));
        let message = Array::of2(&J::NAME.into(), &serde_json::to_string(job).ok()?.into());
        worker.post_message(&message).ok()?;
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
