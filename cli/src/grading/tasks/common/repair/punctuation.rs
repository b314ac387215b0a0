//! The sign that the compiler says is missing, where putting it in can mean only one thing.

use super::draft::Draft;
use crate::grading::running::code::Token;

/// Words that can only start a statement.
const STARTERS: &str = "break case char continue do double else float for if int long return \
    switch void while";
/// gcc reads past these before it sees that the declaration above has not ended.
const QUALIFIERS: [&str; 5] = ["const", "extern", "inline", "static", "typedef"];
const OPERATORS: &str = "+ - * / % < > = ? | ^ and or in";
/// How gcc, g++, clang and javac say that a block is still open.
const UNCLOSED: [&str; 3] = ["at end of input", "expected '}'", "reached end of file"];

/// Answers the first complaint, as the others may come of it.
pub fn insert(draft: &mut Draft) {
    let Some(complaint) = draft.complaints.first() else { return };
    let (words, offset) = (&complaint.words, complaint.offset(draft.text));
    let found = if draft.language.is_python() {
        in_python(draft, words, offset)
    } else if UNCLOSED.iter().any(|it| words.contains(it)) {
        last_brace(draft)
    } else {
        expected(draft, words, offset)
    };
    if let Some((after, sign)) = found {
        draft.insert(after, sign);
    }
}

/// Where a sign goes, and the sign.
type Insertion = Option<(usize, &'static str)>;

fn expected(draft: &Draft, words: &str, offset: usize) -> Insertion {
    let is_read = |it: &Token| it.at < offset && !QUALIFIERS.contains(&it.text);
    let (before, after) = draft.tokens.split_at(draft.tokens.iter().rposition(is_read)? + 1);
    let (last, next) = (before.last()?, after.first()?);
    let wanted = words.split(" before ").next().filter(|it| it.contains("expected"))?;
    let signs = [("';'", ";"), ("initializer", ";"), ("')'", ")"), ("']'", "]"), ("':'", ":")];
    let sign = match signs.iter().find(|(name, _)| wanted.contains(name))?.1 {
        ";" if !is_between_statements(draft, before, after) => return None,
        // What follows a format is its first value.
        ")" if last.text.starts_with('"') && (next.is_word() || next.text == "&") => ",",
        ")" | "]" => closer(before)?,
        sign => sign,
    };
    Some((last.end(), sign))
}

/// A compiler also asks for a semicolon where an operator or an `if` is missing. One there would
/// cut a statement in two: `x = a; b;` and `else (x > 0); {`.
fn is_between_statements(draft: &Draft, before: &[Token], after: &[Token]) -> bool {
    let is_edge = |token: &Token| [";", "{", "}"].contains(&token.text);
    let ended = before.rsplit(is_edge).next().unwrap_or_default();
    let begun = after.split(is_edge).next().unwrap_or_default();
    if after[0].text == "{" || ended.windows(2).any(|it| [it[0].text, it[1].text] == ["else", "("])
    {
        return false;
    }
    let (Some(last), Some(first)) = (before.last(), begun.first()) else { return true };
    let code: String = begun.iter().map(|token| token.text).collect();
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    let uncompared = ["==", "!=", "<=", ">="].iter().fold(code.clone(), |it, s| it.replace(s, ""));
    let declares = begun.windows(2).any(|it| it[0].is_word() && it[1].is_word());
    let starts_line = draft.line_before(first.at).trim().is_empty();
    // A line that is indented further goes on with the one above.
    let is_level = draft.indent(first) <= draft.indent(last);
    let may_act = has(&["(", "<", ">"]) || code.starts_with(char::is_uppercase);
    STARTERS.split(' ').any(|word| word == first.text)
        || uncompared.contains('=')
        || has(&["++", "--"])
        || ended.iter().any(|it| it.text == "for") && has(&["<", ">", "="])
        || starts_line && (declares || is_level && may_act)
}

/// The brace that ends the file, if the indentation shows that it is the one that is missing. Put
/// there for another, it would move statements into a loop.
fn last_brace(draft: &Draft) -> Insertion {
    let (mut open, last) = (Vec::new(), draft.tokens.last()?);
    for token in &draft.tokens {
        let (line, indent) = (draft.line_before(token.end()), draft.indent(token));
        match token.text {
            "{" => open.push(indent),
            "}" if open.pop()? > indent && line.trim() == "}" => return None,
            _ => {}
        }
    }
    (open.len() == 1 && draft.indent(last) > 0).then_some((last.end(), " }"))
}

/// The colon or the bracket that ends a line.
fn in_python(draft: &Draft, words: &str, offset: usize) -> Insertion {
    let start = offset - draft.line_before(offset).len();
    let end = draft.text[offset..].find('\n').map_or(draft.text.len(), |at| offset + at);
    let line: Vec<_> =
        draft.tokens.iter().filter(|it| (start..end).contains(&it.at)).copied().collect();
    let last = line.last()?;
    let code = if last.text == ":" { &line[..line.len() - 1] } else { &line[..] };
    if words.contains("expected ':'") {
        return Some((last.end(), ":"));
    }
    Some((code.last()?.end(), closer(code)?))
}

/// The bracket that is still open after these tokens, unless it could as well have been closed
/// before an operator: `len(a > 0` and `a[i + 1` each have two readings.
fn closer(tokens: &[Token]) -> Option<&'static str> {
    // For each open bracket: its closer, whether it must hold all that follows, and any doubt.
    let mut open: Vec<(_, bool, bool)> = Vec::new();
    let (mut is_in_doubt, mut before) = (false, "");
    for Token { text, .. } in tokens {
        let holds_all = ["if", "while", "for", "switch", "format"].contains(&before)
            || before.contains("print");
        let is_operator = OPERATORS.split(' ').any(|it| it == *text) || [before, text] == ["&"; 2];
        let was_in_doubt = std::mem::take(&mut is_in_doubt);
        match (*text, open.last_mut()) {
            ("(", _) => open.push((")", holds_all, false)),
            ("[", _) => open.push(("]", false, false)),
            // The bracket that is missing may be an inner one, which has taken this.
            (")" | "]", _) => is_in_doubt = open.pop().is_some_and(|it| it.2) || was_in_doubt,
            (",", Some((.., doubt))) => *doubt = false,
            (_, Some((_, false, doubt))) => *doubt |= is_operator,
            _ => {}
        }
        before = text;
    }
    open.pop().filter(|(.., doubt)| !doubt && !is_in_doubt).map(|(sign, ..)| sign)
}
