//! Tests of the real binary, over loopback.
#![cfg(test)]

mod classes;
mod deck_check;
mod decks;
mod evening;
mod files;
mod guards;
mod harness;
mod heavy;
#[cfg(unix)]
mod libpq;
mod nodes;
mod own_monsters;
mod postgres;
mod print;
mod released;
mod replay;
mod routes;
mod school;
mod shares;
mod starting;
mod storage;
mod strategy;
mod upgrades;
