//! The faults that the soak injects.

use std::time::Duration;

use c4::sandbox::{BanShape, Channel, Fault, GatewayFault, GatewayState};

use super::Soak;
use crate::support::relay::Network;
use crate::support::*;

impl Soak<'_> {
    /// Makes one thing go wrong, more often than not.
    pub fn make_trouble(&mut self) {
        match self.rng.u16(..1000) {
            ..400 => self.upset_a_request(),
            400..500 => self.upset_a_channel(),
            500..600 => self.mend_channels(),
            600..640 => self.upset_the_gateway(),
            640..660 => self.upset_the_database(),
            660..666 => self.t.world().skip(Duration::from_mins(16)),
            666..670 => self.stop_politely(),
            670..690 => self.upset_the_api(),
            _ => {}
        }
    }

    /// Ends all trouble, and waits until both processes are well.
    pub fn calm(&mut self) {
        self.mend_channels();
        self.t.world().faults.clear();
        self.t.world().network.latency = Duration::ZERO;
        self.t.world().network.jitter = Duration::ZERO;
        for bot in [&self.t.bot, &self.other] {
            bot.wait_for_page("/healthz", "200 OK");
        }
        self.skip_on_both(0);
    }

    fn upset_a_request(&mut self) {
        let (short, long) = (Duration::from_millis(self.rng.u64(..500)), Duration::from_mins(1));
        let status = Fault::Status(self.rng.choice([401, 403, 404, 500, 502, 503]).unwrap());
        let limits =
            [Fault::RateLimit(short), Fault::RateLimit(long), Fault::GlobalRateLimit(short)];
        let waits = [Fault::Delay(short), Fault::Delay(long), Fault::LateAnswer(long)];
        let ban = |shape| Fault::Ban(shape, short);
        let wide = [ban(BanShape::Html), ban(BanShape::Json), Fault::ShownButUnknown];
        let lost = [status, Fault::Drop, Fault::LostAnswer];
        let fault = self.rng.choice([limits, waits, lost, wide].concat());
        self.t.inject(self.rng.choice(["callback", "callback", "PATCH"]).unwrap(), fault.unwrap());
    }

    fn upset_a_channel(&mut self) {
        let (id, mut world) =
            (self.pairs[self.rng.usize(..self.pairs.len())].channel, self.t.world());
        let place = world.channels[&id];
        match self.rng.u8(..12) {
            ..5 => {
                let last = world.seen_by(MODERATOR, id).next_back().map_or(0, |message| message.id);
                world.messages.remove(&last);
            }
            5..8 => drop(world.channels.insert(id, Channel { hidden: true, muted: true, ..place })),
            8..10 => drop(world.channels.insert(id, Channel { archived: true, ..place })),
            10 => world.set_removed(place.guild, true),
            _ => {
                world.delete_channel(id);
                world.channels.insert(id + 100, place);
                self.pairs
                    .iter_mut()
                    .filter(|pair| pair.channel == id)
                    .for_each(|pair| pair.channel += 100);
            }
        }
    }

    fn mend_channels(&self) {
        for place in self.t.world().channels.values_mut().filter(|place| !place.is_dm) {
            *place = Channel { guild: place.guild, ..Channel::default() };
        }
    }

    fn upset_the_gateway(&mut self) {
        use GatewayFault::{Close, Drop, Invalidate, Reconnect, Silence};
        let quick = [Drop, Reconnect, Close(4000), Invalidate { resumable: true }];
        let faults =
            [&quick.repeat(5)[..], &[Invalidate { resumable: false }, Close(4009), Silence]]
                .concat();
        let states = [
            GatewayState::Down,
            GatewayState::Hung,
            GatewayState::Silent,
            GatewayState::RefusingSessions,
        ];
        self.t.world().gateway.state =
            states.get(self.rng.usize(..16)).copied().unwrap_or_default();
        self.t.world().gateway.inject_fault(self.rng.choice(faults).unwrap());
        std::thread::sleep(Duration::from_millis(300));
        self.t.world().gateway.state = GatewayState::Up;
        // After several short sessions in a row, a shard waits up to five minutes to identify.
        let usual = std::mem::replace(&mut self.t.bot.timeout, Duration::from_mins(6));
        self.t.until(|world| world.gateway.connected().get(1).map(drop));
        self.t.bot.timeout = usual;
    }

    /// Plays a round while the database is out of reach, or goes out of reach within a commit.
    fn upset_the_database(&mut self) {
        let cuts = [
            Network::Down,
            Network::Hung,
            Network::DownAfter("revision"),
            Network::DownBefore("revision"),
        ];
        let cut = self.relay.as_ref().zip(self.rng.choice(cuts)).filter(|_| self.rng.u8(..4) > 0);
        let lock = cut.map(|(relay, cut)| relay.set(cut)).is_none().then(|| self.db.lock());
        for pair in &self.pairs {
            pair.act(&mut self.t.world(), &mut self.rng, &mut self.ledger);
        }
        std::thread::sleep(Duration::from_millis(self.rng.u64(500..2500)));
        drop(lock);
        self.relay.iter().for_each(|relay| relay.set(Network::Up));
    }

    /// Plays a round while every request is answered with 503.
    fn upset_the_api(&mut self) {
        self.t.world().rest_down = true;
        for pair in &self.pairs {
            pair.act(&mut self.t.world(), &mut self.rng, &mut self.ledger);
        }
        std::thread::sleep(Duration::from_millis(self.rng.u64(500..4000)));
        self.t.world().rest_down = false;
    }

    fn stop_politely(&mut self) {
        self.t.bot.signal("TERM");
        assert!(self.t.bot.wait().success());
        self.t.restart_after(5);
    }
}
