//! A game against a learner.

use crate::{Dice, Ending, Learner, Lesson, Move, Outcome, PlayError, Position};

/// Games against a [`Learner`], one after another. It learns from each loss by itself.
///
/// ```
/// use hexpawn::{Game, Learner, RegisterLearner};
///
/// let mut game = Game::new(RegisterLearner::new());
/// game.play("a1-a2".parse()?)?;
/// assert_eq!(game.reply(&mut |_| 2)?, Some("c3-c2".parse()?));
/// game.play("a2xb3".parse()?)?;
/// assert_eq!(game.lesson().map(|lesson| lesson.erased), Some("c3-c2".parse()?));
///
/// game.restart();
/// assert_eq!(game.learner().lessons().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game<L = crate::RegisterLearner> {
    learner: L,
    round: Round,
}

impl<L: Learner> Game<L> {
    /// A game from the start of the learner's board. If it plays White, call
    /// [`reply`](Self::reply) first.
    pub fn new(learner: L) -> Self {
        Self { round: Round::new(&learner), learner }
    }

    /// Makes the move of the learner's opponent.
    ///
    /// # Errors
    ///
    /// The move is illegal or out of turn, the game is over, or the learner's memory is full.
    pub fn play(&mut self, chosen: Move) -> Result<(), PlayError> {
        self.round.play(&mut self.learner, chosen)
    }

    /// Lets the learner move, with one draw. `None` if it resigns.
    ///
    /// # Errors
    ///
    /// It is not the learner's turn, the game is over, the dice are faulty, or its memory is full.
    pub fn reply(&mut self, dice: &mut impl Dice) -> Result<Option<Move>, PlayError> {
        self.round.reply(&mut self.learner, dice)
    }

    /// Starts another game. Leaving one unfinished teaches the learner nothing.
    pub fn restart(&mut self) {
        self.round = Round::new(&self.learner);
    }

    /// The position.
    pub const fn position(&self) -> &Position {
        &self.round.view.position
    }

    /// Who has won, or `None` while the game goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.round.outcome
    }

    /// What the learner erased on losing this game: its last move, if it made one.
    pub fn lesson(&self) -> Option<Lesson> {
        let lost = self.outcome()?.winner != self.learner.side();
        self.round.last.filter(|_| lost)
    }

    /// The learner.
    pub const fn learner(&self) -> &L {
        &self.learner
    }

    /// Ends the games, and gives the learner back.
    pub fn into_learner(self) -> L {
        self.learner
    }
}

/// A position, and whether the learner sees it in a mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct View {
    pub(crate) position: Position,
    pub(crate) mirrored: bool,
}

impl View {
    pub(crate) fn start(learner: &impl Learner) -> Self {
        Self { position: Position::new(learner.size()), mirrored: false }
    }

    /// For a move that is known to be legal.
    pub(crate) fn after(&self, learner: &impl Learner, chosen: Move) -> Self {
        let opening = self.position == Position::new(self.position.size);
        let mirrored = if opening { learner.mirrors(chosen) } else { self.mirrored };
        Self { position: self.position.after(chosen), mirrored }
    }

    /// The position as the learner sees it.
    pub(crate) fn seen(&self) -> Position {
        if self.mirrored { self.position.mirrored() } else { self.position }
    }

    /// Turns a move on the board into the one that the learner sees, or back.
    pub(crate) fn translate(&self, chosen: Move) -> Move {
        self.mirrored.then(|| chosen.mirrored(self.position.size)).flatten().unwrap_or(chosen)
    }
}

/// One game, apart from its learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Round {
    pub(crate) view: View,
    pub(crate) outcome: Option<Outcome>,
    /// The learner's last move, as it was on the board.
    last: Option<Lesson>,
}

impl Round {
    pub(crate) fn new(learner: &impl Learner) -> Self {
        Self { view: View::start(learner), outcome: None, last: None }
    }

    pub(crate) fn play(
        &mut self,
        learner: &mut impl Learner,
        chosen: Move,
    ) -> Result<(), PlayError> {
        self.check_turn(self.view.position.turn != learner.side())?;
        if !self.view.position.legal_moves().contains(chosen) {
            return Err(PlayError::Illegal(chosen));
        }
        let view = self.view.after(learner, chosen);
        let outcome = view.position.outcome();
        if outcome.is_some() {
            self.punish(learner)?;
        }
        (self.view, self.outcome) = (view, outcome);
        Ok(())
    }

    pub(crate) fn reply(
        &mut self,
        learner: &mut impl Learner,
        dice: &mut impl Dice,
    ) -> Result<Option<Move>, PlayError> {
        self.check_turn(self.view.position.turn == learner.side())?;
        let Some(picked) = learner.pick(&self.view.seen(), dice)? else {
            self.punish(learner)?;
            self.outcome = Some(Outcome { winner: !learner.side(), ending: Ending::Resignation });
            return Ok(None);
        };
        let chosen = self.view.translate(picked);
        self.last = Some(Lesson { position: self.view.position, erased: chosen });
        self.view = self.view.after(learner, chosen);
        self.outcome = self.view.position.outcome();
        Ok(Some(chosen))
    }

    const fn check_turn(&self, in_turn: bool) -> Result<(), PlayError> {
        match self.outcome {
            Some(_) => Err(PlayError::GameOver),
            None if in_turn => Ok(()),
            None => Err(PlayError::OutOfTurn(self.view.position.turn)),
        }
    }

    fn punish(&self, learner: &mut impl Learner) -> Result<(), PlayError> {
        let seen = self.last.map(|last| if self.view.mirrored { last.mirrored() } else { last });
        Ok(seen.map_or(Ok(()), |lesson| learner.learn(lesson))?)
    }
}
