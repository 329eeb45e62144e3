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

/// All 42 pieces, with 54 corner contacts.
pub const BOTH_SIDES: &str = "
    POP.PPPOOOO.PP
    POPOOPO.PP.PP.
    POPOOPOOOPPOPO
    P.OPPOPPO.POOO
    POOPPOO.POOPPP
    OPOPOOPOPOP..P
    OPPO.PPOPOPPPO
    OP.O.POOPPOOPO
    OPOOOPOPOOPPOO
    O.PPPOPPPOOPPO
    .OOPOOOPOPPOOP
    OOPOPOPO.PPOPP
    O.POPPPOOOOPOO
    PPPOOO.PPPPOOO";
