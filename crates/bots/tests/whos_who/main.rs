#![cfg(test)]

mod coach;
mod levels;
mod master;
mod pools;
mod search;
mod table;
