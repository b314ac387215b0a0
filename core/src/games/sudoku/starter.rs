//! The board of `--mode starter`.

/// The starter board, with 0 for an empty cell. Any 4x4, 9x9, 16x16 or 25x25 list will do.
pub fn starter_board() -> Vec<Vec<u8>> {
    vec![
        vec![6, 2, 0, 8, 4, 5, 7, 0, 3],
        vec![7, 0, 0, 0, 0, 0, 0, 4, 0],
        vec![4, 0, 0, 0, 3, 0, 1, 5, 0],
        vec![9, 0, 8, 0, 6, 0, 0, 7, 0],
        vec![0, 0, 0, 3, 0, 8, 0, 0, 0],
        vec![0, 5, 0, 0, 7, 0, 8, 0, 2],
        vec![0, 4, 3, 0, 1, 0, 0, 0, 9],
        vec![0, 9, 0, 0, 0, 0, 0, 0, 1],
        vec![1, 0, 2, 5, 8, 9, 0, 3, 7],
    ]
}
