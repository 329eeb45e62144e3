//! Duo boards from a search for the most sets of pieces that a game can pass through, which is what
//! makes a board slow to count. The tests and the benchmark share them.

/// All of P's pieces, with the monomino free to come last.
pub const FULL_SIDE: &str = "
    ..............
    ..PP..PP.PPPPP
    ...P.PP.P.....
    ..PP..P.P.....
    PP..PP.PP.....
    P...PP.P.PPPP.
    P.PP..P.P....P
    P.P..PP.P.P..P
    .PP.P..P.PP..P
    P..PP.PPPOP.P.
    P.PP.P.P...PP.
    PP..P.P.PP.P.P
    P.PPP.P.PPP..P
    ....P.PP...PPP";

pub const BOTH_SIDES: &str = FULL_SIDE;
