use std::num::NonZeroU64;

use fastrand::Rng;

use super::*;
use crate::model::game::GameSetup;
use crate::model::{ChannelId, GameId, GuildId, InteractionId, Place, TimeControl};
use crate::rules::{Move, Side, Variant};
use crate::words::Language;

fn id(number: u64) -> NonZeroU64 {
    NonZeroU64::new(number).unwrap()
}

fn at(seconds: u64) -> Timestamp {
    Timestamp(seconds * 1000)
}

fn game() -> Game {
    let setup = GameSetup {
        seats: Against::EachOther.seats(UserId(id(1)), Level::Easy),
        starter: Side::Red,
        variant: Variant::Classic,
        time_control: TimeControl::FiveMinutes,
        rated: true,
        language: Language::default(),
        is_without_bot: false,
        is_balanced: false,
        games: None,
    };
    let place = Place { guild: Some(GuildId(id(1))), channel: ChannelId(id(1)) };
    Game::new(place, GameId(1), setup, at(0))
}

fn vote(turn: u8, player: u64, column: u8, order: u64) -> Vote {
    let (player, cast_by) = (UserId(id(player)), InteractionId(id(order)));
    Vote { game: GameId(1), turn, player, column, cast_by }
}

#[test]
fn the_move_is_the_column_that_first_reached_the_most_votes_however_they_are_read() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..500 {
        let mut votes: Vec<_> =
            (1..=rng.u64(1..12)).map(|it| vote(0, it, rng.u8(1..=4), it)).collect();
        let (mut counts, mut leader) = ([0; 5], 0);
        for column in votes.iter().map(|vote| usize::from(vote.column)) {
            counts[column] += 1;
            leader = if counts[column] > counts[leader] { column } else { leader };
        }
        rng.shuffle(&mut votes);
        let open = game().after_count(&votes, at(1)).unwrap();
        assert_eq!(open.after_count(&votes, at(8)), None);
        let moved = open.after_count(&votes, at(9)).unwrap();
        assert_eq!((moved.position.to_moves(), moved.poll()), (leader.to_string(), None));
    }
}

#[test]
fn the_honours_go_to_the_most_best_votes_and_then_to_the_fewest_others() {
    let best = [4, 4, 3].map(|number| Move::from_number(number).map(|it| vec![it]));
    let votes = [
        (0, 1, 4),
        (1, 1, 1),
        (2, 1, 1),
        (0, 2, 4),
        (0, 3, 4),
        (2, 3, 3),
        (0, 4, 1),
        (0, 5, 4),
        (1, 5, 2),
    ];
    let votes = votes.map(|(turn, player, column)| vote(turn, player, column, 1));
    let summary = game().with_summary(&votes, &best).teams.unwrap().summary.unwrap();
    let best = [(3, 2), (2, 1), (5, 1)].map(|(player, count)| (UserId(id(player)), count));
    assert_eq!(summary, Summary { players: 5, best: best.to_vec() });
}
