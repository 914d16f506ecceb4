mod built_in_deck;
mod calls;
mod flap_helper;
mod live;
mod moves;
mod partner_answers;
mod questions;
mod turns;
