mod fearz;
mod games;
mod pairing;
mod people;
mod teacher;
mod test_class;
