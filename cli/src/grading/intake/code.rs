//! Enough of a source's words to tell a program from a helper.

/// The words and signs of C, C++ or Java, without comments and quoted text.
pub struct Code<'a>(Vec<&'a str>);

impl<'a> Code<'a> {
    pub fn new(mut text: &'a str) -> Self {
        let mut tokens = Vec::new();
        while let Some(first) = text.chars().next() {
            let end = |start: usize, mark: &str| {
                text[start..].find(mark).map_or(text.len(), |at| start + at + mark.len())
            };
            let (length, is_token) = match first {
                _ if text.starts_with("//") => (end(2, "\n"), false),
                _ if text.starts_with("/*") => (end(2, "*/"), false),
                '"' | '\'' => (quoted_length(text, first), false),
                _ if is_word(first) => (text.find(|c| !is_word(c)).unwrap_or(text.len()), true),
                _ => (first.len_utf8(), !first.is_whitespace()),
            };
            tokens.extend(is_token.then(|| &text[..length]));
            text = &text[length..];
        }
        Self(tokens)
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

/// To the closing quote, or to the end of the line if there is none.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text.char_indices().skip(1).find(|(_, c)| {
        let is_end = !is_escaped && (*c == quote || *c == '\n');
        is_escaped = !is_escaped && *c == '\\';
        is_end
    });
    end.map_or(text.len(), |(at, _)| at + 1)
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
