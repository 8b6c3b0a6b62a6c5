//! The lines and buttons that a tournament's messages share.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::features::tournament::button::TournamentButton;
use crate::discord::render::{
    RenderContext, button, date, date_and_time, dotted, facts, in_new_message, listed_name,
    relative, small,
};
use crate::model::tournament::{
    Format, Series, Stage, Standing, System, TieBreak, TournamentAction,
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
    let length = match tournament.format.system {
        System::Arena { minutes } => say!(render, "length-arena", minutes),
        System::RoundRobin => say!(render, "length-round-robin"),
        System::Swiss => {
            say!(render, "length-swiss", rounds = tournament.format.rounds.unwrap_or(0))
        }
    };
    let Format { time_control, board, is_balanced, .. } = tournament.format;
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

pub fn status(tournament: &Tournament, render: RenderContext) -> String {
    let (round, rounds) = (tournament.rounds.len(), tournament.round_count());
    let least = *tournament.format.system.players().start();
    let status = match (tournament.stage, tournament.expires_at().or(tournament.ends_at())) {
        (Stage::Open, Some(at)) => say!(render, "tournament-open", least, expiry = relative(at)),
        (Stage::Open, None) => say!(render, "tournament-scheduled", least),
        (Stage::Running, Some(at)) => say!(render, "arena-running", end = relative(at)),
        (Stage::Running, None) => say!(render, "tournament-running", round = round.max(1), rounds),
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

/// Says what the number in brackets is, if any of these lines has one.
pub fn tie_break_note(
    it: &Tournament,
    shown: &[Standing],
    render: RenderContext,
) -> Option<String> {
    let key = if it.is_arena() { "tie-break-average" } else { "tie-break-sum" };
    shown.iter().any(|it| it.tie_break.is_some()).then(|| small(&say!(render, key)))
}

/// A place, a name and a score, with any tie-break and whatever the player is doing.
pub fn line(place: &str, standing: &Standing, names: &Names, render: RenderContext) -> String {
    let player = name(standing.entrant.player, names, render);
    let mut parts =
        vec![say!(render, "standings-line", place, player, score = facts::points(standing.score))];
    parts.extend(standing.is_on_streak.then(|| "🔥".to_owned()));
    parts.extend(standing.tie_break.map(|it| format!("({})", tie_break(it))));
    let doing = [
        (standing.is_playing, "standings-playing"),
        (standing.entrant.withdrawn, "standings-withdrawn"),
        (standing.is_paused, "standings-paused"),
    ];
    let doing = doing.into_iter().find(|&(is_so, _)| is_so).map(|(_, key)| say!(render, key));
    dotted([Some(parts.join(" ")), doing])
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

/// Join while people can, an arena's Pause, and Standings once there are any. Each answers privately.
pub fn private_buttons(tournament: &Tournament, render: RenderContext) -> Vec<CreateButton> {
    let opening = |id, key| button(in_new_message(id), say!(render, key));
    let act = |action, key| opening(TournamentButton::Act(tournament.id, action), key);
    let can_pause = tournament.stage == Stage::Running && tournament.is_arena();
    let join = act(TournamentAction::Join, "button-join").style(ButtonStyle::Success);
    let standings = opening(TournamentButton::Standings(tournament.id, 0), "button-standings");
    let buttons = [
        tournament.takes_entries().then_some(join),
        can_pause.then(|| act(TournamentAction::Pause, "button-pause")),
        tournament.has_begun().then_some(standings),
    ];
    buttons.into_iter().flatten().collect()
}

pub fn past_button(render: RenderContext) -> CreateButton {
    button(in_new_message(TournamentButton::Past), say!(render, "button-past"))
}
