//! Which shortcuts the rules make sound.

use betza_runtime::__private::{Ending, Payoff};
use betza_runtime::Side;

use crate::evaluation::{Material, Profile};

/// What a side will give for one of the checks that win by their number.
const COUNTED_CHECK: i32 = 450;

#[derive(Clone, Copy)]
pub(super) struct Shortcuts {
    /// Whether a lead in material can be trusted to last, and having the move to be no burden.
    pub prunes: bool,
    /// Whether every move gets its full depth, and no estimate from the table is trusted.
    pub is_exhaustive: bool,
    pub must_capture: bool,
    /// The most plies of compulsory captures that are followed past the horizon.
    pub compulsory_plies: i32,
    /// The material that a check is worth: none, unless enough of them win.
    pub check_worth: i32,
    /// Whether captures settle down, so that they are worth following past the horizon.
    pub follows_captures: bool,
    pub has_drops: bool,
    pub has_sudden_endings: bool,
    /// Whether running out of moves is a usual way for a game to end.
    pub runs_out_of_moves: bool,
    /// Sixteenths by which margins are scaled.
    pub swing: i32,
}

impl Shortcuts {
    pub fn new(profile: &Profile, is_exhaustive: bool) -> Shortcuts {
        let description = &profile.description;
        let mate_loses = description.checkmate_winner(Side::White) != Some(Side::White);
        let has_royals = profile.armies.iter().flatten().any(|&piece| description.is_royal(piece));
        let checks_win = description
            .endings
            .decisive
            .iter()
            .any(|ending| matches!(ending, Ending::Checks { payoff: Payoff::Wins, .. }));
        let swings = description.captures_to_hand() || profile.has_blasts || checks_win;
        let follows_captures = matches!(profile.material, Material::Wanted | Material::Shunned);
        Shortcuts {
            prunes: profile.material == Material::Wanted
                && !description.must_capture()
                && !profile.has_quiet_coups
                && mate_loses
                && !is_exhaustive,
            is_exhaustive,
            must_capture: description.must_capture(),
            compulsory_plies: match profile.material {
                _ if !description.must_capture() || !follows_captures => 0,
                // Pieces are offered all the time then, and the lines that follow have no end.
                Material::Shunned => 4,
                _ => 8,
            },
            check_worth: if checks_win { COUNTED_CHECK } else { 0 },
            follows_captures,
            has_drops: description.has_drops(),
            has_sudden_endings: profile.has_sudden_endings,
            runs_out_of_moves: !has_royals && description.endings.stalemate != Payoff::Draws,
            swing: if swings { 28 } else { 16 },
        }
    }

    /// Whether captures are forced, and the positions without one are calm enough to go by their estimate.
    pub fn trusts_calm(self) -> bool {
        self.compulsory_plies > 0 && !self.is_exhaustive
    }

    pub fn margin(self, centipawns: i32) -> i32 {
        centipawns * self.swing / 16
    }
}
