//! Splitting an even number of places into pairs.

/// Each pair has its lower place first.
pub type Matching = Vec<[usize; 2]>;

/// The matching whose pairs cost least in all. `cost` is given the lower place first.
pub fn cheapest(places: usize, cost: impl Fn([usize; 2]) -> i64) -> Matching {
    let cost_at = |cell: usize| {
        let (one, other) = (cell / places, cell % places);
        if one < other { cost([one, other]) } else { 0 }
    };
    let costs: Vec<i64> = (0..places * places).map(cost_at).collect();
    of_partners(integer_blossom::min_weight_perfect_matching(&costs, places))
}

/// The matching in which each place has the partner that is listed for it.
pub fn of_partners(partners: impl IntoIterator<Item = usize>) -> Matching {
    partners.into_iter().enumerate().filter(|(one, other)| one < other).map(Into::into).collect()
}
