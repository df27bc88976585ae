//! The classes and functions of the npm package. `types.d.ts` has the plain values that they give.

mod board;
mod fairy;
mod values;
mod variant;
