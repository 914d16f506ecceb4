//! Fearz! computer players and the look back. `--nocapture` prints the measured figures.
#![cfg(test)]

mod games;
mod guesses;
mod look_back;
mod newcomer;
mod scene;
