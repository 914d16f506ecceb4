//! Reads a typed Who's Who question, or says why it cannot.
