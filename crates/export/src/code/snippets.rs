//! The pieces of code that scripts are made of. They are kept in `snippets.R` and `snippets.py`, each under a line
//! `#: KIND KEY KEY ...`, with `@name` where something is filled in.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Language {
    R,
    Python,
}

impl Language {
    fn source(self) -> &'static str {
        match self {
            Self::R => include_str!("snippets.R"),
            Self::Python => include_str!("snippets.py"),
        }
    }

    /// The snippet of a kind for a key. One that is alone of its kind has the key "".
    pub(super) fn find_snippet(self, kind: &str, key: &str) -> Option<&'static str> {
        self.source().split("#: ").find_map(|section| {
            let (heading, code) = section.split_once('\n')?;
            let keys = heading.trim_end().strip_prefix(kind)?;
            let found = if key.is_empty() { keys.is_empty() } else { keys.split(' ').skip(1).any(|each| each == key) };
            found.then_some(code.trim_end())
        })
    }

    /// Whether any snippet's code uses this word, so that a variable of that name could be in the way.
    pub(super) fn uses_identifier(self, word: &str) -> bool {
        let code = self.source().lines().filter_map(|line| line.split('#').next());
        code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '@'))
            .any(|w| w == word)
    }
}

/// Replaces each `@name` in one pass, so an `@` in users' text is never taken for another.
pub fn fill_placeholders(snippet: &str, values: &[(&str, String)]) -> String {
    let mut parts = snippet.split('@');
    let mut code = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_lowercase).count());
        code += &values.iter().find(|(key, _)| *key == name).expect("every placeholder has a value").1;
        code += rest;
    }
    code
}
