//! Many solutions at once, as a teacher grades them.

mod download;
mod layouts;
mod replies;
mod table;
mod zips;
