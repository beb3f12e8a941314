//! Smart Game Format.
//!
//! [`parser`] finds the nodes and properties, and hands them to two readers: [`main_line_reader`]
//! makes a record of the first variation, and [`tree_reader`] makes libraries of everything.
//! [`read`] chooses between the two results.

mod escape;
mod library_builder;
mod main_line_reader;
mod parser;
mod points;
mod properties;
mod read;
mod tree_reader;
mod tree_start;
mod value;
mod write;

pub use self::{
    escape::escaped_text,
    points::point_pair,
    properties::property_text,
    read::{open_each, read_each, read_library},
    tree_start::start,
    write::{SgfWriter, write_library, write_library_as, write_sgf},
};
