/// Doubles the bracketed tokens once for each `x`, and puts them at the end of a declaration.
macro_rules! doubled {
    ($name:ident { $($start:tt)* } [$($part:tt)*]) => {
        renamed::variant! { $name { board 1x1; start "1"; $($start)* $($part)* } }
    };
    ($name:ident $start:tt [$($part:tt)*] x $($more:tt)*) => {
        doubled! { $name $start [$($part)* $($part)*] $($more)* }
    };
}

/// A piece for each ID, all of which gate.
macro_rules! stones {
    ($name:ident $($id:literal)*) => {
        renamed::variant! {
            $name { board 1x1; start "1"; $(piece $id Stone;)* gate $($id)* anywhere; }
        }
    };
}

doubled! { Bytes { piece A Piece } [fW] x x x x x x x x x }
doubled! { Statements { piece A Stone; } [alias "a";] x x x x x x x x x x }

stones! { Gates "A" "B" "C" "D" "E" "F" "G" "H" "I" "J" "K" "L" "M" "N" "O" "P" }
stones! {
    Kinds
    "A" "B" "C" "D" "E" "F" "G" "H" "I" "J" "K" "L" "M" "N" "O" "P" "Q" "R" "S" "T" "U" "V" "W" "X"
    "Y" "Z" "+A" "+B" "+C" "+D" "+E" "+F" "+G" "+H" "+I" "+J" "+K" "+L" "+M" "+N" "+O" "+P" "+Q"
    "+R" "+S" "+T" "+U" "+V" "+W" "+X" "+Y" "+Z" "A'" "B'" "C'" "D'" "E'" "F'" "G'" "H'" "I'" "J'"
    "K'" "L'" "M'" "N'" "O'" "P'" "Q'" "R'" "S'" "T'" "U'" "V'" "W'" "X'" "Y'" "Z'" "+A'" "+B'"
    "+C'" "+D'" "+E'" "+F'" "+G'" "+H'" "+I'" "+J'" "+K'" "+L'" "+M'" "+N'" "+O'" "+P'" "+Q'" "+R'"
    "+S'" "+T'" "+U'" "+V'" "+W'" "+X'" "+Y'" "+Z'" "A!" "B!" "C!" "D!" "E!" "F!" "G!" "H!" "I!"
    "J!" "K!" "L!" "M!" "N!" "O!" "P!" "Q!"
}

renamed::variant! {
    Brackets {
        ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((
        ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((
        ))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        ))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
    }
}

fn main() {}
