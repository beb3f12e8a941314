use rules::{Color, Game, Point};

/// 威胁提醒: the stones of `color`'s fours and open threes.
pub fn threatening_stones(game: &Game, color: Color) -> Vec<Point> {
    let (board, rule) = (game.board(), game.rule());
    let mut stones = Vec::new();
    for (point, _) in board.stones().filter(|&(_, owner)| owner == color) {
        if !board.fours(rule, point, color).is_empty()
            || !board.open_threes(rule, point, color).is_empty()
        {
            stones.push(point);
        }
    }
    stones
}
