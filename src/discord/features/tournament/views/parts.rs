//! The lines and buttons that a tournament's messages share.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::features::play::own_boards_button;
use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::render::{
    RenderContext, button, date, date_and_time, dotted, facts, in_new_message, listed_name,
    relative, small, time,
};
use crate::model::tournament::{
    Format, MIN_PLAYERS, Series, Stage, Standing, System, TieBreak, TournamentAction,
};
use crate::model::{Names, Tournament, UserId};
use crate::rules::Variant;
use crate::services::league::PLAYERS_PER_PAGE;
use crate::words::say;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// A finished tournament is dated.
pub fn title(tournament: &Tournament, render: RenderContext) -> String {
    let is_finished = tournament.stage == Stage::Finished;
    dotted([Some(undated_title(tournament, render)), is_finished.then(|| date(tournament.date()))])
}

pub fn undated_title(tournament: &Tournament, render: RenderContext) -> String {
    let name = facts::tournament_name(tournament.format.name.as_deref(), render);
    say!(render, "tournament-title", name)
}

/// How long it is, in rounds or minutes, its clock, and any unusual board or opening.
pub fn terms(tournament: &Tournament, render: RenderContext) -> String {
    let Format { time_control, board, is_balanced, meets_twice, weeks, rounds, .. } =
        tournament.format;
    let games = 1 + u8::from(meets_twice);
    let length = match tournament.format.system {
        _ if tournament.is_match() => say!(render, "match-length", games = 2),
        _ if tournament.format.is_league() => {
            say!(render, "length-league", games, weeks = weeks.unwrap_or(0))
        }
        System::Arena { minutes } => say!(render, "length-arena", minutes),
        System::RoundRobin => say!(render, "length-round-robin", games),
        System::Swiss => say!(render, "length-swiss", rounds = rounds.unwrap_or(0)),
    };
    dotted([
        Some(length),
        Some(facts::time_control(time_control, render)),
        (board != Variant::Classic).then(|| facts::variant_title(board, render)),
        is_balanced.then(|| say!(render, "terms-balanced")),
    ])
}

/// When an open tournament starts, in each reader's own time.
pub fn start_time(tournament: &Tournament, render: RenderContext) -> Option<String> {
    let at = tournament.schedule.as_ref().filter(|_| tournament.stage == Stage::Open)?.starts_at;
    let repeat =
        tournament.series().map(|it| say!(render, &format!("repeat-{}", <&str>::from(it.repeat))));
    let start = say!(render, "tournament-starts", time = date_and_time(at), when = relative(at));
    Some(dotted([Some(start), repeat]))
}

/// Only an open tournament's has a time that is counted from now.
pub fn status(tournament: &Tournament, render: RenderContext) -> String {
    let (round, rounds, least) = (tournament.rounds.len(), tournament.round_count(), MIN_PLAYERS);
    let (played, games) = tournament.progress();
    let end = tournament.expires_at().or(tournament.ends_at()).or(tournament.league_ends_at);
    let status = match (tournament.stage, end) {
        (Stage::Open, Some(at)) => say!(render, "tournament-open", least, expiry = relative(at)),
        (Stage::Open, None) => say!(render, "tournament-scheduled", least),
        (Stage::Running, Some(at)) if tournament.is_arena() => {
            say!(render, "arena-until", end = time(at))
        }
        (Stage::Running, Some(at)) => {
            // The message that opens a league comes before its games, and is never edited.
            let key = if played == 0 { "league-until" } else { "league-progress" };
            say!(render, key, played, games, end = date_and_time(at))
        }
        (Stage::Running, None) => say!(render, "tournament-running", round = round.max(1), rounds),
        (Stage::Finished, Some(at)) if !tournament.is_arena() && at <= tournament.date() => {
            say!(render, "league-out-of-time")
        }
        (Stage::Finished, _) if round < rounds => say!(render, "tournament-ended-early", round),
        (Stage::Finished, _) => say!(render, "tournament-finished"),
        (Stage::Cancelled, _) => match tournament.called_off {
            Some(why) => say!(render, "tournament-called-off", why = <&str>::from(why), least),
            None => say!(render, "tournament-cancelled"),
        },
    };
    let has_stopped = tournament.series().is_some_and(Series::has_stopped);
    if has_stopped { say!(render, "series-stopped", status) } else { status }
}

/// The first three places, as far as those who share them fit.
pub fn medals(tournament: &Tournament, names: &Names, render: RenderContext) -> Vec<String> {
    let mut all = tournament.standings();
    all.retain(|it| it.has_medal);
    let others = all.split_off(all.len().min(PLAYERS_PER_PAGE as usize)).len();
    let medal = |it: &Standing| Some(line(MEDALS.get(it.place - 1)?, it, names, render));
    let mut lines: Vec<String> = all.iter().filter_map(medal).collect();
    lines.extend((others > 0).then(|| say!(render, "podium-others", others)));
    lines.extend(all.is_empty().then(|| say!(render, "podium-empty")));
    lines.extend(tie_break_note(tournament, &all, render));
    lines
}

/// Says how ties are broken, if that has decided any of these places.
pub fn tie_break_note(
    it: &Tournament,
    shown: &[Standing],
    render: RenderContext,
) -> Option<String> {
    let key = match it.is_all_play_all {
        true => "tie-break-results",
        false if it.is_arena() => "tie-break-average",
        false => "tie-break-sum",
    };
    let has_one = |it: &Standing| it.tie_break.is_some() || it.head_to_head.is_some();
    shown.iter().any(has_one).then(|| small(&say!(render, key)))
}

/// A place, a name and a score, with any tie-break and whatever the player is doing.
pub fn line(place: &str, standing: &Standing, names: &Names, render: RenderContext) -> String {
    let scored =
        scored(place, &name(standing.entrant.player, names, render), standing.score, render);
    let streak = if standing.is_on_streak { " 🔥" } else { "" };
    let doing = [
        (standing.is_playing, "standings-playing"),
        (standing.entrant.withdrawn, "standings-withdrawn"),
        (standing.is_paused, "standings-paused"),
    ];
    let doing = doing.into_iter().find(|&(is_so, _)| is_so).map(|(_, key)| say!(render, key));
    dotted([
        Some(format!("{scored}{streak}")),
        standing.entrant.is_late.then(|| say!(render, "standings-late")),
        standing
            .head_to_head
            .map(|it| say!(render, "standings-head-to-head", score = facts::points(it))),
        standing.tie_break.map(|it| say!(render, "standings-tie-break", score = tie_break(it))),
        doing,
    ])
}

pub fn scored(place: &str, player: &str, halves: u32, render: RenderContext) -> String {
    say!(render, "standings-line", place, player, score = facts::points(halves), halves)
}

pub fn place_number(place: usize) -> String {
    format!("**{place}.**")
}

/// An average that is not in half points has two decimals.
fn tie_break(TieBreak(millionths): TieBreak) -> String {
    if millionths.is_multiple_of(TieBreak::HALF_POINT) {
        return facts::points(millionths / TieBreak::HALF_POINT);
    }
    let hundredths = millionths.saturating_add(5000) / 10_000;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `None` is someone who has deleted their data.
pub fn name(user: Option<UserId>, names: &Names, render: RenderContext) -> String {
    user.map_or_else(|| say!(render, "player-departed"), |user| listed_name(user, names))
}

/// Join while people can, and an arena's Pause. Each answers privately.
pub fn entry_buttons(tournament: &Tournament, render: RenderContext) -> Vec<CreateButton> {
    let act = |action, key| {
        button(in_new_message(TournamentButton::Act(tournament.id, action)), say!(render, key))
    };
    let can_pause = tournament.stage == Stage::Running && tournament.is_arena();
    let join = act(TournamentAction::Join, "button-join").style(ButtonStyle::Success);
    let pause = can_pause.then(|| act(TournamentAction::Pause, "button-pause"));
    tournament.takes_entries().then_some(join).into_iter().chain(pause).collect()
}

/// Those that suit a message which is never edited: one's own board, and the standings.
pub fn lasting_buttons(tournament: &Tournament, render: RenderContext) -> Vec<CreateButton> {
    let standings = in_new_message(TournamentButton::Standings(tournament.id, 0));
    let standings =
        tournament.has_begun().then(|| button(standings, say!(render, "button-standings")));
    own_boards(tournament, render).into_iter().chain(standings).collect()
}

pub fn own_boards(tournament: &Tournament, render: RenderContext) -> Option<CreateButton> {
    let is_league = tournament.league_ends_at.is_some();
    (tournament.stage == Stage::Running)
        .then(|| own_boards_button(tournament.id, is_league, render))
}

pub fn past_button(render: RenderContext) -> CreateButton {
    button(in_new_message(TournamentButton::Past), say!(render, "button-past"))
}
