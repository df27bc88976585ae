use renamed::variant;

variant! {}

variant! {
    pub { board 8x8; }
    pub NoBase: { board 8x8; }
    pub NoBody
}

variant! {
    Ouroboros: Ouroboros {}
    Hen: Egg {}
    Egg: Hen {}
}

variant! {
    Empty {}
    Empty {}
}

fn main() {}
