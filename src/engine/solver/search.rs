//! One thread's null-window search, which answers "is the score at least this target?".
//!
//! Every result is a bound: a lower bound if it reaches the target, and an upper bound if it does
//! not.

use super::Cancel;
use super::bits::{self, Bits, Shape};
use super::children::{Children, Node};
use super::machine::{self, Build};
use super::order::{Order, Weights};
use super::table::{Slot, Table};
use super::team::Team;

/// How many nodes are visited between checks for cancellation: well under a millisecond.
const POLL_EVERY: u64 = 512;
/// The value of [`Search::unwind_to`] while the search runs normally.
const RUNNING: i32 = i32::MAX;
/// The value of [`Search::unwind_to`] that abandons the whole search.
const STOPPED: i32 = -1;

pub struct Search<'a, S> {
    table: Table<'a>,
    cancel: &'a Cancel,
    team: Option<&'a Team>,
    /// The ply, slot and target of each position on the path that is shared with other threads.
    path: Vec<(i32, Slot<'a, S>, i32)>,
    /// Nodes deeper than this ply return at once, and their results are ignored.
    unwind_to: i32,
    next_poll: u64,
    pub weights: &'a Weights,
    pub nodes: u64,
    pub limit: u64,
    /// Whether to avoid the CPU's vector instructions.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub portable: bool,
}

impl<'a, S: Shape> Search<'a, S> {
    pub fn new(table: Table<'a>, cancel: &'a Cancel, team: Option<&'a Team>) -> Self {
        Self {
            table,
            cancel,
            team,
            path: Vec::new(),
            unwind_to: RUNNING,
            next_poll: 0,
            weights: Weights::embedded(S::VARIANT),
            nodes: 0,
            limit: u64::MAX,
            portable: false,
        }
    }

    /// Returns a bound on one side of `target`, or `None` if the search was stopped.
    pub fn test(&mut self, node: &Node<S>, target: i32) -> Option<i32> {
        let bound = machine::visit(self, node, target);
        (self.unwind_to == RUNNING).then_some(bound)
    }

    /// Returns the exact score, known to be at least `floor`, or `None` if the search was stopped.
    pub fn score(&mut self, node: &Node<S>, floor: i32) -> Option<i32> {
        let (mut lower, mut upper) =
            (floor.max(-node.bitboard.win_after(3)), node.bitboard.win_after(2));
        while lower < upper {
            let target = next_target::<S>(lower, upper);
            match self.test(node, target)? {
                bound if bound >= target => lower = bound,
                bound => upper = bound,
            }
        }
        Some(lower)
    }

    /// Returns a bound on one side of `target`, searching only if the rules alone give none.
    #[inline(always)]
    pub fn visit<B: Build>(&mut self, build: B, node: &Node<S>, target: i32) -> i32 {
        self.nodes += 1;
        let bitboard = node.bitboard;
        // There is a safe move, so the earliest loss is to the opponent's second move from now.
        let floor = -bitboard.win_after(3);
        if floor >= target || bitboard.empty_cells() <= 2 {
            return floor;
        }
        // Probing the table before finding these threats would save no nodes.
        let children = Children::of::<<S::Bits as Bits>::Vector<B::Cells>>(node);
        if children.has_trap() {
            return bitboard.win_after(2);
        }
        if bitboard.win_after(4) < target {
            return bitboard.win_after(4);
        }
        if let Some(score) = children.follow_up(node, target) {
            return score;
        }
        // A forced move skips the table, since storing it saves only 2% of the nodes.
        if node.moves.count() == 1 {
            let forced = children.node(node, 0);
            return -build.visit(self, &forced, 1 - target);
        }
        self.expand(build, node, &children, target)
    }

    /// Returns a bound from the table, or else searches the moves and records one.
    #[inline(always)]
    fn expand(
        &mut self,
        build: impl Build,
        node: &Node<S>,
        children: &Children<S>,
        target: i32,
    ) -> i32 {
        let bitboard = node.bitboard;
        let slot = self.table.slot(bitboard);
        if let Some(bound) = slot.bounds().answer(target) {
            return bound;
        }
        for cell in bits::each(node.moves) {
            self.table.slot(bitboard.after(cell)).prefetch();
        }
        // Ranking the moves now gives the prefetches time to arrive.
        let order = Order::new(node, children, self.weights, target);
        let known = self.best_known(node);
        if known >= target {
            return known;
        }
        let (start, mut best) = (self.nodes, i32::MIN);
        if start >= self.next_poll {
            self.poll();
        }
        if let Some(team) = self.team.filter(|team| team.shares(bitboard.ply)) {
            return self.share(team, node, children, order, target);
        }
        for lane in order {
            best = best.max(-build.visit(self, &children.node(node, lane), 1 - target));
            if self.unwind_to != RUNNING {
                return 0;
            }
            if best >= target {
                break;
            }
        }
        slot.record(best, target, self.nodes - start);
        best
    }

    /// Returns the best score that the table already proves for any move.
    ///
    /// This pays for late positions too: leaving them out takes 7% more time on 8x7.
    #[inline(always)]
    fn best_known(&self, node: &Node<S>) -> i32 {
        let mut best = i32::MIN;
        for cell in bits::each(node.moves) {
            best = best.max(-self.table.slot(node.bitboard.after(cell)).bounds().upper);
        }
        best
    }

    /// Searches the moves together with other threads, deferring those that another thread is on.
    #[inline(never)]
    fn share(
        &mut self,
        team: &Team,
        node: &Node<S>,
        children: &Children<S>,
        order: Order<S>,
        target: i32,
    ) -> i32 {
        let (ply, slot) = (node.bitboard.ply, self.table.slot(node.bitboard));
        let (start, mut best) = (self.nodes, -i32::MAX);
        // The first move is never deferred: it usually causes a cut-off by itself.
        let mut queue: Vec<_> = order.enumerate().map(|(rank, lane)| (lane, rank > 0)).collect();
        self.path.push((ply, slot, target));
        while best < target && self.unwind_to == RUNNING && !queue.is_empty() {
            let (lane, may_wait) = queue.remove(0);
            let child = children.node(node, lane);
            if may_wait && team.is_busy(child.bitboard) {
                queue.push((lane, false));
                continue;
            }
            let _busy = team.enter(child.bitboard);
            best = best.max(-machine::visit(self, &child, 1 - target));
        }
        self.path.pop();
        if self.unwind_to == RUNNING {
            slot.record(best, target, self.nodes - start);
        } else if self.unwind_to == ply {
            // Visiting again finds the other thread's answer, or searches on if it has been evicted.
            self.unwind_to = RUNNING;
            return machine::visit(self, node, target);
        }
        best
    }

    /// Starts to unwind if the search should stop, or another thread has solved a position on the
    /// path.
    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.nodes + POLL_EVERY;
        let mut path = self.path.iter();
        if self.cancel.is_cancelled()
            || self.nodes >= self.limit
            || self.team.is_some_and(Team::is_done)
        {
            self.unwind_to = STOPPED;
        } else if let Some(&(ply, ..)) =
            path.find(|(_, slot, target)| slot.bounds().answer(*target).is_some())
        {
            self.unwind_to = self.unwind_to.min(ply);
        }
    }
}

/// Returns the target to try next for a score within `lower..=upper`.
///
/// A target far from zero makes a short search, which finds a quick win before any deep search
/// starts. What is left is near zero, and is found most cheaply by stepping outwards.
/// On 8x7, far targets at a half, three quarters or five sixths of the range all take more nodes.
fn next_target<S: Shape>(lower: i32, upper: i32) -> i32 {
    // A wider board has higher scores. 13 instead of 10 takes a third more nodes on 9x7.
    let near_zero = if S::WIDTH > 7 { 10 } else { 6 };
    let target = if upper > near_zero && upper >= -lower {
        upper * 2 / 3 + 1
    } else if lower < -near_zero {
        lower * 2 / 3
    } else {
        1
    };
    target.clamp(lower + 1, upper)
}
