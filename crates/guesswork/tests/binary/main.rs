//! Tests of the real binary, over loopback.
#![cfg(test)]

mod harness;
mod replay;
mod routes;
mod starting;
