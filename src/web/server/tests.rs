//! Tables under a clock that tokio moves on, so that no test waits for a member to be missed.

use tokio::time::Instant;

use super::table_registry::{Caller, TableRegistry};
use super::*;
use crate::shell::{NoHost, Services, Shell};
use crate::storage::{Memory, Store};
use crate::table::Tables;
use crate::text::Text;

impl crate::Clock for Instant {
    fn now(&self) -> std::time::Duration {
        self.elapsed()
    }
}

struct Forgetful;

impl Stores for Forgetful {
    fn store(&self, _: Member) -> Box<dyn Store> {
        Box::<Memory>::default()
    }

    fn has(&self, _: Member) -> bool {
        false
    }

    fn members(&self) -> Vec<Member> {
        Vec::new()
    }

    fn remove(&self, _: Member) {}
}

#[tokio::test(start_paused = true)]
async fn a_computer_takes_an_empty_or_abandoned_seat_until_its_owner_is_back() {
    let clock = Box::leak(Box::new(Instant::now()));
    let registry = Arc::new(TableRegistry::load(|| Box::<Memory>::default(), Arc::new(Forgetful), clock).0);
    let mut shells = [0, 1, 2].map(|seed| Shell::new(seed, Lang::En));
    let mut run = |member: usize, line: &str| {
        let (registry, address) = (Arc::clone(&registry), String::new());
        let server = &Caller { registry, member: Member(member as u128), address, waits_for_computers: true };
        let services = Services { tables: Some(Tables { server, is_dry_run: false }), ..Services::NONE };
        let reply = shells[member].run_with(line, &mut NoHost, services, &mut Text::new());
        (reply.code, reply.result.unwrap_or_default(), shells[member].state())
    };
    let code =
        Code::read(run(0, "play belote players=Ana,Ben,Cy; invite").1["code"].as_str().unwrap()).unwrap();
    let join = format!("join {code}");
    let hand = run(1, &join).2["hand"].take();
    let card = run(0, "seat 3 @easy; trump ♠").2["legal"][0].take();
    assert_eq!(run(0, &format!("{}; seat 2 @hard", card.as_str().unwrap())).0, Some("seat_taken"));

    let mut host = registry.attend(&code, Member(0)).unwrap();
    drop(registry.attend(&code, Member(1)));
    host.changes.mark_unchanged();
    host.changes.changed().await.unwrap();
    let (_, _, state) = run(0, "seat 2 @hard");
    assert!(state["turn"] == 1 && hand.as_array().unwrap().contains(&state["moves"][1]), "{state}");
    assert_eq!(run(2, &join).1["seat"], Value::Null);
    assert_eq!(run(1, &join).1["seat"], 2);
}

#[test]
fn a_table_cut_anywhere_opens_at_its_last_whole_line() {
    let sample = include_str!("../../../tests/formats/table-2.table");
    let opening = sample.match_indices('\n').nth(1).unwrap().0;
    for length in opening..=sample.len() {
        let left = &sample.as_bytes()[..length];
        let mut store = Memory::default();
        store.write("t", left).unwrap();
        let table = table_registry::read(&mut store, "t", Default::default()).unwrap();
        let whole = &sample[..left.iter().rposition(|&byte| byte == b'\n').unwrap().max(opening)];
        let versions = [whole, &String::from_utf8_lossy(left)]
            .map(|text| crate::table::file::read(text).unwrap().version);
        assert!(table.version >= versions[0] && table.version == versions[1], "{length}");
    }
}
