mod computers;
mod host;
mod limits;
mod lobby;
mod parlour;
mod random_play;
mod secrets;
mod subjects;
