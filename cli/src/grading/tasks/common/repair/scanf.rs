//! The arguments of `scanf` and its kin.

use super::draft::{Draft, text_of};
use crate::grading::running::code::{self, Token};
use crate::grading::running::language::SourceFile;

/// A call with its format written out.
struct Call<'a> {
    name: &'a str,
    /// Each starts with the bracket or the comma before it.
    arguments: Vec<Vec<Token<'a>>>,
    /// Which of them is the format.
    format: usize,
}

fn calls<'a>(tokens: &[Token<'a>]) -> Vec<Call<'a>> {
    let call = |(at, name): (usize, &Token<'a>)| {
        let format = match name.text.trim_end_matches("_s") {
            "scanf" => 0,
            "fscanf" | "sscanf" => 1,
            _ => return None,
        };
        let (mut arguments, mut depth) = (Vec::new(), 0);
        for token in &tokens[at + 1..] {
            if depth == 0 || depth == 1 && token.text == "," {
                arguments.push(Vec::new());
            }
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            if depth <= 0 || token.text == ";" {
                break;
            }
            arguments.last_mut()?.push(*token);
        }
        let is_written_out = arguments.get(format)?.get(1)?.text.starts_with('"');
        is_written_out.then_some(Call { name: name.text, arguments, format })
    };
    tokens.iter().enumerate().filter_map(call).collect()
}

/// Whether it is worth asking the compiler.
pub fn may_lack_address(file: &SourceFile) -> bool {
    let is_bare = |argument: &Vec<Token>| argument.get(1).is_some_and(|it| it.text != "&");
    let has_bare = |call: &Call| call.arguments[call.format + 1..].iter().any(is_bare);
    calls(&code::tokens(&text_of(file), false)).iter().any(has_bare)
}

/// Puts `&` before each argument that the compiler says is no pointer.
pub fn add_addresses(draft: &mut Draft) {
    let calls = calls(&draft.tokens);
    let places = draft.complaints.iter().filter_map(|complaint| {
        let (start, given) = complaint.words.split_once(" has type '")?;
        (!given.contains('*')).then_some(())?;
        let offset = complaint.offset(draft.text);
        let is_pointed_at =
            |it: &Vec<Token>| it.iter().any(|it| (it.at..it.end()).contains(&offset));
        let call = calls.iter().find(|call| call.arguments.iter().any(is_pointed_at))?;
        // gcc points into the format and gives a number, and clang points at the argument.
        let argument = match start.rsplit(' ').next()?.parse::<usize>() {
            Ok(number) => call.arguments.get(number.checked_sub(1)?)?,
            Err(_) => call.arguments.iter().find(|it| is_pointed_at(it))?,
        };
        Some(argument.get(1)?.at)
    });
    places.collect::<Vec<_>>().into_iter().for_each(|at| draft.insert(at, "&"));
}

/// Takes out the size that Windows' function of this name wants after each place for text.
pub fn drop_sizes(draft: &mut Draft, name: &str) {
    for call in calls(&draft.tokens).iter().filter(|call| call.name == name) {
        let format = call.arguments[call.format][1].text.replace("%%", "");
        let mut arguments = call.arguments[call.format + 1..].iter();
        for conversion in format.split('%').skip(1).filter(|it| !it.starts_with('*')) {
            arguments.next();
            if conversion.trim_start_matches(char::is_numeric).starts_with(['s', 'c', '[']) {
                let size = arguments.next().into_iter().flatten();
                size.for_each(|token| draft.replace(token.at..token.end(), ""));
            }
        }
    }
}
