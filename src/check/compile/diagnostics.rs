//! Reads the messages of GCC and Clang, and those of `javac`, which have the same form.

#[derive(Clone)]
pub struct Diagnostic {
    /// `None` if it is about another file, such as a header, or comes from the linker.
    pub line: Option<usize>,
    /// Every kind of single quote in it has been replaced by `'`.
    pub message: String,
}

impl Diagnostic {
    /// What the message puts in quotes.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.message.split('\'').skip(1).step_by(2)
    }

    pub fn says_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// The message without the option that controls it.
    pub fn sentence(&self) -> &str {
        self.message.rsplit_once(" [-").map_or(&self.message, |(sentence, _)| sentence)
    }
}

pub fn errors(messages: &str, file_name: &str) -> Vec<Diagnostic> {
    let marks = [" fatal error: ", " error: ", "undefined reference"];
    let error = |line: &str| marks.iter().find_map(|mark| read(line, mark, file_name));
    messages.lines().filter_map(error).collect()
}

/// The warnings about the source itself, without those about headers.
pub fn warnings(messages: &str, file_name: &str) -> Vec<Diagnostic> {
    let all = messages.lines().filter_map(|line| read(line, " warning: ", file_name));
    all.filter(|warning| warning.line.is_some()).collect()
}

fn read(line: &str, mark: &str, file_name: &str) -> Option<Diagnostic> {
    // An indented line quotes the source.
    let (place, rest) = line.split_once(mark).filter(|_| !line.starts_with(' '))?;
    let message = if mark.ends_with(": ") { rest } else { &line[place.len()..] };
    let numbers = place.split_once(&format!("{file_name}:")).unwrap_or_default().1;
    let line = numbers.split(':').next().and_then(|number| number.parse().ok());
    Some(Diagnostic { line, message: message.replace(['‘', '’', '`'], "'") })
}
