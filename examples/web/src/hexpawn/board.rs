//! The board, as nine buttons: one press picks a pawn, and the next moves it.

use hexpawn::{Game, Learner, Move, Side, Square};
use yew::prelude::*;

/// From a3 to c1, as they are read.
pub fn squares() -> impl Iterator<Item = Square> {
    (0..3).rev().flat_map(|row| (0..3).filter_map(move |column| Square::new(column, row)))
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub game: Game,
    /// `None` while the machine trains.
    pub on_move: Option<Callback<Move>>,
}

#[component]
pub fn Board(BoardProps { game, on_move }: &BoardProps) -> Html {
    let picked = use_state(|| None::<Square>);
    let put_down = picked.setter();
    use_effect_with(*game.position(), move |_| put_down.set(None));
    let is_yours = on_move.is_some() && game.position().turn() != game.learner().side();
    let moves: Vec<Move> = game.legal_moves().filter(|_| is_yours).collect();

    let button = |square: Square| {
        let arrival =
            moves.iter().copied().find(|each| Some(each.from) == *picked && each.to == square);
        let can_move = moves.iter().any(|each| each.from == square);
        let is_picked = can_move && *picked == Some(square);
        let is_last =
            game.moves().last().is_some_and(|last| [last.from, last.to].contains(&square));
        let pawn = game.position().pawn_at(square);
        let holds = match pawn {
            Some(Side::White) => "your pawn",
            Some(Side::Black) => "the machine's pawn",
            None => "empty",
        };
        let label =
            format!("{square}, {holds}{}", if arrival.is_some() { ", move here" } else { "" });
        let (picked, on_move) = (picked.clone(), on_move.clone());
        let onclick = move |_| {
            picked.set(Some(square).filter(|_| can_move && !is_picked));
            if let (Some(chosen), Some(on_move)) = (arrival, &on_move) {
                on_move.emit(chosen);
            }
        };
        html! {
            <button id={square.to_string()} {onclick} aria-label={label} aria-pressed={is_picked.to_string()}
                class={classes!(arrival.map(|_| "target"), can_move.then_some("movable"), is_last.then_some("last"))}>
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    <text x="6" y="15">{ square.to_string() }</text>
                    if let Some(side) = pawn {
                        <path class={classes!("pawn", side.to_string())}
                            d="M28 84v-7q16-10 16-27h-7v-5h6a14 14 0 1 1 14 0h6v5h-7q0 17 16 27v7z" />
                    }
                    if arrival.is_some() { <circle cx="50" cy="52" r="40" /> }
                </svg>
            </button>
        }
    };
    html! { <div class="board" role="group" aria-label="The board">{ squares().map(button).collect::<Html>() }</div> }
}
