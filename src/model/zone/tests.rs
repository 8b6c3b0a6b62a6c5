use super::*;

/// A day in January 2027.
const NOW: Timestamp = Timestamp(1_799_254_800_000);

fn suggested(text: &str) -> Vec<String> {
    Zone::matching(text, NOW).into_iter().map(|(zone, _)| zone.0).collect()
}

#[test]
fn a_zone_is_found_and_suggested_first_by_what_people_call_it() {
    for (texts, zone) in [
        ("EST|edt|ET| New York |america/new_york|Boston|USA|United States", "America/New_York"),
        ("IST|Mumbai|india|Индия", "Asia/Kolkata"),
        ("CET|CEST|MEZ|France|パリ", "Europe/Paris"),
        ("CST|Chicago|Houston", "America/Chicago"),
        ("PST|San Francisco", "America/Los_Angeles"),
        ("Beijing|China|Xian|Xi'an", "Asia/Shanghai"),
        ("São Paulo|sao paulo|SAO_PAULO|Brasil|BRT", "America/Sao_Paulo"),
        ("Deutschland|Köln|koln|Munich", "Europe/Berlin"),
        ("Москва|MSK", "Europe/Moscow"),
        ("UK|BST|London", "Europe/London"),
        ("東京|ＪＳＴ", "Asia/Tokyo"),
        ("Asia/Calcutta", "Asia/Calcutta"),
        ("utc|GMT|UTC+0|gmt-00:00", "UTC"),
        ("UTC+2|utc + 2|GMT+02:00|+2|+0200", "UTC+2"),
        ("UTC+5:30|+0530", "UTC+5:30"),
        ("UTC-3:30|UTC−03:30", "UTC-3:30"),
        ("UTC+10", "UTC+10"),
    ] {
        for text in texts.split('|') {
            assert_eq!(Zone::find(text).map(|it| it.0).as_deref(), Some(zone), "{text}");
            assert_eq!(suggested(text)[0], zone, "{text}");
        }
    }
}

#[test]
fn part_of_a_name_is_only_suggested_and_an_offset_brings_its_places() {
    let texts = ["", "Europe", "lin", "San Fr", "UTC+15", "UTC+2:60", "UTC+", "+", "2", "é"];
    assert_eq!(texts.map(Zone::find), [const { None }; 10]);
    assert_eq!(suggested("San Fr")[0], "America/Los_Angeles");
    assert!(suggested("UTC+2").contains(&"Africa/Cairo".to_owned()));
    assert!(suggested("GMT")[..10].contains(&"Europe/London".to_owned()));
    assert!(suggested("IST").contains(&"Europe/Dublin".to_owned()));
    assert_eq!(suggested("Istanbul"), ["Europe/Istanbul"]);
    assert!(suggested("Atlantis").is_empty());
}

#[test]
fn every_zone_has_rules_and_is_found_again_from_how_it_is_stored() {
    for (zone, _) in Zone::matching("", NOW) {
        assert!(TimeZone::get(&zone.0).is_ok(), "{zone}");
        assert_eq!(Zone::find(&zone.0), Some(zone));
    }
    let clock = |text| Zone::find(text).unwrap().wall_clock(NOW).time().to_string();
    assert_eq!(["UTC", "UTC+2", "UTC-3:30"].map(clock), ["17:00:00", "19:00:00", "13:30:00"]);
}
