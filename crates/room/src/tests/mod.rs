mod computers;
mod lobby;
mod parlour;
mod random_play;
mod secrets;
mod subjects;
