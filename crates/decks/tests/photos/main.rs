//! Photos and bundles, as users send them.
#![cfg(test)]

mod bundles;
mod pictures;
