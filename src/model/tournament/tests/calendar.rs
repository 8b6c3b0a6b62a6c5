//! Start times as people type them, and series.

use super::*;
use crate::model::Zone;

fn berlin() -> Zone {
    Zone::find("berlin").unwrap()
}

fn utc(text: &str) -> Timestamp {
    format!("{text}:00Z").parse::<jiff::Timestamp>().unwrap().into()
}

/// Reads a time on Wednesday 6 January 2027, at 18:00 in Berlin.
fn read(text: &str, language: &str) -> Result<Timestamp, Refusal> {
    reader(language).parse(text).map(|it| it.at)
}

fn reader(language: &str) -> TimeReader {
    TimeReader { language: Language::of(language), zone: berlin(), now: utc("2027-01-06T17:00") }
}

#[test]
fn start_times_are_read_as_people_type_them() {
    for (texts, expected) in [
        ("in 20m|In 20 minutes|in  20 min", "2027-01-06T17:20"),
        (
            "in 2h|in 1h60m|20:00|8pm|8 PM|8 p.m.|8:00pm|20|20h|20.00|today at 20:00|tonight 8pm|wed 20:00",
            "2027-01-06T19:00",
        ),
        ("in 1 day|18:00|tomorrow 6pm", "2027-01-07T17:00"),
        ("08:30|8:30am|8h30 am|thursday 08:30", "2027-01-07T07:30"),
        ("12am|0:00|00:00", "2027-01-06T23:00"),
        ("12pm", "2027-01-07T11:00"),
        ("25.1.2027 20:00|25/01/2027 8pm|1/25/2027 20:00|20:00 on 25.01.2027", "2027-01-25T19:00"),
        ("2.2.2027 10am", "2027-02-02T09:00"),
        (
            "friday 20:00|Fri, 8pm|8pm on Friday|2027-01-08 20:00|<t:1799434800>|<t:1799434800:F>",
            "2027-01-08T19:00",
        ),
        ("8 pm EST|20:00 New York", "2027-01-07T01:00"),
        ("20:00 UTC|8pm GMT|22:00 UTC+2|2027-01-06T20:00Z", "2027-01-06T20:00"),
        ("Jan 8 8pm|8 January 20:00|8th of Jan, 8pm|2027-01-08T20:00", "2027-01-08T19:00"),
        ("25.1. 20:00|25/1 20:00", "2027-01-25T19:00"),
        ("tomorrow noon|tomorrow at noon", "2027-01-07T11:00"),
        ("in an hour|in 1 hour", "2027-01-06T18:00"),
        ("wednesday 17:00", "2027-01-13T16:00"),
        ("2027-07-02 20:00|2027/07/02 20:00", "2027-07-02T18:00"),
    ] {
        texts.split('|').for_each(|text| assert_eq!(read(text, "en"), Ok(utc(expected)), "{text}"));
    }
}

#[test]
fn days_can_be_named_in_each_language() {
    for (language, text) in [
        ("de", "am Freitag um 20 Uhr"),
        ("fr", "vendredi à 20h"),
        ("es-ES", "el viernes a las 20:00"),
        ("pt-BR", "sexta às 20h"),
        ("ru", "пятница в 20:00"),
        ("ru", "в пятницу в 20:00"),
        ("de", "20:00 am Freitag"),
        ("ja", "金曜 20:00"),
        ("ja", "friday 8pm"),
    ] {
        assert_eq!(read(text, language), Ok(utc("2027-01-08T19:00")), "{text}");
    }
    assert_eq!(read("明日の正午", "ja"), Ok(utc("2027-01-07T11:00")));
    assert_eq!(read("friday 8 am", "de"), Ok(utc("2027-01-08T07:00")));
    assert_eq!(read("sabado 20:00", "es-ES"), Ok(utc("2027-01-09T19:00")));
    for language in Language::all() {
        assert_eq!(crate::words::say!(language.words(), "typed-days").split(' ').count(), 9);
    }
}

#[test]
fn what_is_ambiguous_or_past_is_refused_with_the_reason() {
    for (texts, refusal) in [
        (
            "8|8:30|friday 9|12|12:00|11:30|friday 10:00|10h30|2027-01-08 10:00",
            Refusal::StartAmOrPm,
        ),
        ("tonight at 10:30|tonight 08:30", Refusal::StartAmOrPm),
        ("25.1.27 20:00|31.2.2027 20:00|25.13.2027 20:00", Refusal::StartUnreadable),
        ("01/02 20:00|1.2.2027 20:00", Refusal::StartDateOrder),
        ("2027-03-28 02:30|2027-10-31 02:30", Refusal::StartInClockChange),
        (
            "today 17:00|2027-01-06 5pm|<t:1799251200:R>",
            Refusal::StartPast(utc("2027-01-06T16:00")),
        ),
        ("in 400 days|9999-12-31 23:00|<t:18446744073709551615>", Refusal::StartTooFar),
        (
            "|soon|in 20|in -5m|friday|next friday 20:00|25:00|13pm|20:0|20:60|20 30|<t:x>|mon tue 20:00",
            Refusal::StartUnreadable,
        ),
    ] {
        texts.split('|').for_each(|text| assert_eq!(read(text, "en"), Err(refusal), "{text}"));
    }
}

#[test]
fn no_text_is_read_as_a_past_time_or_panics() {
    let parts: Vec<_> =
        "in|8|20|:|.|h|m|pm|-|<t:|>| | |fri|2027-01-08|127|é|金".split('|').collect();
    let mut rng = fastrand::Rng::with_seed(14);
    for _ in 0..3000 {
        let text: String = (0..rng.u8(..6)).map(|_| parts[rng.usize(..parts.len())]).collect();
        assert!(read(&text, "ja").ok().is_none_or(|at| at > utc("2027-01-06T17:00")), "{text}");
    }
}

#[test]
fn each_language_reads_the_examples_that_it_gives() {
    for language in Language::all() {
        for key in ["unreadable", "am-or-pm", "date-order"] {
            let text = crate::words::say!(language.words(), &format!("refused-start-{key}"));
            let examples: Vec<_> = text.split('`').skip(1).step_by(2).collect();
            assert!(!examples.is_empty());
            for example in examples {
                assert!(read(example, language.code()).is_ok(), "{}: {example}", language.code());
            }
        }
    }
    for (language, text) in [("de", "in 20 Minuten"), ("ru", "через 20 минут"), ("ja", "20分後")]
    {
        assert_eq!(read(text, language), Ok(utc("2027-01-06T17:20")), "{text}");
    }
}

#[test]
fn every_reading_is_suggested_and_a_picked_one_is_read_as_itself() {
    let reader = reader("en");
    let times = |text| reader.suggest(text).iter().map(|it| it.at).collect::<Vec<_>>();
    assert_eq!(times("friday 9"), ["2027-01-08T08:00", "2027-01-08T20:00"].map(utc));
    assert_eq!(times("1.2.2028 20:00"), [utc("2028-01-02T19:00")]);
    assert_eq!(times("3.2.2027 20:00"), ["2027-02-03T19:00", "2027-03-02T19:00"].map(utc));
    assert_eq!(times("2027-10-31 02:30"), ["2027-10-31T00:30", "2027-10-31T01:30"].map(utc));
    assert_eq!(times("nonsense"), []);
    for text in ["", "friday", "9", "8 pm EST", "in 20m", "2027-10-31 02:30", "9 UTC+2"] {
        let all = reader.suggest(text);
        assert!(!all.is_empty(), "{text}");
        for start in all {
            assert_eq!(read(&reader.write(&start), "ru"), Ok(start.at), "{text}");
        }
    }
}

fn series(repeat: Repeat, first: &str) -> Tournament {
    let (id, first_at) = (TournamentId(1), utc(first));
    let series = Series { id, repeat, zone: berlin(), first_at, rounds: None, empty_in_a_row: 0 };
    Tournament {
        schedule: Some(Schedule::new(first_at, Some(series))),
        ..open(System::Swiss, 0, None)
    }
}

/// Lets a tournament's time come, some minutes late, and gives it with the next of its series.
fn when_due(tournament: &Tournament, late: u64) -> (Tournament, Option<Tournament>) {
    let now = tournament.next_change_at().unwrap() + Duration::from_mins(late);
    let after = tournament.advanced(|| GameId(0), now).0;
    let next = after.next_in_series(TournamentId(2), now);
    (after, next)
}

#[test]
fn a_series_keeps_its_wall_clock_time_and_stops_after_three_that_nobody_came_to() {
    let starts = |first| {
        let all = std::iter::successors(Some(first), |it| when_due(it, 0).1);
        all.map(|it| it.schedule.unwrap().starts_at).collect::<Vec<_>>()
    };
    let weekly = ["2027-03-19T19:00", "2027-03-26T19:00", "2027-04-02T18:00"];
    assert_eq!(starts(series(Repeat::Weekly, weekly[0])), weekly.map(utc));
    // 02:30 does not exist on the second day, and is back on the third.
    let daily = ["2027-03-27T01:30", "2027-03-28T01:30", "2027-03-29T00:30"];
    assert_eq!(starts(series(Repeat::Daily, daily[0])), daily.map(utc));
}

#[test]
fn it_starts_under_15_minutes_late_and_is_otherwise_skipped() {
    let join = |it: Tournament, number| act(&it, user(number), TournamentAction::Join).unwrap();
    let three = (0..3).fold(series(Repeat::Daily, "2027-03-01T19:00"), join);
    assert_eq!(when_due(&three, 14).0.stage, Stage::Running);
    let (skipped, next) = when_due(&three, 15);
    assert_eq!(
        (skipped.called_off, next.unwrap().next_change_at()),
        (Some(CalledOff::Missed), Some(utc("2027-03-02T19:00")))
    );
    let next = when_due(&three, 10 * 24 * 60).1.unwrap();
    assert_eq!(
        (next.next_change_at(), next.series().unwrap().empty_in_a_row),
        (Some(utc("2027-03-12T19:00")), 0)
    );
    assert_eq!(
        act(&three, user(0), TournamentAction::Cancel)
            .unwrap()
            .next_in_series(TournamentId(2), START),
        None
    );
}
