//! A game in which each piece captures in another way.

betza::variant! {
    /// A game in which the pieces move alike and capture differently: by pinching, withdrawing, leaping,
    /// coordinating and imitating. A frozen piece may remove itself, and a frozen immobiliser still freezes. A
    /// chameleon makes all its captures at once, even when it leaps.
    pub Ultima {
        alias "Ultima" "Baroque";
        board 8x8;
        start "clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1";

        piece K King        K;
        piece W Withdrawer  otmcK-bK-mQ;
        piece L LongLeaper  mQ(cQ-mQ)(cQ-mK-cQ-mQ)(cQ-mK-cQ-mK-cQ-mQ);
        piece C Coordinator mQ;
        piece I Immobiliser mQ;
        piece X Chameleon   mQ;
        piece P Pincer      mR;

        royal K;
        P captures by pinching along ranks and files;
        C captures by coordinating with K;
        X captures by imitating pieces;
        I paralyses enemies next to it;
        X paralyses I next to it;
        pieces may remove themselves when paralysed;
        material is insufficient with royals alone;
    }
}
