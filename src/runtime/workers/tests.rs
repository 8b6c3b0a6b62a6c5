use parking_lot::Mutex;

use super::pool::{MAX_EACH, MAX_PEOPLE};
use super::*;

#[tokio::test]
async fn an_abandoned_search_is_cancelled_and_frees_its_thread() {
    let pool = Pool::new(1);
    let endless = run(pool.thread().await, |cancel| {
        while !cancel.is_cancelled() {
            std::thread::yield_now();
        }
    });
    assert!(tokio::time::timeout(Duration::from_millis(20), endless).await.is_err());
    assert_eq!(run(pool.thread().await, |_| 7).await, Some(7));
}

#[tokio::test]
async fn a_persons_picture_waits_for_one_of_anothers_and_not_for_all() {
    let workers = Workers { drawing: Pool::new(1), ..Workers::new(Engine::new(1).unwrap()) };
    let order = Arc::new(Mutex::new(String::new()));
    let jobs = "1111112".chars().map(|person| {
        let place = workers.reserve_file(UserId(person.to_string().parse().unwrap())).unwrap();
        let order = order.clone();
        workers.make_file(place, move || {
            std::thread::sleep(Duration::from_millis(5));
            order.lock().push(person);
        })
    });
    futures_util::future::join_all(jobs).await;
    assert!(order.lock()[..3].contains('2'), "{}", order.lock());
}

#[test]
fn a_queue_is_bounded_for_each_person_and_for_all() {
    let pool = Pool::new(1);
    let join = |person: usize| pool.join(person.to_string().parse().map(UserId).unwrap());
    let mut places: Vec<_> = (0..MAX_EACH).map(|_| join(1).unwrap()).collect();
    assert_eq!(join(1).err(), Some(Refusal::TooManyWaiting));
    places.extend((2..=MAX_PEOPLE).map(|person| join(person).unwrap()));
    assert_eq!(join(MAX_PEOPLE + 1).err(), Some(Refusal::Busy));
    places.clear();
    assert!(join(1).is_ok());
}

#[tokio::test]
async fn a_search_that_panics_gives_nothing_and_frees_its_thread() {
    let pool = Pool::new(1);
    assert_eq!(run(pool.thread().await, |_| -> u8 { panic!("on purpose") }).await, None);
    assert_eq!(run(pool.thread().await, |_| 7).await, Some(7));
}
