//! Tests of the real binary, over loopback.
#![cfg(test)]

mod harness;
mod print;
mod replay;
mod routes;
mod starting;
