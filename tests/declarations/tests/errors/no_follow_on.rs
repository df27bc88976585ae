use renamed::{Position, perft};

renamed::variant! {
    Broken {
        board 8x8;
        start "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        piece K King KY;
        royal $;
    }

    pub struct Keyword { board 1x1; start "K"; piece K King K; }
    Sibling: Broken { piece A Amazon QN; }
}

renamed::variant! {
    Heir: Broken { piece A Amazon QN; }
}

fn main() {
    let _ = (Broken::KING, Sibling::AMAZON, Heir::KING, Keyword::KING);
    perft(&Position::<Broken>::start(), 1);
    perft(&Position::<Heir>::start(), 1);
}
