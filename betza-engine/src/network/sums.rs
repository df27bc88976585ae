//! A network's first layer, and the score that follows from it.

use betza_runtime::__private::Erased;
use betza_runtime::{AnyPosition, Change, Piece, Side};

use super::{Inputs, LANES, NEURONS, Network, NetworkError, SATURATION, View};
use crate::evaluation::{Assessment, phased};

/// A network together with the inputs of its variant.
#[derive(Debug)]
pub(crate) struct Fitted {
    pub network: Network,
    inputs: Inputs,
}

/// The rows of all inputs that are on, summed, as each side sees them.
#[derive(Clone, Copy)]
pub(crate) struct Sums {
    views: [View; 2],
    lanes: [[i16; LANES]; 2],
}

impl Fitted {
    pub fn new(network: Network, start: &AnyPosition) -> Result<Fitted, NetworkError> {
        if !network.parameters().fingerprint.is_of(start) {
            return Err(NetworkError::OtherRules(network.variant_name().into()));
        }
        let inputs = Inputs::new(start);
        let is_whole = inputs.count() == network.parameters().rows.len();
        is_whole.then_some(Fitted { network, inputs }).ok_or(NetworkError::Damaged)
    }

    /// The sums of `position`: from those of an earlier one and the changes since, as far as the views are the same.
    pub fn sums(
        &self,
        position: &dyn Erased,
        held: &dyn Fn(Piece) -> u8,
        views: [View; 2],
        earlier: Option<(&Sums, &[Change])>,
    ) -> Sums {
        let rows = &self.network.parameters().rows;
        let mut sums = Sums { views, lanes: [[0; LANES]; 2] };
        for (side, lanes) in sums.lanes.iter_mut().enumerate() {
            match earlier.filter(|(sums, _)| sums.views[side] == views[side]) {
                Some((sums, changes)) => {
                    *lanes = sums.lanes[side];
                    self.update(lanes, views[side], changes);
                }
                None => self
                    .inputs
                    .each(position, held, (views[side], false), |input| add(lanes, &rows[input])),
            }
        }
        sums
    }

    #[inline]
    fn update(&self, lanes: &mut [i16; LANES], view: View, changes: &[Change]) {
        let (rows, lens) = (&self.network.parameters().rows, self.inputs.lens(view, false));
        for &change in changes {
            match change {
                Change::Added(piece, square) => {
                    lens.piece(piece, square, |it| add(lanes, &rows[it]))
                }
                Change::Removed(piece, square) => {
                    lens.piece(piece, square, |it| subtract(lanes, &rows[it]))
                }
                Change::WallAdded(square) => add(lanes, &rows[lens.wall(square)]),
                Change::WallRemoved(square) => subtract(lanes, &rows[lens.wall(square)]),
                Change::Hand { piece, before, after } => {
                    lens.held(piece, before..after, |it| add(lanes, &rows[it]));
                    lens.held(piece, after..before, |it| subtract(lanes, &rows[it]));
                }
                _ => {}
            }
        }
    }

    /// The score for `side`, which is to move.
    pub fn score(&self, sums: &Sums, side: Side, assessment: &Assessment) -> i32 {
        let parameters = self.network.parameters();
        let [own, other] = [side, !side].map(|side| &sums.lanes[side.index()]);
        let [middle, end] = [0, 1].map(|phase| {
            let [of_own, of_other] = &parameters.outputs[phase];
            let neurons =
                (output(own, of_own) + output(other, of_other)) / i32::from(SATURATION).pow(2);
            neurons + i32::from(own[NEURONS + phase]) - i32::from(other[NEURONS + phase])
        });
        assessment.score(&parameters.weights, phased(middle, end))
    }
}

/// Each neuron gives the square of its sum, as far as that lies between 0 and saturation.
#[inline]
fn output(lanes: &[i16; LANES], weights: &[i16; LANES]) -> i32 {
    let given = |(&sum, &weight): (&i16, &i16)| {
        let sum = sum.clamp(0, SATURATION);
        i32::from(sum.wrapping_mul(weight)) * i32::from(sum)
    };
    lanes.iter().zip(weights).map(given).sum()
}

#[inline]
fn add(lanes: &mut [i16; LANES], row: &[i16; LANES]) {
    lanes.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
}

#[inline]
fn subtract(lanes: &mut [i16; LANES], row: &[i16; LANES]) {
    lanes.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
}
