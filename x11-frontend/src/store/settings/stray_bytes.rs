//! Keeps bytes that are not UTF-8, such as a Latin-1 accent in a comment, through an edit.
//! While the text is edited, each stands as a character of a private-use plane.

const PLANE: u32 = 0x10_ff00;

pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        let strays = chunk.invalid().iter();
        text.extend(strays.filter_map(|byte| char::from_u32(PLANE + u32::from(*byte))));
    }
    text
}

pub fn unescape(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match u32::from(character).checked_sub(PLANE) {
            Some(stray) => bytes.push(stray as u8),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}
