//! A source's words, signs and quoted texts: enough to tell a program from a helper, or to mend a slip.

/// Each plain quote, and what word processors make of it.
const QUOTES: [&str; 2] = ["\"\u{201c}\u{201d}\u{201e}", "'\u{2018}\u{2019}\u{201a}"];

/// A word, a sign, or a text with its quotes.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub at: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_word)
    }
}

/// All of a source but its comments and plain spaces.
pub fn tokens(source: &str, is_python: bool) -> Vec<Token<'_>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let text = &source[at..];
        let end = |start: usize, mark: &str| {
            text[start..].find(mark).map_or(text.len(), |at| start + at + mark.len())
        };
        let (length, is_token) = match QUOTES.iter().find(|quotes| quotes.contains(first)) {
            _ if text.starts_with(if is_python { "#" } else { "//" }) => (end(1, "\n"), false),
            _ if text.starts_with("/*") && !is_python => (end(2, "*/"), false),
            _ if text.starts_with(r#"""""#) || text.starts_with("'''") => {
                (end(3, &text[..3]), true)
            }
            Some(quotes) => (quoted_length(text, quotes), true),
            _ if is_word(first) => (text.find(|c| !is_word(c)).unwrap_or(text.len()), true),
            _ => (first.len_utf8(), !first.is_ascii_whitespace()),
        };
        tokens.extend(is_token.then(|| Token { at, text: &text[..length] }));
        at += length;
    }
    tokens
}

/// The tokens of C, C++ or Java.
pub struct Code<'a>(Vec<&'a str>);

impl<'a> Code<'a> {
    pub fn new(text: &'a str) -> Self {
        let all = tokens(text, false).into_iter().map(|token| token.text);
        Self(all.filter(|text| !text.trim().is_empty()).collect())
    }

    /// Whether it has a `main` of its own, even one that would not compile.
    pub fn has_main(&self) -> bool {
        let is_call = |at: usize| at > 0 && self.0[at - 1] == ".";
        self.0.windows(2).enumerate().any(|(at, pair)| pair == ["main", "("] && !is_call(at))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().copied().filter(|token| token.starts_with(is_word))
    }
}

/// The words of a script's lines that import something.
pub fn imports(text: &str) -> impl Iterator<Item = &str> {
    let is_import = |line: &&str| matches!(line.split_whitespace().next(), Some("import" | "from"));
    text.lines().filter(is_import).flat_map(|line| line.split(|c| !is_word(c)))
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// To the closing quote, or to the end of the line if there is none. A text that opens with a plain
/// quote may hold curly ones, unless it has no plain end. A quote before a word is no end.
fn quoted_length(text: &str, quotes: &str) -> usize {
    let (plain, mut is_escaped, mut curly) = (&quotes[..1], false, None);
    for (at, c) in text.char_indices().skip(1) {
        let end = at + c.len_utf8();
        if is_escaped || c == '\\' {
            is_escaped = !is_escaped;
        } else if c == '\n' || plain.contains(c) {
            let is_end = c != '\n' && !text[end..].starts_with(is_word);
            return curly.filter(|_| !is_end).unwrap_or(end);
        } else if quotes.contains(c) && !text[end..].starts_with(char::is_alphabetic) {
            if !text.starts_with(plain) {
                return end;
            }
            curly = curly.or(Some(end));
        }
    }
    curly.unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_main_in_the_code_makes_a_program() {
        for program in ["main(){}", "int\nmain (void) {", "char c = '\"'; void main(String[] a)"] {
            assert!(Code::new(program).has_main(), "{program}");
        }
        for helper in [
            "int remaining(void) { return domain(1); }",
            "// int main() {\n/* int main() {} */",
            r#"char *s = "\" main()";"#,
            "void run() { Other.main(null); }",
        ] {
            assert!(!Code::new(helper).has_main(), "{helper}");
        }
    }
}
