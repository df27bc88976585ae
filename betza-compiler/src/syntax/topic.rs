//! The rules that statements settle.

/// What one statement may be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Side,
    /// A side's pieces, or one of its regions.
    Named,
}

macro_rules! topics {
    ($($topic:ident $noun:literal $scope:ident,)*) => {
        /// The rule that a statement settles. It replaces inherited statements on the same topic.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Topic { $($topic,)* }

        impl Topic {
            pub const ALL: &[Topic] = &[$(Topic::$topic,)*];

            /// What messages and `no` call it.
            pub fn noun(self) -> &'static str {
                match self { $(Topic::$topic => $noun,)* }
            }

            pub fn scope(self) -> Scope {
                match self { $(Topic::$topic => Scope::$scope,)* }
            }
        }
    };
}

// A noun that begins another stands after it.
topics! {
    Board "board" Game,
    Start "start" Game,
    Name "name" Game,
    Alias "alias" Game,
    Notation "notation" Game,
    Numbering "numbering" Game,
    Letter "written letter" Named,
    Warnings "warnings" Game,
    Shuffle "shuffle" Game,
    Region "region" Named,
    Piece "piece" Named,
    ExtraMoves "extra moves" Named,
    Confinement "confinement" Named,
    UnmovedSquares "unmoved squares" Named,
    Disturbance "disturbance" Named,
    Royal "royal" Side,
    Royalty "royalty" Game,
    Facing "facing rule" Game,
    CheckBan "check ban" Game,
    FlightBan "flight ban" Named,
    LeapBan "leap ban" Named,
    CrossingBan "crossing ban" Named,
    CastlingGoal "castling goal" Side,
    DroppedCastling "dropped castling" Game,
    OppositeCastling "opposite castling" Game,
    Castling "castling" Side,
    Passing "passing" Side,
    TurnLength "turn length" Side,
    FirstTurn "first turn" Game,
    TurnGrowth "turn growth" Game,
    SecondBoard "second board" Game,
    Fog "fog" Game,
    LatePromotion "promotion delay" Game,
    PromotionZone "promotion zone" Named,
    PromotionLimit "promotion limit" Named,
    InPlace "promotion in place" Named,
    PromotionBan "promotion ban" Named,
    PromotionParry "promotion parry ban" Game,
    Promotion "promotion" Named,
    CompulsoryPromotion "compulsory promotion" Named,
    Demotion "demotion" Named,
    CapturesToHand "captures to hand" Game,
    HandBan "hand ban" Named,
    LastingPromotion "lasting promotion" Game,
    Drops "drop zone" Named,
    DeadDrops "dead drops" Named,
    FileLimit "file limit" Named,
    DropMateBan "drop mate ban" Named,
    DropCheckBan "drop check ban" Named,
    CompulsoryDrop "compulsory drop" Named,
    DropSite "drop condition" Named,
    FirstDrops "first drops" Side,
    WingLimit "wing limit" Named,
    DropShades "shade rule" Named,
    EitherFace "either face" Named,
    Endless "endless supply" Named,
    Gating "gating" Side,
    Waiting "waiting" Side,
    CaptureBan "capture ban" Named,
    HopBan "hop ban" Named,
    TradeBan "trade ban" Game,
    CompulsoryCapture "compulsory capture" Game,
    ContinuedCapture "continued capture" Named,
    Majority "majority capture" Game,
    StayingVictims "staying victims" Game,
    Pinching "pinching" Named,
    Coordinating "coordinating" Named,
    Imitating "imitating" Named,
    Rebirth "rebirth" Named,
    Defection "change of sides" Named,
    Paralysis "paralysis" Named,
    SelfRemoval "self removal" Named,
    ExplosionWalls "explosion walls" Game,
    ExplosionToHand "explosion to hand" Game,
    Explosion "explosion" Game,
    CapturerDeath "capturer death" Game,
    Survivors "survivors" Named,
    SurvivingCapturers "surviving capturers" Named,
    Petrification "petrification" Named,
    ConversionBan "conversion ban" Named,
    Conversion "conversion" Named,
    Holes "holes" Game,
    Walls "walls" Game,
    WallPlacing "wall placing" Side,
    WallParry "wall parry ban" Game,
    Checkmate "checkmate rule" Game,
    LoneMate "lone mate rule" Game,
    UnpreparedMate "unprepared mate rule" Game,
    Stalemate "stalemate rule" Game,
    Extinction "extinction" Side,
    MutualExtinction "mutual extinction" Game,
    BareKing "bare king rule" Game,
    Goal "goal" Side,
    Formation "formation" Side,
    Connection "connection" Side,
    FullBoard "full board rule" Game,
    CheckCount "check count" Game,
    DoublePass "double pass rule" Game,
    RepetitionClaim "repetition claim" Game,
    Repetition "repetition" Game,
    PerpetualCheck "perpetual check rule" Game,
    Chase "chase rule" Game,
    FreeChasers "free chasers" Game,
    FairGame "fair game" Named,
    Prey "prey" Named,
    ToAndFro "to and fro rule" Game,
    MoveLimitClaim "move limit claim" Game,
    MoveLimit "move limit" Game,
    ClockReset "clock reset" Game,
    DropReset "drop reset" Game,
    Reversible "reversible moves" Game,
    CountedChecks "counted checks" Game,
    Counting "counting" Game,
    BareCounting "bare king counting" Game,
    Impasse "impasse" Game,
    Material "insufficient material" Game,
    Worth "worth" Named,
    Bonus "bonus" Side,
}

impl Topic {
    /// Whether one declaration may have several statements on it, which all hold if they are for the
    /// same sides.
    pub fn is_list(self) -> bool {
        use Topic::{Alias, Castling, Connection, Extinction, Formation, Goal, Royal, Shuffle};
        matches!(
            self,
            Alias | Shuffle | Royal | Castling | Extinction | Goal | Formation | Connection
        )
    }

    /// Whether it may differ between the sides.
    pub fn is_sided(self) -> bool {
        use Topic::{
            Demotion, Endless, HandBan, Letter, Petrification, Prey, SurvivingCapturers, Survivors,
            Worth,
        };
        let is_by_kind = matches!(
            self,
            Worth
                | HandBan
                | Survivors
                | SurvivingCapturers
                | Petrification
                | Demotion
                | Endless
                | Prey
                | Letter
        );
        self.scope() != Scope::Game && !is_by_kind
    }

    /// Whether a variant gets it from its base.
    pub fn is_inherited(self) -> bool {
        !matches!(self, Topic::Name | Topic::Alias | Topic::Warnings)
    }
}
