//! Runs the statements of GAME code: each call shuffles with the variables as they are then.

use alloc::vec::Vec;
use alloc::{format, vec};

use crate::description::ShuffleStep;
use crate::shuffle::error::in_text;
use crate::shuffle::outcomes::{Black, MAX_STEPS};
use crate::shuffle::{ShuffleError, ShuffleList};
use crate::{Kind, Side};

type Steps = (Vec<ShuffleStep>, Black);

/// Setting a variable again replaces it. Offsets are into `text`.
pub(super) struct Script<'a> {
    text: &'a str,
    /// Each with the offset of its name.
    lists: Vec<(ShuffleList, usize, Vec<Kind>)>,
    specs: Option<Steps>,
    /// The steps of the calls so far.
    called: Option<Steps>,
    /// The first variable that was given pieces after the last call.
    unused: Option<usize>,
}

impl<'a> Script<'a> {
    pub fn new(text: &'a str) -> Script<'a> {
        Script { text, lists: Vec::new(), specs: None, called: None, unused: None }
    }

    pub fn set_list(&mut self, offset: usize, list: ShuffleList, kinds: Vec<Kind>) {
        self.lists.retain(|&(other, ..)| other != list);
        if !kinds.is_empty() {
            self.unused.get_or_insert(offset);
            self.lists.push((list, offset, kinds));
        }
    }

    pub fn set_specs(&mut self, offset: usize, specs: Steps) {
        self.unused.get_or_insert(offset);
        self.specs = Some(specs);
    }

    /// Adds the steps of a `gosub ShuffleSetup`.
    pub fn call(&mut self, offset: usize) -> Result<(), ShuffleError> {
        let (steps, black) = self.steps(offset)?;
        self.unused = None;
        let Some((earlier, earlier_black)) = &mut self.called else {
            self.called = Some((steps, black));
            return Ok(());
        };
        if black != *earlier_black {
            let cause = "Black copies White in one call and not in another; do the same in all";
            return Err(in_text(self.text, offset, cause));
        }
        // A step that is repeated at once changes no outcome's chance, and must not change its number.
        if steps.len() > 1 || steps.last() != earlier.last() {
            earlier.extend(steps);
        }
        if earlier.len() > MAX_STEPS {
            let cause = format!("a shuffle may have at most {MAX_STEPS} steps");
            return Err(in_text(self.text, offset, cause));
        }
        Ok(())
    }

    /// The steps of all calls. Code without a call ends in one.
    pub fn finish(self) -> Result<Steps, ShuffleError> {
        match (&self.called, self.unused) {
            (None, _) => self.steps(self.text.trim_end().len()),
            (Some(called), None) => Ok(called.clone()),
            (Some(_), Some(offset)) => {
                let cause = "this is set after the last `gosub ShuffleSetup`, and so has no effect";
                Err(in_text(self.text, offset, cause))
            }
        }
    }

    /// The steps that the variables give a call at `offset`.
    fn steps(&self, offset: usize) -> Result<Steps, ShuffleError> {
        let (steps, black) = match self.specs.clone() {
            Some((steps, black)) => (self.bound(steps)?, black),
            None if self.lists.is_empty() => (Vec::new(), Black::Follows),
            None => {
                let lists = self.lists.iter().cloned();
                let step =
                    lists.fold(ShuffleStep::new(), |step, (list, _, kinds)| step.with(list, kinds));
                let moves_black = step.moved(Side::Black).next().is_some();
                (vec![step], if moves_black { Black::Apart } else { Black::Follows })
            }
        };
        if steps.is_empty() {
            let cause = match self.specs {
                Some((_, Black::Follows)) => "no piece of White's is listed for Black to copy",
                _ => "no pieces are listed; write, say, `set shuffleset (B N Q);`",
            };
            return Err(in_text(self.text, offset, cause));
        }
        Ok((steps, black))
    }

    /// The steps of `shufflespecs`, with the lists that stand beside it.
    fn bound(&self, mut steps: Vec<ShuffleStep>) -> Result<Vec<ShuffleStep>, ShuffleError> {
        for &(list, offset, ref kinds) in &self.lists {
            let cause = if !matches!(list, ShuffleList::Centralize | ShuffleList::Opposite) {
                format!("`{list}` cannot stand beside `shufflespecs`; make it a step")
            } else if !bind_last_steps(&mut steps, list, kinds) {
                format!("no step moves the pieces of `{list}`")
            } else {
                continue;
            };
            return Err(in_text(self.text, offset, cause));
        }
        Ok(steps)
    }
}

/// Adds `list` to each side's last step that moves any of `kinds`, so that it holds in the end.
fn bind_last_steps(steps: &mut [ShuffleStep], list: ShuffleList, kinds: &[Kind]) -> bool {
    let mut is_bound = false;
    for side in Side::BOTH {
        let moves_one =
            |step: &&mut ShuffleStep| step.moved(side).any(|kind| kinds.contains(&kind));
        if let Some(step) = steps.iter_mut().rfind(moves_one) {
            *step = core::mem::take(step).with(list, kinds.iter().copied());
            is_bound = true;
        }
    }
    is_bound
}
