//! Reads a *download*: the folder or zip with the files that a class handed in. `Lister` turns it
//! into a list of items. Whose they are is for the roster to say.

mod archive;
mod generated_folders;
mod lister;
mod location;
mod names;
mod outline;

pub use self::archive::{Archive, Entry};
pub use self::lister::Lister;
pub use self::location::{CodeReader, Location};
pub use self::names::{Name, is_hidden};
pub use self::outline::Outline;

/// A file or folder of a download.
pub struct Item {
    /// Relative to the folder or zip that was listed. The path of a folder ends in `/`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    /// A folder, or a zip that could be read. It is listed only if nothing inside it is listed.
    Folder,
    /// A source or a header.
    Code(Location, Outline),
    /// Anything else, with the reason why it is skipped.
    Skipped(String),
}
