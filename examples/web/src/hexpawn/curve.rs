//! The learning curve: the machine's losses, game by game.

use yew::prelude::*;

const WIDTH: f64 = 280.0;
const HEIGHT: f64 = 110.0;

pub fn curve(games: u32, lost: &[u32]) -> Html {
    // Round ends keep the axes still for a while as the games go on.
    let (most_games, most_losses) =
        (u64::from(games).max(1).next_multiple_of(20), lost.len().max(1).next_multiple_of(6));
    let x = |game: u32| WIDTH * f64::from(game) / most_games as f64;
    let rise = HEIGHT / most_losses as f64;
    let steps: String = lost.iter().map(|&game| format!("H{:.1}v-{rise:.1}", x(game))).collect();
    html! {
        <svg class="curve" viewBox="-36 -10 330 146" role="img"
            aria-label={format!("The learning curve: {} losses in {games} games", lost.len())}>
            <path class="axis" d={format!("M0 0V{HEIGHT}H{WIDTH}")} />
            <path class="line" d={format!("M0 {HEIGHT}{steps}H{:.1}", x(games))} />
            <text x="-6" y="4" text-anchor="end">{ most_losses }</text>
            <text x="-6" y="124" text-anchor="end">{ 0 }</text>
            <text transform="translate(-14 58) rotate(-90)" text-anchor="middle">{ "losses" }</text>
            <text x="140" y="128" text-anchor="middle">{ "games" }</text>
            <text x="280" y="128" text-anchor="end">{ most_games }</text>
        </svg>
    }
}
